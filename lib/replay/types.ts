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

/** A script that is being recorded, from `record`. `World` is what its `setup` returns. */
export interface Scene<T = unknown, World = unknown> {
  /** The live task. Each `seek`, `back` and `reload` cancels it, and starts another. */
  readonly task: Task<T>;
  /** Seconds of the scene's own time. */
  readonly time: number;
  /** The seconds that have been recorded. After a seek back it is more than `time`. */
  readonly length: number;
  /** The marks passed so far, in order. */
  readonly marks: readonly Mark[];
  /** Copies of the answers given so far, in order. */
  readonly answers: readonly Answer[];
  /** The scene at this moment, as plain JSON data for the `from` option of `record`. */
  save(): Save;
  /** Goes to a time or a mark, either way. Past what was recorded it goes as a skip does, and may stop at an `ask`. */
  seek(to: number | string): void;
  /** Returns to the last `ask` that was answered, and asks it again. Returns false if there is none. */
  back(): boolean;
  /** Runs an edited script to the same time, with the answers that still fit. It stops at the first `ask` that is new. */
  reload(script: (world: World) => Coroutine<T>): void;
}
