/** Reads the arguments of `Timeline.add` and `Timeline.to`. */
import { check_no_more, check_options, expected, label, refuse } from '../errors.js';
import type { Key } from '../property/shape.js';
import { deep_copy } from '../property/value.js';
import { PlainTween } from '../speed/plain_tween.js';
import { read_duration, read_options } from '../timing/options.js';
import type { TweenAnimation } from '../tween/tween_animation.js';
import { check_fixed } from './checks.js';

export const ADD = 'Timeline.add';

const AT = ['at'];

/** Makes the tween of an entry that is given as arguments. With no `prop`, the target's keys are the properties. */
export function read_tween(
  caller: string,
  obj: object,
  prop: Key | undefined,
  [target, time, opts, extra]: unknown[],
): [tween: TweenAnimation, at: unknown] {
  check_no_more(extra, caller, prop);
  const options = read_options(opts, caller, prop, true, AT);
  const length = read_duration(time, options, caller, prop);
  if (typeof target === 'function') check_fixed(target, label(caller, prop));
  if (options.additive && options.from !== undefined) refuse(label(caller, prop), 'an additive entry takes no from');
  const tween = new PlainTween(caller, obj, prop, options.lerp && prop !== undefined ? deep_copy(target) : target);
  tween.length = length;
  tween.options = options;
  tween.check();
  return [tween, typeof opts === 'object' ? (opts as { at?: unknown }).at : undefined];
}

/** Reads the options that follow a coroutine or a timeline. */
export function read_last([, opts = {}, extra]: unknown[]): object {
  if (typeof opts !== 'object') expected(ADD, 'options', "an object such as { at: '<' }", opts);
  if (extra !== undefined) refuse(ADD, 'got one argument too many; after a tween or a timeline, pass only { at }');
  return opts!;
}

export function read_at(args: unknown[]): unknown {
  const opts = read_last(args);
  check_options(opts, AT, ADD);
  return (opts as { at?: unknown }).at;
}
