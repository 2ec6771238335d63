import { MultiMap } from '../multimap.js';
import type { Clock, ClockSettings } from './clock.js';
import type { Coroutine } from './effect.js';
import { Fiber, sample_all, type Role } from './fiber.js';
import type { Runtime } from './runtime.js';
import { TreeNode } from './tree.js';

/** Whom a task belongs to, and under which key. */
export class Owner {
  /** @param test Whether `value` is alive. A task that has only a key has no value, and no test. */
  constructor(
    readonly value: unknown,
    readonly key: unknown,
    private readonly test: ((value: unknown) => boolean) | undefined,
  ) {}

  is_alive(): boolean {
    const { test } = this;
    return test === undefined || test(this.value);
  }
}

/** The tasks of one scheduler, with its clock and its child schedulers. */
export class Scope extends TreeNode<Fiber> {
  readonly clock: Clock;
  private readonly scopes = new Set<Scope>();
  private readonly by_owner = new MultiMap<unknown, Fiber>((task) => [task.owner!.key]);
  private tasks = 0;
  private disposed = false;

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

  get is_disposed(): boolean {
    return this.disposed;
  }

  /** It and all the scopes below it, each before its children. */
  family(): Scope[] {
    return [this, ...[...this.scopes].flatMap((scope) => scope.family())];
  }

  child(): Scope {
    const child = new Scope(this.runtime, this, (scope) => this.clock.branch(scope, 0));
    if (this.disposed) child.disposed = true;
    else this.scopes.add(child);
    return child;
  }

  /** Makes a task. `Fiber.launch` starts it. */
  add(owner: Owner | undefined, role: Role): Fiber {
    const task = new Fiber(this.clock, undefined, owner, role);
    this.tasks++;
    if (owner) this.by_owner.add(owner.value, task);
    return task;
  }

  /** One of its tasks has ended. */
  forget(task: Fiber): void {
    this.tasks--;
    if (task.owner) this.by_owner.delete(task.owner.value, task);
  }

  /** An owner's tasks, or the one that it has under a key. */
  tasks_of(owner: unknown, key?: unknown): readonly Fiber[] {
    if (key === undefined) return this.by_owner.find(owner);
    return this.by_owner.find(owner, [key]).filter((task) => task.owner!.key === key);
  }

  /** Cancels the tasks of every owner that has died, here and below. */
  check_owners(): void {
    if (!this.by_owner.is_empty) this.by_owner.each_subject(check_owner);
    if (this.scopes.size) for (const scope of this.scopes) scope.check_owners();
  }

  /** Cancels every task here and below: scope by scope, in the order started. */
  cancel_all(): void {
    for (const task of this.family().flatMap((scope) => scope.children())) task.cancel();
  }

  dispose(): void {
    const family = this.family();
    for (const scope of family) scope.disposed = true;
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

  /** Starts a coroutine that has no owner and no name. */
  launch(coroutine: Coroutine, role: Role): Fiber {
    const task = this.add(undefined, role);
    task.launch(coroutine);
    return task;
  }
}

/** One of an owner's tasks answers for them all. */
function check_owner(task: Fiber): void {
  const { owner, clock } = task;
  if (!task.has_live_owner()) for (const other of clock.scope.tasks_of(owner!.value)) other.has_live_owner();
}
