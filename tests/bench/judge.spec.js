// With BASELINE set to another checkout, built as scripts/bench builds this one, the two are timed by turns.
import { execFileSync } from "node:child_process";
import { example } from "../browser/coder.js";
import { STORAGE_KEY } from "../browser/observe.js";
import { test } from "../browser/page.js";
import { median, report, timed } from "./measure.js";

const { BASELINE } = process.env;

/** `measure` times one run of a checkout, in milliseconds. */
async function compare(name, measure) {
  const baselineTimes = [];
  const time = await median(async () => {
    if (BASELINE) baselineTimes.push(await measure(BASELINE));
    return measure(".");
  });
  report(name, time / 1000, "s");
  if (BASELINE) {
    const baselineTime = await median(() => baselineTimes.pop());
    report("  the baseline", baselineTime / 1000, "s");
    report("  over the baseline", time / baselineTime, "times");
  }
}

const judge = (checkout, file) =>
  timed(() => execFileSync(`${checkout}/target/release/card-trick`, ["judge", `examples/${file}`]));

test("judging a correct solution on the command line", async () => {
  await compare("card-trick judge, with compiling", (checkout) => judge(checkout, "solution.cpp"));
});

for (const file of ["solution.py", "Solution.java"]) {
  test(`judging ${file} on the command line, by turns with C++`, async () => {
    const cppTimes = [];
    const time = await median(async () => {
      cppTimes.push(await judge(".", "solution.cpp"));
      return judge(".", file);
    });
    report(`card-trick judge examples/${file}`, time / 1000, "s");
    report("  over C++", time / (await median(() => cppTimes.pop())), "times");
  });
}

async function judgeInPage(game, checkout, stored) {
  const { page } = game;
  await page.goto("about:blank");
  await page.unrouteAll();
  await game.openHosted("#/", `${checkout}/target/site`);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [STORAGE_KEY, stored]);
  await page.reload();
  await game.tab("Code");
  // Python starts while a student reads and tries one deck.
  await game.button("Run").click();
  await page.locator(".step-line").waitFor();
  return timed(async () => {
    await game.button("Judge").click();
    await page.waitForFunction(() => document.querySelector("[data-outcome=won]"));
  });
}

function solutionAsDraft(language, prefix) {
  const [first, second] = example(language, "solution");
  return String(new URLSearchParams({ [`${prefix}.first`]: first, [`${prefix}.second`]: second }));
}

const JAVASCRIPT = solutionAsDraft("JavaScript", "code");
const PYTHON = solutionAsDraft("Python", "code.python");

test("judging a correct solution in the page", async ({ game }) => {
  await compare("The Code tab", (checkout) => judgeInPage(game, checkout, JAVASCRIPT));
});

test("judging Python in the page, by turns with JavaScript", async ({ game }) => {
  const javascriptTimes = [];
  const time = await median(async () => {
    javascriptTimes.push(await judgeInPage(game, ".", JAVASCRIPT));
    return judgeInPage(game, ".", PYTHON);
  });
  report("The Code tab, in Python", time / 1000, "s");
  report("  over JavaScript", time / (await median(() => javascriptTimes.pop())), "times");
});
