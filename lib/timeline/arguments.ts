/** Reads the two ways to give `Timeline.add` a tween. */
import { Animation } from '../animation/animation.js';
import { check_no_more, check_options, expected, label, refuse } from '../errors.js';
import type { Key } from '../property/shape.js';
import { deep_copy } from '../property/value.js';
import { State, observer } from '../scheduler/effect.js';
import { refuse_restart } from '../scheduler/script.js';
import { read_duration, read_options } from '../timing/options.js';
import { TweenAnimation } from '../tween/tween_animation.js';
import { check_fixed, check_no_hooks } from './checks.js';

export const ADD = 'Timeline.add';

const HOOK_FIX = 'use timeline.call(fn, at)';

/** Reads `(obj, prop, target, duration, opts?)`. */
export function read_arguments(args: unknown[]): [tween: TweenAnimation, at: unknown] {
  const [obj, prop, target, time, opts, extra] = args as [object, Key, ...unknown[]];
  check_no_more(extra, ADD, prop);
  if (prop === undefined) expected(ADD, 'the property', 'a key or a path', prop);
  const is_object = typeof opts === 'object' && opts !== null;
  const { at, ...rest } = (is_object ? opts : {}) as { at?: unknown };
  const options = check_no_hooks(read_options(is_object ? rest : opts, ADD, prop, true), HOOK_FIX, ADD, prop);
  const length = read_duration(time, options, ADD, prop);
  check_fixed(target, label(ADD, prop));
  if (options.additive && options.from !== undefined) refuse(label(ADD, prop), 'an additive entry takes no from');
  const tween = new TweenAnimation(ADD, obj, prop, options.lerp ? deep_copy(target) : target);
  tween.length = length;
  tween.options = options;
  tween.check();
  return [tween, at];
}

/** Reads the `{ at }` that follows a coroutine or a timeline. */
export function read_at([, opts = {}, extra]: unknown[]): unknown {
  if (typeof opts !== 'object') expected(ADD, 'options', "an object such as { at: '<' }", opts);
  if (extra !== undefined) refuse(ADD, 'got one argument too many; after a tween or a timeline, pass only { at }');
  check_options(opts!, ['at'], ADD);
  return (opts as { at?: unknown }).at;
}

/** Reads `(coroutine, { at }?)`. */
export function read_coroutine(args: unknown[]): [tween: TweenAnimation, at: unknown] {
  const [animation] = args;
  if (!(animation instanceof Animation)) {
    expected(
      ADD,
      'what is added',
      'a timeline, a tween, or an object with its property, target and duration',
      animation,
    );
  }
  if (animation.stage !== State.FRESH) refuse_restart(ADD);
  if (!(animation instanceof TweenAnimation && animation.is_seekable)) {
    refuse(ADD, `${animation.where} cannot be sought; add a timeline, or a tween or keyframes with a fixed target`);
  }
  check_fixed(animation.target, label(ADD, animation.prop));
  check_no_hooks(animation.options, HOOK_FIX, ADD, animation.prop);
  return [animation, read_at(args)];
}

/** Uses up a coroutine that a timeline has taken, so that it can be neither started nor reported as forgotten. */
export function retire(animation: Animation): void {
  observer.current?.started(animation);
  animation.close();
}
