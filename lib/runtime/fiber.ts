import { check_amount } from '../errors.js';
import { instant, tidy } from '../timing/time.js';
import type { Clock } from './clock.js';
import type { Engine } from './engine.js';
import { Flag, end, interrupt, unwind } from './ending.js';
import { Extras, NOBODY, adopt } from './family.js';
import type { Shelf } from './heap.js';
import { Operation, State, Thrown, type Coroutine } from './operation.js';
import { pause, set_speed } from './retime.js';
import { count_resume, run_nested } from './runaway.js';
import { operation_for, resume } from './script.js';
import { skip } from './skip.js';
import type { FinalState, Task, TaskState } from './task.js';

/** Puts a final write ahead of every other event at its instant, while keeping their own order. */
const FIRST = 2 ** 52;

/**
 * One thread of a script: a task, a fork, or a branch of an `all` or a `race`. It runs its coroutine from one operation
 * to the next. A lone library coroutine needs no script around it: it is the fiber's only operation.
 */
export class Fiber<T = unknown> implements Task<T> {
  flags = 0;
  script: Coroutine | undefined = undefined;
  operation: Operation | undefined = undefined;
  shelf: Shelf<this> | undefined = undefined;
  slot = 0;
  /** The table row that it had last, which its next step would like again. */
  last_row = -1;
  previous: Fiber | undefined = undefined;
  following: Fiber | undefined = undefined;
  outcome: unknown = undefined;
  /** When it started, on its clock; once it has ended, how long it ran. */
  stamp: number = undefined!;
  resumes = 0;
  epoch = 0;
  extras: Extras | undefined = undefined;

  constructor(
    public clock: Clock,
    public parent: Fiber | undefined,
    public owner: unknown,
  ) {
    this.stamp = clock.now();
  }

  get state(): TaskState {
    const { flags, clock } = this;
    if (flags & Flag.ENDED) return flags & Flag.DONE ? 'done' : flags & Flag.FAILED ? 'failed' : 'cancelled';
    return clock.keeper === this && clock.paused ? 'paused' : 'running';
  }

  get result(): T | undefined {
    return this.flags & Flag.DONE ? (this.outcome as T) : undefined;
  }

  get error(): unknown {
    return this.flags & Flag.FAILED ? this.outcome : undefined;
  }

  get time(): number {
    return tidy(this.flags & Flag.ENDED ? this.stamp : this.clock.now() - this.stamp);
  }

  get speed(): number {
    return this.clock.keeper === this ? this.clock.speed : 1;
  }

  set speed(speed: number) {
    set_speed(this, check_amount(speed, 'speed', 'task'));
  }

  get finished(): Promise<FinalState> {
    return (this.more().finished ??= new Promise((resolve) => this.watch(() => resolve(this.state as FinalState))));
  }

  pause(): void {
    pause(this, true);
  }

  resume(): void {
    pause(this, false);
  }

  cancel(): void {
    this.engine.control(end, this, Flag.CANCELLED);
  }

  skip(seconds?: number): void {
    this.engine.control(skip, this, seconds === undefined ? seconds : check_amount(seconds, 'seconds', 'skip'));
  }

  /** What tells it from its owner's other tasks. */
  get key(): unknown {
    return this.extras?.key ?? this;
  }

  get engine(): Engine {
    return this.clock.lane.engine;
  }

  get root(): Fiber {
    return this.parent?.root ?? this;
  }

  more(): Extras {
    return (this.extras ??= new Extras());
  }

  /** Calls `watcher` when the fiber ends, or at once if it has. */
  watch(watcher: () => void): void {
    if (this.flags & Flag.ENDED) watcher();
    else (this.more().watchers ??= new Set()).add(watcher);
  }

  report(error: unknown): void {
    this.engine.report(error, this.root);
  }

  interrupt(error: unknown): void {
    interrupt(this, error, false);
  }

  /** For an error that comes up in the middle of another fiber's work: throws it at this instant, but in its turn. */
  fail_soon(error: unknown): void {
    const was_busy = this.flags & Flag.BUSY;
    this.flags |= Flag.BUSY;
    if (this.flags & Flag.ENDED) this.report(error);
    else interrupt(this, error, false);
    if (was_busy) return;
    this.flags &= ~Flag.BUSY;
    if (!(this.flags & Flag.ENDED)) this.sleep(this.clock.now());
  }

  /** Makes a fork or a branch. `launch` starts it. */
  child<C>(flags: number): Fiber<C> {
    const child = new Fiber<C>(this.clock, this, this.owner);
    child.flags = flags;
    child.last_row = this.last_row;
    return child;
  }

  /** Runs a coroutine up to its first suspension. */
  launch(coroutine: Coroutine): void {
    adopt(this.parent?.more() ?? this.engine, this);
    if (coroutine instanceof Operation) this.operation = coroutine;
    else this.script = coroutine;
    run_nested(this);
  }

  /** Sleeps until a time on the fiber's clock, then wakes the operation. */
  sleep(due: number, is_final_write = false): void {
    this.enqueue(due, ++this.engine.order - (is_final_write ? FIRST : 0));
  }

  enqueue(due: number, order: number): void {
    const { clock } = this;
    clock.lane.queue.set(this, instant(clock.lane_time(due)), order, due);
  }

  /** After a final write: if anything else should come first, goes back in line and returns true. */
  give_way(): boolean {
    const { clock } = this;
    const { lane } = clock;
    if (!(lane.is_crowded || clock.held || lane.is_paused)) return false;
    this.enqueue(clock.now(), lane.order + FIRST);
    return true;
  }

  /** Goes on now, or as soon as the task is not paused. A fiber that is in its run loop goes on by itself. */
  proceed(): void {
    if (this.flags & Flag.BUSY) return;
    if (this.clock.held) this.sleep(this.clock.now());
    else this.run(true);
  }

  poll(): void {
    if (this.clock.held || !this.has_live_owner()) return;
    const { engine, operation } = this;
    engine.active = this;
    try {
      operation!.poll!();
    } catch (error) {
      operation!.fail(error);
    }
  }

  is_owner_alive(): boolean {
    return this.owner === undefined || this.owner === NOBODY || this.engine.is_alive(this.owner);
  }

  /** Cancels the task if its owner has died. */
  has_live_owner(): boolean {
    try {
      if (this.is_owner_alive()) return true;
      end(this.root, Flag.CANCELLED | Flag.ORPHANED);
    } catch (error) {
      end(this.root, Flag.FAILED | Flag.ORPHANED, error);
    }
    return false;
  }

  /** Counts one resume against the runaway limit, and returns whether the fiber may go on. */
  spend(): boolean {
    count_resume(this);
    return !(this.flags & Flag.ENDED) && this.has_live_owner();
  }

  /** Goes from one operation to the next, until one of them has to wait. `waking` first wakes the one that is waiting. */
  run(waking = false): void {
    const { engine } = this;
    const { active } = engine;
    engine.active = this;
    this.flags |= Flag.BUSY;
    while (waking || this.operation?.state !== State.RUNNING) {
      const { operation } = this;
      if (operation && operation.state <= State.RUNNING) {
        if (!this.has_live_owner()) break;
        this.drive(operation);
      } else if (this.flags & Flag.ENDED || !this.spend()) break;
      else this.step(operation);
      waking = false;
    }
    this.flags &= ~Flag.BUSY;
    engine.active = active;
    if (engine.skips.size) engine.stir(this);
  }

  private drive(operation: Operation): void {
    try {
      if (operation.state === State.RUNNING) return operation.wake();
      operation.state = State.RUNNING;
      operation.fiber = this;
      operation.begin();
    } catch (error) {
      operation.fail(error);
    }
  }

  /** Hands the script what it waited for, and takes its next operation. */
  private step(waited: Operation | undefined): void {
    const { script } = this;
    this.operation = undefined;
    if (!script) {
      const ending = waited!.state === State.THREW ? Flag.FAILED : Flag.DONE;
      waited!.state = State.CLOSED;
      return end(this, ending, waited!.outcome);
    }
    let ending = 0;
    let value: unknown;
    this.flags |= Flag.EXECUTING;
    try {
      const step = resume(script, waited);
      value = step.value;
      if (step.done) ending = Flag.DONE;
    } catch (error) {
      value = error;
      ending = Flag.FAILED;
    }
    this.flags &= ~Flag.EXECUTING;
    if (ending) this.script = undefined;
    const pending = this.extras?.pending;
    if (pending) this.extras!.pending = undefined;
    if (this.flags & Flag.ENDED) {
      if (ending === Flag.FAILED) this.report(value);
      unwind(this);
    } else if (ending) {
      end(this, pending ? Flag.FAILED : ending, pending ? pending.error : value);
    } else {
      try {
        if (pending) throw pending.error;
        this.operation = operation_for(value);
      } catch (error) {
        this.operation = new Thrown(error);
      }
    }
  }
}
