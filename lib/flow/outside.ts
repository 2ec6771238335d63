import { expected, refuse } from '../errors.js';
import { Pace, State, type Coroutine } from '../runtime/operation.js';
import { Routine } from '../runtime/routine.js';
import type { EventName, EventOf } from '../tween/types.js';

/** Starts listening, and returns the way to stop. */
export type Subscribe<T> = (resolve: (value: T) => void) => (() => unknown) | void;

/** Waits for the outside world. Its answer is kept until the next tick, so that no script runs inside an emitter. */
export class Outside<T> extends Routine<T> {
  private unsubscribe: unknown = undefined;
  private answered = false;
  private rejected = false;

  constructor(
    /** What it waits for, in words. */
    readonly what: string,
    private readonly subscribe: (wait: Outside<T>) => unknown,
  ) {
    super();
  }

  begin(): void {
    this.fiber.clock.lane.unsettled = true;
    this.unsubscribe = this.subscribe(this);
    if (this.answered || this.state !== State.RUNNING) this.stop_listening();
  }

  answer(outcome: unknown, rejected = false): void {
    if (this.answered || this.state !== State.RUNNING) return;
    this.answered = true;
    this.rejected = rejected;
    this.outcome = outcome;
    this.fiber.engine.inbox.add(this);
  }

  override wake(): void {
    this.stop_listening();
    if (this.rejected) throw this.outcome;
    super.wake();
  }

  override stop(): void {
    this.fiber.engine.inbox.delete(this);
    this.stop_listening();
  }

  private stop_listening(): void {
    const { unsubscribe } = this;
    this.unsubscribe = undefined;
    if (typeof unsubscribe === 'function') unsubscribe();
  }

  override pace(): Pace {
    return Pace.OUTSIDE;
  }
}

/**
 * Waits for a promise, and returns its value or throws its rejection. Or waits for a callback: `subscribe(resolve)`
 * returns its own unsubscribe, which is always called.
 * @example const texture = yield* wait_for(Assets.load('boss.png'));
 */
export function wait_for<T>(source: PromiseLike<T> | Subscribe<T>): Coroutine<T> {
  if (typeof source === 'function') {
    return new Outside<T>('a callback', (wait) => {
      const unsubscribe: unknown = source((value) => wait.answer(value));
      if (unsubscribe instanceof Promise)
        refuse('wait_for', 'the function returned a promise; call it, and pass the promise itself');
      return unsubscribe;
    }).as_coroutine();
  }
  if (typeof source?.then !== 'function')
    expected('wait_for', 'the source', 'a promise or a subscribe function', source);
  // It may reject before its turn comes, and that is for the script to hear of.
  if (source instanceof Promise) source.catch(() => {});
  return new Outside<T>('a promise', (wait) => {
    // A promise cannot be unsubscribed from, so it reaches the wait through a variable that can be cleared.
    let waiting: Outside<T> | undefined = wait;
    void source.then(
      (value) => waiting?.answer(value),
      (error: unknown) => waiting?.answer(error, true),
    );
    return () => (waiting = undefined);
  }).as_coroutine();
}

type Listener<E> = (event: E) => void;

type Listen = (name: never, listener: never) => unknown;

/** A DOM `EventTarget`, or an emitter with `on`. One that has no `off` returns its way to stop from `on`. */
export type Emitter = { addEventListener: Listen; removeEventListener: Listen } | { on: Listen; off?: Listen };

/** A source of one kind of event, such as a Babylon.js `Observable`. */
export interface Observable<E> {
  add(listener: Listener<E>): unknown;
  remove(observer: never): unknown;
  /** Without this, a container with `add` and `remove` might pass for one. */
  addOnce: unknown;
}

/**
 * Waits for an event, and returns it. Events are ignored while the task is paused.
 * @example const { key } = yield* wait_event(window, 'keydown');
 */
export function wait_event<S extends Emitter, const Name extends EventName<S>>(
  source: S,
  name: Name,
): Coroutine<EventOf<S, Name>>;
/**
 * Waits for an event whose type the source does not tell, and returns it. Events are ignored while the task is paused.
 * @example const { detail } = yield* wait_event<CustomEvent<string>>(menu, 'choose');
 */
export function wait_event<E = unknown>(source: Emitter, name: string | symbol): Coroutine<E>;
/**
 * Waits for an observable's next event, and returns it. Events are ignored while the task is paused.
 * @example yield* wait_event(scene.onDisposeObservable);
 */
export function wait_event<E>(source: Observable<E>): Coroutine<E>;
export function wait_event<E>(source: Emitter | Observable<E>, name?: string | symbol): Coroutine<E> {
  const methods = source as unknown as
    | Record<string, ((name: unknown, listener: Listener<E>) => void) | undefined>
    | undefined;
  // An engine's node may have both pairs, and then `on` is its native one.
  const [add, remove] =
    typeof methods?.off === 'function' ? ['on', 'off'] : ['addEventListener', 'removeEventListener'];
  if (typeof methods?.[add] !== 'function')
    expected('wait_event', 'the source', 'an EventTarget, or have on and off', source);
  if (typeof name !== 'string' && typeof name !== 'symbol') expected('wait_event', 'the name', 'a string', name);
  return new Outside<E>(`the event ${String(name)}`, (wait) => {
    const listener = (event: E): void => {
      const { clock, engine } = wait.fiber;
      if (!clock.held && !engine.paused) wait.answer(event);
    };
    methods[add]!(name, listener);
    return () => methods[remove]!(name, listener);
  }).as_coroutine();
}
