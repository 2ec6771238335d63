/** The scheduler's side of the generator protocol: checking a script, resuming it, and closing it. */
import { expected, refuse, show } from '../errors.js';
import { Effect, State, Thrown, type Coroutine, type Script } from './effect.js';
import { FrameWait } from './frame_wait.js';
import type { Routine } from './routine.js';
import type { Runtime } from './runtime.js';

/**
 * Generators do not tell whether they have been started, and a second driver would wreck the first one's run. So
 * each gets this mark. A `WeakSet` would cost as much as all the rest of starting a script.
 */
const STARTED = Symbol('started');

type Marked = Partial<Coroutine> & { [STARTED]?: true };

/** The `Symbol.toStringTag` of every library coroutine, in every copy of the package. */
export const TAG = 'Coroutine';

/** Which copy of the package is resuming a script right now, by its `STARTED`. All copies on a page share this. */
const resuming = ((globalThis as Record<symbol, { copy: symbol | undefined }>)[Symbol.for('cotween')] ??= {
  copy: undefined,
});

/** The coroutine that the running script was last given to yield. */
let offered: Routine<unknown> | undefined;
/** The runtime that is running a cancelled script's `finally` blocks. */
let closing: Runtime | undefined;

function refuse_other_copy(caller: string): never {
  refuse(caller, 'this coroutine comes from another copy of cotween; have the game install and bundle only one');
}

/** Whether a scheduler is resuming a script. A first `next()` looks the same whoever calls it, so it has to ask. */
export function is_resuming(): boolean {
  const { copy } = resuming;
  return copy === STARTED || (copy !== undefined && refuse_other_copy('yield*'));
}

export const closing_runtime = (): Runtime | undefined => closing;

/** Notes the coroutine that the script is about to yield. One that it has kept to itself starts outside the scheduler. */
export function offer(routine: Routine<unknown> | undefined): void {
  if (offered?.stage === State.OFFERED) offered.start_alone();
  offered = routine;
}

export function refuse_restart(caller: string): never {
  refuse(caller, 'this coroutine has already been started; make a new one each time');
}

/** What is often passed for a coroutine, by its `Symbol.toStringTag`, and what to do. */
const MISTAKES: Record<string, string | undefined> = {
  TweenChain: 'got a TweenChain; pass chain.build()',
  Timeline: 'got a Timeline; pass timeline.play()',
  Task: 'got a task, which has been started already; to wait for it, pass join(task)',
  AsyncGenerator: 'got an async generator; write function* with no async, and wait with yield* wait_for(promise)',
};

export function check_script<S>(script: S, caller: string): S {
  if (script instanceof Effect) return script.stage === State.FRESH ? script : refuse_restart(caller);
  if (typeof script === 'function') return script;
  const generator = script as (Marked & { [Symbol.toStringTag]?: string }) | undefined;
  const tag = generator?.[Symbol.toStringTag] ?? '';
  if (tag === TAG) refuse_other_copy(caller);
  if (generator?.throw && generator[Symbol.iterator]) return generator[STARTED] ? refuse_restart(caller) : script;
  if (MISTAKES[tag]) refuse(caller, MISTAKES[tag]);
  expected(caller, 'the script', 'a coroutine, or a function that returns one', script);
}

/**
 * Turns a script into a coroutine that nothing else may start.
 * @param runtime Where it is to start, if that may be between ticks.
 */
export function take_script<T>(script: Script<T>, caller: string, runtime?: Runtime): Coroutine<T> {
  if (!(script instanceof Effect)) runtime?.before_script();
  const coroutine = typeof script === 'function' ? script() : script;
  if (typeof coroutine === 'function') expected(caller, "the function's result", 'a coroutine', coroutine);
  if (check_script(coroutine, caller) instanceof Effect) return coroutine;
  if (Object.isExtensible(coroutine)) (coroutine as Marked)[STARTED] = true;
  return coroutine;
}

/** Resumes a script with what `waited` came to, and returns its next step. */
export function resume(script: Coroutine, waited: Effect | undefined): IteratorResult<unknown> {
  const { copy } = resuming;
  const outer_offer = offered;
  resuming.copy = STARTED;
  offered = undefined;
  try {
    const step: IteratorResult<unknown> =
      waited?.stage === State.THREW
        ? script.throw(waited.result)
        : script.next(waited instanceof FrameWait ? (waited.result as number) : 0);
    if (offered !== step.value) offer(undefined);
    return step;
  } finally {
    resuming.copy = copy;
    offered = outer_offer;
  }
}

/** The effect that a yielded value stands for. */
export function effect_for(value: unknown): Effect {
  if (value instanceof Effect && value.stage === State.OFFERED) return value;
  // A coroutine that runs outside the scheduler needs only to be sent each frame.
  if (value === undefined || (value instanceof Effect && value.is_running)) return new FrameWait();
  try {
    const is_promise = typeof (value as Promise<unknown> | null)?.then === 'function';
    const form = typeof value === 'number' ? `wait(${value})` : is_promise ? 'wait_for(promise)' : 'tween(...)';
    const given = value instanceof Effect ? 'a coroutine' : show(value);
    refuse('yield', `got ${given}; write yield* ${form}, or a bare yield to wait for a frame`);
  } catch (error) {
    return new Thrown(error);
  }
}

/** How many suspensions to cut short before leaving a script that will not end. */
const MOST_RETURNS = 100;

/** Runs a script's `finally` blocks. Library coroutines in them run alone, so those that take no time just finish. */
export function close_script(script: Coroutine, runtime: Runtime): void {
  const { copy } = resuming;
  const outer = closing;
  resuming.copy = undefined;
  closing = runtime;
  runtime.before_script();
  try {
    let returns = 0;
    // Only `return` again will do: after a `next`, the caller of a suspended `finally` would carry on.
    while (!script.return(undefined).done && ++returns < MOST_RETURNS);
    if (returns) refuse('cancel', 'a finally block tried to wait, and was cut short; start a new task for that');
  } finally {
    closing = outer;
    resuming.copy = copy;
  }
}
