import { clamp } from '../easing/curve.js';
import { expected, type Source } from '../errors.js';
import { Interpolator, Mix, with_interpolator } from './interpolator.js';
import { lerp } from './lerp.js';
import { is_object, type Bag } from './shape.js';
import { channels_of, copy_of } from './value.js';

/** Mixes each channel in a straight line, and rounds it. */
class Rounded extends Interpolator {
  constructor(
    ends: number[],
    private readonly clamps: boolean,
    source: Source,
  ) {
    super(ends);
    if (typeof ends[1] !== 'number') expected(source.where, 'the target of lerp_round', 'made of numbers', ends[1]);
  }

  /** A row would round the ends too, and they have to be exact. */
  override get kind(): Mix {
    return !this.clamps && this.ends.every(Number.isInteger) ? Mix.ROUNDED : Mix.OTHER;
  }

  override mix(index: number, weight: number): number {
    return Math.round(super.mix(index, this.clamps ? clamp(weight) : weight));
  }
}

function mix_and_round(from: number, to: number, t: number): number;
function mix_and_round<V extends object>(from: V, to: V, t: number): V;
function mix_and_round(from: number | Bag, to: number | Bag, t: number): number | Bag {
  if (typeof from === 'number' && typeof to === 'number') return Math.round(lerp(from, to, t));
  if (!is_object(from)) expected('lerp_round', 'from', 'of the same kind as to: a number or a vector', from);
  if (!is_object(to)) expected('lerp_round', 'to', 'a vector, as from is', to);
  const mixed = copy_of(from);
  for (const key of channels_of(from)) {
    if (typeof to[key] === 'number') mixed[key] = Math.round(lerp(from[key] as number, to[key], t));
  }
  return mixed;
}

/**
 * Mixes two numbers and rounds the result: for scores, frames and pixels. Given two vectors or rectangles, it does so for
 * each channel, and returns a new one.
 * @example tween(sprite, 'position', { x: 64, y: 32 }, 1, { lerp: lerp_round })
 */
export const lerp_round = /* @__PURE__ */ with_interpolator(
  mix_and_round,
  (ends, clamps, source) => new Rounded(ends, clamps, source),
);
