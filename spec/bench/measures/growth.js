import { time } from './batches.js';

const FACTOR = 10;
const WARM_UP_ROUNDS = 2;
const ROUNDS = 7;
/** Work that is quadratic gets fewer rounds, so that it still gives a figure. */
const MOST_MILLISECONDS = 4000;

/** The mean nanoseconds of a load's work at one size, over some fresh copies of it. */
function cost(load, job, size, copies) {
  const jobs = Array.from({ length: copies }, () => job(size));
  globalThis.gc?.();
  const spent = time(() => jobs.forEach(({ work }) => work()));
  for (const { read, expected } of jobs) {
    if (!(Math.abs(read() - expected) <= load.tolerance)) throw new Error(`Got ${read()}, not ${expected}`);
  }
  return spent / copies;
}

/**
 * How many times as much ten times the size costs: 10 if it is linear, and 100 if it is quadratic. The small size is run
 * ten times over, so that both make as much garbage.
 */
export async function measure(load, _engine, { size, effort }) {
  const job = await load.load_job();
  const deadline = performance.now() + MOST_MILLISECONDS * effort;
  const rounds = [];
  do rounds.push([cost(load, job, size, FACTOR), cost(load, job, size * FACTOR, 1)]);
  while (rounds.length < WARM_UP_ROUNDS + ROUNDS * effort && performance.now() < deadline);
  const warm = rounds.slice(Math.min(WARM_UP_ROUNDS, rounds.length - 1));
  const least = (column) => Math.min(...warm.map((round) => round[column]));
  return least(1) / least(0);
}
