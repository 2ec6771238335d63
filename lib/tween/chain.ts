import { Animation } from '../animation/animation.js';
import type { Step } from '../animation/motion.js';
import { check_amount, check_function, check_no_more, check_object, label } from '../errors.js';
import { is_alive } from '../property/alive.js';
import { find_property } from '../property/property.js';
import { is_colour_key, type Key } from '../property/shape.js';
import type { Coroutine } from '../scheduler/effect.js';
import { DEFAULTS, amended, read_duration, read_options, type Duration } from '../timing/options.js';
import { ChainMotion } from './chain_motion.js';
import { Chase, is_chase } from './chase.js';
import { TweenMotion } from './tween_motion.js';
import type { MovingTarget, OptionsFor, Path, Subject, Target, TweenOptions, ValueAt } from './types.js';

type Unlinked = Omit<Step, 'next'>;

/** A chain as it sees itself, where the type of its value is not yet known. */
type Unchecked = { to(target: unknown, duration: Duration, ...opts: unknown[]): unknown };

const pause = (duration: number, options = DEFAULTS, holds = true): Unlinked => ({
  target: undefined,
  duration,
  options,
  holds,
});

const call = (on_complete: () => void, holds: boolean): Unlinked => pause(0, amended(DEFAULTS, { on_complete }), holds);

/**
 * A run of tweens, waits and calls on one property. It holds the property from its first step to its last, so a newer
 * tween takes over the whole of it.
 * @example
 * const pop = new TweenChain(coin, 'y').to(-40, 0.3, ease_out_quad).wait(0.5).to(0, 0.3);
 * scheduler.start(pop.build(), { owner: coin });
 */
export class TweenChain<O extends object, const P extends string | number> {
  private readonly prop: Key;
  private readonly steps: Unlinked[] = [];
  private readonly endings: Unlinked[] = [];
  private is_plain = true;
  private chases = false;
  /** Every build shares the steps, until the chain is changed. */
  private first: Step | undefined = undefined;

  /** @param start_value Written when the chain starts. */
  constructor(
    private readonly obj: Subject<O>,
    prop: Path<O, P>,
    private readonly start_value?: NoInfer<Target<ValueAt<O, P>>>,
  ) {
    this.prop = prop as P;
    check_object(obj, 'the object', 'TweenChain', prop);
    if (start_value !== undefined) (this as Unchecked).to(start_value, 0, { from: start_value });
    else if (is_alive(obj)) {
      const source = { where: label('TweenChain', prop) };
      find_property(obj, this.prop, source).start_value(undefined, source);
    }
  }

  /** It tells a chain from a coroutine in errors, and keeps Vue and its like from wrapping it in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'TweenChain';
  }

  private add(list: Unlinked[], step: Unlinked): this {
    list.push(step);
    this.first = undefined;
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
    const time = read_duration(duration, given, 'TweenChain', prop);
    const motion = new TweenMotion('TweenChain', obj, prop, target);
    // A property that is still empty will have the start value by the time that a later step runs.
    const is_empty = steps.length > 0 && given.from === undefined && this.is_empty;
    const checked = motion.check(is_empty ? amended(given, { from: this.start_value }) : given);
    if (is_chase(target, time, given, motion)) this.chases = true;
    if (typeof target !== 'number' || given.lerp || given.space || is_colour_key(prop)) this.is_plain = false;
    return this.add(steps, {
      target: motion.target,
      duration: time,
      options: is_empty ? given : checked,
      holds: true,
    });
  }

  private get is_empty(): boolean {
    const { obj, prop, start_value } = this;
    return (
      start_value !== undefined && is_alive(obj) && find_property(obj, prop, { where: 'TweenChain' }).value == null
    );
  }

  /** Holds the value for some seconds. */
  wait(seconds: number): this {
    return this.add(this.steps, pause(check_amount(seconds, 'seconds', 'TweenChain', this.prop)));
  }

  /** Calls a function when the chain gets here. */
  call(action: () => void): this {
    return this.add(this.steps, call(check_function(action, 'call', 'TweenChain', this.prop), true));
  }

  /** Calls a function after the last step, unless the chain was taken over or cancelled. */
  on_complete(action: () => void): this {
    return this.add(this.endings, call(check_function(action, 'on_complete', 'TweenChain', this.prop), false));
  }

  /** A fresh coroutine of the steps so far. It returns true if it completed, and false if it was taken over. */
  build(): Coroutine<boolean> {
    const { obj, prop } = this;
    const first = (this.first ??= this.link_up());
    const steps = new ChainMotion(obj, prop, first, this.is_plain);
    const motion = this.chases ? new Chase(steps, first.duration) : steps;
    return new Animation(motion, first.duration, first.options).as_coroutine();
  }

  private link_up(): Step {
    // A step claims when its delay ends, and a chain from the start.
    const opening = !this.steps.length || this.steps[0].options.delay ? [pause(0)] : [];
    return [...opening, ...this.steps, ...this.endings].reduceRight<Step | undefined>(
      (next, { target, duration, options, holds }) => ({ target, duration, options, holds, next }),
      undefined,
    )!;
  }
}
