// This script runs in a sandboxed frame with no network. For each request from the page it starts one worker, which
// calls one player on many decks, and it answers with the runs.
//
// A worker serves one target, so no worker hunts twice in the same deck, and none sees a deck's swaps.
//
// A message for every move would take most of the time. So a worker reports only its first call as it goes, and each
// later call when it ends. If a later call stalls, the answer stops short of it, and the next request starts with it.

const MILLISECONDS_TO_START = 10_000;
const MILLISECONDS_TO_A_CALL = 1000;

/** @param {SandboxRequest} request @returns {Promise<Answer>} */
async function answer(request) {
  const error = request.python ? undefined : await findSyntaxError(request.code);
  return error ? { flaw: { error } } : new Promise((resolve) => runWorker(request, resolve));
}

/** @param {SandboxRequest} request @param {(answer: Answer) => void} onAnswer */
function runWorker(request, onAnswer) {
  const { worker, stop } = request.python ? takePythonWorker(request.python) : startWorker(javascriptWorker(request));
  /** @type {Run[]} */
  const ended = [];
  /** This is the first call, as far as it has got. @type {Run | undefined} */
  let unended;
  let cancelWait = afterRunningFor(MILLISECONDS_TO_START, finish);

  /** @param {Answer} answer */
  function stopWith(answer) {
    cancelWait();
    stop();
    onAnswer(answer);
  }

  function finish() {
    const first = unended ?? { positions: [], trace: [], output: "", ending: "late" };
    stopWith({ runs: flatten(ended.length > 0 ? ended : [first]) });
  }

  function timeNextCall() {
    cancelWait();
    cancelWait = afterRunningFor(MILLISECONDS_TO_A_CALL, finish);
  }

  worker.onerror = (event) => {
    event.preventDefault();
    // Once a call has begun, the error is from a timer that the code has left behind.
    if (!unended) stopWith({ flaw: { error: { detail: String(event.message) } } });
  };
  /** @param {MessageEvent<WorkerReport>} event */
  worker.onmessage = ({ data: report }) => {
    if (report === "done") {
      finish();
    } else if ("flaw" in report) {
      stopWith(report);
    } else if (report.run.ending === "late") {
      if (!unended) timeNextCall();
      unended = report.run;
    } else {
      ended.push(report.run);
      timeNextCall();
    }
  };
  worker.postMessage({ ...request, python: undefined });
}

/** @param {Run[]} runs @returns {Runs} */
function flatten(runs) {
  const remarks = runs.map(({ trace, output, ending }, run) => ({ run, trace, output, ending }));
  return {
    positions: new Float64Array(runs.flatMap(({ positions }) => positions)),
    moveCounts: Uint32Array.from(runs, ({ positions }) => positions.length / 2),
    remarks: remarks.filter(({ trace, output, ending }) => trace.length > 0 || output !== "" || ending !== "finished"),
  };
}

addEventListener("message", async ({ source, data }) => {
  if (source === parent) parent.postMessage(data === "ping" ? "alive" : await answer(data), "*");
});
