import { expected, refuse } from '../errors.js';
import { length_of } from '../timing/cycle.js';
import { read_duration, type Duration, type Options } from '../timing/options.js';
import { after } from '../timing/time.js';
import type { OptionsFor, Target, TimingOptions } from '../tween/types.js';
import type { Channel } from '../animation/channel.js';
import { deep_copy } from '../property/value.js';
import { distance_of, plan } from '../tween/plan.js';
import { snapshot } from '../tween/snapshot.js';
import { check_fixed, read_seekable_options, seconds_at, time_within } from './checks.js';
import { weight_of } from './entry.js';
import { Seekable } from './seekable.js';

/**
 * A tween as a pure value: it has no scheduler, no hooks and no property, and can be read at any time.
 * @example
 * const fade = new Track(1, 0, 0.5, ease_out_quad);
 * sprite.alpha = fade.step(dt);
 * const halfway = fade.at(0.25);
 */
export class Track<V = number, E extends string = string> extends Seekable<V> {
  private readonly options: Options;
  private readonly duration: number;
  /** The track tweens this private property, and hands out copies of it. */
  private readonly box: { value: unknown };
  private readonly channels: readonly Channel[];

  /**
   * @param duration Seconds for one cycle, or `{ speed }` in units a second.
   * @param opts A tween's options without `from` and the hooks, or just an easing.
   */
  constructor(from: V, to: NoInfer<Target<V>>, duration: Duration, ...opts: OptionsFor<V, TimingOptions<V>, E>);
  constructor(from: V, to: unknown, duration: Duration, opts?: unknown) {
    super();
    const options = read_seekable_options(opts, 'check finished after each step, or use tween_value', 'Track');
    const time = read_duration(duration, options, 'Track');
    if (options.from !== undefined) refuse('Track', 'from is not an option here; pass it as the first argument');
    if (from == null || typeof from === 'function') expected('Track', 'from', 'a value to start from', from);
    if (to == null) expected('Track', 'the target', 'a value to move to', to);
    check_fixed(to, 'Track');
    this.options = options;
    // Without a lerp an instance is written in place, so it has to be a copy.
    this.box = { value: deep_copy(from, !options.lerp) };
    const request = { obj: this.box, prop: 'value', where: 'Track' };
    const target = snapshot(options.lerp ? deep_copy(to) : to, this.box, 'value', options, request);
    const channels = (this.channels = plan(request, target, options));
    for (const channel of channels) {
      if (channel.vector?.channels[0] === channel) channel.vector.replace();
      channel.start(channel.read(), channel.to, options, request);
    }
    this.duration =
      typeof time === 'number' ? time : seconds_at(time, distance_of(channels, request), options, request);
  }

  get length(): number {
    return after(this.options.delay, length_of(this.options, this.duration));
  }

  at(seconds: number): V {
    const { options } = this;
    const time = seconds < 0 ? seconds : time_within(seconds, this.length, 'Track.at');
    return this.mix(weight_of(options, this.duration, time - options.delay, { where: 'Track' }));
  }

  /** The value that it starts from. */
  get from(): V {
    return this.mix(0);
  }

  /** The value that its first cycle ends on, in full, even if the target was partial or relative. */
  get to(): V {
    return this.mix(1);
  }

  private mix(weight: number): V {
    for (const channel of this.channels) channel.set(channel.value_at(weight));
    return deep_copy(this.box.value, !this.options.lerp) as V;
  }
}
