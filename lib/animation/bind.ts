/** Makes the output for a property that has been found. */
import type { Source } from '../errors.js';
import { adapter_of, type Adapter } from '../property/adapter.js';
import type { Sampler } from '../property/binding.js';
import type { Layout } from '../property/layout.js';
import { find_property, type Property } from '../property/property.js';
import { is_object, type Bag } from '../property/shape.js';
import { channels_of } from '../property/value.js';
import { write_mode_of } from '../property/write_mode.js';
import { Output, Overlap } from './output.js';

/**
 * Some channels of the object that a property holds.
 * @param is_whole Whether the object itself is tweened, and not one number at the end of a path through it.
 */
export function bind_vector<S extends Sampler>(
  root: object,
  property: Property,
  value: Bag,
  adapter: Adapter,
  layout: Layout,
  is_whole: boolean,
  source: Source,
): Output<S> {
  const { host, key, owner, info } = property;
  const mode = write_mode_of(property, value, adapter, is_whole, source);
  if (mode !== 'assign')
    return new Output(root, value, value, layout, mode, info.rules.permanent ? undefined : host, key);
  // Each write makes another object, so the channels are claimed as the owner's own: 'position.x' and so on.
  const names = layout.names.map((name) => `${info.key}.${name}`);
  return new Output(root, value, owner, layout.named(value, names), mode, host, key);
}

/**
 * One channel: a number, or anything that a `lerp` mixes whole.
 * @param is_whole Whether the object at the end of the path counts as tweened whole, as a colour does when it fades.
 */
export function bind_channel<S extends Sampler>(
  root: object,
  property: Property,
  is_whole: boolean,
  source: Source,
): Output<S> {
  const { host, key, owner, info, parent } = property;
  const { same_as, get } = info.rules;
  if (same_as === undefined && get === undefined) {
    const layout = info.layout(owner);
    if (parent) return bind_vector(root, parent, owner, info.adapter, layout, is_whole, source);
    return new Output(root, owner, owner, layout, 'in_place', undefined, key);
  }
  const other =
    same_as === undefined ? undefined : bind_channel(root, find_property(owner, same_as, source), false, source);
  const layout = get ? adapter_of(host).property(key).layout(host) : info.layout(owner);
  const named = layout.named(host, other?.layout.names ?? [info.key]);
  return new Output(root, host, other?.anchor ?? owner, named, 'in_place', undefined, other?.key ?? key);
}

/** Every channel of whatever a property holds. There are none if it holds nothing, or an object with no numbers. */
export function bind_all(root: object, property: Property, source: Source): Output | undefined {
  const { value } = property;
  if (!is_object(value)) return value == null ? undefined : bind_channel(root, property, false, source);
  const adapter = adapter_of(value);
  const channels = channels_of(value, adapter);
  return channels.length
    ? bind_vector(root, property, value, adapter, adapter.layout(value, channels), false, source)
    : undefined;
}

/** The properties that writing this one changes as well. */
export function overlapped_by({ owner, info }: Property, source: Source): Property[] {
  const { overlaps = [], sets = [] } = info.rules;
  return [...overlaps, ...sets].map((path) => find_property(owner, path, source));
}

/** Links claims on whatever a property overlaps after its output, and returns the last output. */
export function add_overlaps<S extends Sampler>(
  main: Output<S>,
  last: Output<S>,
  property: Property,
  source: Source,
): Output<S> {
  const { overlaps, sets } = property.info.rules;
  if (overlaps === undefined && sets === undefined) return last;
  for (const other of overlapped_by(property, source)) {
    const binding = bind_all(main.root, other, source);
    if (binding) last = last.next = new Overlap<S>(binding, main);
  }
  return last;
}
