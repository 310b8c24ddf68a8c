// Playwright's own Firefox is a patched build, so this drives the installed one, over WebDriver BiDi.
import { pathToFileURL } from "node:url";
import { firefox } from "@playwright/test";
import { expect, test } from "./page.js";

test.skip(!process.env.FIREFOX, "no Firefox on PATH");

test.use({
  page: async ({ baseURL }, use) => {
    const browser = await firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX });
    await use(await browser.newPage({ baseURL }));
    await browser.close();
  },
});

for (const [name, address] of [
  ["served", ""],
  ["from the single file", pathToFileURL("dist/card-trick.html").href],
]) {
  test(`in Firefox, ${name}: a whole game is played, and code is judged`, async ({ game, page }) => {
    await game.open(`${address}#/table?seed=169&target=17&second=you`);
    await game.press("PageDown");
    await expect(game.narration).toContainText("This cycle has 29 cards");
    await game.press("End");
    await game.hunt();
    await game.expectOutcome("won");
    await game.tab("Code");
    await game.button("Judge").click();
    await expect(page.getByText("1 of 5 groups passed")).toBeVisible({ timeout: 60_000 });
  });
}
