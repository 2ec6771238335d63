import { check_function, check_no_more, expected, label } from '../errors.js';
import { is_object, type Key } from '../property/shape.js';
import { copy_of } from '../property/value.js';
import { View } from '../property/view.js';
import type { Subject as Moved } from '../scheduler/description.js';
import type { Coroutine } from '../scheduler/effect.js';
import { PlainTween } from '../speed/plain_tween.js';
import type { Duration, Lerp } from '../timing/options.js';
import { mixes_whole } from './snapshot.js';
import { TweenAnimation } from './tween_animation.js';
import type {
  Eased,
  EasingOrName,
  MovingTarget,
  OptionsFor,
  Path,
  PropsOptions,
  Subject,
  Targets,
  TweenOptions,
  ValueAt,
} from './types.js';

/**
 * Moves a property to `target`. It returns true if it completed, and false if a newer tween took it over.
 * @param prop A key, an index, or a dotted path such as `'position.x'`.
 * @param duration Seconds, or `{ speed }` in units a second.
 * @param opts Options, or just an easing.
 * @example yield* tween(hero, 'position', { x: 380, y: 90 }, 1.5, ease_out_quad);
 */
export function tween<O extends object, const P extends string | number, E extends string = string>(
  obj: Subject<O>,
  prop: Path<O, P>,
  target: NoInfer<MovingTarget<ValueAt<O, P>>>,
  duration: Duration,
  ...opts: OptionsFor<ValueAt<O, P>, TweenOptions<ValueAt<O, P>>, E>
): Coroutine<boolean>;
export function tween(
  obj: object,
  prop: Key,
  target: unknown,
  duration: Duration,
  opts?: unknown,
  extra?: unknown,
): Coroutine<boolean> {
  if (prop === undefined) expected('tween', 'the property', 'a key or a path', prop);
  check_no_more(extra, 'tween', prop);
  return new PlainTween('tween', obj, prop, target).animate(duration, opts);
}

/**
 * Moves several properties on one clock.
 * @example yield* tween_props(label, { y: -40, alpha: 0 }, 0.6, ease_out_cubic);
 */
export function tween_props<O extends object, E extends string = string>(
  obj: Subject<O>,
  targets: NoInfer<Targets<O, boolean> | (() => Targets<O, boolean>)>,
  duration: Duration,
  opts?: Eased<PropsOptions<O>, E>,
): Coroutine<boolean>;
/** Moves several properties on one clock. With a `lerp`, they may be booleans. */
export function tween_props<O extends object, E extends string = string>(
  obj: Subject<O>,
  targets: NoInfer<Targets<O> | (() => Targets<O>)>,
  duration: Duration,
  opts: Eased<PropsOptions<O>, E> & { lerp: object },
): Coroutine<boolean>;
export function tween_props(
  obj: object,
  targets: unknown,
  duration: Duration,
  opts?: unknown,
  extra?: unknown,
): Coroutine<boolean> {
  check_no_more(extra, 'tween_props');
  return new PlainTween('tween_props', obj, undefined, targets).animate(duration, opts);
}

/** A tween of a view, whose writes go to the user's function. */
class ValueTween extends TweenAnimation {
  constructor(
    view: View,
    target: unknown,
    private readonly set: object,
  ) {
    super('tween_value', view, 'value', target);
  }

  override get where(): string {
    return label(this.name);
  }

  override get mortal(): undefined {
    return undefined;
  }

  protected override get can_add(): boolean {
    return false;
  }

  override subject(): Partial<Moved> {
    return { objects: [this.set], properties: [] };
  }
}

type Widened<V> = V extends number ? number : V extends string ? string : V;

/**
 * Tweens a value that is not a property, and calls `set` with it.
 * @example yield* tween_value(1, 0, 2, (volume) => music.setVolume(volume));
 */
export function tween_value<V, E extends string = string>(
  from: V,
  to: NoInfer<MovingTarget<V>>,
  duration: Duration,
  set: NoInfer<(value: Widened<V>) => void>,
  ...opts: OptionsFor<V, Omit<TweenOptions<V>, 'additive'>, E>
): Coroutine<boolean>;
export function tween_value<V>(
  from: V,
  to: unknown,
  duration: Duration,
  set: (value: Widened<V>) => void,
  opts?: { lerp?: unknown } | EasingOrName,
  extra?: unknown,
): Coroutine<boolean> {
  check_function(set, 'set', 'tween_value');
  check_no_more(extra, 'tween_value');
  const lerp = typeof opts === 'object' ? (opts?.lerp as Lerp<unknown> | undefined) : undefined;
  const is_copied = is_object(from) && !mixes_whole(lerp, from, from);
  // The view's getter returns copies, so each write assigns a fresh vector, which `set` may keep.
  const view = is_copied ? new View(copy_of(from), copy_of, assign) : new View(from, (start) => start, assign);
  function assign(_: unknown, value: Widened<V>): void {
    set(value);
  }
  return new ValueTween(view as View, to, set).animate(duration, opts);
}
