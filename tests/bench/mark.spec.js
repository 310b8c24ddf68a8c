import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { median, report, timed } from "./measure.js";

const PROGRAM = "target/release/card-trick";
const example = (file) => readFileSync(`examples/${file}`, "utf8");

const inC = (hunt) => `#include "cards.h"
void swapCards(int cards[], int S, int T) {
  for (int start = 0; start < 52; start++)
    for (int at = start, steps = 0; cards[at] >= 0; steps++) {
      int next = cards[at];
      if (steps > 0 && steps % T == 0) doSwap(start, at);
      cards[at] = -1, at = next;
    }
}
void guessCard(int S, int T, int at) { ${hunt} }`;
const inPython = (hunt) => `${example("solution.py")}\ndef guessCard(S, T, at):\n    ${hunt}\n`;
const inJava = (hunt) => `class FirstPlayer { void swapCards(int[] cards, int S, int T) {} }
class SecondPlayer { void guessCard(int S, int T, int at) { ${hunt} } }`;

/** Each submission has a file, its text, the groups that it passes, and its simplest failure's verdict. */
const SUBMISSIONS = [
  ["01.c", inC("for (;;) at = guess(at);"), 5, "accepted"],
  ["02.cpp", example("solution.cpp"), 5, "accepted"],
  ["03.py", example("solution.py"), 5, "accepted"],
  ["04.java", example("Solution.java"), 5, "accepted"],
  ["05.c", inC("guess(at);"), 1, "not_found"],
  ["06.c", inC("for (volatile int spin = 0;; spin = 1);"), 0, "time_limit"],
  ["07.cpp", inC("guess(at)"), 0, "error"],
  ["08.cpp", `#include <iostream>\n${inC("at = -1; std::cin >> at; guess(at);")}`, 0, "out_of_range"],
  ["09.py", inPython("table = [0] * 10**9"), 0, "memory_limit"],
  ["10.py", inPython("guess(at"), 0, "error"],
  ["11.java", inJava("for (;;) at = stub.guess(at);"), 0, "too_many_flips"],
  ["12.java", inJava("int[] seen = {}; seen[at]++;"), 0, "crash"],
];

test("marking twelve submissions, by turns with judging them one by one", async () => {
  test.setTimeout(3_600_000);
  const folder = test.info().outputPath("class");
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of SUBMISSIONS) writeFileSync(`${folder}/${file}`, text);

  const judgeEach = () => {
    for (const [file] of SUBMISSIONS) spawnSync(PROGRAM, ["judge", `${folder}/${file}`]);
  };
  const mark = () => {
    const rows = JSON.parse(spawnSync(PROGRAM, ["mark", folder, "--json"]).stdout);
    const verdict = (row) => (row.error ? "error" : (row.failure?.verdict ?? "accepted"));
    const results = rows.map((row) => [row.groups_passed, verdict(row)]);
    expect(results).toEqual(SUBMISSIONS.map((submission) => submission.slice(2)));
  };
  const oneByOneTimes = [];
  const time = await median(async () => {
    oneByOneTimes.push(await timed(judgeEach));
    return timed(mark);
  });
  report("card-trick mark, on twelve submissions", time / 1000, "s");
  report("  over judging them one by one", time / (await median(() => oneByOneTimes.pop())), "times");
});
