import type { Clock } from './clock.js';
import type { Effect, Thrown } from './effect.js';
import type { Fiber } from './fiber.js';
import type { Runtime } from './runtime.js';
import type { FinalState } from './task.js';
import { TreeNode } from './tree.js';

/** What a fiber is to whoever started it. */
export const enum Role {
  /** A task from `start`, or a fork. */
  TASK = 0,
  /** It runs one member of the group that its parent waits for. */
  BRANCH = 1,
  /** A branch that does not hold up a skip. */
  TRIGGER = BRANCH | 2,
  /** A task whose error goes to its caller, in place of `on_error`. */
  QUIET = 4,
  /** It runs a coroutine that is stepped by hand. */
  STEPPED = QUIET | 8,
  /** A task that cancels each lone tween whose last channel it takes over. */
  OVERWRITING = 16,
}

/** Facts about a fiber that hold apart from each other. They share one field, to keep it small. */
export const enum Flag {
  /** The bits that hold its `Role`. */
  ROLE = 31,
  /** Its owner is dead, so nothing more may be written. */
  ORPHANED = 1 << 5,
  /** It is in its run loop, somewhere on the call stack. */
  BUSY = 1 << 6,
  /** Its generator is on the call stack, and so can be neither resumed nor closed. */
  EXECUTING = 1 << 7,
  /** Its effect is making a last write, which may run a user's setter. */
  HALTING = 1 << 8,
  UNWOUND = 1 << 9,
  OWN_CLOCK = 1 << 10,
}

/** What most fibers never need, kept off them so that they stay small. */
export class Extras {
  name = '';
  /** Called when the fiber ends. */
  watchers: Set<() => void> | undefined = undefined;
  finished: Promise<FinalState> | undefined = undefined;
  /** What `await` is given. It is made by the first. */
  promise: Promise<unknown> | undefined = undefined;
  /** For a task that ended as soon as it started: the runtime's count of ticks then. */
  hasty_tick = -1;
  /** A fork's error, kept until the running script next suspends. */
  pending: Thrown | undefined = undefined;

  close(): void {
    const { watchers } = this;
    this.watchers = undefined;
    if (watchers) for (const watcher of watchers) watcher();
  }
}

/** What a fiber is: its place in the tree, its role and name, and whether it has ended. */
export abstract class FiberNode extends TreeNode<Fiber> {
  abstract readonly clock: Clock;
  abstract readonly parent: Fiber | undefined;
  /** The effect that it is waiting for. */
  abstract readonly effect: Effect | undefined;
  protected abstract flags: number;
  /** How it has ended, once it has. */
  protected abstract ending: FinalState | undefined;
  protected abstract extras: Extras | undefined;

  get runtime(): Runtime {
    return this.clock.timebase.runtime;
  }

  get root(): Fiber {
    return this.parent?.root ?? (this as FiberNode as Fiber);
  }

  get role(): Role {
    return this.flags & Flag.ROLE;
  }

  get name(): string {
    return this.extras?.name ?? '';
  }

  set name(name: string) {
    if (name) this.more().name = name;
  }

  get has_ended(): boolean {
    return this.ending !== undefined;
  }

  /** It and all below it, each before its children. */
  family(this: Fiber): Fiber[] {
    return this.descendants([this]);
  }

  protected more(): Extras {
    return (this.extras ??= new Extras());
  }

  /** Calls `watcher` when the fiber ends, or at once if it has. */
  watch(watcher: () => void): void {
    if (this.has_ended) watcher();
    else (this.more().watchers ??= new Set()).add(watcher);
  }

  unwatch(watcher: () => void): void {
    this.extras?.watchers?.delete(watcher);
  }
}
