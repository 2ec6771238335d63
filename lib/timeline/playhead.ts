import { length_of, locate } from '../timing/cycle.js';
import { after, instant } from '../timing/time.js';
import { count_until } from './course.js';
import { Score } from './score.js';

/** One `call` of a timeline. */
export interface Cue {
  time: number;
  action: () => void;
}

/** What moves a playhead while the timeline plays. */
export interface Mover {
  /** Where the playhead is at this instant. */
  readonly time: number;
  /** Makes a change to the timeline at this instant, and plays on from there. */
  amend(change: () => void): void;
  /** Leaves the playhead to another play. */
  resign(): void;
}

/** All that a timeline and its plays share: the entries, the calls, and the place among them. */
export class Playhead {
  readonly score = new Score();
  length = 0;
  /** The last moment that anything begins or ends at. It differs from `length` if an entry is endless. */
  private last_event = 0;
  /** While there is a `mover`, this is where it last set out from. */
  time = 0;
  direction = 1;
  mover: Mover | undefined = undefined;
  private readonly cues: Cue[] = [];
  private readonly instants: number[] = [];
  /** The calls that have been made at `time`, and the way that it was going. They are not made again until it moves. */
  private readonly fired = new Set<Cue>();
  private fired_going = 1;

  /** Makes room for something that lasts from `start` to `end`. */
  cover(start: number, end = start): void {
    this.length = Math.max(this.length, end);
    this.last_event = Math.max(this.last_event, end < Infinity ? end : start);
  }

  add_cue(cue: Cue): void {
    const index = count_until(this.instants, instant(cue.time));
    this.cues.splice(index, 0, cue);
    this.instants.splice(index, 0, instant(cue.time));
    this.cover(cue.time);
  }

  move_to(time: number): void {
    if (instant(time) !== instant(this.time)) this.jump_to(time);
    else this.time = time;
  }

  jump_to(time: number): void {
    this.time = time;
    if (this.fired.size) this.fired.clear();
  }

  /** A play that sets out the other way crosses the calls at its start anew. */
  set_out(): void {
    if (this.fired_going !== this.direction) this.fired.clear();
  }

  /** The next call on the way, which may be at `time` itself. */
  get next_cue(): Cue | undefined {
    const { cues, direction } = this;
    const now = instant(this.time);
    let index = direction > 0 ? count_until(this.instants, now - 1) : count_until(this.instants, now) - 1;
    while (this.fired.has(cues[index])) index += direction;
    return cues[index];
  }

  fire(cue: Cue): void {
    const { action } = cue;
    this.fired.add(cue);
    this.fired_going = this.direction;
    action();
  }

  /** Where an endless timeline stops if it has to: all else is over, and each endless entry has finished a cycle. */
  get resting_time(): number {
    const from = Math.max(this.time, this.last_event);
    let time = from;
    for (const { options, start, duration, end } of this.score.entries) {
      if (end < Infinity) continue;
      const cycles = locate(options, duration, from - start).cycle + 1;
      time = Math.max(time, after(start, length_of(options, duration, cycles)));
    }
    return time;
  }
}
