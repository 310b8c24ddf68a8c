import { execFileSync } from "node:child_process";
import { expect, test } from "../browser/page.js";
import { median, report, timed } from "./measure.js";
import { plainExperiment } from "./plain-javascript.js";

/** This presses Deal and waits for the end, as a person would, while the page draws its progress. */
async function deal(game, { cards, swaps, flips, decks, baselines = "off" }) {
  await game.page.goto("about:blank");
  await game.open(`#/odds?cards=${cards}&swaps=${swaps}&flips=${flips}&decks=${decks}&seed=1&baselines=${baselines}`);
  await game.button("Deal").scrollIntoViewIfNeeded();
  return game.button("Deal").evaluate(async (button) => {
    const started = performance.now();
    let [longestFrame, last] = [0, started];
    button.click();
    while (!button.textContent.includes("new decks")) {
      await new Promise(requestAnimationFrame);
      longestFrame = Math.max(longestFrame, performance.now() - last);
      last = performance.now();
    }
    return { milliseconds: last - started, longestFrame, memory: window.wasm.memory.buffer.byteLength };
  });
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => addEventListener("TrunkApplicationStarted", ({ detail }) => Object.assign(window, detail))),
);

test("the experiment against plain JavaScript", async ({ game, page }) => {
  const plan = { cards: 52, swaps: 1, flips: 17, decks: 10_000_000 };
  const rate = ({ milliseconds }, decks = plan.decks) => decks / milliseconds / 1000;
  const ours = await median(async () => rate(await deal(game, plan)));
  const shown = await page.locator("[data-strategy=cycle] b").allTextContents();
  const plain = await median(async () => {
    const result = await page.evaluate(plainExperiment, { ...plan, decks: 3_000_000 });
    expect(100 * result.oneTarget).toBeCloseTo(Number.parseFloat(shown[0]), 0);
    expect(100 * result.allTargets).toBeCloseTo(Number.parseFloat(shown[1]), 0);
    return rate(result, 3_000_000);
  });
  report("The page, 52 cards, S = 1, T = 17", ours, "million decks/s");
  report("Plain JavaScript", plain, "million decks/s");
  report("Ratio", ours / plain, "×");
  const all = await deal(game, { ...plan, baselines: "on" });
  report("The page, with all three baselines", rate(all), "million decks/s");
  report("Longest frame meanwhile", all.longestFrame, "ms");
});

test("time and memory as the decks and cards grow", async ({ game }) => {
  for (const [cards, flips, decks] of [
    [52, 17, 10_000_000],
    [52, 17, 100_000_000],
    [520, 170, 1_000_000],
    [520, 170, 10_000_000],
  ]) {
    const { milliseconds, memory } = await deal(game, { cards, swaps: 1, flips, decks });
    report(`${cards} cards, ${decks} decks`, (1e6 * milliseconds) / decks / cards, `ns a card, ${memory >> 10} KiB`);
  }
});

test("exact chances", async ({ game, page }) => {
  const showMap = async (cards) => {
    await page.goto("about:blank");
    await game.open("#/odds?cards=2");
    return page.evaluate(async (cards) => {
      const started = performance.now();
      location.hash = `#/odds?cards=${cards}&swaps=${cards - 2}&flips=1`;
      while (!document.querySelector(".odds-map h3").textContent.includes(`${cards} cards`))
        await new Promise(requestAnimationFrame);
      await new Promise((painted) => setTimeout(painted));
      return performance.now() - started;
    }, cards);
  };
  const run = (words) => timed(() => execFileSync("target/release/card-trick", words.split(" ")));
  report("The page: 52-card map, computed and painted", await median(() => showMap(52)), "ms");
  report("The page: 1,000-card map and figure", await median(() => showMap(1000)), "ms");
  for (const words of [
    "odds --map",
    "odds --cards 1000 --swaps 998 --flips 1",
    "simulate --swaps 1 --flips 17 --decks 1000000",
    "simulate --strategy signal --cards 1000 --swaps 97 --flips 10 --decks 100",
  ]) {
    report(`card-trick ${words}`, await median(() => run(words)), "ms");
  }
});
