import { readFileSync } from "node:fs";
import { expect, test } from "./page.js";

const [FIRST, SECOND] = ["first", "second"].map((seat) =>
  readFileSync(`examples/javascript/solution-${seat}.js`, "utf8"),
);

const editor = (page, seat) => page.getByRole("textbox", { name: `${seat} player` });
const verdicts = (page) => page.locator(".groups td");
const failure = (page) => page.locator(".failure");

async function judge(game, first, second) {
  await game.open("#/code");
  await editor(game.page, "First").fill(first);
  await editor(game.page, "Second").fill(second);
  await game.button("Judge").click();
  await expect(game.page.getByText("groups passed")).toBeVisible({ timeout: 60_000 });
}

test("the starter passes the easiest group, the halfway one two, and the solution all", async ({ game, page }) => {
  await game.open("#/code");
  for (const [name, passed] of [
    ["Your code", [0]],
    ["Halfway", [2, 3]],
    ["Solution", [0, 1, 2, 3, 4]],
  ]) {
    await game.button(name).click();
    await game.button("Judge").click();
    const expected = [0, 1, 2, 3, 4].map((group) => (passed.includes(group) ? "Accepted" : /^(?!Accepted)/));
    await expect(verdicts(page)).toHaveText(expected, { timeout: 60_000 });
  }
  await game.expectOutcome("won");
});

test("a failing game is explained, shows its prints, and replays on the Table with its foul", async ({
  game,
  page,
}) => {
  await judge(
    game,
    "function swapCards(cards) { console.log('first', cards.slice(0, 2), '<b>'); }",
    "function guessCard(S, T, at) { for (;;) { at = guess(at); console.log(at); } }",
  );
  await expect(failure(page)).toContainText(
    "The first player is at fault. Each flip went where the card before pointed, but the cycle through 0 still has 2 cards",
  );
  await expect(page.locator(".judging pre")).toHaveText("first [51,50] <b>\n51");
  await page.getByRole("link", { name: "Replay on the Table" }).click();
  await game.expectKey("second", "program");
  await game.press("End");
  await expect(game.narration).toContainText("flipping position 51 was one flip too many");
});

test("errors have the student's own line number", async ({ game, page }) => {
  for (const [second, expected] of [
    ["\n\nfunction guessCard() {\n  let a = ;\n}", "line 4, with: SyntaxError"],
    ["function guessCard() {\n  missing();\n}", "line 2, with: ReferenceError: missing is not defined"],
    [
      "function guessCard() {\n\n  guess([][0]);\n}",
      "line 3, with: TypeError: guess takes whole numbers, and got undefined",
    ],
    ["function guessCard() {\n", "a closing bracket may be missing"],
    ["function guesCard() {}", "guessCard is not defined"],
  ]) {
    await judge(game, FIRST, second);
    await expect(failure(page)).toContainText(`The second player is at fault.`);
    await expect(failure(page)).toContainText(expected);
  }
});

test("the move that ends the game ends it, whatever the code catches", async ({ game, page }) => {
  await judge(game, FIRST, "function guessCard(S, T, at) { for (;;) try { at = guess(at); } catch {} }");
  await game.expectOutcome("won");
  await judge(game, FIRST, "function guessCard(S, T, at) { try { guess(-1); } finally { for (;;) at = guess(at); } }");
  await expect(verdicts(page).first()).toContainText("Position out of range");
});

test("nothing carries from the first player, nor between hunts in one deck", async ({ game, page }) => {
  const leak = "Object.prototype.leak";
  await judge(
    game,
    `function swapCards(cards) { ${leak} = self.deck = cards; }`,
    `function guessCard(S, T, target) { guess((${leak} ?? self.deck ?? []).indexOf(target)); }`,
  );
  await expect(page.getByText("0 of 5 groups passed")).toBeVisible();
  const fresh = `if ((Math.target ??= target) !== target || calls++ || self.stray) throw 1; stray = true;`;
  await judge(game, FIRST, `let calls = 0;\n${SECOND.replace("let at", `${fresh} let at`)}`);
  await game.expectOutcome("won");
});

test("code can't reach the page, its storage or the network", async ({ game, page, baseURL }) => {
  const requests = [];
  page.context().on("response", (response) => response.url().includes("icon.svg?from-code") && requests.push(response));
  const probe = `function swapCards() {
    const attempt = (act) => { try { act(); return "reached"; } catch { return "refused"; } };
    const request = () => { const own = new XMLHttpRequest(); own.open("GET", "${baseURL}icon.svg?from-code", false); own.send(); };
    console.log(typeof document, typeof localStorage, origin, attempt(() => indexedDB.open("a")), attempt(request));
    throw 0;
  }`;
  game.expectConsoleErrors(/Content Security Policy/);
  await judge(game, probe, SECOND);
  await expect(page.locator(".judging pre")).toHaveText("undefined undefined null refused refused");
  expect(requests).toEqual([]);
});

test("an endless loop meets the time limit with its prints capped, or the Stop button", async ({ game, page }) => {
  await judge(game, "function swapCards() { for (;;) console.log('again'); }", SECOND);
  await expect(verdicts(page)).toHaveText(Array(5).fill(/Time limit/));
  expect((await page.locator(".judging pre").textContent()).match(/again/g)).toHaveLength(60);
  await game.button("Judge").click();
  await game.button("Stop").click();
  await expect(page.getByText("Stopped.")).toBeVisible();
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("a draft outlasts examples and a reload, and is neither run nor put in the link", async ({ game, page }) => {
  await game.open("#/code");
  await editor(page, "First").fill("// mine & yours");
  await game.button("Solution").click();
  await expect(editor(page, "First")).toHaveValue(FIRST);
  await page.reload();
  await expect(editor(page, "First")).toHaveValue("// mine & yours");
  expect([new URL(page.url()).hash, await page.locator("iframe").count()]).toEqual(["#/code", 0]);
});

test("the editor indents, undoes, and lets the keyboard through", async ({ game, page }) => {
  await game.open("#/code");
  await editor(page, "First").fill("if (a) {");
  await game.press("Enter", "b", "Enter", "Tab", "Shift+Tab", "}", "Tab");
  await expect(editor(page, "First")).toHaveValue("if (a) {\n  b\n}  ");
  await expect(page.locator(".editor pre").first()).toHaveText("1 2 3");
  await game.press("Control+z");
  await expect(editor(page, "First")).not.toHaveValue("if (a) {\n  b\n}  ");
  await game.press("Escape", "Tab");
  await expect(editor(page, "Second")).toBeFocused();
  await game.press("Tab");
  await expect(game.button("Judge")).toBeFocused();
});
