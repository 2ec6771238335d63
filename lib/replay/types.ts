import type { Coroutine } from '../scheduler/effect.js';
import type { Task } from '../scheduler/task.js';
import type { Save } from './format.js';

/** A `mark` that a scene has passed. */
export interface Mark {
  readonly name: string;
  /** The scene's time then. */
  readonly time: number;
}

/** What an `ask` has returned. */
export interface Answer {
  readonly id: string;
  /** The scene's time when it arrived. */
  readonly time: number;
  readonly value: unknown;
}

/**
 * How well a save fitted the script. With `'near'`, timing, lines or scenery differ, and nothing is lost. With
 * `'partial'`, some progress, an answer or a remembered value is lost.
 */
export type Fit = 'exact' | 'near' | 'partial';

/** A script that is being recorded, from `record`. `World` is what its `setup` returns. */
export interface Scene<T = unknown, World = unknown> {
  /** The live task. Each `seek`, `back`, `forward` and `reload` cancels it, and starts another. */
  readonly task: Task<T>;
  /** Seconds of the scene's own time. */
  readonly time: number;
  /** The seconds that have been recorded. After a seek back it is more than `time`. */
  readonly length: number;
  /** The marks passed so far, in order. */
  readonly marks: readonly Mark[];
  /** Copies of the answers given so far, in order. */
  readonly answers: readonly Answer[];
  /** How well the last load or reload fitted. It is `'exact'` if there has been none. */
  readonly fit: Fit;
  /** After a `'partial'` fit, copies of the saved answers that it could not use. Otherwise it is empty. */
  readonly lost: readonly Answer[];
  /** Whether `back` would move. */
  readonly can_back: boolean;
  /** Whether `forward` would move. */
  readonly can_forward: boolean;
  /** The scene at this moment, as plain JSON data for the `from` option of `record`. */
  save(): Save;
  /** Goes to a time or a mark, either way. Past what was recorded it goes as a skip does, and may stop at an `ask`. */
  seek(to: number | string): void;
  /** Reopens the last `ask` that the player saw end. Returns false if there is none since the last final mark. */
  back(): boolean;
  /** Undoes one `back`. Returns false if there is none, or if the player has played on since. */
  forward(): boolean;
  /** Runs an edited script to the same place, as a load does. */
  reload(script: (world: World) => Coroutine<T>): void;
}
