import { check_function, check_options, expected, label, refuse, show } from '../errors.js';
import { Group } from '../flow/group.js';
import { sample_all } from '../scheduler/controls.js';
import { Pace, type Coroutine, type Script } from '../scheduler/effect.js';
import { Fiber, Role } from '../scheduler/fiber.js';
import { check_script, take_script } from '../scheduler/script.js';
import { cut_short } from '../scheduler/skip.js';
import { Precision, after } from '../timing/time.js';
import { is_ending, result_of, to_outcome, to_result } from './journal.js';
import type { AskEntry, PointEntry, Result } from './journal.js';
import { place_of, type Place } from './place.js';
import { LAST } from './playback.js';
import type { Numbered } from './points.js';
import { SceneRecorder } from './recorder.js';
import type { Take } from './take.js';

type Accepts = (answer: unknown) => unknown;

/** Numbers the changes of live asks, so that those at one instant keep their order. */
let turns = 0;

/**
 * In a recorded scene, all that the script and its skips can see of the body is three changes: it waits on the outside, it
 * is unskippable, and it has an answer. Each is made after the other events of its instant, whether it comes from the body
 * or from the journal. That is what makes a replay exact without the body.
 */
export class Ask<T> extends Group<T> {
  /** In a recorded scene: where it stands in the script, and the place in the journal where it began. */
  place: Place = undefined!;
  index = 0;
  /** Whether it is being replayed, and the script is going to cancel it. */
  times_out = false;
  private recorded_in: Take | undefined = undefined;
  private occurrence = 0;
  /** When it began, on its fiber's clock. */
  private origin = 0;
  private is_beginning = true;
  /** Whether it has waited for no event, callback or promise. */
  private is_alone = true;
  /** The changes that have been made, and those that wait for their turn. */
  private readonly made = new Set<AskEntry['kind']>();
  private readonly waiting: AskEntry['kind'][] = [];
  private body_result: Result | undefined = undefined;
  /** While it is being replayed, the changes that are still to come. */
  private replayed: Numbered<AskEntry>[] | undefined = undefined;
  /** The change by which a playback is passing it. */
  private passed_by: Numbered<AskEntry> | undefined = undefined;

  constructor(
    private readonly id: string,
    body: Script<T>,
    readonly accepts: Accepts | undefined,
  ) {
    super(`ask ${show(id)}`, [body]);
  }

  /** The place in the journal of the change that it is to replay next. */
  get next_index(): number | undefined {
    return this.replayed?.[0]?.index;
  }

  /** Whether a load may pass it unanswered, as a skip would. */
  get is_line(): boolean {
    return !!this.place.skippable && !this.accepts;
  }

  protected begin(): void {
    const take = (this.recorded_in = SceneRecorder.take_of(this.fiber));
    if (!take) return void this.spawn(this.take(0));
    const opening: PointEntry = { kind: 'ask', time: take.time, id: this.id };
    this.origin = this.fiber.clock.now();
    this.place = place_of(this.fiber);
    this.occurrence = take.count_uses(opening);
    const fate = take.pass_point(opening, this.place, this);
    this.index = take.journal.length - 1;
    if (take.playback) {
      this.is_alone = !!fate?.ending?.alone;
      this.times_out = !!fate?.times_out;
      // Nothing is known of a new ask, so no skip may pass it.
      if (!fate) this.change('outside');
      this.follow([...(fate?.changes ?? [])]);
    } else this.run_body();
    this.is_beginning = false;
  }

  /** Has it make these changes, in place of running its body. */
  follow(changes: Numbered<AskEntry>[]): void {
    this.replayed = changes;
    while (changes.length && changes[0].entry.after === undefined) this.replay_next();
    this.sleep_until_next();
  }

  /** The change that passes a line, some seconds after it began. */
  passing(delay: number): Numbered<AskEntry> {
    const { id, occurrence } = this;
    return { entry: { kind: 'drop', time: 0, id, occurrence, after: delay }, index: 0 };
  }

  /** The replay is over, and it is still open. */
  go_live(): void {
    if (!this.is_running) return;
    const { fiber } = this;
    this.replayed = undefined;
    this.is_alone = true;
    fiber.sleep(Infinity);
    const caller = fiber.runtime.activate(fiber);
    this.run_body();
    fiber.runtime.activate(caller);
  }

  private run_body(): void {
    // As a trigger, the body is left out when a skip looks for what holds it up.
    const { fiber } = this;
    const branch = new Fiber(fiber.clock, fiber, fiber.owner, Role.TRIGGER);
    SceneRecorder.of(branch.runtime).add_body(branch, this);
    this.spawn(this.answer_of(this.take(0)), branch);
  }

  /** Runs the body. Its error is returned, since that has to wait for its turn as an answer does. */
  private *answer_of(body: Script): Coroutine<Result> {
    const where = label('ask', this.id);
    try {
      const answer = yield* take_script(body, where);
      return result_of(() => this.check_answer(answer), where, 'the answer');
    } catch (error) {
      return { has_failed: true, value: error };
    }
  }

  private check_answer(answer: unknown): T {
    const { accepts } = this;
    if (accepts && !accepts(answer))
      refuse(label('ask', this.id), `the answer ${show(answer)} is not one that it accepts`);
    return answer as T;
  }

  branch_done(branch: Fiber): void {
    if (this.recorded_in) {
      this.body_result = branch.result as Result;
      return this.become('answer');
    }
    try {
      this.check_answer(branch.result);
    } catch (error) {
      return this.fail(error);
    }
    this.settle(branch.result as T);
  }

  /** The body has begun to wait for an event, a callback or a promise. */
  note_listener(): void {
    this.is_alone = false;
  }

  /** The body has come to a change. */
  become(kind: AskEntry['kind']): void {
    if (!this.is_running || this.made.has(kind) || this.waiting.includes(kind)) return;
    if (this.is_beginning) this.change(kind, this.body_result);
    else if (this.waiting.push(kind) === 1) this.wait_for_turn();
  }

  private wait_for_turn(): void {
    this.fiber.set_timer(this.fiber.clock.now(), LAST + ++turns);
  }

  private sleep_until_next(): void {
    const next = this.is_running && this.replayed?.[0];
    if (next) this.fiber.set_timer(after(this.origin, next.entry.after ?? 0), LAST + next.index);
  }

  override wake(): void {
    if (!this.replayed) {
      this.change(this.waiting.shift()!, this.body_result);
      if (this.is_running && this.waiting.length) this.wait_for_turn();
      return;
    }
    const take = this.recorded_in!;
    const playback = take.playback!;
    const { clock } = this.fiber;
    const [{ entry, index }] = this.replayed;
    // A fork's own time does not always tell when: it stands still at speed 0, and runs ahead of the scene in a skip.
    const is_early = clock.rate
      ? clock.timebase !== take.task.clock.timebase && playback.owes_input_before(index)
      : take.time < entry.time - Precision.SLACK;
    if (is_early) return playback.set_alarm(entry.time, () => this.sleep_until_next());
    // A player answers between two ticks, when every value has just been written.
    sample_all(take.task.family());
    if (this.is_running) this.replay_next();
    this.sleep_until_next();
  }

  private replay_next(): void {
    const saved = this.replayed!.shift()!;
    const { entry } = saved;
    if (!this.allows(entry)) this.recorded_in!.playback!.reject(this);
    else if (entry.kind !== 'drop') this.change(entry.kind, to_result(entry), saved);
    else {
      this.passed_by = saved;
      cut_short(this.place.skippable!);
    }
  }

  /** Whether the script still lets it make a saved change. An `accepts` that throws has not accepted. */
  private allows(entry: AskEntry): boolean {
    if (entry.kind === 'drop') return this.is_line;
    if (entry.kind !== 'answer' || entry.error || !this.accepts) return true;
    return !result_of(() => this.check_answer(to_result(entry).value), '', '').has_failed;
  }

  private change(kind: AskEntry['kind'], result?: Result, saved?: Numbered<AskEntry>): void {
    this.note(kind, !this.is_beginning, kind === 'answer' ? result : undefined, saved);
    if (kind !== 'answer') this.fiber.runtime.skips.meet(this);
    else if (result!.has_failed) this.fail(result!.value);
    else this.settle(result!.value as T);
  }

  /** It has been cancelled. That is not noted of a scene that has ended, which loads as playing. */
  override stop(): void {
    if (!this.recorded_in || this.recorded_in.task.has_ended || this.made.has('answer')) return;
    this.note('drop', !!this.passed_by, undefined, this.passed_by);
  }

  private note(kind: AskEntry['kind'], is_timed: boolean, result?: Result, saved?: Numbered<AskEntry>): void {
    const { id, occurrence } = this;
    const take = this.recorded_in!;
    const timing = is_timed && { after: Math.max(this.fiber.clock.now() - this.origin, 0) };
    const entry: AskEntry = { kind, time: take.time, id, occurrence, ...timing, ...(result && to_outcome(result)) };
    if (is_ending(entry) && this.is_alone) entry.alone = true;
    take.note(entry);
    this.made.add(kind);
    if (is_ending(entry) && this.is_worth_reopening(entry)) take.note_way_back(this.index);
    take.playback?.hear(this, entry, saved);
  }

  /** Whether the player saw it end. One that ended at once, or with no help from them, would only do so again. */
  private is_worth_reopening({ kind, time, after: delay, alone, value }: AskEntry): boolean {
    const { fork, is_trigger, is_skippable } = this.place;
    const { journal, has_open_skip } = this.recorded_in!;
    if (fork || is_trigger || (alone && !is_skippable && value === undefined)) return false;
    if (kind === 'answer') return delay !== undefined && (!alone || delay > Precision.SLACK);
    return delay !== undefined || has_open_skip || time > journal[this.index].time + Precision.SLACK;
  }

  override pace(): Pace {
    // Outside a recording it is as pressing as its body.
    if (!this.recorded_in) return Pace.ENDLESS;
    return this.made.has('outside') ? Pace.OUTSIDE : Pace.TIMED;
  }

  override get skip_rule(): 'unskippable' | undefined {
    return this.made.has('unskippable') ? 'unskippable' : undefined;
  }
}

/** The options of `ask`. */
export interface AskOptions<T = unknown> {
  /** Whether an answer is legal. It also promises that the id names one question. An illegal live answer throws. */
  accepts?: (answer: T) => unknown;
}

/**
 * Runs a coroutine that waits for the player or the outside world. A recorded scene keeps its answer, which must be JSON or
 * undefined, and how long it took. A replay gives that answer, and does not run the body.
 * @example const answer = yield* ask('toll', () => choose('Pay', 'Run'));
 */
export function ask<T>(id: string, body: Script<T>, options: AskOptions<NoInfer<T>> = {}): Coroutine<T> {
  if (typeof id !== 'string') expected('ask', 'the id', 'a string', id);
  check_options(options, ['accepts'], 'ask', id);
  const accepts = options.accepts as Accepts | undefined;
  if (accepts !== undefined) check_function(accepts, 'accepts', 'ask', id);
  return new Ask(id, check_script(body, label('ask', id)), accepts).as_coroutine();
}
