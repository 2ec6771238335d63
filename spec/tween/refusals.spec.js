import { Tween, TweenChain, ease_in_quad, tween, tween_props, tween_value } from 'cotween';
import { describe, expect, it } from 'vitest';
import { TYPE_OR_RANGE, expect_refusal } from '../support/assertions.js';
import { drivers } from '../support/drivers.js';
import { tick_times } from '../support/schedulers.js';

describe.each([
  ['tween', ['opacity'], (node, duration, opts) => tween(node, 'opacity', 1, duration, opts)],
  ['tween_props', [], (node, duration, opts) => tween_props(node, { opacity: 1 }, duration, opts)],
  ['tween_value', [], (node, duration, opts) => tween_value(0, 1, duration, (value) => (node.opacity = value), opts)],
  ['TweenChain', ['opacity'], (node, duration, opts) => new TweenChain(node, 'opacity').to(1, duration, opts)],
  ['Tween.alpha', [], (node, duration, opts) => Tween.alpha(node, 1, duration, opts)],
])('%s, at the call', (name, property, make) => {
  it.each([
    ['a negative duration', -2, {}, RangeError, ['duration', '-2']],
    ['a NaN duration', NaN, {}, TYPE_OR_RANGE, ['duration', 'NaN']],
    ['a missing duration', undefined, {}, TypeError, ['duration', 'undefined']],
    ['a duration in a string', '250', {}, TypeError, ['duration', '250']],
    ['a speed of zero', { speed: 0 }, {}, RangeError, ['speed', '0']],
    ['a negative speed', { speed: -3 }, {}, RangeError, ['speed', '-3']],
    ['a negative delay', 1, { delay: -0.5 }, RangeError, ['delay', '-0.5']],
    ['a NaN delay', 1, { delay: NaN }, TYPE_OR_RANGE, ['delay', 'NaN']],
    ['a negative repeat_delay', 1, { repeat_delay: -4 }, RangeError, ['repeat_delay', '-4']],
    ['a fractional repeat', 1, { repeat: 2.5 }, RangeError, ['repeat', '2.5']],
    ['a repeat below -1', 1, { repeat: -2 }, RangeError, ['repeat', '-2']],
    ['an endless repeat that takes no time', 0, { repeat: Infinity }, RangeError, []],
    ['an unknown mode', 1, { repeat_mode: 'pingpong' }, TYPE_OR_RANGE, ['pingpong', 'yoyo']],
    ['an unknown easing', 1, { easing: 'wobble' }, TYPE_OR_RANGE, ['wobble']],
    ['an unknown easing in place of the options', 1, 'out_in_quad', TYPE_OR_RANGE, ['out_in_quad']],
    ['an easing that is a number', 1, { easing: 42 }, TypeError, ['easing', '42']],
    ['a hook that is not a function', 1, { on_complete: 'later' }, TypeError, ['on_complete', 'later']],
    ['an unknown option', 1, { sparkle: true }, TypeError, ['sparkle']],
    ['onComplete, suggesting on_complete', 1, { onComplete() {} }, TypeError, ['onComplete', 'on_complete']],
    ['callback, suggesting on_complete', 1, { callback() {} }, TypeError, ['callback', 'on_complete']],
  ])('refuses %s', (_, duration, opts, classes, words) => {
    const node = { opacity: 0.5 };
    expect_refusal(() => make(node, duration, opts), classes, [name, ...property, ...words]);
    expect(node).toEqual({ opacity: 0.5 });
  });
});

describe('a bad object, property or target is refused at the call', () => {
  const with_getter = {
    get width() {
      return 1;
    },
  };

  it.each([
    ['a null object', () => tween(null, 'width', 1, 1), TypeError, ['tween', 'width', 'null']],
    ['a missing property', () => tween({ width: 0 }, 'widht', 1, 1), TypeError, ['tween', 'widht']],
    ['a path that breaks off', () => tween({}, 'size.width', 1, 1), TypeError, ['tween', 'size']],
    [
      'a path to a missing property',
      () => tween({ size: { x: 0 } }, 'size.depth', 1, 1),
      TypeError,
      ['tween', 'size', 'depth'],
    ],
    ['an index past the end', () => tween([0, 0], 7, 1, 1), TYPE_OR_RANGE, ['tween', '7']],
    ['a number with only a getter', () => tween(with_getter, 'width', 2, 1), TypeError, ['tween', 'width']],
    ['a frozen object', () => tween(Object.freeze({ width: 0 }), 'width', 1, 1), TypeError, ['tween', 'width']],
    ['a NaN target', () => tween({ width: 0 }, 'width', NaN, 1), TYPE_OR_RANGE, ['tween', 'width', 'NaN']],
    [
      'an infinite target',
      () => tween({ width: 0 }, 'width', Infinity, 1),
      TYPE_OR_RANGE,
      ['tween', 'width', 'Infinity'],
    ],
    ['a missing target', () => tween({ width: 0 }, 'width', undefined, 1), TypeError, ['tween', 'width', 'undefined']],
    [
      'NaN inside a target',
      () => tween({ size: [0, 0] }, 'size', [1, NaN], 1),
      TYPE_OR_RANGE,
      ['tween', 'size', 'NaN'],
    ],
    ['NaN as from', () => tween({ width: 0 }, 'width', 1, 1, { from: NaN }), TYPE_OR_RANGE, ['tween', 'width', 'NaN']],
    [
      'one missing property of several',
      () => tween_props({ x: 0 }, { x: 1, depth: 1 }, 1),
      TypeError,
      ['tween_props', 'depth'],
    ],
    ['a setter that is not a function', () => tween_value(0, 1, 1, 'volume'), TypeError, ['tween_value', 'volume']],
    ['a chain on a missing property', () => new TweenChain({}, 'width').to(1, 1), TypeError, ['TweenChain', 'width']],
    ['a negative wait in a chain', () => new TweenChain({ x: 0 }, 'x').wait(-3), RangeError, ['TweenChain', '-3']],
    [
      'a chain call that is not a function',
      () => new TweenChain({ x: 0 }, 'x').call(42),
      TypeError,
      ['TweenChain', '42'],
    ],
    ['a node with no alpha', () => Tween.alpha({ x: 0 }, 1, 1), TypeError, ['Tween.alpha', 'attr']],
    ['a node with no colour', () => Tween.colour({ x: 0 }, 0xff0000, 1), TypeError, ['Tween.colour', 'attr']],
    ['a missing attr', () => Tween.alpha({ alpha: 0 }, 1, 1, { attr: 'glow' }), TypeError, ['Tween.alpha', 'glow']],
  ])('%s', (_, action, classes, words) => {
    expect_refusal(action, classes, words);
  });
});

describe.each([
  ['tween', (node, path) => tween(node, path, 1, 1)],
  ['tween_props', (node, path) => tween_props(node, { [path]: 1 }, 1)],
  ['TweenChain', (node, path) => new TweenChain(node, path).to(1, 1)],
  ['Tween.alpha', (node, path) => Tween.alpha(node, 1, 1, { attr: path })],
])('%s keeps out of prototypes', (name, make) => {
  it.each([
    ['__proto__.level', '__proto__'],
    ['constructor.level', 'constructor'],
    ['kind.prototype.level', 'prototype'],
  ])('by refusing the path %s', (path, segment) => {
    class Actor {
      static level = 0;
      kind = Actor;
    }
    Actor.prototype.level = 0;
    expect_refusal(() => make(new Actor(), path), TYPE_OR_RANGE, [name, segment]);
    expect([Actor.level, Actor.prototype.level]).toEqual([0, 0]);
  });
});

describe.each(drivers)('%s', (_, play) => {
  const pick = (from, to, t) => (t < 0.5 ? from : to);

  // These depend on the value found, so the refusal may wait for the start.
  it.each([
    ['a null start', null, 1, {}, ['null']],
    ['a NaN start', NaN, 1, {}, ['NaN']],
    ['NaN inside the start', { x: 0, y: NaN }, { x: 1, y: 1 }, {}, ['NaN']],
    ['a longer array', [0, 0], [1, 1, 1], {}, ['2', '3']],
    ['an array for a number', 0, [1, 1], {}, []],
    ['a numeric string for a number', 0, '25', {}, ['25']],
    ['a channel that the value lacks', { x: 0, y: 0 }, { x: 1, depth: 1 }, {}, ['depth']],
    ['text with no lerp', 'idle', 'walk', {}, ['lerp']],
    [
      'incremental on a value that cannot be added',
      'idle',
      'walk',
      { lerp: pick, repeat: 2, repeat_mode: 'incremental' },
      ['incremental'],
    ],
    ['relative on a value that cannot be added', 'idle', 'walk', { lerp: pick, relative: true }, ['relative']],
  ])('tween refuses %s before it writes', (_, pose, target, opts, words) => {
    const node = { pose: structuredClone(pose) };
    expect_refusal(() => play(tween(node, 'pose', target, 1, opts)), TYPE_OR_RANGE, ['tween', 'pose', ...words]);
    expect(node).toEqual({ pose });
  });

  it('tween refuses a start value that went bad during the delay', () => {
    const node = { width: 0 };
    const player = play(tween(node, 'width', 1, 1, { delay: 1 }));
    node.width = null;
    expect_refusal(() => player.tick(1.5), TypeError, ['tween', 'width', 'null']);
    expect(node.width).toBeNull();
  });

  it('tween refuses an endless repeat at a speed when there is no way to go', () => {
    const start = () => play(tween({ width: 1 }, 'width', 1, { speed: 1 }, { repeat: Infinity }));
    expect_refusal(start, RangeError, ['tween', 'width']);
  });

  it('tween_props writes no property when one is refused', () => {
    const node = { x: 5, depth: null };
    expect_refusal(() => play(tween_props(node, { x: 1, depth: 1 }, 0)), TypeError, ['tween_props', 'depth', 'null']);
    expect(node).toEqual({ x: 5, depth: null });
  });

  it.each([
    ['an easing', (spoil) => [10, { easing: spoil }]],
    ['a lerp', (spoil) => [10, { lerp: (_from, to, t) => spoil(to * t) }]],
    ['a function target', (spoil) => [() => spoil(10), {}]],
  ])('NaN from %s is an error and is never written', (_, make) => {
    const node = { width: 0 };
    let broken = false;
    const [target, opts] = make((value) => (broken ? NaN : value));
    const player = play(tween(node, 'width', target, 1, opts));
    player.tick(0.25);
    broken = true;
    expect_refusal(() => tick_times(player, 2, 0.25), TYPE_OR_RANGE, ['width', 'NaN']);
    expect(node.width).toBeCloseTo(2.5);
  });
});

describe('a likely mistake gets advice', () => {
  it.each([
    ['tween', (...rest) => tween({ x: 0 }, 'x', 10, 1, ...rest)],
    ['tween_props', (...rest) => tween_props({ x: 0 }, { x: 10 }, 1, ...rest)],
    ['tween_value', (...rest) => tween_value(0, 10, 1, () => {}, ...rest)],
    ['TweenChain', (...rest) => new TweenChain({ x: 0 }, 'x').to(10, 1, ...rest)],
    ['Tween.alpha', (...rest) => Tween.alpha({ alpha: 0 }, 1, 1, ...rest)],
    ['Tween.colour', (...rest) => Tween.colour({ tint: 0 }, 0xff0000, 1, ...rest)],
  ])('options after an easing, in %s', (name, make) => {
    expect_refusal(() => make(ease_in_quad, { repeat: 2 }), TypeError, [name, 'easing']);
  });

  it.each(['+=5', '-=5'])('the target %s points to relative', (target) => {
    const node = { x: 0 };
    expect_refusal(() => tween(node, 'x', target, 1).next(), TypeError, ['tween', target, 'relative']);
    expect(node.x).toBe(0);
  });

  it('an array of arrays is called nested, and points to lerp', () => {
    const start = () =>
      tween(
        {
          grid: [
            [0, 0],
            [0, 0],
          ],
        },
        'grid',
        [
          [1, 1],
          [1, 1],
        ],
        1,
      ).next();
    expect_refusal(start, TypeError, ['tween', 'grid', 'nested', 'lerp']);
  });
});
