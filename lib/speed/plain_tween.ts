import type { Channel } from '../animation/channel.js';
import { is_object, type Bag } from '../property/shape.js';
import { TweenAnimation } from '../tween/tween_animation.js';
import { plan_plainly } from './plain_plan.js';

/**
 * The tween that `tween`, `tween_props` and `to` make. If it is plain, it is planned once, where another is planned at the
 * call, at the start and after a delay. Each method does what the one that it overrides would, or else calls that.
 */
export class PlainTween extends TweenAnimation {
  private is_plain = false;

  override check(): void {
    const { target } = this;
    let channels: Channel[] | undefined;
    try {
      channels = plan_plainly(this, target, this.options);
    } catch {
      // The general check meets the same error, and knows what to do with it.
    }
    if (channels === undefined) return super.check();
    this.is_plain = true;
    this.channels = channels;
    if (is_object(target)) this.target = copy_target(target);
  }

  protected override plan(): readonly Channel[] {
    this.is_plain &&= this.channels.every(still_fits);
    return this.is_plain ? this.channels : super.plan();
  }
}

function copy_target(target: Bag): Bag {
  const copy = { ...target };
  for (const key in copy) if (is_object(copy[key])) copy[key] = { ...copy[key] };
  return copy;
}

/** Whether planning afresh would give the same channel. */
function still_fits({ object, key, vector }: Channel): boolean {
  if (vector?.host !== undefined && vector.host[vector.key] !== object) return false;
  return typeof object[key] === 'number';
}
