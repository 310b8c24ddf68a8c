// These tests run a real `card-trick class` on loopback. Phones reach it as class.test, which is no secure context.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { joinClassmates } from "./classmates.js";
import { test as base, expect, Game, PHONE } from "./page.js";

class ClassServer {
  folder = mkdtempSync(join(tmpdir(), "card-trick-"));
  data = join(this.folder, "class.sqlite");
  port = 0;
  options = [];

  constructor(program) {
    this.program = program;
  }

  async start() {
    const { path, site } = this.program;
    const options = ["--json", "--address", "127.0.0.1", "--port", this.port, "--data", this.data];
    this.process = spawn(path, ["class", ...options, ...this.options, ...(site ? ["--site", site] : [])]);
    const [line] = await once(createInterface(this.process.stdout), "line");
    this.printed = JSON.parse(line);
    this.port ||= new URL(this.printed.join).port;
    this.staff = this.printed.staff;
    this.teacher = this.printed.teacher;
    this.join = this.printed.join.replace("127.0.0.1", "class.test");
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }
}

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await new Promise((resolve) => listener.close(resolve));
  return port;
}

/** This makes a network between a phone and the server, which can go quiet without closing anything. */
export async function unreliableNetwork(port) {
  const network = { isUp: true, sockets: [] };
  const relay = createServer((phone) => {
    const server = connect(port, "127.0.0.1");
    const pass = (from, to) => from.on("data", (data) => network.isUp && to.write(data)).on("error", () => {});
    network.sockets.push(pass(phone, server), pass(server, phone));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  network.port = relay.address().port;
  network.close = () => {
    for (const socket of network.sockets) socket.destroy();
    relay.close();
  };
  return network;
}

export const test = base.extend({
  /** This executable is the server, and takes its page from `site` if there is one. */
  program: [{ path: "target/debug/card-trick", site: "target/site" }, { option: true }],

  /** The server starts with a copy of this file, if a test names one. */
  database: [undefined, { option: true }],

  server: async ({ program, database }, use) => {
    const server = new ClassServer(program);
    if (database) copyFileSync(database, server.data);
    await server.start();
    await use(server);
    await server.kill();
    rmSync(server.folder, { recursive: true });
  },

  /** This opens a link in a browser with storage of its own, which is a phone unless options are given. */
  device: async ({ browser, baseURL }, use) => {
    const pages = [];
    const errors = [];
    await use(async (link, options = PHONE) => {
      const page = await browser.newPage({ baseURL, reducedMotion: "reduce", ...options });
      pages.push(page.on("pageerror", (error) => errors.push(error.message)));
      const game = await Game.on(page);
      await game.open(link);
      return game;
    });
    for (const page of pages) await page.close();
    expect(errors).toEqual([]);
  },

  /** This makes a phone, and joins with it. */
  phone: async ({ device, server }, use) => {
    await use(async (name, link = server.join) => {
      const phone = await device(link);
      await typeAndEnter(phone, name);
      await expect(phone.page.locator(".phone-bar")).toBeVisible();
      return phone;
    });
  },

  classmates: async ({ browser, server }, use) => {
    const page = await browser.newPage();
    await use((names) => joinClassmates(page, server.printed.join, names));
    await page.close();
  },
});

export async function typeAndEnter({ page }, text) {
  await page.getByRole("textbox").fill(text);
  await page.getByRole("textbox").press("Enter");
}

export async function flip(phone, position) {
  // The last hunt may have ended on this very card a moment ago, and a tap would count as its double.
  if ((await phone.faceUp.count()) === 0) await phone.card(position).press("Enter");
  else await phone.card(position).tap();
  await expect(phone.card(position)).toHaveAttribute("data-value");
  await expect(phone.page.locator(".phone-waiting")).toHaveCount(0);
}

/** This hunts to the end, from wherever the phone has got to, and returns the outcome. */
export async function hunt(phone, part) {
  await expect(phone.page.locator(".phone-bar h2")).toHaveText(part);
  while ((await phone.outcome.count()) === 0) {
    const next = phone.page.locator(part === "Guess" ? ".slot:not([data-value])" : ".slot.is-next").first();
    await flip(phone, await next.getAttribute("data-position"));
  }
  return phone.outcome.getAttribute("data-outcome");
}

/** This picks the choice with this index for each question, and returns the numbers that it picked. */
export async function answerQuestions(phone, choice) {
  const numbers = [];
  for (const number of [1, 2, 3]) {
    await expect(phone.narration).toContainText(`Question ${number}`);
    const button = phone.page.locator(".narration-actions button").nth(choice);
    numbers.push(await button.textContent());
    await button.press("Enter");
    await phone.button("Next").press("Enter");
  }
  return numbers;
}

export async function openTeachersView(game) {
  const [page] = await Promise.all([game.page.waitForEvent("popup"), game.button("Teacher’s view").click()]);
  await expect(page.locator(".teachers-view")).toBeVisible();
  return new Game(page);
}

/** A clicker's press is followed by a wait for the slide's gold button to say something else. */
export async function click(game, key = "PageDown") {
  const label = game.page.locator("main :is(.class-bar, .on-show) .button-primary");
  const before = await label.textContent();
  await game.press(key);
  await expect(label).not.toHaveText(before);
}

/** Each row maps the columns to their fields. No test has a comma in a field. */
export function rowsOf(csv) {
  const [columns, ...rows] = csv
    .trim()
    .split("\r\n")
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])));
}
