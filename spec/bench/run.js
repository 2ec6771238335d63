import { TimeLimitError } from '../runtimes/launch/time_limit.js';
import { ENGINE_TITLES } from './engines.js';
import { goals_at } from './goals.js';
import { LOADS } from './loads/index.js';
import { median } from './measures/batches.js';
import { parse_engine, parse_load, parse_runtime, parse_size, read_arguments, refuse } from './options.js';
import { print_heading, print_row, print_summary } from './report/console.js';
import { record } from './report/record.js';
import { can_run, full_run_sizes } from './runtimes.js';

const USAGE = `Usage: npm run bench -- [options]
  --runtime r    node (the default), chromium, jsc or firefox
  --load a,b     only these loads, at all their sizes
  --size a,b     these sizes, for the loads that have several
  --engine a,b   only these engines
  --seed n       draws other classes, property names, easings and durations
  --effort n     measures n times as long
  --record       keeps this runtime's figures in spec/bench/figures, and redraws docs/performance.md. With --load, other loads keep theirs`;

const LIMIT_SECONDS = 25;

const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
const args = read_arguments(USAGE, { options: { load: text, size: text, engine: text, runtime: text, record: flag } });
const { seed, effort } = args;
const runtime = parse_runtime(args.runtime ?? 'node');
const loads = args.load?.split(',').map(parse_load) ?? LOADS.filter((load) => can_run(load, runtime));
const sizes = args.size?.split(',').map(parse_size);
const engines = args.engine?.split(',').map(parse_engine) ?? Object.keys(ENGINE_TITLES);

if (args.record && (args.size ?? args.engine)) {
  refuse('--record replaces whole rows, so it cannot be combined with --size or --engine');
}
for (const load of loads) if (!can_run(load, runtime)) refuse(`The ${load.name} load runs only in Node`);

function sizes_of(load) {
  if (sizes && load.sizes.length > 1) return sizes;
  return args.load && !args.record ? load.sizes : full_run_sizes(load, runtime);
}

async function measure_cost(runner, load, engine, size) {
  const costs = [];
  while (costs.length < load.processes) {
    costs.push(await runner.run(load, engine, { size, seed, effort }, LIMIT_SECONDS * effort));
  }
  return median(costs);
}

/** Measures one load at one size. An engine with no cost gets a gap: a word for its cell, and the reason. */
async function measure_row(runner, load, size) {
  const row = { load, size, goals: goals_at(load, size, runtime), costs: {}, gaps: {} };
  for (const engine of load.engines.filter((name) => engines.includes(name))) {
    if (load.cannot[engine]) {
      row.gaps[engine] = { word: 'n/a', reason: load.cannot[engine] };
      continue;
    }
    try {
      row.costs[engine] = await measure_cost(runner, load, engine, size);
    } catch (error) {
      const is_failure = !(error instanceof TimeLimitError);
      if (!is_failure) row.costs[engine] = Infinity;
      row.gaps[engine] = { word: is_failure ? 'FAILED' : 'too slow', reason: error.message, is_failure };
    }
  }
  return row;
}

const { open_runner } = await import(runtime === 'node' ? './runners/node.js' : './runners/bundled.js');
const runner = await open_runner(runtime).catch((error) => refuse(error.message));
const rows = [];
print_heading(runner, seed);
for (const load of loads) {
  for (const size of sizes_of(load)) {
    rows.push(await measure_row(runner, load, size));
    print_row(rows.at(-1));
  }
}
await runner.close();
print_summary(rows);

const failures = rows.flatMap(({ gaps }) => Object.values(gaps)).filter((gap) => gap.is_failure).length;
if (failures > 0) {
  console.error(`FAILED cases: ${failures}.${args.record ? ' Nothing was recorded.' : ''}`);
  process.exitCode = 1;
} else if (args.record) {
  record(rows, runner, seed);
}
