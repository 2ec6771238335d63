import type { Options } from '../timing/options.js';
import { channels_of, copy_of, is_list, is_object, is_plain, is_value, type Bag } from './shape.js';

/** How deep a target may nest. It stops one that contains itself. */
export const DEEPEST = 8;

/** Copies a target, so that what happens to the original later does not move the tween. */
export function snapshot(target: unknown, options: Options, depth = 0): unknown {
  if (!is_object(target) || depth > DEEPEST) return target;
  if (is_plain(target)) {
    const copy = { ...target };
    if (options.lerp) return copy;
    for (const key in copy) if (is_object(copy[key])) copy[key] = snapshot(copy[key], options, depth + 1);
    return copy;
  }
  if (is_list(target) || is_value(target)) return copy_of(target);
  if (options.lerp) return target;
  // Of an instance, such as another sprite, only the channels count; the prototype keeps it from counting as a literal.
  const copy = Object.create(INSTANCE) as Bag;
  for (const key of channels_of(target)) copy[key] = target[key];
  return copy;
}

const INSTANCE = {};
