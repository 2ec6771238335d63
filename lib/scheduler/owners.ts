import { MultiMap } from '../multimap.js';
import type { Fiber } from './fiber.js';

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

/** A scope's tasks that have an owner or a key. */
export class OwnedTasks {
  private readonly by_owner = new MultiMap<unknown, Fiber>((task) => [task.owner!.key]);
  /** Each task that has a test, followed by that and its owner, so that a tick need not fetch the task. */
  private readonly watched: unknown[] = [];

  add(task: Fiber, owner: Owner): void {
    this.by_owner.add(owner.value, task);
    if (owner.quick_test) owner.slot = this.watched.push(task, owner.quick_test, owner.value) - FIELDS;
  }

  delete(task: Fiber, { value, slot }: Owner): void {
    const { watched } = this;
    this.by_owner.delete(value, task);
    if (slot < 0) return;
    const last = watched.length - FIELDS;
    (watched[last] as Fiber).owner!.slot = slot;
    for (let field = FIELDS - 1; field >= 0; field--) {
      watched[slot + field] = watched[last + field];
      watched.pop();
    }
  }

  /** An owner's tasks, or the one that it has under a key. */
  find(owner: unknown, key?: unknown): readonly Fiber[] {
    if (key === undefined) return this.by_owner.find(owner);
    return this.by_owner.find(owner, [key]).filter((task) => task.owner!.key === key);
  }

  /** Ends the tasks of every owner that has died. */
  check(): void {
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
    if (doubtful) for (const owner of doubtful) for (const task of this.find(owner)) task.has_live_owner();
  }
}
