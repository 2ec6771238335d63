import { TweenChain, all, loop, race, sequence, stagger, tween, tween_props, tween_value, wait } from 'cotween';
import { describe, expect, it, vi } from 'vitest';
import { near, thrown_by } from '../support/assertions.js';
import { recording_scheduler, strict_scheduler, tick_times } from '../support/schedulers.js';
import { followed_by, with_finally } from '../support/scripts.js';

const slide = (node) => tween(node, 'x', 10, 1);

// Each moves x from 0 to 10 in one second.
describe.each([
  ['tween', slide],
  ['tween_props', (node) => tween_props(node, { x: 10 }, 1)],
  ['tween_value', (node) => tween_value(0, 10, 1, (x) => (node.x = x))],
  ['a chain', (node) => new TweenChain(node, 'x').to(4, 0.4).to(10, 0.6).build()],
  ['all', (node) => all([slide(node), wait(0.5)])],
  ['race', (node) => race([slide(node), wait(5)])],
  ['sequence', (node) => sequence([tween(node, 'x', 4, 0.4), tween(node, 'x', 10, 0.6)])],
  ['stagger', (node) => stagger(0.1, [slide(node), wait(0.5)])],
  ['loop', (node) => loop(() => tween(node, 'x', 2, 0.2, { relative: true }), 5)],
])('%s as a generator', (_, make) => {
  it('is its own iterator', () => {
    const coroutine = make({ x: 0 });
    expect(coroutine[Symbol.iterator]()).toBe(coroutine);
  });

  it('starts on next() without advancing', () => {
    const node = { x: 0 };
    expect([make(node).next().done, node.x]).toEqual([false, 0]);
  });

  it('counts a dt given to its first next', () => {
    const node = { x: 0 };
    const coroutine = make(node);
    coroutine.next(0.5);
    expect(node.x).toBeCloseTo(5);
    expect([coroutine.next(0.5).done, node.x]).toEqual([true, 10]);
  });

  it('only reports done once it has finished', () => {
    const node = { x: 0 };
    const coroutine = make(node);
    coroutine.next(1);
    node.x = 99;
    expect([coroutine.next(1), node.x]).toEqual([{ done: true, value: undefined }, 99]);
  });

  it('stops where it is on return', () => {
    const node = { x: 0 };
    const coroutine = make(node);
    coroutine.next(0.5);
    expect(coroutine.return('early')).toEqual({ done: true, value: 'early' });
    expect([coroutine.next(1).done, node.x]).toEqual([true, near(5)]);
  });

  it('never runs after a return that comes first', () => {
    const node = { x: 0 };
    const coroutine = make(node);
    coroutine.return();
    expect([coroutine.next(1).done, node.x]).toEqual([true, 0]);
  });

  it('stops and rethrows on throw', () => {
    const node = { x: 0 };
    const error = new Error('stop');
    const coroutine = make(node);
    coroutine.next(0.5);
    expect(thrown_by(() => coroutine.throw(error))).toBe(error);
    expect([coroutine.next(1).done, node.x]).toEqual([true, near(5)]);
  });

  it.each([
    ['is running', 0.5],
    ['has finished', 1],
  ])('cannot be started again when it %s', (_, dt) => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    const coroutine = make(node);
    const task = scheduler.start(coroutine);
    scheduler.tick(dt);
    expect(() => scheduler.start(coroutine)).toThrow(/already|once/);
    scheduler.tick(1);
    expect([task.state, node.x]).toEqual(['done', 10]);
  });

  it('fails a script that delegates to it a second time', () => {
    const { scheduler, errors } = recording_scheduler();
    const coroutine = make({ x: 0 });
    const task = scheduler.start(function* () {
      yield* coroutine;
      yield* coroutine;
    });
    scheduler.tick(3);
    expect(task.state).toBe('failed');
    expect(errors.map(String)).toEqual([expect.stringMatching(/already|once/)]);
  });

  it('can be stepped by hand from a scheduled script', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    const task = scheduler.start(function* () {
      const inner = make(node);
      while (!inner.next((yield) / 2).done);
    });
    tick_times(scheduler, 2, 0.5);
    expect(node.x).toBeCloseTo(5);
    tick_times(scheduler, 2, 0.5);
    expect([node.x, task.state]).toEqual([10, 'done']);
  });
});

describe('a script under a bare loop', () => {
  it('loses leftover time at its own yield*', () => {
    const node = { x: 0 };
    function* script() {
      yield* wait(1);
      yield* slide(node);
    }
    const coroutine = script();
    coroutine.next();
    coroutine.next(1.5);
    expect(node.x).toBe(0);
    coroutine.next(0.25);
    expect(node.x).toBeCloseTo(2.5);
  });

  it('has its finally blocks run by return on a combinator around it', () => {
    const clean_up = vi.fn();
    const coroutine = all([with_finally(wait(1), clean_up), with_finally(wait(2), clean_up)]);
    coroutine.next(0.5);
    coroutine.return();
    expect(clean_up).toHaveBeenCalledTimes(2);
  });
});

describe('stepping by hand inside a scheduler', () => {
  it('claims nothing from scheduled tweens', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    const scheduled = scheduler.start(slide(node));
    scheduler.start(function* () {
      const inner = tween(node, 'x', -5, 0.5);
      inner.next();
      while (!inner.next(yield).done);
    });
    tick_times(scheduler, 4, 0.25);
    expect([node.x, scheduled.result]).toEqual([10, true]);
  });

  it('works on a script that delegates to library coroutines', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    scheduler.start(function* () {
      const inner = followed_by(slide(node), () => {});
      inner.next();
      while (!inner.next((yield) * 2).done);
    });
    scheduler.tick(0.25);
    expect(node.x).toBeCloseTo(5);
  });

  it('hands a step to the scheduler when its yielded value is passed on', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    function* forward(inner) {
      let step = inner.next();
      while (!step.done) step = inner.next(yield step.value);
      return step.value;
    }
    const task = scheduler.start(forward(slide(node)));
    scheduler.tick(0.25);
    expect(node.x).toBeCloseTo(2.5);
    scheduler.start(tween(node, 'x', 0, 0.25));
    scheduler.tick(0.75);
    expect([node.x, task.result]).toEqual([0, false]);
  });
});

describe('yielding the wrong thing', () => {
  it.each([
    ['a tween', () => slide({ x: 0 }), 'yield*'],
    ['a script', () => followed_by(wait(1), () => {}), 'yield*'],
    ['a number', () => 0.5, 'yield* wait('],
    ['a promise', () => Promise.resolve(), 'yield* wait_for('],
  ])('throws the right form into a script that yields %s', (_, make, advice) => {
    const scheduler = strict_scheduler();
    const task = scheduler.start(function* () {
      try {
        yield make();
      } catch (error) {
        return error;
      }
    });
    expect(task.result).toBeInstanceOf(TypeError);
    expect(task.result.message).toContain(advice);
  });
});

it('starts a generator that has been frozen', () => {
  const scheduler = strict_scheduler();
  const generator = (function* () {
    return yield;
  })();
  const task = scheduler.start(Object.freeze(generator));
  scheduler.tick(0.5);
  expect(task.result).toBe(0.5);
});
