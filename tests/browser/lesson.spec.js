import { expect, test } from "./page.js";
import { beads, watchRings } from "./rings.js";

test("a clicker drives the whole lesson at 1024×768, and nothing needs scrolling", async ({ game, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await game.open("#/learn?present=on");
  const titles = new Set();
  while (!(await game.button("Back to page 1").isVisible())) {
    titles.add(await page.getByRole("heading", { level: 2 }).first().textContent());
    expect(await game.overflow()).toEqual({ sideways: 0, down: 0 });
    await game.press("PageDown");
  }
  expect(titles.size).toBe(13);
  await game.expectKey("page", "signal");
  await game.press("Home", "PageUp", "Home", "PageUp");
  await expect(game.narration).toContainText("68.8 %, and win with the other 31.2 %");
});

test("the learner's own swap and prediction get their own feedback", async ({ game }) => {
  await game.open("#/learn?page=cut");
  for (const position of [0, 3]) await game.card(position).click();
  await expect(game.narration).toContainText("Not quite Positions 0 and 3 were on different rings");
  await game.button("Try again").click();
  for (const position of [0, 7]) await game.card(position).click();
  await expect(game.narration).toContainText("Right Swapping positions 0 and 7 cuts the ring of 6 into 3 and 3");
  await game.button("Next").click();
  await game.button("Both are cut").click();
  await expect(game.narration).toContainText("You said “Both are cut”. The answer is “The rings join”.");
  await expect(game.button("Show me")).toBeFocused();
});

test("the rings come out of the row", async ({ game, page }) => {
  await watchRings(page);
  await game.open("#/learn?page=rings");
  const distance = async () =>
    (await beads(page))[7].y - (await game.card(7).locator(".slot-position").boundingBox()).y;
  await game.fakeClock();
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.button("3").click();
  await page.clock.runFor(50);
  expect(Math.abs(await distance())).toBeLessThan(30);
  await page.clock.resume();
  await expect.poll(distance).toBeGreaterThan(100);
});

test("practice is marked, and new questions have a link of their own", async ({ game }) => {
  await game.open("#/learn?page=practice&seed=7");
  await game.button("4").click();
  await game.expectOutcome("won");
  await game.press("End");
  await expect(game.narration).toContainText("You got 1 of 5");
  await game.button("New questions").click();
  await expect(game.narration).toContainText("Question 1 of 5");
  await expect.poll(() => game.key("seed")).not.toBe("7");
});
