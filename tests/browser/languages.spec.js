import { expect, SIX, test } from "./page.js";

test.use({ locale: "ko-KR" });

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
  await game.button("덱…").click();
  await page.getByRole("dialog").getByRole("textbox").fill("0 1 1");
  await game.button("이 덱 사용").click();
  await expect(game.alert).toHaveText("1번째 줄: 1 카드가 1번과 2번 자리에 두 번 나오고, 2 카드는 빠져 있습니다.");
  await game.table("flips=0");
  await expect(game.alert).toContainText("1부터 52까지의 정수");
});
