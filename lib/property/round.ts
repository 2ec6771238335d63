import { expected } from '../errors.js';
import { lerp, round_half_up } from './lerp.js';
import { with_mix, type Mix } from './mix.js';
import { is_object, type Bag } from './shape.js';
import { channels_of, copy_of } from './value.js';

const ROUNDED: Mix<number> = { at: (from, to, weight) => round_half_up(lerp(from, to, weight)) };

function mix_and_round(from: number, to: number, t: number): number;
function mix_and_round<V extends object>(from: V, to: V, t: number): V;
function mix_and_round(from: number | Bag, to: number | Bag, t: number): number | Bag {
  if (typeof from === 'number' && typeof to === 'number') return round_half_up(lerp(from, to, t));
  if (!is_object(from)) expected('lerp_round', 'from', 'of the same kind as to: a number or a vector', from);
  if (!is_object(to)) expected('lerp_round', 'to', 'a vector, as from is', to);
  const mixed = copy_of(from);
  for (const key of channels_of(from)) {
    if (typeof to[key] === 'number') mixed[key] = round_half_up(lerp(from[key] as number, to[key], t));
  }
  return mixed;
}

/**
 * Mixes two numbers and rounds the result: for scores, frames and pixels. Given two vectors or rectangles, it does so for
 * each channel, and returns a new one.
 * @example tween(sprite, 'position', { x: 64, y: 32 }, 1, { lerp: lerp_round })
 */
export const lerp_round = /* @__PURE__ */ with_mix(mix_and_round, (to, source) =>
  typeof to === 'number' ? ROUNDED : expected(source.where, 'the target of lerp_round', 'made of numbers', to),
);
