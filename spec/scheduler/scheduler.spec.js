import { Timeline, TweenChain, tween, until, wait } from 'cotween';
import { describe, expect, it, vi } from 'vitest';
import { expect_refusal, near } from '../support/assertions.js';
import { trace } from '../support/drivers.js';
import { strict_scheduler, tick_times, timed_log } from '../support/schedulers.js';
import { followed_by } from '../support/scripts.js';

describe('start', () => {
  it.each([false, true])('runs a script to its first suspension when paused is %s', (paused) => {
    const scheduler = strict_scheduler();
    scheduler.paused = paused;
    const log = [];
    scheduler.start(function* () {
      log.push('before');
      yield* wait(1);
      log.push('after');
    });
    expect(log).toEqual(['before']);
  });

  it('takes a function that returns a coroutine', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    scheduler.start(() => tween(node, 'x', 10, 1));
    scheduler.tick(0.5);
    expect(node.x).toBeCloseTo(5);
  });

  it('returns a finished task for a script that never suspends', () => {
    const scheduler = strict_scheduler();
    const task = scheduler.start(function* () {
      return 7;
    });
    expect([task.state, task.result, scheduler.size]).toEqual(['done', 7, 0]);
  });

  it.each([
    ['a number', 42],
    ['undefined', undefined],
    ['a plain object', {}],
    ['a promise', Promise.resolve()],
    ['an async generator', (async function* () {})()],
  ])('refuses %s', (_, value) => {
    const scheduler = strict_scheduler();
    expect_refusal(() => scheduler.start(value), TypeError, ['start']);
    expect(scheduler.size).toBe(0);
  });

  it('refuses an unknown option', () => {
    expect_refusal(() => strict_scheduler().start(wait(1), { ownr: {} }), TypeError, ['start', 'ownr']);
  });

  it('counts live tasks in size, paused ones included', () => {
    const scheduler = strict_scheduler();
    const tasks = [1, 2, 3].map((seconds) => scheduler.start(wait(seconds)));
    tasks[2].pause();
    expect(trace(scheduler, [0.5, 1, 5], () => scheduler.size)).toEqual([3, 2, 1]);
    tasks[2].cancel();
    expect(scheduler.size).toBe(0);
  });

  it.each([
    ['a chain', () => new TweenChain({ x: 0 }, 'x').to(1, 1), '.build()'],
    ['a timeline', () => new Timeline().add({ x: 0 }, 'x', 1, 1), '.play()'],
    ['a function that returns a chain', () => () => new TweenChain({ x: 0 }, 'x').to(1, 1), '.build()'],
    ['a task', () => strict_scheduler().start(wait(1)), 'join'],
    ['an async generator', () => (async function* () {})(), 'async'],
    ['an async generator function', () => async function* () {}, 'async'],
  ])('says what to do in place of starting %s', (_, make, advice) => {
    const scheduler = strict_scheduler();
    expect_refusal(() => scheduler.start(make()), TypeError, ['start', advice]);
    expect(scheduler.size).toBe(0);
  });
});

describe('dt', () => {
  it.each([NaN, -1, Infinity, -Infinity])('of %d counts as 0', (dt) => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    scheduler.start(tween(node, 'x', 10, 1));
    expect(trace(scheduler, [0.25, dt, 0.25], () => [node.x, scheduler.time])).toEqual(
      near([
        [2.5, 0.25],
        [2.5, 0.25],
        [5, 0.5],
      ]),
    );
  });

  it.each([undefined, null, '0.016', {}])('of %o is refused, and the scheduler goes on', (dt) => {
    const scheduler = strict_scheduler();
    expect_refusal(() => scheduler.tick(dt), TypeError, ['tick']);
    scheduler.tick(1);
    expect(scheduler.time).toBeCloseTo(1);
  });

  it('is capped by max_dt', () => {
    const scheduler = strict_scheduler({ max_dt: 0.25 });
    const node = { x: 0 };
    scheduler.start(tween(node, 'x', 10, 1));
    expect(trace(scheduler, [60, 0.1], () => [node.x, scheduler.time])).toEqual(
      near([
        [2.5, 0.25],
        [3.5, 0.35],
      ]),
    );
  });

  it('has no cap by default', () => {
    const scheduler = strict_scheduler();
    scheduler.tick(86_400);
    expect(scheduler.time).toBe(86_400);
  });

  it('of 1e15 is refused, and leaves the scheduler as it was', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0, y: 0 };
    scheduler.start(tween(node, 'x', 10, 1));
    scheduler.tick(0.25);
    expect_refusal(() => scheduler.tick(1e15), RangeError, ['tick']);
    expect([scheduler.time, node.x]).toEqual([0.25, 2.5]);
    scheduler.start(tween(node, 'y', 10, 1));
    scheduler.tick(0.25);
    expect(node).toEqual(near({ x: 5, y: 2.5 }));
  });

  it('may take the time up to 1e9 s, but not past it', () => {
    const scheduler = strict_scheduler();
    scheduler.tick(6e8);
    expect_refusal(() => scheduler.tick(6e8), RangeError, ['tick']);
    scheduler.tick(4e8);
    expect(scheduler.time).toBe(1e9);
  });

  it('is refused when the speed would take the time past 1e9 s', () => {
    const scheduler = strict_scheduler();
    scheduler.speed = 1e15;
    expect_refusal(() => scheduler.tick(1), RangeError, ['tick']);
    scheduler.speed = 1;
    scheduler.tick(1);
    expect(scheduler.time).toBe(1);
  });

  it('of 1e15 is allowed when max_dt caps it', () => {
    const scheduler = strict_scheduler({ max_dt: 0.25 });
    scheduler.tick(1e15);
    expect(scheduler.time).toBe(0.25);
  });
});

describe('events inside a tick', () => {
  it('happen in time order across tasks, each at its own time', () => {
    const scheduler = strict_scheduler();
    const { log, note } = timed_log(scheduler);
    scheduler.start(followed_by(wait(0.7), () => note('late')));
    scheduler.start(
      tween({ x: 0 }, 'x', 1, 0.4, {
        delay: 0.1,
        repeat: 2,
        on_repeat: () => note('repeat'),
        on_complete: () => note('complete'),
      }),
    );
    scheduler.start(followed_by(wait(0.2), () => note('early')));
    scheduler.tick(10);
    expect(log).toEqual(['early@0.2', 'repeat@0.5', 'late@0.7', 'complete@0.9']);
    expect(scheduler.time).toBe(10);
  });

  it('start new tasks at their own time', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    scheduler.start(followed_by(wait(0.25), () => scheduler.start(tween(node, 'x', 10, 1))));
    scheduler.tick(0.75);
    expect(node.x).toBeCloseTo(5);
  });

  it('carry leftover time through nested scripts', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    scheduler.start(function* () {
      yield* followed_by(
        followed_by(wait(0.25), () => {}),
        () => {},
      );
      yield* tween(node, 'x', 10, 1);
    });
    scheduler.tick(0.75);
    expect(node.x).toBeCloseTo(5);
  });

  it('tie when their times differ only by rounding', () => {
    const scheduler = strict_scheduler();
    const { log, note } = timed_log(scheduler);
    // In floating point 0.1 + 0.2 is more than 0.15 + 0.15, but its wait is scheduled first.
    for (const [first, second] of [
      [0.1, 0.2],
      [0.15, 0.15],
    ]) {
      scheduler.start(function* () {
        yield* wait(first);
        yield* wait(second);
        note(first);
      });
    }
    scheduler.tick(1);
    expect(log).toEqual(['0.1@0.3', '0.15@0.3']);
  });

  it('put final writes and their hooks first at one instant, then the rest as scheduled', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    const log = [];
    scheduler.start(followed_by(wait(1), () => log.push(`first sees ${node.x}`)));
    const move = tween(node, 'x', 10, 1, { on_complete: () => log.push('complete') });
    scheduler.start(followed_by(move, () => log.push('second')));
    scheduler.start(followed_by(wait(1), () => log.push('third')));
    scheduler.tick(2);
    expect(log).toEqual(['complete', 'first sees 10', 'second', 'third']);
  });

  it.each([2, 12, 13, 14, 60])('keep %d scripts and chains that tie at every step in the order started', (count) => {
    const scheduler = strict_scheduler();
    const log = [];
    const indices = Array.from({ length: count }, (_, index) => index);
    function* two_tweens(node) {
      yield* tween(node, 'x', 1, 1);
      yield* tween(node, 'x', 2, 1);
    }
    for (const index of indices) {
      const steps = index % 2 ? new TweenChain({ x: 0 }, 'x').to(1, 1).to(2, 1).build() : two_tweens({ x: 0 });
      scheduler.start(followed_by(steps, () => log.push(index)));
      scheduler.start(followed_by(wait(2.5), () => log.push(count + index)));
    }
    scheduler.tick(3);
    expect(log).toEqual([...indices, ...indices.map((index) => count + index)]);
  });

  it.each([
    [1 - 5e-7, 'done'],
    [1 + 5e-7, 'done'],
    [1 - 5e-6, 'running'],
  ])('leave a one-second wait, after a tick of %d, %s', (dt, state) => {
    const scheduler = strict_scheduler();
    const task = scheduler.start(wait(1));
    scheduler.tick(dt);
    expect(task.state).toBe(state);
  });

  it.each([1 - 5e-7, 1 + 5e-7])('include a cycle boundary that a tick of %d nearly ends on', (dt) => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    scheduler.start(tween(node, 'x', 10, 1, { repeat: 3 }));
    scheduler.tick(dt);
    expect(node.x).toBe(10);
  });

  it('never turn time back after one that was taken a little early', () => {
    const scheduler = strict_scheduler();
    const times = [];
    scheduler.start(followed_by(wait(1), () => times.push(scheduler.time)));
    times.push(...trace(scheduler, [1 - 5e-7, 0, 1e-7, 0.1], () => scheduler.time));
    expect(times[0]).toBe(1);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
  });

  it('do not drift over a long run', () => {
    const scheduler = strict_scheduler();
    const task = scheduler.start(function* () {
      for (let count = 0; count < 6000; count++) yield* wait(0.1);
      return scheduler.time;
    });
    tick_times(scheduler, 600 * 60, 1 / 60);
    expect(task.result).toBeCloseTo(600, 8);
  });

  it('a pause from an event just past the end of a tick loses no time', () => {
    const scheduler = strict_scheduler();
    scheduler.start(followed_by(wait(1), () => (scheduler.paused = true)));
    scheduler.tick(1 - 5e-7);
    scheduler.paused = false;
    scheduler.tick(1);
    expect(scheduler.time).toBe(2);
  });

  it('a change of speed from an event just past the end of a tick gains no time', () => {
    const scheduler = strict_scheduler();
    scheduler.start(followed_by(wait(1), () => (scheduler.speed = 3)));
    scheduler.tick(1 - 5e-7);
    scheduler.tick(1 + 5e-7);
    expect(scheduler.time).toBe(4);
  });
});

describe('the phases of a tick', () => {
  it('are events, then values and on_step in start order, then frame waiters', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0, y: 0 };
    const log = [];
    const note = (label) => () => log.push([label, node.x, node.y]);
    scheduler.start(function* () {
      yield;
      note('frame')();
    });
    scheduler.start(tween(node, 'x', 10, 1, { on_step: note('step x') }));
    scheduler.start(tween(node, 'y', 20, 1, { on_step: note('step y') }));
    scheduler.start(followed_by(wait(0.25), note('event')));
    scheduler.tick(0.5);
    expect(log).toEqual(
      near([
        ['event', 0, 0],
        ['step x', 5, 10],
        ['step y', 5, 10],
        ['frame', 5, 10],
      ]),
    );
  });

  it('keep on_step in start order after earlier tweens have ended', () => {
    const scheduler = strict_scheduler();
    const log = [];
    const start = (name, duration) =>
      scheduler.start(tween({ x: 0 }, 'x', 1, duration, { on_step: () => log.push(name) }));
    start('a', 1);
    start('b', 9);
    start('c', 9);
    scheduler.tick(2);
    start('d', 9);
    log.length = 0;
    scheduler.tick(1);
    expect(log).toEqual(['b', 'c', 'd']);
  });

  it('resume a bare yield once a tick, with the task time since it yielded', () => {
    const scheduler = strict_scheduler();
    const seen = [];
    const task = scheduler.start(function* () {
      yield* wait(0.25);
      for (;;) seen.push(yield);
    });
    scheduler.tick(1);
    scheduler.tick(0.5);
    task.speed = 2;
    scheduler.tick(0.5);
    expect(seen).toEqual(near([0.75, 0.5, 1]));
  });

  it('leave a bare yield reached at the very end for the next tick', () => {
    const scheduler = strict_scheduler();
    const seen = [];
    scheduler.start(function* () {
      yield* wait(1);
      seen.push(yield);
    });
    expect(trace(scheduler, [1, 0.25], () => [...seen])).toEqual(near([[], [0.25]]));
  });
});

describe('a scheduler', () => {
  it('does nothing while paused', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    const hook = vi.fn(() => false);
    scheduler.start(tween(node, 'x', 10, 1, { on_step: hook }));
    scheduler.start(until(hook));
    hook.mockClear();
    scheduler.paused = true;
    scheduler.tick(5);
    expect([node.x, scheduler.time, hook.mock.calls]).toEqual([0, 0, []]);
    scheduler.paused = false;
    scheduler.tick(0.5);
    expect(node.x).toBeCloseTo(5);
  });

  it('shares nothing with another', () => {
    const [game, menu] = [strict_scheduler(), strict_scheduler()];
    const node = { x: 0 };
    const task = game.start(tween(node, 'x', 10, 1), { owner: node, key: 'move' });
    menu.start(tween(node, 'x', -10, 1), { owner: node, key: 'move' });
    menu.tick(0.5);
    menu.cancel_all();
    game.tick(1);
    expect([node.x, task.result, game.time, menu.time]).toEqual([10, true, 1, 0.5]);
  });

  it('can be ticked from a script of another', () => {
    const [outer, inner] = [strict_scheduler(), strict_scheduler()];
    const node = { x: 0, y: 0 };
    inner.start(tween(node, 'x', 10, 1));
    outer.start(function* () {
      inner.tick(yield);
      yield* tween(node, 'y', 10, 1);
    });
    tick_times(outer, 2, 0.5);
    expect(node).toEqual(near({ x: 5, y: 5 }));
  });

  it('plays the rest of a tick after its speed was set to 0 and back at one instant', () => {
    const scheduler = strict_scheduler();
    for (const speed of [0, 2]) {
      scheduler.start(function* () {
        yield* wait(1);
        scheduler.speed = speed;
      });
    }
    scheduler.tick(3);
    expect(scheduler.time).toBe(5);
  });
});
