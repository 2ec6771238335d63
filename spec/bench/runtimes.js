// Where the benchmark can run, and what it measures there.

import { MAIN_LOADS } from './loads/index.js';

export const RUNTIMES = ['node', 'chromium', 'jsc', 'firefox'];

/** The size that every runtime measures. */
export const USUAL_SIZE = 1000;

/** The other measures read Node's heap or run a bundler. */
const PORTABLE_MEASURES = ['ticks', 'rounds', 'cold'];

export const can_run = (load, runtime) => runtime === 'node' || PORTABLE_MEASURES.includes(load.measure);

/** The one size that stands for a load. */
const usual_size = (load) => load.usual_size ?? (load.sizes.includes(USUAL_SIZE) ? USUAL_SIZE : load.sizes[0]);

/** The sizes of a load in a full run, which has to stay short enough to repeat often. */
export const full_run_sizes = (load, runtime) =>
  load.has_all_sizes || (runtime === 'node' && MAIN_LOADS.includes(load)) ? load.sizes : [usual_size(load)];
