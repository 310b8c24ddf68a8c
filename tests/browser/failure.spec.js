import { expect, SIX, test } from "./page.js";

for (const file of ["wasm", "js"]) {
  test(`a ${file} file that fails to load is explained, and a reload opens the link`, async ({ game, page }) => {
    game.expectConsoleErrors(/fetch|load/i);
    await page.route(`**/*.${file}`, (route) => route.abort());
    await page.goto(`#/table?${SIX}&step=end`);
    await expect(game.alert).toContainText("It could not load");
    await page.unrouteAll();
    await page.getByRole("button", { name: "Reload" }).click();
    await game.expectOutcome("won");
  });
}

test("a panic is explained, with the link kept", async ({ game, page }) => {
  game.expectConsoleErrors(/panicked|unreachable/);
  await game.table(`${SIX}&step=1`);
  // Yew panics if it can't make an element.
  await page.evaluate(() => {
    document.createElement = () => {
      throw new Error("refused");
    };
  });
  await game.button("Share").click();
  await expect(game.alert).toContainText("an error of its own");
  await expect(page.getByLabel("Link")).toHaveValue(/deck=1,2,3,4,5,0.*step=1/);
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(game.narration).toContainText("This cycle has 6 cards");
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("with JavaScript off, the page says what it is and what it needs", async ({ page }) => {
    await page.goto("");
    await expect(page.getByRole("heading", { name: "Card Trick" })).toBeVisible();
    await expect(page.locator("noscript p").first()).toBeVisible();
  });
});
