/** The ways to go from one end of a channel to the other. One is chosen when a tween is planned, in `tween/mix.ts`. */
import type { Animation } from '../animation/animation.js';
import { clamp } from '../easing/curve.js';
import { expected, type Source } from '../errors.js';
import type { Span } from '../speed/span.js';
import type { Timing } from '../timing/cycle.js';
import type { Lerp } from '../timing/options.js';
import { lerp, lerp_packed, type Blend } from './lerp.js';
import { is_list } from './shape.js';

/** How a channel is mixed, if not in a straight line. */
export interface Mix<V = unknown> {
  /** The value at a weight. It is not asked for 0 or 1, which give the ends themselves. */
  at(from: V, to: V, weight: number): V;
  /** Is told both ends before it is asked for a value, and again whenever they change. It may refuse them. */
  set_ends?(from: V, to: V, source: Source): void;
  /** How far it is from end to end, for a duration that is given as a speed. By default it is their difference. */
  distance?(from: V, to: V): number;
  /** For one that goes through several values on its way: the leg that a weight is in. */
  leg_at?(weight: number): Leg;
  /** For such a one, `narrow_to_leg`. Only the bundles that have keyframes then carry that. */
  narrow?(span: Span, animation: Animation): void;
  /** Whether `at` is asked for 0 and 1 too. */
  gives_ends?: boolean;
  /** Whether the start value may be other than a number. */
  readonly takes_any_value?: boolean;
  /** Whether its values are no amounts, so that nothing can be added to them, by `relative` or by a shake. */
  readonly is_absolute?: boolean;
}

/** The stretch of a mix between two weights, which has ends and an easing of its own. */
export interface Leg {
  readonly start: number;
  readonly end: number;
  readonly timing: Timing;
  readonly ends: { readonly from: unknown; readonly to: unknown; readonly mix: Mix | undefined };
}

/** A straight line that an easing may not take past either end, as befits a colour's channel. */
export const CLAMPED: Mix<number> = { at: (from, to, weight) => lerp(from, to, clamp(weight)) };

export const is_packed_colour = (value: unknown): boolean => value === ((value as number) & 0xffffff);

export function check_packed_colours(from: unknown, to: unknown, source: Source): void {
  const wrong = is_packed_colour(from) ? to : from;
  if (!is_packed_colour(wrong)) expected(source.where, 'a packed colour', 'a whole number from 0 to 0xffffff', wrong);
}

/** Mixes two `0xRRGGBB` colours. */
export const PACKED: Mix<number> = {
  at: lerp_packed,
  set_ends: check_packed_colours,
  distance: () => NaN,
  is_absolute: true,
};

/** Makes the mix that does a lerp's work for one channel, which is to go to `to`. */
export type MixMaker = (to: unknown, source: Source) => Mix;

/** Has one of the library's lerps mix channel by channel. Only the bundles that have the lerp then carry its mix. */
export const with_mix = <L extends object>(own: L, make: MixMaker): L => Object.assign(own, { cotween_mix: make });

export const mix_maker_of = (own: object): MixMaker | undefined => (own as { cotween_mix?: MixMaker }).cotween_mix;

const check_mixed = <V>(value: V, source: Source): V =>
  value === undefined || Number.isNaN(value) ? expected(source.where, 'what lerp returns', 'a value', value) : value;

const is_alike = (one: unknown, other: unknown): boolean =>
  typeof one === typeof other &&
  is_list(one) === is_list(other) &&
  (!is_list(one) || one.length === (other as unknown[]).length);

/** Mixes one channel, which may hold anything, with a user's `lerp`. */
export function lerped(own: Lerp<unknown>, source: Source): Mix {
  return {
    at: (from, to, weight) => (weight === 0 ? from : check_mixed(own(from, to, weight), source)),
    set_ends(from, to) {
      // A lerp between two forms, such as a tuple and a CSS name, also says what the end looks like.
      this.gives_ends = !is_alike(from, to);
    },
    // A lerp may take a short cut, as angles do, so it is asked where it ends.
    distance: (from, to) => (own(from, to, 1) as number) - (from as number),
    gives_ends: false,
    takes_any_value: true,
  };
}

/**
 * The mixes of some channels that are all mixed together, as a quaternion's are.
 * @param measure Each channel's share of the distance, if that is not the difference of its ends.
 */
export function blended(
  count: number,
  blend: Blend,
  source: Source,
  measure?: (starts: number[], targets: number[]) => number,
): Mix<number>[] {
  const [starts, targets, mixed]: number[][] = [[], [], []];
  // What was last asked. One blend serves a write, which asks for each channel in turn.
  let last_index = 0;
  let last_weight = NaN;
  return Array.from({ length: count }, (_, index) => ({
    at(_from, _to, weight) {
      if (index <= last_index || weight !== last_weight) blend(starts, targets, weight, mixed);
      last_index = index;
      last_weight = weight;
      return check_mixed(mixed[index], source);
    },
    set_ends(from, to) {
      starts[index] = from;
      targets[index] = to;
      last_weight = NaN;
    },
    distance: measure && (() => measure(starts, targets)),
    is_absolute: true,
  }));
}
