import { ENGINE_TITLES } from './engines.js';
import { LOADS, MAIN_LOADS } from './loads/index.js';
import { parse_engine, parse_load, parse_size, read_arguments, refuse } from './options.js';
import { print_heading, print_row, print_summary } from './report/console.js';
import { record } from './report/record.js';

const USAGE = `Usage: npm run bench -- [options]
  --load a,b     only these loads
  --size a,b     these sizes, for the loads that have several
  --engine a,b   only these engines
  --seed n       draws other classes, property names, easings and durations
  --effort n     measures n times as long
  --chromium     runs the main loads in headless Chromium
  --record       writes a full run to docs/performance.md and docs/performance.svg`;

const LIMIT_SECONDS = 25;

const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
const args = read_arguments(USAGE, { options: { load: text, size: text, engine: text, chromium: flag, record: flag } });
const { seed, effort } = args;
const available_loads = args.chromium ? MAIN_LOADS : LOADS;
const loads = args.load?.split(',').map(parse_load) ?? available_loads;
const sizes = args.size?.split(',').map(parse_size);
const engines = args.engine?.split(',').map(parse_engine) ?? Object.keys(ENGINE_TITLES);

if (args.record && (args.load ?? args.size ?? args.engine)) {
  refuse('--record replaces the whole table, so it cannot be combined with --load, --size or --engine');
}
if (loads.some((load) => !available_loads.includes(load))) {
  refuse(`--chromium runs only the main loads: ${MAIN_LOADS.map(({ name }) => name).join(', ')}`);
}

/** Measures one load at one size. An engine with no cost gets a gap: a word for its cell, and the reason. */
async function measure_row(runner, load, size) {
  const row = { load, size, costs: {}, gaps: {} };
  const limit = LIMIT_SECONDS * effort;
  for (const engine of load.engines.filter((name) => engines.includes(name))) {
    if (load.cannot[engine]) {
      row.gaps[engine] = { word: 'n/a', reason: load.cannot[engine] };
      continue;
    }
    try {
      const cost = await runner.run(load, engine, { size, seed, effort }, limit);
      row.costs[engine] = cost;
      if (cost === Infinity) row.gaps[engine] = { word: 'too slow', reason: `it passed the limit of ${limit} s` };
    } catch (error) {
      row.gaps[engine] = { word: 'FAILED', reason: error.message, is_failure: true };
    }
  }
  return row;
}

const { open_runner } = await import(args.chromium ? './runners/chromium.js' : './runners/node.js');
const runner = await open_runner();
const rows = [];
print_heading(runner, seed);
for (const load of loads) {
  for (const size of sizes && load.sizes.length > 1 ? sizes : load.sizes) {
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
  await record(rows, runner, seed, new URL('../../docs/', import.meta.url));
}
