const BATCHES = 5;
const FEWEST_BATCHES = 3;
/** V8 compiles on another thread, and on two busy cores may need this long before a small scene runs at full speed. */
const WARM_UP_MILLISECONDS = 500;
const MOST_WARM_UP_BATCHES = 12;

/** Larger scenes get longer batches, so that each holds several ticks and its share of garbage collection. */
function batch_milliseconds(size) {
  if (size <= 1000) return 40;
  return size <= 10_000 ? 100 : 130;
}

export const median = (figures) => figures.toSorted((a, b) => a - b)[Math.floor(figures.length / 2)];

/** The nanoseconds that `work` takes. */
export function time(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) * 1e6;
}

/** Calls `work` at least `fewest` and at most `most` times, stopping early once `milliseconds` have passed. */
async function collect(work, milliseconds, fewest, most) {
  const deadline = performance.now() + milliseconds;
  const results = [];
  while (results.length < fewest || (results.length < most && performance.now() < deadline)) results.push(await work());
  return results;
}

/** Warms up, then returns the median of `run_batch(milliseconds)`. An engine that overruns gets fewer batches. */
export async function median_of_batches(run_batch, { size, effort }) {
  const milliseconds = batch_milliseconds(size) * effort;
  const batch = () => run_batch(milliseconds);
  await collect(batch, WARM_UP_MILLISECONDS * effort, 1, MOST_WARM_UP_BATCHES);
  const results = await collect(batch, 2 * BATCHES * milliseconds, FEWEST_BATCHES, BATCHES);
  return median(results);
}
