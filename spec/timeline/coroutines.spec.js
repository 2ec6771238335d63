import {
  Timeline,
  Tween,
  TweenChain,
  all,
  cue,
  follow,
  loop,
  race,
  sequence,
  shake,
  spring,
  tween,
  tween_props,
  tween_value,
  until,
  wait,
} from 'cotween';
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

  it('takes a frame at a speed if its object is dead, as in a scheduler', () => {
    const dead = { x: 0, destroyed: true };
    expect(new Timeline().add(tween(dead, 'x', 10, { speed: 1 })).length).toBeCloseTo(1 / 60, 9);
    expect(new Timeline().add(tween(dead, 'x', 10, { speed: 1 }, { repeat: Infinity })).length).toBe(Infinity);
  });

  it('is used up', () => {
    const move = tween({ x: 0 }, 'x', 1, 1);
    const timeline = new Timeline().add(move);
    expect(() => timeline.add(move)).toThrow('already been started');
    expect(() => strict_scheduler().start(move)).toThrow('already been started');
  });

  it('that is refused adds nothing, and leaves its parts unused', () => {
    const node = { x: 0, y: 0 };
    const timeline = new Timeline().add(node, 'y', 8, 1);
    const parts = [
      tween(node, 'x', 8, { speed: 4 }, { on_start: () => (node.y = NaN) }),
      tween(node, 'x', 0, { speed: 4 }),
    ];
    expect(() => timeline.add(sequence([...parts, race([wait(1)])]))).toThrow('race');
    expect(() => timeline.add(all([parts[1], parts[1]]))).toThrow('already been started');
    const endless = tween(node, 'x', 1, 1, { repeat: Infinity });
    expect_refusal(() => timeline.add(sequence([endless, parts[1]])), RangeError, ['never play']);
    strict_scheduler().start(timeline.play()).skip();
    expect([timeline.length, node]).toEqual([1, { x: 0, y: 8 }]);
    expect(timeline.add(parts[0], { at: '<' }).length).toBe(2);
  });

  it("starts, for '<', where it is put if it is a group, and ends for '>' with its last part", () => {
    const node = { x: 0, y: 0 };
    const timeline = new Timeline().label('end', 9).add(sequence([wait(1), tween(node, 'x', 1, 2)]), { at: 1 });
    expect([timeline.seek('<').time, timeline.seek('>').time]).toEqual([1, 4]);
  });

  it('calls two functions of tween_value that set one thing in the order of time, and neither before it begins', () => {
    let volume = 'untouched';
    const fade = (from, to) => tween_value(from, to, 1, (value) => (volume = value));
    const timeline = new Timeline().add(sequence([wait(1), fade(0, 8), fade(8, 4)]));
    const seen = [0.5, 1.5, 2.5, 1.25, 9, 0].map((time) => (timeline.seek(time), volume));
    expect(seen).toEqual(['untouched', 4, 6, 2, 4, 0]);
  });

  const node = { x: 0 };
  it.each([
    [() => [tween(node, 'x', () => 1, 1)], ["tween('x')", 'fixed value']],
    [() => [tween(node, 'x', () => 1, { speed: 1 })], ['fixed value']],
    [() => [spring(node, 'x', () => 1)], ["spring('x')", 'fixed value']],
    [() => [follow(node, 'x', () => 1)], ["follow('x')"]],
    [() => [shake(node, 'x', 1, Infinity)], ["an endless shake('x')", 'cannot be sought']],
    [() => [new TweenChain(node, 'x').to(() => 1, 1).build()], ["TweenChain('x')", 'fixed value']],
    [() => [new TweenChain(node, 'x').to(1, 1)], ['chain.build()']],
    [() => [wait(Infinity)], ['an endless wait']],
    [() => [race([wait(1)])], ['race cannot be sought']],
    [() => [loop(() => wait(1), 2)], ['loop cannot be sought']],
    [() => [until(() => true)], ['until']],
    [() => [all([cue(() => {})])], ['cue cannot be sought']],
    [() => [sequence([() => wait(1)])], ['a function cannot be sought']],
    [() => [(function* () {})()], ['a script cannot be sought']],
    [() => [new Timeline().play()], ['add the timeline itself']],
    [() => [tween(node, 'x', 1, 1), 2], ['{ at:', 'got 2']],
    [() => [tween(node, 'x', 1, 1), { delay: 2 }], ["'delay'", 'use at']],
  ])('refuses %s', (args, words) => expect_refusal(() => new Timeline().add(...args()), TypeError, words));
});
