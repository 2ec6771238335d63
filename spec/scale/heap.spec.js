import { Scheduler, TweenChain, all, fork, join, race, shake, spring, tween, until, wait, wait_for } from 'cotween';
import { describe, expect, test } from 'vitest';
import { throwing } from '../support/scripts.js';
import { collect } from './collect.js';

const FAILURE = new Error('planned');
const fail = throwing(FAILURE);
const make_target = () => ({ x: 0, position: { x: 0, y: 0 }, destroyed: false });

/** Each moves `target.x` for a second, in another way. */
const SHAPES = {
  tween: (target, on_complete) => tween(target, 'x', 1, 1, { on_complete, on_step: () => target }),
  chain: (target, on_complete) => new TweenChain(target, 'x').to(1, 0.5).wait(0.5).call(on_complete).build(),
  all: (target, on_complete) =>
    all([tween(target, 'x', 1, 1, { on_complete }), spring(target, 'position', 5), shake(target, 'x', 1, 1)]),
  *script(target, on_complete) {
    yield* fork(until(() => target.destroyed));
    const move = yield* fork(tween(target, 'position.y', 1, 0.75));
    move.speed = 2;
    yield* race([tween(target, 'x', 1, 1, { on_complete }), wait_for(() => () => target), wait(5)]);
    yield* join(move);
  },
};

/** `act` is called while the task is under way. */
const ENDINGS = {
  done: { state: 'done' },
  skipped: { state: 'done', act: ({ task }) => task.skip() },
  cancelled: { state: 'cancelled', act: ({ task }) => task.cancel() },
  'paused, then cancelled': { state: 'cancelled', act: ({ task }) => (task.pause(), task.cancel()) },
  'replaced under its key': {
    state: 'cancelled',
    act: ({ scheduler, target }) => scheduler.start(wait(0), { owner: target, key: 'move' }),
  },
  failed: { state: 'failed', on_complete: fail },
  'taken over': { state: 'done', act: ({ scheduler, target }) => scheduler.start(tween(target, 'x', 2, 0.1)) },
  'owner dead': { state: 'cancelled', act: ({ target }) => (target.destroyed = true) },
};

const in_every_way = (shape) => Object.values(ENDINGS).map((ending) => ({ shape, ending }));

/** Starts a task for each case and plays them all to their ends. */
function play_round(scheduler, cases, signal) {
  const started = cases.map(({ shape, ending }) => {
    const target = make_target();
    const script = shape(target, ending.on_complete ?? (() => target));
    return { scheduler, target, ending, task: scheduler.start(script, { owner: target, key: 'move', signal }) };
  });
  scheduler.tick(0.25);
  for (const each of started) each.ending.act?.(each);
  scheduler.tick(0.25);
  scheduler.tick(1);
  return started;
}

/** A scheduler that is never empty, as in a game. */
function busy_scheduler() {
  const scheduler = new Scheduler({ on_error: (error) => error === FAILURE || console.error(error) });
  scheduler.start(tween({ x: 0 }, 'x', 1, 1, { repeat: Infinity }));
  return scheduler;
}

test('after a million tasks have ended in every way, the heap is back where it began', async () => {
  const scheduler = busy_scheduler();
  // A thousand tasks to a round. Most are lone tweens, since the other shapes are several tasks' work each.
  const cases = [...Object.values(SHAPES), ...Array(121).fill(SHAPES.tween)].flatMap(in_every_way);
  let wrong_states = 0;
  const play = (rounds) => {
    while (rounds-- > 0) {
      for (const { task, ending } of play_round(scheduler, cases)) if (task.state !== ending.state) wrong_states++;
    }
  };
  // The first rounds leave compiled code, and grow the scheduler's arrays.
  play(30);
  const before = await collect();
  play(1000);
  const growth = (await collect()) - before;
  expect([cases.length, wrong_states]).toEqual([1000, 0]);
  expect(scheduler.size).toBe(1);
  // One pointer kept for each task of just one ending would be a megabyte.
  expect(growth).toBeLessThan(500_000);
});

describe.each(Object.entries(ENDINGS))('a task that has ended: %s', (_, ending) => {
  const cases = Object.values(SHAPES).map((shape) => ({ shape, ending }));
  const still_held = (references) => Object.keys(SHAPES).filter((_, index) => references[index].deref());

  test('lets its target be collected within 60 ticks, while its handle, its signal and the scheduler are kept', async () => {
    const scheduler = busy_scheduler();
    const { signal } = new AbortController();
    const kept = play_round(scheduler, cases, signal).map(({ task, target }) => [task, new WeakRef(target)]);
    for (let tick = 0; tick < 60; tick++) scheduler.tick(1 / 60);
    await collect();
    expect(still_held(kept.map(([, target]) => target))).toEqual([]);
    expect(kept.map(([task]) => task.state)).toEqual(cases.map(() => ending.state));
    expect([scheduler.size, signal.aborted]).toEqual([1, false]);
  });

  test('can itself be collected while its signal and the scheduler are kept', async () => {
    const scheduler = busy_scheduler();
    const { signal } = new AbortController();
    const tasks = play_round(scheduler, cases, signal).map(({ task }) => new WeakRef(task));
    await collect();
    expect(still_held(tasks)).toEqual([]);
    expect([scheduler.size, signal.aborted]).toEqual([1, false]);
  });
});
