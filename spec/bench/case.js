// Measures one engine on one load in this process, which suits a profiler. Prints the figure, then its unit.

import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { driver_name } from './loads/index.js';
import { parse_engine, parse_load, parse_size, read_arguments, refuse } from './options.js';

const USAGE = `Usage: node spec/bench/case.js <engine> <load> <size> [--seed n] [--effort n]
Example: node --cpu-prof spec/bench/case.js cotween scripts 10000 --effort 5`;

const { positionals, seed, effort } = read_arguments(USAGE, { allowPositionals: true });
if (positionals.length !== 3) refuse(USAGE);
const engine = parse_engine(positionals[0]);
const load = parse_load(positionals[1]);
const size = parse_size(positionals[2]);
if (load.cannot[engine]) refuse(`${engine} cannot run ${load.name}: ${load.cannot[engine]}`);

// The same as running with --expose-gc.
setFlagsFromString('--expose-gc');
globalThis.gc ??= runInNewContext('gc');

const { measure } = await import(`./measures/${load.measure}.js`);
const driver_module = await import(`./drivers/${driver_name(load, engine)}.js`);
console.log(`${await measure(load, driver_module, { size, seed, effort })} ${load.unit}`);
// GSAP's ticker would keep the process alive.
process.exit(0);
