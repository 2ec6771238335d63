import { Animation } from '../animation/animation.js';
import { Motion } from '../animation/motion.js';
import { Claim, Output } from '../animation/output.js';
import { check_object, expected, label, refuse } from '../errors.js';
import { adapter_of, type PropertyInfo } from '../property/adapter.js';
import { is_alive } from '../property/alive.js';
import { Mix } from '../property/interpolator.js';
import { anchor_of, find_number, find_property } from '../property/property.js';
import { is_literal, is_object, type Bag, type Key } from '../property/shape.js';
import { is_vector } from '../property/value.js';
import type { Subject } from '../scheduler/description.js';
import type { Coroutine } from '../scheduler/effect.js';
import type { Fiber } from '../scheduler/fiber.js';
import { is_there_and_back } from '../timing/cycle.js';
import { amended, read_duration, read_options, type Duration, type Options } from '../timing/options.js';
import { Chase, is_chase } from './chase.js';
import { distance_of, plan, type Plan, type Request } from './plan.js';
import { snapshot } from './snapshot.js';

/** Moves a property from its start value to a target. Chains, springs, paths and shakes build on it. */
export class TweenMotion extends Motion implements Request {
  /** The outputs of this step. Until the animation begins, those that checked the call. */
  planned: Plan | undefined = undefined;
  /** The property, if it is an ordinary number that is known to be writable. Such a call needs no plan to check it. */
  protected number_info: PropertyInfo | undefined = undefined;

  /**
   * @param name The function that the user called.
   * @param prop With none, the target's keys are the properties.
   * @param target `check` replaces it with a copy.
   */
  constructor(
    readonly name: string,
    readonly obj: object,
    readonly prop: Key | undefined,
    public target: unknown,
  ) {
    super();
  }

  get where(): string {
    return label(this.name, this.prop);
  }

  get mortal(): object | undefined {
    return this.obj;
  }

  /**
   * Checks the rest of a call, and makes the coroutine.
   * @param others The names of further options, which the caller reads.
   */
  animate(duration: unknown, opts: unknown, others?: readonly string[]): Coroutine<boolean> {
    const options = read_options(opts, this.name, this.prop, this.mortal !== undefined, others);
    const time = read_duration(duration, options, this.name, this.prop);
    const motion = typeof time === 'number' && options.is_plain === true ? this : this.motion_for(time, options);
    return new Animation(motion, time, this.check(options)).as_coroutine();
  }

  private motion_for(time: Duration, options: Options): Motion {
    const chases = is_chase(this.target, time, options, this);
    if (options.additive && (chases || options.from !== undefined))
      refuse(this.where, 'an additive tween takes no from, and no speed with a function target');
    return chases ? new Chase(this, time) : this;
  }

  /** Checks the target against the property as it is now, and copies it. Returns the options, with a copy of `from`. */
  check(options: Options): Options {
    if (options.is_plain === true && this.is_straight && Number.isFinite(this.target))
      this.number_info = find_number(this.obj, this.prop);
    return this.number_info === undefined ? this.check_fully(options) : options;
  }

  /** Whether it plays its plan as it is, as a tween does and a spring does not. */
  protected get is_straight(): boolean {
    return true;
  }

  private check_fully(options: Options): Options {
    const { obj, prop, target } = this;
    check_object(obj, 'the object', this.name, prop);
    if (target == null) expected(this.where, 'the target', 'a value to move to', target);
    try {
      if (is_object(options.from))
        options = amended(options, { from: snapshot(options.from, obj, prop, options, this) });
      // A function is not asked before the start.
      if (typeof target !== 'function') this.check_target(target, options);
      else if (prop !== undefined) find_property(obj, prop, this).start_value(options.from, this);
    } catch (error) {
      // A dead object may throw when it is read, and its tween will be silent anyway.
      if (is_alive(obj)) throw error;
    }
    return options;
  }

  private check_target(target: unknown, options: Options): void {
    this.target = snapshot(target, this.obj, this.prop, options, this);
    this.planned = this.plan_for(this.target, options);
    if (!is_object(target) || options.relative || this.is_relative) return;
    for (let output: Plan | undefined = this.planned; output; output = output.next) {
      if (!output.sampler || output.mode !== 'in_place' || !contains(target, output.object)) continue;
      refuse(this.where, 'the target is the very object that is being moved; to return to it later, keep a copy of it');
    }
  }

  /** Whether the target is an amount, whatever the options say. */
  protected get is_relative(): boolean {
    return false;
  }

  /** Whether a timeline can play it from `fixed_plan` alone, since its values follow from that and the weight. */
  get is_seekable(): boolean {
    return this.is_straight;
  }

  /** A fresh plan, with no start value read. A timeline may ask for one many times. */
  fixed_plan(options: Options): Plan {
    return this.plan_for(this.target, options);
  }

  plan({ options }: Animation, is_waiting: boolean): Output | undefined {
    const { target, planned } = this;
    if (typeof target === 'function' && is_waiting) return this.plan_reach(options);
    if (planned && this.still_fits(planned)) return planned;
    return (this.planned = this.plan_for(target, options));
  }

  override start_plain(animation: Animation, fiber: Fiber): boolean {
    return this.number_info === undefined ? this.start_planned(animation, fiber) : this.start_number(animation, fiber);
  }

  private start_planned(animation: Animation, fiber: Fiber): boolean {
    const { planned } = this;
    if (!planned || !this.is_straight || !animation.watch_life(adapter_of(this.obj)) || !this.still_fits(planned))
      return false;
    const { claims } = animation.mixer;
    if (planned.follows && !claims.attach(planned, Claim.HOLDING)) return false;
    // From here on the plan may have read its start values, so the long way has to make another.
    this.planned = undefined;
    const sampler = planned.sampler!;
    sampler.read(planned, animation.options, this);
    if (!animation.is_unstarted || planned.assigns || claims.is_contested(planned.anchor)) return false;
    const rival = claims.rival_for(planned.anchor, planned.layout) as Plan | undefined;
    if (rival === undefined) claims.hold(planned);
    else if (!is_same(rival, planned) || rival.claim !== Claim.SPARE) return false;
    this.target = 0;
    const output = (this.planned = rival ?? planned);
    const sheet = animation.play_plain(fiber, output);
    const { ends } = sampler;
    for (let index = 0; 2 * index < ends.length; index++)
      sheet.set_ends(output.row, index, ends[2 * index], ends[2 * index + 1]);
    return true;
  }

  /** An ordinary number needs no plan. The last tween of it has often left an output that will do. */
  private start_number(animation: Animation, fiber: Fiber): boolean {
    const obj = this.obj as Bag;
    const info = this.number_info!;
    const { claims } = animation.mixer;
    const layout = info.layout(obj);
    const start = obj[info.key] as number;
    // Most numbers are their own object's, and are spared the call.
    const anchor = info.vector_key === undefined ? obj : anchor_of(obj, info);
    if (anchor === undefined || !Number.isFinite(start) || !animation.is_unstarted || claims.is_contested(anchor))
      return false;
    let output = claims.rival_for(anchor, layout) as Plan | undefined;
    const peer = output?.claim === Claim.HOLDING ? output.animation : undefined;
    if (animation.watch_life(info.adapter, peer) === false) return false;
    if (output === undefined)
      claims.hold((output = new Output(obj, obj, anchor, layout, 'in_place', undefined, info.vector_key ?? info.key)));
    else if (output.layout !== layout || output.root !== obj || output.claim !== Claim.SPARE) return false;
    return this.play_number(animation, fiber, output, start);
  }

  protected play_number(animation: Animation, fiber: Fiber, output: Plan, start: number): true {
    this.planned = output;
    animation.play_plain(fiber, output).set_ends(output.row, 0, start, this.target as number);
    return true;
  }

  protected plan_for(target: unknown, options: Options): Plan {
    const end = typeof target === 'function' ? snapshot(target(), this.obj, this.prop, options, this) : target;
    return plan(this, end, options);
  }

  /** The channels that a function target may turn out to move, without asking it. */
  protected plan_reach(options: Options): Plan {
    const { obj, prop } = this;
    const value = prop === undefined ? undefined : find_property(obj, prop, this).value;
    const is_known = is_object(value) ? is_vector(value) : typeof value === 'number';
    if (is_known) return plan(this, 0, amended(options, { from: undefined, lerp: undefined }));
    // It then stands for the property as one channel, which is enough for a `release` to find it.
    const key = prop ?? '';
    return new Output(
      obj,
      obj as Bag,
      obj,
      adapter_of(obj)
        .property(key)
        .layout(obj as Bag),
      'in_place',
      undefined,
      key,
    );
  }

  /** Whether the plan that checked the call can be played: it is one output, and nothing that it rests on has changed. */
  private still_fits(output: Plan): boolean {
    const { obj, target } = this;
    const { object, anchor, host, key, layout } = output;
    if (output.next || output.assigns || output.sampler!.kind !== Mix.LINEAR) return false;
    // Anything but a number of the object's own has to be in one of its properties, and still the same.
    if (anchor !== obj && ((host ?? obj) !== obj || (obj as Bag)[key] !== anchor)) return false;
    // One number for every channel stands for as many as there are at the start.
    if (object !== obj)
      return is_object(target) ? !Array.isArray(target) : layout.keys.length === 1 && key !== this.prop;
    for (let index = 0; index < layout.keys.length; index++)
      if (typeof object[layout.keys[index]] !== 'number') return false;
    return true;
  }

  read({ options, mixer }: Animation): void {
    for (let output = this.planned; output; output = output.next) {
      const { sampler } = output;
      if (sampler && options.additive) {
        output.layout.keys.forEach((_, index) => sampler.start_at(index, 0));
        if (output.claim === Claim.ADDING) mixer.claims.add_up(output);
      }
      sampler?.read(output, options, this);
    }
    // The ends now have all that the copy had.
    if (is_object(this.target) && this.prop !== undefined) this.target = 0;
  }

  override distance(): number {
    return distance_of(this.planned, this);
  }

  override get is_steady(): boolean {
    return typeof this.target !== 'function';
  }

  override before_write({ options }: Animation, weight: number): number {
    if (typeof this.target === 'function') this.ask_target(options);
    return weight;
  }

  protected ask_target(options: Options): void {
    this.take_target((this.target as () => unknown)(), options);
  }

  /** Takes a function target's answer. It is planned afresh only when that is not plainly the same channels. */
  protected take_target(answer: unknown, options: Options): void {
    const first = this.planned!;
    if (!first.next && typeof first.sampler!.to(0) === 'number' && take_answer(first, answer, options)) return;
    let fresh: Plan | undefined = this.plan_for(() => answer, options);
    for (let output: Plan | undefined = first; output; output = output.next, fresh = fresh.next) {
      // A chain's first step is followed by its claims on the channels of later steps.
      if (!fresh && !output.sampler) return;
      const { channels } = output.layout;
      if (!fresh?.layout.is_for(channels))
        refuse(this.where, `the target function must keep returning ${channels.join(', ')}`);
      for (let index = 0; output.sampler && index < channels.length; index++) {
        output.sampler.end_at(index, fresh.sampler!.to(index), options);
      }
    }
  }

  override inherits(options: Options): boolean {
    return is_there_and_back(options);
  }

  /** A there-and-back tween that takes over another one comes to rest where that would have. */
  override inherit(output: Output, index: number, loser: Output, loser_index: number): void {
    const { is_ready, options } = loser.animation;
    const rest = is_ready && is_there_and_back(options) ? loser.sampler?.value_at(loser_index, 0) : undefined;
    if (rest !== undefined) {
      const shift = (loser.terms?.shift(loser_index) ?? 0) - (output.terms?.shift(index) ?? 0);
      (output as Plan).sampler?.start_at(index, shift ? (rest as number) + shift : (rest as number));
    }
  }

  describe(): Subject {
    const { name, obj, prop, target, planned } = this;
    const properties =
      prop !== undefined ? [prop] : is_object(target) ? Object.keys(target) : (planned?.layout.channels ?? []);
    return { name, objects: [obj], properties };
  }
}

/** Whether two outputs reach the same channels in the same way. */
const is_same = (one: Output, other: Output): boolean =>
  one.layout === other.layout &&
  one.root === other.root &&
  one.object === other.object &&
  one.host === other.host &&
  one.mode === other.mode;

/** Whether a target is an object, or has it somewhere inside. */
function contains(target: Bag, object: object, depth = 0): boolean {
  if (target === object) return true;
  if (depth > 2 || !is_literal(target)) return false;
  for (const key in target) if (is_object(target[key]) && contains(target[key] as Bag, object, depth + 1)) return true;
  return false;
}

/** Takes a function target's answer, if it has a finite number for each channel and needs no converting. */
function take_answer({ layout, sampler, object }: Plan, answer: unknown, options: Options): boolean {
  if (sampler!.kind === Mix.PACKED || (is_object(answer) && adapter_of(object).value.convert)) return false;
  const { channels } = layout;
  for (let index = 0; index < channels.length; index++) {
    const number = is_object(answer) ? answer[channels[index]] : answer;
    if (!Number.isFinite(number)) return false;
    sampler!.end_at(index, number as number, options);
  }
  return true;
}
