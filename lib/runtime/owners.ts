import type { Fiber } from './fiber.js';
import { Roster } from './roster.js';

/** Stands as the owner of tasks that have a key and no owner. */
export const NOBODY = {};

/**
 * The live tasks of each owner, by key. A task with no key goes under itself, and an owner's only such task is kept
 * with no map around it.
 */
export class Owners {
  private readonly tasks = new Roster<unknown, Fiber | Map<unknown, Fiber>>();

  get size(): number {
    return this.tasks.entries.size;
  }

  add(task: Fiber): void {
    const key = task.extras?.key;
    let held = this.tasks.entries.get(task.owner);
    if (!held && key === undefined) return void this.tasks.entries.set(task.owner, task);
    if (!(held instanceof Map))
      this.tasks.entries.set(task.owner, (held = new Map<unknown, Fiber>(held && [[held, held]])));
    held.set(key ?? task, task);
  }

  delete(task: Fiber): void {
    const held = this.tasks.entries.get(task.owner);
    if (held instanceof Map) held.delete(task.extras?.key ?? task);
    if (held instanceof Map ? !held.size : held === task) this.tasks.delete(task.owner);
  }

  with_key(owner: unknown, key: unknown): Fiber | undefined {
    const held = this.tasks.entries.get(owner);
    return held instanceof Map ? held.get(key) : undefined;
  }

  /** In the order started. */
  all_of(owner: unknown): Fiber[] {
    const held = this.tasks.entries.get(owner);
    return held instanceof Map ? [...held.values()] : held ? [held] : [];
  }
}
