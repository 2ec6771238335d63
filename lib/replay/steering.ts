import type { Fiber } from '../scheduler/fiber.js';
import { Precision } from '../timing/time.js';
import type { Ask } from './ask.js';
import { Doubts } from './doubts.js';
import { may_be_cancelled, retimed_fate } from './fates.js';
import { LastMatch } from './last_match.js';
import { is_decision, is_ending } from './journal.js';
import type { AskEntry, Control, Entry, PointEntry, Remembered } from './journal.js';
import type { Arrival, Report } from './landing.js';
import { Matches } from './matches.js';
import { fork_of, type Place } from './place.js';
import { HOUR, LAST, Playback } from './playback.js';
import type { Fate, Numbered, Point } from './points.js';
import { Rolls } from './rolls.js';
import { SteeredControls } from './steered_controls.js';

const MOST_NEW_LINES = 100;
/** It waits for the next point for two hours of frames at most. */
const MOST_IDLE_STEPS = 120 * HOUR;
/** Once it has arrived, it looks on for this many seconds more than the save lasts. */
const LOOK_AHEAD = 60;
/** The latest time that a scheduler can reach. */
const LONGEST_WAIT = 1e9;

/**
 * Finds where a save belongs in a changed script, by running that along the names of the save's points. The rule is that it
 * belongs after every saved ask, mark and roll that the script still reaches, and at the end if the scene had ended. So when it
 * seems to have arrived, it runs on while any of those is missing, and drops that arrival if one turns up. Its take is thrown
 * away: `landing.ts` says where to land.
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
  private last_match = new LastMatch(undefined, 0, 0, 0, Math.min(this.recording.time, LONGEST_WAIT));
  // `Report` describes these four.
  private arrival: Arrival | undefined = undefined;
  private false_arrival: Arrival | undefined = undefined;
  private last_point = -1;
  private question = Infinity;

  /** Whether only the seconds since the last saved point are left to play. */
  private get is_past_last_point(): boolean {
    return !this.arrival && !this.recording.has_ended && !this.owed.size && this.matches.has_met_the_last;
  }

  private get longest_wait(): number {
    return this.waiting_for.size ? HOUR : LONGEST_WAIT;
  }

  private get arrival_time(): number {
    return this.last_match.time + Math.min(this.last_match.seconds_left, this.longest_wait);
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
    const { take, matches, last_match } = this;
    if (!place.fork) {
      if (!point.is_skipping) take.end_skip();
      const lateness = take.time - last_match.time - (point.entry.time - last_match.saved_time);
      if (!matches.is_next(point) || last_match.shows_a_change(Math.abs(lateness))) this.note_change();
      if (this.is_over) return undefined;
      if (!place.is_trigger) this.doubts.confirm(point);
      this.last_point = take.journal.length;
      this.note_match(entry, point.entry.time);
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
    const { take, last_match, is_past_last_point } = this;
    if (!is_past_last_point || last_match.shows_a_change(this.arrival_time - take.time)) this.note_change();
    if (!ask || this.is_over) return undefined;
    last_match.first_new ??= take.journal.length;
    if (is_past_last_point) this.arrive();
    return this.pass(ask);
  }

  /** Goes past a new line or trigger, and stops at any other new ask. */
  private pass(ask: Ask<unknown>): Fate | undefined {
    if (this.is_over || ask.place.is_trigger) return undefined;
    if (ask.is_line && this.last_match.lines_passed++ < MOST_NEW_LINES) return { changes: [ask.passing(0)] };
    this.stop(this.take.journal.length);
    return undefined;
  }

  override recall(id: string, fiber: Fiber): Numbered<Remembered> | undefined {
    const saved = super.recall(id, fiber);
    if (!saved || this.is_over) return saved;
    const { length } = this.take.journal;
    this.rolls.note_reached(saved, length);
    if ((this.arrival || this.is_past_last_point) && !fork_of(fiber) && this.rolls.is_a_goal(saved)) {
      this.arrival = undefined;
      this.last_point = length;
      this.note_match(this.last_match.entry, saved.entry.time);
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
    this.note_match(noted, point.ending.time);
    if (!is_trigger && (!ask.is_line || is_decision(noted))) this.last_point = this.take.journal.length - 1;
  }

  reject(ask: Ask<unknown>): void {
    if (!this.is_over) this.stop(ask.index);
  }

  // How far it has got.

  private note_match(entry: Entry | undefined, saved_time: number): void {
    const seconds_left = Math.min(this.last_match.seconds_left, this.recording.time - saved_time);
    this.last_match = new LastMatch(entry, this.take.time, saved_time, this.steps, seconds_left);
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
    const first_new = has_ended ? undefined : this.last_match.first_new;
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
    const { last_match } = this;
    for (const fiber of task.clock.timebase.pollers) last_match.has_counted_frames ||= !fork_of(fiber);
    // A skip that nothing holds up runs to the scene's end, so the save cannot lie inside it.
    const is_skipping_on = !this.is_own && task.runtime.skips.covers(task);
    let pause = this.controls.next_time(this.longest_wait);
    if (this.is_past_last_point && last_match.first_new !== undefined) this.arrive();
    else if (this.is_past_last_point && pause === Infinity && !is_skipping_on) {
      pause = this.arrival_time;
      if (time >= pause - Precision.SLACK && this.next_turn === Infinity) this.arrive();
    }
    this.pause_at(pause);
    const patience = this.arrival ? LOOK_AHEAD + Math.min(this.recording.time, HOUR) : HOUR + 1;
    const deadline = last_match.time + last_match.seconds_left + patience;
    return this.is_over || time >= deadline || this.steps > last_match.steps + MOST_IDLE_STEPS ? undefined : deadline;
  }

  /** Says what it has found, once it has run. */
  report(): Report {
    const { take, matches, rolls, doubts, last_match } = this;
    const { task } = take;
    const is_stopped = this.is_over || !!this.arrival;
    const has_failed = !is_stopped && task.state === 'failed';
    // The error may be the fault of a saved answer, which is then asked for again.
    if (has_failed && doubts.has_unconfirmed) task.report(task.error);
    if (!is_stopped && !has_failed && task.has_ended && (this.is_past_last_point || this.recording.has_ended)) {
      if (last_match.shows_a_change(this.arrival_time - take.time)) this.note_change();
      if (!this.is_over) this.arrive();
    }
    const { arrival, false_arrival, last_point, question, is_past_last_point } = this;
    const is_broken = has_failed && !doubts.has_unconfirmed && !false_arrival && !last_match.lines_passed;
    return {
      take,
      matches,
      rolls,
      doubts,
      last_match,
      arrival,
      false_arrival,
      last_point,
      question,
      is_past_last_point,
      is_broken,
    };
  }
}
