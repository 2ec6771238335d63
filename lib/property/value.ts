/** Vectors and colours: which objects they are, what their channels are called, and how to copy one. */
import { Plain } from '../jit/plain.js';
import { adapter_of, type Adapter } from './adapter.js';
import { has_rgb, is_all_numbers, is_list, is_literal, is_object, type Bag, type Key } from './shape.js';

/** How deep a target may nest. It stops one that contains itself. */
export const DEEPEST = 8;

/** How far inside a vector its numbers are looked for. It stops a copy from following a link to the whole game. */
const enum Inside {
  DEPTH = 2,
}

/** A colour object. A tuple is a colour only by the name of its property. */
export const is_colour = (value: Bag, adapter: Adapter): boolean =>
  adapter.value.kind ? adapter.value.kind === 'colour' : !adapter.is_list && has_rgb(value);

/** A class with no rules is a quaternion if it has a `conjugate` method, which a vector of four does not. */
export const is_quaternion = (value: Bag, adapter: Adapter): boolean =>
  adapter.value.kind
    ? adapter.value.kind === 'quaternion'
    : !adapter.is_literal && 'w' in value && typeof value.conjugate === 'function';

/** Whether it is more than a vector, by its rules or by its shape, and so may be mixed in a way of its own. */
export const has_a_kind = (value: Bag, adapter: Adapter): boolean =>
  adapter.value.kind !== undefined || is_colour(value, adapter) || is_quaternion(value, adapter);

/** Whether it must not be changed: it is frozen, or one of an engine's shared constants. */
export const is_constant = (value: Bag, adapter: Adapter): boolean =>
  (Object.isFrozen(value) && !ArrayBuffer.isView(value)) || !!adapter.value.is_constant?.(value);

/** Whether an object is only its numbers, and has no identity, as a node or a material has. */
export function is_vector(value: Bag, adapter = adapter_of(value)): boolean {
  if (adapter.rules.value || is_colour(value, adapter)) return true;
  return is_all_numbers(value) && (adapter.is_list || channels_of(value, adapter).length > 0);
}

/** The keys of a value's numbers: those that its adapter lists, or its public fields, or else its accessors. */
export function channels_of(value: Bag, adapter = adapter_of(value)): readonly Key[] {
  if (is_list(value)) return Array.from(value, (_, index) => index);
  const is_number = (key: string): boolean => key[0] !== '_' && typeof value[key] === 'number';
  if (adapter.value.channels) return adapter.value.channels.filter(is_number);
  // Whatever else a colour class holds, such as its hue, follows from its channels.
  if (!adapter.is_literal && is_colour(value, adapter)) return ['r', 'g', 'b', 'a'].filter(is_number);
  const fields = Object.keys(value).filter(is_number);
  return fields.length || adapter.is_literal ? fields : accessors_of(value, 'set').filter(is_number);
}

/** The keys of the getters, or the setters, that an object has from its class. */
export function accessors_of(value: object, kind: 'get' | 'set'): string[] {
  const prototype = Object.getPrototypeOf(value) as object | null;
  if (!prototype || prototype === Object.prototype) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(prototype)).filter(([, found]) => found[kind]);
  return Array.from(new Set([...accessors_of(prototype, kind), ...own.map(([key]) => key)]));
}

/** A copy of the same class, whose channels can be written without changing the original's. */
export function copy_of(value: Bag, adapter = adapter_of(value)): Bag {
  if (adapter.value.copy) return adapter.value.copy(value) as Bag;
  if (is_list(value)) return value.slice() as unknown as Bag;
  if (adapter.is_literal) return Object.assign(new Plain() as Bag, value);
  if (typeof value.clone === 'function') return (value.clone as () => Bag)();
  const copy = Object.assign(blank_of(value), value);
  const channels = channels_of(value, adapter);
  // Accessors may keep their numbers in an array or an inner object.
  if (channels.some((key) => !Object.hasOwn(copy, key))) copy_inside(copy, Inside.DEPTH);
  for (const key of channels) copy[key] = value[key];
  return copy;
}

/** Gives a copy its own literals, arrays and vectors, some levels down. */
function copy_inside(copy: Bag, depth: number): Bag {
  for (const [key, inner] of Object.entries(copy)) {
    if (depth && is_object(inner) && (is_literal(inner) || is_vector(inner)))
      copy[key] = copy_inside(copy_of(inner), depth - 1);
  }
  return copy;
}

/** Only a constructor can make `#private` fields. One that cannot do without arguments has to be passed over. */
function blank_of(value: object): Bag {
  const prototype = Object.getPrototypeOf(value) as object;
  try {
    const blank = new (value.constructor as new () => Bag)();
    if (Object.getPrototypeOf(blank) === prototype && !Object.isFrozen(blank)) return blank;
  } catch {
    // The fields are copied over an empty object.
  }
  return Object.create(prototype) as Bag;
}

/** Copies data all the way down. An instance that is more than a vector is copied only if `instances` says so. */
export function deep_copy(value: unknown, instances = false, depth = 0): unknown {
  if (!is_object(value) || depth > DEEPEST) return value;
  const adapter = adapter_of(value);
  const is_data = adapter.is_literal || Array.isArray(value);
  if (!is_data && is_vector(value, adapter)) return copy_of(value, adapter);
  if (!is_data && !instances) return value;
  const copy = copy_of(value, adapter);
  for (const key of Object.keys(copy)) if (is_object(copy[key])) copy[key] = deep_copy(copy[key], instances, depth + 1);
  return copy;
}
