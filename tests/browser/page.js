// What the browser tests share. Any console error, or request to another host, fails the test that caused it.
import { test as base, expect } from "@playwright/test";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** One cycle of six cards, which the solver cuts by swapping positions 1 and 4. */
export const SIX = "deck=1,2,3,4,5,0&swaps=1&flips=3&target=2";

export const test = base.extend({
  game: async ({ page }, use) => {
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("request", (request) => new URL(request.url()).hostname === "127.0.0.1" || errors.push(request.url()));
    await use(new Game(page));
    expect(errors).toEqual([]);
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

  async open(fragment) {
    await this.page.goto(fragment);
    await expect(this.page.getByRole("main")).toBeVisible();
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
