import { bezier_path, ease_out_back, follow_path, spline_path, tween } from 'cotween';
import { describe, expect, it } from 'vitest';
import { expect_refusal, near } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';
import { strict_scheduler } from '../support/schedulers.js';

const pairs = (...numbers) => numbers.flatMap((x, index) => (index % 2 ? [] : [[x, numbers[index + 1]]]));

const LINE = bezier_path(pairs(0, 0, 30, 40));
/** The parabola y = x² from 0 to 1. */
const PARABOLA = bezier_path(pairs(0, 0, 0.5, 0, 1, 1));
const SQUARE = pairs(0, 0, 10, 0, 10, 10, 0, 10);

describe('a path', () => {
  it('has the length that calculus gives', () => {
    expect([LINE.length, PARABOLA.length]).toEqual(near([50, Math.sqrt(5) / 2 + Math.asinh(2) / 4], 9));
  });

  it('keeps to its curve', () => {
    for (const fraction of [0.1, 0.37, 0.9]) {
      const [x, y] = PARABOLA.point_at(fraction);
      expect(y).toBeCloseTo(x * x, 12);
    }
  });

  it('passes through every point of a spline', () => {
    const points = pairs(0, 0, 1, 1, 1, 1, 90, 5, 92, 40);
    const path = spline_path(points);
    const samples = Array.from({ length: 20_001 }, (_, index) => path.point_at(index / 20_000));
    for (const [x, y] of points) {
      expect(Math.min(...samples.map((sample) => Math.hypot(sample[0] - x, sample[1] - y)))).toBeLessThan(0.005);
    }
  });

  it('comes round with no corner when closed', () => {
    const path = spline_path(SQUARE, { closed: true });
    expect([path.point_at(0.25), path.point_at(1)]).toEqual(near(pairs(10, 0, 0, 0)));
    expect([path.direction_at(0), path.direction_at(1)]).toEqual(near(Array(2).fill([Math.SQRT1_2, -Math.SQRT1_2])));
  });

  it.each([
    ['one point', () => bezier_path(pairs(0, 0)), ['bezier_path', '2 or more']],
    ['five Bézier points', () => bezier_path([...SQUARE, [1, 1]]), ['bezier_path', '5', 'spline_path']],
    [
      'mixed dimensions',
      () =>
        spline_path([
          [0, 0],
          [1, 1, 1],
        ]),
      ['spline_path', 'point 1'],
    ],
    [
      'a NaN',
      () =>
        spline_path([
          { x: 0, y: 0 },
          { x: NaN, y: 0 },
        ]),
      ['point 1', 'NaN'],
    ],
    ['points in place of a path', () => follow_path({ at: [0, 0] }, 'at', SQUARE, 1), ['follow_path', 'bezier_path']],
    ['a number to move', () => follow_path({ x: 0 }, 'x', LINE, 1), ["['x', 'y']"]],
    [
      'a flat vector in space',
      () =>
        follow_path(
          { at: { x: 0, y: 0 } },
          'at',
          bezier_path([
            [0, 0, 0],
            [1, 1, 1],
          ]),
          1,
        ),
      ["'z'"],
    ],
    ['a missing face', () => follow_path({ at: [0, 0] }, 'at', LINE, 1, { face: 'angle' }), ['angle']],
    ['from', () => follow_path({ at: [0, 0] }, 'at', LINE, 1, { from: [1, 1] }), ['from']],
  ])('is refused with %s', (_name, action, words) => expect_refusal(action, [TypeError, RangeError], words));
});

describe.each(drivers)('follow_path %s', (_, play) => {
  it.each([
    ['a lopsided cubic', bezier_path(pairs(0, 0, 1, 0, 2, 300, 400, 10))],
    ['a cubic whose handles sit on its ends', bezier_path(pairs(0, 0, 0, 0, 100, 50, 100, 50))],
    ['two cubics', bezier_path(pairs(0, 0, 0, 9, 9, 9, 9, 0, 9, -90, 200, -90, 200, 0))],
    ['an uneven spline', spline_path(pairs(0, 0, 3, 1, 200, 40, 230, 160, 20, 200))],
    [
      'a spline in space',
      spline_path([
        [0, 0, 0],
        [5, 1, 9],
        [40, 30, 2],
        [0, 50, -20],
      ]),
    ],
  ])('keeps its speed within a hundredth along %s', (_name, path) => {
    const node = { at: path.point_at(0) };
    const player = play(follow_path(node, 'at', path, 1));
    // Each speed is taken over a hundredth of a step, since a longer chord would cut the corner of a sharp bend.
    const speeds = Array.from({ length: 2000 }, () => {
      const [before, after] = trace(player, [0.99 / 2000, 0.01 / 2000], () => [...node.at]);
      return Math.hypot(...after.map((at, axis) => at - before[axis]));
    });
    expect(Math.max(...speeds) / Math.min(...speeds)).toBeLessThan(1.01);
    expect([player.result, node.at]).toEqual([true, path.point_at(1)]);
  });

  it('takes a speed, and leaves other channels alone', () => {
    const node = { position: { x: 9, y: 9, z: 7 } };
    const player = play(follow_path(node, 'position', LINE, { speed: 10 }));
    expect(trace(player, [1, 4], () => [{ ...node.position }, player.done])).toEqual([
      [near({ x: 6, y: 8, z: 7 }), false],
      [{ x: 30, y: 40, z: 7 }, true],
    ]);
  });

  it('moves separate numbers, relative to where they are', () => {
    const node = { left: 100, top: 200, angle: 5 };
    const player = play(follow_path(node, ['left', 'top'], LINE, 1, { relative: true, face: 'angle' }));
    const angle = Math.atan(4 / 3);
    expect(trace(player, [0.5, 0.5], () => ({ ...node }))).toEqual(
      near([
        { left: 115, top: 220, angle },
        { left: 130, top: 240, angle },
      ]),
    );
  });

  it('goes straight on past the end under an easing that overshoots', () => {
    const node = { at: [0, 0] };
    play(follow_path(node, 'at', LINE, 1, ease_out_back)).tick(0.5);
    expect(node.at).toEqual(near([30 * 1.0876975, 40 * 1.0876975]));
  });

  it('faces along the curve, and turns round on the way back', () => {
    const node = { at: [0, 0], angle: 0 };
    const player = play(follow_path(node, 'at', PARABOLA, 1, { face: 'angle', repeat: 2, repeat_mode: 'yoyo' }));
    player.tick(0.5);
    expect(node.angle).toBeCloseTo(Math.atan(2 * node.at[0]), 9);
    player.tick(1);
    expect(node.angle).toBeCloseTo(Math.atan(2 * node.at[0]) - Math.PI, 9);
  });

  it('points the z axis of a quaternion along a path in space', () => {
    const node = { at: [0, 0, 0], turn: [0, 0, 0, 1] };
    play(
      follow_path(
        node,
        'at',
        bezier_path([
          [0, 0, 0],
          [2, 3, -6],
        ]),
        1,
        { face: 'turn' },
      ),
    ).tick(0.5);
    const [x, y, z, w] = node.turn;
    expect([2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)]).toEqual(near([2 / 7, 3 / 7, -6 / 7]));
  });

  it('stops where it is when cancelled', () => {
    const node = { at: [0, 0] };
    const player = play(follow_path(node, 'at', LINE, 1));
    player.tick(0.1);
    player.cancel();
    player.tick(1);
    expect(node.at).toEqual(near([3, 4]));
  });
});

describe('follow_path in a scheduler', () => {
  it('ends at the last point under a skip', () => {
    const node = { at: [0, 0], angle: 0 };
    strict_scheduler()
      .start(follow_path(node, 'at', PARABOLA, 9, { face: 'angle' }))
      .skip();
    expect(node).toEqual({ at: [1, 1], angle: near(Math.atan(2)) });
  });

  it('stops turning, and returns false, when its position is taken over', () => {
    const scheduler = strict_scheduler();
    const node = { at: [0, 0], angle: 0 };
    const task = scheduler.start(follow_path(node, 'at', PARABOLA, 1, { face: 'angle' }));
    scheduler.tick(0.5);
    const { angle } = node;
    scheduler.start(tween(node, 'at', [5, 5], 0.1));
    scheduler.tick(0.5);
    expect([task.result, node]).toEqual([false, { at: [5, 5], angle }]);
  });
});
