// A show of hands needs only the static site.
import { answerQuestions, hunt, openTeachersView, test, typeAndEnter } from "./class-server.js";
import { cycles, expect } from "./page.js";

test.use({ reducedMotion: "reduce", viewport: { width: 1024, height: 768 } });

test("eight phones go from the lobby to the ticket by codes, with no network", async ({ game, page, device }) => {
  test.setTimeout(400_000);
  page.on("websocket", (socket) => expect(socket.url()).toBe("none is opened"));
  const next = () => page.locator(".class-bar .button-primary").press("Enter");
  await game.open("#/class");
  await expect(page.locator("main .button-primary")).toHaveText(["Start a show of hands"]);
  await page.getByRole("textbox", { name: "Students in the register" }).fill("10");
  await page.getByRole("link", { name: "Start a show of hands" }).click();

  // Student 9 has no phone, and student 10 is absent.
  const link = await page.locator("a[data-join]").getAttribute("href");
  await game.button("Student 10 is absent").click();
  const phones = [];
  for (let number = 1; number <= 8; number++) {
    phones.push(await device(link));
    await phones.at(-1).button(String(number)).tap();
  }
  const [first, ...offline] = phones;
  for (const own of offline) await own.page.context().setOffline(true);
  const typeCode = async (title) => {
    await expect(page.locator("[aria-current=step]")).toHaveText(title);
    const code = await page.locator("[data-code]").textContent();
    for (const own of phones) await typeAndEnter(own, code);
  };

  await next();
  const code = await page.locator("[data-code]").textContent();
  await typeAndEnter(first, String(Number(code) + 1));
  await expect(first.alert).toContainText("not the code on the projector");
  await typeCode("Predict");
  await expect(first.alert).toHaveCount(0);
  await first.button("1 in 2").tap();
  await expect(first.page.getByText("Raise your hand")).toBeVisible();
  const teacher = await openTeachersView(game);
  await teacher.page.getByRole("textbox", { name: "Next to none" }).fill("8");
  await teacher.button("1 in 2: one more").click();
  await expect(page.getByRole("textbox", { name: "1 in 2" })).toHaveValue("1");
  await page.reload();
  await next();
  await expect(page.locator(".class-bars dd")).toHaveText(["8", "0", "0", "1"]);

  await next();
  await typeCode("Guess");
  await hunt(first, "Guess");
  await expect(game.outcome).toHaveCount(0);
  await page.getByRole("textbox", { name: "Hands up: found" }).fill("4");
  await game.press("PageDown");
  await expect(page.locator(".slide-head")).toContainText("The class loses 4 of 9");

  const huntTogether = async (title) => {
    await next();
    await typeCode(title);
    await first.page.reload();
    const outcomes = await Promise.all(phones.map((own) => hunt(own, title)));
    await first.button("Student 1").tap();
    await first.button("9").tap();
    outcomes.push(await hunt(first, title));
    await first.button("Student 9").tap();
    await first.button("1").tap();
    await expect(game.outcome).toHaveCount(0);
    await next();
    await expect(game.outcome).toBeVisible();
    return outcomes;
  };
  expect(await huntTogether("Together")).toEqual(Array(9).fill("won"));
  await expect(page.locator(".tiles li").last()).toContainText("Solver");
  const outcomes = await huntTogether("Follow");
  await game.expectOutcome("lost");
  await next();
  await expect(page.locator(".slide-head")).toContainText("Stand up");

  await next();
  await typeCode("Swap");
  const ring = cycles(await game.row()).find((own) => own.length > 5);
  expect(outcomes).toEqual(outcomes.map((_, position) => (ring.includes(position) ? "lost" : "won")));
  for (const position of [ring[1], ring[4]]) await game.card(position).press("Enter");
  await expect(game.narration).toContainText("cuts it in two");
  expect(await huntTogether("Again")).toEqual(Array(9).fill("won"));
  await expect(page.locator(".climax")).toBeVisible();

  for (let press = 0; press < 4; press++) await next();
  await expect(page.locator(".finale li b")).toHaveText(["1 in 1,024", "About 1 in 3", "Always"]);
  await next();
  await typeCode("Exit ticket");
  const student = offline[0];
  await typeAndEnter(student, "Sam");
  await answerQuestions(student, 0);
  await student.page.getByRole("textbox").fill("It cuts the ring.");
  await student.button("Finish, and get my link").tap();
  await teacher.button("Mark the tickets").click();
  await teacher.page
    .getByLabel("Paste what they send back")
    .fill(await student.page.getByLabel("Your link").inputValue());
  await teacher.button("Find the links").click();
  await expect(teacher.page.getByRole("rowheader")).toHaveText(["Sam"]);

  // The teacher leaves the projector by mistake, and comes back to the same slide.
  await next();
  await page.getByRole("link", { name: "Leave the projector" }).click();
  await page.getByRole("link", { name: "Go back to your last show of hands" }).click();
  await expect(game.narration).toContainText("Which answer is right");
  await next();
  await expect(game.narration).toContainText("A tempting answer");
});
