import type { Effect } from '../scheduler/effect.js';
import type { Fiber } from '../scheduler/fiber.js';
import type { Ask } from './ask.js';
import { ROUNDING, due_fibers } from './due.js';
import { is_control, is_input } from './journal.js';
import type { AskEntry, Control, Entry, Moment, PointEntry, Recording, Remembered } from './journal.js';
import type { Place } from './place.js';
import { LAST, Playback } from './playback.js';
import type { Fate, Numbered, Point } from './points.js';
import type { Take } from './take.js';

/** An entry that comes more than this many seconds early or late does not fit. */
export const TOLERANCE = 0.001;

/** Plays a recording as it was, and gives up at the first entry that is new, or out of time. */
export class Replay extends Playback {
  /** With the next one last. */
  private readonly controls: Numbered<Control>[] = [];
  /** The answers, remembered values and controls that have not been played, with their places in the journal. */
  private readonly inputs = new Map<Entry, number>();
  private readonly matches = new Map<Ask<unknown>, Point>();
  private points_met = 0;
  private drops_left = 0;
  /** How many marks and drops the take has noted that a journal of format 1 leaves out. */
  private unlisted = 0;

  constructor(take: Take, recording: Recording, is_own: boolean) {
    super(take, recording, is_own);
    recording.journal.forEach((entry, index) => {
      if (is_control(entry)) this.controls.push({ entry, index });
      if (is_input(entry)) this.inputs.set(entry, index);
      if (entry.kind === 'drop') this.drops_left++;
    });
    this.controls.reverse();
  }

  /** Whether the take has come to the end of the recording, and all was as recorded. */
  get has_fitted(): boolean {
    const has_failed = this.take.task.state === 'failed' && !this.is_own;
    return !this.is_over && !has_failed && !this.is_owed && this.is_at_the_end;
  }

  private get is_owed(): boolean {
    if (this.recording.has_ended && !this.take.task.has_ended) return true;
    return this.inputs.size > 0 || this.drops_left > 0 || this.points_met < this.points.all.length;
  }

  /** A recording may have been made before its last instant was over, so a new entry there is no misfit. */
  private get is_at_the_end(): boolean {
    return this.take.time >= this.recording.time - TOLERANCE;
  }

  /** Gives up unless the script has just made this entry at its time, or has made a new one at the end. */
  private expect(saved: Entry | undefined): void {
    if (saved ? Math.abs(saved.time - this.take.time) > TOLERANCE : !this.is_at_the_end) this.is_over = true;
    else if (saved) this.inputs.delete(saved);
  }

  protected meet(entry: PointEntry, _occurrence: number, _place: Place, ask?: Ask<unknown>): Fate | undefined {
    if (!ask && this.recording.is_format_1) {
      this.unlisted++;
      return undefined;
    }
    const point = this.points.all.at(this.points_met);
    if (point && (point.entry.kind !== entry.kind || point.entry.id !== entry.id)) this.is_over = true;
    this.expect(point?.entry);
    if (this.is_over) return undefined;
    if (point) this.points_met++;
    if (!ask) return undefined;
    if (point) this.matches.set(ask, point);
    const next = this.controls.at(-1);
    const index = point?.index ?? this.recording.journal.length;
    if (next?.entry.kind === 'end_skip' && next.index === index - 1) this.repeat(this.controls.pop()!.entry);
    return point;
  }

  hear(ask: Ask<unknown>, noted: AskEntry, saved?: Numbered<AskEntry>): void {
    const point = this.matches.get(ask);
    if (noted.kind !== 'drop') return saved && this.expect(saved.entry);
    if (this.recording.is_format_1) this.unlisted++;
    else if (point?.ending?.kind === 'drop') {
      this.drops_left--;
      this.expect(point.ending);
    } else if (point && !this.is_own) this.is_over = true;
    else this.expect(undefined);
  }

  reject(): void {
    this.is_over = true;
  }

  override recall(id: string, fiber: Fiber): Numbered<Remembered> | undefined {
    const saved = super.recall(id, fiber);
    this.expect(saved?.entry);
    return saved;
  }

  override owes_input_before(index: number): boolean {
    return (this.inputs.values().next().value ?? Infinity) < index;
  }

  protected next_control(): Control | undefined {
    const next = this.controls.at(-1);
    if (!next) return undefined;
    this.pause_at(next.entry.time);
    // A skip that has ended by itself did so in the middle of a step, which is no moment that a replay stops at.
    const is_past = next.entry.kind === 'end_skip' && !this.take.has_open_skip;
    return is_past || this.has_reached(next.entry, next.index) ? this.controls.pop()!.entry : undefined;
  }

  protected override repeat(control: Control): boolean {
    if (is_input(control)) this.expect(control);
    if (!super.repeat(control)) this.is_over = true;
    return !this.is_over;
  }

  protected heading(): number | undefined {
    const { recording } = this;
    if (this.steps === 1) this.set_alarm(recording.time);
    if (this.is_owed || !this.has_reached(recording, recording.journal.length)) return recording.time + TOLERANCE;
    // The last step writes the values and gives a frame, as the end of a tick does.
    return recording.due ? undefined : this.take.task.clock.now();
  }

  /** Whether the scene is at a moment, with every point and every ask's change up to this place in the journal made. */
  private has_reached({ time, due }: Moment, index: number): boolean {
    const { task, journal } = this.take;
    if (task.clock.timebase.now < time - ROUNDING) return false;
    if ((this.points.all.at(this.points_met)?.index ?? Infinity) < index) return false;
    const turn = this.next_turn;
    if (turn > LAST + index) return true;
    // An alarm may be all that has brought the time here, and it comes first.
    if (!due || turn === -Infinity) return false;
    // The count of events that are due goes up as well as down, so all that led to the moment must have happened too.
    if (journal.length - this.unlisted < index || task.runtime.skips.covers(task)) return false;
    const asks: ReadonlySet<Effect | undefined> = this.asks;
    let left = due;
    for (const { effect } of due_fibers(task)) {
      if (asks.has(effect) ? (effect as Ask<unknown>).next_index! < index : --left < 0) return false;
    }
    return true;
  }
}
