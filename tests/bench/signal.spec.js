import { test } from "../browser/page.js";
import { median, report } from "./measure.js";

test("the signal strategy's longest search", async ({ game, page }) => {
  // Every header fails on this deck, so the plan tries all that two swaps can make.
  const link = "#/table?seed=6&swaps=2&flips=11&strategy=signal&step=2";
  const plan = async () => {
    await page.goto("about:blank");
    await game.open("#/table?seed=1");
    return page.evaluate(async (link) => {
      const opened = new Promise((done) => addEventListener("hashchange", () => setTimeout(done)));
      const started = performance.now();
      location.hash = link;
      await opened;
      return performance.now() - started;
    }, link);
  };
  report("A plan that tries 2,652 headers, and its frame (target 50)", await median(plan), "ms");
  await game.narration.getByText("tried 2652 headers").waitFor();
});
