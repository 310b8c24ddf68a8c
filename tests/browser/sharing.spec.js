import jsQR from "jsqr";
import { expect, Game, SIX, test } from "./page.js";

test.use({ reducedMotion: "reduce" });

const linkField = (page) => page.getByRole("textbox", { name: "Link", exact: true });
const fragment = (address) => new URL(address).hash;

/** This reads the QR code as a phone would: from pixels. */
async function scan(page) {
  const picture = (await page.getByRole("img", { name: "QR code" }).screenshot()).toString("base64");
  const { pixels, width, height } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (sign) => sign.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { width, height } = image;
    return { pixels: canvas.getImageData(0, 0, width, height).data.join(), width, height };
  }, picture);
  return jsQR(Uint8ClampedArray.from(pixels.split(",")), width, height)?.data;
}

test("Share copies this moment, and its QR code scans to the same link", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.openHosted(`#/table?${SIX}&first=you&moves=s0-3&step=1`);
  await game.button("Share").click();
  await expect(page.getByText("Copied", { exact: true })).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe(`${page.url()}&from=0&faces=off`);
  expect(await scan(page)).toBe(copied);
});

test("a link from localhost is not passed off as public, and can be pasted into another copy", async ({
  game,
  page,
}) => {
  await game.table(`${SIX}&step=1`);
  await game.button("Share").click();
  await expect(page.getByText("other people can’t open this link")).toBeVisible();
  await expect(page.getByRole("img", { name: "QR code" })).toHaveCount(0);
  const link = await linkField(page).inputValue();

  await game.openHosted("#/odds");
  await game.button("Share").click();
  const paste = (text) =>
    page
      .getByLabel("Open a link from")
      .fill(text)
      .then(() => game.press("Enter"));
  await paste("hello");
  await expect(game.alert).toContainText("not a Card Trick link");
  await paste("#/table?flips=0");
  await expect(game.alert).toContainText("“flips” must be");
  await paste(` <${link}>. `);
  await expect.poll(() => game.row()).toEqual([1, 5, 3, 4, 2, 0]);
});

test("where copying is refused, the link is left selected", async ({ game, page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await game.table(SIX);
  await game.button("Share").click();
  await expect(page.getByText("copy it with Ctrl+C")).toBeVisible();
  await expect(linkField(page)).toBeFocused();
  expect(await linkField(page).evaluate((field) => field.selectionEnd - field.selectionStart)).toBeGreaterThan(50);
});

test("a challenge link deals the same cards, from the start", async ({ game, page, browser, baseURL }) => {
  await game.open("#/play?challenge=stump&level=2");
  const dealt = await game.row();
  for (const position of [0, 1]) await game.card(position).click();
  await game.button("Share").click();
  const link = await linkField(page).inputValue();
  const friend = await Game.on(await browser.newPage({ baseURL }));
  await friend.open(fragment(link));
  expect(await friend.row()).toEqual(dealt);
  await friend.page.close();
});

test("a class shares one deck, and those in one cycle share a fate", async ({ game, page }) => {
  await game.table("deck=1,2,3,4,0,6,7,5&swaps=0&flips=4");
  await game.button("Share").click();
  await game.button("Class link").click();
  await game.drawn();
  const link = fragment(await linkField(page).inputValue());
  for (const [number, outcome] of Object.entries({ 0: "lost", 3: "lost", 5: "won", 7: "won" })) {
    await page.goto("about:blank");
    await game.open(link);
    await expect(game.faceUp).toHaveCount(0);
    await game.button("Name a card").click();
    await page.getByRole("dialog").getByRole("button", { name: number }).click();
    await game.press("End");
    await game.expectOutcome(outcome);
    await expect(game.narration).toContainText("hands up");
  }
});
