/** Chooses how a value is mixed. A new kind of value gets a `Mix`, and a line here. */
import type { Channel } from '../animation/channel.js';
import { clamp } from '../easing/curve.js';
import type { Source } from '../errors.js';
import type { Adapter } from '../property/adapter.js';
import { blend_quaternions, half_angle, type Blend } from '../property/lerp.js';
import { CLAMPED, PACKED, blended, check_packed_colours, lerped, mix_maker_of, type Mix } from '../property/mix.js';
import type { Property } from '../property/property.js';
import { is_object, is_packed, type Bag, type Key } from '../property/shape.js';
import { copy_of, is_colour, is_quaternion } from '../property/value.js';
import type { Lerp, Options } from '../timing/options.js';

/** A colour stays between its ends, unless the tween is meant to go beyond them. */
function bounded(mix: Mix | undefined, is_in_a_colour: boolean, options: Options): Mix | undefined {
  if (!is_in_a_colour || options.relative || options.repeat_mode === 'incremental') return mix;
  return mix ? { ...mix, at: (from, to, weight) => mix.at(from, to, clamp(weight)) } : CLAMPED;
}

/** For a property that is one channel, and is to go from `start` to `to`. */
export function mix_channel(
  { info, owner, parent }: Property,
  start: unknown,
  to: unknown,
  options: Options,
  source: Source,
): Mix | undefined {
  const { lerp, space } = options;
  if (!lerp && (space || (info.rules.packed ?? (info.names_a_colour && is_packed(start as number, to as number))))) {
    check_packed_colours(start, to, source);
    return PACKED;
  }
  const is_in_a_colour = info.adapter.is_list
    ? !!parent?.info.names_a_colour
    : info.may_be_a_colour_channel && is_colour(owner, info.adapter);
  return bounded(lerp && (mix_maker_of(lerp)?.(to, source) ?? lerped(lerp, source)), is_in_a_colour, options);
}

/** Gives the channels of a vector or a colour their mixes. */
export function mix_vector(
  channels: readonly Channel[],
  value: Bag,
  adapter: Adapter,
  is_a_colour: boolean,
  options: Options,
  source: Source,
): void {
  const { lerp } = options;
  const make = lerp && mix_maker_of(lerp);
  let blends: Mix[] | undefined;
  if (lerp && !make) {
    const keys = channels.map(({ key }) => key);
    blends = blended(keys.length, blend_with(lerp, value, keys), source);
  } else if (!lerp && channels.length === 4 && is_quaternion(value, adapter)) {
    // Four channels that each cover half of the angle come to all of it.
    blends = blended(4, blend_quaternions, source, half_angle);
  }
  channels.forEach((channel, index) => {
    channel.mix = bounded(blends?.[index] ?? make?.(channel.to, source), is_a_colour, options);
  });
}

/** Runs a user's `lerp` on whole vectors of the property's own class. */
function blend_with(lerp: Lerp<unknown>, sample: Bag, keys: readonly Key[]): Blend {
  let vectors: Bag[] | undefined;
  return (from, to, weight, out) => {
    const [start, end] = (vectors ??= [copy_of(sample), copy_of(sample)]);
    keys.forEach((key, index) => ((start[key] = from[index]), (end[key] = to[index])));
    const mixed = lerp(start, end, weight);
    keys.forEach((key, index) => (out[index] = (is_object(mixed) ? mixed[key] : undefined) as number));
  };
}
