import { lerp_angle, lerp_degrees, lerp_round, lerp_colour, lerp_oklab, slerp, tween, tween_props } from 'cotween';
import { describe, expect, it } from 'vitest';
import { expect_refusal, near } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';
import { played, strict_scheduler, tick_times } from '../support/schedulers.js';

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

describe('wide values', () => {
  it('moves only the named indices of a long array', () => {
    const node = { list: Array(40).fill(0) };
    const evens = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [index * 2, 10]));
    played(tween(node, 'list', evens, 1), 0.5);
    expect(node.list).toEqual(Array.from({ length: 40 }, (_, index) => (index % 2 ? 0 : 5)));
  });

  it('moves every public number of an instance target', () => {
    class Circle {
      constructor(x, y, radius) {
        Object.assign(this, { x, y, radius });
      }
    }
    const node = { area: new Circle(0, 0, 0) };
    played(tween(node, 'area', new Circle(2, 4, 6), 1), 0.5);
    expect(node.area).toEqual(new Circle(1, 2, 3));
  });

  it('moves thousands of properties of one object, among thousands of other tweens that come and go', () => {
    const scheduler = strict_scheduler();
    const fill = (value) => Object.fromEntries(Array.from({ length: 2500 }, (_, index) => [`p${index}`, value]));
    const [wide, first, second] = [fill(0), fill(0), fill(0)];
    for (const key in first) scheduler.start(tween(first, key, 8, 1));
    scheduler.start(tween_props(wide, fill(8), 4));
    tick_times(scheduler, 2, 1);
    for (const key in second) scheduler.start(tween(second, key, 8, 4));
    scheduler.tick(1);
    expect([wide, first, second]).toEqual([fill(6), fill(8), fill(2)]);
  });
});

describe('a lerp', () => {
  it.each([
    [[1, 0, 0], 'blue', lerp_colour, [0, 0, 1]],
    [[1, 0, 0, 0.5], [0, 0, 1], lerp_oklab, [0, 0, 1, 1]],
    [{ x: 1, y: 2 }, { x: 5 }, (from, to, t) => ({ x: from.x + (to.x - from.x) * t, y: -1 }), { x: 5, y: 2 }],
  ])('keeps the form of %j when a lerp takes it to %j', (value, target, lerp, end) => {
    const node = { value };
    played(tween(node, 'value', target, 1, { lerp }), 1);
    expect(node.value).toEqual(near(end, 5));
  });
});

describe('a speed', () => {
  it.each([
    [1, 0],
    [0, 3],
  ])('takes the true distance from %d to %d under a speed and lerp_round', (x, target) => {
    expect(played(tween({ x }, 'x', target, { speed: 1 }, { lerp: lerp_round }), 9).time).toBe(Math.abs(target - x));
  });

  it('refuses options inside a speed', () => {
    expect_refusal(() => tween({ x: 0 }, 'x', 1, { speed: 1, easing: 'quad.out' }), TypeError, ['easing']);
  });
});
