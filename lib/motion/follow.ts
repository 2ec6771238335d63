import type { Channel } from '../animation/channel.js';
import { check_function, check_options, label } from '../errors.js';
import type { Coroutine } from '../scheduler/effect.js';
import { read_options } from '../timing/options.js';
import { Precision } from '../timing/time.js';
import type { Mixable, Path, Subject, Target, TweenOptions, ValueAt } from '../tween/types.js';
import { Oscillator, type SpringFeel, type SpringPhysics } from './oscillator.js';
import { SPRING_OPTIONS, Spring, swing_of, type SpringMotion } from './spring.js';
import { is_same } from './swing.js';
import type { Paced } from './velocity.js';

/** The options of `follow`: those of a spring, without the hooks. */
export type FollowOptions<V = number> = (SpringPhysics | SpringFeel) &
  Pick<TweenOptions<V>, 'delay' | 'from'> &
  SpringMotion<V>;

/** A spring with no end. It times its own swings, so a target that moves sets no timer. */
class Follow extends Spring implements Paced {
  /** The seconds after its start at which this swing began. */
  private swing_start = 0;
  /** Whether its last write put it on its target. */
  private is_on_target = false;

  override write_frame(): void {
    if (!this.check_life()) return;
    const { written } = this;
    const has_moved = this.retarget(written - this.swing_start);
    // A frame at rest counts as written.
    this.written = Math.max(this.elapsed, 0);
    if (has_moved) {
      this.swing_start = written;
      // One that a skip has told to end has to get there first.
      if (this.duration < Infinity) this.reschedule(this.earliest_end());
    } else if (this.is_on_target && !this.channels.some(is_disturbed)) return;
    // `aim` finds the weight.
    if (this.is_running) this.write(0);
  }

  protected override next_call(): undefined {
    return undefined;
  }

  override aim(): number {
    const { duration } = this.oscillator;
    this.written = Math.max(this.elapsed, 0);
    const seconds = this.written - this.swing_start;
    this.is_on_target = seconds >= duration - Precision.SLACK;
    return this.is_on_target ? 1 : seconds / duration;
  }

  velocity_of(channel: Channel): number {
    return swing_of(channel).velocity_at(Math.max(this.elapsed, 0) - this.swing_start);
  }

  /** One that has been taken over ends at once. Under a skip it comes to rest first. */
  protected override earliest_end(): number {
    const { elapsed } = this;
    return this.is_moving ? Math.max(elapsed, this.swing_start + this.oscillator.duration) : elapsed;
  }
}

/** Whether something else has moved a channel off the target that it rests on. */
function is_disturbed(channel: Channel): boolean {
  if (!channel.is_moving) return false;
  const [found, to] = [channel.read(), channel.to] as number[];
  return !!channel.vector?.is_stale || (!is_same(found, to) && found !== Math.fround(to));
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
  const { velocity, lerp, delay, from } = opts;
  const animation = new Follow('follow', obj, prop as P, target, new Oscillator(opts, where), velocity, lerp);
  return animation.animate_for(Infinity, read_options({ delay, from }, where));
}
