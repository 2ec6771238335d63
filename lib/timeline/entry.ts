/** What a timeline holds. Times are those of the timeline that it was added to. */
import type { Channel } from '../animation/channel.js';
import type { Source } from '../errors.js';
import { check_weight, weight_after } from '../timing/cycle.js';
import type { Options } from '../timing/options.js';
import { Precision } from '../timing/time.js';
import type { TweenAnimation } from '../tween/tween_animation.js';

/** What a kind of tween does differently in a timeline, where it is never started. */
export interface Course {
  /** The options that it lies by, in place of its own. */
  readonly options?: Options;
  /** Its channels, in place of `plan_course`. */
  plan?(): Channel[];
  /** Its duration, if that depends on the start values, which these channels have been given. */
  measure?(channels: readonly Channel[]): number;
  /** Is told the seconds into its first cycle, before its channels are asked for their values. */
  before_values?(elapsed: number, duration: number): void;
}

/** One tween of a timeline, checked. */
export interface Entry extends Source {
  readonly kind: 'entry';
  readonly tween: TweenAnimation;
  readonly course: Course | undefined;
  readonly options: Options;
  /** When it takes its channels: as a tween does, when its delay ends, or at once if it has `from`. */
  readonly claim: number;
  /** When its first cycle starts. */
  readonly start: number;
  readonly duration: number;
  readonly end: number;
}

/** Where in its instant a call lies. A play that sets out from that instant is already past those that lie `BEFORE`. */
export const enum Side {
  /** A hook at the end of an entry or a cycle. */
  BEFORE = -1,
  /** A timeline's own `call`, which is made in either direction. */
  ON = 0,
  /** Any other hook. */
  AFTER = 1,
  /** No call lies here: a search from here leaves out the whole instant. */
  PAST = 2,
}

/** A `call` of a timeline, or a hook of an entry. */
export interface Call {
  readonly kind: 'call';
  readonly time: number;
  readonly side: Side;
  readonly action: (cycle: number) => void;
  /** The tween that it is a hook of. */
  readonly tween?: TweenAnimation;
  /** For an `on_repeat`, which comes again after each cycle of this entry but the last. */
  readonly repeating?: Entry;
}

export type Lives = (obj: object) => boolean;

/** Whether a tween's object is alive, and all on the way to its values. */
export const is_living = (tween: TweenAnimation, lives: Lives): boolean =>
  lives(tween.obj) && (tween.find_parts()?.every(lives) ?? true);

/** The weight at `elapsed` seconds into the first cycle. Before that it is 0. */
export function weight_of(options: Options, duration: number, elapsed: number, source: Source): number {
  if (elapsed < -Precision.SLACK) return 0;
  return check_weight(weight_after(options, duration, elapsed), source);
}
