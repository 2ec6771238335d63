import { Curve, ease, type Easing } from '../easing/curve.js';
import { check_finite } from '../errors.js';
import { Precision } from './time.js';

/** How the cycles after the first one play. */
export const RepeatMode = {
  /** Every cycle goes from the start to the target. */
  RESTART: 'restart',
  /** Odd cycles go back to the start, with the easing replayed forwards. */
  YOYO: 'yoyo',
  /** Odd cycles are the forward cycle with time reversed. */
  REWIND: 'rewind',
  /** Every cycle goes on from where the last one ended, by the same amount. */
  INCREMENTAL: 'incremental',
} as const;
/** A `RepeatMode` member or its string. */
export type RepeatMode = (typeof RepeatMode)[keyof typeof RepeatMode];

export interface Timing {
  curve: Curve;
  /** Read only when `curve` is `CUSTOM`. */
  easing: Easing | undefined;
  /** Total plays: 1 or more, perhaps `Infinity`. */
  repeat: number;
  repeat_mode: RepeatMode;
  repeat_delay: number;
}

/** Where an animation is in its cycles. */
export class Place {
  cycle = 0;
  /** Un-eased, from 0 to 1. */
  progress = 0;
  /** Whether it is in the delay between two cycles. */
  resting = false;
}

/** Seconds from the start of the first cycle to the end of the first `cycles`. */
export const length_of = (timing: Timing, duration: number, cycles = timing.repeat): number =>
  cycles === Infinity ? cycles : cycles * duration + (cycles - 1) * timing.repeat_delay;

/** How long after its start a cycle takes over from the last. One of no duration is over, and counts, at its start. */
export const lag_of = (duration: number): number => (duration ? Precision.SLACK : -Precision.SLACK);

const place = new Place();

/**
 * Finds the cycle and progress at `elapsed` seconds into the first cycle. A boundary belongs to the cycle that it
 * ends. To save allocating, every call returns the same object: read it at once.
 */
export function locate(timing: Timing, duration: number, elapsed: number): Readonly<Place> {
  const period = duration + timing.repeat_delay;
  const last = timing.repeat - 1;
  const cycle =
    last && period ? Math.min(Math.max(Math.ceil((elapsed - lag_of(duration)) / period) - 1, 0), last) : last;
  const into = elapsed - cycle * period;
  place.cycle = cycle;
  place.progress = into >= duration - Precision.SLACK ? 1 : into > 0 ? into / duration : 0;
  place.resting = into > duration + Precision.SLACK;
  return place;
}

export const turns_back = (timing: Timing): boolean => timing.repeat_mode === 'yoyo' || timing.repeat_mode === 'rewind';

/** Whether a cycle heads back to the start. */
export const is_returning = (timing: Timing, cycle: number): boolean =>
  cycle > 0 && turns_back(timing) && cycle % 2 === 1;

/** Whether an animation comes to rest where it began. */
export const is_there_and_back = (timing: Timing): boolean => turns_back(timing) && timing.repeat % 2 !== 1;

/** The weight at which a cycle begins. A weight mixes the two ends: 0 is the start value and 1 is the target. */
export const opening_weight = (timing: Timing, cycle: number): number =>
  timing.repeat_mode === 'incremental' ? cycle : is_returning(timing, cycle) ? 1 : 0;

/** Only a user's easing can make a weight that is not a number. A tween puts its `where` together only when asked. */
export const check_weight = (weight: number, source: { readonly where: string }): number =>
  Number.isFinite(weight) ? weight : check_finite(weight, "the easing's result", source.where);

/** Whether a cycle goes along its curve backwards. */
export const is_rewinding = (timing: Timing, cycle: number): boolean =>
  timing.repeat_mode === 'rewind' && is_returning(timing, cycle);

/** Where on its curve a point of a cycle is. */
export const point_on_curve = (timing: Timing, cycle: number, progress: number): number =>
  is_rewinding(timing, cycle) ? 1 - progress : progress;

/** The weight that a height of the curve stands for, in a cycle. */
export function weight_of_height(timing: Timing, cycle: number, eased: number): number {
  if (!is_returning(timing, cycle)) return opening_weight(timing, cycle) + eased;
  return timing.repeat_mode === 'rewind' ? eased : 1 - eased;
}

/** The weight at a point of a cycle. Its end is exact, whatever the easing returns there. */
export function weight_at(timing: Timing, cycle: number, progress: number): number {
  const t = point_on_curve(timing, cycle, progress);
  const eased = progress === 1 ? t : timing.curve === Curve.CUSTOM ? timing.easing!(t) : ease(timing.curve, t);
  return weight_of_height(timing, cycle, eased);
}

/** The weight at `elapsed` seconds into the first cycle. */
export function weight_after(timing: Timing, duration: number, elapsed: number): number {
  const { cycle, progress } = locate(timing, duration, elapsed);
  return weight_at(timing, cycle, progress);
}
