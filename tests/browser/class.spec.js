import { violations } from "./axe.js";
import { test, unreliableNetwork } from "./class-server.js";
import { cycles, expect } from "./page.js";
import { beads, lengths, watchRings } from "./rings.js";

const NAMES = ["O'Neil", "민준", "🙂", "<img src=x>", "=1+1", "Sam", "sam", "Zoë"];

async function flip(phone, position) {
  await phone.card(position).tap();
  await expect(phone.card(position)).toHaveAttribute("data-value");
  return Number(await phone.card(position).getAttribute("data-value"));
}

/** This hunts to the end, from wherever the phone has got to. */
async function hunt(phone, isGuess) {
  await expect(phone.page.locator(".score-target")).toBeVisible();
  while ((await phone.outcome.count()) === 0) {
    const next = phone.page.locator(isGuess ? ".slot:not([data-value])" : ".slot.is-next").first();
    await flip(phone, await next.getAttribute("data-position"));
  }
  return phone.outcome.getAttribute("data-outcome");
}

async function expectPart(phones, title) {
  for (const { page } of phones) await expect(page.locator(".phone-bar h2")).toHaveText(title);
}

/** Set CLASS_PICTURES to a folder, to look at each part. */
async function check(name, ...games) {
  for (const [index, game] of games.entries()) {
    await game.drawn();
    const folder = process.env.CLASS_PICTURES;
    if (folder) await game.page.screenshot({ path: `${folder}/${name}-${index}.png`, animations: "disabled" });
    expect(await game.overflow(), name).toEqual({ sideways: 0, down: 0 });
  }
}

test.use({ reducedMotion: "reduce" });

test("a teacher and nine phones go from the lobby to the CSV, with a reload and a latecomer", async ({
  game,
  page,
  server,
  phone,
}) => {
  test.setTimeout(300_000);
  await watchRings(page);
  await game.open(server.teacher);
  await expect(page.getByRole("img", { name: /QR/ })).toBeVisible();
  await game.expectKey("key", null);
  const phones = [];
  for (const name of NAMES) phones.push(await phone(name));
  const [first] = phones;
  expect(await first.page.evaluate(() => isSecureContext)).toBe(false);
  await expect(page.locator("[data-student]")).toHaveText(NAMES.with(6, "sam (2)"));
  await check("1-lobby", game, first);

  await game.press("PageDown");
  for (const [index, own] of phones.entries()) await own.button(index < 5 ? "Next to none" : "1 in 2").tap();
  await expect(game.narration).toContainText("8 of 8");
  await expect(page.locator(".class-bars dd")).toHaveText(["", "", "", ""]);
  await game.press("PageDown");
  await expect(page.locator(".class-bars dd")).toHaveText(["5", "0", "0", "3"]);
  await check("2-predict", game, first);

  await game.press("PageDown");
  const guesses = [];
  for (const own of phones) guesses.push(await hunt(own, true));
  await expect(page.locator(".class-score b")).toHaveText(String(guesses.filter((own) => own === "won").length));
  await expect(game.button("Next: Follow")).toBeVisible();
  await check("3-guess", game, first);

  await game.press("PageDown");
  await expectPart(phones, "Follow");
  await expect(game.narration).toContainText("This deck was chosen");
  // The clicker bounces, and a student wanders off.
  await game.press("PageDown");
  await first.tab("Table");
  await first.button("Classroom").tap();
  await first.page.getByRole("link", { name: "Join a class" }).tap();
  await first.page.getByRole("link", { name: /^Room / }).tap();
  await expect(game.button("End the hunt")).toBeVisible();
  await first.card(5).tap();
  await expect(first.alert).toContainText("go to position 0");
  await flip(first, 0);
  const before = await first.row();
  await Promise.all([first.page.reload(), page.reload()]);
  await expect.poll(() => first.row()).toEqual(before);
  phones.push(await phone("Late"));
  await expect(page.locator(".hunter")).toHaveCount(9);
  await expect.poll(async () => (await beads(page)).map(({ name }) => name ?? "").join("|")).toBe("|||||||");
  expect(await lengths(page)).toEqual([]);
  await check("4-follow", game, phones[1]);
  for (const own of phones) await hunt(own);
  await game.expectOutcome("lost");
  await expect.poll(async () => (await lengths(page))[0]).toBeGreaterThan(4);
  await check("5-follow-end", game, first);

  await game.press("PageDown");
  await expectPart(phones, "Swap");
  const ring = cycles(await first.row()).find((own) => own.length > 4);
  for (const own of phones.slice(0, 3)) {
    await own.card(ring[0]).tap();
    await own.card(ring[3]).tap();
    await expect(own.narration).toContainText("You propose");
  }
  await expect(page.locator(".proposals button")).toContainText(["3 students"]);
  await check("6-swap", game, first);
  await game.press("PageDown");
  await expect(first.narration).toContainText("cuts it in two");

  await game.press("PageDown");
  await expectPart(phones, "Again");
  for (const own of phones) expect(await hunt(own)).toBe("won");
  await game.expectOutcome("won");
  await check("7-again", game, first);

  await game.press("PageDown");
  await expectPart(phones, "Exit ticket");
  await check("8-ticket", game, first);
  for (const number of [1, 2, 3]) {
    for (const own of phones) {
      await expect(own.narration).toContainText(`Question ${number}`);
      await own.page.locator(".narration-actions button").nth(number).tap();
    }
  }
  await expect(game.narration).toContainText("9 of 9");
  await game.press("PageDown");
  await expect(first.page.locator(".marks li")).toHaveCount(3);
  await check("9-tally", game, first);

  const rows = (await game.download("Save results")).trim().split("\r\n").slice(1);
  expect(rows.map((row) => row.split(",")[0]).join(" ")).toBe(
    `"O'Neil" "민준" "🙂" "<img src=x>" "'=1+1" "Sam" "sam (2)" "Zoë" "Late"`,
  );
  expect(rows.map((row) => row.split(",")[6])).toEqual(Array(9).fill("found"));
  await game.button("End class…").click();
  await game.button("End and delete").click();
  await expect(first.alert).toContainText("The class has ended");
});

test("when the server is killed, everyone comes back by themselves, and a tap meanwhile counts once", async ({
  game,
  page,
  server,
  phone,
}) => {
  game.expectConsoleErrors(/WebSocket/);
  await game.open(server.teacher);
  const student = await phone("Sam");
  await game.button("Follow").click();
  await expectPart([student], "Follow");
  await server.kill();
  await expect(game.alert).toContainText("connection is lost");
  await expect(student.alert).toContainText("connection is lost");
  await student.card(0).tap();
  await server.start();
  await expect(student.faceUp).toHaveCount(1);
  await expect(student.page.locator(".score-flips b")).toHaveText("3");
  await expect(game.alert).toHaveCount(0);
  await expect(page.locator(".class-bar [aria-current]")).toHaveText("Follow");
});

test("a connection that dies silently is noticed at both ends, and mends itself", async ({
  game,
  page,
  server,
  phone,
}) => {
  const network = await unreliableNetwork(server.port);
  await game.open(server.teacher);
  const student = await phone("Sam", server.join.replace(server.port, network.port));
  network.isUp = false;
  await expect(student.alert).toContainText("connection is lost");
  await expect(page.getByText("1 not connected")).toBeVisible();
  network.isUp = true;
  await expect(page.getByText("1 not connected")).toHaveCount(0);
  await expect(student.alert).toHaveCount(0);
  await expect(page.locator("[data-student]")).toHaveText(["Sam"]);
  network.close();
});

test("after a minute with nobody, the lobby suggests a hotspot", async ({ game, page, server }) => {
  game.expectConsoleErrors(/WebSocket/);
  await game.fakeClock();
  await game.open(server.teacher);
  await expect(page.locator(".lobby-address")).toBeVisible();
  await expect(page.getByText("hotspot")).toHaveCount(0);
  await page.clock.fastForward(61_000);
  await expect(page.getByText("hotspot")).toBeVisible();
});

test("of several addresses the teacher can pick another, for the lobby and for shared links", async ({
  game,
  page,
  server,
}) => {
  // The test's server has loopback alone, so a second address is added on the way.
  await page.routeWebSocket(/socket/, (socket) => {
    const real = socket.connectToServer();
    real.onMessage((text) => socket.send(text.replace(`"addresses":[`, `"addresses":["http://class.test:1/",`)));
  });
  await game.open(server.teacher);
  await expect(page.locator(".lobby-address")).toContainText("class.test:1/");
  await game.tab("Odds");
  await game.button("Share").click();
  await expect(page.getByRole("textbox", { name: "Link", exact: true })).toHaveValue(/^http:\/\/class.test:1\/#\/odds/);
  await page.goBack();
  await game.button(`127.0.0.1:${server.port}`).click();
  await page.reload();
  await expect(page.locator(".lobby-address")).toContainText("127.0.0.1");
});

test("the teacher hides names, removes a student, locks the room and opens another", async ({
  game,
  page,
  server,
  phone,
}) => {
  await game.open(server.teacher);
  const room = new URLSearchParams(server.join.split("?")[1]).get("room");
  const student = await phone("Rude", `http://class.test:${server.port}/${room.toLowerCase()}`);
  await game.button("Room…").click();
  await page.getByRole("switch", { name: "Hide names" }).click();
  await expect(page.locator("[data-student]")).toHaveText(["Student 1"]);
  await page.getByRole("switch", { name: "Lock the room" }).click();
  await game.button("Remove Rude").click();
  await expect(student.page.getByText("has removed you")).toBeVisible();
  await student.page.getByRole("textbox").fill("Again");
  await student.button("Join").tap();
  await expect(student.alert).toContainText("locked");
  await expect(student.page.getByRole("textbox")).toHaveValue("Again");

  await page.getByRole("link", { name: "Open another room" }).click();
  await expect.poll(() => game.key("room")).toMatch(new RegExp(`^(?!${room})[A-Z]{5}$`));
  await student.open(`http://class.test:${server.port}/#/class?room=${room}&key=${"0".repeat(32)}`);
  await expect(student.alert).toContainText("Only the teacher");
});

test("the ordinary tabs work under the server's policy, the Code tab too", async ({ game, page, server }) => {
  await game.open(new URL("#/code?lang=ko", server.teacher).href);
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await page.locator("main .button-primary").first().click();
  await expect(page.locator(".cm-line.is-lit")).toHaveText("doSwap(at, source)");
});

test("Classroom opens on a rehearsal, which a clicker takes to the CSV with no server", async ({ game, page }) => {
  await game.open("#/");
  await game.button("Classroom").click();
  await page.getByRole("link", { name: "Rehearse" }).click();
  await expect(page.getByText("the students are simulated")).toBeVisible();
  await expect(page.locator("[data-student]")).toHaveCount(24);
  await game.press("n");
  await game.button("Phone").click();
  await expect(page.getByRole("complementary", { name: "Talking points" })).toContainText("About 4 minutes");
  for (let press = 0; press < 12; press++) {
    await game.press("PageDown");
    expect(await violations(page), game.key("part")).toEqual([]);
  }
  await game.expectKey("part", "ticket");
  expect((await game.download("Save results")).trim().split("\n")).toHaveLength(25);
  await game.open("#/join?room=BCDFG");
  await expect(game.alert).toContainText("needs the teacher’s server");
});
