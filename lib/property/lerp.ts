import { clamp } from '../easing/curve.js';
import { is_list, type Bag } from './shape.js';
import { copy_of } from './value.js';

/**
 * Mixes two numbers, and is exact at 0 and 1. `t` is not clamped.
 * @example lerp(10, 20, 0.5) === 15
 */
export const lerp = (from: number, to: number, t: number): number => (t === 1 ? to : from + (to - from) * t);

/** Rounds a half up, even if float noise has left it a hair short. */
export const round_half_up = (value: number): number => Math.floor(value + 0.500001);

function short_arc(from: number, to: number, t: number, turn: number): number {
  const arc = to - from;
  return from + (arc - turn * Math.ceil(arc / turn - 0.5)) * t;
}

/**
 * Mixes two angles in radians along the shorter arc.
 * @example tween(ship, 'rotation', heading, 0.3, { lerp: lerp_angle })
 */
export const lerp_angle = (from: number, to: number, t: number): number => short_arc(from, to, t, 2 * Math.PI);

/** Mixes two angles in degrees along the shorter arc. */
export const lerp_degrees = (from: number, to: number, t: number): number => short_arc(from, to, t, 360);

function lerp_byte(from: number, to: number, t: number, shift: number): number {
  const start = (from >> shift) & 255;
  // The shift truncates, so this rounds as `round_half_up` does, with no call to box a number.
  return (start + (((to >> shift) & 255) - start) * t + 0.500001) << shift;
}

/** Mixes two `0xRRGGBB` colours, channel by channel. */
export function lerp_packed(from: number, to: number, weight: number): number {
  const t = clamp(weight);
  return lerp_byte(from, to, t, 16) | lerp_byte(from, to, t, 8) | lerp_byte(from, to, t, 0);
}

/** Mixes all the channels of a value together, into `out`. */
export type Blend = (from: number[], to: number[], weight: number, out: number[]) => void;

const dot = (one: number[], other: number[]): number =>
  one[0] * other[0] + one[1] * other[1] + one[2] * other[2] + one[3] * other[3];

/** Half of the turn from one quaternion to another. */
export const half_angle = (from: number[], to: number[]): number => Math.acos(Math.min(Math.abs(dot(from, to)), 1));

export const blend_quaternions: Blend = (from, to, weight, out) => {
  const angle = half_angle(from, to);
  // Sines vanish with the angle, where a straight line is as good. q and -q are one rotation: head for the nearer.
  const curved = angle > 1e-4;
  const of_from = curved ? Math.sin((1 - weight) * angle) : 1 - weight;
  const of_to = (curved ? Math.sin(weight * angle) : weight) * (dot(from, to) < 0 ? -1 : 1);
  let square = 0;
  for (let index = 0; index < 4; index++) square += (out[index] = from[index] * of_from + to[index] * of_to) ** 2;
  for (let index = 0; index < 4; index++) out[index] /= Math.sqrt(square) || 1;
};

/**
 * Mixes two quaternions along the shorter arc, as `[x, y, z, w]` or `{ x, y, z, w }`, and returns a new one in the form
 * of `from`. Engines' quaternion classes get this without asking.
 * @example tween(node, 'rotation', [0, 1, 0, 0], 1, { lerp: slerp })
 */
export function slerp<Q extends object>(from: Q, to: Q, t: number): Q {
  const keys = is_list(from) ? [0, 1, 2, 3] : ['x', 'y', 'z', 'w'];
  const read = (value: Q): number[] => keys.map((key) => (value as Bag)[key] as number);
  const mixed: number[] = [];
  blend_quaternions(read(from), read(to), t, mixed);
  const result = copy_of(from as Bag);
  keys.forEach((key, index) => (result[key] = mixed[index]));
  return result as Q;
}
