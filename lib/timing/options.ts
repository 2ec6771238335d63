import { Curve, curve_of, type Easing } from '../easing/curve.js';
import { curve_named } from '../easing/spelling.js';
import {
  check_amount,
  check_function,
  check_object,
  check_options,
  check_positive,
  expected,
  label,
  refuse,
  unknown_option,
} from '../errors.js';
import type { RepeatMode, Timing } from './cycle.js';

/** Mixes two values: 0 gives `from` and 1 gives `to`. It must not change either. */
export type Lerp<V> = (from: V, to: V, t: number) => V;

/** Seconds, or a speed in units a second. */
export type Duration = number | { readonly speed: number };

/** A tween's options, checked and with every default filled in. Never changed once read, so tweens can share one. */
export class Options implements Timing {
  curve = Curve.LINEAR;
  easing: Easing | undefined = undefined;
  delay = 0;
  repeat = 1;
  repeat_mode: RepeatMode = 'restart';
  repeat_delay = 0;
  from: unknown = undefined;
  relative = false;
  additive = false;
  lerp: Lerp<unknown> | undefined = undefined;
  space: 'rgb' | undefined = undefined;
  on_start: (() => void) | undefined = undefined;
  on_step: ((progress: number) => void) | undefined = undefined;
  on_repeat: ((index: number) => void) | undefined = undefined;
  on_complete: (() => void) | undefined = undefined;
}

function sealed(options: Options): Options {
  // An amount is a relative target, counted from 0.
  options.relative ||= options.additive;
  return options;
}

export const amended = (options: Options, changes: Partial<Options>): Options =>
  sealed(Object.assign(new Options(), options, changes));

export const DEFAULTS = new Options();
const NO_NAMES: readonly string[] = [];
const MODES = ['restart', 'yoyo', 'rewind', 'incremental'];

/** Most tweens give only a built-in easing. They share its `Options`, which saves each a quarter of its memory. */
const by_curve = Array.from({ length: Curve.CUSTOM + 1 }, (_, curve) => (curve ? undefined : DEFAULTS));

function eased_by(easing: unknown, caller: string, prop: unknown): Options {
  const is_function = typeof easing === 'function';
  const curve = is_function ? curve_of(easing as Easing) : typeof easing === 'string' ? curve_named(easing) : undefined;
  if (curve === undefined)
    expected(label(caller, prop), 'easing', "a function or a name such as 'ease_out_quad' or 'back.out(2)'", easing);
  if (typeof curve === 'function') return eased_by(curve, caller, prop);
  if (curve !== Curve.CUSTOM) return (by_curve[curve] ??= amended(DEFAULTS, { curve }));
  const options = new Options();
  options.curve = curve;
  options.easing = easing as Easing;
  return options;
}

export function read_repeat(count: unknown, caller: string, prop?: unknown): number {
  if (count === -1 || count === Infinity) return Infinity;
  if (Number.isInteger(count) && (count as number) >= 0) return (count as number) || 1;
  expected(label(caller, prop), 'repeat', 'a whole number of plays, or Infinity', count);
}

export function read_repeat_mode(mode: unknown, caller: string, prop?: unknown): RepeatMode {
  if (MODES.includes(mode as string)) return mode as RepeatMode;
  expected(label(caller, prop), 'repeat_mode', `one of ${MODES.join(', ')}`, mode);
}

/**
 * Reads what users pass as `opts`: nothing, an easing, or an object.
 * @param can_add Whether the caller can play an additive tween.
 * @param others The names of further options, which the caller reads.
 */
export function read_options(
  given: unknown,
  caller: string,
  prop?: unknown,
  can_add = false,
  others: readonly string[] = NO_NAMES,
): Options {
  if (given === undefined) return DEFAULTS;
  if (typeof given === 'object') return read_object(given, caller, prop, can_add, others);
  return (
    (typeof given === 'function' ? by_curve[curve_of(given as Easing)] : undefined) ?? eased_by(given, caller, prop)
  );
}

function read_object(
  given: object | null,
  caller: string,
  prop: unknown,
  can_add: boolean,
  others: readonly string[],
): Options {
  let eased = DEFAULTS;
  let options: Options | undefined;
  for (const name in check_object(given, 'options', caller, prop)) {
    const value = (given as Record<string, unknown>)[name];
    if (value === undefined && name in DEFAULTS) continue;
    if (name === 'easing') eased = eased_by(value, caller, prop);
    else if (!others.includes(name)) read_option((options ??= new Options()), name, value, caller, prop, others);
  }
  if (!options) return eased;
  if (options.additive && !can_add)
    refuse(label(caller, prop), 'additive is only for a tween of a property; use relative, or start one beside this');
  options.curve = eased.curve;
  options.easing = eased.easing;
  return sealed(options);
}

function read_option(
  options: Options,
  name: string,
  value: unknown,
  caller: string,
  prop: unknown,
  others: readonly string[],
): unknown {
  switch (name) {
    case 'delay':
    case 'repeat_delay':
      return (options[name] = check_amount(value, name, caller, prop));
    case 'repeat':
      return (options.repeat = read_repeat(value, caller, prop));
    case 'repeat_mode':
      return (options.repeat_mode = read_repeat_mode(value, caller, prop));
    case 'from':
      return (options.from = value);
    case 'relative':
    case 'additive':
      return (options[name] =
        typeof value === 'boolean' ? value : expected(label(caller, prop), name, 'true or false', value));
    case 'space':
      return (options.space =
        value === 'rgb' ? value : expected(label(caller, prop), name, "'rgb' (use Tween.colour for 'oklab')", value));
    case 'lerp':
    case 'on_start':
    case 'on_step':
    case 'on_repeat':
    case 'on_complete':
      return (options[name] = check_function(value as never, name, caller, prop));
  }
  unknown_option(label(caller, prop), name, [...Object.keys(DEFAULTS).slice(1), ...others]);
}

/** Checks a duration against its options, and copies a `{ speed }`. */
export function read_duration(duration: unknown, options: Options, caller: string, prop?: unknown): Duration {
  return typeof duration === 'number' && duration > 0 && duration < Infinity
    ? duration
    : read_unusual_duration(duration, options, caller, prop);
}

function read_unusual_duration(duration: unknown, options: Options, caller: string, prop: unknown): Duration {
  if (typeof duration === 'object' && duration && 'speed' in duration) {
    check_options(duration, ['speed'], caller, prop);
    return { speed: check_positive(duration.speed, 'speed', label(caller, prop)) };
  }
  const seconds = check_amount(duration, 'duration', caller, prop);
  if (options.repeat === Infinity && !(seconds + options.repeat_delay)) {
    refuse(label(caller, prop), 'an endless repeat needs a duration above 0, got 0', RangeError);
  }
  return seconds;
}
