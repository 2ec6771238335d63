import { MultiMap } from '../multimap.js';
import type { Fiber } from './fiber.js';
import type { Scope } from './scope.js';

/** The entries that a watched task has. */
const FIELDS = 3;

type Test = (value: never) => boolean;

/** Whom a task belongs to, and under which key. */
export class Owner {
  /** Where its task is among those that are watched, or -1. */
  slot = -1;

  /**
   * @param test Whether `value` is alive. A task that has only a key has no value, and no test.
   * @param quick_test What each tick asks, which may look at less.
   */
  constructor(
    readonly value: unknown,
    readonly key: unknown,
    private readonly test: Test | undefined,
    readonly quick_test = test,
  ) {}

  is_alive(): boolean {
    const { test } = this;
    return test === undefined || test(this.value as never);
  }
}

/** Tasks by their owner and key. */
export class OwnedTasks extends MultiMap<unknown, Fiber> {
  constructor() {
    super((task) => task.owner!.key);
  }

  /** An owner's tasks, or those that it has under a key. */
  of(owner: unknown, key: unknown): readonly Fiber[] {
    return key === undefined ? this.all(owner) : this.find(owner, key);
  }
}

/** The owners that each tick asks whether they are alive. */
export class WatchedOwners {
  /** Each task that has a test, followed by that and its owner, so that a tick need not fetch the task. */
  private readonly watched: unknown[] = [];

  add(task: Fiber, owner: Owner): void {
    if (owner.quick_test) owner.slot = this.watched.push(task, owner.quick_test, owner.value) - FIELDS;
  }

  delete({ slot }: Owner): void {
    const { watched } = this;
    if (slot < 0) return;
    const last = watched.length - FIELDS;
    (watched[last] as Fiber).owner!.slot = slot;
    for (let field = FIELDS - 1; field >= 0; field--) {
      watched[slot + field] = watched[last + field];
      watched.pop();
    }
  }

  /** Ends the tasks of every owner that has died. */
  check(root: Scope): void {
    const { watched } = this;
    let doubtful: Set<unknown> | undefined;
    for (let at = 0; at < watched.length; at += FIELDS) {
      try {
        if ((watched[at + 1] as Test)(watched[at + 2] as never)) continue;
      } catch {
        // The task asks again, and fails with the error.
      }
      (doubtful ??= new Set()).add(watched[at + 2]);
    }
    if (doubtful) for (const owner of doubtful) for (const task of root.all_tasks_of(owner)) task.has_live_owner();
  }
}
