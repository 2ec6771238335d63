import { GCProfiler, getHeapStatistics } from 'node:v8';
import { FRAME } from '../clock.js';
import { median_of_batches } from './batches.js';
import { create_scene } from './scene.js';
import { make_room, tick_batch } from './ticks.js';

const TICKS = 50;
const IDLE_TICKS = 20_000;

/** Bytes allocated on the heap by `work`: its growth, plus whatever was collected meanwhile. */
function allocated_by(work) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return bytes;
}

/** Bytes allocated by one whole tick, once the code is optimised. */
export async function measure(load, engine, options) {
  const scene = await create_scene(load, engine, options);
  const idle = engine.create_driver();
  return median_of_batches((milliseconds) => {
    tick_batch(scene, options.size, milliseconds);
    make_room(scene, TICKS);
    // A large scene ticks too seldom for V8 to optimise what runs once a tick, as it would some minutes into a game.
    for (let tick = 0; tick < IDLE_TICKS; tick++) idle.tick(FRAME);
    const cost_of_reading = allocated_by(() => scene.play(0));
    const bytes = allocated_by(() => scene.play(TICKS)) - cost_of_reading;
    scene.check();
    return Math.max(0, bytes / TICKS);
  }, options);
}
