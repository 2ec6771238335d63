import { Timeline, Tween, TweenChain, shake, spring, tween, tween_props, wait } from 'cotween';
import { describe, expect, it } from 'vitest';
import { expect_refusal } from '../support/assertions.js';
import { strict_scheduler } from '../support/schedulers.js';

describe('a coroutine in a timeline', () => {
  it('is placed, sought and chained as any entry is', () => {
    const node = { x: 0, y: 0, alpha: 1, position: { x: 0, y: 0 } };
    const timeline = new Timeline()
      .add(tween(node, 'x', 10, 1))
      .add(tween_props(node, { x: 30, y: 8, position: { y: 4 } }, 2, { delay: 1 }))
      .add(Tween.alpha(node, 0, 4), { at: 0 })
      .add(tween(node, 'x', 0, { speed: 10 }));
    expect(timeline.length).toBe(7);
    timeline.seek(7).seek(3);
    expect(node).toEqual({ x: 20, y: 4, alpha: 0.25, position: { x: 0, y: 2 } });
  });

  it('is used up', () => {
    const move = tween({ x: 0 }, 'x', 1, 1);
    const timeline = new Timeline().add(move);
    expect(() => timeline.add(move)).toThrow('already been started');
    expect(() => strict_scheduler().start(move)).toThrow('already been started');
  });

  const node = { x: 0 };
  it.each([
    [() => [tween(node, 'x', 1, 1, { on_complete() {} })], ['on_complete', 'timeline.call']],
    [() => [tween(node, 'x', () => 1, 1)], ['fixed value']],
    [() => [tween(node, 'x', () => 1, { speed: 1 })], ['fixed target']],
    [() => [spring(node, 'x', 1)], ['spring', 'cannot be sought']],
    [() => [shake(node, 'x', 1, 1)], ['shake', 'cannot be sought']],
    [() => [new TweenChain(node, 'x').to(1, 1).build()], ['TweenChain', 'cannot be sought']],
    [() => [wait(1)], ['a timeline, a tween']],
    [() => [tween(node, 'x', 1, 1), 2], ['{ at:', 'got 2']],
    [() => [tween(node, 'x', 1, 1), { delay: 2 }], ["'delay'", 'use at']],
  ])('refuses %s', (args, words) => expect_refusal(() => new Timeline().add(...args()), TypeError, words));
});
