import { check_finite, check_options, expected } from '../errors.js';
import { lerp } from '../property/lerp.js';
import { is_list, is_object } from '../property/shape.js';
import { MotionPath, type Cubic, type Triple } from './route.js';

/** `[x, y]`, `[x, y, z]`, or anything with `x`, `y` and perhaps `z`. */
export type PathPoint = ArrayLike<number> | { readonly x: number; readonly y: number; readonly z?: number };

function read_points(points: readonly PathPoint[], caller: string): { triples: Triple[]; dimensions: number } {
  if (!Array.isArray(points) || points.length < 2) expected(caller, 'points', 'an array of 2 or more points', points);
  let dimensions = 0;
  const triples = Array.from(points, (point: unknown, index): Triple => {
    const name = `point ${index}`;
    const coordinates = is_list(point) ? Array.from(point) : is_object(point) ? [point.x, point.y, point.z] : [];
    if (coordinates.length === 3 && coordinates[2] === undefined) coordinates.pop();
    dimensions ||= coordinates.length === 3 ? 3 : 2;
    if (coordinates.length !== dimensions)
      expected(caller, name, `${dimensions} coordinates, as in [x, y] or { x, y }`, point);
    const [x, y, z = 0] = coordinates.map((coordinate) => check_finite(coordinate, name, caller));
    return [x, y, z];
  });
  return { triples, dimensions };
}

const between = (from: Triple, to: Triple, t: number): Triple =>
  from.map((start, axis) => lerp(start, to[axis], t)) as Triple;

const distance = (from: Triple, to: Triple): number => Math.hypot(...from.map((start, axis) => to[axis] - start));

/**
 * Makes each point that repeats the one before, but for rounding, repeat it exactly. The step between two such points has a
 * direction, but one that means nothing.
 */
function settle(points: Triple[]): Triple[] {
  const size = points.reduce((most, point) => Math.max(most, ...point.map(Math.abs)), 0);
  const extent = points.reduce((most, point) => Math.max(most, distance(points[0], point)), 0);
  // The points may have been through a `Float32Array`, unless they are too close together for one to tell apart.
  const rounding = Math.max(1e-13 * size, Math.min(2 ** -22 * size, 1e-4 * extent));
  let last = points[0];
  return points.map((point) => (last = distance(last, point) > rounding ? point : last));
}

/**
 * A Bézier curve: 2 points make a line, 3 a quadratic and 4 a cubic. Each further 3 add another cubic.
 * @example const arc = bezier_path([[0, 0], [50, -120], [100, 0]]);
 */
export function bezier_path(points: readonly PathPoint[]): MotionPath {
  const { triples, dimensions } = read_points(points, 'bezier_path');
  if (triples.length > 3 && triples.length % 3 !== 1) {
    expected('bezier_path', 'points', '2, 3, or 4, 7, 10... points (spline_path takes any count)', points);
  }
  return new MotionPath(cubics_of(settle(triples)), dimensions, [triples[0], triples.at(-1)!]);
}

function cubics_of(points: Triple[]): Cubic[] {
  const [a, b, c] = points;
  if (points.length === 2) return [[a, between(a, b, 1 / 3), between(a, b, 2 / 3), b]];
  if (points.length === 3) return [[a, between(a, b, 2 / 3), between(c, b, 2 / 3), c]];
  const cubics: Cubic[] = [];
  for (let index = 0; index + 1 < points.length; index += 3) cubics.push(points.slice(index, index + 4) as Cubic);
  return cubics;
}

/** The control point that leaves `here` for `next`, on a centripetal Catmull-Rom curve. */
function handle(last: Triple | undefined, here: Triple, next: Triple): Triple {
  if (!last) return between(here, next, 1 / 3);
  const before = Math.sqrt(distance(last, here));
  const ahead = Math.sqrt(distance(here, next));
  return here.map((middle, axis) => {
    const slope = (ahead * (middle - last[axis])) / before + (before * (next[axis] - middle)) / ahead;
    return middle + (ahead * slope) / (3 * (before + ahead));
  }) as Triple;
}

/**
 * A smooth curve through every point: centripetal Catmull-Rom, which makes no loops or spikes between uneven points.
 * With `closed`, it comes round smoothly to its start.
 * @example const patrol = spline_path([{ x: 0, y: 0 }, { x: 80, y: 40 }, { x: 0, y: 80 }], { closed: true });
 */
export function spline_path(points: readonly PathPoint[], opts: { closed?: boolean } = {}): MotionPath {
  check_options(opts, ['closed'], 'spline_path');
  const { triples, dimensions } = read_points(points, 'spline_path');
  const all = opts.closed ? [...triples, triples[0]] : triples;
  const ends: [Triple, Triple] = [all[0], all.at(-1)!];
  const stops = settle(all).filter((point, index, settled) => point !== settled[index - 1]);
  if (stops.length === 1) return new MotionPath([[stops[0], stops[0], stops[0], stops[0]]], dimensions, ends);
  const padded = [opts.closed ? stops.at(-2) : undefined, ...stops, opts.closed ? stops[1] : undefined];
  const cubics = stops.slice(1).map((to, index): Cubic => {
    const from = stops[index];
    return [from, handle(padded[index], from, to), handle(padded[index + 3], to, from), to];
  });
  return new MotionPath(cubics, dimensions, ends);
}
