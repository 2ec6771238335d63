import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const gc = runInNewContext('gc');

/** Collects all garbage, and returns the bytes still in use. A `WeakRef` holds on until its turn of the event loop ends. */
export async function collect() {
  for (let round = 0; round < 3; round++) {
    await setTimeout(0);
    gc();
  }
  return process.memoryUsage().heapUsed;
}
