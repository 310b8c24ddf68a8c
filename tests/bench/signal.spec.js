import { test } from "../browser/page.js";
import { median, report } from "./measure.js";

test("the signal strategy's longest search", async ({ game, page }) => {
  // Every header fails on this deck, so the plan tries all that two swaps can make.
  const plan = async () => {
    await page.goto("about:blank");
    await game.open("#/table?seed=6&swaps=2&flips=11");
    await game.showSettings();
    await game.drawn();
    return game.button("Signal").evaluate(async (button) => {
      const started = performance.now();
      button.click();
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      return performance.now() - started;
    });
  };
  report("A plan that tries 2,652 headers, painted", await median(plan), "ms");
  await game.press("PageDown", "PageDown");
  await game.narration.getByText("tried 2652 headers").waitFor();
});
