import { median_of_batches, time } from './batches.js';

/** Plays a scene with `size` answers, and returns the milliseconds that it takes to load from the text of its save. */
export async function measure(_load, { start_scene }, options) {
  const { size } = options;
  const played = start_scene();
  for (let round = 1; round <= size; round++) {
    played.scheduler.tick(3);
    played.answer(round);
  }
  played.scheduler.tick(0.5);
  const text = JSON.stringify(played.scene.save());

  return median_of_batches(() => {
    let loaded;
    const nanoseconds = time(() => (loaded = start_scene(text)));
    const { total, hero } = loaded.world;
    if (total !== (size * (size + 1)) / 2 || Math.abs(hero.x - (size - 0.5)) > 0.001) {
      throw new Error(`Wrong world after a load: total ${total}, x ${hero.x}`);
    }
    return nanoseconds / 1e6;
  }, options);
}
