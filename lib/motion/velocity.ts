import type { Clock } from '../runtime/clock.js';
import { locate, weight_at } from '../timing/cycle.js';
import type { Motion } from '../tween/motion.js';
import type { Key } from '../values/shape.js';

/** The step of progress over which a slope is taken. */
const STEP = 1e-6;

/** How fast a motion is moving a channel at this instant, in units for each second of `clock`. */
export function velocity_of(motion: Motion, anchor: object, key: Key, clock: Clock): number {
  const { options, elapsed } = motion;
  const duration = motion.duration as number;
  if (motion.row < 0) return 0;
  const { cycle, progress } = locate(options, duration, elapsed);
  if (progress === 1) return 0;
  // It looks back along the curve, unless it has only just begun.
  const step = progress > 2 * STEP ? -STEP : STEP;
  const [here, near, far] = [0, 1, 2].map(
    (steps) => motion.value_at(anchor, key, weight_at(options, cycle, progress + steps * step)) as number,
  );
  const first = (near - here) / step;
  const second = (far - near) / step;
  // Slopes that disagree lie across a jump in the curve, which is no velocity to hand on.
  if (!(Math.abs(first - second) <= 0.1 * Math.abs(first))) return 0;
  const own = motion.fiber.clock;
  return ((1.5 * first - 0.5 * second) / duration) * (own === clock ? 1 : clock.rate && own.rate / clock.rate);
}
