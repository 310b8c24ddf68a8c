// These observers say what the page shows, in the terms of the fixtures in tests/released.
// When the page's markup changes, this file follows it. The fixtures never do.
import { expect } from "./page.js";

export const STORAGE_KEY = "card-trick.v1";

const row = async (game) => (await game.row()).map((card) => card ?? "_").join(" ");

function address({ page }) {
  const [path, query] = new URL(page.url()).hash.split("?");
  return { path, keys: Object.fromEntries(new URLSearchParams(query)) };
}

async function outcome(game) {
  return (await game.outcome.count()) > 0 ? game.outcome.getAttribute("data-outcome") : null;
}

async function look(game) {
  const { page } = game;
  const root = page.locator("html");
  return {
    language: await root.getAttribute("lang"),
    theme: await root.getAttribute("data-theme"),
    presenting: (await root.getAttribute("class")).includes("is-presenting"),
    rings: (await page.locator(".rings").count()) > 0,
    pseudocode: (await page.locator(".pseudocode").count()) > 0,
    faces: (await page.locator(".row .suit").count()) > 0,
    firstPosition: await game.card(0).locator(".slot-position").textContent(),
  };
}

/** This deals the decks, and compares the last counts of each way of playing. */
async function expectExperiment(game, expected) {
  await game.button("Deal").click();
  await expect(game.page.getByText("Finished.")).toBeVisible();
  const csv = await game.chartCsv(".experiment");
  const counts = (line) => line.split(",").slice(0, 8).join(",");
  expect(csv.trim().split("\n").slice(-4).map(counts)).toEqual(expected);
}

/** This counts the stars on each of these links of Play's menu that has any. */
async function stars(links) {
  const earned = (link) => [link.hash, link.querySelectorAll(".is-earned").length];
  const levels = await Promise.all((await links.all()).map((link) => link.evaluate(earned)));
  return Object.fromEntries(levels.filter(([, count]) => count > 0));
}

async function duel({ page }) {
  return {
    turn: await page.locator("[data-turn]").evaluateAll((all) => all[0]?.dataset.turn ?? null),
    scores: (await page.locator("[data-score]").allTextContents()).join("–"),
  };
}

const drafts = ({ page }) => page.locator(".editor textarea").evaluateAll((areas) => areas.map((area) => area.value));

/** This looks at each language's drafts, and ends in Python. */
async function draftsByLanguage(game) {
  const found = {};
  for (const language of ["JavaScript", "Python"]) {
    await game.button(language).press("Enter");
    await game.drawn();
    found[language] = await drafts(game);
  }
  return found;
}

/** This plays the deck whose text was last in Deck…. */
async function lastDeck(game) {
  await game.setting("Deck…");
  await game.drawn();
  const lastDeck = game.button("Use my last deck");
  await ((await lastDeck.count()) > 0 ? lastDeck : game.button("Use this deck")).click();
  return row(game);
}

/** A tab returns to where each screen was left only after a reload. */
async function oddsTab(game) {
  await game.page.reload();
  await game.tab("Odds");
  await expect(game.page).toHaveURL(/#\/odds\?/);
  return address(game);
}

async function hasSound(game) {
  await game.button("Settings").press("Enter");
  const isOn = await game.page.getByRole("switch", { name: "Sound and vibration" }).isChecked();
  await game.press("Escape");
  return isOn;
}

const OBSERVERS = {
  address,
  row,
  outcome,
  look,
  duel,
  drafts,
  draftsByLanguage,
  lastDeck,
  hasSound,
  oddsTab,
  stars: ({ page }) => stars(page.locator(".challenge li a")),
  duelStars: ({ page }) => stars(page.locator(".opponents li a")),
  daysWon: ({ page }) => page.locator(".calendar .is-won").evaluateAll((days) => days.map((day) => day.hash)),
  review: ({ page }) => page.locator(".lines td:last-child").allTextContents(),
  firstCard: (game) => game.card(0).getByRole("img").first().getAttribute("aria-label"),
  refused: async (game) => (await game.alert.count()) > 0,
  worksheet: ({ page }) => page.locator(".worksheet-row .chip-card").allTextContents().then(String),
  places: ({ page }) => page.locator(".mat li").count(),
  speed: ({ page }) => page.locator(".transport-speed").textContent(),
  attempt: ({ page }) => page.locator(".practice .page-heading a").getAttribute("href"),
  goal: ({ page }) => page.locator(".goals [aria-current] b").textContent(),
  codeLanguage: ({ page }) => page.getByRole("button", { name: /^(Python|JavaScript)$/, pressed: true }).textContent(),
  offersSolution: async ({ page }) => (await page.locator(".goal button", { hasText: "See the solution" }).count()) > 0,
  part: ({ page }) => page.locator(".class-bar [aria-current]").textContent(),
  studentName: ({ page }) => page.locator(".phone-bar [translate=no]").first().textContent(),
};

/** This opens `link` in a fresh page, and checks each thing that it `shows`, in order. An address may gain keys. */
export async function expectAsRecorded(game, { link, shows }) {
  await game.page.goto("about:blank");
  await game.open(link);
  for (const [name, expected] of Object.entries(shows)) {
    const observed = async () => ({ [name]: await OBSERVERS[name](game) });
    if (name === "experiment") await expectExperiment(game, expected);
    else await expect.poll(observed, link).toMatchObject({ [name]: expected });
  }
}
