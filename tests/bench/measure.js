// Benchmarks print their figures. Only a wrong result fails, never a slow one.
const RUNS = 5;

export async function median(measure) {
  const values = [];
  for (let run = 0; run < RUNS; run++) values.push(await measure());
  return values.toSorted((a, b) => a - b)[RUNS >> 1];
}

export const report = (name, value, unit) =>
  console.log(`${name.padEnd(62)} ${value.toPrecision(3).padStart(7)} ${unit}`);

/** The result is in milliseconds. */
export async function timed(act) {
  const started = performance.now();
  await act();
  return performance.now() - started;
}
