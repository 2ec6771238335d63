import { is_returning, is_rewinding, lag_of, locate, opening_weight, weight_at, type Timing } from '../timing/cycle.js';
import { Precision } from '../timing/time.js';

/**
 * The stretch of an animation that is under way, in a timebase's time: a cycle, or the hold after one. While
 * `t = (now - origin) * scale` is between 0 and 1, the weight is `weight + direction * ease(t)`.
 */
export class Span {
  origin = 0.5;
  scale = 0.5;
  weight = 0.5;
  /** 0 in a hold. */
  direction = 0.5;
}

interface Clock {
  readonly rate: number;
  now(): number;
  base_time(time: number): number;
}

const span = new Span();

/** To save allocating, every call returns the same object: read it at once. */
export function span_of(timing: Timing, duration: number, start: number, clock: Clock): Readonly<Span> {
  if (timing.repeat === 1) {
    span.origin = clock.base_time(start);
    span.scale = clock.rate / duration;
    span.weight = 0;
    span.direction = 1;
  } else find_cycle(timing, duration, start, clock);
  return span;
}

function find_cycle(timing: Timing, duration: number, start: number, clock: Clock): void {
  const { cycle, progress } = locate(timing, duration, clock.now() - start);
  const opening = start + cycle * (duration + timing.repeat_delay);
  const is_holding = progress === 1;
  // A cycle that rewinds is the first one with time running backwards from its end.
  const rewinds = !is_holding && is_rewinding(timing, cycle);
  const length = is_holding
    ? duration + timing.repeat_delay + lag_of(duration) + Precision.SLACK
    : rewinds
      ? -duration
      : duration;
  span.origin = clock.base_time(rewinds ? opening + duration : opening);
  span.scale = clock.rate / length;
  span.weight = is_holding ? weight_at(timing, cycle, 1) : rewinds ? 0 : opening_weight(timing, cycle);
  span.direction = is_holding ? 0 : !rewinds && is_returning(timing, cycle) ? -1 : 1;
}
