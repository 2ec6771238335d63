/** The inspector's hooks into the runtime, which has one slot for each. */
import type { Animation } from '../animation/animation.js';
import { Claims } from '../animation/claims.js';
import type { Key } from '../property/shape.js';
import { observer, type Effect } from '../scheduler/effect.js';
import type { Fiber } from '../scheduler/fiber.js';
import type { Runtime } from '../scheduler/runtime.js';
import { called, describe_coroutine } from './describe.js';
import { clip } from './words.js';

/** One that is told what happens in a scheduler and its family. */
export interface Listener {
  runtime: Runtime;
  /** `maker` is the task, fork or branch whose code made the coroutine. */
  created(coroutine: Effect, maker: Fiber): void;
  started(coroutine: Effect): void;
  /** Putting a takeover in words costs more than making it, so that is left to the listener. */
  taken_over(describe: () => string): void;
}

const listeners = new Set<Listener>();

const tell_listeners = {
  created(effect: Effect): void {
    for (const listener of listeners) if (listener.runtime.active) listener.created(effect, listener.runtime.active);
  },
  started(effect: Effect): void {
    for (const listener of listeners) listener.started(effect);
  },
};

function describe_takeover(loser: Animation, winner: Animation | undefined, channel: Key): string {
  const in_task = (animation: Animation): string =>
    `${describe_coroutine(animation)} in ${called(animation.fiber.root)}`;
  return `${in_task(loser)} lost ${clip(String(channel))} to ${winner ? in_task(winner) : 'a release'}`;
}

/** Starts telling `listener`, and returns the way to stop. With no listeners, no hook is left in the runtime. */
export function listen(listener: Listener): () => void {
  const { runtime } = listener;
  const claims = Claims.of(runtime);
  const in_runtime = (): Listener[] => Array.from(listeners).filter((each) => each.runtime === runtime);
  listeners.add(listener);
  observer.current = tell_listeners;
  claims.on_takeover = (loser, winner, channel) => {
    for (const each of in_runtime()) each.taken_over(() => describe_takeover(loser, winner, channel));
  };
  return () => {
    listeners.delete(listener);
    if (!listeners.size) observer.current = undefined;
    if (!in_runtime().length) claims.on_takeover = undefined;
  };
}
