import type { Fiber } from '../scheduler/fiber.js';
import { Precision } from '../timing/time.js';
import type { Ask } from './ask.js';
import { Doubts } from './doubts.js';
import { may_be_cancelled, retimed_fate } from './fates.js';
import { Footing } from './footing.js';
import { is_decision, is_ending } from './journal.js';
import type { AskEntry, Control, Entry, PointEntry, Remembered } from './journal.js';
import type { Arrival, Report } from './landing.js';
import { Matches } from './matches.js';
import { fork_of, type Place } from './place.js';
import { HOUR, LAST, Playback } from './playback.js';
import type { Fate, Numbered, Point } from './points.js';
import { Rolls } from './rolls.js';
import { SteeredControls } from './steered_controls.js';

const MOST_PASSED = 100;
/** It waits for the next point for two hours of frames at most. */
const MOST_IDLE_STEPS = 120 * HOUR;
/** The latest time that a scheduler can reach. */
const LONGEST_WAIT = 1e9;

/**
 * Runs a changed script along a save, by the names of its points. Its one rule: the saved place comes after all that was
 * saved and that the script still reaches, be it a point, a roll or the scene's end. So it is a scout. Having arrived, it
 * runs on while anything saved is missing, and if that turns up, it had not arrived after all. `landing.ts` judges the result.
 */
export class Steering extends Playback {
  private readonly matches = new Matches(this.points);
  private readonly rolls = new Rolls(this.recording.journal, this.points.all.at(-1)?.index ?? -1);
  private readonly doubts = new Doubts(this.points);
  private readonly controls = new SteeredControls(this.recording.journal);
  private readonly matched = new Map<Ask<unknown>, Point>();
  /** The matched asks that have yet to end as they did. */
  private readonly owed = new Set<Ask<unknown>>();
  /** The story's open asks, apart from triggers. */
  private readonly waiting_for = new Set<Ask<unknown>>();
  private footing = new Footing(undefined, 0, 0, 0, Math.min(this.recording.time, LONGEST_WAIT));
  // `Report` describes these four.
  private arrival: Arrival | undefined = undefined;
  private false_arrival: Arrival | undefined = undefined;
  private last_point = -1;
  private question = Infinity;

  /** Whether only the seconds since the last saved point are left to play. */
  private get is_through(): boolean {
    return !this.arrival && !this.recording.has_ended && !this.owed.size && this.matches.has_met_the_last;
  }

  private get longest_wait(): number {
    return this.waiting_for.size ? HOUR : LONGEST_WAIT;
  }

  private get arrival_time(): number {
    return this.footing.time + Math.min(this.footing.seconds_left, this.longest_wait);
  }

  // What the script comes to.

  protected meet(entry: PointEntry, occurrence: number, place: Place, ask?: Ask<unknown>): Fate | undefined {
    if (!ask && this.recording.is_format_1) return undefined;
    if (ask && !place.fork && !place.is_trigger) this.waiting_for.add(ask);
    if (this.arrival) return place.fork ? undefined : this.look_ahead(entry, occurrence, place, ask);
    const point = this.matches.find(entry, occurrence, place, ask);
    if (point) return this.meet_saved(entry, point, place, ask);
    return place.fork ? undefined : this.meet_new(ask);
  }

  /** Meets a point of the story that lies beyond the arrival. */
  private look_ahead(entry: PointEntry, occurrence: number, place: Place, ask?: Ask<unknown>): Fate | undefined {
    const { matches } = this;
    let point = matches.find(entry, occurrence, place, ask);
    // Lines that have changed order in a loop are matched a round too soon, so some of their uses lie behind.
    if (ask?.is_line || place.is_trigger) point ??= matches.find_missed(entry, occurrence);
    if (!point) return ask && this.pass(ask);
    [this.false_arrival, this.arrival] = [this.arrival, undefined];
    matches.forget_the_last();
    return this.meet_saved(entry, point, place, ask);
  }

  private meet_saved(entry: PointEntry, point: Point, place: Place, ask?: Ask<unknown>): Fate | undefined {
    const { take, matches, footing } = this;
    if (!place.fork) {
      if (!point.is_skipping) take.end_skip();
      const lateness = take.time - footing.time - (point.entry.time - footing.saved_time);
      if (!matches.is_next(point) || footing.shows_a_change(Math.abs(lateness))) this.note_change();
      if (this.is_over) return undefined;
      if (!place.is_trigger) this.doubts.confirm(point);
      this.last_point = take.journal.length;
      this.gain_footing(entry, point.entry.time);
    }
    matches.add(point, place, ask);
    this.controls.note(point.index, take.time, !place.fork);
    if (!ask) return undefined;
    const { ending } = point;
    this.matched.set(ask, point);
    if (ending && !place.is_trigger && (ending.kind === 'answer' || !place.fork)) this.owed.add(ask);
    return retimed_fate(ask, point, take.time);
  }

  /** The story has come to a point that the save lacks. */
  private meet_new(ask: Ask<unknown> | undefined): Fate | undefined {
    const { take, footing, is_through } = this;
    if (!is_through || footing.shows_a_change(this.arrival_time - take.time)) this.note_change();
    if (!ask || this.is_over) return undefined;
    footing.first_new ??= take.journal.length;
    if (is_through) this.arrive();
    return this.pass(ask);
  }

  /** Goes past a new line or trigger, and stops at any other new ask. */
  private pass(ask: Ask<unknown>): Fate | undefined {
    if (this.is_over || ask.place.is_trigger) return undefined;
    if (ask.is_line && this.footing.lines_passed++ < MOST_PASSED) return { changes: [ask.passing(0)] };
    this.stop(this.take.journal.length);
    return undefined;
  }

  override recall(id: string, fiber: Fiber): Numbered<Remembered> | undefined {
    const saved = super.recall(id, fiber);
    if (!saved || this.is_over) return saved;
    const { length } = this.take.journal;
    this.rolls.note_reached(saved, length);
    if ((this.arrival || this.is_through) && !fork_of(fiber) && this.rolls.is_a_goal(saved)) {
      this.arrival = undefined;
      this.last_point = length;
      this.gain_footing(this.footing.entry, saved.entry.time);
    }
    return saved;
  }

  hear(ask: Ask<unknown>, noted: AskEntry, saved?: Numbered<AskEntry>): void {
    if (this.is_over || !is_ending(noted)) return;
    const { fork, is_trigger, is_raced } = ask.place;
    const point = this.matched.get(ask);
    const is_answer = noted.kind === 'answer';
    if (!is_answer && !saved && !may_be_cancelled(ask, point, this.recording.is_format_1)) return this.stop(ask.index);
    this.owed.delete(ask);
    this.waiting_for.delete(ask);
    if (!point || this.arrival) return;
    const has_timed_out = !is_answer && is_raced && !ask.is_line && !this.take.has_open_skip;
    if ((has_timed_out || is_decision(noted)) && !fork && !is_trigger && !ask.accepts)
      this.doubts.add(ask.index, point);
    if (!point.ending) return;
    if (is_answer) {
      this.matches.note_answer(point, noted);
      this.controls.note(saved!.index, noted.time, !fork && !is_trigger);
    }
    if (fork || (is_trigger && !is_answer)) return;
    this.gain_footing(noted, point.ending.time);
    if (!is_trigger && (!ask.is_line || is_decision(noted))) this.last_point = this.take.journal.length - 1;
  }

  reject(ask: Ask<unknown>): void {
    if (!this.is_over) this.stop(ask.index);
  }

  // How far it has got.

  private gain_footing(entry: Entry | undefined, saved_time: number): void {
    const seconds_left = Math.min(this.footing.seconds_left, this.recording.time - saved_time);
    this.footing = new Footing(entry, this.take.time, saved_time, this.steps, seconds_left);
  }

  private note_change(): void {
    this.doubts.note_change(this.take.journal.length);
    if (this.doubts.has_unconfirmed) this.stop();
  }

  private stop(question = Infinity): void {
    this.is_over = true;
    this.question = question;
  }

  /** If anything saved is still missing, it then passes the open lines and looks on. */
  private arrive(): void {
    // What followed that decision in the save has not followed it here.
    if (this.matches.is_at_an_earlier_decision) this.note_change();
    if (this.is_over) return;
    const { journal, time } = this.take;
    const { has_ended } = this.recording;
    const first_new = has_ended ? undefined : this.footing.first_new;
    this.arrival = first_new === undefined ? { index: journal.length, time, has_ended } : { index: first_new };
    if (this.matches.is_complete && this.rolls.is_complete) return this.stop();
    const question = Array.from(this.waiting_for).find(({ is_line }) => !is_line);
    if (question) return this.stop(question.index);
    for (const ask of this.waiting_for) if (this.matched.has(ask)) ask.follow([ask.passing(0)]);
  }

  protected next_control(): Control | undefined {
    const time = this.controls.next_time(this.longest_wait);
    const has_come = this.take.time >= time - Precision.SLACK && this.next_turn >= LAST;
    return has_come ? this.controls.shift() : undefined;
  }

  protected heading(): number | undefined {
    const { task, time } = this.take;
    const { footing } = this;
    for (const fiber of task.clock.timebase.pollers) footing.has_counted_frames ||= !fork_of(fiber);
    // A save ends in a skip that nothing holds up only if that ran to the end of the scene.
    const is_skipping_on = !this.is_own && task.runtime.skips.covers(task);
    let pause = this.controls.next_time(this.longest_wait);
    if (this.is_through && footing.first_new !== undefined) this.arrive();
    else if (this.is_through && pause === Infinity && !is_skipping_on) {
      pause = this.arrival_time;
      if (time >= pause - Precision.SLACK && this.next_turn === Infinity) this.arrive();
    }
    this.pause_at(pause);
    const patience = this.arrival ? 60 + Math.min(this.recording.time, HOUR) : HOUR + 1;
    const deadline = footing.time + footing.seconds_left + patience;
    return this.is_over || time >= deadline || this.steps > footing.steps + MOST_IDLE_STEPS ? undefined : deadline;
  }

  /** Says what it has found, once it has run. */
  report(): Report {
    const { take, matches, rolls, doubts, footing } = this;
    const { task } = take;
    const is_stopped = this.is_over || !!this.arrival;
    const has_failed = !is_stopped && task.state === 'failed';
    // The error may be the fault of a saved answer, which is then asked for again.
    if (has_failed && doubts.has_unconfirmed) task.report(task.error);
    if (!is_stopped && !has_failed && task.has_ended && (this.is_through || this.recording.has_ended)) {
      if (footing.shows_a_change(this.arrival_time - take.time)) this.note_change();
      if (!this.is_over) this.arrive();
    }
    const { arrival, false_arrival, last_point, question, is_through } = this;
    const is_broken = has_failed && !doubts.has_unconfirmed && !false_arrival && !footing.lines_passed;
    return {
      take,
      matches,
      rolls,
      doubts,
      footing,
      arrival,
      false_arrival,
      last_point,
      question,
      is_through,
      is_broken,
    };
  }
}
