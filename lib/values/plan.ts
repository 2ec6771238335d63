import { check_finite, expected, refuse, show } from '../errors.js';
import type { Lerp, Options } from '../timing/options.js';
import { blend_quaternions, type Blend } from './lerp.js';
import { MOST_ROWS, Part } from './part.js';
import { is_plain_number } from './plain.js';
import { Way, anchor_of, way_of } from './port.js';
import { Access, access_of, check_key, find_property, key_in, type Property } from './property.js';
import {
  channel_key,
  channels_of,
  copy_of,
  is_colour_channel,
  is_colour_key,
  is_list,
  is_object,
  is_plain,
  is_quaternion,
  is_rgb,
  is_value,
  type Bag,
  type Key,
} from './shape.js';
import { DEEPEST } from './snapshot.js';

/**
 * Works out which channels a tween moves, and how to write them. It checks the property and the target, and changes
 * nothing. With no `prop`, the target's keys are the properties.
 * @param merges Whether neighbouring numbers may share a part. That goes by their values, so two plans may not match.
 */
export function plan(
  obj: object,
  prop: Key | undefined,
  target: unknown,
  options: Options,
  where: string,
  merges = true,
): Part[] {
  const planner = new Planner(options, where, merges);
  if (prop === undefined) planner.add_each(obj, target, options.from);
  else planner.add(find_property(obj, prop, where), target, options.from);
  return planner.parts;
}

/** What a property holds, or `from` if it holds nothing yet. */
export function start_value({ host, key }: Property, from: unknown, where: string): unknown {
  if (!access_of(host, key))
    refuse(where, `${show(host)} has no property ${show(key)}; check the name, or set it first`);
  const value = host[key] ?? from;
  if (typeof value === 'function') refuse(where, `${show(key)} is a method; call it from tween_value`);
  if (value == null) refuse(where, `the start value is ${show(host[key])}; set the property first, or pass from`);
  return value;
}

class Planner {
  readonly parts: Part[] = [];
  private depth = 0;
  /** The last part, if it is plain numbers of one object, to which more can be added. */
  private numbers: Part | undefined = undefined;

  constructor(
    private readonly options: Options,
    private where: string,
    private readonly merges: boolean,
  ) {}

  add_each(obj: object, targets: unknown, from: unknown): void {
    const { where } = this;
    const props = is_object(targets) && this.depth++ < DEEPEST ? this.keys_named_by(targets, obj as Bag) : [];
    if (!props.length) expected(where, 'the target', 'an object that names some properties', targets);
    if (from !== undefined) this.check_from(from, props);
    for (const prop of props) {
      const target = (targets as Bag)[prop];
      if (this.merges && from === undefined && is_plain_number(obj, prop, target, this.options)) {
        this.add_number(obj as Bag, prop, target as number, where);
        continue;
      }
      this.where = `${where} ${show(prop)}`;
      this.add(find_property(obj, prop, this.where), target, (from as Bag | undefined)?.[prop]);
    }
    this.where = where;
    this.depth--;
  }

  private add_number(obj: Bag, key: Key, target: number, where: string): void {
    const { numbers } = this;
    if (numbers?.holder === obj && numbers.keys.length < MOST_ROWS && numbers.anchor === anchor_of(obj, key)) {
      numbers.keys.push(key);
      numbers.to.push(target);
      return;
    }
    this.parts.push((this.numbers = new Part(obj, key, Way.IN_PLACE, obj, [key])));
    this.numbers.to = [target];
    this.numbers.where = where;
  }

  add(property: Property, target: unknown, from: unknown): void {
    const { where, options } = this;
    const { host, key } = property;
    const value = start_value(property, from, where);
    if (!is_object(value)) return this.add_single(property, value, target, from);
    const is_vector = is_list(value) ? typeof value[0] === 'number' : is_value(value);
    if (options.lerp && !(is_vector && fits(value, target))) return this.add_single(property, value, target, from);
    if (is_vector || typeof target === 'number') return this.add_vector(property, value, target, from);
    if (is_list(value)) refuse(where, `cannot mix ${show(value)} that are not numbers; pass a lerp`);
    if (way_of(host, key, value, where) === Way.IN_PLACE) this.add_each(value, target, from);
    else this.add_vector(property, value, target, from);
  }

  /** A property that is one channel: a number, or anything that a `lerp` mixes whole. */
  private add_single({ host, key, parent }: Property, value: unknown, target: unknown, from: unknown): void {
    const { where, options } = this;
    if (!options.lerp && (typeof value !== 'number' || typeof target === 'string')) {
      const fix = 'use Tween.colour for CSS colours, and a lerp or tween_value for the rest';
      refuse(where, `cannot mix ${show(value)} with ${show(target)}; ${fix}`);
    }
    const way = parent ? way_of(parent.host, parent.key, host, where) : Way.IN_PLACE;
    const keys = [channel_key(host, key)];
    const part = way ? new Part(parent!.host, parent!.key, way, host, keys) : new Part(host, key, way, host, keys);
    const check = (end: unknown, name: string): number =>
      typeof value === 'number' || end == null ? check_finite(end, name, where) : (end as number);
    part.to = [check(target, 'the target')];
    if (from !== undefined) part.starts = [check(from, 'from')];
    part.lerp = options.lerp as Lerp<number> | undefined;
    part.is_colour = is_list(host) ? !!parent && is_colour_key(parent.key) : is_colour_channel(host, key);
    this.keep(part);
  }

  private add_vector({ host, key }: Property, value: Bag, target: unknown, from: unknown): void {
    const { where, options } = this;
    const is_colour = !!options.space || (is_list(value) ? is_colour_key(key) : is_rgb(value));
    if (is_colour && (typeof target === 'number' ? target > 1 : is_list(target) !== is_list(value))) {
      const form = is_list(value) ? 'a tuple (or use Tween.colour)' : "{ r, g, b } in the colour's own range";
      if (!is_list(value) || !is_object(target)) expected(where, 'the target', form, target);
    }
    const names = is_object(target) ? this.keys_named_by(target, value) : channels_of(value);
    if (!names.length)
      refuse(where, `${show(target)} names no channel of ${show(value)}; pass a lerp, or use tween_value`);
    if (is_quaternion(value) && is_object(target) && !is_plain(target) && !('w' in target))
      expected(where, 'the target', 'a quaternion', target);
    const keys = is_list(value) ? names : names.map((name) => channel_key(value, name));
    const part = new Part(host, key, way_of(host, key, value, where), value, keys);
    part.to = this.read_ends(target, names, value, 'the target');
    if (from !== undefined) {
      if (is_object(from) && is_plain(from)) this.check_from(from, names);
      part.starts = this.read_ends(from, names, value, 'from');
    }
    part.is_colour = is_colour;
    if (options.lerp) part.blend = blend_with(options.lerp, value, keys);
    else if (keys.length === 4 && is_quaternion(value)) part.blend = blend_quaternions;
    this.keep(part);
  }

  /** A literal names exactly its keys. An instance offers its channels, of which those that `value` has count. */
  private keys_named_by(target: Bag, value: Bag): Key[] {
    if (is_list(target)) return channels_of(target);
    if (!is_plain(target)) return channels_of(target).filter((key) => key in value);
    return Object.keys(target).map((key) => key_in(value, check_key(key, this.where)));
  }

  private check_from(from: unknown, names: Key[]): void {
    const stray = (key: string): boolean => !names.some((name) => String(name) === key);
    if (!is_object(from) || (is_plain(from) && Object.keys(from).some(stray))) {
      expected(this.where, 'from', `an object with some of the target's keys (${names.join(', ')})`, from);
    }
  }

  /** One end's number for each channel. Only `from` may leave some out. */
  private read_ends(end: unknown, names: Key[], value: Bag, name: string): number[] {
    const { where } = this;
    if (is_list(end) && !(is_list(value) && value.length === end.length)) {
      refuse(where, `${name} is ${show(end)}, but the value is ${show(value)}; give both the same shape`);
    }
    return names.map((key) => {
      if (typeof value[key] !== 'number') refuse(where, `${show(value)} has no number ${show(key)}; match its shape`);
      const number = is_object(end) ? end[key] : end;
      if (number === undefined && name === 'from') return number as never;
      return Number.isFinite(number) ? (number as number) : check_finite(number, `${name}'s ${key}`, where);
    });
  }

  private keep(part: Part): void {
    const { holder, keys } = part;
    if (part.way === Way.IN_PLACE && !ArrayBuffer.isView(holder)) {
      const fixed = keys.find((key) => access_of(holder, key) === Access.READ_ONLY);
      if (fixed !== undefined)
        refuse(this.where, `${show(fixed)} is read-only; use tween_value with a setter of your own`);
    }
    part.where = this.where;
    this.parts.push(part);
    this.numbers = undefined;
  }
}

/** Whether a target has the shape of a vector, so that what a `lerp` returns can be written channel by channel. */
const fits = (value: Bag, target: unknown): boolean =>
  is_list(target)
    ? target.length === value.length
    : typeof target === 'number' || (is_object(target) && channels_of(target).some((key) => key in value));

/** Runs a user's `lerp` on whole vectors of the property's own class. */
function blend_with(mix: Lerp<unknown>, sample: Bag, keys: Key[]): Blend {
  let ends: Bag[] | undefined;
  return (from, to, weight, out) => {
    const [start, end] = (ends ??= [copy_of(sample), copy_of(sample)]);
    keys.forEach((key, index) => ((start[key] = from[index]), (end[key] = to[index])));
    const mixed = mix(start, end, weight) as Bag | undefined;
    keys.forEach((key, index) => (out[index] = mixed?.[key] as number));
  };
}
