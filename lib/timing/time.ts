import { expected } from '../errors.js';

export const enum Precision {
  /** Instants in a second. Every common frame rate divides it, as do tenths and thousandths. */
  INSTANTS = 705_600_000,
  /** A time this close to an event or a cycle boundary counts as on it. */
  SLACK = 1e-6,
}

/** The frame that a skip feeds to whatever needs one. */
export const FRAME = 1 / 60;

/** The instant that a time falls on. Times that differ only by rounding share one. */
export const instant = (time: number): number => Math.floor(time * Precision.INSTANTS + 0.5);

/** A time as users see it, without the noise of rounding. */
export const tidy = (time: number): number => instant(time) / Precision.INSTANTS;

/** Adds seconds to a time. A sum that misses an instant only by rounding is put on it, so no error builds up. */
export function after(time: number, seconds: number): number {
  const sum = time + seconds;
  const nearest = tidy(sum);
  return Math.abs(sum - nearest) < 1e-12 + sum * 1e-15 ? nearest : sum;
}

/** A frame's `dt`. Game clocks do glitch, so a number that makes no sense counts as 0. */
export function frame_time(dt: unknown, caller: string): number {
  if (typeof dt !== 'number') expected(caller, 'dt', 'a number of seconds', dt);
  return dt > 0 && dt < Infinity ? dt : 0;
}
