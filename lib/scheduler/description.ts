import type { Fiber } from './fiber.js';

/** What an effect says of itself. It gives facts, and the inspector has the words, so that a game does not ship them. */
export type Description =
  | { kind: 'frame' | 'error' | 'fork' | 'cue' }
  | { kind: 'wait'; seconds: number }
  | { kind: 'until'; predicate: () => unknown }
  /** The source is a subscribe function, an event's name, or what it is in words. */
  | { kind: 'outside'; source: string | { event: unknown } | ((...parameters: never[]) => unknown) }
  | { kind: 'join'; task: Fiber }
  | GroupDescription
  | AnimationDescription;

/** A coroutine that runs others. */
export interface GroupDescription {
  kind: 'group';
  name: string;
  /** The coroutines that it was given and has not started. */
  members: readonly unknown[];
  /** How far it has got, if it counts: the branches `left`, or the `step` or `round` that it is on, out of `total`. */
  count?: { unit: 'left' | 'step' | 'round'; value: number; total: number };
}

/** What an animation moves. */
export interface Subject {
  /** The function that made it. */
  name: string;
  /** The objects, or the function that `tween_value` calls. */
  objects: readonly object[];
  properties: readonly (string | number)[];
  /** Where a timeline is. */
  playhead?: { time: number; length: number; reversed: boolean };
}

/** A tween, or anything else that plays. */
export interface AnimationDescription extends Subject {
  kind: 'animation';
  /** The seconds left of its delay, while it is in one. */
  delay: number | undefined;
  cycle: number;
  cycles: number;
  progress: number;
  /** Whether it is a chain in one of its waits. */
  is_holding: boolean;
  is_silent: boolean;
}
