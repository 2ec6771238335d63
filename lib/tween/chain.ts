import { check_amount, check_function, check_no_more, check_object, label } from '../errors.js';
import { is_readable } from '../property/parts.js';
import { find_property } from '../property/property.js';
import type { Key } from '../property/shape.js';
import type { Coroutine } from '../scheduler/effect.js';
import { DEFAULTS, amended, read_duration, read_options, type Duration } from '../timing/options.js';
import { ChainAnimation, type Step } from './chain_animation.js';
import { TweenAnimation } from './tween_animation.js';
import type { MovingTarget, OptionsFor, Path, Subject, Target, TweenOptions, ValueAt } from './types.js';

/** A chain as it sees itself, where the type of its value is not yet known. */
type Unchecked = { to(target: unknown, duration: Duration, ...opts: unknown[]): unknown };

const pause = (length: number, options = DEFAULTS): Step => ({ target: undefined, length, options });

const call = (on_complete: () => void): Step => pause(0, amended(DEFAULTS, { on_complete }));

/**
 * A run of tweens, waits and calls on one property. It holds the property from its first step to its last, so a newer
 * tween takes over the whole of it.
 * @example
 * const pop = new TweenChain(coin, 'y').to(-40, 0.3, ease_out_quad).wait(0.5).to(0, 0.3);
 * scheduler.start(pop.build(), { owner: coin });
 */
export class TweenChain<O extends object, const P extends string | number> {
  private readonly prop: Key;
  private readonly steps: Step[] = [];
  private readonly openings: Step[] = [];
  private endings: readonly (() => void)[] = [];
  /** Every build shares the steps, until the chain is changed. */
  private built: readonly Step[] | undefined = undefined;

  /** @param start_value Written when the chain starts. */
  constructor(
    private readonly obj: Subject<O>,
    prop: Path<O, P>,
    private readonly start_value?: NoInfer<Target<ValueAt<O, P>>>,
  ) {
    this.prop = prop as P;
    check_object(obj, 'the object', 'TweenChain', prop);
    if (start_value !== undefined) (this as Unchecked).to(start_value, 0, { from: start_value });
    else if (is_readable(obj, this.prop)) {
      const source = { where: label('TweenChain', prop) };
      find_property(obj, this.prop, source).start_value(undefined, source);
    }
  }

  /** It tells a chain from a coroutine in errors, and keeps Vue and its like from wrapping it in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'TweenChain';
  }

  private add(list: Step[], step: Step): this {
    list.push(step);
    this.built = undefined;
    return this;
  }

  /** Tweens from where the last step ended. It takes every option of `tween` but `additive`. */
  to<E extends string = string>(
    target: MovingTarget<ValueAt<O, P>>,
    duration: Duration,
    ...opts: OptionsFor<ValueAt<O, P>, Omit<TweenOptions<ValueAt<O, P>>, 'additive'>, E>
  ): this;
  to(target: unknown, duration: Duration, opts?: unknown, extra?: unknown): this {
    const { obj, prop, steps } = this;
    check_no_more(extra, 'TweenChain', prop);
    const given = read_options(opts, 'TweenChain', prop);
    const tween = new TweenAnimation('TweenChain', obj, prop, target);
    const length = (tween.length = read_duration(duration, given, 'TweenChain', prop));
    // A property that is still empty will have the start value by the time that a later step runs.
    const is_empty = steps.length > 0 && given.from === undefined && this.is_empty;
    tween.options = is_empty ? amended(given, { from: this.start_value }) : given;
    tween.check();
    return this.add(steps, { target: tween.target, length, options: is_empty ? given : tween.options });
  }

  private get is_empty(): boolean {
    const { obj, prop, start_value } = this;
    return (
      start_value !== undefined &&
      is_readable(obj, prop) &&
      find_property(obj, prop, { where: 'TweenChain' }).value == null
    );
  }

  /** Holds the value for some seconds. */
  wait(seconds: number): this {
    return this.add(this.steps, pause(check_amount(seconds, 'seconds', 'TweenChain', this.prop)));
  }

  /** Calls a function when the chain gets here. */
  call(action: () => void): this {
    return this.add(this.steps, call(check_function(action, 'call', 'TweenChain', this.prop)));
  }

  /** Calls a function when the chain has taken over its property, before the first step reads its start value. */
  on_start(action: () => void): this {
    return this.add(this.openings, call(check_function(action, 'on_start', 'TweenChain', this.prop)));
  }

  /** Calls a function after the last step, unless the chain was taken over or cancelled. */
  on_complete(action: () => void): this {
    this.endings = [...this.endings, check_function(action, 'on_complete', 'TweenChain', this.prop)];
    return this;
  }

  /** A fresh coroutine of the steps so far. It returns true if it completed, and false if it was taken over. */
  build(): Coroutine<boolean> {
    const { steps, openings } = this;
    // If the first step has a delay, an empty wait goes before it, so that the chain claims its channels at once.
    this.built ??= [...(!steps.length || steps[0].options.delay ? [pause(0)] : []), ...openings, ...steps];
    return new ChainAnimation(this.obj, this.prop, this.built, this.endings).as_coroutine();
  }
}
