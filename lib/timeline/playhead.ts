import { length_of, locate } from '../timing/cycle.js';
import { after, instant } from '../timing/time.js';
import { Calls } from './calls.js';
import { shifted, type Call, type Entry } from './entry.js';
import { EntryTable } from './entry_table.js';
import { Seeker } from './seeker.js';

/** What moves a playhead while the timeline plays. */
export interface Mover {
  /** Where the playhead is at this instant. */
  readonly time: number;
  /** Makes a change to the timeline at this instant, and plays on from there. */
  amend(change: () => void): void;
  /** Leaves the playhead to another play. */
  resign(): void;
}

/** Something to add to a timeline: an entry, a call, the time of a label, or all that another timeline has. */
export interface Contents {
  readonly entries?: readonly Entry[];
  readonly calls?: readonly Call[];
  /** The last moment that anything begins or ends at. It differs from `end` if an entry is endless. */
  readonly last_event: number;
  readonly end: number;
}

/** All that a timeline and its plays share: the entries, the calls, and the place among them. */
export class Playhead {
  readonly table = new EntryTable();
  readonly calls = new Calls();
  readonly seeker = new Seeker(this.table);
  length = 0;
  private last_event = 0;
  /** While there is a `mover`, this is where it last made a call or set out from. */
  time = 0;
  direction = 1;
  mover: Mover | undefined = undefined;

  get contents(): Contents {
    return {
      entries: this.table.entries.slice(),
      calls: this.calls.all,
      last_event: this.last_event,
      end: this.length,
    };
  }

  /** Adds contents whose times count from `offset`. */
  include({ entries = [], calls = [], last_event, end }: Contents, offset: number): void {
    this.amend(() => {
      for (const entry of entries) this.table.add(offset ? shifted(entry, offset) : entry);
      for (const { time, action } of calls) this.calls.add({ time: offset ? after(offset, time) : time, action });
      this.length = Math.max(this.length, offset ? after(offset, end) : end);
      this.last_event = Math.max(this.last_event, offset ? after(offset, last_event) : last_event);
    });
  }

  amend(change: () => void): void {
    if (this.mover) this.mover.amend(change);
    else change();
  }

  seek(time: number): void {
    if (this.mover) {
      this.mover.amend(() => {
        this.jump_to(time);
        this.seeker.prepare();
      });
    } else {
      this.jump_to(time);
      this.seeker.seek(time);
    }
  }

  move_to(time: number): void {
    if (instant(time) !== instant(this.time)) this.jump_to(time);
    else this.time = time;
  }

  jump_to(time: number): void {
    this.time = time;
    this.calls.rearm();
  }

  /** Where an endless timeline stops if it has to: all else is over, and each endless entry has finished a cycle. */
  get resting_time(): number {
    const from = Math.max(this.time, this.last_event);
    let time = from;
    for (const { options, start, duration, end } of this.table.entries) {
      if (end < Infinity) continue;
      const cycles = locate(options, duration, from - start).cycle + 1;
      time = Math.max(time, after(start, length_of(options, duration, cycles)));
    }
    return time;
  }
}
