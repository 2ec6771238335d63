import type { Animation } from '../animation/animation.js';
import type { Fiber } from './fiber.js';

/** What an effect says of itself. It gives facts, and the inspector has the words, so that a game does not ship them. */
export type Description =
  | { kind: 'frame' | 'error' | 'fork' | 'cue' }
  | { kind: 'wait'; seconds: number }
  | { kind: 'until'; predicate: () => unknown }
  /** The source is a subscribe function, an event's name, or what it is in words. */
  | { kind: 'outside'; source: string | { event: unknown } | ((...parameters: never[]) => unknown) }
  | { kind: 'join'; task: Fiber }
  | { kind: 'animation'; animation: Animation }
  | GroupDescription;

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
