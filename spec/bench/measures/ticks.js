import { median_of_batches, time } from './batches.js';
import { create_scene } from './scene.js';

/** Animations to update between two readings of the clock, so that reading it costs nothing by comparison. */
const UPDATES_PER_READING = 50_000;

/** Restarts the scene, untimed, if its tweens would end within `ticks`. */
export function make_room(scene, ticks) {
  if (scene.frames_left() >= ticks) return;
  scene.reset();
  scene.begin();
  // The garbage of starting is not a cost of ticking.
  globalThis.gc?.();
}

/** Ticks for about `milliseconds`, checks the values, and returns the nanoseconds per animation per tick. */
export function tick_batch(scene, size, milliseconds) {
  const ticks = Math.ceil(UPDATES_PER_READING / size);
  let spent = 0;
  let updates = 0;
  while (spent < milliseconds * 1e6) {
    make_room(scene, ticks);
    spent += time(() => scene.play(ticks));
    updates += ticks * size;
  }
  scene.check();
  return spent / updates;
}

export async function measure(load, engine, options) {
  const scene = await create_scene(load, engine, options);
  return median_of_batches((milliseconds) => tick_batch(scene, options.size, milliseconds), options);
}
