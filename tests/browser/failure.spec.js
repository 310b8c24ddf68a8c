import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, SIX, test } from "./page.js";

const SINGLE = "dist/card-trick.html";
const OLDEST_BROWSERS = "Chrome or Edge 117, Firefox 121, Safari 16.4";

/** Yew panics if it can't make an element. */
async function makeYewPanic(game) {
  await game.page.evaluate(() => {
    document.createElement = () => {
      throw new Error("refused");
    };
  });
  await game.button("Share").click();
}

for (const file of ["wasm", "js"]) {
  test(`a ${file} file that fails to load is explained, and a reload opens the link`, async ({ game, page }) => {
    game.expectConsoleErrors(/fetch|load/i);
    await page.route(`**/*.${file}`, (route) => route.abort());
    await page.goto(`#/table?${SIX}&step=end`);
    await expect(game.alert).toContainText("It could not load");
    await page.unrouteAll();
    await page.getByRole("button", { name: "Reload" }).click();
    await game.expectOutcome("won");
  });
}

test("a panic is explained, with the link kept", async ({ game, page }) => {
  game.expectConsoleErrors(/panicked|unreachable/);
  await game.table(`${SIX}&step=1`);
  await makeYewPanic(game);
  await expect(game.alert).toContainText("an error of its own");
  await expect(page.getByLabel("Link")).toHaveValue(/deck=1,2,3,4,5,0.*step=1/);
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(game.narration).toContainText("This ring has 6 cards");
});

test("a single file that is cut short or damaged says so", async ({ game, page }, { outputDir }) => {
  game.expectConsoleErrors(/damaged copy/);
  const whole = readFileSync(SINGLE, "utf8");
  const wasmStart = whole.indexOf('<script type="application/gzip" data-file="page.wasm"');
  mkdirSync(outputDir, { recursive: true });
  for (const [name, text] of Object.entries({
    "no-wasm": whole.slice(0, wasmStart),
    half: whole.slice(0, wasmStart + 100_000),
    holed: whole.slice(0, wasmStart + 1000) + whole.slice(wasmStart + 2000),
  })) {
    writeFileSync(`${outputDir}/${name}.html`, text);
    await page.goto(pathToFileURL(`${outputDir}/${name}.html`).href);
    await expect(game.alert.getByText("cut short or damaged"), name).toBeVisible();
  }
});

for (const [name, address] of Object.entries({ site: "", "single file": pathToFileURL(SINGLE).href })) {
  test(`the ${name} says that it is loading, and explains a panic`, async ({ game, page }) => {
    game.expectConsoleErrors(/panicked|unreachable/);
    await page.addInitScript(() => {
      const mayStart = new Promise((resolve) => Object.assign(window, { start: resolve }));
      for (const name of ["instantiate", "instantiateStreaming"]) {
        const instantiate = WebAssembly[name];
        WebAssembly[name] = (...parts) => mayStart.then(() => instantiate(...parts));
      }
    });
    await page.goto(`${address}#/table?${SIX}`);
    await expect(page.getByRole("status")).toContainText("Loading…");
    await expect(game.alert).toHaveCount(0);
    await page.evaluate(() => window.start());
    await expect(game.faceUp).toHaveCount(6);
    await makeYewPanic(game);
    await expect(game.alert).toContainText("an error of its own");
    await expect(page.getByText("cut short or damaged")).toBeHidden();
  });

  for (const feature of [":has", "subgrid"]) {
    test(`the ${name} tells a browser without ${feature} what it needs, and still starts`, async ({ game, page }) => {
      await page.addInitScript((missing) => {
        CSS.supports = (...parts) => !parts.join().includes(missing);
      }, feature);
      await game.open(`${address}#/table?${SIX}&step=end`);
      await game.expectOutcome("won");
      await expect(game.alert).toContainText(OLDEST_BROWSERS);
      await page.getByRole("button", { name: "Dismiss" }).click();
      await expect(game.alert).toHaveCount(0);
    });
  }

  test(`the ${name} tells a browser that can't start it what it needs`, async ({ game, page }) => {
    game.expectConsoleErrors(/is not defined/);
    await page.addInitScript(() => delete window.WebAssembly && delete window.DecompressionStream);
    await page.goto(address);
    await expect(game.alert).toContainText([OLDEST_BROWSERS, "It could not load"]);
    await expect(page.getByText("cut short or damaged")).toBeHidden();
  });

  test.describe(() => {
    test.use({ javaScriptEnabled: false });

    test(`with JavaScript off, the ${name} says what it is and what it needs`, async ({ page }) => {
      await page.goto(address);
      await expect(page.getByRole("heading", { name: "Card Trick" })).toBeVisible();
      await expect(page.locator("noscript p").first()).toBeVisible();
      await expect(page.getByText("Loading…")).toBeHidden();
    });
  });
}

test("the manual names the same oldest browsers as the page", () => {
  for (const file of ["README.md", "docs/development.md"])
    expect(readFileSync(file, "utf8")).toContain(OLDEST_BROWSERS);
});
