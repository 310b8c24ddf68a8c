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
  report("4× slower: cards on screen, with an empty cache (target 1000)", await median(load), "ms");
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
    report(
      `${name}: frames within 20 ms (target 95)`,
      (100 * frames.filter((length) => length <= 20).length) / frames.length,
      "%",
    );
  });

  test(`steps and scrubs in a game of ${keys}`, async ({ game, page }) => {
    await game.table(`${keys}&rings=on`);
    await devTools(page, 4);
    const times = await page.evaluate(async () => {
      const [slider, times] = [document.querySelector("[type=range]"), []];
      const last = Number(slider.max);
      const steps = Array.from({ length: last }, (_, step) => step + 1);
      for (const step of [...steps, ...steps.map((step) => (step * 7) % last)]) {
        await new Promise((rested) => setTimeout(rested, 700));
        const started = performance.now();
        slider.value = step;
        slider.dispatchEvent(new InputEvent("input", { bubbles: true }));
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        times.push(performance.now() - started);
      }
      return times;
    });
    const [steps, jumps] = [times.slice(0, times.length / 2), times.slice(times.length / 2)];
    report(`${name}: a step painted, median (target 50)`, percentile(steps, 0.5), "ms");
    report(`${name}: a scrub painted, median (target 50)`, percentile(jumps, 0.5), "ms");
    report(`${name}: the slowest`, percentile(times, 1), "ms");
  });
}

test("the least that can be painted", async ({ game, page }) => {
  await game.table("seed=169");
  await devTools(page, 4);
  const paint = () =>
    page.evaluate(async () => {
      await new Promise((rested) => setTimeout(rested, 700));
      const started = performance.now();
      document.querySelector(".narration p").append(".");
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      return performance.now() - started;
    });
  report("4× slower, for scale: one letter added by script, painted", await median(paint), "ms");
});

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
  report("Script, style and layout in 3 idle seconds (target 0)", 1000 * ((await work()) - before), "ms");
});

test("memory over 1,000 games", async ({ game, page }) => {
  await page.addInitScript(() =>
    addEventListener("TrunkApplicationStarted", ({ detail }) => Object.assign(window, detail)),
  );
  await game.table("seed=169");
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
