import { expect, SIX, test } from "./page.js";

test.use({ locale: "ko-KR", reducedMotion: "reduce" });

test("the browser's language is used, and switching in mid-game keeps the game", async ({ game, page }) => {
  await game.table(`${SIX}&second=you&step=end`);
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await game.card(2).click();
  await expect(game.narration).toContainText("2번 자리에는 3 카드가 있습니다");
  await game.button("설정").click();
  await game.button("English").click();
  await game.press("Escape");
  await expect(game.narration).toContainText("position 2 holds 3");
  await page.reload();
  await expect(page).toHaveTitle("Table · Card Trick");
});

test("errors in a deck and in a link are in Korean too", async ({ game, page }) => {
  await game.table(SIX);
  await game.setting("덱…");
  await page.getByRole("dialog").getByRole("textbox").fill("0 1 1");
  await game.button("이 덱 사용").click();
  await expect(game.alert).toHaveText("1번째 줄: 1 카드가 1번과 2번 자리에 두 번 나오고, 2 카드는 빠져 있습니다.");
  await game.table("flips=0");
  await expect(game.alert).toContainText("1부터 52까지의 정수");
});

test("a language that is slow to come doesn't hold the page up", async ({ game, page }) => {
  let deliver;
  const isDue = new Promise((resolve) => {
    deliver = resolve;
  });
  await page.route("**/ko.ftl", (route) => isDue.then(() => route.continue()));
  await game.table(SIX);
  await expect(page).toHaveTitle("Table · Card Trick");
  deliver();
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
});

test.describe("in an English browser", () => {
  test.use({ locale: "en-GB" });

  test("a language is fetched when it is chosen, and only then", async ({ game, page }) => {
    const fetched = [];
    page.on("request", (request) => request.url().endsWith(".ftl") && fetched.push(new URL(request.url()).pathname));
    await game.table(SIX);
    expect(fetched).toEqual([]);
    await game.button("Settings").click();
    await game.button("한국어").click();
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    expect(fetched).toEqual(["/locales/ko.ftl"]);
  });

  test("a language that can't be fetched says so, keeps the game, and can be tried again", async ({ game, page }) => {
    game.expectConsoleErrors(/Failed to load resource/);
    await page.route("**/ko.ftl", (route) => route.abort(), { times: 1 });
    await game.table(`${SIX}&step=1`);
    const row = await game.row();
    await game.button("Settings").click();
    await game.button("한국어").click();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("한국어 could not be loaded");
    await game.press("Escape");
    await expect(game.alert).toContainText("한국어 could not be loaded");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await game.button("Try again").click();
    await expect(page.locator("html")).toHaveAttribute("lang", "ko");
    await expect(game.alert).toHaveCount(0);
    expect(await game.row()).toEqual(row);
  });
});

for (const [locale, tag, chance, queen] of [
  ["es-MX", "es", /43,31\s%/, "Q"],
  ["fr-CA", "fr", /43,31\s%/, "D"],
  ["de-AT", "de", /43,31\s%/, "D"],
  ["zh-CN", "zh-Hans", /43\.31\s?%/, "Q"],
]) {
  test.describe(() => {
    test.use({ locale });

    test(`${locale} gets its language, with its own numbers and ranks`, async ({ game, page }) => {
      await game.open("#/odds?swaps=1&flips=17");
      await expect(page.locator("html")).toHaveAttribute("lang", tag);
      await expect(page.locator("main")).toContainText(chance);
      await game.table("seed=7&faces=on");
      await expect(page.locator("[data-value='11'] .card-front")).toHaveText(queen);
    });
  });
}
