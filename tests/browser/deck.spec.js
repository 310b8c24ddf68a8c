import { readFileSync } from "node:fs";
import { expect, SIX, test } from "./page.js";

const field = (page) => page.getByRole("textbox", { name: /Type or paste/ });
const notice = (page) => page.locator(".notice");

test.beforeEach(async ({ game }) => {
  await game.table(SIX);
  await game.button("Deck…").click();
});

test("a typed deck is played, and the page says what it read, as text", async ({ game, page }) => {
  await field(page).fill("<b>Year 9</b> deck\n[3, 1, 4, 2]");
  await game.button("Use this deck").click();
  await expect(notice(page)).toContainText("Read 4 cards numbered from 1.");
  await expect(notice(page)).toContainText("Skipped the title “<b>Year 9</b> deck”.");
  expect(await game.row()).toEqual([2, 0, 3, 1]);
  await game.expectKey("deck", "2,0,3,1");
});

test("a real pack is shown as playing cards", async ({ game, page }) => {
  await field(page).fill([..."shdc"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit)).join(" "));
  await game.button("Use this deck").click();
  await expect(game.card(0)).toHaveAccessibleName("Position A of clubs, card A of spades");
});

test("a bad deck or file changes neither the text nor the game", async ({ game, page }) => {
  await field(page).fill("0 1 1");
  await game.button("Use this deck").click();
  await expect(game.alert).toHaveText("Line 1: card 1 appears at positions 1 and 2; 2 is missing.");
  for (const [text, complaint] of [
    [" ".repeat(2 ** 20 + 1), "limit of 1 MiB"],
    [[...Array(101).keys()].join(), "the row shows up to 100"],
  ]) {
    await page
      .getByLabel("Open a file…")
      .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
    await expect(game.alert).toContainText(complaint);
  }
  await game.press("Escape");
  expect(await game.row()).toEqual([1, 2, 3, 4, 5, 0]);
  await game.button("Deck…").click();
  await expect(field(page)).toHaveValue("0 1 1");
});

test("grader input as PowerShell saves it opens, and copies out clean", async ({ game, page, context }) => {
  const sample = readFileSync("examples/sample.txt", "utf8");
  const buffer = Buffer.from(`\uFEFF${sample.replaceAll("\n", "\r\n")}`, "utf16le");
  await page.getByLabel("Open a file…").setInputFiles({ name: "in.txt", mimeType: "text/plain", buffer });
  await expect(notice(page)).toContainText("Read grader input: S = 1, T = 51");

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.button("Deck…").click();
  await game.button("Copy this game as grader input").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(sample);
});

test("a preset sets the deck and the rules", async ({ game, page }) => {
  await page.getByRole("button", { name: "100 prisoners" }).click();
  await expect(game.faceUp).toHaveCount(100);
  await game.expectKey("flips", "50");
  await game.expectKey("swaps", "0");
});
