import { expect, SIX, test } from "./page.js";

test("two decks look the same to a hunter at every step", async ({ game, page }) => {
  const documents = async (deck, swap) => {
    await page.goto("about:blank");
    await game.table(`deck=${deck}&swaps=1&flips=3&target=2&second=you&moves=${swap},done,f0&step=end`);
    const seen = [];
    for (let step = 4; step >= 0; step--) {
      await game.card(3).hover();
      seen.push(await page.locator("body").innerHTML());
      await game.press("PageUp");
    }
    return seen;
  };
  expect(await documents("1,2,3,4,5,0", "s1-4")).toEqual(await documents("1,0,2,5,3,4", "s2-3"));
});

test("no face stays in the document after the turn-over", async ({ game, page }) => {
  await game.table(`${SIX}&second=you&step=1`);
  await game.press("ArrowRight");
  await expect(page.locator(".card-front")).toHaveCount(0);
  await game.press("ArrowLeft", "ArrowRight", "ArrowRight");
  await expect(game.narration).toContainText("The target is");
  expect(await page.locator(".row .card-front").count()).toBe(0);
});

test("going back refunds no flip", async ({ game }) => {
  await game.table(`${SIX}&second=you&step=end`);
  for (const position of [0, 1, 3]) {
    await game.card(position).click();
    await game.press("Home");
  }
  await game.press("End");
  await game.expectOutcome("lost");
  await expect(game.narration).toContainText("would have found it in 3 flips");
});

test("a hunt can be played by keyboard alone", async ({ game }) => {
  await game.table(`${SIX}&second=you&step=end`);
  await game.card(0).focus();
  await game.press("ArrowRight", "ArrowRight", "Enter", "ArrowRight", "Space", "ArrowRight", "Enter");
  await game.expectOutcome("won");
  await game.expectKey("moves", "s1-4,done,f2,f3,f4");
});
