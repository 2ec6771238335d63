import { Animation } from '../animation/animation.js';
import type { Output } from '../animation/output.js';
import { check_function, check_options, label } from '../errors.js';
import type { Coroutine } from '../scheduler/effect.js';
import { read_options, type Options } from '../timing/options.js';
import { Precision } from '../timing/time.js';
import type { Mixable, Path, Subject, Target, TweenOptions, ValueAt } from '../tween/types.js';
import { Oscillator, type SpringFeel, type SpringPhysics } from './oscillator.js';
import { SPRING_OPTIONS, SpringMotion, type SpringVelocity } from './spring.js';
import { is_same, type Swing } from './swing.js';

/** The options of `follow`: those of a spring, without the hooks. */
export type FollowOptions<V = number> = (SpringPhysics | SpringFeel) &
  Pick<TweenOptions<V>, 'delay' | 'from'> &
  SpringVelocity<V>;

/** A spring with no end. It times its own swings, so a target that moves sets no timer. */
class FollowMotion extends SpringMotion {
  /** The seconds after the animation's start at which this swing began. */
  private swing_start = 0;
  /** Whether its last write put it on its target. */
  private is_resting = false;

  private swing_time(animation: Animation): number {
    return Math.max(animation.elapsed, 0) - this.swing_start;
  }

  /** Most follow one number, whose new target needs no plan. */
  protected override take_target(answer: unknown, options: Options): void {
    const { next, sampler } = this.swings!;
    if (!next && sampler!.ends.length === 2 && Number.isFinite(answer)) sampler!.ends[1] = answer as number;
    else super.take_target(answer, options);
  }

  override before_frame(animation: Animation): boolean {
    const { written } = this;
    const has_moved = this.target_has_moved(animation);
    const { elapsed } = animation;
    // A frame at rest counts as written.
    this.written = Math.max(elapsed, 0);
    if (!has_moved) return !this.is_resting || this.is_disturbed;
    this.set_off(written - this.swing_start);
    this.swing_start = written;
    // One that a skip has told to end has to get there first.
    if (animation.duration < Infinity) animation.end_after(this.finish_early(animation));
    return true;
  }

  override next_call(): undefined {
    return undefined;
  }

  /** Whether something else has moved it off the target that it rests on. */
  private get is_disturbed(): boolean {
    for (let output = this.swings; output; output = output.next) {
      const { sampler } = output;
      if (!sampler) continue;
      if (output.is_stale) return true;
      for (let index = 0; index < sampler.velocities.length; index++) {
        if (!output.holds(index)) continue;
        const found = output.read(index) as number;
        if (!is_same(found, sampler.to(index)) && found !== Math.fround(sampler.to(index))) return true;
      }
    }
    return false;
  }

  override before_write(animation: Animation): number {
    const { duration } = this.oscillator;
    const seconds = this.swing_time(animation);
    this.written = Math.max(animation.elapsed, 0);
    this.is_resting = seconds >= duration - Precision.SLACK;
    return this.is_resting ? 1 : seconds / duration;
  }

  override velocity({ animation, sampler }: Output, index: number): number {
    return (sampler as Swing | undefined)?.velocity_at(index, this.swing_time(animation)) ?? 0;
  }

  /** One that has been taken over ends at once. Under a skip it comes to rest first. */
  override finish_early(animation: Animation): number {
    const { elapsed, is_moving } = animation;
    return is_moving ? Math.max(elapsed, this.swing_start + this.oscillator.duration) : elapsed;
  }
}

/**
 * Follows a moving target on a spring, for ever: it sets off again whenever the target moves. It returns false when it is
 * taken over or released.
 * @example scheduler.start(follow(camera, 'position', () => hero.position, { duration: 0.8 }), { owner: camera });
 */
export function follow<O extends object, const P extends string | number>(
  obj: Subject<O>,
  prop: Path<O, P>,
  target: NoInfer<() => Target<Mixable<ValueAt<O, P>>>>,
  opts: NoInfer<FollowOptions<ValueAt<O, P>>> = {},
): Coroutine<boolean> {
  const where = label('follow', prop);
  check_function(target, 'the target', where);
  check_options(opts, SPRING_OPTIONS, where);
  const { velocity, delay, from } = opts;
  const motion = new FollowMotion('follow', obj, prop as P, target, new Oscillator(opts, where), velocity);
  return new Animation(motion, Infinity, motion.check(read_options({ delay, from }, where))).as_coroutine();
}
