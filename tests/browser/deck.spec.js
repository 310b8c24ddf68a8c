import { readFileSync } from "node:fs";
import { expect, SIX, test } from "./page.js";

const field = (page) => page.getByRole("textbox", { name: /Type or paste/ });
const notice = (page) => page.locator(".notice");

test.beforeEach(async ({ game }) => {
  await game.table(SIX);
  await game.setting("Deck…");
});

test("a typed deck is played, and the page says what it read, as text", async ({ game, page }) => {
  await field(page).fill("<b>Year 9</b> deck\n[3, 1, 4, 2]");
  await game.button("Use this deck").click();
  await expect(notice(page)).toContainText("Read 4 cards numbered from 1.");
  await expect(notice(page)).toContainText("Skipped the title “<b>Year 9</b> deck”.");
  expect(await game.row()).toEqual([2, 0, 3, 1]);
  await game.expectKey("deck", "2,0,3,1");
});

test("cycles are played as cycles, and the page says so", async ({ game, page }) => {
  await field(page).fill("(1 4), (2 5 3)");
  await game.button("Use this deck").click();
  await expect(notice(page)).toContainText("Read the brackets as cycles");
  expect(await game.row()).toEqual([3, 4, 1, 0, 2]);
});

test("a real pack is shown as playing cards", async ({ game, page }) => {
  await field(page).fill([..."shdc"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit)).join(" "));
  await game.button("Use this deck").click();
  await expect(game.card(0)).toHaveAccessibleName("Position A of clubs, card A of spades");
});

test("part of a pack keeps its faces: in narration, a shuffle, a reload and a shared link", async ({ game, page }) => {
  const expectHearts = () => expect(game.card(0)).toHaveAccessibleName(/^Position A of hearts, card \w+ of hearts/);
  await field(page).fill([..."KA23456789TJQ"].map((rank) => `${rank}h`).join(" "));
  await game.button("Use this deck").click();
  await expect(game.card(0)).toHaveAccessibleName("Position A of hearts, card K of hearts");
  await game.press("End");
  await expect(game.narration.getByRole("img", { name: /of hearts/ }).first()).toBeVisible();
  await expect(page.getByRole("img", { name: /of clubs/ })).toHaveCount(0);
  await game.setting("Shuffle");
  await expect.poll(() => game.key("seed")).not.toBeNull();
  await page.reload();
  await expectHearts();

  await game.button("Share").click();
  const link = await page.getByRole("dialog").getByRole("textbox").first().inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await game.open(link.slice(link.indexOf("#")));
  await expectHearts();

  await game.setting("Deck…");
  await field(page).fill([...Array(13).keys()].join());
  await game.button("Use this deck").click();
  await game.expectKey("pack", null);
});

test("a bad deck or file changes neither the text nor the game", async ({ game, page }) => {
  await field(page).fill("0 1 1");
  await game.button("Use this deck").click();
  await expect(game.alert).toHaveText("Line 1: card 1 appears at positions 1 and 2; 2 is missing.");
  for (const [text, complaint] of [
    [" ".repeat(2 ** 20 + 1), "limit of 1 MiB"],
    [[...Array(101).keys()].join(), "the row shows up to 100"],
    [Buffer.from("2 0 1", "utf16le"), "Save it as UTF-8"],
    ["0 1 x", "“x” at position 2"],
  ]) {
    await page
      .getByLabel("Open a file…")
      .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
    await expect(game.alert).toContainText(complaint);
  }
  await game.press("Escape");
  expect(await game.row()).toEqual([1, 2, 3, 4, 5, 0]);
  await game.setting("Deck…");
  await expect(field(page)).toHaveValue("0 1 1");
});

test("cards are previewed while typing, and a refused entry is marked until an edit", async ({ game, page }) => {
  const cards = page.getByRole("list", { name: "The cards as read" }).getByRole("listitem");
  await field(page).fill("card,position\nAS,2\n9,3\nQ♥,1");
  await expect(cards).toHaveText(["Q", "A", "9"]);
  await expect(cards.first().getByRole("img")).toHaveAccessibleName("Q of hearts");
  await expect(page.locator("mark")).toHaveCount(0);
  await game.button("Use this deck").click();
  await expect(page.locator("mark")).toHaveText("9");
  await expect(field(page)).toHaveAccessibleDescription(/^Line 3: “9” at position 3 has no suit/);
  await field(page).fill("AS 9h");
  await expect(page.locator("mark")).toHaveCount(0);
});

test("a refused file is shown with its entry marked and in view, and can be mended there", async ({ game, page }) => {
  const lines = [...Array(52).keys()].with(40, "4O");
  const buffer = Buffer.from(`Mélange\r\n${lines.join("\r\n")}`);
  await page.getByLabel("Open a file…").setInputFiles({ name: "deck.txt", mimeType: "text/plain", buffer });
  await expect(page.locator("mark")).toHaveText("4O");
  await expect(page.locator("mark")).toBeInViewport();
  await field(page).fill((await field(page).inputValue()).replace("4O", "40"));
  await game.button("Use this deck").click();
  await expect(notice(page)).toContainText("Read 52 cards");
});

for (const [name, buffer] of Object.entries({
  "UTF-8 with a mark": Buffer.from("\uFEFF2 0 1\r\n"),
  "big-endian UTF-16": Buffer.from("\uFEFF2 0 1\r\n", "utf16le").swap16(),
  "Latin-1, with no-break spaces": Buffer.from("2\u00A00\u00A01\r\n", "latin1"),
})) {
  test(`a deck saved as ${name} opens`, async ({ game, page }) => {
    await page.getByLabel("Open a file…").setInputFiles({ name: "deck.txt", mimeType: "text/plain", buffer });
    await expect.poll(() => game.row()).toEqual([2, 0, 1]);
  });
}

test("grader input as PowerShell saves it opens, and copies out clean", async ({ game, page, context }) => {
  const sample = readFileSync("examples/sample.txt", "utf8");
  const buffer = Buffer.from(`\uFEFF${sample.replaceAll("\n", "\r\n")}`, "utf16le");
  await page.getByLabel("Open a file…").setInputFiles({ name: "in.txt", mimeType: "text/plain", buffer });
  await expect(notice(page)).toContainText("Read grader input: S = 1, T = 51");

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.setting("Deck…");
  await game.button("Copy this game as grader input").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(sample);
});

test("a preset sets the deck and the rules", async ({ game, page }) => {
  await page.getByRole("button", { name: "100 prisoners" }).click();
  await expect(game.faceUp).toHaveCount(100);
  await game.expectKey("flips", "50");
  await game.expectKey("swaps", "0");
});
