import { add_overlap, bind_channel, bind_part, bind_vector, with_parts, type Request } from '../animation/bind.js';
import { Claim, type Channel } from '../animation/channel.js';
import { check_finite, expected, refuse, show, type Source } from '../errors.js';
import { adapter_of, is_forbidden, type Adapter } from '../property/adapter.js';
import { check_writable, find_property, type Property } from '../property/property.js';
import { is_all_numbers, is_list, is_object, type Bag, type Key } from '../property/shape.js';
import { DEEPEST, channels_of, copy_of, is_colour } from '../property/value.js';
import { write_mode_of } from '../property/write_mode.js';
import type { Options } from '../timing/options.js';
import { mix_channel, mix_vector } from './mix.js';
import { mixes_whole } from './snapshot.js';

/** What a plan is for. */
export interface PlanRequest extends Request {
  /** With none, the target's keys are the properties. */
  readonly prop: Key | undefined;
  /** Whether a vector is written as one that is tweened whole. By default it is, unless a path names one of its numbers. */
  readonly is_whole?: boolean;
}

/**
 * Works out which channels a tween moves, how to write them and how to mix them. Each gets its target, and its start value if
 * `from` gives one. It checks the property and the target, and changes nothing.
 * @param target A snapshot, as is the `from` of the options.
 */
export function plan(request: PlanRequest, target: unknown, options: Options): Channel[] {
  return new Planner(request, options).plan(target);
}

/** The straight-line distance that some channels cover, once their start values have been read. */
export function distance_of(channels: readonly Channel[], source: Source): number {
  let square = 0;
  for (const { from, to, mix, claim } of channels) {
    if (claim === Claim.LOST) continue;
    square += (mix?.distance?.(from, to) ?? (to as number) - (from as number)) ** 2;
    if (Number.isNaN(square))
      refuse(source.where, `a speed needs a distance, and ${show(to)} has none; give the duration in seconds`);
  }
  return Math.sqrt(square);
}

class Planner implements Request {
  readonly obj: object;
  private readonly channels: Channel[] = [];
  /** The keys of a nested target that lead to the part being planned. */
  private readonly trail: Key[] = [];

  constructor(
    private readonly request: PlanRequest,
    private readonly options: Options,
  ) {
    this.obj = request.obj;
  }

  get where(): string {
    return [this.request.where, ...this.trail.map(show)].join(' ');
  }

  plan(target: unknown): Channel[] {
    const { obj, prop } = this.request;
    if (prop === undefined) this.add_each(obj as Bag, undefined, target, this.options.from);
    else this.add(find_property(obj, prop, this), target, this.options.from);
    // An array that has grown keeps room for many more.
    return this.channels.slice();
  }

  /** A property is one channel, a vector, or an object with properties of its own. */
  private add(property: Property, target: unknown, from: unknown): void {
    const value = property.start_value(from, this);
    if (!is_object(value) || mixes_whole(this.options.lerp, value, target)) {
      return this.add_channel(property, value, target, from);
    }
    const adapter = adapter_of(value);
    if (adapter.is_list && !is_all_numbers(value)) {
      const fix = 'tween each by its path, or pass a lerp';
      refuse(this.where, `cannot mix an array whose items are nested, or not numbers; ${fix}`);
    }
    const keys = is_object(target) ? keys_of(target) : channels_of(value, adapter);
    if (this.is_nested(property, value, adapter, keys, target)) this.add_each(value, property, target, from);
    else this.add_vector(property, value, adapter, keys, target, from);
  }

  /** Whether a literal names what is more than a vector's number, such as a material's colour, and so goes key by key. */
  private is_nested(property: Property, value: Bag, adapter: Adapter, keys: readonly Key[], target: unknown): boolean {
    if (!is_object(target) || adapter.is_list || is_list(target)) return false;
    const is_part = (key: Key): boolean =>
      typeof value[key] === 'number' && (adapter.property(key).is_ordinary || is_colour(value, adapter));
    return !keys.every(is_part) && write_mode_of(property, value, adapter, true, this) === 'in_place';
  }

  /** Plans each key of a literal as a property of `obj`. */
  private add_each(obj: Bag, parent: Property | undefined, targets: unknown, from: unknown): void {
    const { trail } = this;
    const props = is_object(targets) && trail.length < DEEPEST ? keys_of(targets) : [];
    if (!props.length) expected(this.where, 'the target', 'an object that names some properties', targets);
    if (from !== undefined) this.check_from(from, props);
    for (const prop of props) {
      trail.push(prop);
      this.add(find_property(obj, prop, this, parent), (targets as Bag)[prop], (from as Bag | undefined)?.[prop]);
      trail.pop();
    }
  }

  /** A property that is one channel: a number, or anything that a `lerp` mixes whole. */
  private add_channel(property: Property, value: unknown, target: unknown, from: unknown): void {
    const { request, options } = this;
    const { owner, info, parent } = property;
    if (!options.lerp && (typeof value !== 'number' || typeof target === 'string')) this.refuse_mix(value, target);
    const channel = bind_channel(this, property, request.is_whole);
    if (is_in_place(channel) && !(parent && Object.isFrozen(owner))) check_writable(owner, info, this);
    if (typeof value === 'number' || target == null) this.number_of(target, 'the target');
    if (from !== undefined && (typeof value === 'number' || from === null)) this.number_of(from, 'from');
    channel.from = from;
    channel.to = target;
    channel.mix = mix_channel(property, from ?? value, target, options, request);
    this.keep([channel], property);
    add_overlap(this, parent, [channel]);
  }

  private add_vector(
    property: Property,
    value: Bag,
    adapter: Adapter,
    keys: readonly Key[],
    target: unknown,
    from: unknown,
  ): void {
    const { request, options } = this;
    const colour = !!options.space || (adapter.is_list ? property.info.names_a_colour : is_colour(value, adapter));
    if (colour) this.check_colour(target, adapter);
    if (typeof target === 'string') this.refuse_mix(value, target);
    if (!keys.length) {
      refuse(this.where, `${show(target)} names no channel of ${show(value)}; pass a lerp, or use tween_value`);
    }
    if (is_object(from) && from !== value) this.check_from(from, keys);
    this.check_length(target, value, 'the target');
    this.check_length(from, value, 'from');
    // `from` stands in for a value that is not there yet, and must not be written itself.
    const object = value === from ? copy_of(value, adapter) : value;
    const vector = bind_vector(this, property, object, adapter, request.is_whole ?? true);
    const channels = keys.map((key) => {
      if (typeof value[key] !== 'number' || is_forbidden(key)) {
        refuse(this.where, `${show(value)} has no number ${show(key)}; match its shape`);
      }
      const part = adapter.property(key);
      const channel = bind_part(property, vector, object, part);
      const start = is_object(from) ? from[key] : from;
      if (start !== undefined) channel.from = this.number_of(start, 'from', key);
      channel.to = this.number_of(is_object(target) ? target[key] : target, 'the target', key);
      if (is_in_place(channel) && !adapter.is_list && !Object.isFrozen(value)) check_writable(value, part, this);
      return channel;
    });
    mix_vector(with_parts(vector, channels), object, adapter, colour, options, request);
    this.keep(channels, property);
  }

  /** Adds the channels of one property to the plan. */
  private keep(channels: Channel[], property: Property): void {
    const { relative, additive, repeat_mode } = this.options;
    const [{ mix, to }] = channels;
    if ((relative || repeat_mode === 'incremental') && (mix?.is_absolute || typeof to !== 'number')) {
      const option = additive ? 'additive' : relative ? 'relative' : repeat_mode;
      const problem = `${option} needs a value that can be added, got ${show(property.value)}`;
      refuse(this.where, `${problem}; give each target in full`);
    }
    add_overlap(this, property, channels);
    for (const channel of channels) this.channels.push(channel);
  }

  private refuse_mix(value: unknown, target: unknown): never {
    const fix = /^[+-]=/.test(target as string)
      ? 'to move by an amount, pass a number and { relative: true }'
      : 'use Tween.colour for CSS colours, and a lerp or tween_value for the rest';
    refuse(this.where, `cannot mix ${show(value)} with ${show(target)}; ${fix}`);
  }

  private check_colour(target: unknown, adapter: Adapter): void {
    if (typeof target === 'number' ? target <= 1 : is_object(target) && (adapter.is_list || !is_list(target))) return;
    const form = adapter.is_list ? 'a tuple (or use Tween.colour)' : "{ r, g, b } in the colour's own range";
    if (!Number.isNaN(target)) expected(this.where, 'the target', form, target);
  }

  private check_from(from: unknown, keys: readonly Key[]): void {
    const is_known = (key: string): boolean => keys.some((each) => String(each) === key);
    if (is_list(from) || (is_object(from) && Object.keys(from).every(is_known))) return;
    expected(this.where, 'from', `an object with some of the target's keys (${keys.join(', ')})`, from);
  }

  /** Checks an end, or one `key` of it. */
  private number_of(end: unknown, name: string, key?: Key): number {
    if (Number.isFinite(end)) return end as number;
    if (key !== undefined && typeof end === 'string') this.refuse_mix(0, end);
    return check_finite(end, key === undefined ? name : `${name}'s ${show(key)}`, this.where);
  }

  private check_length(end: unknown, value: Bag, name: string): void {
    if (!is_list(end) || (is_list(value) && value.length === end.length)) return;
    refuse(this.where, `${name} is ${show(end)}, but the value is ${show(value)}; give both the same shape`);
  }
}

/** Whether a channel is written on the very object that has it now. */
export const is_in_place = ({ vector }: Channel): boolean => vector === undefined || vector.mode === 'in_place';

const keys_of = (target: Bag): Key[] =>
  is_list(target) ? Array.from(target, (_, index) => index) : Object.keys(target);
