import { clamp } from '../easing/curve.js';
import { check_object, check_options, label, refuse } from '../errors.js';
import type { Claimant } from '../runtime/claims.js';
import type { Coroutine } from '../runtime/operation.js';
import { check_target, read_tween_options } from '../tween/make.js';
import { Motion } from '../tween/motion.js';
import { PartsMotion } from '../tween/parts_motion.js';
import type { Mixable, MovingTarget, Path, Subject, TweenOptions, ValueAt } from '../tween/types.js';
import type { Part } from '../values/part.js';
import { Oscillator, type SpringFeel, type SpringPhysics } from './oscillator.js';
import { velocity_of } from './velocity.js';

/** The options of `spring`: its physics or its feel, and those of a tween that make sense for it. */
export type SpringOptions<V = number> = (SpringPhysics | SpringFeel) &
  Pick<TweenOptions<V>, 'delay' | 'from' | 'on_step' | 'on_complete'>;

const OPTIONS = ['stiffness', 'damping', 'mass', 'duration', 'bounce', 'delay', 'from', 'on_step', 'on_complete'];

/** A linear tween over the time that the spring takes to rest, whose parts turn that time into the spring's swing. */
class Spring extends PartsMotion {
  oscillator!: Oscillator;
  private readonly velocities = new Map<Part, number[]>();

  protected override inherit_channel(loser: Claimant, part: Part, index: number): void {
    if (!(loser instanceof Motion) || part.starts[index] !== undefined) return;
    this.velocities_of(part)[index] = velocity_of(loser, part.anchor, part.keys[index], this.fiber.clock);
  }

  /** The velocity that each channel set off at. */
  private velocities_of(part: Part): number[] {
    if (!this.velocities.has(part))
      this.velocities.set(
        part,
        part.keys.map(() => 0),
      );
    return this.velocities.get(part)!;
  }

  /** A function target is asked only once a frame, by `open`. */
  protected override follow(): void {}

  /** If the target has moved, it sets off afresh from where it is, at the velocity that it has. */
  override open(): void {
    super.open();
    if (this.row < 0 || typeof this.target !== 'function') return;
    const { parts, oscillator } = this;
    const before = parts.map((part) => part.to.slice());
    super.follow();
    if (this.row < 0 || parts.every((part, at) => part.to.every((to, index) => to === before[at][index]))) return;
    oscillator.move_to(this.elapsed);
    parts.forEach((part, at) => {
      const velocities = this.velocities_of(part);
      before[at].forEach((rest, index) => {
        const offset = part.from[index] - rest;
        part.from[index] = rest + offset * oscillator.of_offset + velocities[index] * oscillator.of_velocity;
        velocities[index] = oscillator.velocity(offset, velocities[index]);
      });
    });
    this.start = this.fiber.clock.now();
    this.schedule();
    this.refresh();
  }

  protected override read(): number {
    super.read();
    for (const part of this.parts) this.make_springy(part);
    return 0;
  }

  private make_springy(part: Part): void {
    const { oscillator } = this;
    const { lerp, blend, is_colour } = part;
    if ((lerp || blend || is_colour) && typeof this.target === 'function') {
      refuse(
        this.where,
        'a spring cannot chase a function with a colour or a quaternion; start a new one for each target',
      );
    }
    const velocities = is_colour ? undefined : this.velocities_of(part);
    const swing = (progress: number): number => {
      oscillator.move_to(progress * oscillator.duration);
      return is_colour ? clamp(1 - oscillator.of_offset) : 1 - oscillator.of_offset;
    };
    // Colours and rotations swing along their own mix, where a channel's velocity has no meaning.
    if (lerp) part.lerp = (from, to, progress) => lerp(from, to, swing(progress));
    else if (blend) part.blend = (from, to, progress, out) => blend(from, to, swing(progress), out);
    else {
      part.blend = (from, to, progress, out) => {
        const weight = swing(progress);
        for (let index = 0; index < from.length; index++) {
          out[index] =
            from[index] + (to[index] - from[index]) * weight + (velocities?.[index] ?? 0) * oscillator.of_velocity;
        }
      };
    }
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
  check_object(obj, 'the object', where);
  check_options(opts, OPTIONS, where);
  const oscillator = new Oscillator(opts, where);
  const { delay, from, on_step, on_complete } = opts;
  const options = read_tween_options({ delay, from, on_step, on_complete }, 'spring', prop as P);
  const end = check_target(obj, prop as P, target, options, where);
  const motion = new Spring(obj, prop as P, end, oscillator.duration, options, undefined).named(where);
  motion.oscillator = oscillator;
  return motion.as_coroutine();
}
