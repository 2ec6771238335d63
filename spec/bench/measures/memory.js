import { median_of_batches } from './batches.js';
import { create_scene } from './scene.js';

const WARM_UP_TWEENS = 50_000;

function live_bytes() {
  // Array buffers are freed after the collection that finds them dead; a second one waits for that.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Compiled code lives on the heap too, and would swamp a small scene if it were made between two readings. */
function warm_up(scene, size) {
  for (let round = 0; round < Math.floor(WARM_UP_TWEENS / size); round++) {
    scene.begin();
    scene.reset();
  }
}

/** Bytes kept alive per playing tween. The targets exist beforehand; whatever an engine attaches to them counts. */
export async function measure(load, engine, options) {
  // Old scenes are kept, so that none can be freed between two readings and pass for a saving.
  const scenes = [await create_scene(load, engine, options)];
  warm_up(scenes[0], options.size);
  return median_of_batches(async () => {
    const scene = await create_scene(load, engine, options);
    scenes.push(scene);
    scene.reset();
    const before = live_bytes();
    scene.begin();
    scene.play(load.frames_before_reading ?? 0);
    const after = live_bytes();
    scene.check();
    scene.reset();
    return (after - before) / options.size;
  }, options);
}
