// Random input, with no wait for any animation. MONKEY_SEED tries another run.
import { expect, test } from "./page.js";
import { beads, watchRings } from "./rings.js";

const ACTIONS = 1000;
const FIRST_SEED = Number(process.env.MONKEY_SEED ?? 1);
const KEYS = [
  "PageDown",
  "PageDown",
  "PageUp",
  "ArrowRight",
  "ArrowLeft",
  "ArrowDown",
  "Home",
  "End",
  "Space",
  "Enter",
  "Tab",
  "Escape",
  "?",
  "7",
  "Backspace",
];
const SIZES = [
  [1280, 720],
  [360, 740],
  [1024, 768],
  [640, 360],
];
const PAGES = [
  "table?",
  "table?",
  "table?first=you&",
  "play?challenge=find&",
  "play?challenge=swaps&",
  "play?challenge=stump&",
  "learn?page=cut&",
  "learn?page=signal&",
  "odds?",
  "code?",
  "worksheet?",
];
const EDITS = {
  cards: [2, 9, 52, 100, 101],
  swaps: [0, 1, 2, -1],
  flips: [1, 2, 9, 20, "x"],
  step: [0, 1, 4, "end"],
  first: ["solver", "you", "program"],
  second: ["solver", "you", "program"],
  strategy: ["cycle", "signal"],
  moves: ["s0-1", "s0-0,s0-1,s0-1,s1-0", "done,f1,f1", "done,f999", "f0", "s"],
  class: ["on", "off"],
  level: [1, 4, 5],
  lang: ["en", "ko"],
  from: [0, 1],
  pseudocode: ["on", "off"],
};

/** Park and Miller's generator: a whole number below `limit` at each call. */
function dice(seed) {
  let state = seed * 7919;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

/** The middle of one of the controls, scrolled into view. Cards are many, so they get only some of the turns. */
function pickControl([roll, wantsCard]) {
  const within = document.querySelector("dialog[open]") ?? document;
  const cards = wantsCard && within.querySelector(".slot");
  const all = [
    ...within.querySelectorAll(
      cards ? ".slot" : "a, button:not(.slot), input:not([type=file]), textarea, .map, .rings",
    ),
  ];
  const shown = all.filter((control) => control.checkVisibility());
  const control = shown[roll % shown.length];
  control?.scrollIntoView({ block: "center", behavior: "instant" });
  const { x = 0, y = 0, width = 0, height = 0 } = control?.getBoundingClientRect() ?? {};
  return [x + width / 2, y + height / 2];
}

function brokenRows() {
  const isBroken = (row) => {
    const values = [...row.querySelectorAll("[data-value]")].map((card) => Number(card.dataset.value));
    const cards = row.querySelectorAll("[data-position]").length;
    return new Set(values).size < values.length || values.some((value) => !(value >= 0 && value < cards));
  };
  return document.querySelector(".shell") ? [...document.querySelectorAll(".row")].filter(isBroken).length : "stopped";
}

for (const seed of [FIRST_SEED, FIRST_SEED + 1, FIRST_SEED + 2]) {
  test(`a monkey with seed ${seed} breaks nothing`, async ({ game, page, browser, baseURL }) => {
    test.setTimeout(600_000);
    const roll = dice(seed);
    const pick = (list) => list[roll(list.length)];
    await page.addInitScript((seed) => {
      // Fresh seeds repeat from run to run. Printing and full screen would stop the resizing.
      crypto.getRandomValues = (bytes) => bytes.fill(0).fill(++seed, 0, 1);
      window.print = () => {};
      Object.defineProperty(document, "fullscreenEnabled", { value: false });
    }, seed);
    await watchRings(page);
    await game.open("");

    const clickBead = async (roll) => {
      await page.evaluate(() =>
        document.querySelector(".rings")?.scrollIntoView({ block: "center", behavior: "instant" }),
      );
      const all = await beads(page);
      const bead = all[roll % all.length];
      if (bead) await page.mouse.click(bead.x, bead.y);
      return bead !== undefined;
    };

    // A page that has only ever seen the link shows what the referee makes of it.
    const witness = new game.constructor(await browser.newPage({ baseURL, reducedMotion: "reduce" }));
    let [compared, beadsClicked] = [0, 0];
    const agreesWithTheReferee = async () => {
      const [link, row] = [new URL(page.url()).hash, await game.row()];
      if (!link.startsWith("#/table") || (await page.locator(".notice.is-error").count())) return true;
      await witness.open(link);
      const fresh = await witness.row();
      compared += row.filter((card, at) => card !== null && fresh[at] !== null).length;
      // A hunter who has gone back sees less than a newcomer to the link does.
      return (
        row.length === fresh.length && row.every((card, at) => [fresh[at], null].includes(card) || fresh[at] === null)
      );
    };

    for (let action = 1; action <= ACTIONS; action++) {
      const kind = roll(100);
      if (kind < 8 && (await clickBead(roll(1000)))) beadsClicked++;
      else if (kind < 55) await page.mouse.click(...(await page.evaluate(pickControl, [roll(1000), kind < 20])));
      else if (kind < 88) await game.press(pick(KEYS));
      else if (kind < 90) await page.setViewportSize((([width, height]) => ({ width, height }))(pick(SIZES)));
      else if (kind < 94) await page.evaluate((link) => location.assign(link), `#/${pick(PAGES)}seed=${roll(99)}`);
      else {
        const [path, query] = new URL(page.url()).hash.split("?");
        const [keys, name] = [new URLSearchParams(query), pick(Object.keys(EDITS))];
        keys.set(name, pick(EDITS[name]));
        await page.evaluate((link) => location.assign(link), `${path}?${keys}`);
      }
      // Yew may pause in the middle of a long redraw, so a row gets a moment to finish.
      await expect.poll(() => page.evaluate(brokenRows), { message: `after action ${action}`, timeout: 3000 }).toBe(0);
      if (action % 40 === 0) await expect.poll(agreesWithTheReferee, `after action ${action}`).toBe(true);
    }
    expect(compared).toBeGreaterThan(0);
    expect(beadsClicked).toBeGreaterThan(0);
    await witness.page.close();
  });
}
