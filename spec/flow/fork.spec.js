import { all, fork, join, race, tween, wait } from 'cotween';
import { describe, expect, it, vi } from 'vitest';
import { near } from '../support/assertions.js';
import { drivers } from '../support/drivers.js';
import { recording_scheduler, strict_scheduler, timed_log } from '../support/schedulers.js';
import { followed_by, throwing, with_finally } from '../support/scripts.js';

const error = new Error('broken');

describe('fork', () => {
  it('starts a child and returns its task without suspending', () => {
    const scheduler = strict_scheduler();
    const log = [];
    scheduler.start(function* () {
      const child = yield* fork(function* () {
        log.push('child');
        yield* wait(1);
      });
      log.push(child.state);
      yield* wait(1);
    });
    expect([log, scheduler.size]).toEqual([['child', 'running'], 1]);
  });

  it.each([
    ['returns', () => {}],
    ['is cancelled', (parent) => parent.cancel()],
    ['fails', throwing(error)],
  ])('cancels the child at the instant when the parent %s', (_, end) => {
    const { scheduler } = recording_scheduler();
    const node = { x: 0 };
    let child;
    const parent = scheduler.start(function* () {
      child = yield* fork(tween(node, 'x', 10, 1));
      yield* wait(0.5);
      end(parent);
    });
    scheduler.tick(5);
    expect([child.state, node.x]).toEqual(['cancelled', near(5)]);
  });

  it.each([
    ['ends with the branch that forked it', (script) => all([script, wait(3)]), 'child@1'],
    ['ends with a branch that loses a race', (script) => race([script, wait(0.5)]), 'child@0.5'],
    ['outlives a helper reached by yield*', (script) => script, 'child@6'],
  ])('gives a child that %s', (_, wrap, expected) => {
    const scheduler = strict_scheduler();
    const { log, note } = timed_log(scheduler);
    function* helper() {
      yield* fork(with_finally(wait(Infinity), () => note('child')));
      yield* wait(1);
    }
    scheduler.start(function* () {
      yield* wrap(helper());
      yield* wait(5);
    });
    scheduler.tick(10);
    expect(log).toEqual([expected]);
  });

  it('cancels grandchildren too', () => {
    const clean_up = vi.fn();
    function* nest(depth) {
      if (depth > 0) yield* fork(nest(depth - 1));
      yield* with_finally(wait(Infinity), clean_up);
    }
    strict_scheduler().start(nest(2)).cancel();
    expect(clean_up).toHaveBeenCalledTimes(3);
  });

  it.each([
    ['cancelled', (child) => child.cancel(), 0],
    ['paused', (child) => child.pause(), 0],
    ['sped up', (child) => (child.speed = 3), 6],
  ])('gives a child that can be %s apart from its parent', (_, control, expected) => {
    const scheduler = strict_scheduler();
    const node = { parent: 0, child: 0 };
    const parent = scheduler.start(function* () {
      control(yield* fork(tween(node, 'child', 10, 10)));
      yield* tween(node, 'parent', 10, 10);
    });
    parent.pause();
    parent.resume();
    parent.speed = 2;
    scheduler.tick(1);
    expect(node).toEqual(near({ parent: 2, child: expected }));
  });

  it('throws the error of a child into the parent, cancelling what it was waiting on', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    const parent = scheduler.start(function* () {
      try {
        yield* fork(followed_by(wait(0.5), throwing(error)));
        yield* tween(node, 'x', 10, 1);
      } catch (caught) {
        yield* wait(2);
        return caught;
      }
    });
    scheduler.tick(5);
    expect([parent.result, node.x]).toEqual([error, near(5)]);
  });

  it.each([0, 1])('reports an error of a child after %d s once, and cancels its siblings', (seconds) => {
    const { scheduler, errors } = recording_scheduler();
    let sibling;
    const parent = scheduler.start(function* () {
      sibling = yield* fork(wait(5));
      yield* fork(followed_by(wait(seconds), throwing(error)));
      yield* wait(5);
    });
    scheduler.tick(2);
    expect([parent.state, sibling.state, errors]).toEqual(['failed', 'cancelled', [error]]);
  });

  it('says that it needs a scheduler under a bare loop', () => {
    expect(() => fork(wait(1)).next()).toThrow(/fork.*scheduler/is);
  });
});

describe('join', () => {
  it.each([
    ['done', () => {}],
    ['cancelled', (task) => task.cancel()],
    ['failed', throwing(error)],
  ])('returns %s to every waiter at the instant when the task ends', (state, end) => {
    const { scheduler } = recording_scheduler();
    const { log, note } = timed_log(scheduler);
    const task = scheduler.start(followed_by(wait(1), () => end(task)));
    scheduler.start(followed_by(join(task), note));
    scheduler.start(followed_by(join(task), note));
    scheduler.tick(5);
    expect(log).toEqual([`${state}@1`, `${state}@1`]);
  });

  it('waits for a fork, whose result can then be read', () => {
    const scheduler = strict_scheduler();
    const parent = scheduler.start(function* () {
      const child = yield* fork(followed_by(wait(1), () => 'loot'));
      return [yield* join(child), child.result, scheduler.time];
    });
    scheduler.tick(5);
    expect(parent.result).toEqual(['done', 'loot', 1]);
  });

  it('leaves the task running when the waiter is cancelled', () => {
    const scheduler = strict_scheduler();
    const after = vi.fn();
    const task = scheduler.start(wait(1));
    scheduler.start(followed_by(join(task), after)).cancel();
    scheduler.tick(1);
    expect([task.state, after.mock.calls]).toEqual(['done', []]);
  });

  it('does not resume a paused waiter until it is resumed', () => {
    const scheduler = strict_scheduler();
    const waiter = scheduler.start(join(scheduler.start(wait(1))));
    waiter.pause();
    scheduler.tick(2);
    expect(waiter.state).toBe('paused');
    waiter.resume();
    scheduler.tick(0.1);
    expect(waiter.result).toBe('done');
  });

  it.each(drivers)('waits %s for a task of another scheduler', (_, play) => {
    const other = strict_scheduler();
    const player = play(join(other.start(wait(1))));
    player.tick(5);
    expect(player.done).toBe(false);
    other.tick(1);
    player.tick(0.1);
    expect(player.result).toBe('done');
  });

  it('joining an ended task returns at once, every time', () => {
    const scheduler = strict_scheduler();
    const ended = scheduler.start(wait(1));
    scheduler.tick(1);
    const waiter = scheduler.start(function* () {
      return [yield* join(ended), yield* join(ended)];
    });
    expect(waiter.result).toEqual(['done', 'done']);
  });
});
