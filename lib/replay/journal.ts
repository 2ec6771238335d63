/** What a scene cannot work out again by itself, in the order that it happened. */
import { copy_json, type Json } from './json.js';

/** What an `ask` or a `remember` came to. With neither field, that is undefined. */
export interface Outcome {
  value?: Json;
  error?: { name: string; message: string };
}

/** An `ask` has begun, or a `mark` has been passed. */
export interface PointEntry {
  kind: 'ask' | 'mark';
  time: number;
  id: string;
}

/** An `ask` has been answered or cancelled, or has begun to hold up a skip, or to forbid one. */
export interface AskEntry extends Outcome {
  kind: 'answer' | 'drop' | 'outside' | 'unskippable';
  time: number;
  id: string;
  /** How many asks with this id began before it. */
  occurrence: number;
  /**
   * Seconds since it began, on its own clock. It is left out if the ask had not yet suspended. A drop has it only if a load
   * passed the line, which a replay then has to do too.
   */
  after?: number;
  /** It has ended without having waited for an event, a callback or a promise. */
  alone?: true;
}

export interface Remembered extends Outcome {
  kind: 'remember';
  time: number;
  id: string;
}

/** A point in a scene: a time, and how many of the scene's events at that instant have yet to run. */
export interface Moment {
  time: number;
  due?: number;
}

/** The game has used a control of the scene's task, or of one of its forks. */
export interface Control extends Moment {
  kind: 'skip' | 'end_skip' | 'pause' | 'resume' | 'speed' | 'cancel';
  /** The way down to the fork, as an index among the children at each level. It is left out for the scene's task. */
  fork?: number[];
  /** The seconds of a skip, or the speed. */
  amount?: number;
}

export type Entry = PointEntry | AskEntry | Remembered | Control;

/** All that it takes to run a scene to a moment. */
export interface Recording extends Moment {
  journal: readonly Entry[];
  /** Whether the script had returned. */
  has_ended?: boolean;
  /** A journal of format 1 has no marks and no drops. */
  is_format_1?: boolean;
}

export const is_control = (entry: Entry): entry is Control => !('id' in entry);

export const is_ending = ({ kind }: Entry): boolean => kind === 'answer' || kind === 'drop';

/** Whether an ask has given the script something to branch on. */
export const is_decision = (ending: AskEntry | undefined): boolean => ending?.value !== undefined || !!ending?.error;

export const is_scene_skip = (entry: Entry): boolean => entry.kind === 'skip' && !entry.fork;

/** Whether the whole scene is being skipped after an entry. */
export const skips_after = (was_skipping: boolean, entry: Entry): boolean =>
  is_scene_skip(entry) || (was_skipping && entry.kind !== 'end_skip');

/** An ask and a mark with one id have different names. */
export const name_of = ({ kind, id }: Omit<PointEntry, 'time'>): string => `${kind} ${id}`;

/** Whether an entry is something that the player or the game did, and not just a step of the script. */
export const is_input = (entry: Entry): boolean =>
  entry.kind === 'answer' || entry.kind === 'remember' || (is_control(entry) && entry.kind !== 'end_skip');

/** What a body has returned or thrown. */
export type Result = { has_failed: boolean; value: unknown };

/** Runs a function, and checks that its result can be kept. */
export function result_of(get: () => unknown, where: string, name: string): Result {
  try {
    const value = get();
    return { has_failed: false, value: value === undefined ? value : copy_json(value, where, name) };
  } catch (error) {
    return { has_failed: true, value: error };
  }
}

const copy = <V>(value: V): V => (typeof value === 'object' ? (JSON.parse(JSON.stringify(value)) as V) : value);

/** The form that the journal keeps. It shares nothing with the result. */
export function to_outcome({ has_failed, value }: Result): Outcome {
  if (!has_failed) return value === undefined ? {} : { value: copy(value as Json) };
  const { name, message } = Object(value) as Partial<Record<string, unknown>>;
  return {
    error: {
      name: typeof name === 'string' ? name : 'Error',
      message: typeof message === 'string' ? message : typeof value === 'string' ? value : '',
    },
  };
}

/** What a script is given for an outcome. It shares nothing with the journal. */
export function to_result({ value, error }: Outcome): Result {
  if (!error) return { has_failed: false, value: copy(value) };
  return { has_failed: true, value: Object.assign(new Error(error.message), { name: error.name }) };
}
