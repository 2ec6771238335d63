/** Starting a task with an owner, a key, a name or a signal. */
import { Animation } from './animation/animation.js';
import { Claims } from './animation/claims.js';
import { expected } from './errors.js';
import { life_test_of, quick_test_of } from './property/alive.js';
import type { Script } from './scheduler/effect.js';
import { Fiber, type Role } from './scheduler/fiber.js';
import { Owner } from './scheduler/owners.js';
import type { Scope } from './scheduler/scope.js';
import { check_script, take_script } from './scheduler/script.js';
import type { StartOptions } from './scheduler/task.js';

export const START_OPTIONS = ['owner', 'key', 'name', 'signal'];
export const NO_OPTIONS: StartOptions = {};

/** What the scheduler's own calls may add to a user's options. */
export interface LaunchOptions extends StartOptions {
  /** Whether the owner is only what the task is found by, so that nobody asks whether it is alive. */
  is_immortal?: boolean;
  /** The object whose lone tweens are cancelled first. */
  overwritten?: object;
}

/** The caller has checked the names of the options. */
export function launch(scope: Scope, script: Script, options: LaunchOptions, role: Role, caller: string): Fiber {
  const { runtime } = scope;
  const { signal } = options;
  check_script(script, caller);
  if (signal !== undefined && !signal?.addEventListener) expected(caller, 'signal', 'an AbortSignal', signal);
  runtime.enter();
  try {
    if (options.key == null) return begin_task(scope, script, options, role, caller);
    // The old task's tweens keep their channels until the new one has had its chance to take them over.
    return Claims.of(runtime).hand_over(
      () => cancel_key(scope, options),
      () => begin_task(scope, script, options, role, caller),
    );
  } finally {
    runtime.leave();
  }
}

/** Cancels the task that a new one is to replace. A `finally` block of the old one may start yet another under the key. */
function cancel_key(scope: Scope, { owner, key, signal }: StartOptions): void {
  if (!signal?.aborted) for (let old; (old = scope.tasks_of(owner ?? undefined, key)[0]);) old.cancel();
}

function cancel_tweens(scope: Scope, owner: object): void {
  for (const task of scope.all_tasks_of(owner)) if (task.is_lone && task.effect instanceof Animation) task.cancel();
}

function owner_of({ runtime }: Scope, options: LaunchOptions): Owner {
  const owner = options.owner ?? undefined;
  const can_die = owner !== undefined && options.is_immortal !== true;
  const test = can_die ? (Claims.of(runtime).custom_life_test ?? life_test_of(owner)) : undefined;
  return new Owner(owner, options.key ?? undefined, test, quick_test_of(owner, test) ?? test);
}

function begin_task(scope: Scope, script: Script, options: LaunchOptions, role: Role, caller: string): Fiber {
  const { owner, key, name, signal, overwritten } = options;
  const coroutine = scope.is_disposed || signal?.aborted ? undefined : take_script(script, caller, scope.runtime);
  if (overwritten !== undefined && coroutine) cancel_tweens(scope, overwritten);
  const owned = owner == null && key == null ? undefined : owner_of(scope, options);
  const task = scope.add(new Fiber(scope.clock, undefined, owned, role));
  task.name = name ?? (typeof script === 'function' ? script.name : '');
  if (signal) {
    const abort = (): void => task.cancel();
    signal.addEventListener('abort', abort);
    task.watch(() => signal.removeEventListener('abort', abort));
  }
  // The script's function may itself have disposed of the scheduler.
  task.launch(scope.is_disposed ? undefined : coroutine);
  return task;
}
