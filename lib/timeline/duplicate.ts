import { copy_of, is_list, is_object, is_plain, is_value } from '../values/shape.js';
import { DEEPEST } from '../values/snapshot.js';

/** Copies data all the way down. An instance that is more than a vector is copied only if `instances` says so. */
export function duplicate(value: unknown, instances: boolean, depth = 0): unknown {
  if (!is_object(value) || depth > DEEPEST) return value;
  const is_data = Array.isArray(value) || is_plain(value);
  if (!is_data && (is_list(value) || is_value(value))) return copy_of(value);
  if (!is_data && !instances) return value;
  const copy = copy_of(value);
  for (const key of Object.keys(copy)) {
    if (is_object(copy[key])) copy[key] = duplicate(copy[key], instances, depth + 1);
  }
  return copy;
}
