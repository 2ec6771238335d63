import type { Channel } from '../animation/channel.js';
import { match } from '../animation/channel_lists.js';
import { check_finite, check_no_more, check_object, check_options, expected, label, refuse } from '../errors.js';
import { is_object, type Key } from '../property/shape.js';
import type { Coroutine } from '../scheduler/effect.js';
import type { Timing } from '../timing/cycle.js';
import { amended, read_options, type Duration } from '../timing/options.js';
import { Keyed } from './keyed.js';
import { distance_of } from './plan.js';
import { snapshot } from './snapshot.js';
import { TweenAnimation } from './tween_animation.js';
import type { EasingOrName, OptionsFor, Path, Subject, Target, TweenOptions, ValueAt } from './types.js';

/** One key of `keyframes`, for a property that holds a `V`. */
export interface Keyframe<V = number> {
  /** When it is reached, from 0 to 1 of the duration. */
  readonly at: number;
  readonly value: Target<V>;
  /** The easing that leads into it. Linear by default. */
  readonly easing?: EasingOrName;
}

interface CheckedKey {
  readonly at: number;
  /** Its easing. */
  readonly timing: Timing;
  readonly value: unknown;
}

/** Checks the keys. If the last comes before the end, another is added there, which holds its value. */
function read_keys(given: unknown, where: string): CheckedKey[] {
  if (!Array.isArray(given) || !given.length) expected(where, 'the keys', 'an array of { at, value }', given);
  let last = 0;
  const keys = Array.from(given as Keyframe<unknown>[], (key, index): CheckedKey => {
    const name = `key ${index}`;
    check_options(check_object(key, name, where), ['at', 'value', 'easing'], `${where} ${name}`);
    const { at, value, easing } = key;
    if (check_finite(at, `the at of ${name}`, where) < last || at > 1)
      expected(where, `the at of ${name}`, `a number from ${last} to 1, since keys come in order`, at);
    if (value == null || typeof value === 'function') expected(where, `the value of ${name}`, 'a fixed value', value);
    last = at;
    return { at, value, timing: read_options({ easing }, `${where} ${name}`) };
  });
  if (last < 1) keys.push({ ...keys[keys.length - 1], at: 1 });
  return keys;
}

/** A tween to the last key, whose channels go through the others on the way. */
class Keyframes extends TweenAnimation {
  private is_copied = false;

  constructor(
    obj: object,
    prop: Key,
    private keys: CheckedKey[],
  ) {
    super('keyframes', obj, prop, keys[keys.length - 1].value);
  }

  /** A key at 0 is the tween's `from`, unless the values are amounts. */
  override check(): void {
    const { options } = this;
    const [first, ...rest] = this.keys;
    if (first.at === 0 && !options.relative) {
      if (options.from !== undefined) refuse(this.where, 'from and a key at 0 both give the start value; keep one');
      this.keys = rest;
      this.options = amended(options, { from: first.value });
    }
    super.check();
  }

  override plan_course(): Channel[] {
    if (!this.is_copied) this.copy_values();
    const { keys, options } = this;
    const channels = super.plan_course();
    const tweens = keys.map(({ value }, index) => {
      const leg = this.plan_to(value, index ? amended(options, { from: keys[index - 1].value }) : options);
      const matched = match(channels, leg);
      return leg.length === channels.length && !matched.includes(undefined) ? matched : this.refuse_channels();
    });
    channels.forEach((channel, at) => {
      const legs = keys.map(({ at: end, timing }, index) => {
        const ends = tweens[index][at]!;
        return { start: keys[index - 1]?.at ?? 0, end, timing, ends, value: ends.to };
      });
      channel.mix = new Keyed(legs, options, this);
    });
    return channels;
  }

  /** The sum of the distances from key to key. */
  override distance(channels = this.aimed): number {
    const moving = channels.filter(({ is_moving }) => is_moving);
    const leg_at = (index: number): Channel[] => moving.map(({ mix }) => (mix as Keyed).legs[index].ends);
    return this.keys.reduce((sum, _, index) => sum + distance_of(leg_at(index), this), 0);
  }

  private copy_values(): void {
    const { obj, prop, options } = this;
    this.keys = this.keys.map((key) => ({ ...key, value: snapshot(key.value, obj, prop, options, this) }));
    this.is_copied = true;
    const names = this.keys.flatMap(({ value }) => (is_object(value) ? Object.keys(value).sort().join() : []));
    if (names.some((each) => each !== names[0])) this.refuse_channels();
  }

  private refuse_channels(): never {
    refuse(this.where, 'every key must give the same channels; give the others keyframes of their own');
  }
}

/**
 * Moves a property through some keys, as one tween. With no key at 0 it starts from the property's value. It returns true
 * if it completed, and false if a newer tween took it over.
 * @param opts A tween's options. An `easing` here is for the whole run, on top of the keys' own.
 * @example yield* keyframes(coin, 'y', [{ at: 0.3, value: -40, easing: 'quad.out' }, { at: 1, value: 0 }], 0.8);
 */
export function keyframes<O extends object, const P extends string | number, E extends string = string>(
  obj: Subject<O>,
  prop: Path<O, P>,
  keys: NoInfer<readonly Keyframe<ValueAt<O, P>>[]>,
  duration: Duration,
  ...opts: OptionsFor<ValueAt<O, P>, TweenOptions<ValueAt<O, P>>, E>
): Coroutine<boolean>;
export function keyframes(
  obj: object,
  prop: Key,
  keys: unknown,
  duration: Duration,
  opts?: unknown,
  extra?: unknown,
): Coroutine<boolean> {
  if (prop === undefined) expected('keyframes', 'the property', 'a key or a path', prop);
  check_no_more(extra, 'keyframes', prop);
  return new Keyframes(obj, prop, read_keys(keys, label('keyframes', prop))).animate(duration, opts);
}
