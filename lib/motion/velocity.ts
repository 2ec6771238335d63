import type { Channel } from '../animation/channel.js';
import type { Clock } from '../scheduler/clock.js';
import { locate, weight_at } from '../timing/cycle.js';

/** An animation that knows its channels' velocities, which do not follow from its curve. */
export interface Paced {
  velocity_of(channel: Channel): number;
}

/** The step of progress over which a slope is taken. */
const STEP = 1e-6;

/** How fast a channel is moving at this instant, in units for each second of `clock`. */
export function velocity_of(channel: Channel, clock: Clock): number {
  const { animation } = channel;
  if (!animation.is_moving) return 0;
  const velocity = (animation as Partial<Paced>).velocity_of?.(channel) ?? slope_of(channel);
  const own = animation.fiber.clock;
  const rate = rate_apart_from(clock, own);
  return rate && (velocity * rate_apart_from(own, clock)) / rate;
}

/** Whether `outer` is `inner` itself, or one of the clocks above it. */
const is_beneath = (inner: Clock | undefined, outer: Clock): boolean =>
  inner !== undefined && (inner === outer || is_beneath(inner.above, outer));

/**
 * A clock's rate, leaving out the clocks that it shares with another: those slow both alike, even if they stop them. A skip
 * does not count either, so that it ends where watching would.
 */
function rate_apart_from(clock: Clock, other: Clock): number {
  if (!clock.above || is_beneath(other, clock)) return 1;
  const { paused, speed } = clock.settings;
  return paused ? 0 : speed * rate_apart_from(clock.above, other);
}

/** How fast a channel is moving, measured on its curve and by its own clock. */
function slope_of(channel: Channel): number {
  const { guide, options, elapsed, duration } = channel.animation;
  const { cycle, progress } = locate(options, duration, elapsed);
  if (progress === 1) return 0;
  // It looks back along the curve, unless it has only just begun.
  const step = progress > 2 * STEP ? -STEP : STEP;
  const [here, near, far] = [0, 1, 2].map((steps) => {
    const weight = weight_at(options, cycle, progress + steps * step);
    return channel.value_at(guide?.weight_for?.(weight) ?? weight) as number;
  });
  const first = (near - here) / step;
  const second = (far - near) / step;
  // Slopes that disagree lie across a jump in the curve, which is no velocity to hand on.
  if (!(Math.abs(first - second) <= 0.1 * Math.abs(first))) return 0;
  return (1.5 * first - 0.5 * second) / duration;
}
