import { expected, refuse, show } from '../errors.js';
import type { Claims } from './claims.js';
import { FrameWait } from './frame_wait.js';
import { Operation, State, driver, type Coroutine, type Script } from './operation.js';

/**
 * Generators do not tell whether they have been started, and a second driver would wreck the first one's run. So
 * each gets this mark. A `WeakSet` would cost as much as all the rest of starting a script.
 */
const STARTED = Symbol('started');

type Marked = Partial<Coroutine> & { [STARTED]?: true };

export function refuse_restart(caller: string): never {
  refuse(caller, 'this coroutine has already been started; make a new one each time');
}

export function check_script<S>(script: S, caller: string): S {
  if (script instanceof Operation) return script.state === State.FRESH ? script : refuse_restart(caller);
  if (typeof script === 'function') return script;
  const generator = script as Marked | undefined;
  if (generator?.throw && generator[Symbol.iterator]) return generator[STARTED] ? refuse_restart(caller) : script;
  expected(caller, 'the script', 'a coroutine, or a function that returns one', script);
}

/** Turns a script into a coroutine that nothing else may start. */
export function take_script<T>(script: Script<T>, caller: string): Coroutine<T> {
  const coroutine = typeof script === 'function' ? script() : script;
  if (typeof coroutine === 'function') expected(caller, "the function's result", 'a coroutine', coroutine);
  if (check_script(coroutine, caller) instanceof Operation) return coroutine;
  if (Object.isExtensible(coroutine)) (coroutine as Marked)[STARTED] = true;
  return coroutine;
}

/** Resumes a script with what `waited` came to, and returns its next step. */
export function resume(script: Coroutine, waited: Operation | undefined): IteratorResult<unknown> {
  const { active, offered } = driver;
  driver.active = true;
  driver.offered = undefined;
  try {
    if (waited?.state === State.THREW) return keep_offer(script.throw(waited.outcome));
    return keep_offer(script.next(waited instanceof FrameWait ? (waited.outcome as number) : 0));
  } finally {
    driver.active = active;
    driver.offered = offered;
  }
}

function keep_offer(step: IteratorResult<unknown>): IteratorResult<unknown> {
  const { offered } = driver;
  if (offered !== step.value && offered?.state === State.OFFERED) offered.start_alone!();
  return step;
}

/** The operation that a yielded value stands for. */
export function operation_for(value: unknown): Operation {
  if (value instanceof Operation && value.state === State.OFFERED) return value;
  // A coroutine that runs outside the scheduler needs only to be sent each frame.
  if (value === undefined || (value instanceof Operation && value.state === State.RUNNING)) return new FrameWait();
  const is_promise = typeof (value as Promise<unknown> | null)?.then === 'function';
  const form = typeof value === 'number' ? `wait(${value})` : is_promise ? 'wait_for(promise)' : 'tween(...)';
  const given = value instanceof Operation ? 'a coroutine' : show(value);
  refuse('yield', `got ${given}; write yield* ${form}, or a bare yield to wait for a frame`);
}

/** How many suspensions to cut short before leaving a script that will not end. */
const MOST_RETURNS = 100;

/** Runs a script's `finally` blocks. Library coroutines in them run alone, so those that take no time just finish. */
export function close_script(script: Coroutine, own_claims: Claims): void {
  const { active, claims } = driver;
  driver.active = false;
  driver.claims = own_claims;
  try {
    let returns = 0;
    // Only `return` again will do: after a `next`, the caller of a suspended `finally` would carry on.
    while (!script.return(undefined).done && ++returns < MOST_RETURNS);
    if (returns) refuse('cancel', 'a finally block tried to wait, and was cut short; start a new task for that');
  } finally {
    driver.claims = claims;
    driver.active = active;
  }
}
