import { expect, test } from "./page.js";
import { beads, watchRings } from "./rings.js";

const SECRET = /cycle|arrow|\bring\b/i;

test("the trick is performed with no word of how, and then explained", async ({ game, page }) => {
  await game.open("");
  await expect(game.faceUp).toHaveCount(52);
  await expect(page.getByRole("switch", { name: "Rings" })).not.toBeChecked();
  await game.button("Speed: 1×").click();
  await game.button("Speed: 2×").click();
  await game.button("Watch the trick").click();
  await game.button("Name a card").click();
  await expect(game.faceUp).toHaveCount(0);
  await page.getByRole("dialog").getByRole("button", { name: "40" }).click();
  await game.expectOutcome("won");
  await expect(page.locator('[data-value="40"]')).toHaveCount(1);

  for (let step = Number(game.key("step")); step >= 0; step--) {
    expect(await page.locator("body").ariaSnapshot()).not.toMatch(SECRET);
    await game.button("Step back").click({ force: true });
  }
  await game.press("End");
  await game.button("Show me how").click();
  await expect(game.narration).toContainText("Position 1 holds 14, so it points to position 14.");
  await expect(game.narration).toContainText("This cycle has 29 cards");
  await game.expectKey("target", "40");
});

test("trying it yourself deals a new deck for you to hunt in", async ({ game }) => {
  await game.open("");
  await game.press("End");
  await game.button("Try it yourself").click();
  await game.expectKey("second", "you");
  expect(game.key("seed")).not.toBe("169");
  await expect(game.faceUp).toHaveCount(0);
  await game.hunt();
  await game.expectOutcome("won");
});

test("the rings switch is remembered", async ({ game, page }) => {
  const rings = page.getByRole("switch", { name: "Rings" });
  await watchRings(page);
  await game.open("");
  for (const checked of [true, false]) {
    await rings.click();
    await page.goto("about:blank");
    await game.open("");
    await expect(rings).toBeChecked({ checked });
    await expect(page.locator(".rings")).toBeVisible({ visible: checked });
    await expect.poll(() => beads(page)).toHaveLength(checked ? 52 : 0);
  }
});
