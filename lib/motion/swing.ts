import type { Source } from '../errors.js';
import type { Binding } from '../property/binding.js';
import { Blended, Interpolator, Mix } from '../property/interpolator.js';
import type { Options } from '../timing/options.js';
import type { Oscillator } from './oscillator.js';

/** Whether two values differ only by the rounding of a few sums. */
export const is_same = (from: number, to: number): boolean => Math.abs(from - to) <= 1e-14 * Math.abs(to);

/** Two rotations this close are the same but for rounding. */
const SAME_TURN = 1e-6;

/** A channel that would reach its target in this share of the spring's time is on it. */
const MOMENT = 1e-9;

/** Turns the share of a spring's time that has passed into its swing, along the value's own mix. */
export class Swing extends Interpolator {
  /** The velocity that each channel set off at. */
  readonly velocities: number[];
  /** The target that each channel set off for. A function target may have moved its end since. */
  private readonly rests: number[];
  /** Whether its channels are in a `Float32Array`, which cannot hold most targets exactly. */
  private is_single = false;

  constructor(
    private readonly inner: Interpolator,
    private readonly oscillator: Oscillator,
  ) {
    super(inner.ends);
    this.velocities = Array.from({ length: inner.ends.length / 2 }, () => 0);
    this.rests = this.velocities.map((_, index) => this.to(index));
  }

  override get kind(): Mix {
    return Mix.OTHER;
  }

  /** Colours and rotations do not move in straight lines, so a channel's velocity has no meaning for them. */
  get has_velocity(): boolean {
    return this.inner.kind === Mix.LINEAR;
  }

  override read(binding: Binding, options: Options, source: Source): void {
    this.inner.read(binding, options, source);
    this.is_single = binding.object instanceof Float32Array;
    this.stop_arrivals();
  }

  private starts_on_target(index: number): boolean {
    const to = this.to(index);
    return is_same(this.from(index), this.is_single ? Math.fround(to) : to);
  }

  /** A channel that may not pass its target, and is on it, stops dead. */
  private stop_arrivals(): void {
    const { velocities, oscillator } = this;
    for (let index = 0; oscillator.never_passes && index < velocities.length; index++) {
      const reach = Math.abs(velocities[index]) * oscillator.duration * MOMENT;
      if (this.starts_on_target(index) || Math.abs(this.from(index) - this.to(index)) <= reach) velocities[index] = 0;
    }
  }

  /** Whether the channels that a binding holds start on their targets, and still. */
  is_at_rest(binding: Binding, source: Source): boolean {
    // Two quaternions may differ and yet be one rotation.
    if (this.inner instanceof Blended) return this.inner.squared_distance(binding, source) <= SAME_TURN ** 2;
    return this.velocities.every(
      (velocity, index) => !binding.holds(index) || (!velocity && this.starts_on_target(index)),
    );
  }

  override mix(index: number, progress: number): number {
    const { oscillator } = this;
    const seconds = progress * oscillator.duration;
    const offset = this.from(index) - this.to(index);
    const rate = oscillator.braking_rate(offset, this.velocities[index]);
    if (rate) return this.to(index) + offset * Math.exp(-rate * seconds);
    oscillator.move_to(seconds);
    return this.inner.mix(index, 1 - oscillator.of_offset) + this.velocities[index] * oscillator.of_velocity;
  }

  /** Whether a target has moved since it set off. */
  get is_outdated(): boolean {
    const { ends, rests } = this;
    for (let index = 0; index < rests.length; index++) if (ends[2 * index + 1] !== rests[index]) return true;
    return false;
  }

  /** Sets off afresh for its targets, from where it is and at the velocity that it has, some seconds into its swing. */
  set_off(seconds: number): void {
    const { oscillator, ends, rests, velocities } = this;
    const has_ended = seconds >= oscillator.duration;
    if (!has_ended) oscillator.move_to(seconds);
    for (let index = 0; index < rests.length; index++) {
      const rest = rests[index];
      const offset = has_ended ? 0 : ends[2 * index] - rest;
      const velocity = has_ended ? 0 : velocities[index];
      const rate = oscillator.braking_rate(offset, velocity);
      const left = rate ? Math.exp(-rate * seconds) : oscillator.of_offset;
      ends[2 * index] = rest + offset * left + (rate ? 0 : velocity * oscillator.of_velocity);
      velocities[index] = rate ? velocity * left : oscillator.velocity(offset, velocity);
      rests[index] = ends[2 * index + 1];
    }
    this.stop_arrivals();
  }

  /** A channel's velocity, some seconds into its swing. */
  velocity_at(index: number, seconds: number): number {
    const { oscillator } = this;
    if (seconds >= oscillator.duration) return 0;
    const offset = this.from(index) - this.rests[index];
    const velocity = this.velocities[index];
    const rate = oscillator.braking_rate(offset, velocity);
    oscillator.move_to(seconds);
    return rate ? velocity * Math.exp(-rate * seconds) : oscillator.velocity(offset, velocity);
  }
}
