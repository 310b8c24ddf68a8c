// This code runs inside a worker, for any language.
//
// The worker knows no rule of the game. A move can't wait for the page, so the referee's replies come with the request,
// and a run ends at the first move that has none. The page's referee then judges every move.

/** @typedef {{ replyCount: number, replies: Int16Array, isFirst: boolean }} Call */

/**
 * This function gets into a worker as text, so it may use nothing else from this file. The replies stay in its closure.
 * @param {(request: SandboxRequest) => Interpreter | Promise<Interpreter>} startInterpreter
 */
export function serve(startInterpreter) {
  const MOST_LINES = { judged: 60, traced: 500 };
  const LONGEST_LINE = 300;
  /** Code that swallows the exception which ends its run may never return. */
  const MOST_MOVES_AFTER_THE_END = 200;
  const report = /** @type {(report: WorkerReport) => void} */ (postMessage.bind(self));
  Object.assign(self, { postMessage: undefined, close: undefined, Worker: undefined, BroadcastChannel: undefined });

  /**
   * The print function passes on only what fits the limits.
   * @param {number} mostLines @param {(text: string) => void} keep
   */
  function cappedPrint(mostLines, keep) {
    let lines = 0;
    let column = 0;
    /** @param {string} text */
    return (text) => {
      let kept = "";
      for (const letter of text) {
        if (lines >= mostLines) {
          if (lines++ === mostLines) kept += "…\n";
          break;
        }
        column = letter === "\n" ? 0 : column + 1;
        if (column <= LONGEST_LINE) kept += letter;
        if (letter === "\n") lines++;
      }
      if (kept) keep(kept);
    };
  }

  /** @param {SandboxRequest} request @param {Call} call @returns {Relay} */
  function startRun({ ownMove, isTraced }, { replyCount, replies, isFirst }) {
    /** @type {Run} */
    const run = { positions: [], trace: [], output: "", ending: "late" };
    let repliesLeft = replyCount;
    let movesAfterTheEnd = 0;
    const isOver = () => run.ending !== "late";

    function reportProgress() {
      if (isFirst && !isOver()) report({ run });
    }

    /** @type {Relay["end"]} */
    function end(ending) {
      if (isOver()) return;
      run.ending = ending;
      report({ run });
    }

    /** @type {Relay["move"]} */
    function move(name, line, first, second) {
      if (isOver()) {
        if (++movesAfterTheEnd === MOST_MOVES_AFTER_THE_END) report("done");
        return null;
      }
      run.positions.push(first, second ?? NaN);
      if (isTraced) run.trace.push({ line, output: run.output });
      reportProgress();
      if (name === ownMove && repliesLeft-- > 0 && replies[first] >= 0 && replies[second ?? first] >= 0) {
        return replies[first];
      }
      end("finished");
      return null;
    }

    const print = cappedPrint(isTraced ? MOST_LINES.traced : MOST_LINES.judged, (text) => {
      run.output += text;
      reportProgress();
    });
    reportProgress();
    return { move, print, end, isOver };
  }

  /** @param {Interpreter} interpreter @param {Relay} relay @param {unknown[]} given */
  async function play(interpreter, relay, given) {
    let isLoaded = false;
    try {
      const player = interpreter.load(relay);
      if (typeof player !== "function") return report({ flaw: player });
      isLoaded = true;
      await player(...given);
      relay.end("finished");
    } catch (thrown) {
      if (relay.isOver()) return;
      const error = interpreter.describe(thrown);
      if (isLoaded) relay.end({ crashed: error });
      else report({ flaw: { error } });
    }
  }

  /** @param {SandboxRequest} request */
  async function playAll(request) {
    const { cards, numbers, replyCounts, replies } = request;
    const interpreter = await startInterpreter(request);
    for (const [index, replyCount] of replyCounts.entries()) {
      /** @param {Int16Array} table */
      const row = (table) => {
        const width = table.length / replyCounts.length;
        return table.subarray(index * width, (index + 1) * width);
      };
      const given = cards.length > 0 ? [[...row(cards)], ...row(numbers)] : [...row(numbers)];
      const relay = startRun(request, { replyCount, replies: row(replies), isFirst: index === 0 });
      await play(interpreter, relay, given);
    }
    report("done");
  }

  /** @param {MessageEvent<SandboxRequest>} event */
  const onRequest = ({ data }) => playAll(data).catch((error) => report({ flaw: { error: { detail: `${error}` } } }));
  addEventListener("message", onRequest, { once: true });
  // An `async` helper that nobody awaits is ended with its run.
  addEventListener("unhandledrejection", (event) => event.preventDefault());
}
