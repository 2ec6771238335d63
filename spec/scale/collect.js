import { setTimeout } from 'node:timers/promises';
import { getHeapCodeStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const gc = runInNewContext('gc');

/**
 * Collects all garbage, and returns the bytes of data still in use. Compiled code is left out, since V8 goes on adding
 * and dropping some for a long while. A `WeakRef` holds on until its turn of the event loop ends.
 */
export async function collect() {
  for (let round = 0; round < 3; round++) {
    await setTimeout(0);
    gc();
  }
  const { code_and_metadata_size, bytecode_and_metadata_size } = getHeapCodeStatistics();
  return process.memoryUsage().heapUsed - code_and_metadata_size - bytecode_and_metadata_size;
}
