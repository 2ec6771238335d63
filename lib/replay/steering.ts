import { Precision } from '../timing/time.js';
import type { Ask } from './ask.js';
import { cut_at_entry } from './cut.js';
import { Doubts } from './doubts.js';
import { is_decision, is_ending } from './journal.js';
import type { AskEntry, Control, Entry, PointEntry, Recording } from './journal.js';
import { Matches } from './matches.js';
import { fork_of, type Place } from './place.js';
import { HOUR, LAST, Playback } from './playback.js';
import type { Fate, Numbered, Point } from './points.js';
import { TOLERANCE } from './replay.js';
import { SteeredControls } from './steered_controls.js';
import type { Fit } from './types.js';

const MOST_PASSED = 100;
/** It waits for the next point for two hours of frames at most. */
const MOST_IDLE_STEPS = 120 * HOUR;
/** The latest time that a scheduler can reach. */
const LONGEST_WAIT = 1e9;

/** Where the take was at the saved place: at an entry of its journal or, with a `time`, just before that entry. */
interface Arrival {
  readonly index: number;
  readonly time?: number;
  /** Whether some of what the player had seen turned out to come after it. */
  is_early?: boolean;
}

/**
 * Runs a changed script along a save, by the names of its points. It is a scout, and may run past the saved place. What
 * counts is the take's journal, which fits the script, and where to cut that.
 */
export class Steering extends Playback {
  private readonly matches = new Matches(this.points);
  private readonly doubts = new Doubts(this.points);
  private readonly controls = new SteeredControls(this.recording.journal);
  private readonly matched = new Map<Ask<unknown>, Point>();
  /** The matched asks that have yet to end as they did. */
  private readonly owed = new Set<Ask<unknown>>();
  /** The story's open asks, apart from triggers. */
  private readonly waiting_for = new Set<Ask<unknown>>();
  /** The story's latest entry that fitted, with its time in the save and the steps taken by then. */
  private fitted = { entry: undefined as Entry | undefined, time: 0, saved_time: 0, steps: 0 };
  /** The saved seconds that come after all that has fitted. */
  private seconds_left = Math.min(this.recording.time, LONGEST_WAIT);
  /** Since that entry: whether the story has waited for a frame, its first new ask, and how many lines were passed. */
  private has_counted_frames = false;
  private first_new: number | undefined = undefined;
  private lines_passed = 0;
  /** The places in the take's journal of the last point that fitted, and of the ask that stopped it. */
  private last_point = -1;
  private question: number | undefined = undefined;
  private arrival: Arrival | undefined = undefined;
  /** Whether it has arrived, and goes on only to see if the saved points that it missed come later. */
  private is_looking_ahead = false;

  /** Whether only the seconds since the last saved point are left to play. */
  private get is_through(): boolean {
    return !this.is_looking_ahead && !this.owed.size && this.matches.has_met_the_last;
  }

  private get longest_wait(): number {
    return this.waiting_for.size ? HOUR : LONGEST_WAIT;
  }

  private get arrival_time(): number {
    return this.fitted.time + Math.min(this.seconds_left, this.longest_wait);
  }

  protected meet(entry: PointEntry, occurrence: number, place: Place, ask?: Ask<unknown>): Fate | undefined {
    if (!ask && this.recording.is_format_1) return undefined;
    const { matches, take } = this;
    if (this.is_looking_ahead && place.fork) return undefined;
    let point = matches.find(entry, occurrence, place, ask);
    // Lines that have changed order in a loop are matched a round too soon, so some of their uses lie behind.
    if (this.is_looking_ahead && (ask?.is_line || place.is_trigger)) point ??= matches.find_missed(entry, occurrence);
    if (ask && !place.fork && !place.is_trigger) this.waiting_for.add(ask);
    if (!point) return place.fork ? undefined : this.meet_new(ask);
    if (!place.fork) this.meet_in_story(entry, point, place);
    if (this.is_over) return undefined;
    matches.add(point, place, ask);
    this.controls.note(point.index, take.time, !place.fork);
    if (!ask) return undefined;
    const { ending } = point;
    this.matched.set(ask, point);
    if (ending && !place.is_trigger && (ending.kind === 'answer' || !place.fork)) this.owed.add(ask);
    return this.fate_of(ask, point);
  }

  private meet_in_story(entry: PointEntry, point: Point, { is_trigger }: Place): void {
    const { take, matches, fitted } = this;
    if (!point.is_skipping) take.end_skip();
    if (this.is_looking_ahead) {
      this.is_looking_ahead = false;
      this.arrival!.is_early = true;
      matches.forget_the_last();
    }
    const lateness = take.time - fitted.time - (point.entry.time - fitted.saved_time);
    if (!matches.is_next(point) || this.is_evidence(Math.abs(lateness))) this.note_change();
    if (this.is_over) return;
    if (!is_trigger) this.doubts.bear_out(point);
    this.last_point = take.journal.length;
    this.note_fit(entry, point.entry.time);
  }

  /** The story has come to a point that the save lacks. */
  private meet_new(ask: Ask<unknown> | undefined): Fate | undefined {
    const { take, is_through } = this;
    if (is_through ? this.is_evidence(this.arrival_time - take.time) : !this.is_looking_ahead) this.note_change();
    if (!ask || this.is_over) return undefined;
    const index = take.journal.length;
    this.first_new ??= index;
    if (is_through) this.arrive();
    if (this.is_over || ask.place.is_trigger) return undefined;
    if (ask.is_line && this.lines_passed++ < MOST_PASSED) return { changes: [ask.passing(0)] };
    this.stop(index);
    return undefined;
  }

  /** A matched ask's changes, each as long after its start as it was. */
  private fate_of(ask: Ask<unknown>, { entry: opening, changes, ending }: Point): Fate {
    const delay_of = ({ time }: Entry): number => Math.min(time - opening.time, HOUR);
    const retimed = changes.map(({ entry, index }) => {
      const timing = entry.after === undefined ? {} : { after: Math.min(entry.after, HOUR) };
      return { entry: { ...entry, ...timing, time: this.take.time + delay_of(entry) }, index };
    });
    // A line was skipped, and the skip may now end before it. Only a race could cancel it in another way.
    const is_stranded = ending?.kind === 'drop' && ending.after === undefined && ask.is_line && !ask.place.is_raced;
    return { changes: is_stranded ? [...retimed, ask.passing(delay_of(ending))] : retimed, ending };
  }

  hear(ask: Ask<unknown>, noted: AskEntry, saved?: Numbered<AskEntry>): void {
    if (this.is_over || !is_ending(noted)) return;
    const { fork, is_trigger, is_raced } = ask.place;
    const point = this.matched.get(ask);
    const is_answer = noted.kind === 'answer';
    if (!is_answer && !saved && !this.may_be_cancelled(ask, point)) return this.stop(ask.index);
    this.owed.delete(ask);
    this.waiting_for.delete(ask);
    if (!point || this.is_looking_ahead) return;
    const has_timed_out = !is_answer && is_raced && !ask.is_line && !this.take.has_open_skip;
    if ((has_timed_out || is_decision(noted)) && !fork && !is_trigger && !ask.accepts)
      this.doubts.add(ask.index, point);
    if (!point.ending) return;
    if (is_answer) {
      this.matches.note_answer(point, noted);
      this.controls.note(saved!.index, noted.time, !fork && !is_trigger);
    }
    if (fork || (is_trigger && !is_answer)) return;
    this.note_fit(noted, point.ending.time);
    if (!is_trigger && (!ask.is_line || is_decision(noted))) this.last_point = this.take.journal.length - 1;
  }

  /** Whether the script may cancel an ask without that being a timeout that the player did not have. */
  private may_be_cancelled({ place, is_line }: Ask<unknown>, point: Point | undefined): boolean {
    if (place.is_trigger || place.fork?.has_ended) return true;
    if (!point) return is_line;
    if (!point.ending) return !!this.recording.is_format_1;
    return point.ending.kind === 'drop' || (is_line && !is_decision(point.ending));
  }

  reject(ask: Ask<unknown>): void {
    if (!this.is_over) this.stop(ask.index);
  }

  private note_fit(entry: Entry, saved_time: number): void {
    this.fitted = { entry, time: this.take.time, saved_time, steps: this.steps };
    this.seconds_left = Math.min(this.seconds_left, this.recording.time - saved_time);
    this.has_counted_frames = false;
    this.first_new = undefined;
    this.lines_passed = 0;
  }

  /** Whether a difference in timing shows a change. Frames explain any, and a save's numbers may have been rounded. */
  private is_evidence(seconds: number): boolean {
    return !this.has_counted_frames && seconds > 2 * TOLERANCE + this.fitted.saved_time * 2 ** -22;
  }

  private note_change(): void {
    this.doubts.note_change(this.take.journal.length);
    if (this.doubts.has_unproven) this.stop();
  }

  private stop(question?: number): void {
    this.is_over = true;
    this.question = question;
  }

  /** A name may have been matched too soon, so if some saved points are still missing it passes the open lines and looks on. */
  private arrive(): void {
    // What followed that decision in the save has not followed it here.
    if (this.matches.is_at_an_earlier_decision) this.note_change();
    if (this.is_over) return;
    const { journal, time } = this.take;
    this.arrival = this.first_new === undefined ? { index: journal.length, time } : { index: this.first_new };
    this.is_looking_ahead = true;
    if (this.matches.is_complete || Array.from(this.waiting_for).some(({ is_line }) => !is_line)) return this.stop();
    for (const ask of this.waiting_for) if (this.matched.has(ask)) ask.follow([ask.passing(0)]);
  }

  protected next_control(): Control | undefined {
    const time = this.controls.next_time(this.longest_wait);
    const has_come = this.take.time >= time - Precision.SLACK && this.next_turn >= LAST;
    return has_come ? this.controls.shift() : undefined;
  }

  protected heading(): number | undefined {
    const { task, time } = this.take;
    for (const fiber of task.clock.timebase.pollers) this.has_counted_frames ||= !fork_of(fiber);
    // A save ends in a skip that nothing holds up only if that ran to the end of the scene.
    const is_skipping_on = !this.is_own && task.runtime.skips.covers(task);
    let pause = this.controls.next_time(this.longest_wait);
    if (this.is_through && this.first_new !== undefined) this.arrive();
    else if (this.is_through && pause === Infinity && !is_skipping_on) {
      pause = this.arrival_time;
      if (time >= pause - Precision.SLACK && this.next_turn === Infinity) this.arrive();
    }
    this.pause_at(pause);
    const patience = this.is_looking_ahead ? 60 + Math.min(this.recording.time, HOUR) : HOUR + 1;
    const deadline = this.fitted.time + this.seconds_left + patience;
    return this.is_over || time >= deadline || this.steps > this.fitted.steps + MOST_IDLE_STEPS ? undefined : deadline;
  }

  /** Says where to land, once it has run. There is nowhere if the script failed before the saved place. */
  conclude(): { recording: Recording; fit: Fit } | undefined {
    const { take, doubts, is_over } = this;
    const { task, journal, time } = take;
    if (!is_over && task.state === 'failed' && !this.is_looking_ahead) {
      if (doubts.has_unproven) task.report(task.error);
      else if (!this.arrival && !this.lines_passed) return undefined;
    } else if (!is_over && task.has_ended && this.is_through) {
      if (this.is_evidence(this.arrival_time - time)) this.note_change();
      if (!this.is_over) this.arrive();
    }
    const { arrival, question = Infinity } = this;
    // Lines that were passed with no saved point after them may lie beyond the save.
    const short = this.lines_passed || question === Infinity ? Math.min(question, this.last_point) : question;
    const doubted = this.is_looking_ahead ? Infinity : doubts.first_to_ask_again(({ entry }) => take.count_uses(entry));
    const has_arrived = arrival !== undefined && arrival.index <= doubted;
    const recording =
      has_arrived && arrival.time !== undefined
        ? { time: arrival.time, journal: journal.slice(0, arrival.index) }
        : cut_at_entry(journal, has_arrived ? arrival.index : Math.min(short, doubted));
    const kept = new Set<Entry | undefined>(recording.journal);
    const is_there = has_arrived
      ? !arrival.is_early
      : question < Infinity && this.is_through && kept.has(this.fitted.entry);
    return { recording, fit: is_there && !this.matches.is_an_answer_lost(kept) ? 'near' : 'partial' };
  }
}
