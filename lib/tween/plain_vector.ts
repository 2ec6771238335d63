import { bind_vector } from '../animation/bind.js';
import { adapter_of } from '../property/adapter.js';
import { Interpolator, UNREAD } from '../property/interpolator.js';
import type { Property } from '../property/property.js';
import { is_list, is_object, type Bag } from '../property/shape.js';
import { is_colour } from '../property/value.js';
import type { Plan, Request } from './plan.js';

/**
 * A short way to the plan of the commonest vector tween: up to three ordinary numbers, with plain options. It returns nothing
 * for any other, and for any mistake, which are the `Planner`'s.
 */
export function plan_plain_vector(request: Request, property: Property, target: Bag): Plan | undefined {
  const { value } = property;
  const { overlaps, sets } = property.info.rules;
  if (!is_object(value) || is_list(target) || (overlaps ?? sets) !== undefined) return undefined;
  const adapter = adapter_of(value);
  const layout = adapter.layout(value, Object.keys(target));
  const { length } = layout.channels;
  if (layout.is_ordinary === false || length === 0 || length > 3 || adapter.is_list || is_colour(value, adapter))
    return undefined;
  // oxlint-disable-next-line unicorn/no-new-array -- one that grows as it is filled keeps room for 17 numbers
  const ends = new Array<number>(2 * length);
  let index = 0;
  // Of all the ways to read an object's fields, V8 is quickest at `for in`.
  for (const key in target) {
    const end = target[key] as number;
    if (index === length || !Number.isFinite(end) || typeof value[key] !== 'number') return undefined;
    ends[2 * index] = UNREAD;
    ends[2 * index++ + 1] = end;
  }
  const output: Plan = bind_vector(request.obj, property, value, adapter, layout, request.is_whole ?? true, request);
  output.sampler = new Interpolator(ends);
  // Only the planner checks that a value can be written in place.
  return output.mode !== 'in_place' || layout.is_known_writable ? output : undefined;
}
