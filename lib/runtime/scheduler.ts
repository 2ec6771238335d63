import {
  check_amount,
  check_function,
  check_object,
  check_options,
  check_positive,
  expected,
  label,
} from '../errors.js';
import { frame_time, tidy } from '../timing/time.js';
import { is_alive } from '../values/alive.js';
import { start_value } from '../values/plan.js';
import { anchor_of, identity_of } from '../values/port.js';
import { find_property } from '../values/property.js';
import { channel_key, is_list, is_object, is_value, type Key } from '../values/shape.js';
import { Flag, end } from './ending.js';
import { Engine } from './engine.js';
import { NOBODY } from './family.js';
import { Fiber } from './fiber.js';
import type { Script } from './operation.js';
import { check_script, take_script } from './script.js';
import type { SchedulerOptions, StartOptions, Task } from './task.js';

const OPTIONS = ['on_error', 'max_dt', 'is_alive'];
const START_OPTIONS = ['owner', 'key', 'name', 'signal'];
const NO_OPTIONS: StartOptions = {};

/**
 * Runs coroutines from a game loop. Schedulers share nothing, so a pause menu can have its own.
 * @example
 * const scheduler = new Scheduler();
 * scheduler.start(tween(sprite, 'x', 300, 1));
 * app.ticker.add((ticker) => scheduler.tick(ticker.deltaMS / 1000));
 */
export class Scheduler {
  /** @internal */
  readonly engine: Engine;
  private readonly max_dt: number;

  constructor(options: SchedulerOptions = {}) {
    check_options(options, OPTIONS, 'Scheduler');
    const { max_dt = Infinity, ...hooks } = options;
    for (const [name, hook] of Object.entries(hooks)) if (hook !== undefined) check_function(hook, name, 'Scheduler');
    this.max_dt = max_dt === Infinity ? max_dt : check_positive(max_dt, 'max_dt', 'Scheduler');
    this.engine = new Engine(hooks);
  }

  /** While true, ticks do nothing. */
  get paused(): boolean {
    return this.engine.paused;
  }

  set paused(paused: boolean) {
    this.engine.paused = paused;
  }

  /** Scales every tick. 0 or more. */
  get speed(): number {
    return this.engine.speed;
  }

  set speed(speed: number) {
    this.engine.speed = check_amount(speed, 'speed', 'Scheduler');
  }

  /** Seconds played so far. In a hook or a script it is the exact time of that event. */
  get time(): number {
    return tidy(this.engine.lane.now);
  }

  /** How many tasks from `start` have not ended. */
  get size(): number {
    return this.engine.size;
  }

  /** Runs a coroutine at once, up to its first suspension, and from then on with each tick. */
  start<T>(script: Script<T>, options: StartOptions = NO_OPTIONS): Task<T> {
    check_script(script, 'start');
    if (options !== NO_OPTIONS) check_options(options, START_OPTIONS, 'start');
    return this.engine.control(this.launch, script, options) as Task<T>;
  }

  private readonly launch = (script: Script, { owner, key, name, signal }: StartOptions): Fiber => {
    const { engine } = this;
    if (signal !== undefined && !signal?.addEventListener) expected('start', 'signal', 'an AbortSignal', signal);
    const task = new Fiber(engine.clock, undefined, owner ?? (key == null ? undefined : NOBODY));
    if (signal?.aborted) return ((task.flags = Flag.CANCELLED), (task.stamp = 0), (task.owner = undefined), task);
    if (key != null) {
      task.more().key = key;
      // A `finally` block of the old task may start yet another under the key.
      for (let old; (old = engine.owners.get(task.owner, key));) end(old, Flag.CANCELLED);
    }
    const coroutine = take_script(script, 'start');
    if ((name ??= typeof script === 'function' ? script.name : '')) task.more().name = name;
    engine.size++;
    if (task.owner !== undefined) engine.owners.set(task.owner, task.key, task);
    if (signal) {
      const abort = (): void => task.cancel();
      signal.addEventListener('abort', abort);
      task.watch(() => signal.removeEventListener('abort', abort));
    }
    task.launch(coroutine);
    return task;
  };

  /** Plays `dt` seconds: events in time order, then every playing value, then whatever waits for a frame. */
  tick(dt: number): void {
    this.engine.tick(Math.min(frame_time(dt, 'tick'), this.max_dt));
  }

  /** Cancels an owner's tasks, or only the one with this key. */
  cancel(owner: unknown, key?: StartOptions['key']): void {
    const { owners } = this.engine;
    if (owner == null && key == null) expected('cancel', 'owner', 'given (cancel_all cancels everything)', owner);
    if (key != null) owners.get(owner ?? NOBODY, key)?.cancel();
    else for (const task of owners.values_of(owner)) task.cancel();
  }

  /** Cancels every task, in the order started. */
  cancel_all(): void {
    const tasks: Fiber[] = [];
    for (let task = this.engine.first; task; task = task.following) tasks.push(task);
    for (const task of tasks) task.cancel();
  }

  /**
   * Silences the tweens of an object, or of one property, so that a drag or physics can take over. Their scripts go on.
   * @example card.on('pointerdown', () => scheduler.release(card, 'position'));
   */
  release(obj: object, prop?: Key): void {
    this.engine.control(this.release_now, obj, prop);
  }

  private readonly release_now = (obj: object, prop: Key | undefined): void => {
    const { claims } = this.engine;
    // A dead object may throw when it is read.
    if (!is_alive(check_object(obj, 'the object', 'release')) || prop === undefined) return claims.release_object(obj);
    const where = label('release', prop);
    const property = find_property(obj, prop, where);
    const { host, key, parent } = property;
    const value = start_value(property, 0, where);
    claims.release(anchor_of(host, key), channel_key(host, key));
    if (parent) claims.release(identity_of(parent.host, parent.key), channel_key(host, key));
    if (!is_object(value)) return;
    const anchors = [value, identity_of(host, key)];
    // A material's colours go with it.
    for (const [name, inner] of is_list(value) ? [] : Object.entries(value)) {
      if (is_object(inner) && is_value(inner)) anchors.push(inner, identity_of(value, name));
    }
    for (const anchor of anchors) claims.release_anchor(anchor);
  };
}
