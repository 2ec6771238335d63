/** The options of a timeline's play, and of a nested timeline. */
import { check_options, check_positive, expected } from '../errors.js';
import { read_options, type Options } from '../timing/options.js';
import type { TimelinePosition } from './positions.js';

/** How a whole timeline repeats. */
export interface RepeatOptions {
  /** How many cycles to play in all, or `Infinity`. A play's first is from where the playhead is. */
  repeat?: number;
  /** `'restart'` jumps back for each cycle, and `'rewind'` plays every other one backwards. */
  repeat_mode?: 'restart' | 'rewind';
  /** Seconds to rest between cycles. */
  repeat_delay?: number;
}

/** The options of `Timeline.play`. */
export interface PlayOptions extends RepeatOptions {
  /** Seconds to wait, once, before it sets out. */
  delay?: number;
  /** Once, when the delay ends, before any start value is read. */
  on_start?: () => void;
  /** Once a tick, after the write, with the share of this cycle that lies behind it. */
  on_step?: (progress: number) => void;
  /** After every cycle but the last, with that cycle's index from 0. */
  on_repeat?: (index: number) => void;
  /** Once, after the final write. */
  on_complete?: () => void;
}

/** The options of a nested timeline. */
export interface ChildOptions extends RepeatOptions {
  at?: TimelinePosition;
  /** How many times as fast it plays, rests included. 1 by default. */
  speed?: number;
  /** Whether it plays from its end to its start. */
  reversed?: boolean;
}

export const PLAY = 'Timeline.play';

const REPEATS = ['repeat', 'repeat_mode', 'repeat_delay'];
const PLACING = ['at', 'speed', 'reversed'];

function read_repeats(given: RepeatOptions, caller: string, own: string[], others?: string[]): Options {
  check_options(given, [...REPEATS, ...own], caller);
  const { repeat_mode = 'restart' } = given;
  if (repeat_mode !== 'restart' && repeat_mode !== 'rewind')
    expected(caller, 'repeat_mode', "'restart' or 'rewind' (which plays there and back)", repeat_mode);
  return read_options(given, caller, undefined, false, others);
}

export const read_play_options = (given: PlayOptions = {}): Options =>
  read_repeats(given, PLAY, ['delay', 'on_start', 'on_step', 'on_repeat', 'on_complete']);

export function read_child_options(given: ChildOptions, caller: string) {
  const repeating = read_repeats(given, caller, PLACING, PLACING);
  const { at, speed = 1, reversed = false } = given;
  if (typeof reversed !== 'boolean') expected(caller, 'reversed', 'true or false', reversed);
  return { at, repeating, speed: check_positive(speed, 'speed', caller), reversed };
}
