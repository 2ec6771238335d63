import { check_function, expected } from '../errors.js';
import type { Coroutine } from '../runtime/operation.js';
import type { Duration } from '../timing/options.js';
import { copy_of, is_list, is_object, is_value, type Key } from '../values/shape.js';
import { make_motion } from './make.js';
import { Bit } from './writer.js';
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
export function tween(obj: object, prop: Key, target: unknown, duration: Duration, opts?: unknown): Coroutine<boolean> {
  if (prop === undefined) expected('tween', 'the property', 'a key or a path', prop);
  return make_motion('tween', obj, prop, target, duration, opts).as_coroutine();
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
export function tween_props(obj: object, targets: unknown, duration: Duration, opts?: unknown): Coroutine<boolean> {
  return make_motion('tween_props', obj, undefined, targets, duration, opts).as_coroutine();
}

/** A property whose writes go to a function. */
class Outlet<V> {
  constructor(
    private readonly get: () => V,
    private readonly set: (value: V) => void,
  ) {}

  get value(): V {
    return this.get();
  }

  set value(value: V) {
    const { set } = this;
    set(value);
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
  ...opts: OptionsFor<V, TweenOptions<V>, E>
): Coroutine<boolean>;
export function tween_value<V>(
  from: V,
  to: unknown,
  duration: Duration,
  set: (value: Widened<V>) => void,
  opts?: { lerp?: unknown } | EasingOrName,
): Coroutine<boolean> {
  check_function(set, 'set', 'tween_value');
  const has_lerp = typeof opts === 'object' && !!opts?.lerp;
  const is_copied = is_object(from) && (!has_lerp || is_list(from) || is_value(from));
  // Vectors go both ways as copies: the tween then writes only through `set`, which may keep what it is given.
  const copy = (value: unknown) => (is_copied && is_object(value) ? copy_of(value) : value) as Widened<V>;
  const start = copy(from);
  const outlet = is_copied
    ? new Outlet(
        () => copy(start),
        (value) => set(copy(value)),
      )
    : new Outlet(() => start, set);
  const motion = make_motion('tween_value', outlet, 'value', to, duration, opts);
  motion.bits |= Bit.IMMORTAL;
  return motion.as_coroutine();
}
