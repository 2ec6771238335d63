import { expected, refuse } from '../errors.js';
import { adapter_of } from '../property/adapter.js';
import type { Description } from '../scheduler/description.js';
import { Pace, type Coroutine } from '../scheduler/effect.js';
import { Routine } from '../scheduler/routine.js';
import type { EventName, EventOf } from '../tween/types.js';

/** Starts listening, and returns the way to stop. */
export type Subscribe<T> = (resolve: (value: T) => void) => (() => unknown) | void;

/** Waits for the outside world. Its answer is kept until the next tick, so that no script runs inside an emitter. */
class Outside<T> extends Routine<T> {
  private unsubscribe: unknown = undefined;
  private answered = false;
  private rejected = false;

  constructor(
    private readonly source: Extract<Description, { kind: 'outside' }>['source'],
    private readonly subscribe: (wait: Outside<T>) => unknown,
  ) {
    super();
  }

  protected begin(): void {
    this.fiber.runtime.skips.meet(this);
    this.unsubscribe = this.subscribe(this);
    if (this.answered || !this.is_running) this.stop_listening();
  }

  answer(outcome: unknown, rejected = false): void {
    if (this.answered || !this.is_running) return;
    this.answered = true;
    this.rejected = rejected;
    this.outcome = outcome;
    this.fiber.runtime.answer(this);
  }

  override wake(): void {
    this.stop_listening();
    if (this.rejected) throw this.outcome;
    super.wake();
  }

  override stop(): void {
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

  describe(): Description {
    return { kind: 'outside', source: this.source };
  }
}

/**
 * Waits for a promise, and returns its value or throws its rejection. Or waits for a callback: `subscribe(resolve)`
 * returns its own unsubscribe, which is always called.
 * @example const texture = yield* wait_for(Assets.load('boss.png'));
 */
export function wait_for<T>(source: PromiseLike<T> | Subscribe<T>): Coroutine<T> {
  if (typeof source === 'function') {
    return new Outside<T>(source, (wait) => {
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
  const { subscribe, copy_event } =
    Object(source) === source ? adapter_of(source).rules : { subscribe: undefined, copy_event: undefined };
  const listen = subscribe ?? way_to_listen(source as unknown as Methods | undefined, name);
  return new Outside<E>({ event: name }, (wait) =>
    listen(source as unknown as Methods, name, (event: E) => {
      const { clock, runtime } = wait.fiber;
      if (!clock.held && !runtime.paused) wait.answer(copy_event ? copy_event(event) : event);
    }),
  ).as_coroutine();
}

type Methods = Record<string, ((name: unknown, listener: Listener<never>) => unknown) | undefined>;

/** How to subscribe to a source whose adapter does not say. An engine's node may have both pairs, and then `on` is native. */
function way_to_listen(methods: Methods | undefined, name: unknown) {
  const [add, remove] =
    typeof methods?.off === 'function' || !methods?.addEventListener
      ? ['on', 'off']
      : ['addEventListener', 'removeEventListener'];
  if (typeof methods?.[add] !== 'function')
    expected('wait_event', 'the source', 'an EventTarget, or have on and off', methods);
  if (typeof name !== 'string' && typeof name !== 'symbol') expected('wait_event', 'the name', 'a string', name);
  return (source: Methods, _name: unknown, listener: Listener<never>): (() => unknown) => {
    const handle = source[add]!(name, listener) as { cancel?: () => void } | (() => void) | undefined;
    if (source[remove]) return () => source[remove]!(name, listener);
    // With no `off`, the way to stop is what `on` returns: a function, or an object to cancel.
    if (typeof handle === 'function') return handle;
    if (typeof handle?.cancel === 'function') return () => handle.cancel!();
    refuse(
      'wait_event',
      'the source has no off, and its on returned no way to stop; give it a subscribe rule with adapt',
    );
  };
}
