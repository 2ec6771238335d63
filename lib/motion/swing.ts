import type { NumberChannel } from '../animation/channel.js';
import type { Source } from '../errors.js';
import type { Mix } from '../property/mix.js';
import type { Lerp } from '../timing/options.js';
import type { Oscillator } from './oscillator.js';

/** Whether two values differ only by the rounding of a few sums. */
export const is_same = (from: number, to: number): boolean => Math.abs(from - to) <= 1e-14 * Math.abs(to);

/** Two rotations this close are the same but for rounding. */
const SAME_TURN = 5e-7;

/** A channel that would reach its target in this share of the spring's time is on it. */
const MOMENT = 1e-9;

/** One channel of a spring. It turns the share of the spring's time that has passed into the swing from end to end. */
export class Swing implements Mix<number> {
  /** What it set off at. */
  velocity = 0;
  /** The value's own mix, along which it swings. */
  private readonly inner: Mix<number> | undefined;

  /**
   * It takes the place of the channel's mix.
   * @param angle_lerp The lerp of an angle, which is to turn the short way.
   */
  constructor(
    readonly channel: NumberChannel,
    private readonly oscillator: Oscillator,
    private readonly angle_lerp: Lerp<number> | undefined,
  ) {
    this.inner = channel.mix as Mix<number> | undefined;
    channel.mix = this;
  }

  /** Colours and rotations do not move in straight lines, so a channel's velocity has no meaning for them. */
  get has_velocity(): boolean {
    return this.inner === undefined;
  }

  set_ends(from: number, to: number, source: Source): void {
    this.inner?.set_ends?.(from, to, source);
  }

  /** What it swings towards. For an angle that is the nearest one that points as the target does. */
  private get goal(): number {
    const { from, to } = this.channel;
    return this.angle_lerp === undefined ? to : this.angle_lerp(from, to, 1);
  }

  at(from: number, target: number, progress: number): number {
    const { oscillator, inner, velocity, angle_lerp } = this;
    const to = angle_lerp === undefined ? target : angle_lerp(from, target, 1);
    const seconds = progress * oscillator.duration;
    const rate = oscillator.braking_rate(from - to, velocity);
    if (rate) return to + (from - to) * Math.exp(-rate * seconds);
    oscillator.move_to(seconds);
    const weight = 1 - oscillator.of_offset;
    return inner ? inner.at(from, to, weight) : from + (to - from) * weight + velocity * oscillator.of_velocity;
  }

  private get starts_on_target(): boolean {
    const { channel, goal } = this;
    // A `Float32Array` cannot hold most targets exactly.
    return is_same(channel.from, channel.object instanceof Float32Array ? Math.fround(goal) : goal);
  }

  /** Whether it starts on its target, and still. */
  get is_at_rest(): boolean {
    // Two quaternions may differ and yet be one rotation.
    const turn = this.inner?.distance?.(this.channel.from, this.channel.to) ?? NaN;
    return Number.isNaN(turn) ? !this.velocity && this.starts_on_target : turn <= SAME_TURN;
  }

  /** One that may not pass its target, and is on it, stops dead. */
  stop_if_there(): void {
    const { oscillator, channel } = this;
    if (!oscillator.never_passes) return;
    const reach = Math.abs(this.velocity) * oscillator.duration * MOMENT;
    if (this.starts_on_target || Math.abs(channel.from - this.goal) <= reach) this.velocity = 0;
  }

  /** Its velocity, some seconds into the swing. */
  velocity_at(seconds: number): number {
    const { oscillator, velocity, channel } = this;
    if (seconds >= oscillator.duration) return 0;
    const offset = channel.from - this.goal;
    const rate = oscillator.braking_rate(offset, velocity);
    if (rate) return velocity * Math.exp(-rate * seconds);
    oscillator.move_to(seconds);
    return oscillator.velocity(offset, velocity);
  }

  /** Sets off for a new target, from where it is and at the velocity that it has, some seconds into the swing. */
  set_off(seconds: number, target: number): void {
    const { channel } = this;
    const { duration } = this.oscillator;
    const from = seconds < duration ? this.at(channel.from, channel.to, seconds / duration) : channel.to;
    this.velocity = this.velocity_at(seconds);
    channel.from = from;
    channel.to = target;
    this.stop_if_there();
  }
}
