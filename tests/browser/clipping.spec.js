// No screen clips its words on a small phone, in any language.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./page.js";
import { SCREENS } from "./screens.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" });

/** This language is English with every word 40 % longer. */
function pseudoLanguage() {
  const syntaxOrWord = /^#.*|^[\w-]+ =|\{[^{}\n]*(?:\}|->)|\[\w+\]|([A-Za-z]{2,})/gm;
  const lengthen = (whole, word) => (word ? word + word.slice(-Math.round(0.4 * word.length)).toLowerCase() : whole);
  return readFileSync("static/locales/en.ftl", "utf8").replace(syntaxOrWord, lengthen);
}

/** This runs in the page, and finds words that reach out of the window, their button, or a box that clips them. */
function clippedWords() {
  const walker = document.createTreeWalker(document.querySelector("dialog[open], body"), NodeFilter.SHOW_TEXT);
  const clipped = [];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const range = new Range();
    range.selectNodeContents(text);
    const own = range.getBoundingClientRect();
    if (!/\p{L}/u.test(text.data) || !text.parentElement.checkVisibility({ visibilityProperty: true })) continue;
    for (let box = text.parentElement; box; box = box.parentElement) {
      const { overflowX, overflowY, clipPath } = getComputedStyle(box);
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const isForScreenReaders = clipPath === "inset(50%)";
      if (isForScreenReaders || (overflowX === "auto" && !box.matches("dialog"))) break;
      const isEdge = overflowX !== "visible" || box.matches("html, button, .button");
      const isCutSideways = isEdge && (own.left < left - 1 || own.right > right + 1);
      const isCutBelow = /hidden|clip/.test(overflowY) && (own.top < top - 3 || own.bottom > bottom + 3);
      if (isCutSideways || isCutBelow) clipped.push(text.data);
    }
  }
  return [...new Set(clipped)];
}

const tags = readdirSync("static/locales").map((file) => file.replace(".ftl", ""));

for (const tag of ["pseudo", ...tags]) {
  test(`nothing clips at 360 px in ${tag}`, async ({ game, page }) => {
    test.slow();
    if (tag === "pseudo") await page.route("**/de.ftl", (route) => route.fulfill({ body: pseudoLanguage() }));
    const expectWhole = async (where) => {
      await game.drawn();
      expect.soft(await page.evaluate(clippedWords), where).toEqual([]);
      expect.soft(await page.evaluate(() => innerWidth), where).toBe(360);
      expect.soft((await game.overflow()).sideways, where).toBe(0);
    };

    const language = tag === "pseudo" ? "de" : tag;
    for (const [link] of SCREENS) {
      await game.open(`#/${link}&lang=${language}`);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expectWhole(link);
    }
    await game.table(`seed=7&lang=${language}`);
    if (tag === "pseudo") await expect(page).toHaveTitle(/^Tablele/);
    await game.showSettings();
    await expectWhole("the Table's settings");
    for (const button of await page.getByRole("banner").getByRole("button").all()) {
      await button.click();
      await expectWhole(`the dialog ${await page.getByRole("dialog").getAttribute("aria-label")}`);
      await game.press("Escape");
    }
  });
}

test("that check sees a word that is cut off", async ({ game, page }) => {
  await game.table("seed=7");
  await page.addStyleTag({ content: ".narration { width: 4rem; overflow: hidden; white-space: nowrap }" });
  expect(await page.evaluate(clippedWords)).not.toEqual([]);
});
