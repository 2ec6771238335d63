/** Leaving an object, or one of its properties, to the game. */
import { check_object, label, type Source } from '../errors.js';
import { adapter_of } from '../property/adapter.js';
import { is_alive } from '../property/alive.js';
import type { Binding } from '../property/binding.js';
import { find_property, type Property } from '../property/property.js';
import { is_list, is_object, type Bag, type Key } from '../property/shape.js';
import { accessors_of, is_vector } from '../property/value.js';
import { bind_all, bind_channel, overlapped_by } from './bind.js';
import type { Claims } from './claims.js';
import { ALL, each_shared, type Output } from './output.js';

export function release(claims: Claims, obj: object, prop: Key | undefined): void {
  check_object(obj, 'the object', 'release');
  const source = { where: label('release', prop) };
  // A dead object may throw when it is read.
  const is_readable = is_alive(obj);
  let property: Property | undefined;
  try {
    if (prop !== undefined) (property = find_property(obj, prop, source)).start_value(0, source);
  } catch (error) {
    if (is_readable) throw error;
    property = undefined;
  }
  if (!property) return release_object(claims, obj as Bag, is_readable);
  for (const each of [property, ...overlapped_by(property, source)]) release_property(claims, obj, each, source);
}

function silence(outputs: readonly Output[]): void {
  for (const output of outputs) output.animation.lose(output, ALL);
}

function release_object(claims: Claims, obj: Bag, is_readable: boolean): void {
  silence([...claims.through(obj), ...claims.on(obj)]);
  if (is_readable && !is_list(obj)) for (const vector of vectors_of(obj)) silence(claims.on(vector));
}

/** An object's own vectors and colours: those in its fields and behind its getters. */
function vectors_of(obj: Bag): Bag[] {
  // An engine's getters may warn or do real work, as may a DOM node's, so only those that an adapter lists are read.
  const { properties } = adapter_of(obj).rules;
  const getters = properties ? Object.keys(properties) : Symbol.toStringTag in obj ? [] : accessors_of(obj, 'get');
  return [...Object.keys(obj), ...getters].flatMap((key) => {
    try {
      const value = obj[key];
      return is_object(value) && is_vector(value) ? [value] : [];
    } catch {
      // A getter that throws holds no vector.
      return [];
    }
  });
}

function release_property(claims: Claims, root: object, property: Property, source: Source): void {
  const { value } = property;
  const binding = is_object(value) ? bind_all(root, property, source) : undefined;
  // Even an object is one channel to a tween with a `lerp`.
  release_channels(claims, bind_channel(root, property, false, source));
  if (binding) release_channels(claims, binding);
  if (is_object(value)) release_object(claims, value, true);
}

function release_channels(claims: Claims, binding: Binding): void {
  if (binding.follows) claims.catch_up(binding);
  binding.follow();
  for (const output of claims.on(binding.anchor, binding.layout.names)) {
    each_shared(output, binding, (index) => output.animation.lose(output, index));
  }
}
