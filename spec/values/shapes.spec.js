import { lerp_angle, lerp_degrees, lerp_round, slerp, tween } from 'cotween';
import { describe, expect, it } from 'vitest';
import { near } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';

describe.each(drivers)('values %s', (_, play) => {
  it.each([
    ['an array', [0, 10, 20], [10, 10, 0], [5, 10, 10], [10, 10, 0]],
    ['a 2D vector', { x: 0, y: 4 }, { x: 10, y: 0 }, { x: 5, y: 2 }, { x: 10, y: 0 }],
    ['a 3D vector', { x: 0, y: 0, z: 2 }, { x: 2, y: 4, z: 6 }, { x: 1, y: 2, z: 4 }, { x: 2, y: 4, z: 6 }],
    [
      'a rectangle',
      { x: 0, y: 0, width: 2, height: 4 },
      { x: 2, y: 4, width: 6, height: 8 },
      { x: 1, y: 2, width: 4, height: 6 },
      { x: 2, y: 4, width: 6, height: 8 },
    ],
    ['part of a vector', { x: 0, y: 7 }, { x: 10 }, { x: 5, y: 7 }, { x: 10, y: 7 }],
    ['a vector to one number', { x: 0, y: 4 }, 2, { x: 1, y: 3 }, { x: 2, y: 2 }],
    ['an array to one number', [0, 4, 8], 2, [1, 3, 5], [2, 2, 2]],
    [
      'fields with any names',
      { gain: 0, label: 'mix' },
      { gain: 1 },
      { gain: 0.5, label: 'mix' },
      { gain: 1, label: 'mix' },
    ],
  ])('moves %s channel by channel', (_, value, target, halfway, end) => {
    const node = { value };
    const player = play(tween(node, 'value', target, 1));
    expect(trace(player, [0.5, 0.5], () => structuredClone(node.value))).toEqual([near(halfway), end]);
  });

  it.each([
    ['an index of an array', () => [0, 0], 1, [0, 5]],
    ['index 0', () => [0, 0], 0, [5, 0]],
    ['an index of a typed store', () => new Float32Array(3), 2, new Float32Array([0, 0, 5])],
    ['a dotted path', () => ({ arm: { hand: { x: 0, y: 1 } } }), 'arm.hand.x', { arm: { hand: { x: 5, y: 1 } } }],
    [
      'a path through an array',
      () => ({ points: [{ x: 0 }, { x: 0 }] }),
      'points.1.x',
      { points: [{ x: 0 }, { x: 5 }] },
    ],
    ['a path that ends in an index', () => ({ size: [0, 0] }), 'size.1', { size: [0, 5] }],
  ])('reaches %s', (_, make, prop, expected) => {
    const obj = make();
    play(tween(obj, prop, 10, 1)).tick(0.5);
    expect(obj).toEqual(expected);
  });

  it('turns by the short arc with lerp_degrees, and ends on the target', () => {
    const node = { angle: 10 };
    const player = play(tween(node, 'angle', 330, 1, { lerp: lerp_degrees }));
    expect(trace(player, [0.125, 0.875], () => node.angle)).toEqual(near([5, 330]));
  });

  it('counts in whole numbers with lerp_round', () => {
    const hud = { score: 0 };
    expect(trace(play(tween(hud, 'score', 7, 1, { lerp: lerp_round })), [0.2, 0.2, 0.6], () => hud.score)).toEqual([
      1, 3, 7,
    ]);
  });

  it('mixes a plain four-channel vector in a straight line', () => {
    const node = { plane: { x: 1, y: 0, z: 0, w: 0 } };
    play(tween(node, 'plane', { x: 0, y: 0, z: 0, w: 1 }, 1)).tick(0.5);
    expect(node.plane).toEqual(near({ x: 0.5, y: 0, z: 0, w: 0.5 }));
  });
});

describe('angles', () => {
  const wrap = (degrees) => ((degrees % 360) + 360) % 360;

  describe.each([
    [0, 90, 22.5],
    [350, 10, 355],
    [10, 350, 5],
    [-170, 170, 185],
    [0, 760, 10],
  ])('a quarter of the way from %d° to %d° is %d°', (from, to, expected) => {
    it('with lerp_degrees', () => {
      expect(wrap(lerp_degrees(from, to, 0.25))).toBeCloseTo(expected, 9);
    });

    it('with lerp_angle, in radians', () => {
      const degree = Math.PI / 180;
      expect(wrap(lerp_angle(from * degree, to * degree, 0.25) / degree)).toBeCloseTo(expected, 9);
    });
  });
});

describe('slerp', () => {
  const about_z = (degrees) => [0, 0, Math.sin((degrees * Math.PI) / 360), Math.cos((degrees * Math.PI) / 360)];
  const as_object = ([x, y, z, w]) => ({ x, y, z, w });

  it.each([
    ['arrays', (quaternion) => quaternion],
    ['objects', as_object],
  ])('turns %s at a constant rate, leaving both ends unchanged', (_, form) => {
    const [from, to] = [Object.freeze(form(about_z(0))), Object.freeze(form(about_z(120)))];
    expect(slerp(from, to, 0.25)).toEqual(near(form(about_z(30))));
  });

  it('stays put between equal rotations', () => {
    expect(slerp(about_z(40), about_z(40), 0.5)).toEqual(near(about_z(40)));
  });
});
