/** Which way is sideways along a path. That is level, except where the path is too near the vertical for level to be steady. */
import type { MotionPath, Triple } from './route.js';

/** The sines of two slopes. A stretch is steep while it is above the first, if it ever gets above the second. */
const STEEP = Math.sin(Math.PI / 3);
const SHEER = Math.sin((5 * Math.PI) / 12);

const dot = (one: Triple, other: Triple): number => one[0] * other[0] + one[1] * other[1] + one[2] * other[2];

const cross = ([x, y, z]: Triple, [u, v, w]: Triple): Triple => [y * w - z * v, z * u - x * w, x * v - y * u];

const scaled = ([x, y, z]: Triple, scale: number): Triple => [x * scale, y * scale, z * scale];

const plus = ([x, y, z]: Triple, [u, v, w]: Triple, scale: number): Triple => [
  x + u * scale,
  y + v * scale,
  z + w * scale,
];

/** The x axis of something that is upright, and whose z axis points in a direction. */
export function level_side([x, , z]: Triple): Triple {
  const yaw = Math.atan2(x, z);
  return [Math.cos(yaw), 0, -Math.sin(yaw)];
}

/** The angle about a direction from one side to another. */
export const roll_between = (from: Triple, to: Triple, direction: Triple): number =>
  Math.atan2(dot(cross(from, to), direction), dot(from, to));

const rolled = (side: Triple, direction: Triple, angle: number): Triple =>
  plus(scaled(side, Math.cos(angle)), cross(direction, side), Math.sin(angle));

/** Parallel transport: a side, turned the shortest way that takes one direction to another. */
function carried(side: Triple, from: Triple, to: Triple): Triple {
  const closeness = 1 + dot(from, to);
  return closeness < 1e-9 ? side : plus(side, plus(from, to, 1), -dot(side, to) / closeness);
}

/** A place on the path, and how the side goes on from there to the next. */
interface Mark {
  readonly fraction: number;
  readonly direction: Triple;
  side: Triple;
  /** On a steep stretch, the side is carried along, and rolls this far for each whole length of the path. */
  twist: number | undefined;
}

/**
 * Through a steep stretch the side is carried along, with an even roll that brings it out level. It depends on the place
 * alone, and not on the frames before.
 */
export class Attitude {
  private readonly marks: Mark[];
  /** Whether the path is all straight up or down. */
  readonly is_vertical: boolean;

  /** @param may_invert Whether it may stay upside down from one steep stretch to the next, as over the top of a loop. */
  constructor(
    private readonly path: MotionPath,
    may_invert: boolean,
  ) {
    const marks = (this.marks = path.landmarks().map((fraction): Mark => {
      const direction = this.direction_at(fraction);
      return { fraction, direction, side: level_side(direction), twist: undefined };
    }));
    this.is_vertical = marks.every(({ direction: [x, , z] }) => Math.hypot(x, z) < 1e-6);
    const stretches = this.steep_stretches();
    stretches.forEach(([first, last], index) => {
      const next = stretches[index + 1]?.[0];
      if (!this.bridge(first, last, may_invert && next !== undefined)) return;
      for (let at = last; at <= next; at++) marks[at].side = scaled(level_side(marks[at].direction), -1);
    });
  }

  direction_at(fraction: number): Triple {
    const [x, y, z = 0] = this.path.direction_at(fraction);
    return [x, y, z];
  }

  private is_steep(at: number): boolean {
    return Math.abs(this.marks[at].direction[1]) > STEEP;
  }

  /** The marks on either side of each steep stretch, or the path's own ends. */
  private steep_stretches(): [first: number, last: number][] {
    const { marks } = this;
    const stretches: [number, number][] = [];
    for (let at = 0; at < marks.length; at++) {
      if (Math.abs(marks[at].direction[1]) <= SHEER) continue;
      let first = at;
      while (first > 0 && this.is_steep(first)) first--;
      while (at < marks.length - 1 && this.is_steep(at)) at++;
      stretches.push([first, at]);
    }
    return stretches;
  }

  /** Works out the sides through a steep stretch. Returns whether it comes out upside down. */
  private bridge(first: number, last: number, may_invert: boolean): boolean {
    const { marks } = this;
    const [start, end] = [marks[first], marks[last]];
    // A path that starts steeply sets off with the side that will come out level.
    if (this.is_steep(first) && !this.is_steep(last)) start.side = this.carry(end.side, last, first);
    const arriving = this.carry(start.side, first, last);
    let roll = roll_between(arriving, end.side, end.direction);
    if (this.is_steep(last)) {
      // One that ends steeply has no level to meet, but if it goes round again it has to meet its own start.
      const goes_round = dot(marks[0].direction, end.direction) > 1 - 1e-9 && this.is_closed();
      roll = goes_round ? roll_between(arriving, marks[0].side, end.direction) : 0;
    }
    const inverts = may_invert && Math.abs(roll) > Math.PI / 2;
    if (inverts) roll -= Math.sign(roll) * Math.PI;
    const twist = roll / (end.fraction - start.fraction);
    for (let at = first; at < last; at++) {
      const next = marks[at + 1];
      marks[at].twist = twist;
      next.side = side_after(marks[at], next.fraction, next.direction);
    }
    return inverts;
  }

  private is_closed(): boolean {
    const { path } = this;
    const end = path.point_at(1);
    return path.point_at(0).every((start, axis) => Math.abs(start - end[axis]) <= 1e-6 * path.length);
  }

  /** A side that is carried from one mark to another, either way. */
  private carry(side: Triple, from: number, to: number): Triple {
    const step = Math.sign(to - from);
    for (let at = from; at !== to; at += step)
      side = carried(side, this.marks[at].direction, this.marks[at + step].direction);
    return side;
  }

  /** The x axis at a fraction of the path, where the z axis is `direction`. */
  side_at(fraction: number, direction: Triple): Triple {
    const { marks } = this;
    let low = 0;
    for (let high = marks.length - 1; high - low > 1;) {
      const middle = (low + high) >> 1;
      if (marks[middle].fraction <= fraction) low = middle;
      else high = middle;
    }
    return side_after(marks[low], Math.min(Math.max(fraction, 0), 1), direction);
  }
}

function side_after(mark: Mark, fraction: number, direction: Triple): Triple {
  const { side, twist } = mark;
  if (twist === undefined) return scaled(level_side(direction), Math.sign(dot(side, level_side(mark.direction))));
  return rolled(carried(side, mark.direction, direction), direction, twist * (fraction - mark.fraction));
}
