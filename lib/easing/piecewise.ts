import type { Easing } from './curve.js';

export type Point = readonly [t: number, value: number];

/** A piece's numbers: where it starts, and the four coefficients of its cubic. */
const STRIDE = 5;

/**
 * An easing with a cubic from each point to the next. The points run from a `t` of 0 to 1.
 * @param terms_of The coefficients of x, its square and its cube, where x is the time since the point at `index`.
 */
export function piecewise(points: readonly Point[], terms_of: (index: number) => number[]): Easing {
  const count = points.length - 1;
  const pieces = Float64Array.from(points.slice(0, count).flatMap((point, index) => [...point, ...terms_of(index)]));
  const [first, last] = [points[0][1], points[count][1]];
  return (t) => {
    if (t <= 0 || t >= 1) return t <= 0 ? first : last;
    let low = 0;
    for (let high = count - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (pieces[middle * STRIDE] <= t) low = middle;
      else high = middle - 1;
    }
    const at = low * STRIDE;
    const x = t - pieces[at];
    return pieces[at + 1] + x * (pieces[at + 2] + x * (pieces[at + 3] + x * pieces[at + 4]));
  };
}
