import { expected, refuse, type Source } from '../errors.js';
import { adapter_of } from '../property/adapter.js';
import { mix_maker_of } from '../property/mix.js';
import { find_property } from '../property/property.js';
import { is_list, is_literal, is_object, type Bag, type Key } from '../property/shape.js';
import { DEEPEST, channels_of, copy_of, is_quaternion, is_vector } from '../property/value.js';
import type { Lerp, Options } from '../timing/options.js';

/** Whether there is a `lerp` that mixes a value whole, so that whatever it returns is assigned. */
export const mixes_whole = (lerp: Lerp<unknown> | undefined, value: Bag, target: unknown): boolean =>
  !!lerp && !mix_maker_of(lerp) && !mixes_by_channel(value, target);

function mixes_by_channel(value: Bag, target: unknown): boolean {
  const adapter = adapter_of(value);
  // The lerp is handed copies of the value, which only its class can be trusted to make.
  const can_copy = adapter.is_literal || adapter.is_list || adapter.rules.value || typeof value.clone === 'function';
  if (!can_copy || !is_vector(value, adapter)) return false;
  if (is_list(target)) return target.length === value.length;
  return typeof target === 'number' || (is_object(target) && channels_of(value, adapter).some((key) => key in target));
}

/**
 * Copies a target or a `from`, so that what happens to the original later does not move the tween. An instance becomes a
 * literal of the channels that it has in common with the property's value.
 * @param prop With none, `obj` itself is the value.
 */
export function snapshot(
  end: unknown,
  obj: object,
  prop: Key | undefined,
  options: Options,
  source: Source,
  depth = 0,
): unknown {
  if (!is_object(end) || depth > DEEPEST) return end;
  if (is_list(end)) return end.slice();
  if (is_literal(end)) {
    const copy = { ...end };
    for (const key in copy) {
      const inner = copy[key];
      if (!is_object(inner) || (options.lerp && !mix_maker_of(options.lerp) && prop !== undefined)) continue;
      const value = value_of(obj, prop, source);
      if (is_object(value)) copy[key] = snapshot(inner, value, key, options, source, depth + 1);
    }
    return copy;
  }
  const value = value_of(obj, prop, source) ?? options.from ?? end;
  if (!is_object(value) || mixes_whole(options.lerp, value, end)) return end;
  // A property that holds nothing yet is given a copy of `from`, class and all.
  if (value === end && end === options.from) return copy_of(end);
  return channels_in_common(value, end, source);
}

const value_of = (obj: object, prop: Key | undefined, source: Source): unknown =>
  prop === undefined ? obj : find_property(obj, prop, source).value;

function channels_in_common(value: Bag, given: Bag, source: Source): Bag {
  const adapter = adapter_of(value);
  const { convert } = adapter.value;
  const end = convert ? (convert(given, value) as Bag | undefined) : given;
  if (!end)
    refuse(
      source.where,
      `a ${given.constructor.name} is no ${value.constructor.name}; tween the property that holds one`,
    );
  if (is_quaternion(value, adapter) && !('w' in end)) expected(source.where, 'the target', 'a quaternion', end);
  const copy: Bag = {};
  for (const key of channels_of(value, adapter)) if (typeof end[key] === 'number') copy[key] = end[key];
  return copy;
}
