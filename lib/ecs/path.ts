import { is_forbidden, names_in } from '../values/property.js';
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

const paths = new WeakMap<readonly string[], Step>();

/** The first step of a `propertyKey`, unless it is not one that may be followed. */
export function path_for(property_key: unknown): Step | undefined {
  if (typeof property_key !== 'string') return undefined;
  const names = names_in(property_key);
  let first = paths.get(names);
  if (first || names.some(is_forbidden)) return first;
  for (let at = names.length - 1; at >= 0; at--) {
    first = { name: names[at], index: index_named(names[at]), is_colour: is_colour_key(names[at]), next: first };
  }
  paths.set(names, first!);
  return first;
}

/** The key that a step stands for in an object or an array. */
export const key_for = (host: Bag, step: Step): Key => (is_list(host) ? step.index : step.name);
