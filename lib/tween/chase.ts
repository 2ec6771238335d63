import type { Guide } from '../animation/guide.js';
import { clamp } from '../easing/curve.js';
import { Precision } from '../timing/time.js';
import { ask_target } from './moving_target.js';
import type { TweenAnimation } from './tween_animation.js';

/**
 * Has a tween head for a function target at a speed, until it gets there. It goes in straight legs: whenever the target has
 * moved, the channels' ends become those of a new leg, and the tween's duration grows or shrinks to suit.
 */
export class Chase implements Guide {
  is_pursuing = true;
  /** Where the tween began, which a relative target is added to. */
  private readonly starts: readonly unknown[];
  /** The seconds into the tween at which this leg began, and at which it was last written. */
  private set_off = 0;
  private written = 0;

  constructor(
    private readonly tween: TweenAnimation,
    private readonly speed: number,
  ) {
    this.starts = tween.aimed.map(({ from }) => from);
  }

  /** How much of this leg lies behind, some seconds into the tween. */
  private leg_weight(seconds: number): number {
    const time = this.tween.duration - this.set_off;
    return time > 0 ? clamp((seconds - this.set_off) / time) : 1;
  }

  /** The channels' weight, at a weight of the whole tween. Both ends are exact. */
  weight_for(weight: number): number {
    return weight > 0 && weight < 1 ? this.leg_weight(weight * this.tween.duration) : weight;
  }

  aim(weight: number): number {
    this.written = Math.max(this.tween.elapsed, 0);
    return this.weight_for(weight);
  }

  look(is_arriving: boolean): void {
    const { tween, starts } = this;
    const { aimed, options } = tween;
    const targets = ask_target(tween).map((target, index) =>
      options.relative ? (target as number) + (starts[index] as number) : target,
    );
    if (!tween.is_running || !tween.is_moving || aimed.every(({ to }, index) => to === targets[index])) {
      this.is_pursuing &&= !is_arriving;
      return;
    }
    // The target may have moved at any time since the last write, so the new leg starts from there.
    const weight = this.leg_weight(this.written);
    const length = tween.distance();
    const places = aimed.map((channel) => channel.value_at(weight));
    aimed.forEach((channel, index) => channel.set_ends(places[index], channel.to, tween));
    // It advances by the distance that has been covered, so that a `lerp` that rounds loses no time.
    if (length) this.set_off += (1 - tween.distance() / length) * (tween.duration - this.set_off);
    else this.set_off = this.written;
    aimed.forEach((channel, index) => channel.set_ends(channel.from, targets[index], tween));
    const end = this.set_off + tween.distance() / this.speed;
    this.is_pursuing = end > tween.elapsed + Precision.SLACK;
    // One that was to take no time is not in the table yet.
    if (!tween.table) tween.mount();
    tween.reschedule(this.is_pursuing ? end : tween.elapsed);
  }
}
