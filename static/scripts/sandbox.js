// The script of a sandboxed frame with no network. For each job from the page it starts one worker, which calls
// one player on many decks, and it answers with the runs. src/web/code/runner.rs is the other end.
//
// A worker serves one target, so no worker hunts twice in the same deck, and none sees a deck's swaps.

/** @typedef {[code: string, target: number, games: number[][]]} Job A game is S, T and the deck; -1 is no target. */
/** @typedef {[kind: "move" | "print" | "end" | "next" | "stuck", text?: string, line?: number]} Report */
/** @typedef {[moves: string, output: string, ending: "finished" | "crashed" | "late", detail: string, line: number]} Run */

const TIME_LIMIT = 1000;
const TIME_TO_START = 10_000;

/**
 * Runs inside the worker, so it may use nothing from this file. The decks stay in this closure.
 * @param {(...given: unknown[]) => unknown} load runs the student's code afresh, and returns its player
 * @param {number} lines how many lines that code has
 */
function work(load, lines) {
  // biome-ignore lint/suspicious/noRedundantUseStrict: this is no module, and `caller.arguments` would show the deck
  "use strict";
  const post = /** @type {(report: Report) => void} */ (postMessage.bind(self));
  const { isSafeInteger } = Number;
  const over = Symbol("the game is over");
  const scope = /** @type {Record<string, unknown>} */ (/** @type {unknown} */ (self));
  for (const name of ["postMessage", "close", "Worker", "BroadcastChannel"]) scope[name] = undefined;
  const builtIns = new Set(Object.keys(scope));

  /** @param {unknown} value */
  function show(value) {
    const isData = typeof value === "object" && !(value instanceof Error);
    try {
      return String(
        isData ? JSON.stringify(value instanceof Set || value instanceof Map ? [...value] : value) : value,
      ).slice(0, 300);
    } catch {
      return typeof value;
    }
  }

  /** @param {unknown} error */
  function lineOf(error) {
    const places = [...String(error instanceof Error && error.stack).matchAll(/:(\d+):\d+\)?$/gm)];
    return places.map((place) => Number(place[1])).find((line) => line <= lines);
  }

  /** @param {Int8Array} game @param {number} target */
  function play(game, target) {
    let [moves, prints, isOver] = [0, 0, false];
    const stopIfOver = () => {
      if (isOver) throw over;
    };
    /** @param {string} [detail] @param {number} [line] */
    const end = (detail, line) => {
      if (!isOver) post(["end", detail, line]);
      isOver = true;
    };
    /** @param {string} name @param {number} a @param {number} b */
    const move = (name, a, b) => {
      // Only code that swallows our exception gets here, and it may never return.
      if (isOver) post(["stuck"]);
      stopIfOver();
      const isSwap = name === "doSwap";
      if (!isSafeInteger(a) || !isSafeInteger(b)) {
        const given = (isSwap ? [a, b] : [a]).map((value) => (typeof value === "string" ? `"${value}"` : show(value)));
        end(`TypeError: ${name} takes whole numbers, and got ${given.join(", ")}`, lineOf(new Error()));
        throw over;
      }
      post(["move", isSwap ? `s${a}-${b},` : `f${a},`]);
      const isLegal = isSwap === target < 0 && ++moves <= game[isSwap ? 0 : 1] && a >= 0 && a < 52 && b >= 0 && b < 52;
      if (!isLegal || (!isSwap && game[2 + a] === target)) end();
      stopIfOver();
      return isSwap ? undefined : game[2 + a];
    };
    /** @param {unknown[]} values */
    const log = (...values) => {
      if (++prints <= 61) post(["print", prints > 60 ? "…\n" : `${values.map(show).join(" ").slice(0, 300)}\n`]);
    };
    try {
      /** @type {(i: number, j: number) => void} */
      const doSwap = (i, j) => move("doSwap", i, j);
      /** @type {(idx: number) => unknown} */
      const guess = (idx) => move("guess", idx, 0);
      const printer = { log, info: log, warn: log, error: log, debug: log, table: log };
      const player = /** @type {(...given: unknown[]) => unknown} */ (load(doSwap, guess, printer, stopIfOver));
      if (target < 0) player([...game].slice(2), game[0], game[1]);
      else player(game[0], game[1], target);
      end();
    } catch (error) {
      if (!isOver) end(show(error), lineOf(error));
    }
    // A variable that was never declared would outlive the run.
    for (const name of Object.keys(scope)) if (!builtIns.has(name)) delete scope[name];
  }

  /** @param {MessageEvent<[number, Int8Array[]]>} event */
  const start = ({ data: [target, games] }) => {
    const count = games.length;
    for (let index = 0; index < count; index++) {
      post(["next"]);
      play(games[index], target);
    }
    post(["stuck"]);
  };
  addEventListener("message", start, { once: true });
}

/** @param {Job} job @param {(runs: Run[]) => void} answer */
function run([code, target, games], answer) {
  // The first winning or illegal move must end the run, so every `catch` first looks whether it has come.
  const guarded = code.replace(/\bcatch\s*(\([^()]*\))?\s*\{/g, "$& $$stopIfOver();");
  // The student's code starts on line 1, so that errors have its own line numbers.
  const name = target < 0 ? "swapCards" : "guessCard";
  const lines = code.split("\n").length;
  const source = `work((doSwap, guess, console, $stopIfOver) => (() => {${guarded}\n;return ${name}})(), ${lines});${work}`;
  const address = URL.createObjectURL(new Blob([source]));
  const worker = new Worker(address);
  /** @type {Run[]} */
  const runs = [];
  let timer = setTimeout(finish, TIME_TO_START);

  /** A run that hasn't ended by now is left as "late". */
  function finish() {
    clearTimeout(timer);
    worker.onmessage = null;
    worker.terminate();
    URL.revokeObjectURL(address);
    answer(runs.length > 0 ? runs : [["", "", "late", "", 0]]);
  }
  worker.onerror = (event) => {
    event.preventDefault();
    if (runs.length > 0) return;
    const isPastTheEnd = event.lineno > lines;
    const detail = isPastTheEnd ? "SyntaxError: the code ends early; a closing bracket may be missing" : event.message;
    runs.push(["", "", "crashed", String(detail).replace(/^Uncaught /, ""), isPastTheEnd ? lines : event.lineno]);
    finish();
  };
  /** @param {MessageEvent<Report>} event */
  worker.onmessage = ({ data: [kind, text, line] }) => {
    const current = runs[runs.length - 1];
    if (kind === "move") current[0] += text;
    else if (kind === "print") current[1] += text;
    else if (kind === "end") current.splice(2, 3, text === undefined ? "finished" : "crashed", text ?? "", line ?? 0);
    else if (kind === "stuck") finish();
    else {
      runs.push(["", "", "late", "", 0]);
      clearTimeout(timer);
      timer = setTimeout(finish, TIME_LIMIT);
    }
  };
  worker.postMessage([target, games.map((game) => Int8Array.from(game))]);
}

addEventListener("message", ({ source, data: [code, job] }) => {
  if (source !== parent) return;
  const [target, games] = JSON.parse(job);
  run([code, target, games], (runs) => parent.postMessage(runs, "*"));
});
