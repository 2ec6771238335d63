import { add_overlaps, bind_channel, bind_vector } from '../animation/bind.js';
import { Output } from '../animation/output.js';
import { check_finite, expected, refuse, show, type Source } from '../errors.js';
import { adapter_of, is_forbidden, type Adapter, type PropertyInfo } from '../property/adapter.js';
import { Interpolator, UNREAD } from '../property/interpolator.js';
import type { Layout } from '../property/layout.js';
import { anchor_of, check_writable, find_property, type Property } from '../property/property.js';
import { is_all_numbers, is_list, is_object, type Bag, type Key } from '../property/shape.js';
import { DEEPEST, channels_of, copy_of, is_colour } from '../property/value.js';
import { write_mode_of } from '../property/write_mode.js';
import type { Options } from '../timing/options.js';
import { mix_channel, mix_vector } from './mix.js';
import { plan_plain_vector } from './plain_vector.js';
import { mixes_whole } from './snapshot.js';

/** The outputs of a tween, each with its ends and its way to mix them. */
export type Plan = Output<Interpolator>;

/** What a plan is for. */
export interface Request extends Source {
  readonly obj: object;
  /** With none, the target's keys are the properties. */
  readonly prop: Key | undefined;
  /** Whether a vector is written as one that is tweened whole. By default it is, unless a path names one of its numbers. */
  readonly is_whole?: boolean;
}

/**
 * Works out which channels a tween moves, how to write them and how to mix them. It checks the property and the target,
 * and changes nothing.
 * @param target A snapshot, as is the `from` of the options.
 */
export function plan(request: Request, target: unknown, options: Options): Plan {
  const property = request.prop === undefined ? undefined : find_property(request.obj, request.prop, request);
  const is_plain = property !== undefined && options.is_plain === true && is_object(target);
  return (
    (is_plain ? plan_plain_vector(request, property, target) : undefined) ??
    new Planner(request, options).plan(property, target)
  );
}

/** The straight-line distance that a plan covers, once its start values have been read. */
export function distance_of(first: Plan | undefined, source: Source): number {
  let square = 0;
  for (let output = first; output; output = output.next)
    square += output.sampler?.squared_distance(output, source) ?? 0;
  return Math.sqrt(square);
}

class Planner implements Source {
  private first: Plan | undefined = undefined;
  private last: Plan | undefined = undefined;
  /** The keys of a nested target that lead to the part being planned. */
  private trail: readonly Key[] | undefined = undefined;

  constructor(
    private readonly request: Request,
    private readonly options: Options,
  ) {}

  get where(): string {
    return [this.request.where, ...(this.trail ?? []).map(show)].join(' ');
  }

  plan(property: Property | undefined, target: unknown): Plan {
    const { from } = this.options;
    if (property) this.add(property, target, from);
    else this.add_each(this.request.obj as Bag, undefined, target, from);
    return this.first!;
  }

  private add(property: Property, target: unknown, from: unknown): void {
    const value = property.start_value(from, this);
    if (!is_object(value) || mixes_whole(this.options.lerp, value, target)) {
      return this.add_channel(property, value, target, from);
    }
    const adapter = adapter_of(value);
    if (is_list(value) && !is_all_numbers(value)) {
      refuse(
        this.where,
        'cannot mix an array whose items are nested, or not numbers; tween each by its path, or pass a lerp',
      );
    }
    const layout = adapter.layout(value, is_object(target) ? keys_of(target) : channels_of(value, adapter));
    if (this.is_nested(property, value, adapter, layout, target)) this.add_each(value, property, target, from);
    else this.add_vector(property, value, adapter, layout, target, from);
  }

  /** Whether a literal names what is more than a vector's number, such as a material's colour, and so goes key by key. */
  private is_nested(property: Property, value: Bag, adapter: Adapter, layout: Layout, target: unknown): boolean {
    if (!is_object(target) || adapter.is_list || is_list(target)) return false;
    for (const key of layout.channels) {
      const is_channel = typeof value[key] === 'number' && (layout.is_ordinary || is_colour(value, adapter));
      if (!is_channel) return write_mode_of(property, value, adapter, true, this) === 'in_place';
    }
    return false;
  }

  /** Plans each key of a literal as a property of `obj`. Ordinary numbers with the same anchor share one output. */
  private add_each(obj: Bag, parent: Property | undefined, targets: unknown, from: unknown): void {
    const { options, trail = [] } = this;
    const props = is_object(targets) && trail.length < DEEPEST ? keys_of(targets) : [];
    if (!props.length) expected(this.where, 'the target', 'an object that names some properties', targets);
    if (from !== undefined) this.check_from(from, props);
    const adapter = adapter_of(obj);
    const anchors = props.map((prop) =>
      options.lerp || options.space ? undefined : anchor_of_number(obj, adapter.property(prop)),
    );
    for (let index = 0; index < props.length; index++) {
      const anchor = anchors[index];
      // Each anchor is planned once, at its first property.
      if (!anchor || anchors.indexOf(anchor) < index) continue;
      // Most targets have one anchor, and need no new list.
      const is_for_all = anchors.every((each) => each === anchor);
      const numbers = is_for_all ? props : props.filter((_, each) => anchors[each] === anchor);
      const layout = adapter.layout(obj, numbers);
      const { obj: root } = this.request;
      const key = adapter.property(props[index]).vector_key;
      const output: Plan =
        parent && !key
          ? bind_vector(root, parent, obj, adapter, layout, false, this)
          : new Output(root, obj, anchor, layout, 'in_place', undefined, key ?? '');
      for (const prop of numbers) check_writable(obj, adapter.property(prop), this);
      this.keep(output, new Interpolator(this.read_ends(obj, numbers, targets, from)), parent);
    }
    for (let index = 0; index < props.length; index++) {
      const prop = props[index];
      if (anchors[index]) continue;
      this.trail = [...trail, prop];
      this.add(find_property(obj, prop, this, parent), (targets as Bag)[prop], (from as Bag | undefined)?.[prop]);
    }
    this.trail = trail;
  }

  /** A property that is one channel: a number, or anything that a `lerp` mixes whole. */
  private add_channel(property: Property, value: unknown, target: unknown, from: unknown): void {
    const { request, options } = this;
    if (!options.lerp && (typeof value !== 'number' || typeof target === 'string')) this.refuse_mix(value, target);
    const output: Plan = bind_channel(request.obj, property, request.is_whole ?? false, this);
    if (output.mode === 'in_place' && !(property.parent && Object.isFrozen(property.owner))) {
      check_writable(property.owner, property.info, this);
    }
    if (typeof value === 'number' || target == null) this.check_end(target, 'the target');
    if (from !== undefined && (typeof value === 'number' || from === null)) this.check_end(from, 'from');
    this.keep(output, mix_channel(property, value, from ?? UNREAD, target, options, this), property);
    if (property.parent) this.last = add_overlaps(output, this.last!, property.parent, this);
  }

  private refuse_mix(value: unknown, target: unknown): never {
    const fix = /^[+-]=/.test(target as string)
      ? 'to move by an amount, pass a number and { relative: true }'
      : 'use Tween.colour for CSS colours, and a lerp or tween_value for the rest';
    refuse(this.where, `cannot mix ${show(value)} with ${show(target)}; ${fix}`);
  }

  private check_end(end: unknown, name: string): void {
    if (!Number.isFinite(end)) check_finite(end, name, this.where);
  }

  private add_vector(
    property: Property,
    value: Bag,
    adapter: Adapter,
    layout: Layout,
    target: unknown,
    from: unknown,
  ): void {
    const { options } = this;
    const { channels } = layout;
    const colour = !!options.space || (adapter.is_list ? property.info.names_a_colour : is_colour(value, adapter));
    if (
      colour &&
      (typeof target === 'number' ? target > 1 : !is_object(target) || (is_list(target) && !adapter.is_list))
    ) {
      const form = adapter.is_list ? 'a tuple (or use Tween.colour)' : "{ r, g, b } in the colour's own range";
      expected(this.where, 'the target', form, target);
    }
    if (typeof target === 'string') this.refuse_mix(value, target);
    if (!channels.length) {
      refuse(this.where, `${show(target)} names no channel of ${show(value)}; pass a lerp, or use tween_value`);
    }
    if (is_object(from) && from !== value) this.check_from(from, channels);
    const ends = this.read_ends(value, channels, target, from);
    // `from` stands in for a value that is not there yet, and must not be written itself.
    const object = value === from ? copy_of(value, adapter) : value;
    const output: Plan = bind_vector(
      this.request.obj,
      property,
      object,
      adapter,
      layout,
      this.request.is_whole ?? true,
      this,
    );
    if (output.mode === 'in_place' && !adapter.is_list && !layout.is_known_writable && !Object.isFrozen(value)) {
      for (const key of channels) check_writable(value, adapter.property(key), this);
      layout.is_known_writable = !adapter.is_literal;
    }
    this.keep(output, mix_vector(object, adapter, layout, ends, colour, options, this), property);
  }

  private check_from(from: unknown, keys: readonly Key[]): void {
    if (
      is_list(from) ||
      (is_object(from) && Object.keys(from).every((key) => keys.some((each) => String(each) === key)))
    )
      return;
    expected(this.where, 'from', `an object with some of the target's keys (${keys.join(', ')})`, from);
  }

  /** The start value and the target of each channel in turn. Only `from` may leave some out. */
  private read_ends(value: Bag, channels: readonly Key[], target: unknown, from: unknown): number[] {
    if (is_list(target)) this.check_length(target, value, 'the target');
    if (is_list(from)) this.check_length(from, value, 'from');
    // An array that grows as it is filled keeps room for 17 numbers.
    // oxlint-disable-next-line unicorn/no-new-array
    const ends = new Array<number>(2 * channels.length);
    for (let index = 0; index < channels.length; index++) {
      const key = channels[index];
      if (typeof value[key] !== 'number' || is_forbidden(key)) {
        refuse(this.where, `${show(value)} has no number ${show(key)}; match its shape`);
      }
      const start = is_object(from) ? from[key] : from;
      const end = is_object(target) ? target[key] : target;
      ends[2 * index] = start === undefined ? UNREAD : this.number_of(start, 'from', key);
      ends[2 * index + 1] = this.number_of(end, 'the target', key);
    }
    return ends;
  }

  private number_of(end: unknown, name: string, key: Key): number {
    if (typeof end === 'string') this.refuse_mix(0, end);
    return Number.isFinite(end) ? (end as number) : check_finite(end, `${name}'s ${show(key)}`, this.where);
  }

  private check_length(end: unknown[], value: Bag, name: string): void {
    if (is_list(value) && value.length === end.length) return;
    refuse(this.where, `${name} is ${show(end)}, but the value is ${show(value)}; give both the same shape`);
  }

  private keep(output: Plan, interpolator: Interpolator, property: Property | undefined): void {
    const { relative, additive, repeat_mode } = this.options;
    if ((relative || repeat_mode === 'incremental') && !interpolator.can_add) {
      const problem = `${additive ? 'additive' : relative ? 'relative' : repeat_mode} needs a value that can be added, got ${show(property?.value)}`;
      refuse(this.where, `${problem}; give each target in full`);
    }
    output.sampler = interpolator;
    if (this.last) this.last.next = output;
    else this.first = output;
    this.last = property ? add_overlaps(output, output, property, this) : output;
  }
}

const keys_of = (target: Bag): Key[] =>
  is_list(target) ? Array.from(target, (_, index) => index) : Object.keys(target);

function anchor_of_number(obj: Bag, info: PropertyInfo): object | undefined {
  const anchor = anchor_of(obj, info);
  return anchor && typeof obj[info.key] === 'number' ? anchor : undefined;
}
