import type { Animation } from '../animation/animation.js';
import { list_of, type Output } from '../animation/output.js';
import { check_options, label, refuse, type Source } from '../errors.js';
import type { Binding } from '../property/binding.js';
import { Blended, Interpolator, Mix } from '../property/interpolator.js';
import type { Key } from '../property/shape.js';
import type { Coroutine } from '../scheduler/effect.js';
import type { Options } from '../timing/options.js';
import type { Plan } from '../tween/plan.js';
import { TweenMotion } from '../tween/tween_motion.js';
import type { Mixable, MovingTarget, Path, Subject, TweenOptions, ValueAt } from '../tween/types.js';
import { Oscillator, type SpringFeel, type SpringPhysics } from './oscillator.js';
import { velocity_of } from './velocity.js';

/** The options of `spring`: its physics or its feel, and those of a tween that make sense for it. */
export type SpringOptions<V = number> = (SpringPhysics | SpringFeel) &
  Pick<TweenOptions<V>, 'delay' | 'from' | 'on_step' | 'on_complete'>;

const OPTIONS = ['stiffness', 'damping', 'mass', 'duration', 'bounce', 'delay', 'from', 'on_step', 'on_complete'];

/** Whether two values differ only by rounding, which may have been a `Float32Array`'s. */
const is_same = (from: number, to: number): boolean =>
  Math.abs(from - to) <= 1e-9 * Math.max(Math.abs(to), 1) || from === Math.fround(to);

/** A spring is still if its velocity would carry it no further than this in its whole time, or it has this far to turn. */
const STILL = 1e-6;

/** Turns the share of a spring's time that has passed into its swing, along the value's own mix. */
class Swing extends Interpolator {
  /** The velocity that each channel set off at. */
  readonly velocities: number[];

  constructor(
    private readonly inner: Interpolator,
    private readonly oscillator: Oscillator,
  ) {
    super(inner.ends);
    this.velocities = Array.from({ length: inner.ends.length / 2 }, () => 0);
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
    this.stop_arrivals();
  }

  /** A channel that may not pass its target, and is on it, stops dead. */
  stop_arrivals(): void {
    const { velocities } = this;
    for (let index = 0; this.oscillator.never_passes && index < velocities.length; index++) {
      if (is_same(this.from(index), this.to(index))) velocities[index] = 0;
    }
  }

  /** Whether the channels that a binding holds start on their targets, and still. */
  is_at_rest(binding: Binding, source: Source): boolean {
    // Two quaternions may differ and yet be one rotation.
    if (this.inner instanceof Blended) return this.inner.squared_distance(binding, source) <= STILL ** 2;
    return this.velocities.every(
      (velocity, index) =>
        !binding.holds(index) ||
        (is_same(this.from(index), this.to(index)) && Math.abs(velocity) * this.oscillator.duration <= STILL),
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

  /** Has a channel set off afresh from where it is, at the velocity that it has, some seconds into a swing to `rest`. */
  set_off(index: number, rest: number, seconds: number): void {
    const { oscillator, velocities } = this;
    const offset = this.from(index) - rest;
    const rate = oscillator.braking_rate(offset, velocities[index]);
    if (rate) {
      const left = Math.exp(-rate * seconds);
      this.ends[2 * index] = rest + offset * left;
      velocities[index] *= left;
      return;
    }
    oscillator.move_to(seconds);
    this.ends[2 * index] = rest + offset * oscillator.of_offset + velocities[index] * oscillator.of_velocity;
    velocities[index] = oscillator.velocity(offset, velocities[index]);
  }
}

/** A linear tween over the time that the spring takes to rest. */
class SpringMotion extends TweenMotion {
  constructor(
    obj: object,
    prop: Key,
    target: unknown,
    private readonly oscillator: Oscillator,
  ) {
    super('spring', obj, prop, target);
  }

  protected override get is_straight(): boolean {
    return false;
  }

  protected override plan_for(target: unknown, options: Options): Plan {
    const first = super.plan_for(target, options);
    for (const output of list_of(first)) {
      if (!output.sampler) continue;
      const swing = (output.sampler = new Swing(output.sampler, this.oscillator));
      if (swing.has_velocity || typeof target !== 'function') continue;
      refuse(
        this.where,
        'a spring cannot chase a function with a colour or a quaternion; start a new one for each target',
      );
    }
    return first;
  }

  override inherits(): boolean {
    return true;
  }

  override inherit({ sampler, animation }: Output, index: number, loser: Output, loser_index: number): void {
    // A channel that has been given its start value starts at rest.
    if (!(sampler instanceof Swing && sampler.has_velocity && Number.isNaN(sampler.from(index)))) return;
    sampler.velocities[index] = velocity_of(loser, loser_index, animation.fiber.clock);
  }

  /** One with nowhere to go takes no time. A function target may yet move, so that is watched for as long as ever. */
  override read(animation: Animation): void {
    super.read(animation);
    if (typeof this.target === 'function') return;
    const is_at_rest = (output: Plan): boolean =>
      (output.sampler as Swing | undefined)?.is_at_rest(output, this) ?? true;
    if (list_of(this.planned).every(is_at_rest)) animation.restart(0);
  }

  override get needs_every_frame(): boolean {
    return typeof this.target === 'function';
  }

  /** If a function target has moved, it sets off afresh. */
  override before_frame(animation: Animation): void {
    if (typeof this.target !== 'function') return;
    const swings = list_of(this.planned).flatMap(({ sampler }) => (sampler as Swing | undefined) ?? []);
    const before = swings.map(({ ends }) => ends.slice());
    this.ask_target(animation.options);
    const has_moved = swings.some(({ ends }, at) => ends.some((end, index) => end !== before[at][index]));
    if (!has_moved || !animation.is_running || !animation.is_moving) return;
    swings.forEach((swing, at) => {
      swing.velocities.forEach((_, index) => swing.set_off(index, before[at][2 * index + 1], animation.elapsed));
      swing.stop_arrivals();
    });
    animation.restart(this.oscillator.duration);
  }

  /** A function target is asked only once a frame. */
  override before_write(_animation: Animation, weight: number): number {
    return weight;
  }
}

/**
 * Moves a property to `target` on a spring, and ends exactly there. It keeps the velocity of the tween or spring that
 * it takes over, so it can be retargeted at any moment. It returns false if it was taken over itself.
 * @example scheduler.start(spring(cursor, 'position', pointer, { duration: 0.6, bounce: 0.4 }));
 */
export function spring<O extends object, const P extends string | number>(
  obj: Subject<O>,
  prop: Path<O, P>,
  target: NoInfer<MovingTarget<Mixable<ValueAt<O, P>>>>,
  opts: NoInfer<SpringOptions<ValueAt<O, P>>> = {},
): Coroutine<boolean> {
  const where = label('spring', prop);
  check_options(opts, OPTIONS, where);
  const oscillator = new Oscillator(opts, where);
  const { delay, from, on_step, on_complete } = opts;
  return new SpringMotion(obj, prop as P, target, oscillator).animate(oscillator.duration, {
    delay,
    from,
    on_step,
    on_complete,
  });
}
