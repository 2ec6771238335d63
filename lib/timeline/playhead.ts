import { is_alive } from '../property/alive.js';
import { instant } from '../timing/time.js';
import { Calls } from './calls.js';
import { Contents } from './contents.js';
import type { Lives } from './entry.js';
import { EntryTable } from './entry_table.js';
import { Flat } from './flat.js';
import { Seeker } from './seeker.js';

/** What moves a playhead while the timeline plays. */
export interface Mover {
  /** Where the playhead is at this instant. */
  readonly time: number;
  readonly lives: Lives;
  /** Makes a change to the timeline at this instant, and plays on from there. */
  amend(change: () => void): void;
  /** Leaves the playhead to another play. */
  resign(): void;
}

/** All that a timeline and its plays share: the entries, the calls, and the place among them. */
export class Playhead {
  readonly contents: Contents = new Contents(this);
  /** While there is a `mover`, this is where it last made a call or set out from. */
  time = 0;
  direction = 1;
  mover: Mover | undefined = undefined;
  /** Whether the start values are to be read afresh, at the next seek or play. */
  is_invalid = false;
  // A timeline that is only ever nested needs none of these.
  private own_flat: Flat | undefined = undefined;
  private own_table: EntryTable | undefined = undefined;
  private own_calls: Calls | undefined = undefined;
  private seeker: Seeker | undefined = undefined;

  get flat(): Flat {
    return (this.own_flat ??= new Flat(this.contents));
  }

  get table(): EntryTable {
    return (this.own_table ??= new EntryTable(this.flat));
  }

  get calls(): Calls {
    return (this.own_calls ??= new Calls(this.flat, this.contents.items));
  }

  get length(): number {
    return this.contents.length;
  }

  amend(change: () => void): void {
    if (this.mover) this.mover.amend(change);
    else change();
  }

  /** Has the next write include every property, since the game may have changed any. */
  refresh(lives: Lives): void {
    const { table } = this;
    if (this.is_invalid) table.forget();
    this.is_invalid = false;
    table.revive(lives);
    table.changes.mark_all();
  }

  seek(time: number): void {
    const { mover } = this;
    this.amend(() => {
      this.jump_to(time);
      this.refresh(mover?.lives ?? is_alive);
    });
    if (!mover) (this.seeker ??= new Seeker(this.table)).seek(time);
  }

  move_to(time: number): void {
    if (instant(time) !== instant(this.time)) this.calls.rearm(time > this.time ? 1 : -1);
    this.time = time;
  }

  jump_to(time: number): void {
    this.time = time;
    this.own_calls?.rearm(0);
  }
}
