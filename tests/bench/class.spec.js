import { crc32 } from "node:zlib";
import puppeteer from "puppeteer-core";
import { WebSocket } from "ws";
import { click, test } from "../browser/class-server.js";
import { expect } from "../browser/page.js";
import { median, report, timed } from "./measure.js";

const names = (count) => Array.from({ length: count }, (_, index) => `Name ${index}`);

test.use({
  program: { path: "target/release/card-trick", site: "target/site" },
  viewport: { width: 1024, height: 768 },
});

/** This returns the time of each frame that is drawn while `act` goes on. */
async function framesDuring(page, act) {
  await page.evaluate(async () => {
    const times = [await new Promise(requestAnimationFrame)];
    window.times = times;
    const note = (time) => times.push(time) && window.times === times && requestAnimationFrame(note);
    requestAnimationFrame(note);
  });
  await act();
  const times = await page.evaluate(() => window.times);
  return times.slice(1).map((time, index) => time - times[index]);
}

for (const students of [28, 100]) {
  test(`the projector of ${students} students, on a slow processor`, async ({ game, page }) => {
    const session = await page.context().newCDPSession(page);
    const press = (milliseconds) => async () => {
      await page.keyboard.press("PageDown");
      await page.waitForTimeout(milliseconds);
    };
    const measure = async (part, prepare, act) => {
      await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      await game.open(`#/class?rehearse=on&seed=1&students=${students}&part=${part}`);
      await prepare();
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      return framesDuring(page, act);
    };
    const settle = () => page.waitForTimeout(1500);
    const endHunt = () => settle().then(() => click(game));
    const scenes = {
      "the tiles": await measure("together", settle, () => page.waitForTimeout(6000)),
      "the links": await measure("follow", settle, () => page.waitForTimeout(6000)),
      "the untangling": await measure("follow", endHunt, press(4000)),
      "the pinch": await measure("swap", settle, press(1800)),
    };
    scenes["all of those"] = Object.values(scenes).flat();
    for (const [name, frames] of Object.entries(scenes)) {
      const share = frames.filter((time) => time <= 20).length / frames.length;
      report(`${students} students, frames within 20 ms: ${name}`, 100 * share, "%");
    }
  });
}

/** The students are sockets in this process, which each flip once a second. */
async function flippingClass(server, count) {
  const { room, pass } = Object.fromEntries(new URLSearchParams(server.printed.join.split("?")[1]));
  const join = (name, index) =>
    new Promise((resolve) => {
      const socket = new WebSocket(`ws://127.0.0.1:${server.port}/socket`);
      const send = (request) => socket.send(JSON.stringify([1, request]));
      const student = { send, close: () => socket.close() };
      socket.onopen = () => send({ Hello: [3, { Student: { room, pass, seat: String(index).padStart(32, "0") } }] });
      socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        if (message === "Ping") send("Pong");
        else if (message.JoinState) send({ Join: [name, "NotAsked"] });
        else if (message.Phone) resolve(Object.assign(student, { view: message.Phone }));
      };
    });
  const students = [];
  for (const [index, name] of names(count).entries()) students.push(await join(name, index));
  return students;
}

for (const count of [30, 1000]) {
  test(`a flip in a class of ${count} reaches the projector's screen`, async ({ game, page, server }) => {
    await game.open(server.teacher);
    const students = await flippingClass(server, count);
    await game.button("Next: Predict").press("Enter");
    await game.button("Next: Guess").press("Enter");
    await expect(page.locator(".tiles.is-hunt li")).toHaveCount(count);
    // A change counts as shown in the first frame after it.
    await page.evaluate(() => {
      window.shown = [];
      new MutationObserver((changes) =>
        requestAnimationFrame(() =>
          setTimeout(() =>
            shown.push(...changes.map(({ target }) => [target.querySelector("bdi").textContent, Date.now()])),
          ),
        ),
      ).observe(document.querySelector(".tiles"), { subtree: true, attributeFilter: ["style"] });
    });
    const sent = new Map(names(count).map((name) => [name, []]));
    const flipAway = async ({ send, view }, index) => {
      for (let flip = 0; flip < 10 && students[index].view.task.Hunt.progress === "Hunting"; flip++) {
        sent.get(view.name).push(Date.now());
        send({ Act: [view.round, { Flip: flip }] });
        await new Promise((resolve) => setTimeout(resolve, 1000));
      }
    };
    const start = (student, index) =>
      new Promise((resolve) => setTimeout(resolve, (1000 * index) / count)).then(() => flipAway(student, index));
    await Promise.all(students.map(start));
    const delays = (await page.evaluate(() => shown)).map(([name, time]) => time - sent.get(name).shift());
    expect([...sent.values()].flat()).toEqual([]);
    report(
      `From a flip to the screen, class of ${count}, 99th percentile`,
      delays.toSorted((a, b) => a - b)[Math.floor(delays.length * 0.99)],
      "ms",
    );
    for (const student of students) student.close();
  });
}

test("Firefox comes back after an outage of 20 seconds", async ({ server }) => {
  test.skip(!process.env.FIREFOX, "no Firefox on PATH");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  const page = await browser.newPage();
  await page.goto(server.teacher);
  await page.waitForSelector(".lobby");
  const times = [];
  for (let outage = 0; outage < 3; outage++) {
    await server.kill();
    await new Promise((resolve) => setTimeout(resolve, 20_000));
    await server.start();
    times.push(await timed(() => page.waitForSelector(".class-trouble", { hidden: true })));
  }
  report("Firefox is back after an outage, slowest of three", Math.max(...times), "ms");
  await browser.close();
});

/** This writes a link as docs/formats.md describes it. */
function handInLink(name, seed) {
  const numbers = Buffer.alloc(15);
  numbers.writeBigUInt64BE(5n);
  numbers.writeUInt32BE(seed, 8);
  const content = Buffer.concat([
    Buffer.from([name.length]),
    Buffer.from(name),
    numbers,
    Buffer.from("A swap cuts the long ring in two. ".repeat(4).trim()),
  ]);
  const sum = Buffer.alloc(4);
  sum.writeUInt32BE(crc32(Buffer.concat([Buffer.from("1"), content])));
  const bits = [...content, ...sum].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  const body = bits.replace(
    /.{1,5}/g,
    (five) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"[Number.parseInt(five.padEnd(5, "0"), 2)],
  );
  return `https://school.example/#/homework?work=CTH1-${String(body.length).padStart(4, "0")}-${body}`;
}

test("300 mails with hand-in links become a table", async ({ game, page }) => {
  const headers = "Received: from mail.example by school.example with ESMTPS; Mon, 11 Jan 2027\r\n".repeat(40);
  const mail = (name, seed) =>
    `${headers}\r\n> ${handInLink(name, seed)
      .match(/.{1,72}/g)
      .join("\r\n> ")}\r\n`;
  const text = names(300).map(mail).join("\r\n");
  const time = await median(async () => {
    await game.open("#/homework?marks=5");
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    return page.locator("#hand-ins").evaluate(async (field, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      const started = performance.now();
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
      while (document.querySelectorAll("tbody tr").length < 300) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return performance.now() - started;
    }, text);
  });
  report(`Pasting 300 mails, ${(text.length / 1e6).toFixed(1)} MB`, time, "ms");
});
