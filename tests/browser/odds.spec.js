import { execFileSync } from "node:child_process";
import { expect, PHONE, test } from "./page.js";

const headline = (page) => page.locator(".odds-headline");
const dealt = (page) => page.getByRole("progressbar").evaluate((bar) => bar.value);
const commandLine = (words) =>
  execFileSync("cargo", ["run", "--quiet", "--", ...words.split(" ")], { encoding: "utf8" });

// A click can miss a button while the page is still gliding towards it.
test.use({ reducedMotion: "reduce" });

test("a cell is chosen by arrow, by pointer and from the close-up", async ({ game, page }) => {
  const map = page.getByRole("application");
  await game.open("#/odds?swaps=1&flips=17");
  await expect(headline(page)).toHaveText("43.3 %");
  await map.focus();
  await game.press("ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft");
  await expect(headline(page)).toHaveText("55.6 %");
  await page.locator(".close-up").getByRole("button", { name: "always" }).first().click();
  await expect(headline(page)).toHaveText("Always wins");

  const { x, y, height } = await page.locator(".chart-axis").first().boundingBox();
  await page.mouse.click(x + 8, y + height - 12);
  await expect(page.locator(".map-tip")).toHaveText("S = 0, T = 1: 1.2 × 10⁻⁶⁶ %");
  await expect(headline(page)).toHaveText("1.2 × 10⁻⁶⁶ %");
});

test("nothing is rounded to certain or to impossible, and large decks stay off the Table", async ({ game, page }) => {
  await game.open("#/odds?cards=1000&swaps=998&flips=1");
  await expect(headline(page)).toHaveText("99.9 %");
  await game.open("#/odds?cards=1000&swaps=0&flips=1");
  await expect(headline(page)).toHaveText("< 1e-300");
  await expect(page.getByRole("link", { name: "A typical deck" })).toHaveCount(0);
});

test("a cell opens on the Table, whose badge has the same figure", async ({ game, page }) => {
  for (const [name, outcome] of Object.entries({ "A typical deck": "won", "One that defeats it": "lost" })) {
    await game.open("#/odds?swaps=1&flips=25");
    await page.getByRole("link", { name }).click();
    await expect(game.button("96.0 % of decks")).toBeVisible();
    await game.press("End");
    await game.expectOutcome(outcome);
  }
  await game.open("#/odds?swaps=1&flips=26");
  await expect(page.getByRole("link", { name: "One that defeats it" })).toHaveCount(0);
});

test("the page and the command line give the same counts and the same map", async ({ game, page }) => {
  await game.open("#/odds?swaps=2&flips=11&decks=54321&seed=99");
  await game.button("Deal").click();
  await expect(page.getByText("Finished.")).toBeVisible();
  const rows = (await game.download("Download CSV", page.locator(".experiment"))).split("\n");
  for (const strategy of ["cycle", "no-swaps", "random", "sort"]) {
    const result = JSON.parse(
      commandLine(`simulate --swaps 2 --flips 11 --decks 54321 --seed 99 --strategy ${strategy} --json`),
    );
    const counts = `52,2,11,99,${strategy},54321,${result.decks_won},${result.hunts_won},`;
    expect(rows.filter((row) => row.startsWith(counts))).toHaveLength(1);
  }
  expect(await game.download("Download CSV", page.locator(".odds-map"))).toBe(commandLine("odds --map"));
});

test("a long experiment pauses, resumes and stops, and the page answers meanwhile", async ({ game, page }) => {
  await game.open("#/odds?cards=1000&swaps=1&flips=300&decks=100000000");
  await game.button("Deal").click();
  await expect.poll(() => dealt(page)).toBeGreaterThan(0);
  await game.button("Pause").click();
  await expect(page.getByText("Paused.")).toBeVisible();
  const paused = await dealt(page);
  await game.button("Swaps: one more").click();
  await game.expectKey("swaps", "2");
  expect(await dealt(page)).toBe(paused);
  await game.button("Resume").click();
  await expect.poll(() => dealt(page)).toBeGreaterThan(paused);
  await game.button("Stop").click();
  await expect(page.getByText("Stopped.")).toBeVisible();
  await expect(page.locator("[data-strategy]")).toHaveCount(4);
});

test("a chart's numbers open as a table, and the keys scroll this page", async ({ game, page }) => {
  await game.open("#/odds?cards=10&swaps=0&flips=5");
  await expect.poll(() => game.press("PageDown").then(() => page.evaluate(() => scrollY))).toBeGreaterThan(0);
  await game.button("Show the numbers").nth(1).click();
  await expect(page.locator(".sheet").getByRole("row", { name: "5 35.4 %" })).toBeVisible();
});

test("the Table tries every target, before and after the swaps, but not for a hunter", async ({ game, page }) => {
  await game.table("seed=169&swaps=1");
  await game.button("Try every target").click();
  await expect(page.getByRole("region", { name: "Before the swaps: 8 of 52 found" })).toBeVisible();
  const after = page.getByRole("region", { name: "After the swap: 23 of 52 found" });
  await expect(after.getByRole("button", { name: "not found" })).toHaveCount(29);
  await after.getByRole("button", { name: "17: found in 7 flips" }).click();
  await game.press("End");
  await expect(game.narration).toContainText("17 turned up on flip 7");

  await game.table("seed=169&second=you&step=end");
  await expect(game.button("Try every target")).toBeDisabled();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the odds fit, and a tap chooses a cell", async ({ game, page }) => {
    await game.open("#/odds?swaps=1&flips=17");
    await page.getByRole("application").tap();
    await expect(headline(page)).toHaveText("Always wins");
    await game.button("Deal").tap();
    await expect(page.getByText("Finished.")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
