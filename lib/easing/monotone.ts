import { check_finite, expected, refuse } from '../errors.js';
import type { Easing } from './curve.js';
import { piecewise, type Point } from './piecewise.js';

/** Checks the points, and adds the ends that they leave out. */
function read_points(given: readonly Point[]): Point[] {
  if (!Array.isArray(given) || !given.length)
    expected('curve', 'the points', 'an array of [t, value] pairs, or an SVG path', given);
  const points = Array.from(given as unknown[], (point, index): Point => {
    if (!Array.isArray(point) || point.length !== 2) expected('curve', `point ${index}`, 'a [t, value] pair', point);
    const t = check_finite(point[0], `the t of point ${index}`, 'curve');
    if (t < 0 || t > 1) expected('curve', `the t of point ${index}`, 'a number from 0 to 1', t);
    return [t, check_finite(point[1], `the value of point ${index}`, 'curve')];
  });
  points.forEach(([t], index) => {
    const last = index ? points[index - 1][0] : -1;
    if (t <= last) refuse('curve', `t must rise, but point ${index} has ${t} after ${last}`, RangeError);
  });
  if (points[0][0] > 0) points.unshift([0, 0]);
  if (points[points.length - 1][0] < 1) points.push([1, 1]);
  return points;
}

/**
 * The slope at each point: flat at a peak, and elsewhere a weighted harmonic mean of the chords on either side, which is
 * never steep enough to overshoot (Fritsch and Butland). An end takes the slope of its chord.
 */
function slopes_of(widths: number[], chords: number[]): number[] {
  const inner = chords.slice(1).map((after, index) => {
    const before = chords[index];
    const of_before = 2 * widths[index + 1] + widths[index];
    const of_after = widths[index + 1] + 2 * widths[index];
    return before * after > 0 ? (of_before + of_after) / (of_before / before + of_after / after) : 0;
  });
  return [chords[0], ...inner, chords[chords.length - 1]];
}

/** The monotone cubic through some points. */
export function through_points(points: readonly Point[]): Easing {
  const all = read_points(points);
  const widths = all.slice(1).map(([t], index) => t - all[index][0]);
  const chords = widths.map((width, index) => (all[index + 1][1] - all[index][1]) / width);
  const slopes = slopes_of(widths, chords);
  return piecewise(all, (index) => {
    const [width, chord, start, end] = [widths[index], chords[index], slopes[index], slopes[index + 1]];
    return [start, (3 * chord - 2 * start - end) / width, (start + end - 2 * chord) / width ** 2];
  });
}
