import { Precision, after } from '../timing/time.js';
import type { Effect } from './effect.js';
import { fast_forward } from './fast_forward.js';
import type { Fiber } from './fiber.js';
import type { Runtime } from './runtime.js';
import { EndlessSurvey, find_blockers } from './survey.js';

/** The most task time that one skip covers. */
const LONGEST = 3600;

/** A skip that has been asked for. It outlasts the call when the task has to wait on the outside. */
export interface Skip {
  /** Where it stops, on the task's clock. */
  readonly until: number;
  /** Whether it is meant to reach the task's end. */
  readonly to_the_end: boolean;
  /** The outside wait that last held it up, and the joins that lead there. While they run there is no need to look. */
  blockers?: Effect[];
  /** While it is going forward, the waits that have begun since it last looked, of those that it may not simply run. */
  new_waits?: Effect[];
}

/** A runtime's skips, and the rules that they follow. */
export class Skips {
  by_fiber: Map<Fiber, Skip> | undefined = undefined;
  /** The fibers with a waiting skip in which something has happened since it last looked. */
  private changed: Set<Fiber> | undefined = undefined;

  constructor(private readonly runtime: Runtime) {}

  has(fiber: Fiber): boolean {
    return !!this.by_fiber?.has(fiber);
  }

  /** Whether a fiber is being fast-forwarded, or will be as soon as it suspends. */
  covers(fiber: Fiber | undefined): boolean {
    for (; fiber; fiber = fiber.parent) if (this.is_ahead(fiber) && !this.is_blocked(fiber)) return true;
    return false;
  }

  /** Whether a fiber's skip is waiting for the outside world, and meanwhile plays at normal speed. */
  is_blocked(fiber: Fiber): boolean {
    return !!this.by_fiber!.get(fiber)!.blockers?.every(({ is_running }) => is_running);
  }

  /** Whether a fiber has a skip whose end it has not passed. */
  private is_ahead(fiber: Fiber): boolean {
    return fiber.clock.now() <= (this.by_fiber?.get(fiber)?.until ?? -1) + Precision.SLACK;
  }

  begin(fiber: Fiber, seconds: number | undefined): void {
    if (fiber.has_ended || seconds === 0) return;
    if (fiber.family().some(({ effect }) => this.forbids(effect, fiber))) return;
    const earlier = (this.by_fiber ??= new Map<Fiber, Skip>()).get(fiber);
    this.by_fiber.set(fiber, {
      until: Math.max(after(fiber.clock.now(), Math.min(seconds ?? LONGEST, LONGEST)), earlier?.until ?? 0),
      to_the_end: seconds === undefined || !!earlier?.to_the_end,
    });
    this.go_on(fiber);
  }

  /** A wait has begun that a skip may not simply run: one for the outside world, a join, or one with a skip rule. */
  meet(effect: Effect): void {
    const skips = this.by_fiber;
    this.runtime.recorder?.meet(effect);
    for (let above: Fiber | undefined = effect.fiber; above && skips?.size; above = above.parent) {
      const skip = skips.get(above);
      skip?.new_waits?.push(effect);
      if (skip && effect.skip_rule) skip.blockers = undefined;
      if (this.forbids(effect, above)) skips.delete(above);
    }
  }

  /** Whether an effect is unskippable, as a skip of `skipped` sees it. */
  private forbids(effect: Effect | undefined, skipped: Fiber): boolean {
    return effect?.skip_rule === 'unskippable' && !this.runtime.recorder?.hides(effect.fiber, skipped);
  }

  /** Something has happened in a fiber, which may let a skip around it go on. */
  notice(fiber: Fiber | undefined): void {
    const skips = this.by_fiber;
    if (skips?.size) for (; fiber; fiber = fiber.parent) if (skips.has(fiber)) (this.changed ??= new Set()).add(fiber);
  }

  /** Goes on with the skips that had to wait. */
  resume(): void {
    const { changed } = this;
    if (changed?.size) for (const fiber of Array.from(changed)) if (changed.delete(fiber)) this.go_on(fiber);
  }

  /** Takes a skip as far as it can go now. It has to wait for any part that is on the call stack, or being skipped. */
  private go_on(fiber: Fiber): void {
    const { runtime } = this;
    const skips = this.by_fiber!;
    if (!skips.has(fiber) || fiber.settings?.detached) return;
    if (fiber.has_ended) return void skips.delete(fiber);
    if (this.is_blocked(fiber)) return;
    if (fiber.family().some((member) => member.is_in_mid_step || member.settings?.detached)) return this.notice(fiber);
    const caller = runtime.activate(fiber);
    const survey = new EndlessSurvey(fiber);
    if (this.may_go_on(fiber, survey)) {
      const give_up = fiber.clock.now() + LONGEST;
      const goal = () => (this.may_go_on(fiber, survey) ? Math.min(skips.get(fiber)!.until, give_up) : undefined);
      if (fast_forward(fiber, goal)) skips.delete(fiber);
    }
    if (skips.has(fiber)) skips.get(fiber)!.new_waits = undefined;
    runtime.activate(caller);
  }

  /** Looks at what the task waits for, and returns whether time may jump. It cuts short what a skip should not wait for. */
  may_go_on(fiber: Fiber, survey: EndlessSurvey): boolean {
    while (this.is_wanted(fiber)) {
      const skip = this.by_fiber!.get(fiber)!;
      const waits = skip.new_waits ?? fiber.family().flatMap(({ effect }) => effect ?? []);
      if (skip.new_waits?.length === 0) {
        if (skip.to_the_end) for (const effect of survey.find()) effect.finish_early!();
        return true;
      }
      const is_first_look = !skip.new_waits;
      skip.new_waits = [];
      for (const effect of waits) if (effect.is_running && effect.skip_rule === 'skippable') cut_short(effect);
      // Only a new wait that leads to the outside world can hold it up, and only if the task waits for that.
      const is_doubtful =
        is_first_look || waits.some((effect) => effect.is_running && find_blockers(effect.fiber, fiber));
      skip.blockers = is_doubtful ? find_blockers(fiber, fiber) : undefined;
      if (skip.blockers) return false;
    }
    return false;
  }

  /** Drops a skip whose task has ended or passed its end, and returns whether there still is one. */
  private is_wanted(fiber: Fiber): boolean {
    if (fiber.has_ended || !this.is_ahead(fiber)) this.by_fiber!.delete(fiber);
    return this.has(fiber);
  }
}

/** Applies the rules of a fiber's skip, if it has one, while a replay is what moves its time. */
export function apply_skip_rules(fiber: Fiber, survey: EndlessSurvey): void {
  const { skips } = fiber.runtime;
  const skip = skips.by_fiber?.get(fiber);
  if (skip && !skips.is_blocked(fiber) && !skips.may_go_on(fiber, survey)) skip.new_waits = undefined;
}

/** Cancels what a `skippable` runs, and has it return at this instant. */
export function cut_short(effect: Effect): void {
  const { fiber } = effect;
  fiber.cancel_children(false);
  if (effect.resolve(undefined)) fiber.sleep(fiber.clock.now());
}
