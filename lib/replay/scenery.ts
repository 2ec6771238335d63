/** A scene's scenery: what goes on by itself beside the story, such as a flickering torch or a blinking cursor. */
import type { Animation } from '../animation/animation.js';
import type { GroupDescription } from '../scheduler/description.js';
import { Fiber, Role } from '../scheduler/fiber.js';
import { FrameWait } from '../scheduler/frame_wait.js';
import { Ask } from './ask.js';
import type { Take } from './take.js';

/** A fiber that a replay runs again. Those in the body of an ask are ordinary ones. */
export class SceneFiber<T = unknown> extends Fiber<T> {
  take: Take = undefined!;
  /** The scene's time at the last journal entry by the story, by this fiber, or by one below it. */
  quiet_since = 0;
  /** How often it and those below it have been woken since then. */
  events = 0;

  override child<C>(role: Role): Fiber<C> {
    const child = new SceneFiber<C>(this.clock, this, this.owner, role);
    child.take = this.take;
    child.quiet_since = this.quiet_since;
    return child;
  }

  override wake(): void {
    this.take.workload.count_event(this);
    super.wake();
  }

  /** A take that fails in a playback may be thrown away, so it is for the scene to report that. */
  protected override report_failure(): void {
    if (!this.take.playback) super.report_failure();
  }

  override skip(seconds?: number): void {
    const { time, parent, runtime } = this;
    const is_called_by_game = parent && runtime.active?.root !== this.root;
    super.skip(seconds);
    if (is_called_by_game) this.take.workload.count_skip(this.time - time);
  }
}

export const needs_frames = ({ effect }: Fiber): boolean =>
  effect instanceof FrameWait || !!(effect as Animation | undefined)?.needs_every_frame;

/** The fibers that some asks are in. */
function holders_of(asks: readonly Ask<unknown>[]): Set<Fiber> {
  const holders = new Set<Fiber>();
  for (const ask of asks)
    for (let fiber: Fiber | undefined = ask.fiber; fiber; fiber = fiber.parent) holders.add(fiber);
  return holders;
}

/**
 * If the story waits for the player, or for ever, its scenery: the forks, and the branches that are raced against an answer.
 * None of them has an open ask in it.
 */
export function find_scenery(task: Fiber): SceneFiber[] {
  const asks = task.family().flatMap(({ effect }) => (effect instanceof Ask ? [effect as Ask<unknown>] : []));
  const holders = holders_of(asks);
  const wait = task.effect?.describe();
  const is_waiting =
    asks.some(({ place }) => !place.fork && !place.is_trigger) ||
    (wait?.kind === 'join' && holders.has(wait.task)) ||
    (wait?.kind === 'wait' && wait.seconds === Infinity);
  if (!is_waiting) return [];
  // A branch that is going to win its race is part of the story.
  const to_be_answered = holders_of(asks.filter(({ place, times_out }) => !place.is_trigger && !times_out));
  const scenery_in = (fiber: Fiber): SceneFiber[] =>
    fiber.children().flatMap((child) => {
      if (!(child instanceof SceneFiber)) return [];
      const is_beside =
        child.role === Role.TASK ||
        (to_be_answered.has(fiber) && (fiber.effect?.describe() as GroupDescription | undefined)?.name === 'race');
      return is_beside && !holders.has(child) ? [child as SceneFiber] : scenery_in(child);
    });
  return scenery_in(task);
}
