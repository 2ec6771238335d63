import { all, join, shake, tween, wait, wait_event } from 'cotween';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { strict_scheduler } from '../support/schedulers.js';
import { Emitter, with_finally } from '../support/scripts.js';

let root, scene, node;
beforeEach(() => {
  root = strict_scheduler();
  scene = root.child();
  node = { x: 0, y: 0 };
});

describe.each([
  ['a root', () => root],
  ['a child', () => scene],
])('dispose of %s', (_, pick) => {
  it('cancels everything in it and below it, and runs each finally block once', () => {
    const scheduler = pick();
    const family = [scheduler, scheduler.child(), scheduler.child().child()];
    const clean_up = vi.fn();
    const tasks = family.map((each) => each.start(with_finally(wait(1), clean_up)));
    tasks[1].pause();
    family[2].paused = true;
    scheduler.dispose();
    scheduler.dispose();
    expect(tasks.map((task) => task.state)).toEqual(Array(3).fill('cancelled'));
    expect([clean_up.mock.calls.length, family.map((each) => each.size)]).toEqual([3, [0, 0, 0]]);
  });

  it.each([
    ['it', (scheduler) => (scheduler.dispose(), scheduler)],
    [
      'a child made before',
      (scheduler) => {
        const child = scheduler.child();
        scheduler.dispose();
        return child;
      },
    ],
    ['a child made afterwards', (scheduler) => (scheduler.dispose(), scheduler.child())],
  ])('makes a later start in %s return a cancelled task that has run nothing', async (_, dispose) => {
    const scheduler = dispose(pick());
    const make = vi.fn(() => wait(1));
    const tasks = [scheduler.start(make), scheduler.start(tween(node, 'x', 10, 0), { owner: node, key: 'move' })];
    expect(tasks.map((task) => task.state)).toEqual(['cancelled', 'cancelled']);
    root.tick(1);
    expect([make.mock.calls, node.x, scheduler.size]).toEqual([[], 0, 0]);
    expect(await tasks[0].finished).toBe('cancelled');
  });

  it('stops a task that a finally block starts, in it or below it', () => {
    const scheduler = pick();
    const family = [scheduler, scheduler.child()];
    const exits = [];
    const leave = () => exits.push(...family.map((each) => each.start(tween(node, 'x', 10, 1, { from: 5 }))));
    for (const each of family) each.start(with_finally(wait(1), leave));
    scheduler.dispose();
    root.tick(1);
    expect([exits.map((task) => task.state), node.x]).toEqual([Array(4).fill('cancelled'), 0]);
  });

  it('from one of its own scripts stops everything at that instant', () => {
    const scheduler = pick();
    scheduler.start(tween(node, 'x', 10, 1));
    const task = scheduler.start(function* () {
      yield* wait(0.25);
      scheduler.dispose();
      yield* tween(node, 'y', 10, 0.25);
    });
    root.tick(1);
    expect([node, task.state]).toEqual([{ x: 2.5, y: 0 }, 'cancelled']);
  });

  it('takes shakes off, and unsubscribes from events', () => {
    const button = new Emitter();
    pick().start(all([shake(node, 'x', 5, 1), wait_event(button, 'click')]));
    root.tick(0.13);
    expect(node.x).not.toBe(0);
    pick().dispose();
    expect([node.x, button.listeners]).toEqual([0, []]);
  });
});

describe('a disposed child', () => {
  it('leaves its parent and its siblings playing', () => {
    const sibling = root.child();
    root.start(tween(node, 'x', 10, 1));
    scene.dispose();
    sibling.start(tween(node, 'y', 10, 1));
    root.tick(0.5);
    expect(node).toEqual({ x: 5, y: 5 });
  });

  it('may start an exit animation in its parent from a finally block', () => {
    scene.start(with_finally(wait(1), () => root.start(tween(node, 'x', 10, 1))));
    scene.dispose();
    root.tick(0.5);
    expect(node.x).toBe(5);
  });

  it('takes nothing over with a later start', () => {
    const task = root.start(tween(node, 'x', 10, 1));
    scene.dispose();
    scene.start(tween(node, 'x', -10, 1));
    root.tick(1);
    expect([node.x, task.result]).toEqual([10, true]);
  });

  it('wakes a script outside that has joined one of its tasks', () => {
    const waiter = root.start(join(scene.start(wait(60))));
    scene.dispose();
    root.tick(0.1);
    expect(waiter.result).toBe('cancelled');
  });
});
