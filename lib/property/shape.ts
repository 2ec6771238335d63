/** What can be told of a value from the language alone. What is special about a class is in its adapter. */

export type Key = string | number;

/** Any object, seen as something with properties to read and write. */
export type Bag = Record<Key, unknown>;

export const is_object = (value: unknown): value is Bag => typeof value === 'object' && value !== null;

export const is_list = (value: unknown): value is unknown[] => Array.isArray(value) || ArrayBuffer.isView(value);

/** An object literal, from this realm or another. */
export function is_literal(value: object): boolean {
  const prototype = Object.getPrototypeOf(value) as object | null;
  return prototype === Object.prototype || !prototype || !Object.getPrototypeOf(prototype);
}

/** Whether all of an object's fields are numbers. A list is judged by its first. */
export function is_all_numbers(value: Bag): boolean {
  if (is_list(value)) return typeof value[0] === 'number';
  for (const key in value) if (typeof value[key] !== 'number' && Object.hasOwn(value, key)) return false;
  return true;
}

export const has_rgb = (value: Bag): boolean => 'r' in value && 'g' in value && 'b' in value;

export const is_colour_key = (key: Key): boolean => /^(tint|modulate)$|colou?r$/i.test(key as string);

/** Whether the ends of a number whose key names a colour are `0xRRGGBB`, and not one channel from 0 to 1. */
export const is_packed = (from: number, to: number): boolean =>
  Number.isInteger(from) && Number.isInteger(to) && Math.max(from, to) > 1;

export const enum Access {
  MISSING,
  READ_ONLY,
  FIELD,
  SETTER,
}

export function access_of(host: object, key: Key): Access {
  for (let owner: object | null = host; owner; owner = Object.getPrototypeOf(owner) as object | null) {
    const found = Object.getOwnPropertyDescriptor(owner, key);
    if (found) return found.writable ? Access.FIELD : found.set ? Access.SETTER : Access.READ_ONLY;
  }
  // A proxy may answer for properties that it does not own.
  return (host as Bag)[key] === undefined ? Access.MISSING : Access.SETTER;
}
