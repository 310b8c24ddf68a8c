// What the page fetches before its first game.
import { gzipSync } from "node:zlib";
import { expect, test } from "./page.js";

test("the first game takes at most 1.1 MB gzipped, even in a language that has to be fetched", async ({
  game,
  page,
}) => {
  const responses = [];
  page.on("response", (response) => responses.push(response));
  await game.table("lang=ko");
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await game.press("End");
  await game.expectOutcome("won");

  const bodies = await Promise.all(responses.map((response) => response.body()));
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`first load: ${Math.round(bytes / 1000)} KB gzipped`);
  expect(responses.some((response) => response.url().endsWith(".wasm"))).toBe(true);
  expect(bytes).toBeLessThanOrEqual(1_100_000);
});

test("a host may send the wasm with the wrong media type", async ({ game, page }) => {
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "text/plain" }),
  );
  await game.open("#/odds");
  await expect(game.button("Deal")).toBeVisible();
});
