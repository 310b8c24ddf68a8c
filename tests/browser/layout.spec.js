import { expect, PHONE, test } from "./page.js";
import { beads, watchRings } from "./rings.js";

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

function middlesOf(locator) {
  const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  return locator
    .evaluateAll((all) => all.map((own) => own.getBoundingClientRect().toJSON()))
    .then((all) => all.map(middle));
}

const cardMiddles = (page) => middlesOf(page.locator(".slot"));

test("at 400 % zoom the cards keep their size, and a hunt can be won", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  await game.table("seed=169&target=17&second=you&step=end");
  await expect.poll(async () => (await page.locator(".row").boundingBox()).width).toBeGreaterThan(270);
  expect((await game.card(0).boundingBox()).width).toBeGreaterThanOrEqual(28);
  await game.hunt();
  await game.expectOutcome("won");
  expect((await game.overflow()).sideways).toBe(0);
});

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

  test("at every step, all 52 cards or beads, the sentence and the buttons show with no scrolling", async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await watchRings(page);
    const panesSeen = new Set();
    for (const keys of ["rings=off", "rings=on", "faces=on&lang=ko"]) {
      await game.table(`seed=169&target=17&${keys}`);
      for (let step = 0; step <= 13; step++) {
        const showsRings = (await page.locator(".shows-rings").count()) > 0;
        const middles = showsRings ? () => beads(page) : () => cardMiddles(page);
        const dockTop = (await page.locator(".dock").boundingBox()).y;
        const isOnShow = ({ x, y }) => x > 8 && x < PHONE.viewport.width - 8 && y > 0 && y < dockTop - 8;
        await expect.poll(async () => (await middles()).filter(isOnShow).length, `${keys} ${step}`).toBe(52);
        expect(await game.overflow(), `${keys} ${step}`).toEqual({ sideways: 0, down: 0 });
        panesSeen.add(showsRings);
        await game.press("PageDown");
      }
    }
    expect(panesSeen.size).toBe(2);
  });

  test("one tap sends each card to its bead, and the next or the Tab key brings the row back", async ({
    game,
    page,
  }) => {
    await watchRings(page);
    await game.table("seed=169");
    const furthestFromItsBead = async () => {
      const [cards, all] = [await cardMiddles(page), await beads(page)];
      return Math.max(...cards.map(({ x, y }, position) => Math.hypot(x - all[position].x, y - all[position].y)));
    };
    await game.button("Rings").tap();
    await expect.poll(furthestFromItsBead).toBeLessThan(4);
    await expect(game.card(0)).toHaveCSS("opacity", "0");
    await game.button("Row").tap();
    await expect(game.card(0)).toHaveCSS("translate", "none");
    await game.button("Rings").press("Enter");
    await game.press("Tab");
    await expect(game.card(0)).toHaveCSS("opacity", "1");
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

test("a window that shrinks to a phone's size and grows again keeps its game going", async ({ game, page }) => {
  await game.table("seed=7");
  for (const [step, width] of [360, 1280].entries()) {
    await page.setViewportSize({ width, height: 720 });
    await expect(page.locator(".pane-button")).toHaveCount(width < 700 ? 1 : 0);
    await game.press("PageDown");
    await game.expectKey("step", String(step + 1));
  }
});

test("the header keeps to one line at every width, also in the longest language", async ({ game, page }) => {
  await game.open("#/learn?lang=de");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  for (let width = 560; width <= 1024; width += 8) {
    await page.setViewportSize({ width, height: 720 });
    expect((await page.locator(".header").boundingBox()).height, `${width} px`).toBeLessThan(60);
  }
});
