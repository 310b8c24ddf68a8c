import { expect, Game, SIX, test } from "./page.js";

test("two decks look the same to a hunter at every step", async ({ game, page }) => {
  const documents = async (deck, swap) => {
    await page.goto("about:blank");
    await game.table(`deck=${deck}&swaps=1&flips=3&target=2&second=you&moves=${swap},done,f0&step=end`);
    const seen = [];
    for (let step = 4; step >= 0; step--) {
      await game.card(3).hover();
      seen.push(await page.locator("body").innerHTML());
      await game.press("PageUp");
    }
    return seen;
  };
  expect(await documents("1,2,3,4,5,0", "s1-4")).toEqual(await documents("1,0,2,5,3,4", "s2-3"));
});

test("no face stays in the document after the turn-over", async ({ game, page }) => {
  await game.table(`${SIX}&first=you&second=you`);
  await game.button("Done: turn them over").click();
  await expect(page.locator(".row .card-front")).toHaveCount(0);
  await game.press("ArrowLeft", "ArrowRight", "ArrowRight");
  await expect(game.narration).toContainText("The target is");
  expect(await page.locator(".row .card-front").count()).toBe(0);
});

test("going back refunds no flip", async ({ game }) => {
  await game.table(`${SIX}&second=you&step=end`);
  for (const position of [0, 1, 3]) {
    await game.card(position).click();
    await game.press("Home");
  }
  await game.press("End");
  await game.expectOutcome("lost");
  await expect(game.narration).toContainText("would have found it in 3 flips");
});

test("a hunt can be played by keyboard alone", async ({ game }) => {
  await game.table(`${SIX}&second=you&step=end`);
  await game.card(0).focus();
  await game.press("ArrowRight", "ArrowRight", "Enter", "ArrowRight", "Space", "ArrowRight", "Enter");
  await game.expectOutcome("won");
  await game.expectKey("moves", "s1-4,done,f2,f3,f4");
  await game.press("Enter");
  await expect(game.page).toHaveURL(/#\/play$/);
});

/** A route may lead to another deck, but never to this one face up. */
async function expectHidden(game, seed) {
  await game.drawn();
  if (game.key("seed") === seed) await expect(game.faceUp).toHaveCount(0);
}

async function handOver(game, ...seats) {
  await game.table("cards=8&seed=7");
  for (const role of seats) await game.seat(role, "You");
  await game.card(0).click();
  await game.card(1).click();
  await game.button("Done: turn them over").click();
  await expect(game.button("I’m the second player")).toBeVisible();
  await expect(game.page.locator(".score-target .card-front")).toHaveCount(0);
  return game.key("seed");
}

test("Back never rewinds into the deck that was handed over", async ({ game, page }) => {
  await game.table("cards=8&seed=1");
  await game.table("cards=8&seed=2");
  const seed = await handOver(game, "Flips by", "Swaps by");
  await game.button("I’m the second player").click();
  for (let press = 0; press < 2; press++) {
    await page.goBack();
    await expectHidden(game, seed);
  }
});

test("a change of either seat at the hand-over shows nothing", async ({ game, page }) => {
  for (const role of ["Swaps by", "Flips by"]) {
    await page.goto("about:blank");
    const seed = await handOver(game, "Swaps by", "Flips by");
    for (const seat of ["Solver", "You"]) {
      await game.seat(role, seat);
      await expectHidden(game, seed);
    }
  }
});

test("a hunter who takes the swaps gets a new deck, and is told why", async ({ game, page }) => {
  await game.table("seed=7");
  await game.seat("Flips by", "You");
  await game.seat("Swaps by", "You");
  await expectHidden(game, "7");
  await expect(page.getByText("so this is a new deck")).toBeVisible();
});

test("Deck… shows its stored text only when asked, and then starts a new game", async ({ game, page }) => {
  const expectEmptyBox = async (game) => {
    await game.setting("Deck…");
    await expect(game.page.locator("#deck-text")).toHaveValue("");
    await game.press("Escape");
  };
  await game.table("seed=7&first=you&second=you");
  await game.setting("Deck…");
  await page.locator("#deck-text").fill("3 0 4 1 5 2");
  await game.button("Use this deck").click();
  await game.button("Done: turn them over").click();

  const other = await Game.on(await page.context().newPage());
  await other.open("#/table");
  await expectEmptyBox(other);
  await game.setting("Shuffle");
  await expectEmptyBox(game);
  await page.goBack();
  await expectEmptyBox(game);

  await game.setting("Deck…");
  await game.button("Use my last deck").click();
  await expect.poll(() => game.row()).toEqual([3, 0, 4, 1, 5, 2]);
  await game.expectKey("moves", null);
});

test("a hunter's deck is face down at a new deal, and on a reload at any step", async ({ game, page }) => {
  await game.table("seed=7&second=you&step=end");
  await game.setting("Shuffle");
  await expect.poll(() => game.key("seed")).not.toBe("7");
  await game.press("Home");
  await game.expectKey("step", "0");
  await page.reload();
  await expect(game.narration).toContainText("for you they are face down");
  await expect(game.faceUp).toHaveCount(0);
});

test("a hunter who types the deck out again, with more cards, loses none of the text", async ({ game, page }) => {
  await game.table("deck=2,0,1&second=you&step=end");
  await game.setting("Deck…");
  await page.locator("#deck-text").pressSequentially("2 0 1 4 3", { delay: 30 });
  await expect(page.locator("#deck-text")).toHaveValue("2 0 1 4 3");
});

test("Deck… and Share print nothing of a hunter's deck", async ({ game, page }) => {
  await game.table("seed=7&second=you");
  await game.setting("Deck…");
  await page.locator("#deck-text").fill("3 0 4 1 5 2");
  await game.button("Use this deck").click();
  await game.setting("Deck…");
  await expect(page.locator("#deck-text")).toHaveValue("");
  await expect(game.button("Copy this game’s deck")).toBeDisabled();
  await game.press("Escape");

  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await game.table("seed=7&second=you&moves=s1-2,done,f0&step=end");
  await game.button("Share").click();
  for (const kind of ["This moment", "Class link", "For a slide"]) {
    await game.button(kind).click();
    await expect(page.getByRole("dialog")).toContainText("would give the game away");
    await expect(page.locator("dialog textarea")).toHaveCount(0);
  }
});

test("a student names each target of a class link, by keyboard alone", async ({ game, page }) => {
  await game.table("cards=30&swaps=0&flips=15&seed=7&step=1&class=on&rings=off");
  await game.press("Enter", "ArrowRight", "ArrowRight", "Enter");
  await game.expectKey("target", "2");
  await game.press("End");
  await game.button("Another target").press("Enter");
  await expect(page.getByRole("dialog", { name: "Name a card" })).toBeVisible();
  await game.press("ArrowDown", "Enter");
  await expect.poll(() => Number(game.key("target"))).toBeGreaterThan(2);
});

test("Enter skips the solver's turn in a challenge", async ({ game }) => {
  await game.fakeClock();
  await game.open("#/play?challenge=swaps&level=1&seed=7&moves=s6-7");
  await game.button("Done").click();
  await expect(game.button("Skip")).toBeVisible();
  await game.page.evaluate(() => document.activeElement.blur());
  await game.press("Enter");
  expect(await game.button("Next round").isVisible()).toBe(true);
});

test("the badge speaks of the solver's own game, with the chosen solver's chance", async ({ game, page }) => {
  await game.table("seed=7&second=you&moves=done,stop&step=end");
  await game.showSettings();
  await expect(page.locator(".badge")).toHaveText("Would win");
  await game.table("seed=7&swaps=1&flips=20&strategy=signal");
  await expect(page.locator(".badge.is-good")).toHaveText(/99\.999/);
});
