import { SLACK, after } from '../timing/time.js';
import { Flag, cancel_children } from './ending.js';
import { family_of } from './family.js';
import type { Fiber } from './fiber.js';
import { Lane } from './lane.js';
import { Pace, State, type Operation } from './operation.js';
import { retime } from './retime.js';

const LONGEST = 3600;
const FRAME = 1 / 60;

/** A skip that has been asked for. It outlasts the call when the task has to wait on the outside. */
export interface Skip {
  /** Where it stops, on the task's clock. */
  until: number;
  /** Whether it is meant to reach the task's end. */
  to_the_end: boolean;
  /** The outside wait that last held it up, and the joins that lead there. While they run there is no need to look. */
  blockers?: Operation[];
}

const running = (fiber: Fiber): Operation | undefined =>
  fiber.operation?.state === State.RUNNING ? fiber.operation : undefined;

/** Whether it is running, being unwound or being interrupted, somewhere on the call stack. */
const is_in_mid_step = (fiber: Fiber): boolean => !!(fiber.flags & (Flag.BUSY | Flag.ENDED)) || !fiber.operation;

export function skip(fiber: Fiber, seconds: number | undefined): void {
  if (fiber.flags & Flag.ENDED || seconds === 0) return;
  if (family_of(fiber).some((member) => running(member)?.meets_skip?.() === false)) return;
  const { skips } = fiber.engine;
  const earlier = skips.get(fiber);
  skips.set(fiber, {
    until: Math.max(after(fiber.clock.now(), Math.min(seconds ?? LONGEST, LONGEST)), earlier?.until ?? 0),
    to_the_end: seconds === undefined || !!earlier?.to_the_end,
  });
  fast_forward(fiber);
}

/**
 * Takes a skip as far as it can go now. The task moves to a lane of its own, which is run by the same rules as a tick.
 * A task that is on the call stack has to wait until it has suspended.
 */
export function fast_forward(fiber: Fiber): void {
  const { engine } = fiber;
  if (fiber.clock.keeper === fiber && fiber.clock.skip_lane) return;
  if (fiber.flags & Flag.ENDED) return void engine.skips.delete(fiber);
  if (engine.skips.get(fiber)?.blockers?.every(({ state }) => state === State.RUNNING)) return;
  if (family_of(fiber).some(is_in_mid_step)) return engine.stir(fiber);
  if (!may_go_on(fiber, true)) return;
  const lane = new Lane(engine, fiber.clock.now());
  retime(fiber, { skip_lane: lane });
  engine.overlays?.lift_all();
  const give_up = lane.now + LONGEST;
  let counted = -Infinity;
  let frame_start = lane.now;
  let written = lane.now;
  while (may_go_on(fiber, lane.unsettled)) {
    // A long skip is many frames' worth of resumes, so the runaway limit applies to each second of it.
    if (lane.now >= counted + 1) [counted, lane.epoch] = [lane.now, engine.next_epoch()];
    if (!lane.pollers.size) frame_start = lane.now;
    const until = Math.min(engine.skips.get(fiber)!.until, give_up);
    const end = lane.pollers.size ? Math.min(after(frame_start, FRAME), until) : until;
    if (lane.run_event(end)) {
      engine.resume_skips();
      continue;
    }
    written = frame_start = lane.now = Math.max(lane.now, end);
    lane.table.write(lane);
    lane.poll();
    lane.frame++;
    if (end === until) engine.skips.delete(fiber);
  }
  if (written < lane.now) lane.table.write(lane);
  retime(fiber, { skip_lane: undefined });
}

/** Looks at what the task waits for, and returns whether time may jump. It cuts short what a skip should not wait for. */
function may_go_on(fiber: Fiber, thorough: boolean): boolean {
  const { skips } = fiber.engine;
  const { lane } = fiber.clock;
  const is_wanted = (): boolean => {
    if (fiber.flags & Flag.ENDED || fiber.clock.now() > (skips.get(fiber)?.until ?? 0) + SLACK) skips.delete(fiber);
    return skips.has(fiber);
  };
  for (; thorough && is_wanted(); thorough = lane.unsettled) {
    lane.unsettled = false;
    for (const member of family_of(fiber)) if (running(member)?.meets_skip?.()) cut_short(member);
    const survey = new Survey(fiber, true);
    if (survey.pace_of(fiber) !== Pace.OUTSIDE) continue;
    if (is_wanted()) skips.get(fiber)!.blockers = survey.blockers;
    return false;
  }
  if (!is_wanted()) return false;
  const survey = new Survey(fiber, false);
  if (skips.get(fiber)!.to_the_end && survey.pace_of(fiber) === Pace.ENDLESS) {
    for (const operation of survey.endless.reverse()) operation.finish_early!();
  }
  return true;
}

/** Cancels what a `skippable` runs, and has it return at this instant. */
function cut_short(fiber: Fiber): void {
  const operation = fiber.operation!;
  cancel_children(fiber, false);
  if (operation.state !== State.RUNNING) return;
  operation.state = State.RETURNED;
  fiber.sleep(fiber.clock.now());
}

/** A look at what holds up a task: its script and its branches. Forks count only when they are joined. */
class Survey {
  readonly endless: Operation[] = [];
  /** The first outside wait that it found, and the joins that led there. */
  blockers: Operation[] | undefined = undefined;
  private readonly joins: Operation[] = [];
  private joined: Set<Fiber> | undefined = undefined;

  /** Unless `thorough`, it stops at the first timed wait, which keeps a skip over many branches linear. */
  constructor(
    private readonly task: Fiber,
    private readonly thorough: boolean,
  ) {}

  /** The most pressing of a fiber's waits. */
  pace_of(fiber: Fiber): Pace {
    const operation = running(fiber);
    const own = operation?.pace?.(this.task) ?? (operation?.branch_done ? Pace.ENDLESS : Pace.TIMED);
    if (own === Pace.OUTSIDE) this.blockers ??= [...this.joins, operation!];
    if (typeof own === 'object') {
      // Two forks may join each other.
      if (this.joined?.has(own)) return Pace.ENDLESS;
      (this.joined ??= new Set()).add(own);
      this.joins.push(operation!);
      const pace = this.pace_of(own);
      this.joins.pop();
      return pace;
    }
    if (own === Pace.ENDLESS && operation!.finish_early) this.endless.push(operation!);
    let pace = own;
    // Branches come after all forks, so this goes backwards.
    for (let child = fiber.extras?.last; child && child.flags & Flag.BRANCH; child = child.previous) {
      if (pace && !this.thorough) break;
      pace = Math.max(pace, this.pace_of(child));
    }
    return pace;
  }
}
