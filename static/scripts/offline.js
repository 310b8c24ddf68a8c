// Starts the single file. scripts/package puts this after wasm-bindgen's glue, and the wasm in the element below.
// A page opened from a file can fetch nothing, and gzipping before base64 makes it a third of the size.

/** @param {(options: { module_or_path: ArrayBuffer }) => Promise<unknown>} start */
export async function startOffline(start) {
  const encoded = document.getElementById("wasm")?.textContent ?? "";
  const packed = new Blob([Uint8Array.from(atob(encoded), (sign) => sign.charCodeAt(0))]);
  const wasm = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
  await start({ module_or_path: await wasm.arrayBuffer() });
}
