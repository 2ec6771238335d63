import { is_forbidden, steps_of } from '../property/adapter.js';
import { is_colour_key, is_list, type Bag, type Key } from '../property/shape.js';

/** One name of a `propertyKey`. */
export interface PathStep {
  name: string;
  /** What it means in an array, or -1, which no array has. */
  index: number;
  /** Whether what it names is a colour. */
  is_colour: boolean;
  next: PathStep | undefined;
}

function index_named(name: string): number {
  if (/^(0|[1-9]\d{0,8})$/.test(name)) return +name;
  return name.length === 1 ? Math.max('xyzw'.indexOf(name), 'rgba'.indexOf(name)) : -1;
}

const paths = new Map<string, PathStep>();
const PATHS_KEPT = 4096;

/** The first step of a `propertyKey`, unless it is not one that may be followed. */
export function path_for(property_key: unknown): PathStep | undefined {
  if (typeof property_key !== 'string') return undefined;
  let first = paths.get(property_key);
  if (first) return first;
  const names = steps_of(property_key);
  if (names.some(is_forbidden)) return undefined;
  for (const name of names.reverse())
    first = { name, index: index_named(name), is_colour: is_colour_key(name), next: first };
  if (paths.size === PATHS_KEPT) paths.clear();
  paths.set(property_key, first!);
  return first;
}

/** The key that a step stands for in an object or an array. */
export const key_for = (host: Bag, step: PathStep): Key => (is_list(host) ? step.index : step.name);
