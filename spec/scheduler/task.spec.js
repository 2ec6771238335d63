import { all, fork, tween, wait } from 'cotween';
import { describe, expect, it, vi } from 'vitest';
import { TYPE_OR_RANGE, expect_refusal, near } from '../support/assertions.js';
import { trace } from '../support/drivers.js';
import { recording_scheduler, strict_scheduler, tick_times, timed_log } from '../support/schedulers.js';
import { followed_by, throwing, with_finally } from '../support/scripts.js';

describe('a task', () => {
  it('goes from running to paused to done, counting its own time', () => {
    const scheduler = strict_scheduler();
    scheduler.tick(5);
    const task = scheduler.start(followed_by(wait(1), () => 'result'));
    scheduler.tick(0.25);
    expect([task.state, task.time, task.result]).toEqual(['running', near(0.25), undefined]);
    task.pause();
    scheduler.tick(5);
    expect([task.state, task.time]).toEqual(['paused', near(0.25)]);
    task.resume();
    scheduler.tick(5);
    expect([task.state, task.time, task.result]).toEqual(['done', near(1), 'result']);
  });

  describe.each([
    ['done', () => {}, () => {}],
    ['cancelled', () => {}, (task) => task.cancel()],
    ['failed', throwing(new Error('broken')), () => {}],
  ])('that ends %s', (state, last_statement, interfere) => {
    function start() {
      const { scheduler } = recording_scheduler();
      const task = scheduler.start(followed_by(wait(1), last_statement));
      const end = () => {
        interfere(task);
        scheduler.tick(1);
      };
      return { scheduler, task, end };
    }

    it('resolves a finished promise taken beforehand', async () => {
      const { task, end } = start();
      const { finished } = task;
      end();
      await expect(finished).resolves.toBe(state);
    });

    it('resolves a finished promise taken afterwards', async () => {
      const { task, end } = start();
      end();
      await expect(task.finished).resolves.toBe(state);
    });

    it('ignores every control', () => {
      const { scheduler, task, end } = start();
      end();
      task.speed = 2;
      const states = ['pause', 'resume', 'skip', 'cancel'].map((control) => {
        task[control]();
        return task.state;
      });
      expect(states).toEqual([state, state, state, state]);
      expect(scheduler.size).toBe(0);
    });
  });
});

describe('pause', () => {
  it('holds a task with all that it contains, and no other', () => {
    const scheduler = strict_scheduler();
    const node = { forked: 0, branch: 0, frames: 0, other: 0 };
    const task = scheduler.start(function* () {
      yield* fork(tween(node, 'forked', 10, 10));
      yield* all([
        tween(node, 'branch', 10, 10),
        function* () {
          for (;;) node.frames += yield;
        },
      ]);
    });
    scheduler.start(tween(node, 'other', 10, 10));
    scheduler.tick(1);
    task.pause();
    scheduler.tick(3);
    expect(node).toEqual(near({ forked: 1, branch: 1, frames: 1, other: 4 }));
    task.resume();
    scheduler.tick(1);
    expect(node).toEqual(near({ forked: 2, branch: 2, frames: 2, other: 5 }));
  });

  it('is not counted: one resume undoes two pauses', () => {
    const scheduler = strict_scheduler();
    const task = scheduler.start(wait(1));
    task.pause();
    scheduler.tick(1);
    task.pause();
    task.resume();
    expect(trace(scheduler, [0.75, 0.25], () => task.state)).toEqual(['running', 'done']);
  });

  it('lets a script pause itself at its next suspension', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    const task = scheduler.start(function* () {
      yield* wait(1);
      task.pause();
      yield* tween(node, 'x', 10, 1);
    });
    scheduler.tick(5);
    expect(node.x).toBe(0);
    task.resume();
    scheduler.tick(0.5);
    expect(node.x).toBeCloseTo(5);
  });

  it('a pause keeps the speed and adds no time', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0, y: 0 };
    const task = scheduler.start(tween(node, 'x', 10, 1));
    task.speed = 0.5;
    scheduler.tick(1);
    task.pause();
    scheduler.tick(3);
    expect(node.x).toBeCloseTo(5);
    task.resume();
    scheduler.tick(0.2);
    expect(node.x).toBeCloseTo(6);
  });
});

describe('speed', () => {
  it('scales the delays, waits, branches and forks of a task', () => {
    const scheduler = strict_scheduler();
    const { log, note } = timed_log(scheduler);
    const task = scheduler.start(function* () {
      yield* fork(followed_by(wait(1), () => note('fork')));
      yield* all([wait(1), tween({ x: 0 }, 'x', 1, 1, { delay: 1 })]);
      note('end');
    });
    task.speed = 4;
    scheduler.tick(1);
    expect(log).toEqual(['fork@0.25', 'end@0.5']);
    expect(task.time).toBeCloseTo(2);
  });

  it('of the scheduler multiplies that of the task', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    scheduler.start(tween(node, 'x', 10, 10)).speed = 3;
    scheduler.speed = 0.5;
    scheduler.tick(2);
    expect(node.x).toBeCloseTo(3);
  });

  describe.each(['task', 'scheduler'])('of a %s', (which) => {
    function start() {
      const scheduler = strict_scheduler();
      const node = { x: 0 };
      const task = scheduler.start(tween(node, 'x', 10, 10));
      return { scheduler, node, subject: { task, scheduler }[which] };
    }

    it('freezes it at 0, and changes with no jump', () => {
      const { scheduler, node, subject } = start();
      const seen = [1, 0, 2, 0.5].map((speed) => {
        subject.speed = speed;
        scheduler.tick(1);
        return node.x;
      });
      expect(seen).toEqual(near([1, 1, 3, 3.5]));
    });

    it.each([-1, NaN])('cannot be %d', (speed) => {
      const { subject } = start();
      expect_refusal(() => (subject.speed = speed), TYPE_OR_RANGE, ['speed', String(speed)]);
      expect(subject.speed).toBe(1);
    });
  });
});

describe('a control used one second into a tick of three', () => {
  it.each([
    ['task.pause', (task) => task.pause(), 1],
    ['task.cancel', (task) => task.cancel(), 1],
    ['task.speed', (task) => (task.speed = 2), 5],
    ['scheduler.paused', (_, scheduler) => (scheduler.paused = true), 1],
    ['scheduler.speed', (_, scheduler) => (scheduler.speed = 0.5), 2],
    ['scheduler.cancel_all', (_, scheduler) => scheduler.cancel_all(), 1],
  ])('%s acts at that instant', (_, control, expected) => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    const task = scheduler.start(tween(node, 'x', 10, 10));
    scheduler.start(tween({ y: 0 }, 'y', 1, 1, { on_complete: () => control(task, scheduler) }));
    scheduler.tick(3);
    expect(node.x).toBeCloseTo(expected);
  });

  it('task.resume gives the task the rest of the tick', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    const task = scheduler.start(tween(node, 'x', 10, 10));
    task.pause();
    scheduler.start(followed_by(wait(1), () => task.resume()));
    scheduler.tick(3);
    expect(node.x).toBeCloseTo(2);
  });
});

describe('cancel', () => {
  it.each([false, true])('runs finally blocks innermost first and nothing else, when paused is %s', (paused) => {
    const scheduler = strict_scheduler();
    const log = [];
    const note = (label) => () => log.push(label);
    const move = tween({ x: 0 }, 'x', 1, 1, { on_step: note('step'), on_complete: note('complete') });
    const inner = with_finally(followed_by(move, note('after inner')), note('inner'));
    const task = scheduler.start(with_finally(followed_by(all([inner]), note('after outer')), note('outer')));
    if (paused) task.pause();
    task.cancel();
    expect([log, task.state]).toEqual([['inner', 'outer'], 'cancelled']);
    scheduler.tick(5);
    expect(log).toHaveLength(2);
  });

  it('writes the values of that instant before finally blocks run', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    let seen;
    const task = scheduler.start(with_finally(tween(node, 'x', 10, 1), () => (seen = node.x)));
    scheduler.start(followed_by(wait(0.25), () => task.cancel()));
    scheduler.tick(1);
    expect(seen).toBeCloseTo(2.5);
  });

  it('lets a finally block run a tween that takes no time', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    const task = scheduler.start(function* () {
      try {
        yield* wait(1);
      } finally {
        yield* tween(node, 'x', 10, 0);
      }
    });
    task.cancel();
    expect(node.x).toBe(10);
  });

  it('cuts short a suspension inside finally, reports it, and runs the outer blocks', () => {
    const { scheduler, errors } = recording_scheduler();
    const node = { x: 0 };
    const log = [];
    function* lingering() {
      try {
        yield* wait(1);
      } finally {
        yield* tween(node, 'x', 10, 1);
        log.push('after the suspension');
      }
    }
    const task = scheduler.start(with_finally(lingering(), () => log.push('outer')));
    task.cancel();
    scheduler.tick(5);
    expect([log, node.x, task.state]).toEqual([['outer'], 0, 'cancelled']);
    expect(errors.map(String)).toEqual([expect.stringContaining('finally')]);
  });

  it('reports an error from a finally block without throwing it at the caller', () => {
    const { scheduler, errors } = recording_scheduler();
    const error = new Error('broken');
    scheduler.start(with_finally(wait(1), throwing(error))).cancel();
    expect([errors, scheduler.size]).toEqual([[error], 0]);
  });

  it('of a script by itself takes hold at its next suspension', () => {
    const scheduler = strict_scheduler();
    const log = [];
    function* script() {
      yield* wait(1);
      task.cancel();
      log.push('same breath');
      yield* wait(1);
      log.push('too late');
    }
    const task = scheduler.start(with_finally(script(), () => log.push('finally')));
    scheduler.tick(5);
    expect([log, task.state]).toEqual([['same breath', 'finally'], 'cancelled']);
  });

  it('of a script by itself counts even if it then returns', () => {
    const scheduler = strict_scheduler();
    const task = scheduler.start(followed_by(wait(1), () => task.cancel()));
    scheduler.tick(1);
    expect(task.state).toBe('cancelled');
  });

  it.each([
    ['on_step', ['on_repeat', 'on_repeat', 'on_step']],
    ['on_repeat', ['on_repeat']],
    ['on_complete', ['on_repeat', 'on_repeat', 'on_step', 'on_complete']],
  ])('from %s is the last thing that the task does', (canceller, expected) => {
    const scheduler = strict_scheduler();
    const log = [];
    const hook = (name) => () => {
      log.push(name);
      if (name === canceller) task.cancel();
    };
    const opts = {
      repeat: 3,
      on_step: hook('on_step'),
      on_repeat: hook('on_repeat'),
      on_complete: hook('on_complete'),
    };
    const task = scheduler.start(followed_by(tween({ x: 0 }, 'x', 1, 1, opts), hook('statement')));
    scheduler.tick(10);
    expect([log, task.state]).toEqual([expected, 'cancelled']);
  });

  it('from one on_step silences a later one in the same tick', () => {
    const scheduler = strict_scheduler();
    const on_step = vi.fn();
    scheduler.start(tween({ x: 0 }, 'x', 1, 1, { on_step: () => victim.cancel() }));
    const victim = scheduler.start(tween({ x: 0 }, 'x', 1, 1, { on_step }));
    scheduler.tick(0.5);
    expect(on_step).not.toHaveBeenCalled();
  });

  it('a tween that cancels itself in on_complete does not disturb its neighbour', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0, y: 0 };
    const [first_hook, second_hook] = [vi.fn(() => first.cancel()), vi.fn()];
    const first = scheduler.start(tween(node, 'x', 10, 1, { on_complete: first_hook }));
    scheduler.start(tween(node, 'y', 10, 2, { on_complete: second_hook }));
    tick_times(scheduler, 4, 0.5);
    expect(node).toEqual({ x: 10, y: 10 });
    expect(first_hook).toHaveBeenCalledOnce();
    expect(second_hook).toHaveBeenCalledOnce();
  });

  it('a finally block that waits does not let a cancelled caller carry on', () => {
    const node = { x: 0, y: 0 };
    const { scheduler, errors } = recording_scheduler();
    function* inner() {
      try {
        yield* wait(1);
      } finally {
        yield* wait(1);
      }
    }
    scheduler
      .start(function* () {
        yield* inner();
        node.x = 99;
      })
      .cancel();
    tick_times(scheduler, 5, 1);
    expect([node.x, errors.length]).toEqual([0, 1]);
  });

  it('a stale handle cannot cancel a later task', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0, y: 0 };
    const stale = scheduler.start(tween(node, 'x', 10, 1));
    scheduler.tick(1);
    const fresh = scheduler.start(tween(node, 'x', 20, 1));
    stale.cancel();
    stale.cancel();
    scheduler.tick(1);
    expect([stale.state, fresh.state, node.x]).toEqual(['done', 'done', 20]);
  });
});
