import { refuse } from '../errors.js';
import type { Effect } from '../scheduler/effect.js';
import { Role, type Fiber } from '../scheduler/fiber.js';
import type { Recorder, Runtime } from '../scheduler/runtime.js';
import type { Scope } from '../scheduler/scope.js';
import { closing_runtime } from '../scheduler/script.js';
import type { Ask } from './ask.js';
import type { Control } from './journal.js';
import type { Take } from './take.js';
import type { Scene } from './types.js';

function is_within(inner: Fiber | undefined, outer: Fiber): boolean {
  while (inner && inner !== outer) inner = inner.parent;
  return !!inner;
}

/** A runtime's recorded scenes. It passes what the scheduler reports on to the take or the ask that it concerns. */
export class SceneRecorder implements Recorder {
  private readonly takes = new WeakMap<Fiber, Take>();
  /** The recorded asks, by the branch that runs the body. */
  private readonly asks = new WeakMap<Fiber, Ask<unknown>>();
  private readonly listed = new Set<Scene>();
  private readonly autosaves = new Set<() => void>();
  private replays = 0;
  private moves = 0;

  static of(runtime: Runtime): SceneRecorder {
    return (runtime.recorder ??= new SceneRecorder()) as SceneRecorder;
  }

  /** The take that records what a fiber does. There is none in the body of an ask, which a replay leaves out. */
  static take_of(fiber: Fiber): Take | undefined {
    const recorder = fiber.runtime.recorder as SceneRecorder | undefined;
    return recorder && !recorder.body_of(fiber) ? recorder.takes.get(fiber.root) : undefined;
  }

  get is_replaying(): boolean {
    return this.replays > 0;
  }

  /** For the inspector: the scenes that are running, and those that have finished since the last one began. */
  get scenes(): Scene[] {
    return Array.from(this.listed).filter(({ task }) => task.state !== 'cancelled');
  }

  /** Lists a scene that has a new take, and lets go of the scenes that have ended. */
  add(scene: Scene, take: Take): void {
    for (const other of this.listed) if (other !== scene && (other.task as Fiber).has_ended) this.listed.delete(other);
    this.listed.add(scene);
    this.takes.set(take.task, take);
  }

  add_body(body: Fiber, ask: Ask<unknown>): void {
    this.asks.set(body, ask);
  }

  /** Runs something with cues silent. */
  silently<R>(action: () => R): R {
    this.replays++;
    try {
      return action();
    } finally {
      this.replays--;
    }
  }

  /** Runs the start or a move of a scene. Autosaves wait, since the game is not ready for them in the middle of that. */
  without_autosaves(action: () => void): void {
    this.moves++;
    try {
      action();
    } finally {
      this.moves--;
    }
  }

  /** Has a scene saved when the tick or the skip is over, unless this is a replay. */
  request_autosave(autosave: () => void): void {
    if (!this.is_replaying) this.autosaves.add(autosave);
  }

  after_call(): void {
    const { autosaves } = this;
    if (autosaves.size && !this.moves)
      for (const autosave of Array.from(autosaves)) if (autosaves.delete(autosave)) autosave();
  }

  time_of(scope: Scope): number | undefined {
    const { active } = scope.runtime;
    const take = active && this.takes.get(active.root);
    return take?.task.clock.scope === scope ? take.scheduler_time : undefined;
  }

  private body_of(fiber: Fiber | undefined): Fiber | undefined {
    while (fiber && !this.asks.has(fiber)) fiber = fiber.parent;
    return fiber;
  }

  hides(inner: Fiber, outer: Fiber): boolean {
    const body = this.body_of(inner);
    return !!body && !is_within(outer, body);
  }

  meet(effect: Effect): void {
    const { fiber, skip_rule } = effect;
    if (skip_rule === 'skippable' || !this.takes.has(fiber.root)) return;
    const body = this.body_of(fiber);
    if (skip_rule) return body && this.asks.get(body)!.become('unskippable');
    const wait = effect.describe();
    // The only group that comes here is an ask that has begun to wait on the outside.
    if (wait.kind === 'group') return;
    if (wait.kind === 'join' && is_within(wait.task, body ?? fiber.root)) return;
    if (!body) {
      const is_event = wait.kind === 'outside' && typeof wait.source === 'object';
      const name = wait.kind === 'outside' ? (is_event ? 'wait_event' : 'wait_for') : wait.kind;
      const what = wait.kind === 'join' ? 'a wait for another task' : 'this wait';
      refuse(name, `a recorded scene cannot replay ${what}; put it in an ask, as in ask('id', () => ${name}(...))`);
    }
    if (wait.kind === 'outside') this.asks.get(body)!.note_listener();
    // A trigger holds up no skip, and nor does what a skip would cancel.
    for (let below = fiber; below !== body; below = below.parent!) {
      if (below.role === Role.TRIGGER || (below.role && below.parent!.effect?.skip_rule === 'skippable')) return;
    }
    this.asks.get(body)!.become('outside');
  }

  control(fiber: Fiber, kind: Control['kind'], amount?: number): void {
    // The game has no handle on a branch. The pause and speed of the whole scene do not show in its own time.
    if (fiber.has_ended || fiber.role || (!fiber.parent && kind !== 'skip')) return;
    const take = SceneRecorder.take_of(fiber);
    const { active } = fiber.runtime;
    // What the script does itself, it will do again.
    const is_own = closing_runtime() === fiber.runtime || (active && SceneRecorder.take_of(active) === take);
    if (!is_own) take?.note_control(fiber, kind, amount);
  }
}
