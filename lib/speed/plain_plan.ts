/**
 * The plan of a plain tween, with less work: ordinary numbers of an object or of its vectors, in a straight line. For anything
 * else, and for any mistake, these return nothing, and leave it to the planner.
 */
import { bind_part, bind_vector } from '../animation/bind.js';
import { Channel } from '../animation/channel.js';
import { adapter_of, type Adapter, type PropertyInfo } from '../property/adapter.js';
import { PACKED } from '../property/mix.js';
import { Property } from '../property/property.js';
import { is_object, type Bag, type Key } from '../property/shape.js';
import { is_colour } from '../property/value.js';
import type { Options } from '../timing/options.js';
import type { PlanRequest } from '../tween/plan.js';
import { USES_PLAIN_TWEENS } from './switches.js';

/** A plan is gathered here and then copied, since an array that has grown keeps room for many more. */
const gathered: (Channel | undefined)[] = [];
let count = 0;

export function plan_plainly(request: PlanRequest, target: unknown, options: Options): Channel[] | undefined {
  const { obj, prop } = request;
  if (!USES_PLAIN_TWEENS || options.lerp !== undefined || options.space !== undefined) return undefined;
  if (options.from !== undefined || !is_object(obj)) return undefined;
  const adapter = adapter_of(obj);
  if (prop !== undefined && typeof target === 'number') {
    const channel = plan_number(obj, adapter.property(prop), target);
    return channel && [channel];
  }
  // A getter may plan a tween of its own on the way.
  const start = count;
  try {
    const is_plain =
      prop === undefined ? add_each(request, adapter, target) : add_vector(request, adapter.property(prop), target);
    return is_plain && count > start ? (gathered.slice(start, count) as Channel[]) : undefined;
  } finally {
    while (count > start) gathered[--count] = undefined;
  }
}

const is_literal_target = (target: unknown): target is Bag => is_object(target) && target.constructor === Object;

/** Whether a number can be written. A class is taken at its word, once the planner has checked one of its instances. */
function is_writable(obj: Bag, info: PropertyInfo): boolean {
  return (
    info.is_known_writable ||
    (info.adapter.is_literal && Object.getOwnPropertyDescriptor(obj, info.key)?.writable === true)
  );
}

/** The object on which an ordinary number is claimed: its owner, or the permanent vector that has it under the same name. */
export function anchor_of(obj: Bag, info: PropertyInfo): unknown {
  return info.is_ordinary ? obj : info.vector_key && obj[info.vector_key];
}

function plan_number(obj: Bag, info: PropertyInfo, to: number): Channel | undefined {
  const { setter } = info;
  const anchor = anchor_of(obj, info);
  if (!is_object(anchor) || !Number.isFinite(to) || !is_writable(obj, info) || typeof obj[info.key] !== 'number')
    return undefined;
  if (anchor !== obj && !is_namesake(anchor, info)) return undefined;
  const channel = new Channel(obj, setter, info.site_in(obj), anchor, setter, undefined);
  channel.to = to;
  return channel;
}

function is_namesake(vector: Bag, { key, setter }: PropertyInfo): boolean {
  const part = adapter_of(vector).property(key);
  return part.is_ordinary && part.setter === setter;
}

function add_each(request: PlanRequest, adapter: Adapter, targets: unknown): boolean {
  if (!is_literal_target(targets) || targets === request.obj) return false;
  for (const key in targets) {
    const target = targets[key];
    const info = adapter.property(key);
    if (typeof target === 'number') {
      if ((gathered[count++] = plan_number(request.obj as Bag, info, target)) === undefined) return false;
    } else if (!add_vector(request, info, target)) return false;
  }
  return true;
}

function add_vector(request: PlanRequest, info: PropertyInfo, target: unknown): boolean {
  const { permanent, get, overlaps, sets } = info.rules;
  const is_simple = info.is_ordinary || (permanent === true && (get ?? overlaps ?? sets) === undefined);
  const value = is_simple && is_literal_target(target) ? (request.obj as Bag)[info.key] : undefined;
  if (!is_object(value) || value === target) return false;
  const adapter = adapter_of(value);
  if (adapter.is_list || adapter.value.kind !== undefined || 'w' in value || is_colour(value, adapter)) return false;
  const property = new Property(request.obj as Bag, info, undefined);
  const vector = bind_vector(request, property, value, adapter, request.is_whole ?? true);
  const start = count;
  for (const key in target as Bag) {
    const to = (target as Bag)[key];
    const part = adapter.property(key);
    if (!part.is_ordinary || !Number.isFinite(to) || typeof value[key] !== 'number') return false;
    if (vector?.mode !== 'replace' && !is_writable(value, part)) return false;
    (gathered[count++] = bind_part(property, vector, value, part)).to = to;
  }
  return count > start;
}

/** A function target's answer for each channel, if they are of one object and it has a finite number for each. */
export function read_plain_answer(channels: readonly Channel[], answer: unknown): number[] | undefined {
  const [{ object, mix, to }] = channels;
  if (!USES_PLAIN_TWEENS || typeof to !== 'number' || mix === PACKED) return undefined;
  if (typeof answer === 'number') return channels.length === 1 && Number.isFinite(answer) ? [answer] : undefined;
  if (!is_object(answer) || adapter_of(object).value.convert !== undefined) return undefined;
  const numbers = channels.map((channel) => (channel.object === object ? answer[channel.key as Key] : undefined));
  return numbers.every(Number.isFinite) ? (numbers as number[]) : undefined;
}
