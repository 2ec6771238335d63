/** How fibers end: what is written, what is unwound and who is told, in which order. */
import type { Claims } from './claims.js';
import { disown, family_of } from './family.js';
import type { Fiber } from './fiber.js';
import { State, Thrown, type Operation } from './operation.js';
import { close_script } from './script.js';

export const enum Flag {
  DONE = 1,
  CANCELLED = 2,
  FAILED = 4,
  ENDED = DONE | CANCELLED | FAILED,
  /** Its owner is dead, so nothing more may be written. */
  ORPHANED = 8,
  /** A branch of the operation that its parent waits for. Any other child is a fork. */
  BRANCH = 16,
  /** It is in its run loop, somewhere on the call stack. */
  BUSY = 32,
  /** Its generator is on the call stack, and so can be neither resumed nor closed. */
  EXECUTING = 64,
  UNWOUND = 128,
  /** It runs a coroutine that is stepped by hand, whose outcome has not been collected. */
  ALONE = 256,
  /** Its operation is making a last write, which may run a user's setter. */
  HALTING = 512,
}

/** A script cannot fork while it waits for branches, so they come after all its forks, and are found without them. */
function children_of(fiber: Fiber, forks_too: boolean): Fiber[] {
  const children: Fiber[] = [];
  for (let child = fiber.extras?.last; child && (forks_too || child.flags & Flag.BRANCH); child = child.previous) {
    children.push(child);
  }
  return children.reverse();
}

/** Ends a fiber, and cancels all below it. All values are written before any `finally` block runs. */
export function end(fiber: Fiber, ending: Flag, outcome?: unknown): void {
  if (fiber.flags & Flag.ENDED) return;
  fiber.outcome = outcome;
  if (!fiber.parent) fiber.engine.forget(fiber);
  mark(fiber, ending);
  if (fiber.extras?.first) return cancel_all(family_of(fiber), ending & Flag.ORPHANED);
  halt(fiber);
  unwind(fiber);
}

function cancel_all(fibers: Fiber[], flags: number): void {
  for (const fiber of fibers) if (!(fiber.flags & Flag.ENDED)) mark(fiber, Flag.CANCELLED | flags);
  for (const fiber of fibers) halt(fiber);
  fibers.forEach(unwind);
}

/** Cancels a fiber's branches, and its forks too if asked. */
export function cancel_children(fiber: Fiber, forks_too: boolean): void {
  const doomed: Fiber[] = [];
  for (const child of children_of(fiber, forks_too)) {
    // It no longer belongs to an operation, so it has nobody to answer to.
    child.flags &= ~Flag.BRANCH;
    family_of(child, doomed);
  }
  cancel_all(doomed, 0);
}

function mark(fiber: Fiber, ending: Flag): void {
  fiber.flags |= ending;
  fiber.stamp = fiber.clock.now() - fiber.stamp;
}

/** Cuts the fiber's operation short, after writing this instant's values. */
function halt(fiber: Fiber, writes = !(fiber.flags & Flag.ORPHANED)): void {
  const { operation } = fiber;
  fiber.operation = undefined;
  fiber.clock.lane.queue.delete(fiber);
  if (!operation) return;
  const was_running = operation.state === State.RUNNING;
  operation.state = State.CLOSED;
  if (!was_running) return;
  fiber.flags |= Flag.HALTING;
  if (writes) attempt(fiber, sample, operation);
  attempt(fiber, stop, operation);
  fiber.flags &= ~Flag.HALTING;
}

const sample = (operation: Operation): void => operation.sample?.();
const stop = (operation: Operation): void => operation.stop?.();

/** For user code that runs when there is no script left to throw into. */
function attempt<T>(fiber: Fiber, action: (subject: T, claims: Claims) => void, subject: T): void {
  try {
    action(subject, fiber.engine.claims);
  } catch (error) {
    fiber.report(error);
  }
}

/**
 * Closes an ended fiber's script, and tells those who wait for it. One that is executing, or has children left, is
 * unwound later: by its own run loop, or by its last child. That is what runs `finally` blocks innermost first.
 */
export function unwind(fiber: Fiber): void {
  const { script, parent, extras, engine } = fiber;
  if (fiber.flags & (Flag.EXECUTING | Flag.HALTING | Flag.UNWOUND) || extras?.first || fiber.operation) return;
  fiber.flags |= Flag.UNWOUND;
  fiber.script = undefined;
  if (script) attempt(fiber, close_script, script);

  if (engine.skips.size) engine.stir(fiber);
  if (engine.swept === fiber) engine.swept = fiber.following;
  disown(parent?.extras ?? engine, fiber);
  fiber.parent = fiber.owner = undefined;
  if (fiber.clock.keeper !== fiber) fiber.clock = engine.clock;

  const watchers = extras?.watchers;
  if (watchers) {
    extras.watchers = undefined;
    for (const watcher of watchers) watcher();
  }
  if (parent) parent.last_row = fiber.last_row;
  const is_heard = parent && !(parent.flags & Flag.ENDED);
  if (fiber.flags & Flag.FAILED) {
    if (is_heard) interrupt(parent, fiber.outcome, !(fiber.flags & Flag.BRANCH));
    else if (!(fiber.flags & Flag.ALONE)) (parent ?? fiber).report(fiber.outcome);
  } else if (is_heard && fiber.flags & Flag.BRANCH) parent.operation?.branch_done?.(fiber);
  if (parent && !is_heard) unwind(parent);
}

/**
 * Throws an error into a live fiber's script, in place of whatever it is waiting for. A fork's error cancels that
 * operation and the other forks; otherwise it is the operation that has failed, and it writes no more.
 */
export function interrupt(fiber: Fiber, error: unknown, from_a_fork: boolean): void {
  const earlier = fiber.operation?.state === State.THREW || fiber.extras?.pending;
  if (earlier) return fiber.report(error);
  const thrown = new Thrown(error);
  halt(fiber, from_a_fork);
  if (fiber.flags & Flag.EXECUTING) fiber.more().pending = { error };
  else if (!(fiber.flags & Flag.ENDED)) fiber.operation = thrown;
  cancel_children(fiber, from_a_fork);
  if (fiber.flags & Flag.ENDED) {
    fiber.report(error);
    unwind(fiber);
  } else if (fiber.operation === thrown) fiber.proceed();
}
