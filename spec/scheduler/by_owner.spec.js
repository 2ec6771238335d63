/** `overwrite`, `has` and `skip`, and what stands for an owner. */
import { Scheduler, tween, wait } from 'cotween';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { expect_refusal } from '../support/assertions.js';
import { recording_scheduler } from '../support/schedulers.js';
import { awaiting, flush_promises, followed_by } from '../support/scripts.js';

let scheduler, box;

beforeEach(() => {
  ({ scheduler } = recording_scheduler());
  box = { x: 0, y: 0, z: 0 };
});

const states = (tasks) => tasks.map(({ state }) => state);

describe('overwrite: true', () => {
  it("cancels the object's lone tweens at the call, in children too, and nothing else", () => {
    const tasks = [
      scheduler.to(box, { y: 8 }, 1),
      scheduler.child().start(tween(box, 'z', 8, 1, { delay: 3 }), { owner: box }),
      scheduler.start(followed_by(wait(1), vi.fn()), { owner: box }),
      scheduler.after(1, undefined, { owner: box }),
      scheduler.to({ x: 0 }, { x: 1 }, 1, { owner: 'menu' }),
    ];
    scheduler.tick(0.25);
    scheduler.to(box, { x: 8 }, 1, { overwrite: true, delay: 1, owner: 'menu' });
    expect(states(tasks)).toEqual(['cancelled', 'cancelled', 'running', 'running', 'running']);
    scheduler.tick(9);
    expect(box).toEqual({ x: 8, y: 2, z: 0 });
  });

  it('cancels nothing if the new task is not to run', () => {
    const task = scheduler.to(box, { x: 8 }, 1);
    scheduler.to(box, { x: 0 }, 1, { overwrite: true, signal: AbortSignal.abort() });
    expect(task.state).toBe('running');
  });
});

describe("overwrite: 'auto'", () => {
  it('cancels a lone tween when it takes its last channel', async () => {
    const task = scheduler.to(box, { x: 8, y: 8 }, 4);
    const heard = awaiting(task);
    scheduler.to(box, { x: 0 }, 1, { overwrite: 'auto' });
    scheduler.to(box, { y: 0 }, 1, { overwrite: 'auto', delay: 1 });
    scheduler.tick(0.5);
    expect(task.state).toBe('running');
    scheduler.tick(1);
    expect([task.state, box.y]).toEqual(['cancelled', 1]);
    scheduler.tick(9);
    await flush_promises();
    expect(heard).toEqual([]);
  });

  it('only silences the tween of a script', () => {
    const then = vi.fn();
    scheduler.start(followed_by(tween(box, 'x', 8, 1), then));
    scheduler.to(box, { x: 4 }, 1, { overwrite: 'auto' });
    scheduler.tick(1);
    expect([then.mock.calls, box.x]).toEqual([[[false]], 4]);
  });

  it('leaves a tween that is due to end at that instant', () => {
    scheduler.to({ x: 0 }, { x: 1 }, 1, { on_complete: () => scheduler.to(box, { x: 0 }, 1, { overwrite: 'auto' }) });
    const task = scheduler.to(box, { x: 8 }, 1);
    scheduler.tick(1.5);
    expect([task.result, box.x]).toEqual([true, 4]);
  });
});

describe('has and skip', () => {
  it('reach what cancel would', () => {
    const child = scheduler.child();
    child.to(box, { x: 8 }, 5, { key: 'move', delay: 2 });
    scheduler.to(box, { y: 8 }, 5).pause();
    const asked = () => [scheduler.has(box), scheduler.has(box, 'move'), child.has(box), scheduler.has({})];
    expect(asked()).toEqual([true, true, true, false]);
    scheduler.skip(box, 'move');
    expect([box.x, box.y, ...asked()]).toEqual([8, 0, true, false, false, false]);
    scheduler.skip(box);
    expect([box.y, scheduler.has(box)]).toEqual([8, false]);
  });

  it.each([
    [() => scheduler.has(), ['has', 'owner']],
    [() => scheduler.skip(null), ['skip', 'owner']],
    [() => scheduler.has(scheduler.after(1)), ['task.state']],
    [() => scheduler.skip(scheduler.after(1)), ['task.skip()']],
    [() => scheduler.cancel([scheduler.after(1)]), ['task.cancel()']],
  ])('refuses %s', (call, words) => expect_refusal(call, TypeError, words));
});

describe('an array that owns nothing', () => {
  it('stands for its items, in each of the five calls', () => {
    const [one, two, three] = [{ x: 0 }, { x: 0 }, { x: 0 }];
    const tasks = [one, two, three].map((obj) => scheduler.to(obj, { x: 8 }, 1));
    scheduler.pause([one, two]);
    expect(states(tasks)).toEqual(['paused', 'paused', 'running']);
    scheduler.resume([two]);
    scheduler.skip([three]);
    expect(states(tasks)).toEqual(['paused', 'running', 'done']);
    expect([scheduler.has([three, one]), scheduler.has([three]), scheduler.has([])]).toEqual([true, false, false]);
    scheduler.cancel([one, two]);
    expect(states(tasks)).toEqual(['cancelled', 'cancelled', 'done']);
  });

  it('may have rows, gaps and itself in it, and goes by key', () => {
    const tasks = [{ owner: box, key: 'a' }, { owner: box }, { key: 'a' }].map((options) =>
      scheduler.start(wait(1), options),
    );
    const board = [[null, box], undefined];
    board.push(board);
    scheduler.cancel(board, 'a');
    expect(states(tasks)).toEqual(['cancelled', 'running', 'running']);
  });

  it('is not one that owns a task, under any key', () => {
    const position = [1, 2];
    const tasks = [scheduler.to(position, { 0: 5 }, 1), scheduler.start(wait(1), { owner: 2, key: 'a' })];
    scheduler.cancel(position, 'a');
    scheduler.cancel(position);
    expect(states(tasks)).toEqual(['cancelled', 'running']);
  });
});

describe("after's function", () => {
  it('owns the task, unless it has an owner or a key', () => {
    const call = vi.fn();
    const tasks = [{}, { owner: box }, { key: 'hint' }].map((options) => scheduler.after(1, call, options));
    scheduler.cancel(call);
    scheduler.tick(1);
    expect([states(tasks), call.mock.calls.length]).toEqual([['cancelled', 'done', 'done'], 2]);
  });

  it('is not shown to is_alive', () => {
    const [call, is_alive] = [vi.fn(), vi.fn(() => false)];
    const strict = new Scheduler({ is_alive });
    strict.after(1, call);
    strict.tick(1);
    expect([call.mock.calls, is_alive.mock.calls]).toEqual([[[]], []]);
  });
});
