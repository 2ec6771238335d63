import type { Animation } from '../animation/animation.js';
import type { Step } from '../animation/motion.js';
import { each_shared, link, list_of, type Output } from '../animation/output.js';
import { new_channels_of } from '../animation/union.js';
import type { Sampler } from '../property/binding.js';
import { Mix, UNREAD, type Interpolator } from '../property/interpolator.js';
import { find_number } from '../property/property.js';
import type { Key } from '../property/shape.js';
import type { Subject } from '../scheduler/description.js';
import type { Fiber } from '../scheduler/fiber.js';
import type { Plan } from './plan.js';
import { TweenMotion } from './tween_motion.js';

/** Drives an output of which a step moves only some channels, or in another order. */
class Routed implements Sampler {
  readonly routes: [interpolator: Interpolator, index: number][] = [];

  value_at(index: number, weight: number): unknown {
    const route = this.routes[index];
    return route?.[0].value_at(route[1], weight);
  }
}

/** A channel's value without what has been added to it, which only the output that holds it knows. */
function beneath(output: Output, index: number): number {
  const value = output.terms && output.read(index);
  return Number.isFinite(value) ? (value as number) : UNREAD;
}

/** A chain's steps. Its outputs have every channel that any step moves, and each step gives them new samplers. */
export class ChainMotion extends TweenMotion {
  /** The weight of its last write, from which the next step goes on. */
  private weight = 1;
  /** Whether a wait or a call has come since, in which the game may have put another object in the property. */
  private has_rested = false;

  /** @param is_plain Whether every target is a number, with no option that changes how it is mixed. */
  constructor(
    obj: object,
    prop: Key,
    private step: Step,
    private readonly is_plain: boolean,
  ) {
    super('TweenChain', obj, prop, step.target);
  }

  override get is_seekable(): boolean {
    return false;
  }

  override get moves(): boolean {
    return this.step.target !== undefined;
  }

  override get next_step(): Step | undefined {
    return this.step.next;
  }

  override take_next_step(): void {
    this.has_rested = !this.moves;
    // A plain step ends on its target with no call of `before_write`.
    if (this.moves && this.step.options.repeat === 1) this.weight = 1;
    this.step = this.step.next!;
    this.target = this.step.target;
    this.planned = undefined;
  }

  override plan(_animation: Animation, is_waiting: boolean): Output | undefined {
    const outputs: Plan[] = [];
    this.planned = undefined;
    for (let step: Step | undefined = this.step; step; step = step.next) {
      const { target, options } = step;
      if (target === undefined) continue;
      const is_now = step === this.step && !is_waiting;
      // A function is not asked before its step, so until then it stands for every channel.
      const first = typeof target === 'function' && !is_now ? this.plan_reach(options) : this.plan_for(target, options);
      if (is_now) this.planned = first;
      if (!outputs.length && this.is_one_number(first)) {
        if (!is_now) first.sampler = undefined;
        return first;
      }
      outputs.push(...(is_now ? list_of(first) : new_channels_of(first, outputs)));
    }
    return link(outputs);
  }

  override claim_plain(animation: Animation, fiber: Fiber): Plan | undefined {
    if (!this.is_plain || !this.moves) return undefined;
    const only = animation.outputs as Plan | undefined;
    if (!only) return (this.number_info = find_number(this.obj, this.prop)) && super.claim_plain(animation, fiber);
    if (!this.is_one_number(only)) return undefined;
    this.plan_number(only, undefined);
    return only;
  }

  /** An engine may not read back what was written, so a step goes on from the last one's own number. */
  private plan_number(only: Plan, from: unknown): void {
    const { ends } = only.sampler!;
    ends[0] = (from as number | undefined) ?? only.sampler!.value_at(0, this.weight);
    ends[1] = this.target as number;
    this.planned = only;
  }

  /** Whether a step's plan shows that all the steps move the same one number, in a straight line. */
  private is_one_number(first: Plan): boolean {
    return (
      this.is_plain &&
      !first.next &&
      first.layout.keys.length === 1 &&
      first.key === this.prop &&
      !first.host &&
      first.sampler?.kind === Mix.LINEAR
    );
  }

  override read(animation: Animation): void {
    if (!this.planned) this.plan_step(animation);
    super.read(animation);
  }

  /** Plans the step that has just begun, and has it drive the outputs. */
  private plan_step({ outputs, options }: Animation): void {
    const only = outputs as Plan;
    if (this.is_one_number(only)) return this.plan_number(only, options.from);
    this.planned = this.plan_for(this.target, options);
    const steps = list_of(this.planned).filter(({ sampler }) => sampler);
    for (let output = outputs; output; output = output.next) if (output.main === output) this.drive(output, steps);
  }

  private drive(output: Output, steps: Plan[]): void {
    const before = this.has_rested && output.follows ? undefined : output.sampler;
    const routed = new Routed();
    output.sampler = undefined;
    for (const step of steps) {
      each_shared(output, step, (ours, theirs) => {
        // A lost channel is not travelled.
        if (!output.holds(ours)) step.drop(theirs);
        step.sampler!.start_at(theirs, (before?.value_at(ours, this.weight) ?? beneath(output, ours)) as number);
        routed.routes[ours] = [step.sampler!, theirs];
        output.sampler = step.layout.is_for(output.layout.channels) ? step.sampler : routed;
      });
    }
  }

  override before_write(animation: Animation, weight: number): number {
    return super.before_write(animation, (this.weight = weight));
  }

  override describe(): Subject {
    return { ...super.describe(), name: 'tween' };
  }
}
