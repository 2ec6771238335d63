/** Nothing here is timed: at these sizes, recursion overflows the stack, and a loop over every cycle never ends. */
import { TweenChain, all, fork, loop, race, sequence, stagger, tween, wait } from 'cotween';
import { describe, expect, test } from 'vitest';
import { drivers } from '../support/drivers.js';
import { strict_scheduler } from '../support/schedulers.js';
import { watched, with_finally } from '../support/scripts.js';

const COUNT = 100_000;
const YEAR = 365 * 24 * 3600;
const many = (make) => Array.from({ length: COUNT }, (_, index) => make(index));
const count_at = (dots, x) => dots.filter((dot) => dot.x === x).length;

describe.each(drivers)('%s', (_, play) => {
  test('a tick of a year over an endless tween writes once', () => {
    const { node, writes } = watched();
    play(tween(node, 'x', 1, 1 / 1024, { repeat: Infinity, repeat_mode: 'yoyo' })).tick(YEAR + 1 / 4096);
    expect(writes).toEqual([expect.closeTo(0.25, 4)]);
  });

  test.each([0, 1])('an all of 100,000 tweens of %d s', (duration) => {
    const dots = many(() => ({ x: 0 }));
    const player = play(all(dots.map((dot) => tween(dot, 'x', 1, duration))));
    player.tick(1);
    expect(player.result).toHaveLength(COUNT);
    expect(count_at(dots, 1)).toBe(COUNT);
  });

  test('an all of 100,000 tweens that take one property from each other', () => {
    const dot = { x: 0 };
    const player = play(all(many((index) => tween(dot, 'x', index + 1, 1))));
    player.tick(1);
    expect([dot.x, player.result.indexOf(true)]).toEqual([COUNT, COUNT - 1]);
  });

  test('a race that cancels 100,000 losers', () => {
    let closed = 0;
    const player = play(race([...many(() => with_finally(wait(2), () => closed++)), wait(1)]));
    player.tick(1);
    expect([player.done, closed]).toEqual([true, COUNT]);
  });

  test('a sequence of 100,000 zero-length steps', () => {
    const dot = { x: 0 };
    const player = play(sequence(many(() => tween(dot, 'x', 1, 0, { relative: true }))));
    expect([player.result, dot.x]).toEqual([true, COUNT]);
  });

  test('a loop of 100,000 rounds in one tick', () => {
    const dot = { x: 0 };
    const player = play(loop(() => tween(dot, 'x', 1, 0.001, { relative: true }), COUNT));
    player.tick(COUNT * 0.001);
    expect([player.result, dot.x]).toEqual([true, COUNT]);
  });

  test.each(['x', 'position.x'])('a chain of 100,000 zero-length steps on %s', (prop) => {
    const dot = { x: 0, position: { x: 0, y: 0 } };
    const chain = new TweenChain(dot, prop);
    for (let step = 0; step < COUNT; step++) chain.to(1, 0, { relative: true });
    expect([play(chain.build()).result, dot.x + dot.position.x]).toEqual([true, COUNT]);
  });
});

test.each([0.001, 0])('a skip over a stagger of 100,000, %d s apart', (gap) => {
  const dots = many(() => ({ x: 0 }));
  const moves = dots.map((dot) => tween(dot, 'x', 1, 1));
  const task = strict_scheduler().start(stagger(gap, moves));
  task.skip();
  expect([task.state, count_at(dots, 1)]).toEqual(['done', COUNT]);
});

test('a script that ends with 100,000 forks running', () => {
  let closed = 0;
  const task = strict_scheduler().start(function* () {
    for (let index = 0; index < COUNT; index++) yield* fork(with_finally(wait(1), () => closed++));
  });
  expect([task.state, closed]).toEqual(['done', COUNT]);
});

test('a script that runs 100,000 races beside as many forks', () => {
  const scheduler = strict_scheduler();
  const task = scheduler.start(function* () {
    for (let index = 0; index < COUNT; index++) {
      yield* fork(wait(Infinity));
      yield* race([wait(0.001), wait(1)]);
    }
  });
  scheduler.tick(50);
  task.skip();
  expect([task.state, task.time]).toEqual(['done', 100]);
});

test.each([
  ['with no owner are not looked at by a tick', () => undefined, 0],
  ['have each of their owners checked once by a tick', (index) => index, COUNT],
])('100,000 sleeping tasks %s', (_, owner_at, expected) => {
  let looks = 0;
  const scheduler = strict_scheduler({ is_alive: () => ++looks > 0 });
  for (let index = 0; index < COUNT; index++) scheduler.start(wait(10), { owner: owner_at(index) });
  looks = 0;
  scheduler.tick(1);
  expect(looks).toBe(expected);
  scheduler.tick(9);
  expect(scheduler.size).toBe(0);
});

test('cancelling each of 100,000 owners, which have a child scheduler each', () => {
  const scheduler = strict_scheduler();
  const dots = many(() => ({ x: 0 }));
  for (const dot of dots) scheduler.child().to(dot, { x: 1 }, 1);
  scheduler.tick(0.5);
  for (const dot of dots) scheduler.cancel(dot);
  scheduler.tick(0.5);
  expect(count_at(dots, 0.5)).toBe(COUNT);
});

test.each([
  ['at one instant, in rising order', (index) => index, 0],
  ['at one instant, in falling order', (index) => COUNT - index, 0],
  ['one on each tick', (index) => COUNT + index, 1],
])('100,000 delayed tweens on one channel, started %s', (_, delay_of, dt) => {
  const scheduler = strict_scheduler();
  const dot = { x: 0 };
  for (let index = 0; index < COUNT; index++) {
    scheduler.start(tween(dot, 'x', 1, 0.5, { delay: delay_of(index), relative: true }));
    if (dt) scheduler.tick(dt);
  }
  scheduler.tick(3 * COUNT);
  expect(dot.x).toBe(COUNT);
});
