/** The two ways for a tween to head for a function target: in a given time, or at a given speed. */
import type { Guide } from '../animation/guide.js';
import { Curve } from '../easing/curve.js';
import { refuse } from '../errors.js';
import { Chase } from './chase.js';
import { ask_target } from './moving_target.js';
import type { TweenAnimation } from './tween_animation.js';

/** Refuses a chase's options that need a course known in advance. */
export function check_guide(tween: TweenAnimation): void {
  if (tween.is_steady || typeof tween.length === 'number') return;
  const { curve, repeat, on_repeat, additive } = tween.options;
  if (curve === Curve.LINEAR && repeat === 1 && !on_repeat && !additive) return;
  const fix = 'give the duration in seconds, or use spring or loop';
  refuse(tween.where, `a function target is chased at a constant speed, with no easing, repeat or additive; ${fix}`);
}

export function guide_for(tween: TweenAnimation): Guide {
  const { length } = tween;
  return typeof length === 'number' ? new Tracker(tween) : new Chase(tween, length.speed);
}

/** Has each write go from the start value to wherever the target is then. */
class Tracker implements Guide {
  constructor(private readonly tween: TweenAnimation) {}

  aim(weight: number): number {
    const { tween } = this;
    const { aimed, options } = tween;
    const targets = ask_target(tween);
    for (let index = 0; index < aimed.length; index++)
      aimed[index].start(aimed[index].from, targets[index], options, tween);
    return weight;
  }
}
