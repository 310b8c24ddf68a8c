// Safari's engine is WebKit. Debian builds it as WebKitGTK, with a WebDriver that needs a display.
import { spawn } from "node:child_process";
import { Builder, By } from "selenium-webdriver";
import { test as base, freePort } from "./class-server.js";
import { expect } from "./page.js";

/** A WebKitPage has what these tests need of a page. Each action waits for its element, as Playwright's do. */
class WebKitPage {
  constructor(driver) {
    this.driver = driver;
  }

  async open(address) {
    await this.driver.get("about:blank");
    await this.driver.get(address);
    await this.driver.executeScript(() => {
      window.errors = [];
      addEventListener("error", ({ message }) => errors.push(message));
      addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
    });
    await this.expectText(".shell main", /./);
  }

  /** This returns a property of every element that matches. */
  all(selector, property = "textContent") {
    const read = (selector, property) =>
      [...document.querySelectorAll(selector)].map((own) => own[property] ?? own.getAttribute(property));
    return this.driver.executeScript(read, selector, property);
  }

  expectText(selector, pattern) {
    return expect.poll(async () => (await this.all(selector)).join(" "), { timeout: 120_000 }).toMatch(pattern);
  }

  async #find(locator) {
    await expect.poll(async () => (await this.driver.findElements(locator)).length, String(locator)).toBeTruthy();
    return this.driver.findElement(locator);
  }

  async click(selector) {
    await (await this.#find(By.css(selector))).click();
  }

  async press(name) {
    await (await this.#find(By.xpath(`//*[self::button or self::a][normalize-space()="${name}"]`))).click();
  }

  async type(selector, ...keys) {
    await (await this.#find(By.css(selector))).sendKeys(...keys);
  }

  async row() {
    return (await this.all("[data-position]", "data-value")).map((value) => (value === null ? null : Number(value)));
  }

  overflow() {
    return this.driver.executeScript(() => {
      const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
      return { sideways: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
    });
  }
}

export const test = base.extend({
  /** WebKitGTK's window can't be as narrow as a phone, but this one gets a phone's layout. */
  window: [{ width: 500, height: 760 }, { option: true }],

  webkit: async ({ window }, use) => {
    const port = await freePort();
    const address = `http://127.0.0.1:${port}`;
    const command = ["--auto-servernum", process.env.WEBKIT_DRIVER, `--port=${port}`];
    // With no graphics card, compositing in software only slows it down.
    const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    const group = spawn("xvfb-run", command, { detached: true, stdio: "ignore", env });
    try {
      await expect(() => fetch(`${address}/status`)).toPass();
      const driver = await new Builder().usingServer(address).withCapabilities({ browserName: "MiniBrowser" }).build();
      await driver.manage().window().setRect(window);
      await use(new WebKitPage(driver));
      expect(await driver.executeScript(() => errors)).toEqual([]);
      await driver.quit();
    } finally {
      process.kill(-group.pid);
    }
  },
});
