// The browser tests share this file. Any console error, or request to another host, fails the test that caused it.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { untilDrawn, watchDrawing } from "./drawing.js";

export { expect };

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** This deck is one cycle of six cards, which the solver cuts by swapping positions 1 and 4. */
export const SIX = "deck=1,2,3,4,5,0&swaps=1&flips=3&target=2";

/** This address stands in for a hosted copy. The tests answer for it themselves, and nothing is sent there. */
export const HOSTED = "https://school.example/maths/card-trick/";

const OWN_HOSTS = ["127.0.0.1", "school.example", ""];

export const test = base.extend({
  game: async ({ page }, use) => {
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("request", (request) => OWN_HOSTS.includes(new URL(request.url()).hostname) || errors.push(request.url()));
    const game = await Game.on(page);
    await use(game);
    expect(errors.filter((error) => !game.expectedErrors?.test(error))).toEqual([]);
  },
});

/** The fake clock's own frame ids are too large for the wasm to cancel. */
function useSmallFrameIds() {
  const request = requestAnimationFrame;
  const cancel = cancelAnimationFrame;
  const largeIds = [];
  window.requestAnimationFrame = (callback) => largeIds.push(request(callback));
  window.cancelAnimationFrame = (smallId) => cancel(largeIds[smallId - 1]);
}

export class Game {
  /** Call this before the page is opened. */
  static async on(page) {
    await watchDrawing(page);
    return new Game(page);
  }

  constructor(page) {
    this.page = page;
    this.narration = page.locator(".narration [role=status]");
    this.alert = page.getByRole("alert");
    this.faceUp = page.locator("[data-value]");
    this.outcome = page.locator("[data-outcome]");
  }

  expectConsoleErrors(pattern) {
    this.expectedErrors = pattern;
  }

  async open(fragment) {
    await this.page.goto(fragment);
    await expect(this.page.locator(".shell main")).toBeVisible();
    await this.drawn();
  }

  /** Wait for this between a click and anything that reads the page only once, or leaves it. */
  drawn() {
    return untilDrawn(this.page);
  }

  /** This serves a folder as the hosted copy, and nothing outside its path. */
  async openHosted(fragment, folder = "target/site") {
    await this.page.route("https://school.example/**", (route) => {
      const [, file] = route.request().url().split(HOSTED);
      return file === undefined ? route.abort() : route.fulfill({ path: `${folder}/${file || "index.html"}` });
    });
    await this.open(HOSTED + fragment);
  }

  /**
   * Call this before the page is opened. A fake clock can't cancel a frame that the real one was asked for,
   * and that frame would then call a closure that the wasm has dropped.
   */
  async fakeClock() {
    expect(this.page.url(), "the clock is faked before the page opens").toBe("about:blank");
    await this.page.clock.install();
    await this.page.context().addInitScript(useSmallFrameIds);
  }

  table(keys) {
    return this.open(`#/table?${keys}`);
  }

  card(position) {
    return this.page.locator(`[data-position="${position}"]`).first();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  tab(name) {
    return this.page.getByRole("banner").getByRole("link", { name }).click();
  }

  /** This returns the text of the file that a button saves. It presses a key, since the page may be scrolling. */
  async download(name, within = this.page) {
    const button = within.getByRole("button", { name });
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.press("Enter")]);
    return readFileSync(await download.path(), "utf8");
  }

  /** This opens the numbers of the chart in a panel of the Odds, and returns its CSV. */
  async chartCsv(panel) {
    const within = this.page.locator(panel);
    await within.getByRole("button", { name: "The chart’s numbers" }).press("Enter");
    return this.download("Download CSV", within);
  }

  overflow() {
    return this.page.evaluate(() => {
      const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
      return { sideways: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
    });
  }

  /** This unfolds the Table's settings, unless they are on show. */
  async showSettings() {
    await this.drawn();
    const line = this.page.locator(".rules-line button").first();
    if ((await line.getAttribute("aria-expanded")) === "false") await line.press("Enter");
    await line.blur();
    await this.drawn();
  }

  /** This presses a button among those settings. */
  async setting(name) {
    await this.showSettings();
    await this.button(name).click();
  }

  async seat(role, name) {
    await this.showSettings();
    await this.page.getByRole("group", { name: role }).getByRole("button", { name }).click();
  }

  /** What a key does depends on the focus and on any dialog, so each waits for the input before it. */
  async press(...keys) {
    await this.drawn();
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.drawn();
    }
  }

  /** The row has null for a face-down card. */
  async row() {
    await this.drawn();
    const values = (cards) => cards.map(({ dataset }) => (dataset.value === undefined ? null : Number(dataset.value)));
    return this.page.locator("[data-position]").evaluateAll(values);
  }

  /** This reads a key of the link in the address bar. */
  key(name) {
    return new URLSearchParams(this.page.url().split("?")[1]).get(name);
  }

  expectKey(name, value) {
    return expect.poll(() => this.key(name)).toBe(value);
  }

  expectOutcome(outcome) {
    return expect(this.outcome).toHaveAttribute("data-outcome", outcome);
  }

  async target() {
    await this.drawn();
    return Number(await this.page.locator(".score-target .card").textContent());
  }

  /** This follows the arrows from the target's position, as the solver would. */
  async hunt(pick = (card) => card.click()) {
    const target = await this.target();
    let position = target;
    do {
      await pick(this.card(position));
      await this.drawn();
      position = Number(await this.card(position).getAttribute("data-value"));
    } while (position !== target);
  }
}

/** This lists the cycles of a face-up row, each from its lowest position. */
export function cycles(row) {
  const seen = new Set();
  const walk = (at) => (seen.has(at) ? [] : [at, ...(seen.add(at) && walk(row[at]))]);
  return row.map((_, position) => walk(position)).filter((cycle) => cycle.length > 0);
}
