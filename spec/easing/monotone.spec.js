import { curve, tween } from 'cotween';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TYPE_OR_RANGE, expect_refusal, near } from '../support/assertions.js';
import { played } from '../support/schedulers.js';

it('goes through its points, smoothly, and stays between each two', () => {
  const times = fc.uniqueArray(fc.integer({ min: 1, max: 19 }), { minLength: 1, maxLength: 8 });
  const values = fc.array(fc.integer({ min: -8, max: 8 }), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(times, values, (twentieths, quarters) => {
      const inner = twentieths.sort((a, b) => a - b).map((t, index) => [t / 20, quarters[index] / 4]);
      const easing = curve(inner);
      const points = [[0, 0], ...inner, [1, 1]];
      for (const [t, value] of points) expect(easing(t)).toBeCloseTo(value, 12);
      for (const [t] of inner) expect((easing(t + 1e-8) - 2 * easing(t) + easing(t - 1e-8)) / 1e-8).toBeCloseTo(0, 3);
      points.slice(1).forEach(([end, to], index) => {
        const [start, from] = points[index];
        const samples = Array.from({ length: 21 }, (_, step) => easing(start + ((end - start) * step) / 20));
        const steps = samples.slice(1).map((value, step) => value - samples[step]);
        expect(
          Math.min(...steps.map((step) => (to === from ? -Math.abs(step) : step * Math.sign(to - from)))),
        ).toBeGreaterThan(-1e-12);
      });
    }),
    { seed: 1 },
  );
});

it('is the Hermite cubic between two peaks, and a line through points on one', () => {
  const hump = curve([
    [0.2, 1],
    [0.6, 0],
  ]);
  expect([hump(0.3), curve([[0.3, 0.3]])(0.8)]).toEqual(near([1 - (3 / 16 - 2 / 64), 0.8]));
});

it('keeps the ends that it is given, and clamps its input', () => {
  expect(
    [-1, 2].map(
      curve([
        [0, 0.25],
        [1, 0.5],
      ]),
    ),
  ).toEqual([0.25, 0.5]);
});

it('eases a tween', () => {
  const node = { x: 0 };
  played(tween(node, 'x', 100, 2, curve([[0.5, 1.2]])), 1);
  expect(node.x).toBeCloseTo(120);
});

it.each([
  [[], 'the points'],
  [[0.5, 1], 'point 0'],
  [[[1.5, 1]], 'from 0 to 1'],
  [[[0.5, NaN]], 'the value of point 0'],
  [
    [
      [0.5, 1],
      [0.5, 2],
    ],
    'must rise',
  ],
])('refuses %j', (points, words) => expect_refusal(() => curve(points), TYPE_OR_RANGE, ['curve', words]));
