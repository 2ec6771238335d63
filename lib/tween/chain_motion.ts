import type { Animation } from '../animation/animation.js';
import type { Step } from '../animation/motion.js';
import { each_shared, link, list_of, type Output } from '../animation/output.js';
import { new_channels_of } from '../animation/union.js';
import type { Sampler } from '../property/binding.js';
import { Mix, UNREAD, Interpolator } from '../property/interpolator.js';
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

/** A chain's steps. Its outputs have every channel that any step moves, and each step that is not plain gives them new samplers. */
export class ChainMotion extends TweenMotion {
  /** The weight of its last write through a sampler, from which the next step goes on. */
  private weight = 1;
  /** Whether a wait or a call has come since, in which the game may have put another object in the property. */
  private has_rested = false;
  /** Where a plain step has ended, since that leaves no sampler. */
  private last_target: unknown = undefined;
  /** This is `step.next`, kept here so that the end of a step does not have to fetch the step again. */
  private upcoming: Step | undefined;
  /** Whether its claim has shown that all its steps move one number, in a straight line. */
  private has_one_number = false;

  /** @param is_plain Whether every target is a number, with no option that changes how it is mixed. */
  constructor(
    obj: object,
    prop: Key,
    private step: Step,
    private readonly is_plain: boolean,
  ) {
    super('TweenChain', obj, prop, step.target);
    this.upcoming = step.next;
  }

  override get is_seekable(): boolean {
    return false;
  }

  override get moves(): boolean {
    return this.target !== undefined;
  }

  override get next_step(): Step | undefined {
    return this.upcoming;
  }

  override take_next_step(): void {
    this.has_rested = !this.moves;
    this.last_target = this.target ?? this.last_target;
    this.step = this.upcoming!;
    this.upcoming = this.step.next;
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

  override start_plain(animation: Animation, fiber: Fiber): boolean {
    if (this.is_plain === false || !this.moves) return false;
    const only = animation.outputs as Plan | undefined;
    if (only !== undefined)
      return this.moves_one_number(only) && this.play_number(animation, fiber, only, this.reached(only));
    this.number_info = find_number(this.obj, this.prop);
    return (this.has_one_number = this.number_info !== undefined && super.start_plain(animation, fiber));
  }

  private moves_one_number(only: Plan): boolean {
    return this.has_one_number === true || (this.has_one_number = this.is_one_number(only));
  }

  /** An engine may not read back what was written, so a step goes on from the last one's own number. */
  private reached({ sampler }: Plan): number {
    return sampler === undefined ? (this.last_target as number) : sampler.value_at(0, this.weight);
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
    if (this.moves_one_number(only)) {
      only.sampler = new Interpolator([
        (options.from as number | undefined) ?? this.reached(only),
        this.target as number,
      ]);
      this.planned = only;
      return;
    }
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
