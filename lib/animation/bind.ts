/** Makes the channels of a property that has been found. They have no ends yet. */
import type { Source } from '../errors.js';
import { adapter_of, type Adapter, type PropertyInfo } from '../property/adapter.js';
import { find_property, type Property } from '../property/property.js';
import { is_object, type Bag } from '../property/shape.js';
import { channels_of } from '../property/value.js';
import { write_mode_of } from '../property/write_mode.js';
import { Channel } from './channel.js';
import { Vector } from './vector.js';

/** Who asks for channels. */
export interface Request extends Source {
  /** The object that the user named. */
  readonly obj: object;
}

/** Whether a property is a permanent vector of the user's object. That is never swapped, and `release` finds it unaided. */
const is_built_in = ({ obj }: Request, { owner, info }: Property): boolean => owner === obj && !!info.rules.permanent;

/**
 * The vector for the object in a property, if it needs one.
 * @param is_whole Whether the object itself is tweened, and not one number at the end of a path through it.
 */
export function bind_vector(
  request: Request,
  property: Property,
  value: Bag,
  adapter: Adapter,
  is_whole: boolean,
): Vector | undefined {
  if (is_built_in(request, property)) return undefined;
  const mode = write_mode_of(property, value, adapter, is_whole, request);
  return new Vector(request.obj, property.info.rules.permanent ? undefined : property.host, property.key, mode, value);
}

/** One number of the object in a property. The caller lists it in the vector, with `with_parts`. */
export function bind_part(property: Property, vector: Vector | undefined, value: Bag, part: PropertyInfo): Channel {
  const { setter } = part;
  if (vector?.mode !== 'assign') return new Channel(value, setter, part.site_in(value), value, setter, vector);
  // Each write makes another object, so the channels are claimed as the owner's own: 'position.x' and so on.
  return new Channel(value, setter, part.site_in(value), property.owner, `${property.info.key}.${setter}`, vector);
}

/** Tells a vector its channels, and returns them. */
export function with_parts(vector: Vector | undefined, channels: Channel[]): Channel[] {
  if (vector !== undefined) vector.channels = channels;
  return channels;
}

/**
 * A property as one channel: a number, or anything that a `lerp` mixes whole.
 * @param is_whole Whether the object at the end of the path counts as tweened whole, as a colour does when it fades.
 */
export function bind_channel(request: Request, property: Property, is_whole = false): Channel {
  const { host, owner, info, parent } = property;
  const { same_as } = info.rules;
  if (parent && !property.is_a_view && same_as === undefined) {
    const vector = bind_vector(request, parent, owner, info.adapter, is_whole);
    return with_parts(vector, [bind_part(parent, vector, owner, info)])[0];
  }
  const written = property.is_a_view ? adapter_of(host).property(property.key) : info;
  const other = same_as === undefined ? undefined : bind_channel(request, find_property(owner, same_as, request));
  const anchor = other?.anchor ?? owner;
  // If it is claimed on another object, it gets a vector with no host, so that a `release` of the user's object finds it.
  const is_found = anchor === request.obj || (other && !other.vector);
  const vector = is_found ? undefined : new Vector(request.obj, undefined, info.key, 'in_place', host);
  const channel = new Channel(host, written.setter, written.site_in(host), anchor, other?.name ?? info.setter, vector);
  return with_parts(vector, [channel])[0];
}

/** Every channel of whatever a property holds. There are none if it holds nothing, or an object with no numbers. */
export function bind_all(request: Request, property: Property, is_whole = false): Channel[] {
  const { value } = property;
  if (!is_object(value)) return value == null ? [] : [bind_channel(request, property)];
  const adapter = adapter_of(value);
  const keys = channels_of(value, adapter);
  const vector = keys.length ? bind_vector(request, property, value, adapter, is_whole) : undefined;
  return with_parts(
    vector,
    keys.map((key) => bind_part(property, vector, value, adapter.property(key))),
  );
}

/** The properties that writing this one changes as well. */
export function overlapped_by({ owner, info }: Property, source: Source): Property[] {
  const { overlaps = [], sets = [] } = info.rules;
  return [...overlaps, ...sets].map((path) => find_property(owner, path, source));
}

/** Ties a property's channels to claims on whatever it overlaps. */
export function add_overlap(request: Request, property: Property | undefined, written: Channel[]): void {
  if ((property?.info.rules.overlaps ?? property?.info.rules.sets) === undefined) return;
  const claimed = overlapped_by(property!, request).flatMap((other) => bind_all(request, other));
  if (!claimed.length) return;
  const overlap = written[0].overlap ?? { written, claimed: [] };
  overlap.claimed.push(...claimed);
  for (const channel of [...written, ...claimed]) channel.overlap = overlap;
}
