import { GCProfiler, getHeapStatistics } from 'node:v8';
import { FRAME } from '../clock.js';
import { median } from './batches.js';
import { create_scene } from './scene.js';
import { make_room } from './ticks.js';

const TICKS = 50;
const IDLE_TICKS = 20_000;
const WARM_UP_BATCHES = 2;
const BATCHES = 3;
/** Updates in a batch, with those of its reading. It is a count, so that a busy machine warms up as far as an idle one. */
const UPDATES_PER_BATCH = 3e6;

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
  function batch() {
    for (let ticks = TICKS; ticks * options.size < UPDATES_PER_BATCH * options.effort; ticks += TICKS) {
      make_room(scene, TICKS);
      scene.play(TICKS);
    }
    make_room(scene, TICKS);
    // A large scene ticks too seldom for V8 to optimise what runs once a tick, as it would some minutes into a game.
    for (let tick = 0; tick < IDLE_TICKS; tick++) idle.tick(FRAME);
    const cost_of_reading = allocated_by(() => scene.play(0));
    const bytes = allocated_by(() => scene.play(TICKS)) - cost_of_reading;
    scene.check();
    return Math.max(0, bytes / TICKS);
  }
  return median(Array.from({ length: WARM_UP_BATCHES + BATCHES }, batch).slice(WARM_UP_BATCHES));
}
