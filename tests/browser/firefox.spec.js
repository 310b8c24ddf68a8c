// Playwright drives only its own patched Firefox, so Puppeteer drives the installed one.
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { test } from "./class-server.js";
import { expect } from "./page.js";

test.skip(!process.env.FIREFOX, "no Firefox on PATH");

for (const [name, file] of [["served"], ["from the single file", pathToFileURL("dist/card-trick.html").href]]) {
  test(`in Firefox, ${name}: a whole game is played, and code is judged`, async ({ baseURL }) => {
    test.slow();
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX,
      defaultViewport: { width: 1280, height: 720 },
    });
    try {
      const [page, errors] = [await browser.newPage(), []];
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      page.on("pageerror", (error) => errors.push(error.message));
      const text = async (selector) =>
        (await page.waitForSelector(selector, { timeout: 90_000 })).evaluate((own) => own.textContent);

      await page.goto(`${file ?? baseURL}#/table?seed=169&target=17`);
      await page.waitForSelector("[data-value]");
      await page.keyboard.press("PageDown");
      await expect.poll(() => text(".narration")).toContain("This ring has 29 cards");
      await page.evaluate(() => location.assign("#/table?seed=169&target=17&second=you&step=end"));
      let position = 17;
      do {
        await page.locator(`.can-flip [data-position="${position}"]`).click();
        position = Number(await text(`[data-position="${position}"][data-value] .card-front`));
      } while (position !== 17);
      expect(await text("[data-outcome=won]")).toContain("17 turned up on flip 7");

      await page.locator("a[href='#/code']").click();
      for (const language of ["Python", "JavaScript"]) {
        await page.locator(`.choice ::-p-text(${language})`).click();
        await page.locator(".code-toolbar ::-p-text(Judge)").click();
        expect(await text(".code-report[data-outcome]")).toContain("1 of 5 groups passed");
        expect(await text(".cm-line.is-lit")).toContain("guess(target)");
      }
      expect(errors).toEqual([]);
    } finally {
      await browser.close();
    }
  });
}

// Firefox makes each socket wait longer after one that has failed.
test("in Firefox, a phone opens no socket during an outage, and comes back after it", async ({ server }) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  try {
    const page = await browser.newPage();
    await page.goto(server.printed.join);
    await page.locator("input").fill("Sam");
    await page.keyboard.press("Enter");
    await page.waitForSelector(".phone-bar");
    await page.evaluate(() => {
      window.tries = { WebSocket: 0, fetch: 0 };
      const count =
        (name, act) =>
        (...parts) =>
          ++window.tries[name] && act(...parts);
      window.WebSocket = new Proxy(WebSocket, { construct: count("WebSocket", Reflect.construct) });
      window.fetch = count("fetch", fetch.bind(window));
    });
    await server.kill();
    await page.waitForFunction(() => window.tries.fetch >= 3);
    await server.start();
    await page.waitForSelector("[role=alert]", { hidden: true });
    expect(await page.evaluate(() => window.tries.WebSocket)).toBe(1);
  } finally {
    await browser.close();
  }
});
