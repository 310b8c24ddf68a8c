import { expect, SIX, test } from "./page.js";

/** This runs in the page. */
function listen() {
  window.heard = { notes: 0, vibrations: 0 };
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    window.heard.notes++;
    start.call(this, when);
  };
  navigator.vibrate = () => ++window.heard.vibrations > 0;
}

test("a game is silent and still until sound is switched on, which is remembered", async ({ game, page }) => {
  const heardInAGame = async () => {
    await game.press("Home", ...Array(7).fill("PageDown"));
    await game.expectOutcome("won");
    return page.evaluate(() => window.heard);
  };
  await page.addInitScript(listen);
  await game.table(SIX);
  expect(await heardInAGame()).toEqual({ notes: 0, vibrations: 0 });

  await game.button("Settings").click();
  await page.getByRole("switch", { name: "Sound and vibration" }).click();
  await game.drawn();
  await page.reload();
  await game.expectOutcome("won");
  expect(await page.evaluate(() => window.heard)).toEqual({ notes: 0, vibrations: 0 });
  const { notes, vibrations } = await heardInAGame();
  // The swap, the three flips and the verdict each vibrate.
  expect(vibrations).toBe(5);
  expect(notes).toBeGreaterThan(vibrations);
});
