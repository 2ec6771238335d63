/**
 * Chooses how a value is mixed. A new kind of value gets an interpolator that states its `kind`, and a line here. Plain tweens
 * do not come here, so `plan_plain_vector` or `PropertyInfo.is_ordinary` must turn it away, as they do colours.
 */
import { clamp } from '../easing/curve.js';
import { expected, type Source } from '../errors.js';
import type { Adapter } from '../property/adapter.js';
import {
  Blended,
  Clamped,
  Interpolator,
  Lerped,
  PACKED_COLOUR,
  Packed,
  interpolator_of,
  is_packed_colour,
} from '../property/interpolator.js';
import type { Layout } from '../property/layout.js';
import { blend_quaternions, type Blend } from '../property/lerp.js';
import type { Property } from '../property/property.js';
import { is_packed, type Bag } from '../property/shape.js';
import { copy_of, is_colour, is_quaternion } from '../property/value.js';
import type { Lerp, Options } from '../timing/options.js';

/** A colour stays between its ends, unless the tween is meant to go beyond them. */
const is_bounded = (options: Options): boolean => !options.relative && options.repeat_mode !== 'incremental';

/** For a property that is one channel, and holds `value` now. */
export function mix_channel(
  property: Property,
  value: unknown,
  from: unknown,
  to: unknown,
  options: Options,
  source: Source,
): Interpolator {
  const { info, owner, parent } = property;
  const is_in_a_colour = info.adapter.is_list
    ? !!parent?.info.names_a_colour
    : info.may_be_a_colour_channel && is_colour(owner, info.adapter);
  const clamps = is_in_a_colour && is_bounded(options);
  if (options.lerp) {
    const lerp = options.lerp as Lerp<number>;
    const make = interpolator_of(lerp);
    if (make) return make([from, to] as number[], clamps, source);
    return new Lerped([from, to] as number[], clamps ? (start, end, t) => lerp(start, end, clamp(t)) : lerp, source);
  }
  const ends = [from as number, to as number];
  const start = Number.isNaN(from) ? (value as number) : ends[0];
  if (options.space || (info.rules.packed ?? (info.names_a_colour && is_packed(start, ends[1])))) {
    for (const end of [start, to])
      if (!is_packed_colour(end)) expected(source.where, 'a packed colour', PACKED_COLOUR, end);
    return new Packed(ends);
  }
  return clamps ? new Clamped(ends) : new Interpolator(ends);
}

/** For some channels of a vector or a colour. */
export function mix_vector(
  value: Bag,
  adapter: Adapter,
  layout: Layout,
  ends: number[],
  colour: boolean,
  options: Options,
  source: Source,
): Interpolator {
  const clamps = colour && is_bounded(options);
  const make = options.lerp && interpolator_of(options.lerp);
  if (make) return make(ends, clamps, source);
  if (options.lerp) return new Blended(ends, blend_with(options.lerp, value, layout, clamps), source);
  if (layout.keys.length === 4 && is_quaternion(value, adapter)) return new Blended(ends, blend_quaternions, source);
  return clamps ? new Clamped(ends) : new Interpolator(ends);
}

/** Runs a user's `lerp` on whole vectors of the property's own class. */
function blend_with(lerp: Lerp<unknown>, sample: Bag, { keys }: Layout, clamps: boolean): Blend {
  let vectors: Bag[] | undefined;
  return (from, to, weight, out) => {
    const [start, end] = (vectors ??= [copy_of(sample), copy_of(sample)]);
    keys.forEach((key, index) => ((start[key] = from[index]), (end[key] = to[index])));
    const mixed = lerp(start, end, clamps ? clamp(weight) : weight) as Bag | undefined;
    keys.forEach((key, index) => (out[index] = mixed?.[key] as number));
  };
}
