// What the browser tests share. Any console error, or request to another host, fails the test that caused it.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** One cycle of six cards, which the solver cuts by swapping positions 1 and 4. */
export const SIX = "deck=1,2,3,4,5,0&swaps=1&flips=3&target=2";

/** A stand-in for a hosted copy. The tests answer for it themselves, and nothing is sent there. */
export const HOSTED = "https://school.example/maths/card-trick/";

const OWN_HOSTS = ["127.0.0.1", "school.example", ""];

export const test = base.extend({
  game: async ({ page }, use) => {
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("request", (request) => OWN_HOSTS.includes(new URL(request.url()).hostname) || errors.push(request.url()));
    const game = new Game(page);
    await use(game);
    expect(errors.filter((error) => !game.expectedErrors?.test(error))).toEqual([]);
  },
});

class Game {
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
  }

  /** Serves a folder as the hosted copy, and nothing outside its path. */
  async openHosted(fragment, folder = "target/site") {
    await this.page.route("https://school.example/**", (route) => {
      const [, file] = route.request().url().split(HOSTED);
      return file === undefined ? route.abort() : route.fulfill({ path: `${folder}/${file || "index.html"}` });
    });
    await this.open(HOSTED + fragment);
  }

  /** Call this once the page is open. The fake clock's own frame ids are too large for the wasm to cancel. */
  async fakeClock() {
    await this.page.clock.install();
    await this.page.evaluate(() => {
      const [request, cancel, ids] = [requestAnimationFrame, cancelAnimationFrame, []];
      window.requestAnimationFrame = (callback) => ids.push(request(callback));
      window.cancelAnimationFrame = (id) => cancel(ids[id - 1]);
    });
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

  /** Presses a button, by key since the page may still be scrolling, and returns the text of the file that it saves. */
  async download(name, within = this.page) {
    const button = within.getByRole("button", { name });
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.press("Enter")]);
    return readFileSync(await download.path(), "utf8");
  }

  overflow() {
    return this.page.evaluate(() => {
      const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
      return { sideways: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
    });
  }

  seat(role, name) {
    return this.page.getByRole("group", { name: role }).getByRole("button", { name }).click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The row, with null for a face-down card. */
  row() {
    const values = (cards) => cards.map(({ dataset }) => (dataset.value === undefined ? null : Number(dataset.value)));
    return this.page.locator("[data-position]").evaluateAll(values);
  }

  /** A key of the link in the address bar. */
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
    return Number(await this.page.locator(".score-target .card").textContent());
  }

  /** Follows the arrows from the target's position, as the solver would. */
  async hunt(pick = (card) => card.click()) {
    const target = await this.target();
    let position = target;
    do {
      await pick(this.card(position));
      position = Number(await this.page.locator(".score-card:not(.score-target) .card").textContent());
    } while (position !== target);
  }
}

/** The cycles of a face-up row, each from its lowest position. */
export function cycles(row) {
  const seen = new Set();
  const walk = (at) => (seen.has(at) ? [] : [at, ...(seen.add(at) && walk(row[at]))]);
  return row.map((_, position) => walk(position)).filter((cycle) => cycle.length > 0);
}
