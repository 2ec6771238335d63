/** The checks that tracks and timelines share: of options, targets, speeds and times. */
import { check_finite, expected, label, refuse, type Source } from '../errors.js';
import { read_duration, read_options, type Duration, type Options } from '../timing/options.js';
import type { Key } from '../property/shape.js';

const HOOKS = ['on_start', 'on_step', 'on_repeat', 'on_complete'] as const;

/** Reads a tween's options, and refuses those that only make sense going forwards. `fix` says what to use for a hook. */
export function read_seekable_options(given: unknown, fix: string, caller: string, prop?: Key): Options {
  const options = read_options(given, caller, prop);
  const hook = HOOKS.find((name) => options[name]);
  if (hook) refuse(label(caller, prop), `${hook} is a hook, and seekable animation has none; ${fix}`);
  return options;
}

/** Refuses a function target, whose past and future cannot be known. */
export function check_fixed(target: unknown, where: string): void {
  if (typeof target === 'function') expected(where, 'the target', 'a fixed value (use tween to chase one)', target);
}

/** The seconds that a speed comes to over a distance. */
export const seconds_at = ({ speed }: Exclude<Duration, number>, distance: number, options: Options, source: Source) =>
  read_duration(distance / speed, options, source.where) as number;

/** Checks a time to go to, and brings it within `length`. */
export function time_within(seconds: unknown, length: number, where: string): number {
  const time = typeof seconds === 'number' ? Math.min(Math.max(seconds, 0), length) : NaN;
  return time < Infinity ? time : expected(where, 'the time', 'a finite number of seconds', seconds);
}

/** How far through `length` a time is. What takes no time is always at its end. */
export const progress_at = (time: number, length: number): number => (length ? time / length : 1);

/** Checks a progress to go to, and returns its time. */
export function time_at_progress(progress: unknown, length: number, where: string): number {
  if (length === Infinity) refuse(where, 'it is endless, so no progress stands for a time; use seek', RangeError);
  return check_finite(progress, 'the progress', where) * length;
}
