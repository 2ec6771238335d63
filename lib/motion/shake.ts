import { Claim, type Channel, type NumberChannel } from '../animation/channel.js';
import { clamp } from '../easing/curve.js';
import { smoothstep } from '../easing/makers.js';
import { check_amount, check_finite, check_options, check_positive, expected, label, refuse } from '../errors.js';
import { lerp } from '../property/lerp.js';
import { find_property } from '../property/property.js';
import type { Key } from '../property/shape.js';
import type { Coroutine } from '../scheduler/effect.js';
import type { Layable, Layout } from '../timeline/layout.js';
import { check_weight, weight_at } from '../timing/cycle.js';
import { DEFAULTS, amended, read_options } from '../timing/options.js';
import { plan } from '../tween/plan.js';
import { TweenAnimation } from '../tween/tween_animation.js';
import type { EasingOrName, Mixable, Path, Subject, Target, ValueAt, WithEasing } from '../tween/types.js';
import type { Offset } from './layer.js';
import { Offsets } from './offsets.js';

/** The options of `shake`. */
export interface ShakeOptions {
  /** The same seed gives the same shake. 0 by default. */
  seed?: number;
  /** How many times a second it heads for a new spot. 25 by default. */
  frequency?: number;
  /** How it dies away: its strength is 1 less this curve. `ease_out_quad` by default. */
  easing?: EasingOrName;
}

/** From -1 to 1, for a channel at some seconds in. */
type Wave = (seconds: number, channel: number) => number;

/** A wave on top of a property, which dies away over its duration. Its target is the amount for each channel. */
class Shake extends TweenAnimation implements Layable {
  /** It changes no vector for another, unless that is frozen. */
  readonly is_whole = false;
  private offsets: readonly Offset[] = [];

  constructor(
    name: string,
    obj: object,
    prop: Key,
    amount: unknown,
    private readonly wave: Wave,
  ) {
    super(name, obj, prop ?? '', amount);
  }

  /** Checks the rest of a call, and makes the coroutine. */
  shake_for(duration: number, easing: EasingOrName = 'ease_out_quad'): Coroutine<boolean> {
    const options = read_options({ easing }, this.name, this.prop);
    if (typeof this.target === 'function') expected(this.where, 'the amount', 'a fixed value', this.target);
    return this.animate_for(duration, options);
  }

  override get full_claim(): Claim {
    return Claim.OFFSET;
  }

  override get suits_rows(): boolean {
    return false;
  }

  /** There it is an additive entry that ends where it began. */
  lay_in(layout: Layout, time: number, wait: number): number {
    const { duration, options, wave } = this;
    if (duration === Infinity) layout.refuse(`an endless ${this.where}`);
    const plan_offsets = (): Channel[] => {
      const shaken = (this.plan_course() as NumberChannel[]).filter(({ to }) => to);
      shaken.forEach((channel, index) => {
        const amount = channel.to;
        const envelope = (progress: number): number => 1 - clamp(check_weight(weight_at(options, 0, progress), this));
        channel.mix = { at: (_from, _to, progress) => amount * wave(progress * duration, index) * envelope(progress) };
        channel.to = 0;
      });
      return shaken;
    };
    return layout.add_tween(this, time, wait, { options: amended(DEFAULTS, { additive: true }), plan: plan_offsets });
  }

  override plan_course(): Channel[] {
    const { owner, info } = find_property(this.obj, this.prop!, this);
    const requests = info.rules.sets?.map((prop) => ({ obj: owner, prop, where: this.where })) ?? [this];
    const channels = requests.flatMap((request) => plan(request, this.target, this.options));
    if (channels.some(({ mix }) => mix?.is_absolute)) {
      refuse(this.where, 'nothing can be added to a quaternion or a packed colour; use an angle or a number');
    }
    // An offset takes nothing over, and so has no claim on what it overlaps.
    for (const channel of channels) channel.overlap = undefined;
    return channels;
  }

  protected override read(): void {
    super.read();
    const shaken = (this.channels as NumberChannel[]).filter(({ to, is_moving }) => to && is_moving && this.duration);
    this.offsets = shaken.map((channel) => Offsets.of(this.claims).add(channel));
  }

  /** The offsets do the writing. */
  protected override write_channels(weight: number): void {
    const { elapsed } = this;
    // The weight of one that has no end stays at 0.
    const envelope = 1 - clamp(weight);
    this.offsets.forEach((offset, index) => {
      if (!offset.channel.is_moving) return;
      if (offset.channel.vector) this.claims.keep_up(offset.channel.vector);
      Offsets.of(this.claims).move(offset, offset.channel.to * this.wave(elapsed, index) * envelope);
    });
  }
}

/** Mixes a number into a 32-bit hash. */
function hash_in(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  const again = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  return again ^ (again >>> 13);
}

/** So that no shake is feeble, its first swing is at least this share of its strength, and takes at most this of its time. */
const FIRST_SWING = 0.8;
const FIRST_SHARE = 0.25;

/**
 * Jitters a property by up to `strength`, dying away. It adds on top of whatever tween holds the property, and leaves
 * nothing behind. It returns false if the object has died.
 * @param strength A number for every channel, or one for each channel to shake.
 * @param duration Seconds. With `Infinity` it keeps its strength until it is cancelled or released.
 * @example scheduler.start(shake(camera, 'position', { x: 12, y: 8 }, 0.4));
 */
export function shake<O extends object, const P extends string | number, E extends string = string>(
  obj: Subject<O>,
  prop: Path<O, P>,
  strength: NoInfer<Target<Mixable<ValueAt<O, P>>>>,
  duration: number,
  opts?: WithEasing<ShakeOptions, E>,
): Coroutine<boolean>;
export function shake(
  obj: object,
  prop: Key,
  strength: unknown,
  duration: number,
  opts: ShakeOptions = {},
): Coroutine<boolean> {
  const where = label('shake', prop);
  check_options(opts, ['seed', 'frequency', 'easing'], where);
  if (duration !== Infinity) check_amount(duration, 'duration', where);
  else if (opts.easing !== undefined) refuse(where, 'an endless shake does not die away, so it takes no easing');
  const seed = check_finite(opts.seed ?? 0, 'seed', where);
  const frequency = check_positive(opts.frequency ?? 25, 'frequency', where);
  // The fraction counts too, so that a random number from 0 to 1 makes a seed.
  const hash = hash_in(hash_in(1, seed), (seed % 1) * 2 ** 32);
  const spot = (index: number, channel: number): number => {
    const random = index && hash_in(hash_in(hash, channel), index) / 2 ** 31;
    return index === 1 ? lerp(random, random < 0 ? -1 : 1, FIRST_SWING) : random;
  };
  const wave: Wave = (seconds, channel) => {
    const first = Math.min(1 / frequency, duration * FIRST_SHARE);
    const turns = seconds < first ? seconds / first : 1 + (seconds - first) * frequency;
    const index = Math.floor(turns);
    return lerp(spot(index, channel), spot(index + 1, channel), smoothstep(turns - index));
  };
  return new Shake('shake', obj, prop, strength, wave).shake_for(duration, opts.easing);
}

/** The top of sin(3πp)(1 - p)², which a punch is divided by so that it peaks at its amount. */
const PUNCH_PEAK = 0.716_397;

/**
 * Kicks a property out by `amount`, then lets it swing back and settle. Like `shake`, it adds on top of any tween.
 * @example scheduler.start(punch(button, 'scale', 0.2, 0.3));
 */
export function punch<O extends object, const P extends string | number>(
  obj: Subject<O>,
  prop: Path<O, P>,
  amount: NoInfer<Target<Mixable<ValueAt<O, P>>>>,
  duration: number,
): Coroutine<boolean> {
  check_amount(duration, 'duration', 'punch', prop);
  const wave: Wave = (seconds) => Math.sin((3 * Math.PI * seconds) / duration) / PUNCH_PEAK;
  return new Shake('punch', obj, prop as P, amount, wave).shake_for(duration);
}
