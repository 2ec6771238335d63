import { check_finite } from '../errors.js';

/** Always three coordinates. A flat path has 0 for z. */
export type Triple = [number, number, number];

/** The four control points of a cubic Bézier curve. */
export type Cubic = [Triple, Triple, Triple, Triple];

/** Each cubic is measured in pieces, which are halved where it bends sharply: between these widths. */
const WIDEST = 1 / 8;
const NARROWEST = 2 ** -20;

/** Numbers kept for each cubic. */
const TERMS = 12;

/** Three-point Gauss-Legendre quadrature over 0 to 1: how far the outer points lie from the middle. */
const OUTER = Math.sqrt(0.15);

/** A curve through space, addressed by distance. Make one with `bezier_path` or `spline_path`. */
export class MotionPath {
  /** The length along the curve. */
  readonly length: number;
  /** For each cubic and axis, the coefficients of 1, t, t² and t³. */
  private readonly terms: number[] = [];
  /** The distance at the start of each piece, and at the end of the last. */
  private readonly distances = [0];
  /** The same places as a cubic's index plus its own parameter. */
  private readonly places = [0];
  /** Where the last `find` ended: a cubic's place in `terms`, and its own parameter. */
  private at = 0;
  private t = 0;

  /** @internal */
  constructor(
    cubics: Cubic[],
    /** 2 or 3. */
    readonly dimensions: number,
    private readonly ends: [Triple, Triple],
  ) {
    for (const [a, b, c, d] of cubics) {
      this.at = this.terms.length;
      for (let axis = 0; axis < 3; axis++) {
        this.terms.push(a[axis], 3 * (b[axis] - a[axis]), 3 * (a[axis] - 2 * b[axis] + c[axis]));
        this.terms.push(d[axis] - a[axis] + 3 * (b[axis] - c[axis]));
      }
      this.divide(0, 1);
    }
    this.length = check_finite(this.distances.at(-1), 'the length', 'path');
  }

  private divide(from: number, to: number): void {
    const middle = (from + to) / 2;
    const whole = this.measure(from, to);
    const is_rough = Math.abs(this.measure(from, middle) + this.measure(middle, to) - whole) > 1e-9 * whole;
    if (to - from > (is_rough ? NARROWEST : WIDEST)) {
      this.divide(from, middle);
      this.divide(middle, to);
    } else {
      this.distances.push(this.distances.at(-1)! + whole);
      this.places.push(this.at / TERMS + to);
    }
  }

  /**
   * The point at a fraction of the length, as `[x, y]` or `[x, y, z]`. Past either end it goes straight on.
   * @param out An array to fill, in place of a new one.
   */
  point_at(fraction: number, out: number[] = []): number[] {
    const beyond = (fraction < 0 ? fraction : fraction > 1 ? fraction - 1 : 0) * this.length;
    if (beyond) this.direction_at(fraction, out);
    else this.find(fraction);
    const end = fraction <= 0 ? this.ends[0] : fraction >= 1 ? this.ends[1] : undefined;
    const { terms, t } = this;
    for (let axis = 0, at = this.at; axis < this.dimensions; axis++, at += 4) {
      const point = end ? end[axis] : terms[at] + t * (terms[at + 1] + t * (terms[at + 2] + t * terms[at + 3]));
      out[axis] = beyond ? point + beyond * out[axis] : point;
    }
    return out;
  }

  /** The unit direction of travel at a fraction of the length. */
  direction_at(fraction: number, out: number[] = []): number[] {
    this.find(fraction);
    // Where a control point sits on an end, the curve has no speed there, but has a hair further in.
    let { t } = this;
    for (let hair = 1e-6; hair < 1e-2 && this.speed(t) <= 1e-9 * this.length; hair *= 1e3) {
      t = this.t + (this.t < 0.5 ? hair : -hair);
    }
    const speed = this.speed(t) || 1;
    for (let axis = 0; axis < this.dimensions; axis++) out[axis] = this.slope(axis, t) / speed;
    return out;
  }

  /**
   * Rising fractions of the length from 0 to 1, which lie close enough together that the path turns little between them.
   * @internal
   */
  landmarks(): number[] {
    const { distances, length } = this;
    const between = distances.flatMap((to, piece) => {
      const from = distances[piece - 1] ?? 0;
      return to > from ? [0.75, 0.5, 0.25, 0].map((back) => (to - back * (to - from)) / length) : [];
    });
    return [0, ...between];
  }

  private slope(axis: number, t: number): number {
    const at = this.at + axis * 4;
    return this.terms[at + 1] + t * (2 * this.terms[at + 2] + 3 * t * this.terms[at + 3]);
  }

  private speed(t: number): number {
    return Math.sqrt(this.slope(0, t) ** 2 + this.slope(1, t) ** 2 + this.slope(2, t) ** 2);
  }

  private measure(from: number, to: number): number {
    const width = to - from;
    const middle = from + width / 2;
    const outer = this.speed(middle - OUTER * width) + this.speed(middle + OUTER * width);
    return (width * (5 * outer + 8 * this.speed(middle))) / 18;
  }

  /** Finds the piece by bisection, then the place in it by Newton's method, kept inside a bracket. */
  private find(fraction: number): void {
    const { distances, places } = this;
    const wanted = Math.min(Math.max(check_finite(fraction, 'the fraction', 'path'), 0), 1) * this.length;
    let piece = 0;
    for (let beyond = distances.length - 1; beyond - piece > 1;) {
      const middle = (piece + beyond) >> 1;
      // Pieces of no length are passed over, at the start as at the end.
      if (wanted ? distances[middle] < wanted : !distances[middle]) piece = middle;
      else beyond = middle;
    }
    this.at = Math.floor(places[piece]) * TERMS;
    const start = places[piece] % 1;
    const width = places[piece + 1] - places[piece];
    const left = wanted - distances[piece];
    const span = distances[piece + 1] - distances[piece];
    let low = start;
    let high = start + width;
    let t = start + (span && left / span) * width;
    for (let round = 0; round < 40; round++) {
      const excess = this.measure(start, t) - left;
      if (Math.abs(excess) <= 1e-13 * this.length) break;
      if (excess > 0) high = t;
      else low = t;
      t -= excess / this.speed(t);
      if (!(t > low && t < high)) t = (low + high) / 2;
    }
    this.t = t;
  }
}
