import { check_amount, check_function, check_object, label } from '../errors.js';
import type { Coroutine } from '../runtime/operation.js';
import { DEFAULTS, amended, read_duration, type Duration, type Options } from '../timing/options.js';
import { is_alive } from '../values/alive.js';
import { is_plain_number } from '../values/plain.js';
import { start_value as check_start } from '../values/plan.js';
import { find_property } from '../values/property.js';
import type { Key } from '../values/shape.js';
import { check_target, read_tween_options } from './make.js';
import type { Step } from './motion.js';
import { NumberMotion } from './number_motion.js';
import { PartsChain } from './parts_chain.js';
import type { MovingTarget, OptionsFor, Path, Subject, Target, TweenOptions, ValueAt } from './types.js';

type Link = Omit<Step, 'next'>;

/** A chain as it sees itself, where the type of its value is not yet known. */
type Unchecked = { to(target: unknown, duration: Duration, ...opts: unknown[]): unknown };

const pause = (duration: number, options = DEFAULTS, holds = true): Link => ({
  target: undefined,
  duration,
  options,
  holds,
});

const call = (on_complete: () => void, holds: boolean): Link => pause(0, amended(DEFAULTS, { on_complete }), holds);

/**
 * A run of tweens, waits and calls on one property. It holds the property from its first step to its last, so a newer
 * tween takes over the whole of it.
 * @example
 * const pop = new TweenChain(coin, 'y').to(-40, 0.3, ease_out_quad).wait(0.5).to(0, 0.3);
 * scheduler.start(pop.build(), { owner: coin });
 */
export class TweenChain<O extends object, const P extends string | number> {
  private readonly prop: Key;
  private readonly links: Link[] = [];
  private readonly endings: Link[] = [];
  private is_plain = true;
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
    else if (is_alive(obj) && !is_plain_number(obj, this.prop, 0, DEFAULTS)) {
      check_start(find_property(obj, this.prop, this.where), undefined, this.where);
    }
  }

  private get where(): string {
    return label('TweenChain', this.prop);
  }

  private add(list: Link[], link: Link): this {
    list.push(link);
    this.first = undefined;
    return this;
  }

  /** Tweens from where the last step ended. It takes every option of `tween`. */
  to<E extends string = string>(
    target: MovingTarget<ValueAt<O, P>>,
    duration: Duration,
    ...opts: OptionsFor<ValueAt<O, P>, TweenOptions<ValueAt<O, P>>, E>
  ): this;
  to(target: unknown, duration: Duration, opts?: unknown): this {
    const { obj, prop } = this;
    const options = read_tween_options(opts, 'TweenChain', prop);
    const link: Link = { target, duration: read_duration(duration, options, 'TweenChain', prop), options, holds: true };
    if (!is_plain_number(obj, prop, target, options)) {
      link.target = check_target(obj, prop, target, this.as_if_started(options), this.where);
      this.is_plain = false;
    }
    return this.add(this.links, link);
  }

  /** A property that is still empty will have the start value by the time that a later step runs. */
  private as_if_started(options: Options): Options {
    const is_empty = this.start_value !== undefined && is_alive(this.obj) && this.value == null;
    return is_empty ? amended(options, { from: options.from ?? this.start_value }) : options;
  }

  private get value(): unknown {
    const { host, key } = find_property(this.obj, this.prop, this.where);
    return host[key];
  }

  /** Holds the value for some seconds. */
  wait(seconds: number): this {
    return this.add(this.links, pause(check_amount(seconds, 'seconds', 'TweenChain', this.prop)));
  }

  /** Calls a function when the chain gets here. */
  call(action: () => void): this {
    return this.add(this.links, call(check_function(action, 'call', 'TweenChain', this.prop), true));
  }

  /** Calls a function after the last step, unless the chain was taken over or cancelled. */
  on_complete(action: () => void): this {
    return this.add(this.endings, call(check_function(action, 'on_complete', 'TweenChain', this.prop), false));
  }

  /** A fresh coroutine of the steps so far. It returns true if it completed, and false if it was taken over. */
  build(): Coroutine<boolean> {
    const { obj, prop } = this;
    const first = (this.first ??= this.link_up());
    const motion = this.is_plain
      ? new NumberMotion(obj, prop, first.target, first.duration, first.options, first.next)
      : new PartsChain(obj, prop, first.target, first.duration, first.options, first.next).named(this.where);
    return motion.as_coroutine();
  }

  private link_up(): Step {
    // A step claims when its delay ends, and a chain from the start.
    const opening = !this.links.length || this.links[0].options.delay ? [pause(0)] : [];
    return [...opening, ...this.links, ...this.endings].reduceRight<Step | undefined>(
      (next, { target, duration, options, holds }) => ({ target, duration, options, holds, next }),
      undefined,
    )!;
  }
}
