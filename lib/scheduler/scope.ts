import type { Clock, ClockSettings } from './clock.js';
import { sample_all } from './controls.js';
import type { Effect } from './effect.js';
import { Fiber, type Role } from './fiber.js';
import { OwnedTasks } from './owners.js';
import type { Runtime } from './runtime.js';
import { TreeNode } from './tree.js';
import type { Writable } from './writable.js';

/** The tasks of one scheduler, with its clock and its child schedulers. */
export class Scope extends TreeNode<Fiber> {
  readonly clock: Clock;
  private readonly scopes = new Set<Scope>();
  private owned: OwnedTasks | undefined = undefined;
  /** The owned tasks of all the scopes below it. With this, a search by owner need not visit each of those. */
  private owned_below: OwnedTasks | undefined = undefined;
  private tasks = 0;
  readonly is_disposed: boolean = false;

  /** @param make_clock Makes the clock, which has to know its scope. */
  constructor(
    readonly runtime: Runtime,
    private readonly parent: Scope | undefined,
    make_clock: (scope: Scope) => Clock,
  ) {
    super();
    this.clock = make_clock(this);
  }

  /** How many of its own tasks have not ended. */
  get size(): number {
    return this.tasks;
  }

  /** It and all the scopes below it, each before its children. */
  family(list: Scope[] = []): Scope[] {
    list.push(this);
    for (const scope of this.scopes) scope.family(list);
    return list;
  }

  child(): Scope {
    const child = new Scope(this.runtime, this, (scope) => this.clock.branch(scope, 0));
    if (this.is_disposed) (child as Writable<Scope>).is_disposed = true;
    else this.scopes.add(child);
    return child;
  }

  /** Takes a new task. `Fiber.launch` starts it. */
  add<F extends Fiber>(task: F): F {
    const { owner } = task;
    this.tasks++;
    if (owner === undefined) return task;
    this.runtime.owners.add(task, owner);
    (this.owned ??= new OwnedTasks()).add(owner.value, task);
    for (let above = this.parent; above; above = above.parent) {
      (above.owned_below ??= new OwnedTasks()).add(owner.value, task);
    }
    return task;
  }

  /** One of its tasks has ended. */
  forget(task: Fiber): void {
    const { owner } = task;
    this.tasks--;
    if (owner === undefined) return;
    this.runtime.owners.delete(owner);
    this.owned!.delete(owner.value, task);
    for (let above = this.parent; above; above = above.parent) above.owned_below!.delete(owner.value, task);
  }

  /** Lets go of the owners that no longer have any task. */
  sweep(): void {
    this.owned?.sweep();
    this.owned_below?.sweep();
  }

  /** An owner's tasks, or the one that it has under a key. */
  tasks_of(owner: unknown, key?: unknown): readonly Fiber[] {
    return this.owned?.of(owner, key) ?? [];
  }

  /** The same, here and in the scopes below. */
  all_tasks_of(owner: unknown, key?: unknown): readonly Fiber[] {
    const own = this.tasks_of(owner, key);
    return this.owned_below ? own.concat(this.owned_below.of(owner, key)) : own;
  }

  /** Cancels every task here and below: scope by scope, in the order started. */
  cancel_all(): void {
    for (const task of this.family().flatMap((scope) => scope.children())) task.cancel();
  }

  dispose(): void {
    const family = this.family();
    for (const scope of family) (scope as Writable<Scope>).is_disposed = true;
    this.cancel_all();
    this.parent?.scopes.delete(this);
  }

  /** Changes the clock of a scope that has a parent. A pause first writes this instant's values. */
  set_clock(changes: Partial<ClockSettings>): void {
    if (changes.paused) {
      const fibers = this.family().flatMap((scope) => scope.descendants([]));
      this.runtime.control(sample_all, fibers);
    }
    this.clock.set(changes);
    for (const { clock, parent, first_child } of this.family()) {
      clock.follow(parent!.clock);
      for (let task = first_child; task; task = task.next_sibling) task.follow_clock(clock, clock.timebase);
    }
  }

  /** Starts a library coroutine, with no owner and no name. */
  launch(effect: Effect, role: Role): Fiber {
    const task = this.add(new Fiber(this.clock, undefined, undefined, role));
    task.launch(effect);
    return task;
  }
}
