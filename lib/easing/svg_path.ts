import { refuse, show } from '../errors.js';
import type { Easing } from './curve.js';
import { piecewise, type Point } from './piecewise.js';

/** The control points of a Bézier curve, ends included: two for a line, three for a quadratic and four for a cubic. */
type Segment = Point[];

/** How many numbers each command takes. */
const ARITY: Record<string, number | undefined> = { M: 2, L: 2, H: 1, V: 1, C: 6, S: 4, Q: 4, T: 2 };
/** A number, or any other character but a separator. */
const TOKEN = /[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|[^\s,]/gi;
/** The straight lines that stand for a curved segment. They stay within 0.0001 of one that fits the unit square. */
const LINES = 128;

const refuse_path = (path: string, problem: string): never => refuse('curve', `the path ${show(path)} ${problem}`);

const between = (from: Point, to: Point, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];

function read_segments(path: string): Segment[] {
  const tokens = path.match(TOKEN) ?? [];
  if (tokens[0]?.toUpperCase() !== 'M') refuse_path(path, "must start with M, as in 'M0,0 C0.2,0 0.4,1 1,1'");
  const segments: Segment[] = [];
  let last: Segment = [[0, 0]];
  let command = '';
  for (let at = 0; at < tokens.length;) {
    // A command holds until the next, but the points after the first of a move are lines.
    command = Number.isNaN(+tokens[at]) ? tokens[at++] : command.replace('M', 'L').replace('m', 'l');
    const kind = command.toUpperCase();
    const arity = ARITY[kind] ?? refuse_path(path, `has ${show(command)}; use ${Object.keys(ARITY).join(', ')}`);
    if (kind === 'M' && at > 1) refuse_path(path, 'must be one stroke, with one M');
    const numbers = Array.from({ length: arity }, () => +tokens[at++]);
    if (!numbers.every(Number.isFinite)) refuse_path(path, `needs ${arity} finite numbers for each ${command}`);
    const pen = last[last.length - 1];
    const [x, y] = kind === command ? [0, 0] : pen;
    const segment = [pen];
    // A smooth segment mirrors the last control point of the one before, if that is of the same degree.
    if (kind === 'S' || kind === 'T')
      segment.push(last.length === arity / 2 + 2 ? between(last[last.length - 2], pen, 2) : pen);
    if (arity === 1) segment.push(kind === 'H' ? [x + numbers[0], pen[1]] : [pen[0], y + numbers[0]]);
    for (let index = 1; index < arity; index += 2) segment.push([x + numbers[index - 1], y + numbers[index]]);
    if (kind !== 'M') segments.push(segment);
    last = segment;
  }
  return segments;
}

/** Fits a path from a drawing program, where y points down, to the unit square. The rules are `CustomEase`'s. */
function normalised(segments: Segment[], path: string): Segment[] {
  const ends = segments.map((segment) => segment[segment.length - 1]);
  if (!ends.length || ends[ends.length - 1][0] === segments[0][0][0]) refuse_path(path, 'must have some width');
  const [[left, first], [right, last]] = [segments[0][0], ends[ends.length - 1]];
  const width = right - left;
  // Relative steps that add up to 1 may miss it by a rounding.
  if (left === 0 && Math.abs(right - 1) < 1e-9)
    return segments.map((segment) => segment.map(([x, y]) => [x / width, y]));
  const floor = Math.max(first, last);
  // A path that comes back to its first height is scaled by its highest anchor, and one with no height by its width.
  const top = Math.abs(last - first) < width / 100 ? ends.reduce((least, [, y]) => Math.min(least, y), first) : last;
  const height = floor - top || width;
  return segments.map((segment) => segment.map(([x, y]) => [(x - left) / width, (floor - y) / height]));
}

/** De Casteljau's construction. */
function point_on(segment: Segment, share: number): Point {
  if (segment.length === 1 || share === 1) return segment[segment.length - 1];
  const inner = segment.slice(1).map((point, index) => between(segment[index], point, share));
  return point_on(inner, share);
}

/** The easing that a path draws, with x as time. Any part that goes back in time, or past the end, is left out. */
export function along_path(path: string): Easing {
  const segments = normalised(read_segments(path), path);
  const points = [segments[0][0]];
  for (const segment of segments) {
    const lines = segment.length > 2 ? LINES : 1;
    for (let line = 1; line <= lines; line++) {
      const point = point_on(segment, line / lines);
      if (point[0] >= points[points.length - 1][0] && point[0] <= 1) points.push(point);
    }
  }
  // An upright line has no slope, but no time either, so it is never read.
  return piecewise(points, (index) => {
    const [from, to] = [points[index], points[index + 1]];
    return [(to[1] - from[1]) / (to[0] - from[0]), 0, 0];
  });
}
