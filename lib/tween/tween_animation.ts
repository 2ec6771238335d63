import { Animation, Phase } from '../animation/animation.js';
import { add_overlap, bind_all, bind_channel } from '../animation/bind.js';
import { Claim, type Channel } from '../animation/channel.js';
import type { Guide } from '../animation/guide.js';
import { check_object, expected, label, refuse } from '../errors.js';
import { is_readable, parts_of } from '../property/parts.js';
import { find_property } from '../property/property.js';
import { is_literal, is_object, type Bag, type Key } from '../property/shape.js';
import { is_vector } from '../property/value.js';
import type { Coroutine } from '../scheduler/effect.js';
import { plan_plainly } from '../speed/plain_plan.js';
import { is_there_and_back } from '../timing/cycle.js';
import { amended, read_duration, read_options, type Duration, type Options } from '../timing/options.js';
import { check_guide, guide_for } from './guides.js';
import { distance_of, is_in_place, plan, type PlanRequest } from './plan.js';
import { snapshot } from './snapshot.js';

/** Moves a property from its start value to a target. Chains, keyframes, springs, paths and shakes build on it. */
export class TweenAnimation extends Animation implements PlanRequest {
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

  override find_parts(): readonly object[] | undefined {
    const parts = parts_of(this.obj, this.prop, this.target);
    return parts.length ? parts : undefined;
  }

  get is_steady(): boolean {
    return typeof this.target !== 'function';
  }

  /** Whether it can be `additive`. */
  protected get can_add(): boolean {
    return true;
  }

  // The call.

  /**
   * Checks the rest of a call, and makes the coroutine.
   * @param others The names of further options, which the caller reads.
   */
  animate(duration: unknown, opts: unknown, others?: readonly string[]): Coroutine<boolean> {
    const { name, prop } = this;
    const options = read_options(opts, name, prop, this.can_add, others);
    return this.animate_for(read_duration(duration, options, name, prop), options);
  }

  /** The same, for a caller that has read the duration and the options. */
  animate_for(length: Duration, options: Options): Coroutine<boolean> {
    this.length = length;
    this.options = options;
    if (options.additive && options.from !== undefined) refuse(this.where, 'an additive tween takes no from');
    this.check();
    return this.as_coroutine();
  }

  /** Checks the target against the property as it is now, and copies it and `from`. */
  check(): void {
    const { obj, prop, target, options } = this;
    check_guide(this);
    check_object(obj, 'the object', this.name, prop);
    if (target == null) expected(this.where, 'the target', 'a value to move to', target);
    try {
      if (is_object(options.from))
        this.options = amended(options, { from: snapshot(options.from, obj, prop, options, this) });
      // A function is not asked before the start.
      if (typeof target !== 'function') this.check_target(target);
      else if (prop !== undefined) find_property(obj, prop, this).start_value(this.options.from, this);
    } catch (error) {
      // A dead object may throw when it is read, and its tween will be silent anyway.
      if (is_readable(obj, prop, target)) throw error;
    }
  }

  private check_target(target: unknown): void {
    this.target = snapshot(target, this.obj, this.prop, this.options, this);
    const channels = this.plan_course();
    if (!is_object(target) || this.options.relative || this.full_claim === Claim.OFFSET) return;
    let checked: object | undefined;
    for (const channel of channels) {
      if (channel.object === checked || !is_in_place(channel) || !contains(target, (checked = channel.object)))
        continue;
      refuse(this.where, 'the target is the very object that is being moved; to return to it later, keep a copy of it');
    }
  }

  // Planning.

  protected plan(): readonly Channel[] {
    return this.phase === Phase.WAITING && typeof this.target === 'function' ? this.plan_reach() : this.plan_course();
  }

  /** Fresh channels that go where it goes, with no start values read. A timeline may ask for them many times. */
  plan_course(): Channel[] {
    return this.plan_to(this.target, this.options);
  }

  /** The channels of a tween to a target, or to what a function target returns now. */
  plan_to(target: unknown, options: Options): Channel[] {
    const end = typeof target === 'function' ? snapshot(target(), this.obj, this.prop, options, this) : target;
    return plan_plainly(this, end, options) ?? plan(this, end, options);
  }

  /** The channels that a function target may turn out to move, without asking it. They have no targets. */
  protected plan_reach(): Channel[] {
    // If the function is to name the properties, one channel stands for them, which is enough for a `release` to find it.
    const property = find_property(this.obj, this.prop ?? '', this);
    const { value } = property;
    const is_a_vector = is_object(value) && is_vector(value);
    const channels = is_a_vector ? bind_all(this, property, true) : [bind_channel(this, property)];
    add_overlap(this, property, channels);
    return channels;
  }

  /** A there-and-back tween that takes over another one comes to rest where that would have. */
  override inherit(channel: Channel, rival: Channel): void {
    const { is_ready, options } = rival.animation;
    if (!is_there_and_back(this.options) || !is_there_and_back(options) || !is_ready) return;
    const shift = (rival.term?.shift ?? 0) - (channel.term?.shift ?? 0);
    channel.from ??= shift ? (rival.value_at(0) as number) + shift : rival.value_at(0);
  }

  // Playing.

  /** The channels that go to the target. A chain has others, for its other steps. */
  get aimed(): readonly Channel[] {
    return this.channels;
  }

  protected read(): void {
    const { options } = this;
    for (const channel of this.aimed) {
      channel.start(options.additive ? 0 : (channel.from ?? channel.read()), channel.to, options, this);
    }
    if (!this.is_steady) this.guide = this.make_guide();
  }

  protected make_guide(): Guide {
    return guide_for(this);
  }

  override distance(channels = this.aimed): number {
    return distance_of(channels, this);
  }
}

/** Whether a target is an object, or has it somewhere inside. */
function contains(target: Bag, object: object, depth = 0): boolean {
  if (target === object) return true;
  if (depth > 2 || !is_literal(target)) return false;
  for (const key in target) if (is_object(target[key]) && contains(target[key] as Bag, object, depth + 1)) return true;
  return false;
}
