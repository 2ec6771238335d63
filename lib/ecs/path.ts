import { is_forbidden } from '../values/property.js';
import { is_colour_key, is_list, type Bag, type Key } from '../values/shape.js';

/** One name of a `propertyKey`. */
export interface Step {
  name: string;
  /** What it means in an array, or -1, which no array has. */
  index: number;
  /** Whether what it names is a colour. */
  is_colour: boolean;
  next: Step | undefined;
}

function index_named(name: string): number {
  if (/^(0|[1-9]\d{0,8})$/.test(name)) return +name;
  return name.length === 1 ? Math.max('xyzw'.indexOf(name), 'rgba'.indexOf(name)) : -1;
}

/** The engine's shared copy of a name. A string fresh from `split` would send every use of it down a slow path. */
const interned = (name: string): string => Object.keys({ [name]: 0 })[0];

const paths = new Map<unknown, Step>();
const PATHS_KEPT = 4096;

/** The first step of a `propertyKey`, unless it is not one that may be followed. */
export function path_for(property_key: unknown): Step | undefined {
  let first = paths.get(property_key);
  if (first || typeof property_key !== 'string') return first;
  const names = property_key.split('.');
  if (names.some(is_forbidden)) return undefined;
  for (const name of names.reverse()) {
    first = { name: interned(name), index: index_named(name), is_colour: is_colour_key(name), next: first };
  }
  if (paths.size === PATHS_KEPT) paths.clear();
  paths.set(property_key, first!);
  return first;
}

/** The key that a step stands for in an object or an array. */
export const key_for = (host: Bag, step: Step): Key => (is_list(host) ? step.index : step.name);
