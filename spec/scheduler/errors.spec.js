import {
  Scheduler,
  Timeline,
  all,
  fork,
  join,
  loop,
  race,
  shake,
  spring,
  tween,
  tween_value,
  until,
  wait,
} from 'cotween';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { near } from '../support/assertions.js';
import { trace } from '../support/drivers.js';
import { played, recording_scheduler, strict_scheduler, tick_times } from '../support/schedulers.js';
import { followed_by, throwing } from '../support/scripts.js';

const error = new Error('broken');

describe.each([
  ['a script', (fail) => followed_by(wait(0.25), fail)],
  ['on_step', (fail) => tween({ x: 0 }, 'x', 1, 1, { on_step: fail })],
  ['on_repeat', (fail) => tween({ x: 0 }, 'x', 1, 0.1, { repeat: 9, on_repeat: fail })],
  ['on_complete', (fail) => tween({ x: 0 }, 'x', 1, 0.25, { on_complete: fail })],
  ['an easing', (fail) => tween({ x: 0 }, 'x', 1, 1, (t) => fail() ?? t)],
  ['a setter', (fail) => tween(Object.defineProperty({}, 'x', { get: () => 0, set: fail }), 'x', 1, 1)],
  ['the setter of tween_value', (fail) => tween_value(0, 1, 1, fail)],
  ['a function target', (fail) => tween({ x: 0 }, 'x', () => fail() ?? 1, 1)],
  ['a predicate', (fail) => until(fail)],
])('an error from %s', (_, make) => {
  /** Throws only once the scheduler has begun to tick. */
  const fail_later = (scheduler) => () => {
    if (scheduler.time > 0) throw error;
  };

  it('fails the task once, and the others go on in the same tick', () => {
    const on_error = vi.fn();
    const scheduler = new Scheduler({ on_error });
    const node = { before: 0, after: 0 };
    scheduler.start(tween(node, 'before', 10, 1));
    const task = scheduler.start(make(fail_later(scheduler)));
    scheduler.start(tween(node, 'after', 10, 1));
    scheduler.tick(0.5);
    expect([task.state, task.error, node]).toEqual(['failed', error, near({ before: 5, after: 5 })]);
    scheduler.tick(5);
    expect(on_error).toHaveBeenCalledOnce();
    expect(on_error.mock.calls[0][0]).toBe(error);
    expect(on_error.mock.calls[0][1]).toBe(task);
  });

  it('can be caught at the yield*, and the script goes on', () => {
    const scheduler = strict_scheduler();
    const task = scheduler.start(function* () {
      try {
        yield* make(fail_later(scheduler));
      } catch (caught) {
        yield* wait(1);
        return caught;
      }
    });
    tick_times(scheduler, 4, 0.5);
    expect(task.result).toBe(error);
  });
});

describe('reporting', () => {
  it('gives a failed task for a script that throws at once', () => {
    const { scheduler, errors } = recording_scheduler();
    const task = scheduler.start(function* () {
      throw error;
    });
    expect([task.state, task.error, errors, scheduler.size]).toEqual(['failed', error, [error], 0]);
  });

  it('goes to console.error by default', () => {
    const console_error = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => console_error.mockRestore());
    const scheduler = new Scheduler();
    scheduler.start(followed_by(wait(1), throwing(error)));
    scheduler.tick(1);
    expect(console_error).toHaveBeenCalledOnce();
    expect(console_error.mock.calls[0]).toContain(error);
  });

  it('counts a thrown undefined as a failure', () => {
    const { scheduler, errors } = recording_scheduler();
    const task = scheduler.start(tween({ x: 0 }, 'x', 1, 1, { on_complete: throwing(undefined) }));
    scheduler.tick(1);
    expect([task.state, errors.length]).toEqual(['failed', 1]);
  });

  it('lets on_error start a task at the instant of the failure', () => {
    const node = { x: 0 };
    const scheduler = new Scheduler({ on_error: () => scheduler.start(tween(node, 'x', 10, 1)) });
    scheduler.start(followed_by(wait(0.25), throwing(error)));
    scheduler.tick(0.75);
    expect(node.x).toBeCloseTo(5);
  });

  it.each(['on_step', 'on_repeat', 'on_complete'])(
    'a tick from %s is a clear error that harms no other task',
    (hook) => {
      const node = { x: 0, y: 0 };
      const { scheduler, errors } = recording_scheduler();
      scheduler.start(tween(node, 'x', 10, 0.2, { repeat: 2, [hook]: () => scheduler.tick(1) }));
      scheduler.start(tween(node, 'y', 10, 1));
      expect(trace(scheduler, [0.5, 0.5], () => node.y)).toEqual(near([5, 10]));
      expect(errors.map(String)).toEqual([expect.stringContaining('tick')]);
    },
  );

  it('a setter that starts to throw fails one task, once', () => {
    const node = { x: 0, y: 0 };
    const { scheduler, errors } = recording_scheduler();
    const sprite = {
      get x() {
        return 0;
      },
      set x(_) {
        if (scheduler.time >= 0.5) throw new Error('destroyed');
      },
    };
    scheduler.start(tween(sprite, 'x', 10, 1));
    scheduler.start(tween(node, 'y', 10, 1));
    tick_times(scheduler, 4, 0.25);
    expect([errors.length, node.y]).toEqual([1, 10]);
  });

  it('an on_step that always throws is reported once and never completes', () => {
    const node = { x: 0, y: 0 };
    const { scheduler, errors } = recording_scheduler();
    const on_complete = vi.fn();
    scheduler.start(tween(node, 'x', 10, 1, { on_step: throwing(new Error('broken')), on_complete }));
    const other = scheduler.start(tween(node, 'y', 10, 1));
    tick_times(scheduler, 4, 0.25);
    expect([errors.length, on_complete.mock.calls, other.state, node.y]).toEqual([1, [], 'done', 10]);
  });
});

describe('a runaway', () => {
  function* spin(count = Infinity) {
    for (let turn = 0; turn < count; turn++) yield* wait(1e-6);
  }

  it.each([
    ['a script of tiny waits', spin],
    ['a loop of steps that take no time', () => loop(() => wait(0))],
    ['a loop of tweens that take no time', () => loop(() => tween({ x: 0 }, 'x', 1, 0))],
    ['a tiny cycle with on_repeat', () => tween({ x: 0 }, 'x', 1, 1e-5, { repeat: Infinity, on_repeat() {} })],
  ])('such as %s fails by name, and the others go on', (_, make) => {
    const { scheduler, errors } = recording_scheduler();
    const task = scheduler.start(make(), { name: 'spinner' });
    const other = scheduler.start(wait(50));
    scheduler.tick(100);
    expect([task.state, other.state]).toEqual(['failed', 'done']);
    expect(errors.map(String)).toEqual([expect.stringContaining('spinner')]);
  });

  it('is counted afresh on each tick', () => {
    const scheduler = strict_scheduler();
    const task = scheduler.start(spin(1_500_000));
    tick_times(scheduler, 3, 0.6);
    expect(task.state).toBe('done');
  });

  it('is counted for each task apart', () => {
    const scheduler = strict_scheduler();
    const tasks = [scheduler.start(spin(600_000)), scheduler.start(spin(600_000))];
    scheduler.tick(1);
    expect(tasks.map((task) => task.state)).toEqual(['done', 'done']);
  });

  it.each([
    ['after a tiny wait', 1e-6],
    ['at once', 0],
  ])('cannot hide by starting a copy of itself %s', (_, seconds) => {
    const { scheduler, errors } = recording_scheduler();
    function* relay() {
      yield* wait(seconds);
      scheduler.start(relay, { name: 'relay' });
    }
    scheduler.start(relay, { name: 'relay' });
    scheduler.tick(100);
    expect(errors.map(String)).toEqual([expect.stringContaining('relay')]);
    expect(scheduler.size).toBe(0);
  });
});

describe('a proxy that is revoked', () => {
  it.each([
    ['a tween', (proxy) => tween(proxy, 'x', 10, 1)],
    ['a vector tween', (proxy) => tween(proxy, 'position', { x: 10, y: 10 }, 1)],
    ['a delayed tween', (proxy) => tween(proxy, 'x', 10, 1, { delay: 0.4 })],
    ['a spring', (proxy) => spring(proxy, 'x', 10, { duration: 1 })],
    ['a shake', (proxy) => shake(proxy, 'x', 10, 1)],
    ['a timeline', (proxy) => new Timeline().add(proxy, 'x', 10, 1).play()],
  ])('fails the task of %s, and the tick goes on', (_, make) => {
    const { scheduler, errors } = recording_scheduler();
    const { proxy, revoke } = Proxy.revocable({ x: 0, position: { x: 0, y: 0 } }, {});
    const node = { x: 0 };
    const task = scheduler.start(make(proxy));
    scheduler.start(tween(node, 'x', 10, 1));
    scheduler.tick(0.25);
    revoke();
    expect(trace(scheduler, [0.25, 0.5], () => node.x)).toEqual([5, 10]);
    expect([task.state, errors, scheduler.size]).toEqual(['failed', [expect.any(TypeError)], 0]);
  });

  it('fails the task that it owns, and the tick goes on', () => {
    const { scheduler, errors } = recording_scheduler();
    const { proxy, revoke } = Proxy.revocable({}, {});
    const tasks = [scheduler.start(wait(60), { owner: proxy }), scheduler.start(wait(1))];
    revoke();
    tick_times(scheduler, 2, 0.5);
    expect([tasks.map((task) => task.state), errors]).toEqual([['failed', 'done'], [expect.any(TypeError)]]);
  });
});

describe.each([
  ['race', (inner) => race([inner])],
  ['all', (inner) => all([inner])],
  [
    'fork',
    function* (inner) {
      yield* join(yield* fork(inner));
    },
  ],
])('%s nested deeper and deeper over time', (_, nest) => {
  function* dive(levels) {
    yield* wait(0.001);
    if (levels > 0) yield* nest(dive(levels - 1));
  }

  it('works 490 deep', () => {
    const task = played(dive(490), 1);
    expect([task.state, task.time]).toEqual(['done', near(0.491)]);
  });

  it.each([510, 5000])('fails its task on the way to %d deep, and the tick goes on', (levels) => {
    const { scheduler, errors } = recording_scheduler();
    const tasks = [scheduler.start(dive(levels)), scheduler.start(wait(9))];
    scheduler.tick(10);
    expect([tasks.map((task) => task.state), errors]).toEqual([['failed', 'done'], [expect.any(RangeError)]]);
    // A stack overflow is a RangeError too.
    expect(errors[0].message).toContain('500');
  });
});
