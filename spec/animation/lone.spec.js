import {
  Timeline,
  TweenChain,
  bezier_path,
  follow_path,
  fork,
  join,
  race,
  shake,
  spring,
  tween,
  tween_props,
  wait,
} from 'cotween';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { near } from '../support/assertions.js';
import { strict_scheduler, timed_log } from '../support/schedulers.js';
import { followed_by, in_script } from '../support/scripts.js';

let scheduler, node;
beforeEach(() => {
  scheduler = strict_scheduler();
  node = { x: 0, y: 0, destroyed: false };
});

const LINE = bezier_path([
  [0, 0],
  [10, 10],
]);

/** Each lasts two seconds. */
const MOVES = [
  ['a tween', () => tween(node, 'x', 10, 2)],
  ['a tween in its delay', () => tween(node, 'x', 10, 1, { delay: 1 })],
  ['tween_props', () => tween_props(node, { x: 10, y: 10 }, 2)],
  ['a chain', () => new TweenChain(node, 'x').to(10, 2).build()],
  ['a spring', () => spring(node, 'x', 10, { duration: 2 })],
  ['a path', () => follow_path(node, ['x', 'y'], LINE, 2)],
  ['a timeline', () => new Timeline().add(node, 'x', 10, 2).play()],
];

/** A shake claims nothing, so it cannot be taken over. */
const MOVES_AND_SHAKES = [...MOVES, ['a shake', () => shake(node, 'x', 10, 2)]];

describe.each([
  ['taken over', MOVES, () => scheduler.start(tween_props(node, { x: -1, y: -1 }, 0))],
  ['released', MOVES_AND_SHAKES, () => scheduler.release(node)],
])('when it is %s', (_, moves, take) => {
  it.each(moves)('%s that was given straight to start ends at once, with false', async (_, make) => {
    const task = scheduler.start(make());
    scheduler.tick(0.5);
    take();
    expect([task.state, task.result, task.time, scheduler.size]).toEqual(['done', false, 0.5, 0]);
    expect(await task.finished).toBe('done');
  });

  it.each(moves)('%s in a script, a branch or a fork keeps its timing', (_, make) => {
    function* in_fork(coroutine) {
      const forked = yield* fork(coroutine);
      yield* join(forked);
      return forked.result;
    }
    for (const wrap of [in_script, (coroutine) => race([coroutine]), in_fork]) {
      node.x = node.y = 0;
      const task = scheduler.start(wrap(make()));
      scheduler.tick(0.5);
      take();
      scheduler.tick(5);
      expect([task.result, task.time]).toEqual([false, near(2)]);
    }
  });
});

describe('a lone tween', () => {
  it.each(MOVES_AND_SHAKES.filter(([name]) => !name.includes('delay')))(
    'such as %s ends with false on the tick that finds its object dead',
    (_, make) => {
      const task = scheduler.start(make());
      scheduler.tick(0.5);
      node.destroyed = true;
      const { x } = node;
      scheduler.tick(0.25);
      expect([task.state, task.result, node.x]).toEqual(['done', false, x]);
    },
  );

  it('ends at once if its object is dead from the start', () => {
    node.destroyed = true;
    const task = scheduler.start(tween(node, 'x', 10, 2));
    expect([task.state, task.result, node.x]).toEqual(['done', false, 0]);
  });

  it('goes on until it has lost its last channel', () => {
    const task = scheduler.start(tween_props(node, { x: 10, y: 10 }, 2));
    scheduler.release(node, 'x');
    scheduler.tick(1);
    expect([task.state, node.y]).toEqual(['running', 5]);
    scheduler.start(tween(node, 'y', 0, 1));
    expect([task.state, task.result]).toEqual(['done', false]);
  });

  it('wakes a script that has joined it at the instant of the takeover', () => {
    const { log, note } = timed_log(scheduler);
    const hook = vi.fn();
    const task = scheduler.start(tween(node, 'x', 10, 2, { repeat: Infinity, on_repeat: hook, on_complete: hook }));
    scheduler.start(followed_by(join(task), note));
    scheduler.start(tween(node, 'x', 0, 1, { delay: 0.5 }));
    scheduler.tick(10);
    expect([log, task.result, hook.mock.calls]).toEqual([['done@0.5'], false, []]);
  });

  it.each([
    ['at once', () => tween(node, 'x', 10, 2)],
    ['after a delay', () => tween(node, 'x', 10, 1, { delay: 1 })],
  ])('that starts %s is done before the scripts that wake at its last instant', (_, make) => {
    let seen;
    scheduler.start(followed_by(wait(2), () => (seen = [task.state, task.result, node.x])));
    const task = scheduler.start(make());
    scheduler.tick(3);
    expect(seen).toEqual(['done', true, 10]);
  });

  it('is done, even if its on_complete kills its owner', () => {
    const task = scheduler.start(tween(node, 'x', 10, 1, { on_complete: () => (node.destroyed = true) }), {
      owner: node,
    });
    scheduler.tick(1);
    expect([task.state, node.x]).toEqual(['done', 10]);
  });

  it('ends even while it is paused', () => {
    const task = scheduler.start(tween(node, 'x', 10, 2));
    task.pause();
    scheduler.release(node);
    expect([task.state, task.result]).toEqual(['done', false]);
  });

  it('does not pile up when it is started again on every frame', () => {
    for (let frame = 0; frame < 100; frame++) {
      scheduler.start(tween(node, 'x', frame + 1, 60));
      scheduler.tick(1 / 60);
    }
    expect(scheduler.size).toBe(1);
  });
});
