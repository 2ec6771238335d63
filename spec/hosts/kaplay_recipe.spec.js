import './support/stage.js';
import { tween, wait, wait_event } from 'cotween';
import kaplay from 'kaplay';
import { expect, it } from 'vitest';
import { import_example } from '../docs/sandbox.js';

let next_frame;
let now = 0;
globalThis.requestAnimationFrame = (callback) => void (next_frame = callback);
document.visibilityState = 'visible';

const k = kaplay({ global: false, loadingScreen: false });
const { scene_scheduler } = await import_example('docs/engines.md', 'kaplay');

/** Runs KAPLAY's own loop, at 100 frames a second. */
function play_frames(count) {
  while (count--) next_frame((now += 10));
}

/** Goes to a new scene, and returns its scheduler. */
async function enter_scene() {
  let scheduler;
  k.scene('level', () => (scheduler = scene_scheduler(k)));
  k.go('level');
  // KAPLAY updates nothing until its own assets have loaded.
  await expect.poll(() => (play_frames(1), scheduler?.time)).toBeGreaterThan(0);
  return scheduler;
}

it("destroy stops an object's tweens and the tasks that it owns", async () => {
  const scheduler = await enter_scene();
  const node = k.add([k.pos(0, 0)]);
  const move = scheduler.start(tween(node, 'pos.x', 100, 1));
  const owned = scheduler.start(wait(10), { owner: node });
  play_frames(50);
  k.destroy(node);
  play_frames(50);
  expect([node.pos.x, move.result, owned.state]).toEqual([expect.closeTo(50), false, 'cancelled']);
});

it('wait_event needs no subscribe rule', async () => {
  const scheduler = await enter_scene();
  const node = k.add([k.pos(0, 0)]);
  const task = scheduler.start(wait_event(node, 'hurt'));
  node.trigger('hurt', 3);
  play_frames(1);
  expect(task.result).toBe(3);
});

it("leaving a scene ends its tasks, and not the next one's", async () => {
  const old = (await enter_scene()).start(wait(10));
  const next = (await enter_scene()).start(wait(10));
  play_frames(1);
  expect([old.state, next.state]).toEqual(['cancelled', 'running']);
});
