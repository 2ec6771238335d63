import type { Channel, NumberChannel } from '../animation/channel.js';
import type { Guide } from '../animation/guide.js';
import { check_finite, check_options, expected, label, refuse, show } from '../errors.js';
import { is_alive } from '../property/alive.js';
import { lerp_angle, lerp_degrees } from '../property/lerp.js';
import { is_object, type Key } from '../property/shape.js';
import type { Coroutine } from '../scheduler/effect.js';
import type { Lerp } from '../timing/options.js';
import type { Layable, Layout } from '../timeline/layout.js';
import { FRAME, Precision } from '../timing/time.js';
import { ask_target } from '../tween/moving_target.js';
import { snapshot } from '../tween/snapshot.js';
import { TweenAnimation } from '../tween/tween_animation.js';
import type { Mixable, MovingTarget, Path, Subject, Target, TweenOptions, ValueAt } from '../tween/types.js';
import { Oscillator, type SpringFeel, type SpringPhysics } from './oscillator.js';
import { Swing } from './swing.js';
import { velocity_of } from './velocity.js';

export interface SpringMotion<V> {
  /** Units a second at the start, as one number or one for each channel. By default, that of what it takes over. */
  velocity?: Target<V>;
  /** `lerp_angle` or `lerp_degrees`, to turn the short way to each target. It takes no other. */
  lerp?: Lerp<number>;
}

/** The options of `spring`: its physics or its feel, and those of a tween that make sense for it. */
export type SpringOptions<V = number> = (SpringPhysics | SpringFeel) &
  Pick<TweenOptions<V>, 'delay' | 'from' | 'on_start' | 'on_step' | 'on_complete'> &
  SpringMotion<V>;

/** The options that `spring` and `follow` share. */
export const SPRING_OPTIONS = [
  'stiffness',
  'damping',
  'mass',
  'duration',
  'bounce',
  'velocity',
  'lerp',
  'delay',
  'from',
];

/** Every channel that a spring moves has a swing for its mix. */
export const swing_of = (channel: Channel): Swing => channel.mix as Swing;

/** A linear tween over the time that the spring takes to rest. */
export class Spring extends TweenAnimation implements Layable, Guide {
  /** The seconds after its start at which it was last written. A new target counts from there. */
  protected written = 0;
  /** Once its swing is over, its function target is asked no more. */
  is_pursuing = true;

  /**
   * @param start_velocity What it sets off at, if it is not to inherit that.
   * @param angle_lerp Its `lerp` option.
   */
  constructor(
    name: string,
    obj: object,
    prop: Key,
    target: unknown,
    protected readonly oscillator: Oscillator,
    private start_velocity: unknown,
    private readonly angle_lerp: Lerp<number> | undefined,
  ) {
    super(name, obj, prop, target);
    if (angle_lerp !== undefined && angle_lerp !== lerp_angle && angle_lerp !== lerp_degrees)
      expected(this.where, 'lerp', 'lerp_angle or lerp_degrees (for any other, use a tween)', angle_lerp);
  }

  lay_in(layout: Layout, time: number, wait: number): number {
    const plan = (): Channel[] => this.give_velocities(this.plan_course());
    return layout.add_tween(this, time, wait, { plan, measure: (channels) => this.seconds_for(channels) });
  }

  override check(): void {
    const { obj, start_velocity: velocity } = this;
    if (is_object(velocity) && is_object(obj) && is_alive(obj))
      this.start_velocity = snapshot(velocity, obj, this.prop, this.options, this);
    if (!is_object(this.start_velocity)) check_finite(velocity ?? 0, 'velocity', this.where);
    super.check();
  }

  override plan_course(): Channel[] {
    const { start_velocity: velocity } = this;
    const channels = super.plan_course();
    const is_straight = channels.every(({ mix }) => mix === undefined);
    if (!is_straight && this.angle_lerp)
      refuse(this.where, 'a colour or a quaternion is no angle, so it takes no lerp');
    if (!is_straight && !this.is_steady) {
      const fix = 'start a new one for each target';
      refuse(this.where, `a spring cannot chase a function with a colour or a quaternion; ${fix}`);
    }
    if (!is_straight && velocity != null)
      refuse(this.where, 'a colour or a quaternion does not move in a straight line, so it takes no velocity');
    if (is_object(velocity)) this.check_velocities(velocity, channels);
    return channels.map((channel) => new Swing(channel as NumberChannel, this.oscillator, this.angle_lerp).channel);
  }

  private check_velocities(velocity: object, channels: readonly Channel[]): void {
    const keys = new Set(channels.map(({ key }) => String(key)));
    for (const [key, value] of Object.entries(velocity)) {
      if (check_finite(value, `velocity's ${show(key)}`, this.where) && !keys.has(key))
        refuse(this.where, `velocity has ${show(key)}, but the target moves only ${Array.from(keys).join(', ')}`);
    }
  }

  override inherit(channel: Channel, rival: Channel): void {
    const swing = swing_of(channel);
    // A channel that has been given its start value starts at rest.
    if (swing.has_velocity && channel.from === undefined) swing.velocity = velocity_of(rival, this.fiber.clock);
  }

  protected override read(): void {
    const { channels } = this;
    super.read();
    for (const channel of channels) swing_of(channel).stop_if_there();
    this.give_velocities(channels);
    // A function target may yet move.
    if (this.is_steady) this.length = this.seconds_for(channels);
  }

  /** Has its swings set off at the `velocity` option, where that names them. */
  private give_velocities<L extends readonly Channel[]>(channels: L): L {
    const { start_velocity: velocity } = this;
    for (const channel of channels) {
      const swing = swing_of(channel);
      swing.velocity =
        ((is_object(velocity) ? velocity[channel.key] : velocity) as number | undefined) ?? swing.velocity;
    }
    return channels;
  }

  /** One with nowhere to go takes a frame, so that a loop of them takes time. */
  private seconds_for(channels: readonly Channel[]): number {
    return channels.every((channel) => !channel.is_moving || swing_of(channel).is_at_rest) ? FRAME : this.duration;
  }

  /** It is its own guide, since a new target changes its swings. */
  protected override make_guide(): Guide {
    return this;
  }

  aim(weight: number): number {
    this.written = Math.max(this.elapsed, 0);
    return weight;
  }

  look(is_arriving: boolean): void {
    if (!this.retarget(this.written)) {
      this.is_pursuing &&= !is_arriving;
      return;
    }
    const since = this.elapsed - this.written;
    this.written = 0;
    this.is_pursuing = since < this.duration - Precision.SLACK;
    this.reschedule(this.duration, this.fiber.clock.now() - since);
  }

  /** Asks a function target. If that has moved, it starts a new swing as of some seconds into this one, and returns true. */
  protected retarget(seconds: number): boolean {
    const { channels } = this;
    const targets = ask_target(this) as number[];
    let has_moved = false;
    for (let index = 0; index < channels.length; index++) has_moved ||= channels[index].to !== targets[index];
    if (!has_moved || !this.is_running || !this.is_moving) return false;
    for (let index = 0; index < channels.length; index++) swing_of(channels[index]).set_off(seconds, targets[index]);
    return true;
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
  check_options(opts, [...SPRING_OPTIONS, 'on_start', 'on_step', 'on_complete'], where);
  const oscillator = new Oscillator(opts, where);
  const { velocity, lerp, delay, from, on_start, on_step, on_complete } = opts;
  const animation = new Spring('spring', obj, prop as P, target, oscillator, velocity, lerp);
  return animation.animate(oscillator.duration, { delay, from, on_start, on_step, on_complete });
}
