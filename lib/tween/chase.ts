import type { Animation } from '../animation/animation.js';
import { Motion, type Step } from '../animation/motion.js';
import { list_of, type Output } from '../animation/output.js';
import { Curve, clamp } from '../easing/curve.js';
import { refuse, type Source } from '../errors.js';
import type { Interpolator } from '../property/interpolator.js';
import type { Subject } from '../scheduler/description.js';
import type { Duration, Options } from '../timing/options.js';
import { Precision } from '../timing/time.js';
import type { TweenMotion } from './tween_motion.js';

/** Whether a target and a duration make a chase. If so, it refuses the options that need a course known in advance. */
export function is_chase(target: unknown, duration: Duration, options: Options, source: Source): boolean {
  if (typeof target !== 'function' || typeof duration === 'number') return false;
  if (options.curve !== Curve.LINEAR || options.repeat !== 1 || options.on_repeat) {
    const fix = 'give the duration in seconds, or use spring or loop';
    refuse(source.where, `a function target is chased at a constant speed, with no easing or repeat; ${fix}`);
  }
  return true;
}

/** The start values, or else the targets, of each of some interpolators. */
type Ends = number[][];

const enum End {
  FROM,
  TO,
}

/**
 * Plays a tween or a chain, and has each step with a speed and a function target head for that target at that speed until
 * it gets there. It goes in straight legs: whenever the target has moved, the tween's ends become those of a new leg, and
 * its duration grows or shrinks to suit.
 */
export class Chase extends Motion {
  /** 0 unless this step is a chase, and has read its start values. */
  private speed = 0;
  private animation: Animation = undefined!;
  private has_arrived = false;
  private samplers: Interpolator[] = [];
  /** Where the step began, which a relative target is added to. */
  private starts: Ends = [];
  /** The seconds into the step at which this leg began, and at which it was last written. */
  private set_off = 0;
  private written = 0;

  /** @param duration That of the first step. */
  constructor(
    private readonly tween: TweenMotion,
    private duration: Duration,
  ) {
    super();
  }

  read(animation: Animation): void {
    const { tween, duration } = this;
    tween.read(animation);
    if (tween.is_steady || typeof duration === 'number') return;
    this.animation = animation;
    this.speed = duration.speed;
    this.has_arrived = false;
    this.samplers = list_of(tween.planned).flatMap(({ sampler }) => sampler ?? []);
    this.starts = this.ends(End.FROM);
    this.set_off = this.written = 0;
  }

  private ends(end: End): Ends {
    return this.samplers.map(({ ends }) => ends.filter((_, at) => at % 2 === end));
  }

  private set_ends(end: End, values: Ends): void {
    this.samplers.forEach(({ ends }, at) => values[at].forEach((value, index) => (ends[2 * index + end] = value)));
  }

  /** How much of this leg lies behind, some seconds into the step. */
  private leg_weight(seconds: number): number {
    const time = this.animation.duration - this.set_off;
    return time > 0 ? clamp((seconds - this.set_off) / time) : 1;
  }

  /** What to ask the samplers for, at a weight of the whole step. Both ends are exact. */
  sampler_weight(weight: number): number {
    return this.is_chasing && weight > 0 && weight < 1 ? this.leg_weight(weight * this.animation.duration) : weight;
  }

  private get is_chasing(): boolean {
    return this.speed > 0;
  }

  /** Asks the target, and starts a new leg if it has moved. Returns whether it has. */
  private look(animation: Animation): boolean {
    const { tween, samplers } = this;
    const [from, to] = [this.ends(End.FROM), this.ends(End.TO)];
    this.set_ends(End.FROM, this.starts);
    try {
      tween.before_write(animation, 1);
    } finally {
      this.set_ends(End.FROM, from);
    }
    const target = this.ends(End.TO);
    if (!animation.is_running || !animation.is_moving) return false;
    if (target.every((values, at) => values.every((value, index) => value === to[at][index]))) return false;

    // The target may have moved at any time since the last write, so the new leg starts from there.
    this.set_ends(End.TO, to);
    const weight = this.leg_weight(this.written);
    const length = tween.distance();
    this.set_ends(
      End.FROM,
      samplers.map((sampler, at) => from[at].map((_, index) => sampler.value_at(index, weight))),
    );
    // Time is counted by the way that has been made, so a `lerp` that rounds loses none.
    if (length) this.set_off += (1 - tween.distance() / length) * (animation.duration - this.set_off);
    else this.set_off = this.written;
    this.set_ends(End.TO, target);
    const end = this.set_off + tween.distance() / this.speed;
    this.has_arrived = end <= animation.elapsed + Precision.SLACK;
    animation.end_after(this.has_arrived ? animation.elapsed : end);
    return true;
  }

  override get needs_every_frame(): boolean {
    return this.is_chasing;
  }

  override before_frame(animation: Animation): boolean {
    if (this.is_chasing && !this.has_arrived) this.look(animation);
    return true;
  }

  override before_write(animation: Animation, weight: number): number {
    if (!this.is_chasing) return this.tween.before_write(animation, weight);
    this.written = Math.max(animation.elapsed, 0);
    return this.sampler_weight(weight);
  }

  /** It looks once more when it gets to where the target was, and ends only if that is still there. */
  override next_call(): number | undefined {
    return this.is_chasing && !this.has_arrived ? this.animation.duration : undefined;
  }

  override make_call(animation: Animation): void {
    const is_alive = animation.life_test?.(this.mortal as never) ?? true;
    if (!is_alive || !animation.is_moving || !this.look(animation)) this.has_arrived = true;
  }

  override take_next_step(): void {
    this.duration = this.next_step!.duration;
    this.speed = 0;
    this.tween.take_next_step();
  }

  // The rest is the tween's.

  get where(): string {
    return this.tween.where;
  }

  get mortal(): object | undefined {
    return this.tween.mortal;
  }

  plan(animation: Animation, is_waiting: boolean): Output | undefined {
    return this.tween.plan(animation, is_waiting);
  }

  override distance(): number {
    return this.tween.distance();
  }

  override get is_steady(): boolean {
    return this.tween.is_steady;
  }

  override inherits(options: Options): boolean {
    return this.tween.inherits(options);
  }

  override inherit(output: Output, index: number, loser: Output, loser_index: number): void {
    this.tween.inherit(output, index, loser, loser_index);
  }

  override get moves(): boolean {
    return this.tween.moves;
  }

  override get next_step(): Step | undefined {
    return this.tween.next_step;
  }

  describe(): Subject {
    return this.tween.describe();
  }
}
