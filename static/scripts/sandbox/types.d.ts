// The page, the frame and its workers exchange these messages. src/web/screens/code/sandbox has the page's side.

/** The request's arrays are tables with a row for each call of the player. */
interface SandboxRequest {
  code: string;
  /** Without this, the code is JavaScript. */
  python?: { script: string; wasm: Uint8Array<ArrayBuffer> };
  /** The code defines `player`, and its calls of `ownMove` get replies. */
  player: "swapCards" | "guessCard";
  ownMove: MoveName;
  /** In a traced run, each move is noted for the stepper. */
  isTraced: boolean;
  /** The cards are the player's first argument, if it gets them. */
  cards: Int16Array;
  /** The numbers are the player's other arguments. */
  numbers: Int16Array;
  replyCounts: Int16Array;
  /** The replies are indexed by position, and are negative where there is none. */
  replies: Int16Array;
}

type MoveName = "doSwap" | "guess";

interface CodeError {
  detail: string;
  line?: number;
}

/** A flaw keeps a player from being called at all. */
type Flaw = { error: CodeError } | "noPlayer" | "generator";

type Ending = "finished" | "late" | "outOfMemory" | { crashed: CodeError };

interface TracedMove {
  line?: number;
  /** This is all that was printed before the move. */
  output: string;
}

interface Run {
  /** Each move has two positions. A flip's second is NaN. */
  positions: number[];
  trace: TracedMove[];
  output: string;
  /** The ending is "late" while the run goes on. */
  ending: Ending;
}

type WorkerReport = { run: Run } | { flaw: Flaw } | "done";

/** The runs of the request's first calls are flattened, so that they cross between frames as one copy. */
interface Runs {
  positions: Float64Array;
  moveCounts: Uint32Array;
  /** Only a run that is traced, printed, or didn't finish has a remark. */
  remarks: ({ run: number } & Omit<Run, "positions">)[];
}

type Answer = { runs: Runs } | { flaw: Flaw } | "alive";

/** An interpreter uses the relay during one call of the player. */
interface Relay {
  /** The reply is null once the run is over. A flip has no second position. */
  move(name: MoveName, line: number | undefined, first: number, second?: number): number | null;
  print(text: string): void;
  end(ending: Ending): void;
  isOver(): boolean;
}

/** Each language has an interpreter. */
interface Interpreter {
  /** Each load runs the code afresh, and gives its player. */
  load(relay: Relay): ((...given: unknown[]) => unknown) | Flaw;
  /** The error is whatever `load` or the player threw. */
  describe(error: unknown): CodeError;
}

// The frame's files are joined into one script, in which they see each other without imports.
declare const afterRunningFor: typeof import("./clock.js").afterRunningFor;
declare const startWorker: typeof import("./clock.js").startWorker;
declare const javascriptWorker: typeof import("./javascript.js").javascriptWorker;
declare const findSyntaxError: typeof import("./javascript.js").findSyntaxError;
declare const serve: typeof import("./worker.js").serve;
declare const takePythonWorker: typeof import("./python-workers.js").takePythonWorker;
