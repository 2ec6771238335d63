import { time } from './batches.js';
import { create_scene } from './scene.js';

/** Plays the load's round once, with no warm-up, and returns its timed nanoseconds per animation. */
export async function measure(load, engine, options) {
  const scene = await create_scene(load, engine, options);
  let spent = 0;
  scene.reset();
  load.round(scene, (work) => {
    spent += time(work);
  });
  return spent / options.size;
}
