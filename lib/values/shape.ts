/** What kind of thing a value is, told by a few general rules and never by the engine that it comes from. */

export type Key = string | number;

/** Any object, seen as something with properties to read and write. */
export type Bag = Record<Key, unknown>;

const CHANNELS = ['x', 'y', 'z', 'w', 'h', 'r', 'g', 'b', 'a', 'width', 'height'];

/** A colour that has these too (Phaser's) refreshes itself only when it is written through them. */
const LONG_NAMES: Record<Key, string | undefined> = { r: 'red', g: 'green', b: 'blue', a: 'alpha' };

export const is_object = (value: unknown): value is Bag => typeof value === 'object' && value !== null;

export const is_list = (value: unknown): value is unknown[] => Array.isArray(value) || ArrayBuffer.isView(value);

/** An object literal, from this realm or another. */
export const is_plain = (value: object): boolean => !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value);

const has_method = (value: Bag, name: string): boolean => typeof value[name] === 'function';

export const is_rgb = (value: Bag): boolean => 'r' in value && 'g' in value && 'b' in value;

export const is_colour_channel = (host: Bag, key: Key): boolean =>
  (key === 'r' || key === 'g' || key === 'b' || key === 'a') && is_rgb(host);

/** A `conjugate` method is what sets a quaternion apart from a four-channel vector. */
export const is_quaternion = (value: Bag): boolean => 'w' in value && has_method(value, 'conjugate');

/** Every tween asks, so the pattern is tried only on names that end as it does. */
export const is_colour_key = (key: Key): boolean =>
  key === 'tint' ||
  key === 'modulate' ||
  (typeof key === 'string' && (key.charCodeAt(key.length - 1) | 32) === 114 && /colou?r$/i.test(key));

/** The name through which a channel of `value` is written. */
export const channel_key = (value: Bag, key: Key): Key =>
  is_rgb(value) && 'red' in value ? (LONG_NAMES[key] ?? key) : key;

/** The names of a value's numbers. An engine's own keys are often private, so an instance is asked for the usual ones. */
export function channels_of(value: Bag): Key[] {
  if (is_list(value)) return Array.from(value, (_, index) => index);
  const is_number = (key: string): boolean => typeof value[key] === 'number';
  const own = Object.keys(value).filter((key) => key[0] !== '_' && is_number(key));
  if (is_plain(value)) return own;
  // On a three.js vector, `width` and `height` are inherited aliases of other channels.
  const usual = CHANNELS.filter((key) => is_number(key) && (!key[1] || Object.hasOwn(value, key)));
  // Whatever else a colour class holds, such as its hue, follows from its channels.
  if (usual.length && is_rgb(value)) return usual.filter((key) => key !== 'h');
  return [...usual, ...own.filter((key) => !usual.includes(key))];
}

/** Whether an object is only a vector or a colour, which a tween replaces, or has an identity, which it keeps. */
export function is_value(value: Bag): boolean {
  if (Array.isArray(value)) return typeof value[0] === 'number';
  if (ArrayBuffer.isView(value)) return false;
  if (Object.isFrozen(value)) return true;
  const clones = has_method(value, 'clone');
  if (clones && (is_rgb(value) || ('x' in value && has_method(value, 'equals')))) return true;
  let count = 0;
  for (const key of Object.keys(value)) {
    // Tags such as `type: 'rectangle'` do not count against a class that can clone itself.
    if (clones && (typeof value[key] === 'string' || typeof value[key] === 'boolean')) continue;
    if (!CHANNELS.includes(key)) return false;
    count++;
  }
  return count > 1;
}

/**
 * Makes ordinary objects whose hidden classes are ours alone. The fields of a spread or a literal box every number that
 * is stored in them, once any like object in the program has held something else.
 */
const Plain = /* @__PURE__ */ Object.assign(function () {}, { prototype: Object.prototype });

export function copy_of(value: Bag): Bag {
  if (is_list(value)) return value.slice() as unknown as Bag;
  if (has_method(value, 'clone')) return (value.clone as () => Bag)();
  return Object.assign(
    is_plain(value) ? new (Plain as unknown as new () => Bag)() : (Object.create(Object.getPrototypeOf(value)) as Bag),
    value,
  );
}

/** Whether a vector tells its owner about changes: its channels are accessors, and it holds a listener. */
export const is_observed = (value: Bag): boolean =>
  !is_list(value) && !Object.hasOwn(value, 'x') && Object.values(value).some((field) => Object(field) === field);
