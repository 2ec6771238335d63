import type { Animation } from '../animation/animation.js';
import { list_of, type Output } from '../animation/output.js';
import { check_finite, check_options, label, refuse, show } from '../errors.js';
import { is_alive } from '../property/alive.js';
import { is_object, type Key } from '../property/shape.js';
import type { Coroutine } from '../scheduler/effect.js';
import type { Options } from '../timing/options.js';
import { FRAME, Precision } from '../timing/time.js';
import type { Plan } from '../tween/plan.js';
import { snapshot } from '../tween/snapshot.js';
import { TweenMotion } from '../tween/tween_motion.js';
import type { Mixable, MovingTarget, Path, Subject, Target, TweenOptions, ValueAt } from '../tween/types.js';
import { Oscillator, type SpringFeel, type SpringPhysics } from './oscillator.js';
import { Swing } from './swing.js';
import { velocity_of } from './velocity.js';

export interface SpringVelocity<V> {
  /** Units a second at the start, as one number or one for each channel. By default, that of what it takes over. */
  velocity?: Target<V>;
}

/** The options of `spring`: its physics or its feel, and those of a tween that make sense for it. */
export type SpringOptions<V = number> = (SpringPhysics | SpringFeel) &
  Pick<TweenOptions<V>, 'delay' | 'from' | 'on_step' | 'on_complete'> &
  SpringVelocity<V>;

/** The options that `spring` and `follow` share. */
export const SPRING_OPTIONS = ['stiffness', 'damping', 'mass', 'duration', 'bounce', 'velocity', 'delay', 'from'];

/** A linear tween over the time that the spring takes to rest. */
export class SpringMotion extends TweenMotion {
  /** The seconds after the animation's start at which it was last written. A new target counts from there. */
  protected written = 0;
  /** Whether its swing is over, and its function target is to be asked no more. */
  private has_arrived = false;

  /** @param start_velocity What it sets off at, if it is not to inherit that. */
  constructor(
    name: string,
    obj: object,
    prop: Key,
    target: unknown,
    protected readonly oscillator: Oscillator,
    private start_velocity: unknown,
  ) {
    super(name, obj, prop, target);
  }

  protected get swings(): Output<Swing> | undefined {
    return this.planned as Output<Swing> | undefined;
  }

  override check(options: Options): Options {
    const { obj, start_velocity: velocity } = this;
    if (is_object(velocity) && is_object(obj) && is_alive(obj))
      this.start_velocity = snapshot(velocity, obj, this.prop, options, this);
    if (!is_object(this.start_velocity)) check_finite(velocity ?? 0, 'velocity', this.where);
    return super.check(options);
  }

  /** Checks that the given velocity suits the channels. */
  private check_velocity(outputs: Plan[]): void {
    const { start_velocity: velocity, where } = this;
    if (outputs.some(({ sampler }) => !(sampler as Swing).has_velocity))
      refuse(where, 'a colour or a quaternion does not move in a straight line, so it takes no velocity');
    if (!is_object(velocity)) return;
    const channels = outputs.flatMap(({ layout }) => layout.channels.map(String));
    for (const [key, value] of Object.entries(velocity)) {
      if (check_finite(value, `velocity's ${show(key)}`, where) && !channels.includes(key))
        refuse(where, `velocity has ${show(key)}, but the target moves only ${channels.join(', ')}`);
    }
  }

  private give_velocity({ layout, sampler }: Output<Swing>): void {
    const { start_velocity: velocity } = this;
    layout.channels.forEach((channel, index) => {
      const given = (is_object(velocity) ? velocity[channel] : velocity) as number | undefined;
      if (sampler && given != null) sampler.velocities[index] = given;
    });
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
    if (this.start_velocity != null) this.check_velocity(list_of(first).filter(({ sampler }) => sampler));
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

  /** One with nowhere to go takes a frame, so that a loop of them takes time. A function target may yet move. */
  override read(animation: Animation): void {
    super.read(animation);
    if (this.start_velocity != null) for (const output of list_of(this.swings)) this.give_velocity(output);
    if (typeof this.target === 'function') return;
    const is_at_rest = (output: Plan): boolean =>
      (output.sampler as Swing | undefined)?.is_at_rest(output, this) ?? true;
    if (list_of(this.planned).every(is_at_rest)) animation.restart(FRAME);
  }

  override get needs_every_frame(): boolean {
    return typeof this.target === 'function';
  }

  override before_frame(animation: Animation): boolean {
    if (typeof this.target === 'function' && !this.has_arrived) this.look(animation);
    return true;
  }

  /** It looks once more as it comes to rest, and ends only if a function target is still there. */
  override next_call(): number | undefined {
    return typeof this.target === 'function' && !this.has_arrived ? this.oscillator.duration : undefined;
  }

  override make_call(animation: Animation): void {
    const lives = animation.life_test?.(this.obj as never) ?? true;
    if (!lives || !animation.is_moving || !this.look(animation)) this.has_arrived = true;
  }

  /** Asks the target, and starts a new swing if it has moved. Returns whether it has. */
  private look(animation: Animation): boolean {
    if (!this.target_has_moved(animation)) return false;
    const { duration } = this.oscillator;
    const since = animation.elapsed - this.written;
    this.set_off(this.written);
    this.written = 0;
    this.has_arrived = since >= duration - Precision.SLACK;
    animation.restart(duration, since);
    return true;
  }

  /** Asks a function target where it is now. */
  protected target_has_moved(animation: Animation): boolean {
    this.ask_target(animation.options);
    for (let output = this.swings; output; output = output.next) {
      if (output.sampler?.is_outdated) return animation.is_running && animation.is_moving;
    }
    return false;
  }

  /** Sets off afresh, some seconds into a swing. */
  protected set_off(seconds: number): void {
    for (let output = this.swings; output; output = output.next) output.sampler?.set_off(seconds);
  }

  /** A function target is not asked for each write. */
  override before_write(animation: Animation, weight: number): number {
    this.written = Math.max(animation.elapsed, 0);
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
  check_options(opts, [...SPRING_OPTIONS, 'on_step', 'on_complete'], where);
  const oscillator = new Oscillator(opts, where);
  const { velocity, delay, from, on_step, on_complete } = opts;
  const motion = new SpringMotion('spring', obj, prop as P, target, oscillator, velocity);
  return motion.animate(oscillator.duration, { delay, from, on_step, on_complete });
}
