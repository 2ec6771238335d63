import { median_of_batches } from './batches.js';
import { create_scene } from './scene.js';

function live_bytes() {
  // Array buffers are freed after the collection that finds them dead; a second one waits for that.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Bytes kept alive per playing tween. The targets exist beforehand; whatever an engine attaches to them counts. */
export function measure(load, engine, options) {
  // Old scenes are kept, so that none can be freed between two readings and pass for a saving.
  const scenes = [];
  return median_of_batches(async () => {
    const scene = await create_scene(load, engine, options);
    scenes.push(scene);
    scene.reset();
    const before = live_bytes();
    scene.start();
    for (const frames of scene.lead_in) scene.jump(frames);
    const after = live_bytes();
    scene.check();
    scene.reset();
    return (after - before) / options.size;
  }, options);
}
