import { refuse, type Source } from '../errors.js';
import type { Adapter } from './adapter.js';
import type { Property } from './property.js';
import type { WriteMode } from './rules.js';
import { Access, is_all_numbers, type Bag } from './shape.js';
import { is_colour, is_constant } from './value.js';

/**
 * The rule for writing the object in a property. docs/values.md has it as a table.
 * @param value The object, which is `from` if the property holds nothing yet.
 * @param is_whole Whether the object itself is tweened, and not one number at the end of a path through it.
 */
export function write_mode_of(
  property: Property,
  value: Bag,
  adapter: Adapter,
  is_whole: boolean,
  source: Source,
): WriteMode {
  const { rules } = property.info;
  if (rules.permanent) return 'in_place';
  if (property.is_a_view) return rules.write ?? 'assign';
  const found = property.value;
  // A getter that returns copies gives another object on each read.
  const needs_a_copy = found !== value || is_constant(value, adapter);
  const stated = rules.write ?? (is_whole ? adapter.value.write : undefined);
  const colour = !stated && is_colour(value, adapter);
  const is_data = adapter.is_literal || Array.isArray(value);
  const is_replaced = stated ? stated !== 'in_place' : is_whole && (colour || (is_data && is_all_numbers(value)));
  if (!needs_a_copy && !is_replaced && !(colour && !adapter.value.write)) return 'in_place';

  const { access } = property;
  if (access === Access.READ_ONLY) {
    if (!needs_a_copy) return 'in_place';
    refuse(source.where, 'the property is read-only and so is its value; use tween_value with a setter of your own');
  }
  if (stated === 'assign' || (found !== value && found != null)) return 'assign';
  // A setter of a colour often does the drawing, so it has to see every write.
  if (colour && access === Access.SETTER && !adapter.value.write) return 'assign';
  return is_replaced || found == null ? 'replace' : 'in_place';
}
