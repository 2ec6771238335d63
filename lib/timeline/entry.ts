/** What a timeline holds. */
import { check_weight, weight_after } from '../timing/cycle.js';
import type { Source } from '../errors.js';
import type { Options } from '../timing/options.js';
import { Precision, after } from '../timing/time.js';
import type { TweenAnimation } from '../tween/tween_animation.js';

/** One tween of a timeline, checked. Its times are the timeline's. */
export interface Entry extends Source {
  /** It is never started: the timeline only asks it for its channels. */
  readonly tween: TweenAnimation;
  readonly options: Options;
  /** When it takes its channels: as a tween does, when its delay ends, or at once if it has `from`. */
  readonly claim: number;
  /** When its first cycle starts. */
  readonly start: number;
  readonly duration: number;
  readonly end: number;
}

/** One `call` of a timeline. */
export interface Call {
  readonly time: number;
  readonly action: () => void;
}

/** An entry as a timeline has it, when it belongs to another that begins at `offset`. */
export const shifted = ({ tween, options, where, claim, start, duration, end }: Entry, offset: number): Entry => ({
  tween,
  options,
  where,
  claim: after(offset, claim),
  start: after(offset, start),
  duration,
  end: after(offset, end),
});

/** The weight at `elapsed` seconds into the first cycle. Before that it is 0. */
export function weight_of(options: Options, duration: number, elapsed: number, source: Source): number {
  if (elapsed < -Precision.SLACK) return 0;
  return check_weight(weight_after(options, duration, elapsed), source);
}
