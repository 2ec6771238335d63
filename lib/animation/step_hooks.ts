import type { Timebase } from '../scheduler/timebase.js';
import type { Span } from '../timing/span.js';
import { Precision } from '../timing/time.js';
import type { Animation } from './animation.js';

/**
 * The `on_step` hooks of a timebase, in the order started. In the middle of a cycle, a hook is called from here without a
 * look at its animation, which in a large scene saves several trips to memory.
 */
export class StepHooks {
  private readonly slots = new Map<Animation, number>();
  /** By slot. One that has been removed leaves a gap. */
  private readonly animations: (Animation | undefined)[] = [];
  private readonly hooks: (((progress: number) => void) | undefined)[] = [];
  /** When each one's cycle began, and how long it is. With a length of 0, the animation is asked on every frame. */
  private readonly cycles: number[] = [];
  private is_calling = false;

  /** Does nothing if it is there already. */
  add(animation: Animation): void {
    if (this.slots.has(animation)) return;
    this.close_gaps();
    this.slots.set(animation, this.animations.push(animation) - 1);
    this.hooks.push(animation.options.on_step);
    this.cycles.push(0.5, 0);
  }

  aim(animation: Animation, { origin, scale, direction }: Readonly<Span>): void {
    const slot = this.slots.get(animation)!;
    // An owner may die in any hook, so it is looked at before each.
    const is_plain = scale !== 0 && direction !== 0 && animation.motion.is_steady && !animation.fiber.owner;
    this.cycles[slot * 2] = scale < 0 ? origin + 1 / scale : origin;
    this.cycles[slot * 2 + 1] = is_plain ? Math.abs(1 / scale) : 0;
  }

  remove(animation: Animation): void {
    const slot = this.slots.get(animation)!;
    this.slots.delete(animation);
    this.animations[slot] = this.hooks[slot] = undefined;
    this.cycles[slot * 2 + 1] = 0;
  }

  /** Those that a hook starts come at the end, and wait for the next frame. */
  call(timebase: Timebase): void {
    const { animations, hooks, cycles } = this;
    this.close_gaps();
    this.is_calling = true;
    for (let slot = 0, count = animations.length; slot < count && !timebase.is_paused; slot++) {
      const animation = animations[slot];
      const hook = hooks[slot];
      const into = timebase.now - cycles[slot * 2];
      const length = cycles[slot * 2 + 1];
      try {
        if (into > Precision.SLACK && into < length - Precision.SLACK) hook!(into / length);
        else animation?.call_on_step();
      } catch (error) {
        animation!.fail(error);
      }
    }
    this.is_calling = false;
  }

  private close_gaps(): void {
    const { slots, animations, hooks, cycles } = this;
    if (this.is_calling || animations.length <= 2 * slots.size) return;
    let kept = 0;
    for (const [animation, slot] of slots) {
      animations[kept] = animation;
      hooks[kept] = hooks[slot];
      cycles.copyWithin(kept * 2, slot * 2, slot * 2 + 2);
      slots.set(animation, kept++);
    }
    animations.length = hooks.length = kept;
    cycles.length = kept * 2;
  }
}
