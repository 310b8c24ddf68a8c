import { expect, SIX, test } from "./page.js";

test.use({ reducedMotion: "reduce" });

test("a reload loses nothing", async ({ game, page }) => {
  await game.table("second=you&step=end");
  await game.card(await game.target()).click();
  await expect.poll(() => game.key("moves")).toContain("done,f");
  const [row, target] = [await game.row(), await game.target()];
  await page.reload();
  await expect.poll(() => game.row()).toEqual(row);
  expect(await game.target()).toBe(target);
});

test("a new game adds a history entry, a step doesn't, and Back returns to the step", async ({ game, page }) => {
  const entries = () => page.evaluate(() => history.length);
  await game.table("seed=1");
  const before = await entries();
  await game.press("ArrowRight", "ArrowRight");
  const row = await game.row();
  expect(await entries()).toBe(before);
  await game.setting("Shuffle");
  await expect.poll(entries).toBe(before + 1);
  await page.goBack();
  await expect.poll(() => game.row()).toEqual(row);
  await page.goForward();
  await expect.poll(() => game.row()).not.toEqual(row);
  expect(await entries()).toBe(before + 1);
});

test("fast stepping writes to the history sparingly, and catches up", async ({ game, page }) => {
  await game.table(SIX);
  const [writes, seconds] = await page.evaluate(async () => {
    const started = performance.now();
    let count = 0;
    const replace = history.replaceState.bind(history);
    history.replaceState = (...parts) => ++count && replace(...parts);
    for (let press = 0; press <= 400; press++) {
      dispatchEvent(new KeyboardEvent("keydown", { key: press % 2 ? "Home" : "End" }));
      await new Promise((done) => setTimeout(done));
    }
    return [count, (performance.now() - started) / 1000];
  });
  expect(writes).toBeGreaterThan(10);
  expect(writes).toBeLessThan(40 + 2 * seconds);
  await game.expectKey("step", "7");
});

test("a damaged link names its key, as text, and leaves a working page", async ({ game, page }) => {
  await game.table("seed=1&flips=<img src=x>");
  await expect(game.alert).toContainText("“flips” must be a whole number from 1 to 52, not “<img src=x>”");
  await expect(page.locator("img")).toHaveCount(0);
  expect(game.key("flips")).toBe("<img src=x>");
  await game.press("End");
  await game.expectOutcome("won");
  await game.table(`${SIX}&colour=red`);
  await expect(game.faceUp).toHaveCount(6);
  await expect(game.alert).toHaveCount(0);
});

test("an illegal move replays as a foul", async ({ game }) => {
  await game.table(`${SIX}&first=program&second=program&moves=done,f6&step=end`);
  await game.expectOutcome("lost");
  await expect(game.narration).toContainText("there is no position 6 to flip");
});

test("a link that came through mail opens its own game, in the address bar and pasted", async ({ game, page }) => {
  const keys = `${SIX}&step=1`;
  const mailed = [
    `#/table?${keys.replaceAll("&", "&amp;amp;")}`,
    `#/table?${encodeURIComponent(keys)}`,
    `#${encodeURIComponent(`/table?${keys}`)}`,
    `#/table?${keys}>).`,
    `#/table?${keys}?utm_source=mail&fbclid=a-1`,
  ];
  const paste = async (link) => {
    await game.button("Share").click();
    await page.getByLabel("Open a link from").fill(`Look: <https://example.org/${link}`);
    await game.press("Enter");
  };
  for (const link of mailed) {
    for (const open of [(link) => game.open(link), paste]) {
      await game.table("deck=1,0");
      await open(link);
      await expect.poll(() => game.row()).toEqual([1, 5, 3, 4, 2, 0]);
      await game.expectKey("target", "2");
    }
  }
});

test("a link that was cut short says so, and keeps the game", async ({ game }) => {
  await game.table(SIX);
  await game.table("cards=52&swaps=1&flips=26&se");
  await expect(game.alert).toContainText("cut short");
  await expect(game.faceUp).toHaveCount(6);
});

test("a reload before the next paint loses no step", async ({ game, page }) => {
  await game.table("seed=7");
  await page.evaluate(async () => {
    // With no frames, the address is never written.
    window.requestAnimationFrame = () => 1;
    dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
    await new Promise((resume) => setTimeout(resume, 0));
  });
  await page.reload();
  await expect(page.getByRole("slider")).toHaveValue("1");
});
