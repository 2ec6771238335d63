/**
 * The plan of a plain tween, with less work: ordinary numbers of an object or of its vectors, in a straight line. For anything
 * else, and for any mistake, these return nothing, and leave it to the planner.
 */
import { bind_part, bind_vector, with_parts } from '../animation/bind.js';
import { Channel } from '../animation/channel.js';
import { short_list } from '../jit/short_list.js';
import { adapter_of, type Adapter, type PropertyInfo } from '../property/adapter.js';
import { can_die } from '../property/alive.js';
import { PACKED } from '../property/mix.js';
import { Property } from '../property/property.js';
import { is_object, type Bag } from '../property/shape.js';
import { has_a_kind } from '../property/value.js';
import type { Options } from '../timing/options.js';
import type { PlanRequest } from '../tween/plan.js';
import { USES_PLAIN_TWEENS } from './switches.js';

const are_plain = ({ lerp, space, from }: Options): boolean =>
  USES_PLAIN_TWEENS && lerp === undefined && space === undefined && from === undefined;

export function plan_plainly(request: PlanRequest, target: unknown, options: Options): Channel[] | undefined {
  const { obj, prop } = request;
  if (!are_plain(options) || !is_object(obj)) return undefined;
  const adapter = adapter_of(obj);
  if (prop === undefined) return plan_each(request, adapter, target);
  if (typeof target !== 'number') return plan_vector(request, adapter.property(prop), target);
  return with_one_more(NONE, plan_number(obj, adapter.property(prop), target));
}

const NONE: Channel[] = [];

/** A longer list, or none if there is no channel. */
function with_one_more(list: Channel[], channel: Channel | undefined): Channel[] | undefined {
  if (channel === undefined) return undefined;
  if (list.length === 0) return short_list(channel);
  if (list.length < 3) return list.length === 1 ? short_list(list[0], channel) : short_list(list[0], list[1], channel);
  list.push(channel);
  return list;
}

const is_literal_target = (target: unknown): target is Bag => is_object(target) && target.constructor === Object;

/** Whether a number can be written. A class is taken at its word, once the planner has checked one of its instances. */
const is_writable = (obj: Bag, { is_known_writable, adapter, key }: PropertyInfo): boolean =>
  is_known_writable || (adapter.is_literal && Object.getOwnPropertyDescriptor(obj, key)?.writable === true);

function plan_number(obj: Bag, info: PropertyInfo, to: number): Channel | undefined {
  const anchor = info.plain_anchor(obj);
  if (anchor === undefined || !Number.isFinite(to) || !is_writable(obj, info)) return undefined;
  const channel = new Channel(obj, info.setter, info.site_in(obj), anchor, info.setter, undefined);
  channel.to = to;
  return holds_number(channel) ? channel : undefined;
}

const holds_number = (channel: Channel): boolean => typeof channel.object[channel.key] === 'number';

function plan_each(request: PlanRequest, adapter: Adapter, targets: unknown): Channel[] | undefined {
  if (!is_literal_target(targets) || targets === request.obj) return undefined;
  let channels: Channel[] | undefined = NONE;
  for (const key in targets) {
    const target = targets[key];
    const info = adapter.property(key);
    if (typeof target === 'number') channels = with_one_more(channels, plan_number(request.obj as Bag, info, target));
    else {
      const parts = plan_vector(request, info, target);
      if (parts === undefined) return undefined;
      for (const part of parts) channels = with_one_more(channels, part)!;
    }
    if (channels === undefined) return undefined;
  }
  return channels === NONE ? undefined : channels;
}

function plan_vector(request: PlanRequest, info: PropertyInfo, target: unknown): Channel[] | undefined {
  const { permanent, get, overlaps, sets } = info.rules;
  const is_simple = info.is_ordinary || (permanent === true && (get ?? overlaps ?? sets) === undefined);
  if (!is_simple || !is_literal_target(target)) return undefined;
  const value = (request.obj as Bag)[info.key];
  if (!is_object(value) || value === target) return undefined;
  const adapter = adapter_of(value);
  if (adapter.is_list || has_a_kind(value, adapter) || can_die(value)) return undefined;
  const property = new Property(request.obj as Bag, info, undefined);
  const vector = bind_vector(request, property, value, adapter, request.is_whole ?? true);
  let channels = NONE;
  for (const key in target) {
    const to = target[key];
    const part = adapter.property(key);
    if (!part.is_ordinary || !Number.isFinite(to) || typeof value[key] !== 'number') return undefined;
    if (vector?.mode !== 'replace' && !is_writable(value, part)) return undefined;
    const channel = bind_part(property, vector, value, part);
    channel.to = to;
    channels = with_one_more(channels, channel)!;
  }
  return channels === NONE ? undefined : with_parts(vector, channels);
}

/** Whether a chain that holds these channels would get the one that it has, if it planned a step to a target. */
export function is_plain_step(
  { obj, prop }: PlanRequest,
  held: readonly Channel[],
  target: unknown,
  options: Options,
): boolean {
  const only = held[0];
  if (held.length > 1 || typeof target !== 'number' || only.object !== obj || only.mix !== undefined) return false;
  const info = adapter_of(obj).property(prop!);
  return are_plain(options) && info.plain_anchor(obj as Bag) !== undefined && holds_number(only);
}

/** A function target's answer for each channel, if that is one number, or has a finite number for each channel of one object. */
export function read_plain_answer(
  { obj, prop }: PlanRequest,
  channels: readonly Channel[],
  answer: unknown,
): number[] | undefined {
  const { object, mix, to } = channels[0];
  if (!USES_PLAIN_TWEENS || typeof to !== 'number' || mix === PACKED) return undefined;
  if (!is_object(answer))
    return prop !== undefined && channels.length === 1 && Number.isFinite(answer) ? [answer as number] : undefined;
  if (object !== (prop === undefined ? obj : (obj as Bag)[prop]) || adapter_of(object).value.convert) return undefined;
  const numbers = channels.map((channel) => (channel.object === object ? answer[channel.key] : undefined));
  return numbers.every(Number.isFinite) ? (numbers as number[]) : undefined;
}
