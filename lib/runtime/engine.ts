import { refuse } from '../errors.js';
import { SLACK, after } from '../timing/time.js';
import { is_alive } from '../values/alive.js';
import type { Key } from '../values/shape.js';
import { Claims, type Claimant } from './claims.js';
import { Clock } from './clock.js';
import type { Family } from './family.js';
import type { Fiber } from './fiber.js';
import { Lane } from './lane.js';
import { State, type Operation } from './operation.js';
import { Register } from './register.js';
import { fast_forward, type Skip } from './skip.js';
import type { SchedulerOptions } from './task.js';

/** Offsets that sit on top of channels. They are taken off while tweens read and write, and put back afterwards. */
export interface Overlays {
  lift_all(): void;
  lift(anchor: object, key: Key): void;
  restore(): void;
}

/** How many tasks, and how many rows, each tick checks for a death that nothing else would notice soon. */
const SWEEP = 16;

/** All of a scheduler's state, and its tick. A library coroutine that is stepped by hand gets a private one. */
export class Engine implements Family {
  readonly lane = new Lane(this, 0);
  readonly clock = new Clock(this.lane);
  /** The live tasks of each owner, by key. */
  readonly owners = new Register<unknown, unknown, Fiber>();
  readonly skips = new Map<Fiber, Skip>();
  /** The tasks with a waiting skip in which something has happened since it last looked. */
  readonly stirred = new Set<Fiber>();
  /** Waits that the outside world has answered since the last tick began. */
  readonly inbox = new Set<Operation>();
  readonly is_alive: (thing: unknown) => boolean;
  overlays: Overlays | undefined = undefined;
  /** For the inspector. */
  on_takeover: ((loser: Claimant, winner: Claimant | undefined, key: Key) => void) | undefined = undefined;
  first: Fiber | undefined = undefined;
  last: Fiber | undefined = undefined;
  size = 0;
  paused = false;
  speed = 1;
  /** Numbers events, so that those at one instant keep the order in which they were scheduled. */
  order = 0;
  /** The fiber whose code is running. */
  active: Fiber | undefined = undefined;
  /** How many starts are on the call stack. */
  nesting = 0;
  /** The next task for the sweep. */
  swept: Fiber | undefined = undefined;
  /** The sum of all ticks. The lane's time differs from it when a tick has ended on an event near by. */
  private elapsed = 0;
  private depth = 0;
  private epochs = 0;

  constructor(
    private readonly options: SchedulerOptions,
    readonly claims = new Claims(),
  ) {
    // oxlint-disable-next-line typescript/unbound-method -- options are functions, declared as methods for looser types
    this.is_alive = options.is_alive ?? is_alive;
  }

  next_epoch(): number {
    return (this.epochs = (this.epochs + 1) & 0x3fffffff);
  }

  /** Runs something that a user asked for, and that may run their scripts. */
  control<A, B, R>(action: (first: A, second: B) => R, first: A, second: B): R {
    if (!this.depth++) this.lane.epoch = this.next_epoch();
    try {
      return action(first, second);
    } finally {
      if (this.depth === 1) {
        this.resume_skips();
        this.overlays?.restore();
        this.active = undefined;
      }
      this.depth--;
    }
  }

  tick(dt: number): void {
    if (this.depth) refuse('tick', 'called from inside a tick, a script or a hook; call it from the game loop only');
    if (!this.paused) this.control(Engine.run_tick, this, dt);
  }

  private static run_tick(this: void, engine: Engine, dt: number): void {
    const { lane, inbox } = engine;
    lane.frame++;
    engine.overlays?.lift_all();
    engine.sweep();
    if (inbox.size) {
      for (const { fiber, state } of inbox) if (state === State.RUNNING) fiber.sleep(fiber.clock.now());
      inbox.clear();
    }
    engine.run_events(dt);
    lane.table.write(lane);
    engine.resume_skips();
    if (lane.pollers.size) lane.poll();
  }

  /** Moves time on by `dt`, one event after another. A hook that changes the speed changes what is left of the tick. */
  private run_events(dt: number): void {
    const { lane } = this;
    let speed = this.speed;
    let end = after(this.elapsed, dt * speed);
    let reach = end;
    let last_event = -Infinity;
    while (!this.paused && lane.run_event(reach)) {
      last_event = lane.now;
      this.resume_skips();
      if (this.speed === speed) continue;
      // What is left is negative after an event just past the end, and the next tick makes up for that.
      if (speed) dt = (end - lane.now) / speed;
      end = after(lane.now, dt * (speed = this.speed));
      reach = Math.max(end, lane.now);
    }
    this.elapsed = this.paused ? lane.now : end;
    if (!this.paused && last_event <= end - SLACK && end > lane.now) lane.now = end;
  }

  /** A sleeping task is not looked at until it wakes, nor a target that had no flag to watch; this takes them in turn. */
  private sweep(): void {
    for (let count = this.owners.size && Math.min(this.size, SWEEP); count > 0 && this.first; count--) {
      const task = this.swept ?? this.first;
      this.swept = task.following;
      task.has_live_owner();
    }
    this.lane.table.sweep(SWEEP);
  }

  /** Goes on with the skips that had to wait. */
  resume_skips(): void {
    if (!this.stirred.size) return;
    for (const fiber of Array.from(this.stirred))
      if (this.stirred.delete(fiber) && this.skips.has(fiber)) fast_forward(fiber);
  }

  /** Something has happened in a fiber, which may let a skip around it go on. */
  stir(fiber: Fiber | undefined): void {
    for (; fiber; fiber = fiber.parent) if (this.skips.has(fiber)) this.stirred.add(fiber);
  }

  /** A task has ended. */
  forget(task: Fiber): void {
    this.size--;
    if (task.owner !== undefined) this.owners.delete(task.owner, task.key, task);
  }

  report(error: unknown, task: Fiber): void {
    try {
      if (this.options.on_error) this.options.on_error(error, task);
      else console.error(error);
    } catch (second) {
      // An exception that escaped the tick would stop the game's loop.
      console.error(second, error);
    }
  }
}
