import { check_object, expected, label } from '../errors.js';
import { amended, read_duration, read_options, type Duration, type Options } from '../timing/options.js';
import { is_alive } from '../values/alive.js';
import { is_plain_number } from '../values/plain.js';
import { plan, start_value } from '../values/plan.js';
import { find_property } from '../values/property.js';
import { is_object, type Key } from '../values/shape.js';
import { snapshot } from '../values/snapshot.js';
import type { Motion } from './motion.js';
import { NumberMotion } from './number_motion.js';
import { PartsMotion } from './parts_motion.js';

/** Checks a target against the property as it is now, and returns a copy of it. */
export function check_target(
  obj: object,
  prop: Key | undefined,
  target: unknown,
  options: Options,
  where: string,
): unknown {
  if (target == null) expected(where, 'the target', 'a value to move to', target);
  const copy = snapshot(target, options);
  // A dead object may throw when it is read, and its tween will be silent anyway. A function is not asked before the start.
  if (!is_alive(obj)) return copy;
  if (typeof target !== 'function') for (const part of plan(obj, prop, copy, options, where)) part.read(options);
  else if (prop !== undefined) start_value(find_property(obj, prop, where), options.from, where);
  return copy;
}

/** Reads `opts`, with a copy of its `from`. */
export function read_tween_options(given: unknown, caller: string, prop: Key | undefined): Options {
  const options = read_options(given, caller, prop);
  return is_object(options.from) ? amended(options, { from: snapshot(options.from, options) }) : options;
}

/** Checks a tween's arguments, and makes the cheapest motion that can play it. With no `prop`, the target names them. */
export function make_motion(
  caller: string,
  obj: object,
  prop: Key | undefined,
  target: unknown,
  time: Duration,
  opts: unknown,
): Motion {
  const options = read_tween_options(opts, caller, prop);
  const duration = read_duration(time, options, caller, prop);
  check_object(obj, 'the object', caller, prop);
  if (is_plain_number(obj, prop, target, options))
    return new NumberMotion(obj, prop, target, duration, options, undefined);
  const where = label(caller, prop);
  const end = check_target(obj, prop, target, options, where);
  return new PartsMotion(obj, prop, end, duration, options, undefined).named(where);
}
