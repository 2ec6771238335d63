/** Leaving an object, or one of its properties, to the game. */
import { check_object, label } from '../errors.js';
import { adapter_of } from '../property/adapter.js';
import { is_alive } from '../property/alive.js';
import { is_readable } from '../property/parts.js';
import { find_property, type Property } from '../property/property.js';
import { is_list, is_object, type Bag, type Key } from '../property/shape.js';
import { accessors_of, is_vector } from '../property/value.js';
import { bind_all, bind_channel, overlapped_by, type Request } from './bind.js';
import type { Channel } from './channel.js';
import type { Claims } from './claims.js';

export function release(claims: Claims, obj: object, prop: Key | undefined): void {
  const request = { obj: check_object(obj, 'the object', 'release'), where: label('release', prop) };
  // A dead object may throw when it is read.
  const is_living = is_alive(obj);
  let property: Property | undefined;
  try {
    if (prop !== undefined) (property = find_property(obj, prop, request)).start_value(0, request);
  } catch (error) {
    if (is_readable(obj, prop)) throw error;
    if (is_living) return;
    property = undefined;
  }
  if (!property) return release_object(claims, obj as Bag, is_living);
  for (const each of [property, ...overlapped_by(property, request)]) release_property(claims, request, each);
}

function silence(channels: readonly Channel[]): void {
  for (const channel of channels) if (channel.is_filed) channel.animation.lose(channel);
}

function release_object(claims: Claims, obj: Bag, is_living: boolean): void {
  for (const vector of claims.vectors.all(obj)) silence(vector.channels);
  silence(claims.claims_on(obj));
  if (!is_list(obj)) for (const vector of vectors_of(obj, is_living)) silence(claims.claims_on(vector));
}

/** An object's own vectors and colours: those in its fields and behind its getters. Of a dead one, only the permanent ones. */
function vectors_of(obj: Bag, is_living: boolean): Bag[] {
  // An engine's getters may warn or do real work, as may a DOM node's, so only those that an adapter lists are read.
  const { properties } = adapter_of(obj).rules;
  const getters = properties ? Object.keys(properties) : Symbol.toStringTag in obj ? [] : accessors_of(obj, 'get');
  return [...Object.keys(obj), ...getters].flatMap((key) => {
    const is_permanent = properties?.[key]?.permanent;
    try {
      const value = is_living || is_permanent ? obj[key] : undefined;
      return is_object(value) && (is_permanent || is_vector(value)) ? [value] : [];
    } catch {
      // A getter that throws holds no vector.
      return [];
    }
  });
}

function release_property(claims: Claims, request: Request, property: Property): void {
  const { value } = property;
  // Even an object is one channel to a tween with a `lerp`.
  for (const channel of [bind_channel(request, property), ...(is_object(value) ? bind_all(request, property) : [])]) {
    if (channel.vector?.channels[0] === channel) claims.gather(channel.vector);
    silence(claims.claims_on(channel.anchor, channel.name));
  }
  if (is_object(value)) release_object(claims, value, true);
}
