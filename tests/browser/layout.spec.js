import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, PHONE, test } from "./page.js";

const GAMES = [
  "seed=169",
  "seed=169&rings=off",
  "seed=169&swaps=1&target=1&step=end",
  "seed=169&first=you",
  "seed=7&swaps=1&flips=20&strategy=signal&step=1",
  "seed=169&lang=ko&pseudocode=on",
  "cards=100&seed=1&swaps=100&flips=100&step=end",
  "cards=2&seed=1&second=you&step=end",
];

test("the whole table fits 1280×720", async ({ game, page }) => {
  for (const keys of GAMES) {
    await game.table(keys);
    await expect.poll(() => game.overflow(), keys).toEqual({ sideways: 0, down: 0 });
    await expect(page.locator("[data-position]").last()).toBeInViewport({ ratio: 1 });
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("nothing scrolls sideways", async ({ game }) => {
    for (const keys of GAMES) {
      await game.table(keys);
      await expect.poll(async () => (await game.overflow()).sideways, keys).toBe(0);
    }
  });

  test("a hunt is played by touch, with the target and counters always in view", async ({ game, page }) => {
    await game.table("seed=169&target=17&second=you&step=end");
    expect((await game.card(0).boundingBox()).width).toBeCloseTo(42, -1);
    await game.hunt(async (card) => {
      await card.tap();
      await expect(page.locator(".scoreboard")).toBeInViewport({ ratio: 1 });
    });
    await game.expectOutcome("won");
  });

  test("on its side, the words and their buttons stand beside the cards", async ({ game, page }) => {
    await page.setViewportSize({ width: 740, height: 360 });
    for (const link of ["table?seed=169", "learn?page=rule", "play?challenge=swaps&level=5&seed=7"]) {
      await game.open(`#/${link}`);
      await expect(game.card(0), link).toBeInViewport({ ratio: 1 });
      await expect(page.locator(".narration button").last(), link).toBeInViewport({ ratio: 1 });
    }
  });

  test("the lesson's buttons stay in view while it waits for a swap", async ({ game }) => {
    await game.open("#/learn?page=signal");
    await game.press("PageDown", "PageDown", "PageDown");
    await expect(game.narration).toContainText("Swap a header card");
    await expect(game.button("Show me")).toBeInViewport({ ratio: 1 });
  });
});

test("the first load is at most 400 KB gzipped", () => {
  const files = readdirSync("target/site", { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(`${file.parentPath}/${file.name}`)).length, 0);
  console.log(`first load: ${Math.round(bytes / 1000)} KB gzipped`);
  expect(files.some((file) => file.name.endsWith(".wasm"))).toBe(true);
  expect(bytes).toBeLessThanOrEqual(400_000);
});
