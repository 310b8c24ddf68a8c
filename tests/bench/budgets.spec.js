// The page on a school laptop: Chromium with its processor slowed four times.
import { expect, test } from "../browser/page.js";
import { median, report } from "./measure.js";

async function devTools(page, slowdown) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await session.send("Performance.enable");
  return session;
}

const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** Runs in the page. A letter is changed before every step and scrub, so that all meet the same load on the machine. */
async function timeStepsScrubsAndLetters() {
  const timeToPaint = async (change) => {
    await new Promise((rested) => setTimeout(rested, 700));
    const started = performance.now();
    change();
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return performance.now() - started;
  };
  const slider = document.querySelector("[type=range]");
  const times = { steps: [], scrubs: [], letters: [], turningScrubs: [], otherScrubs: [] };
  const isFaceUp = () => !document.querySelector("[data-position]:not([data-value])");
  const goTo = async (step, kind) => {
    // A swap lasts longer than the rest before a measurement, and would slow the letter down.
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
    const letter = new Text(".");
    times.letters.push(await timeToPaint(() => document.querySelector(".narration p").append(letter)));
    letter.remove();
    const slide = () => {
      slider.value = step;
      slider.dispatchEvent(new InputEvent("input", { bubbles: true }));
    };
    times[kind].push(await timeToPaint(slide));
  };
  const last = Number(slider.max);
  for (let step = 1; step <= last; step++) await goTo(step, "steps");
  for (let step = 1; step <= last; step++) {
    const wasFaceUp = isFaceUp();
    await goTo((step * 7) % last, "scrubs");
    (isFaceUp() === wasFaceUp ? times.otherScrubs : times.turningScrubs).push(times.scrubs.at(-1));
  }
  return times;
}

test("cards on screen", async ({ browser, baseURL }) => {
  const load = async () => {
    const page = await browser.newPage({ baseURL });
    await devTools(page, 4);
    await page.addInitScript(() => {
      window.shown = new Promise((done) => {
        const look = () =>
          document.querySelector("[data-value]")
            ? setTimeout(() => done(performance.now()))
            : requestAnimationFrame(look);
        look();
      });
    });
    await page.goto("");
    const milliseconds = await page.evaluate(() => window.shown);
    await page.close();
    return milliseconds;
  };
  report("4× slower: cards on screen, with an empty cache", await median(load), "ms");
});

for (const keys of ["cards=52&seed=169&target=17", "cards=100&swaps=3&flips=25&seed=1"]) {
  const name = `4× slower, ${keys.match(/\d+/)} cards`;

  test(`frames during a game of ${keys}`, async ({ game, page }) => {
    await game.table(`${keys}&rings=on`);
    await devTools(page, 4);
    const frames = await page.evaluate(async () => {
      const lengths = [];
      while (!document.querySelector("[data-outcome]")) {
        dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
        // Only while something moves: still frames would flatter the count.
        let last = await new Promise(requestAnimationFrame);
        const isSwap = document.querySelector(".is-swapping");
        for (const end = last + (isSwap ? 1800 : 700); last < end; ) {
          const now = await new Promise(requestAnimationFrame);
          lengths.push(now - last);
          last = now;
        }
      }
      return lengths;
    });
    report(`${name}: frames within 20 ms`, (100 * frames.filter((length) => length <= 20).length) / frames.length, "%");
  });

  test(`steps and scrubs in a game of ${keys}`, async ({ game, page }) => {
    await game.table(`${keys}&rings=on`);
    await devTools(page, 4);
    const { steps, scrubs, letters, turningScrubs, otherScrubs } = await page.evaluate(timeStepsScrubsAndLetters);
    const floor = percentile(letters, 0.5);
    report(`${name}: one changed letter painted, median`, floor, "ms");
    for (const [what, times] of Object.entries({ step: steps, scrub: scrubs })) {
      const time = percentile(times, 0.5);
      report(`${name}: a ${what} painted, median`, time, "ms");
      report(`${name}: a ${what} over a letter`, time / floor, "×");
    }
    report(`${name}: a scrub that turns the whole row over`, percentile(turningScrubs, 0.5) / floor, "×");
    report(`${name}: any other scrub`, percentile(otherScrubs, 0.5) / floor, "×");
    report(`${name}: the slowest step or scrub`, Math.max(...steps, ...scrubs), "ms");
  });
}

test("an idle page", async ({ game, page }) => {
  await game.table("seed=169&step=end");
  const session = await devTools(page, 1);
  const work = async () => {
    await page.waitForTimeout(3000);
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics
      .filter(({ name }) => /^(Script|Layout|RecalcStyle)Duration$/.test(name))
      .reduce((sum, { value }) => sum + value, 0);
  };
  const before = await work();
  report("Script, style and layout in 3 idle seconds", 1000 * ((await work()) - before), "ms");
});

test("memory over 1,000 games", async ({ game, page }) => {
  await page.addInitScript(() =>
    addEventListener("TrunkApplicationStarted", ({ detail }) => Object.assign(window, detail)),
  );
  await game.table("seed=169");
  await game.showSettings();
  const session = await devTools(page, 1);
  for (const [games, inAll] of [
    [100, 100],
    [900, 1000],
  ]) {
    await game.button("Shuffle").evaluate(async (shuffle, games) => {
      for (let played = 0; played < games; played++) {
        shuffle.click();
        await new Promise(requestAnimationFrame);
        dispatchEvent(new KeyboardEvent("keydown", { key: "End" }));
        await new Promise(requestAnimationFrame);
      }
    }, games);
    await expect(game.outcome).toBeVisible();
    await session.send("HeapProfiler.collectGarbage");
    const { metrics } = await session.send("Performance.getMetrics");
    const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
    const wasm = await page.evaluate(() => window.wasm.memory.buffer.byteLength);
    report(
      `After ${inAll} games: the wasm's memory`,
      wasm / 2 ** 20,
      `MiB; JavaScript ${(metric("JSHeapUsedSize") / 2 ** 20).toFixed(1)} MiB; ${metric("Nodes")} nodes`,
    );
  }
});
