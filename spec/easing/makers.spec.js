import {
  back_out,
  cubic_bezier,
  ease_in_quad,
  elastic_out,
  is_monotonic,
  is_symmetric,
  mirrored,
  reversed,
  smootherstep,
  smoothstep,
  steps,
} from 'cotween';
import { describe, expect, it } from 'vitest';
import { near } from '../support/assertions.js';

describe.each([
  ['smoothstep', () => smoothstep, [0.15625, 0.5, 0.84375]],
  ['smootherstep', () => smootherstep, [0.103515625, 0.5, 0.896484375]],
  ['cubic_bezier with the points of CSS ease', () => cubic_bezier(0.25, 0.1, 0.25, 1), [0.408511, 0.802403, 0.960459]],
  ['cubic_bezier along the diagonal', () => cubic_bezier(0, 0, 1, 1), [0.25, 0.5, 0.75]],
  // With x1 = 1/3 and x2 = 2/3, x equals the curve's parameter, so y is a plain cubic.
  ['cubic_bezier with an overshoot', () => cubic_bezier(1 / 3, 2, 2 / 3, 2), [1.140625, 1.625, 1.546875]],
  ['steps(3)', () => steps(3), [0, 1 / 3, 2 / 3]],
  ['back_out(0)', () => back_out(0), [0.578125, 0.875, 0.984375]],
  ['back_out(3)', () => back_out(3), [1, 1.25, 1.125]],
  ['elastic_out(1, 0.5)', () => elastic_out(1, 0.5), [1.176777, 0.96875, 1.005524]],
  ['elastic_out(2, 1)', () => elastic_out(2, 1), [1.306186, 1.03125, 0.990432]],
  ['reversed(ease_in_quad)', () => reversed(ease_in_quad), [0.4375, 0.75, 0.9375]],
  ['mirrored(ease_in_quad)', () => mirrored(ease_in_quad), [0.125, 0.5, 0.875]],
])('%s', (_, make, quarters) => {
  it('passes through the expected points', () => {
    const curve = make();
    expect([0.25, 0.5, 0.75].map((t) => curve(t))).toEqual(near(quarters, 5));
  });

  it('is exact at its ends and beyond them', () => {
    const curve = make();
    expect([-1, 0, 1, 2].map((t) => curve(t))).toEqual([0, 0, 1, 1]);
  });
});

describe('describing a curve that is not built in', () => {
  it.each([
    ['smoothstep', smoothstep, true, true],
    ['a square root', Math.sqrt, true, false],
    ['a large overshoot', back_out(3), false, false],
    ['a mirrored overshoot', mirrored(back_out(3)), false, true],
  ])('knows whether %s is monotonic and symmetric', (_, curve, monotonic, symmetric) => {
    expect([is_monotonic(curve), is_symmetric(curve)]).toEqual([monotonic, symmetric]);
  });
});
