import { after, SLACK } from '../timing/time.js';
import { Pace, type Effect } from './effect.js';
import { fast_forward } from './fast_forward.js';
import { Role, type Fiber } from './fiber.js';
import type { Runtime } from './runtime.js';

/** The most task time that one skip covers. */
const LONGEST = 3600;

/** A skip that has been asked for. It outlasts the call when the task has to wait on the outside. */
interface Skip {
  /** Where it stops, on the task's clock. */
  readonly until: number;
  /** Whether it is meant to reach the task's end. */
  readonly to_the_end: boolean;
  /** The outside wait that last held it up, and the joins that lead there. While they run there is no need to look. */
  blockers?: Effect[];
}

/** A runtime's skips, and the rules that they follow. */
export class Skips {
  private skips: Map<Fiber, Skip> | undefined = undefined;
  /** The fibers with a waiting skip in which something has happened since it last looked. */
  private changed: Set<Fiber> | undefined = undefined;

  constructor(private readonly runtime: Runtime) {}

  has(fiber: Fiber): boolean {
    return !!this.skips?.has(fiber);
  }

  /** Whether a fiber is being fast-forwarded, or will be as soon as it suspends. */
  covers(fiber: Fiber | undefined): boolean {
    for (; fiber; fiber = fiber.parent) if (this.is_ahead(fiber) && !this.is_blocked(fiber)) return true;
    return false;
  }

  /** Whether a fiber's skip is waiting for the outside world, and meanwhile plays at normal speed. */
  private is_blocked(fiber: Fiber): boolean {
    return !!this.skips!.get(fiber)!.blockers?.every(({ is_running }) => is_running);
  }

  /** Whether a fiber has a skip whose end it has not passed. */
  private is_ahead(fiber: Fiber): boolean {
    return fiber.clock.now() <= (this.skips?.get(fiber)?.until ?? -1) + SLACK;
  }

  begin(fiber: Fiber, seconds: number | undefined): void {
    if (fiber.has_ended || seconds === 0) return;
    if (fiber.family().some(({ effect }) => effect?.skip_rule === 'unskippable')) return;
    const earlier = (this.skips ??= new Map<Fiber, Skip>()).get(fiber);
    this.skips.set(fiber, {
      until: Math.max(after(fiber.clock.now(), Math.min(seconds ?? LONGEST, LONGEST)), earlier?.until ?? 0),
      to_the_end: seconds === undefined || !!earlier?.to_the_end,
    });
    this.go_on(fiber);
  }

  /** An effect with a skip rule has begun. A waiting skip has to look again, and ends if the effect is unskippable. */
  meet({ fiber, skip_rule }: Effect): void {
    fiber.clock.timebase.note_new_wait();
    for (let above: Fiber | undefined = fiber; above; above = above.parent) {
      const skip = this.skips?.get(above);
      if (skip) skip.blockers = undefined;
      if (skip_rule === 'unskippable') this.skips?.delete(above);
    }
  }

  /** Something has happened in a fiber, which may let a skip around it go on. */
  notice(fiber: Fiber | undefined): void {
    const { skips } = this;
    if (skips?.size) for (; fiber; fiber = fiber.parent) if (skips.has(fiber)) (this.changed ??= new Set()).add(fiber);
  }

  /** Goes on with the skips that had to wait. */
  resume(): void {
    const { changed } = this;
    if (changed?.size) for (const fiber of Array.from(changed)) if (changed.delete(fiber)) this.go_on(fiber);
  }

  /** Takes a skip as far as it can go now. A task that is on the call stack has to wait until it has suspended. */
  private go_on(fiber: Fiber): void {
    const { runtime } = this;
    const skips = this.skips!;
    if (!skips.has(fiber) || fiber.settings?.detached) return;
    if (fiber.has_ended) return void skips.delete(fiber);
    if (this.is_blocked(fiber)) return;
    if (fiber.family().some(({ is_in_mid_step }) => is_in_mid_step)) return this.notice(fiber);
    const caller = runtime.activate(fiber);
    if (this.may_go_on(fiber, true)) {
      const give_up = fiber.clock.now() + LONGEST;
      const has_arrived = fast_forward(fiber, () =>
        this.may_go_on(fiber, fiber.clock.timebase.take_new_waits())
          ? Math.min(skips.get(fiber)!.until, give_up)
          : undefined,
      );
      if (has_arrived) skips.delete(fiber);
    }
    runtime.activate(caller);
  }

  /** Looks at what the task waits for, and returns whether time may jump. It cuts short what a skip should not wait for. */
  private may_go_on(fiber: Fiber, has_new_waits: boolean): boolean {
    const { timebase } = fiber.clock;
    for (; has_new_waits && this.is_wanted(fiber); has_new_waits = timebase.take_new_waits()) {
      timebase.take_new_waits();
      for (const member of fiber.family()) if (member.effect?.skip_rule === 'skippable') cut_short(member);
      const survey = new Survey(fiber, true);
      if (survey.pace_of(fiber) !== Pace.OUTSIDE) continue;
      if (this.is_wanted(fiber)) this.skips!.get(fiber)!.blockers = survey.blockers;
      return false;
    }
    if (!this.is_wanted(fiber)) return false;
    const survey = new Survey(fiber, false);
    if (this.skips!.get(fiber)!.to_the_end && survey.pace_of(fiber) === Pace.ENDLESS) {
      for (const effect of survey.endless.reverse()) effect.finish_early!();
    }
    return true;
  }

  /** Drops a skip whose task has ended or passed its end, and returns whether there still is one. */
  private is_wanted(fiber: Fiber): boolean {
    if (fiber.has_ended || !this.is_ahead(fiber)) this.skips!.delete(fiber);
    return this.has(fiber);
  }
}

/** Cancels what a `skippable` runs, and has it return at this instant. */
function cut_short(fiber: Fiber): void {
  const effect = fiber.effect!;
  fiber.cancel_children(false);
  if (effect.resolve(undefined)) fiber.sleep(fiber.clock.now());
}

/** A look at what holds up a task: its script and its branches. Forks count only when they are joined. */
class Survey {
  readonly endless: Effect[] = [];
  /** The first outside wait that it found, and the joins that led there. */
  blockers: Effect[] | undefined = undefined;
  private readonly joins: Effect[] = [];
  private joined: Set<Fiber> | undefined = undefined;

  /** Unless `thorough`, it stops at the first timed wait, which keeps a skip over many branches linear. */
  constructor(
    private readonly task: Fiber,
    private readonly thorough: boolean,
  ) {}

  /** The most pressing of a fiber's waits. */
  pace_of(fiber: Fiber): Pace {
    const { effect } = fiber;
    const own = effect?.pace?.(this.task) ?? (effect?.branch_done ? Pace.ENDLESS : Pace.TIMED);
    if (own === Pace.OUTSIDE) this.blockers ??= [...this.joins, effect!];
    if (typeof own === 'object') {
      // Two forks may join each other.
      if (this.joined?.has(own)) return Pace.ENDLESS;
      (this.joined ??= new Set()).add(own);
      this.joins.push(effect!);
      const pace = this.pace_of(own);
      this.joins.pop();
      return pace;
    }
    if (own === Pace.ENDLESS && effect!.finish_early) this.endless.push(effect!);
    let pace = own;
    // Branches come after all forks, so this goes backwards.
    for (let child = fiber.last_child; child?.role; child = child.previous_sibling) {
      if (pace && !this.thorough) break;
      if (child.role !== Role.TRIGGER) pace = Math.max(pace, this.pace_of(child));
    }
    return pace;
  }
}
