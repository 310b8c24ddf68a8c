// Python's workers are started ahead, since they would otherwise spend a third of their time getting ready.

/** @typedef {ReturnType<typeof startWorker>} StartedWorker */

/**
 * While this is held, the browser gives each worker the same compiled and optimised code.
 * @type {{ module: Promise<WebAssembly.Module>, source: string } | undefined}
 */
let python;
/** The spare worker loads MicroPython while the one before it plays. @type {StartedWorker | undefined} */
let sparePython;

/** @param {NonNullable<SandboxRequest["python"]>} files @returns {StartedWorker} one that has run no student's code */
export function takePythonWorker({ script, wasm }) {
  if (!python) {
    const address = URL.createObjectURL(new Blob([wasm], { type: "application/wasm" }));
    python = { module: WebAssembly.compile(wasm), source: `const wasmAddress = "${address}";${script}` };
  }
  const taken = sparePython ?? startWorker(python.source);
  sparePython = startWorker(python.source);
  return taken;
}
