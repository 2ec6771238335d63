/** A script that is started between ticks meets the value beneath a shake, as it would in a tick. */
import { all, fork, loop, punch, sequence, shake, tween } from 'cotween';
import { record } from 'cotween/replay';
import { expect, it } from 'vitest';
import { strict_scheduler, tick_times } from '../support/schedulers.js';

const HOME = 100;
/** What a punch of 10 for 1 s adds after 0.1 s. */
const KICK = (10 * Math.sin(0.3 * Math.PI) * 0.81) / 0.716_397;

function* lunge(node) {
  const home = node.x;
  yield* tween(node, 'x', home + 50, 0.2);
  yield* tween(node, 'x', home, 0.2);
}

const stay = (node) => tween(node, 'x', node.x, 0.2);

it.each([
  ['a generator', (scheduler, node) => scheduler.start(lunge(node))],
  ['a function', (scheduler, node) => scheduler.start(() => stay(node))],
  ['a script with a key', (scheduler, node) => scheduler.start(lunge(node), { owner: node, key: 'attack' })],
  ['a script in a child scheduler', (scheduler, node) => scheduler.child().start(lunge(node))],
  ['an awaited script', (scheduler, node) => void scheduler.run(lunge(node))],
  ['a branch', (scheduler, node) => scheduler.start(all([sequence([lunge(node)])]))],
  ['a fork', (scheduler, node) => scheduler.start(fork(lunge(node)))],
  ['a loop', (scheduler, node) => scheduler.start(loop(() => stay(node), 2))],
  ['a recorded scene', (scheduler, node) => record(scheduler, () => lunge(node), { setup() {} })],
])('%s that is started during a shake comes home', (_, start) => {
  const scheduler = strict_scheduler();
  const node = { x: HOME };
  scheduler.start(punch(node, 'x', 10, 1));
  scheduler.tick(0.1);
  start(scheduler, node);
  expect(node.x).toBeCloseTo(HOME + KICK, 9);
  tick_times(scheduler, 60, 1 / 60);
  expect(node.x).toBe(HOME);
});

it("keeps the game's nudges, and a script's own writes, while scripts start on every frame", () => {
  const scheduler = strict_scheduler();
  const node = { x: HOME };
  const seen = [];
  scheduler.start(shake(node, 'x', 12, 0.5));
  for (let frame = 0; frame < 40; frame++) {
    node.x += 2;
    scheduler.start(function* () {
      seen.push(node.x++);
      yield;
    });
    scheduler.tick(1 / 60);
  }
  expect(seen).toEqual(Array.from({ length: 40 }, (_, frame) => HOME + 3 * frame + 2));
});

it('starts a lone tween without touching the shakes of other objects', () => {
  const scheduler = strict_scheduler();
  let touches = 0;
  const node = new Proxy({ x: 0 }, { get: (target, key) => (touches++, target[key]) });
  scheduler.start(shake(node, 'x', 12, 1));
  scheduler.tick(0.1);
  touches = 0;
  scheduler.start(tween({ x: 0 }, 'x', 1, 1));
  scheduler.start(tween({ x: 0 }, 'x', 1, 1, { delay: 1 }), { owner: {}, key: 'move' });
  scheduler.start(punch({ x: 0 }, 'x', 1, 1));
  expect(touches).toBe(0);
});
