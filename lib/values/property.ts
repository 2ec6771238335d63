import { check_object, expected, refuse, show } from '../errors.js';
import { is_list, is_object, type Bag, type Key } from './shape.js';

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

export const is_forbidden = (key: Key): boolean => key === '__proto__' || key === 'constructor' || key === 'prototype';

export function check_key(key: Key, where: string): Key {
  if (is_forbidden(key)) refuse(where, `a path may not go through ${show(key)}; name a property of the object itself`);
  return key;
}

/** An index has one spelling, so that `'2'` and `2` are the same channel. */
export const key_in = (host: object, key: Key): Key => (is_list(host) && String(+key) === key ? +key : key);

const paths = new Map<string, string[]>();
const PATHS_KEPT = 4096;

/** The engine's shared copy of a name. A string fresh from `split` would send every use of it down a slow path. */
const interned = (name: string): string => Object.keys({ [name]: 0 })[0];

/** The steps of a dotted path. */
export function names_in(path: string): readonly string[] {
  let names = paths.get(path);
  if (names) return names;
  if (paths.size === PATHS_KEPT) paths.clear();
  paths.set(path, (names = path.split('.').map(interned)));
  return names;
}

/** A property, found. */
export interface Property {
  host: Bag;
  key: Key;
  /** For a dotted path, the property that holds `host`. */
  parent?: Property;
}

/** Follows a key, an index or a dotted path to its last step. */
export function find_property(obj: object, prop: Key, where: string): Property {
  check_object(obj, 'the object', where);
  if (typeof prop !== 'string' && typeof prop !== 'number') expected(where, 'the property', 'a key or a path', prop);
  let found: Property | undefined;
  for (const key of typeof prop === 'number' || prop in obj ? [prop] : names_in(prop)) {
    const host = found ? found.host[found.key] : obj;
    if (found && !is_object(host)) expected(where, show(found.key), 'an object for the path to go through', host);
    found = { host: host as Bag, key: key_in(host as Bag, check_key(key, where)), parent: found };
  }
  return found!;
}
