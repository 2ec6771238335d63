import type { Options } from '../timing/options.js';
import { is_alive } from './alive.js';
import { Access, access_of, is_forbidden, key_in } from './property.js';
import { is_colour_channel, is_colour_key, type Bag, type Key } from './shape.js';

/** Whether a tween moves one plain number in a writable property. If so, there is nothing more to check or to plan. */
export function is_plain_number(obj: object, prop: Key | undefined, target: unknown, options: Options): prop is Key {
  if (!Number.isFinite(target) || options.lerp || options.space) return false;
  if (options.from !== undefined && !Number.isFinite(options.from)) return false;
  if (typeof prop === 'string' ? !is_ordinary(obj, prop) : typeof prop !== 'number') return false;
  const access = access_of(obj, prop!);
  // A dead object's getter may throw.
  return (
    (access === Access.FIELD || (access === Access.SETTER && is_alive(obj))) && Number.isFinite((obj as Bag)[prop!])
  );
}

const is_ordinary = (obj: object, name: string): boolean =>
  !is_forbidden(name) && !is_colour_key(name) && !is_colour_channel(obj as Bag, name) && key_in(obj, name) === name;
