import { median_of_batches, time } from './batches.js';
import { create_scene } from './scene.js';

/** Plays the load's round again and again on the same targets, and returns its timed nanoseconds per animation. */
export async function measure(load, engine, options) {
  const scene = await create_scene(load, engine, options);
  // A check makes garbage, which would draw collections out of the timed part, so only a batch's first round has one.
  const unchecked_scene = { ...scene, check() {} };

  return median_of_batches((milliseconds) => {
    const deadline = performance.now() + milliseconds;
    let spent = 0;
    let rounds = 0;
    const timed = (work) => {
      spent += time(work);
    };
    do {
      scene.reset();
      load.round(rounds++ === 0 ? scene : unchecked_scene, timed);
    } while (performance.now() < deadline);
    return spent / rounds / options.size;
  }, options);
}
