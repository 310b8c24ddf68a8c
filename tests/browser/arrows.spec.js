import { expect, PHONE, test } from "./page.js";

test.use({ reducedMotion: "reduce" });

/** This runs in the page. It counts the points of the arrows, and lists the numbers and suits that they cover. */
function coveredPrint() {
  const inkOf = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element.firstChild);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    const middle = (top + bottom) / 2;
    // Digits are about 0.72 em high, and a line of text is higher.
    const half = 0.38 * Number.parseFloat(getComputedStyle(element).fontSize);
    return { left, right, top: middle - half, bottom: middle + half, text: element.textContent };
  };
  const print = [
    ...[...document.querySelectorAll(".row .card-front, .slot-position")].map(inkOf),
    ...[...document.querySelectorAll(".row .suit path")].map((suit) => suit.getBoundingClientRect().toJSON()),
  ];
  const points = [...document.querySelectorAll(".row-arrow path")].flatMap((path) => {
    const { stroke, strokeWidth } = getComputedStyle(path);
    const reach = stroke === "none" ? 0 : Number.parseFloat(strokeWidth) / 2;
    const toScreen = path.getScreenCTM();
    const at = (_, length) => {
      const { x, y } = path.getPointAtLength(length).matrixTransform(toScreen);
      return { x, y, reach };
    };
    return Array.from({ length: path.getTotalLength() + 1 }, at);
  });
  const isCovered = ({ left, right, top, bottom }) =>
    points.some(({ x, y, reach }) => x + reach > left && x - reach < right && y + reach > top && y - reach < bottom);
  return { points: points.length, covered: print.filter(isCovered).map(({ text }) => text ?? "a suit") };
}

for (const [where, device] of Object.entries({ "at 1280×720": {}, "on a phone": PHONE })) {
  test.describe(() => {
    test.use(device);

    test(`${where}, no card's arrow covers a value or a position`, async ({ game, page }) => {
      for (const keys of ["seed=169", "seed=3&faces=on", "cards=8&seed=1", "cards=100&seed=1"]) {
        await game.table(keys);
        await game.card(0).focus();
        for (const position of (await game.row()).keys()) {
          await game.press("ArrowRight");
          const { points, covered } = await page.evaluate(coveredPrint);
          expect(points).toBeGreaterThan(20);
          expect(covered, `${keys}, after position ${position}`).toEqual([]);
        }
      }
    });
  });
}

test("that check sees an arrow over a value", async ({ game, page }) => {
  await game.table("seed=169");
  await game.card(0).focus();
  await game.press("ArrowRight");
  await page.addStyleTag({ content: ".row .card-front { font-size: 5rem }" });
  expect((await page.evaluate(coveredPrint)).covered).not.toEqual([]);
});
