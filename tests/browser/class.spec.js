import { violations } from "./axe.js";
import {
  answerQuestions,
  click,
  flip,
  hunt,
  openTeachersView,
  rowsOf,
  test,
  typeAndEnter,
  unreliableNetwork,
} from "./class-server.js";
import { cycles, expect } from "./page.js";
import { lengths, watchRings } from "./rings.js";

const headline = ({ page }) => page.locator(".slide-head h2");
const part = ({ page }) => page.locator("[aria-current=step]");

test.use({ reducedMotion: "reduce", viewport: { width: 1024, height: 768 } });

test("a teacher tries the clicker in the empty room, and then teaches 28 through every slip", async ({
  game,
  page,
  server,
  phone,
  device,
  classmates,
}) => {
  test.setTimeout(400_000);
  game.expectConsoleErrors(/WebSocket|ERR_CONNECTION/);
  await watchRings(page);
  await game.open(server.teacher);
  await expect(page.getByRole("img", { name: /QR/ })).toBeVisible();
  await game.expectKey("key", null);
  await expect(page.getByRole("navigation")).toHaveCount(0);
  while ((await part(game).textContent()) !== "Exit ticket") await click(game);
  while ((await part(game).textContent()) !== "Lobby") await click(game, "PageUp");

  const phones = [await phone("<img src=x>"), await phone("Ari")];
  const others = await classmates(Array.from({ length: 26 }, (_, index) => `=Mate ${index}`));
  await expect(page.locator("[data-student]")).toHaveCount(28);
  await expect(page.locator("[data-student]").first()).toHaveText("<img src=x>");
  await expect(phones[0].page.getByRole("navigation")).toHaveCount(0);
  const teacher = await openTeachersView(game);
  const fits = async () => {
    for (const own of [game, phones[0]]) expect(await own.overflow()).toEqual({ sideways: 0, down: 0 });
  };

  await click(teacher);
  for (const own of phones) await own.button("About 1 in 3").tap();
  await others.work("Predict");
  await expect(page.locator(".slide-score")).toContainText("28 of 28");
  await expect(page.locator(".class-bars dd")).toHaveText(["", "", "", ""]);
  await click(game);
  await expect(page.locator(".class-bars dd")).toHaveText(["12", "4", "5", "7"]);

  await click(game);
  await others.work("Guess");
  await expect(teacher.page.locator(".name-list")).toContainText("Ari: not started");
  const guesses = [await hunt(phones[0], "Guess"), await hunt(phones[1], "Guess")];
  await expect(headline(game)).toHaveText("The class loses");
  await fits();

  // The server goes down in mid-hunt, while the teacher presses and a student taps blindly.
  await click(game);
  await others.work("Together", 1);
  await server.kill();
  await expect(game.alert).toContainText("connection is lost");
  await game.press("PageDown", "PageDown");
  await expect(phones[0].alert).toContainText("connection is lost");
  for (const position of [0, 9, 10, 11, 12, 13]) await phones[0].card(position).tap();
  await expect(phones[0].page.getByText("Waiting for the server")).toBeVisible();
  await server.start();
  await expect(phones[0].faceUp).toHaveCount(1);
  await expect(game.alert).toHaveCount(0);
  await others.work("Together");
  for (const own of phones) expect(await hunt(own, "Together")).toBe("won");
  await game.expectOutcome("won");
  await expect(game.narration).toContainText("chosen to win");

  // Ari's phone changes browser in mid-hunt, and a latecomer gets the QR code.
  await click(game);
  await expect(headline(game)).toHaveText("Was that luck?");
  await expect(phones[1].faceUp).toHaveCount(0);
  await flip(phones[1], 1);
  const before = await phones[1].row();
  const oldBrowser = phones[1];
  phones[1] = await device(server.join);
  await typeAndEnter(phones[1], "ari");
  await phones[1].button("Yes: ask for my seat back").tap();
  await game.button("Give it back").click();
  await expect.poll(() => phones[1].row()).toEqual(before);
  await expect(oldBrowser.page.getByText("moved to another browser")).toBeVisible();
  await teacher.page.getByRole("switch", { name: "Show the QR code" }).click();
  phones.push(await phone("Late", await page.locator("a[data-join]").getAttribute("href")));
  await game.button("Hide the QR code").click();
  await Promise.all([phones[0].page.reload(), page.reload()]);
  await others.work("Follow");
  for (const own of phones) await hunt(own, "Follow");
  await game.expectOutcome("lost");
  expect(await lengths(page)).toEqual([]);
  await click(game);
  await expect(headline(game)).toHaveText("Stand up if you failed");
  await expect.poll(async () => (await lengths(page))[0]).toBeGreaterThan(14);
  await fits();

  await click(game);
  await others.work("Swap");
  const ring = cycles(await game.row()).find((own) => own.length > 14);
  for (const position of [ring[0], ring[1]]) await phones[0].card(position).press("Enter");
  await expect(phones[0].narration).toContainText("You propose");
  await teacher.page.locator(".proposals button", { hasText: "Doesn’t work" }).first().click();
  await game.button("Try another swap").click();
  await expect(game.button("Make the best swap")).toBeVisible();
  await click(game);
  await expect.poll(async () => (await lengths(page))[0]).toBeLessThanOrEqual(14);

  await click(game);
  await others.work("Again");
  for (const own of phones) expect(await hunt(own, "Again")).toBe("won");
  await expect(page.locator(".climax")).toContainText("Late finds the last card.Everybody wins");
  for (let press = 0; press < 4; press++) await click(game);
  await expect(page.locator(".finale li b")).toHaveText(["1 in 537 million", "About 1 in 3", "Always"]);
  await fits();

  // The clicker bounces on the way into the ticket, which the latecomer leaves before.
  await phones.pop().page.close();
  await game.press("PageDown", "PageDown");
  await others.work("Ticket");
  const answers = [await answerQuestions(phones[0], 0), await answerQuestions(phones[1], 1)];
  await expect(page.locator(".slide-score b")).toHaveText("28");
  await click(game);
  await expect(game.narration).toContainText("Which answer is right");
  await click(game);
  await expect(game.narration).toContainText(/\d+ students answered \d+/);
  await expect(phones[0].page.locator(".marks li")).toHaveCount(1);
  await fits();

  const rows = rowsOf(await teacher.download("Save results"));
  expect(rows.map(({ again }) => again)).toEqual(Array(29).fill("found"));
  expect(rows[2].name).toMatch(/^"'=Mate/);
  for (const [index, name] of ['"<img src=x>"', '"Ari"'].entries()) {
    const [answer_1, answer_2, answer_3] = answers[index];
    const guess = guesses[index] === "won" ? "found" : "missed";
    expect(rows[index]).toMatchObject({
      name,
      prediction: "1 in 3",
      guess,
      together: "found",
      answer_1,
      answer_2,
      answer_3,
    });
  }
  expect(rows[28]).toMatchObject({ name: '"Late"', prediction: "", guess: "", together: "", score: "" });
  await teacher.button("End class…").click();
  await expect(teacher.page.getByRole("dialog")).toContainText("29 students");
  await teacher.button("End and delete").click();
  await expect(phones[0].alert).toContainText("The class has ended");
});

test("a clicker's bounce skips no part that the students have yet to start", async ({ game, page, server, phone }) => {
  await game.fakeClock();
  await game.open(server.teacher);
  await phone("Sam");
  await expect(page.locator("[data-student]")).toHaveCount(1);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
  await page.keyboard.press("PageDown");
  await expect.poll(() => page.clock.runFor(1).then(() => part(game).textContent())).toBe("Predict");
  await page.keyboard.press("PageDown");
  await page.clock.resume();
  await game.button("Show the QR code").click();
  await expect(page.locator(".slide-cover")).toBeVisible();
  await expect(part(game)).toHaveText("Predict");
});

test("a connection that dies silently is noticed at both ends, and mends itself", async ({
  game,
  page,
  server,
  phone,
}) => {
  const network = await unreliableNetwork(server.port);
  await game.open(`${server.teacher}&view=teacher`);
  const student = await phone("Sam", server.join.replace(server.port, network.port));
  network.isUp = false;
  await expect(student.alert).toContainText("connection is lost");
  await expect(page.getByText("Absent: 1")).toBeVisible();
  await game.button("Clear the absent").click();
  await expect(page.getByRole("rowheader")).toHaveCount(0);
  network.isUp = true;
  await expect(page.getByRole("rowheader")).toHaveText(["Sam"]);
  await expect(student.alert).toHaveCount(0);
  await game.tab("Odds");
  await expect(student.alert).toContainText("The teacher’s page is closed");
  network.close();
});

test("after a minute with nobody, the lobby says what may be wrong", async ({ game, page, server }) => {
  game.expectConsoleErrors(/WebSocket/);
  await game.fakeClock();
  await game.open(server.teacher);
  await expect(page.locator(".lobby-address")).toBeVisible();
  await expect(game.alert).toHaveCount(0);
  await page.clock.fastForward(61_000);
  await expect(page.getByText("firewall")).toBeVisible();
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
  await page.evaluate(() => location.assign("#/odds"));
  await game.button("Share").click();
  await expect(page.getByRole("textbox", { name: "Link", exact: true })).toHaveValue(/^http:\/\/class.test:1\/#\/odds/);
  await page.goBack();
  await game.button(`127.0.0.1:${server.port}`).click();
  await page.reload();
  await expect(page.locator(".lobby-address")).toContainText("127.0.0.1");
});

test("with names hidden the projector shows none, and a removed student can't rejoin a locked room", async ({
  game,
  page,
  server,
  phone,
  device,
}) => {
  await page.addInitScript(() => {
    window.painted = [];
    CanvasRenderingContext2D.prototype.fillText = (text) => window.painted.push(text);
  });
  await game.open(server.teacher);
  const room = new URLSearchParams(server.join.split("?")[1]).get("room");
  const student = await phone("Rude", `http://class.test:${server.port}/${room.toLowerCase()}`);
  const teacher = await openTeachersView(game);
  await teacher.page.getByRole("switch", { name: "Hide names" }).click();
  await expect(student.page.locator(".phone-bar")).toContainText("Student A");
  const claimant = await device(server.join);
  await typeAndEnter(claimant, "Rude");
  await claimant.button("Yes: ask for my seat back").tap();
  await expect(game.alert).toContainText("Student A asks");
  for (const title of ["Lobby", "Together", "Follow", "Again"]) {
    await teacher.button(title).click();
    if (title !== "Lobby") await hunt(student, title);
    await expect(part(game)).toHaveText(title);
    expect(await page.content()).not.toContain("Rude");
  }
  await expect(page.locator(".climax")).toContainText("Student A finds");
  expect(await page.evaluate(() => [painted.includes("A"), painted.includes("Rude")])).toEqual([true, false]);
  await teacher.button("Refuse").click();
  await expect(claimant.page.getByText("weren’t given that seat")).toBeVisible();

  await teacher.page.getByRole("switch", { name: "Lock the room" }).click();
  await expect(page.getByText("The room is locked")).toBeVisible();
  await teacher.button("Remove Student A · Rude").click();
  await expect(student.page.getByText("has removed you")).toBeVisible();
  await typeAndEnter(student, "Again");
  await expect(student.alert).toContainText("locked");
  await expect(student.page.getByRole("textbox")).toHaveValue("Again");
  await student.open(`http://class.test:${server.port}/#/class?room=${room}&key=${"0".repeat(32)}`);
  await expect(student.alert).toContainText("Only a teacher");
});

test("Copy works over plain HTTP", async ({ server, device }) => {
  const { page } = await device(`http://class.test:${server.port}/#/odds`, {});
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByText("Copied", { exact: true })).toBeVisible();
  const field = page.getByPlaceholder("#/table?…");
  await field.press("Control+v");
  await expect(field).toHaveValue(/^http:\/\/class.test:\d+\/#\/odds/);
});

test("the screen is kept awake during a class, and no longer", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  for (const link of ["#/class?hands=on", "#/join?hands=on&students=8&seed=1"]) {
    await game.open(link);
    await expect.poll(() => page.evaluate(() => locks)).toBe(1);
    await game.open("#/odds");
    await expect.poll(() => page.evaluate(() => locks)).toBe(0);
  }
});

test("the ordinary tabs work under the server's policy, the Code tab too", async ({ game, page, server }) => {
  await game.open(new URL("#/code?lang=ko", server.teacher).href);
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await page.locator("main .button-primary").first().click();
  await expect(page.locator(".cm-line.is-lit")).toHaveText("doSwap(at, source)");
});

test("a rehearsal needs no server, and the clicker works in either of its windows", async ({ game, page }) => {
  test.slow();
  await game.open("#/");
  await game.button("Classroom").click();
  await page.getByRole("link", { name: "Rehearse" }).click();
  await expect(page.getByText("the students are simulated")).toBeVisible();
  await expect(page.locator("[data-student]")).toHaveCount(24);
  const teacher = await openTeachersView(game);
  await expect(teacher.page.getByRole("complementary", { name: "Talking points" })).toContainText("about 3 minutes");
  await click(teacher);
  await expect(part(game)).toHaveText("Predict");
  await expect(game.button("Show the votes")).toBeVisible();
  await click(game);
  await expect(teacher.button("Next: Guess")).toBeVisible();
  for (const title of ["Predict", "Guess", "Follow", "Swap", "Again", "Finale"]) {
    await teacher.button(title).click();
    await expect(part(game)).toHaveText(title);
    expect(await violations(page), title).toEqual([]);
  }
  expect(rowsOf(await teacher.download("Save results"))).toHaveLength(24);
  await game.open("#/join?room=BCDFG");
  await expect(game.alert).toContainText("needs the teacher’s server");
});
