import { Phase } from '../animation/animation.js';
import { Claim, type Channel } from '../animation/channel.js';
import { copy_channels, match } from '../animation/channel_lists.js';
import { Standing } from '../animation/claimant.js';
import type { Key } from '../property/shape.js';
import type { Subject } from '../scheduler/description.js';
import { is_plain_step } from '../speed/plain_plan.js';
import type { Layable, Layout } from '../timeline/layout.js';
import type { Duration, Options } from '../timing/options.js';
import { after } from '../timing/time.js';
import { TweenAnimation } from './tween_animation.js';

/** One step of a chain. A step with no target writes nothing: it is a wait, or a call. */
export interface Step {
  readonly target: unknown;
  readonly length: Duration;
  readonly options: Options;
}

/** Plays a chain's steps. It holds every channel that any of them moves, and each step gives its own their ends. */
export class ChainAnimation extends TweenAnimation implements Layable {
  private index = 0;
  private next_step: Step | undefined;
  /** The channels of this step, or of the last that moved. */
  private stepping: readonly Channel[] = [];
  /** The weight at which that last one ended. */
  private end_weight = 1;
  /** Whether a wait or a call has come since, in which the game may have put another object in the property. */
  private has_rested = false;

  constructor(
    obj: object,
    prop: Key,
    private readonly steps: readonly Step[],
    /** The chain's own `on_complete` functions. */
    private readonly endings: readonly (() => void)[],
  ) {
    super('TweenChain', obj, prop, steps[0].target);
    this.length = steps[0].length;
    this.options = steps[0].options;
    this.next_step = steps.at(1);
  }

  /** Each step is a tween of its own there, and each call a hook. */
  lay_in(layout: Layout, start: number, wait: number): number {
    let time = start;
    layout.start ??= start;
    for (const [index, { target, length, options }] of this.steps.entries()) {
      const postponed = index ? 0 : wait;
      if (target === undefined) {
        time = layout.reach(after(time, postponed + (length as number)));
        if (options.on_complete) layout.add_hook(options.on_complete, this, time, false);
      } else {
        const step = Object.assign(new TweenAnimation(this.name, this.obj, this.prop, target), { length, options });
        step.check();
        time = layout.add_tween(step, time, postponed);
      }
    }
    for (const ending of this.endings) layout.add_hook(ending, this, time, time > start);
    return time;
  }

  override get aimed(): readonly Channel[] {
    return this.stepping;
  }

  override get is_resting(): boolean {
    return this.target === undefined;
  }

  protected override get has_next_step(): boolean {
    return this.next_step !== undefined;
  }

  override call_last_hooks(): void {
    super.call_last_hooks();
    if (!this.has_next_step) for (const ending of this.endings) if (this.may_fire) ending();
  }

  /** Goes round the phases again with the next step, unless it has been taken over. */
  protected override conclude(): void {
    const { next_step, is_resting } = this;
    if (next_step !== undefined && this.standing === Standing.LOST_AT_END) this.standing = Standing.SILENT;
    if (next_step === undefined || this.standing === Standing.SILENT) return super.conclude();
    if (!is_resting) this.end_weight = this.final_weight;
    this.has_rested = is_resting;
    ({ target: this.target, length: this.length, options: this.options } = next_step);
    this.phase = Phase.NEW;
    this.repeats = this.start_time = 0;
    this.guide = undefined;
    this.next_step = this.steps.at(++this.index + 1);
  }

  protected override claim(is_new: boolean): void {
    if (this.index === 0) super.claim(is_new);
  }

  /** The channels of the first step, and then any others that later steps move, with no targets. */
  protected override plan(): readonly Channel[] {
    const is_now = !this.is_resting && this.phase !== Phase.WAITING;
    let held = (this.stepping = is_now ? this.plan_course() : []);
    let has_had_a_number = is_now && typeof this.target === 'number';
    for (let index = is_now ? 1 : 0; index < this.steps.length; index++) {
      const { target, options } = this.steps[index];
      // One number moves the same channels as another.
      if (target === undefined || (has_had_a_number && typeof target === 'number')) continue;
      has_had_a_number ||= typeof target === 'number';
      // A function is not asked before its step, so until then it stands for every channel.
      const channels = typeof target === 'function' ? this.plan_reach() : this.plan_to(target, options);
      const known = match(channels, held);
      if (known.includes(undefined)) held = held.concat(copy_channels(channels.filter((_, at) => !known[at])));
    }
    return held;
  }

  protected override read(): void {
    if (this.index > 0) this.plan_step();
    super.read();
  }

  /** Has the held channels take the ends and mixes of the step that has just begun. */
  private plan_step(): void {
    if (is_plain_step(this, this.channels, this.target, this.options)) {
      const only = (this.stepping = this.channels)[0];
      only.from = this.reached(only);
      only.to = this.target;
      return;
    }
    const planned = this.plan_course();
    const held = match(planned, this.channels);
    planned.forEach((step, index) => (step.from ??= held[index] && this.reached(held[index])));
    for (const channel of this.stepping) channel.to = undefined;
    this.stepping = planned.map((step, index) => {
      const channel = held[index];
      // The chain does not hold a channel that the value has gained since it began.
      if (channel === undefined) step.claim = Claim.LOST;
      else ({ from: channel.from, to: channel.to, mix: channel.mix } = step);
      return channel ?? step;
    });
  }

  /** Where the last step left a channel, if it moved that. An engine may not read back what was written. */
  private reached(channel: Channel): unknown {
    const is_known = channel.to !== undefined && !(this.has_rested && channel.vector?.follows);
    return is_known ? channel.value_at(this.end_weight) : undefined;
  }

  override subject(): Partial<Subject> {
    return { name: 'tween' };
  }
}
