import { Scheduler, all, join, tween, until, wait, wait_event } from 'cotween';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { TYPE_OR_RANGE, expect_refusal, near } from '../support/assertions.js';
import { trace } from '../support/drivers.js';
import { strict_scheduler, tick_times, timed_log } from '../support/schedulers.js';
import { Emitter, followed_by, throwing } from '../support/scripts.js';

let root, child, log, note, node;
beforeEach(() => {
  root = strict_scheduler();
  child = root.child();
  ({ log, note } = timed_log(root));
  node = { x: 0, y: 0 };
});

const states = (tasks) => tasks.map((task) => task.state);

describe('a child scheduler', () => {
  it('is a Scheduler that its parent ticks', () => {
    const task = child.start(tween(node, 'x', 10, 1));
    expect(child).toBeInstanceOf(Scheduler);
    expect(trace(root, [0.5, 0.5], () => node.x)).toEqual([5, 10]);
    expect(task.result).toBe(true);
  });

  it('refuses a tick of its own', () => {
    child.start(tween(node, 'x', 10, 1));
    expect(() => child.tick(0.5)).toThrow('tick');
    root.tick(0.25);
    expect([node.x, child.time, root.time]).toEqual([2.5, 0.25, 0.25]);
  });

  it('starts at time 0, unpaused and at speed 1, whatever its parent does', () => {
    root.speed = 2;
    root.tick(1);
    root.paused = true;
    const late = root.child();
    expect([late.time, late.paused, late.speed, late.size]).toEqual([0, false, 1, 0]);
    root.paused = false;
    root.tick(1);
    expect([root.time, late.time]).toEqual([4, 2]);
  });

  it('gets the rest of the tick in which it is made', () => {
    let late;
    root.start(followed_by(wait(0.25), () => (late = root.child()).start(tween(node, 'x', 10, 1))));
    root.tick(1);
    expect([late.time, node.x]).toEqual(near([0.75, 7.5]));
  });

  it('counts only its own tasks in size, as its parent does', () => {
    const grandchild = child.child();
    root.start(wait(3));
    for (const seconds of [1, 2]) child.start(wait(seconds));
    const sizes = () => [root.size, child.size, grandchild.size];
    expect(trace(root, [0, 1, 1, 1], sizes)).toEqual([
      [1, 2, 0],
      [1, 1, 0],
      [1, 0, 0],
      [0, 0, 0],
    ]);
  });

  it("reports errors to the root's on_error", () => {
    const on_error = vi.fn();
    const error = new Error('broken');
    const top = new Scheduler({ on_error });
    const task = top
      .child()
      .child()
      .start(followed_by(wait(1), throwing(error)));
    top.tick(1);
    expect(on_error).toHaveBeenCalledOnce();
    expect(on_error.mock.calls[0][0]).toBe(error);
    expect(on_error.mock.calls[0][1]).toBe(task);
  });

  it("asks the root's is_alive", () => {
    const living = new Set([1, 2]);
    const top = strict_scheduler({ is_alive: (id) => living.has(id) });
    const scene = top.child();
    const tasks = [1, 2].map((owner) => scene.start(wait(60), { owner }));
    living.delete(2);
    top.tick(1);
    expect(states(tasks)).toEqual(['running', 'cancelled']);
  });

  it('has tasks that can be skipped while it is paused, which moves no clock', () => {
    const task = child.start(tween(node, 'x', 10, 5));
    child.paused = true;
    task.skip();
    expect([node.x, task.state, child.time, root.time]).toEqual([10, 'done', 0, 0]);
  });
});

describe('the speed of a child', () => {
  it('multiplies with those of its ancestors and its tasks', () => {
    const grandchild = child.child();
    [root.speed, child.speed, grandchild.speed] = [2, 0.25, 3];
    root.start(tween(node, 'x', 100, 100));
    grandchild.start(tween(node, 'y', 100, 100)).speed = 4;
    root.tick(1);
    expect([root.time, child.time, grandchild.time, node]).toEqual(near([2, 0.5, 1.5, { x: 2, y: 6 }]));
  });

  it('scales what a bare yield is sent', () => {
    child.speed = 0.5;
    const task = child.start(function* () {
      return yield;
    });
    root.tick(0.5);
    expect(task.result).toBe(0.25);
  });

  it.each([1, 7, 180])('changes at the instant that it is set, over %d ticks', (ticks) => {
    child.start(tween(node, 'x', 100, 100));
    child.start(followed_by(wait(1.5), () => note('woke')));
    root.start(followed_by(wait(1), () => (child.speed = 0.5)));
    tick_times(root, ticks, 3 / ticks);
    expect([node.x, child.time, log]).toEqual(near([2, 2, ['woke@2']]));
  });

  it.each([-1, NaN])('refuses %d', (speed) => {
    expect_refusal(() => (child.speed = speed), TYPE_OR_RANGE, ['speed', String(speed)]);
    expect(child.speed).toBe(1);
  });
});

describe('a paused child', () => {
  it('freezes itself and its descendants, and neither its parent nor its siblings', () => {
    const family = [root, root.child(), child, child.child()];
    const dots = family.map(() => ({ x: 0 }));
    family.forEach((each, index) => each.start(tween(dots[index], 'x', 10, 1)));
    child.paused = true;
    root.tick(0.5);
    expect(dots.map((dot) => dot.x)).toEqual([5, 5, 0, 0]);
    expect(family.map((each) => each.paused)).toEqual([false, false, true, false]);
    child.paused = false;
    root.tick(0.25);
    expect(dots.map((dot) => dot.x)).toEqual([7.5, 7.5, 2.5, 2.5]);
    expect(family.map((each) => each.time)).toEqual([0.75, 0.75, 0.25, 0.25]);
  });

  it('stays paused when its parent is paused and let go', () => {
    child.start(tween(node, 'x', 10, 1));
    child.paused = root.paused = true;
    root.paused = false;
    root.tick(0.5);
    expect([node.x, child.time]).toEqual([0, 0]);
  });

  it('writes nothing, and calls no hooks or predicates', () => {
    const hook = vi.fn(() => false);
    child.start(all([tween(node, 'x', 10, 1, { on_step: hook }), until(hook)]));
    root.tick(0.5);
    child.paused = true;
    hook.mockClear();
    node.x = -1;
    root.tick(5);
    expect([node.x, hook.mock.calls]).toEqual([-1, []]);
  });

  it('shows the values of the instant at which it was paused', () => {
    child.start(tween(node, 'x', 10, 1));
    root.start(followed_by(wait(0.5), () => (child.paused = true)));
    root.tick(5);
    expect([node.x, child.time]).toEqual(near([5, 0.5]));
  });

  it('ignores events', () => {
    const button = new Emitter();
    const task = child.start(wait_event(button, 'click'));
    child.paused = true;
    button.emit('click', 'in the menu');
    child.paused = false;
    root.tick(0.1);
    button.emit('click', 'in the game');
    root.tick(0.1);
    expect(task.result).toBe('in the game');
  });

  it.each([1, 7, 120])('makes a hit stop that its parent times, over %d ticks', (ticks) => {
    child.start(tween(node, 'x', 100, 10));
    root.start(function* () {
      yield* wait(0.5);
      child.paused = true;
      yield* wait(0.25);
      child.paused = false;
    });
    tick_times(root, ticks, 2 / ticks);
    expect([node.x, child.time]).toEqual(near([17.5, 1.75]));
  });
});

describe('a family of schedulers', () => {
  it.each([1, 7, 240])('has one order of events, over %d ticks', (ticks) => {
    const fast = root.child();
    [child.speed, fast.speed] = [0.5, 2];
    for (const [name, each, seconds] of [
      ['slow', child, 1],
      ['root', root, 3],
      ['root', root, 1],
      ['fast', fast, 1],
      ['fast', fast, 5],
    ]) {
      each.start(followed_by(wait(seconds), () => note(`${name} ${Number(each.time.toFixed(6))}`)));
    }
    tick_times(root, ticks, 4 / ticks);
    expect(log).toEqual(['fast 1@0.5', 'root 1@1', 'slow 1@2', 'fast 5@2.5', 'root 3@3']);
  });

  it('runs the events of one instant in the order scheduled', () => {
    [child, root, child, root].forEach((each, index) => each.start(followed_by(wait(1), () => note(index))));
    root.tick(1);
    expect(log).toEqual(['0@1', '1@1', '2@1', '3@1']);
  });

  it('lets a script join a task of another member', () => {
    child.speed = 0.5;
    root.start(followed_by(join(child.start(wait(1))), note));
    root.tick(5);
    expect(log).toEqual(['done@2']);
  });

  describe.each([
    ['a child over its parent', () => [root, child]],
    ['a parent over its child', () => [child, root]],
    ['a child over its sibling', () => [child, root.child()]],
  ])('gives the say to %s', (_, pick) => {
    it('in a takeover', () => {
      const [first, second] = pick();
      const older = first.start(tween(node, 'x', 100, 2));
      second.start(tween(node, 'x', 0, 0.5, { delay: 0.5 }));
      expect(trace(root, [0.75, 5], () => node.x)).toEqual(near([12.5, 0]));
      expect(older.result).toBe(false);
    });

    it('in a release', () => {
      const [first, second] = pick();
      first.start(all([tween(node, 'x', 10, 1), tween(node, 'y', 10, 1, { delay: 1 })]));
      root.tick(0.5);
      second.release(node);
      root.tick(5);
      expect(node).toEqual({ x: 5, y: 0 });
    });
  });

  it('lets a tween take over from one in a paused child', () => {
    child.start(tween(node, 'x', 100, 1));
    root.tick(0.5);
    child.paused = true;
    root.start(tween(node, 'x', 0, 1));
    root.tick(0.5);
    child.paused = false;
    expect(trace(root, [0.25, 5], () => node.x)).toEqual(near([12.5, 0]));
  });

  it('keeps keys apart', () => {
    const options = { owner: node, key: 'move' };
    const tasks = [root, child, root.child(), child].map((each) => each.start(wait(1), options));
    expect(states(tasks)).toEqual(['running', 'cancelled', 'running', 'running']);
  });

  it.each([
    ['cancel_all', (scheduler) => scheduler.cancel_all()],
    ['cancel of an owner', (scheduler) => scheduler.cancel(node)],
    ['cancel of a key', (scheduler) => scheduler.cancel(node, 'move')],
  ])('lets %s reach descendants, and no one else', (_, cancel) => {
    const family = [root, root.child(), child, child.child()];
    const tasks = family.map((each) => each.start(wait(1), { owner: node, key: 'move' }));
    cancel(child);
    expect(states(tasks)).toEqual(['running', 'running', 'cancelled', 'cancelled']);
    cancel(root);
    expect(states(tasks)).toEqual(Array(4).fill('cancelled'));
    const later = family.map((each) => each.start(wait(1)));
    root.tick(1);
    expect(states(later)).toEqual(Array(4).fill('done'));
  });
});
