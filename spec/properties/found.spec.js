/** The smallest example of each fault that the random programs have found. */
import { TweenChain, all, punch, race, tween, wait } from 'cotween';
import { expect, test } from 'vitest';
import { strict_scheduler, tick_times } from '../support/schedulers.js';
import { followed_by, with_finally } from '../support/scripts.js';

test('a pause from an event just past the end of a tick loses no time', () => {
  const scheduler = strict_scheduler();
  scheduler.start(followed_by(wait(1), () => (scheduler.paused = true)));
  scheduler.tick(1 - 5e-7);
  scheduler.paused = false;
  scheduler.tick(1);
  expect(scheduler.time).toBe(2);
});

test('a change of speed from an event just past the end of a tick gains no time', () => {
  const scheduler = strict_scheduler();
  scheduler.start(followed_by(wait(1), () => (scheduler.speed = 3)));
  scheduler.tick(1 - 5e-7);
  scheduler.tick(1 + 5e-7);
  expect(scheduler.time).toBe(4);
});

test('two tweens that share a vector behind a setter both go on after an on_repeat', () => {
  let position = { x: 0, y: 0 };
  const node = Object.defineProperty({}, 'position', {
    get: () => position,
    set: (value) => {
      position = value;
    },
  });
  const scheduler = strict_scheduler();
  scheduler.start(tween(node, 'position.x', 8, 8));
  scheduler.start(tween(node, 'position.y', 4, 1, { repeat: 2, on_repeat: () => {} }));
  tick_times(scheduler, 6, 0.25);
  expect(position).toEqual({ x: 1.5, y: 2 });
});

test('an easing that skips its own task during a takeover leaves no stale write', () => {
  const dot = { x: 0 };
  const scheduler = strict_scheduler();
  const task = scheduler.start(tween(dot, 'x', 10, 1, (t) => (task.skip(), t)));
  scheduler.start(tween(dot, 'x', 20, 1));
  scheduler.tick(0.5);
  expect(dot.x).toBe(15);
});

test("a channel that a chain has lost adds nothing to a later step's distance", () => {
  const hero = { position: { x: 0, y: 0 } };
  const scheduler = strict_scheduler();
  const chain = new TweenChain(hero, 'position').wait(1).to({ x: 30, y: 40 }, { speed: 10 });
  const task = scheduler.start(all([chain.build(), tween(hero, 'position.y', -100, 2)]));
  tick_times(scheduler, 40, 0.25);
  expect(task.time).toBe(4);
});

test('a skip of some seconds shows the offset of a punch at its new time', () => {
  const [watched, skipped] = [{ x: 0 }, { x: 0 }];
  const scheduler = strict_scheduler();
  scheduler.start(punch(watched, 'x', 10, 1));
  scheduler.tick(0.2);
  scheduler.start(punch(skipped, 'x', 10, 1)).skip(0.2);
  expect(skipped.x).toBeCloseTo(watched.x, 9);
});

test("a skip from the finally block of a race's loser waits for the race to end", () => {
  const scheduler = strict_scheduler();
  const task = scheduler.start(function* () {
    yield* race([wait(1), with_finally(wait(5), () => task.skip())]);
    yield* wait(2);
  });
  scheduler.tick(1);
  expect([task.state, task.time]).toEqual(['done', 3]);
});

test('a chain that is skipped to a step with no on_step, between its write and its hook, goes on', () => {
  const scheduler = strict_scheduler();
  scheduler.start(tween({ x: 0 }, 'x', 1, 1, { on_step: () => task.skip(1) }));
  const task = scheduler.start(
    new TweenChain({ x: 0 }, 'x')
      .to(1, 1, { on_step: () => {} })
      .to(2, 1)
      .build(),
  );
  scheduler.tick(0.5);
  expect([task.state, task.time]).toEqual(['running', 1.5]);
});
