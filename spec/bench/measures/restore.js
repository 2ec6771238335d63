import { median_of_batches, time } from './batches.js';

/** Plays a scene with `size` answers, and returns the milliseconds that it takes to load from the text of its save. */
export async function measure(load, { play_scene, load_scene }, options) {
  const text = play_scene(options.size);
  return median_of_batches(() => time(() => load_scene(text, options.size, load.is_patched)) / 1e6, options);
}
