import { check_function, check_options, expected, label, show } from '../errors.js';
import { Group } from '../flow/group.js';
import { Pace, type Coroutine, type Script } from '../scheduler/effect.js';
import { Role, sample_all, type Fiber } from '../scheduler/fiber.js';
import { check_script, take_script } from '../scheduler/script.js';
import { Precision, after } from '../timing/time.js';
import { result_of, to_outcome, to_result, type AskEntry, type Result } from './journal.js';
import { LAST, type Numbered } from './playback.js';
import { SceneRecorder } from './recorder.js';
import type { Take } from './take.js';

/** Numbers the changes of live asks, so that those at one instant keep their order. */
let turns = 0;

/**
 * In a recorded scene, all that the script and its skips can see of the body is three changes: it waits on the outside, it
 * is unskippable, and it has an answer. Each is made after the other events of its instant, whether it comes from the body
 * or from the journal. That is what makes a replay exact without the body.
 */
export class Ask<T> extends Group<T> {
  private recorded_in: Take | undefined = undefined;
  private occurrence = 0;
  /** When it began, on its fiber's clock. */
  private origin = 0;
  private is_beginning = true;
  /** The changes that have been made, and those that wait for their turn. */
  private readonly made = new Set<AskEntry['kind']>();
  private readonly waiting: AskEntry['kind'][] = [];
  private body_result: Result | undefined = undefined;
  /** While it is being replayed, the changes that are still to come. */
  private replayed: Numbered<AskEntry>[] | undefined = undefined;

  constructor(
    private readonly id: string,
    body: Script<T>,
  ) {
    super(`ask ${show(id)}`, [body]);
  }

  /** The place in the journal of the change that it is to replay next. */
  get next_index(): number | undefined {
    return this.replayed?.[0]?.index;
  }

  protected begin(): void {
    const take = (this.recorded_in = SceneRecorder.take_of(this.fiber));
    if (!take) return void this.spawn(this.take(0));
    this.origin = this.fiber.clock.now();
    this.occurrence = take.open(this.id);
    const { playback } = take;
    if (playback) {
      const changes = playback.open(this, this.id, this.occurrence);
      const replayed = (this.replayed = changes ?? []);
      // Nothing is known of a new ask, so no skip may pass it.
      if (!changes) this.change('outside');
      while (replayed.length && replayed[0].entry.after === undefined) this.replay_next();
      this.sleep_until_next();
    } else this.run_body();
    this.is_beginning = false;
  }

  /** The replay is over, and it is still open. */
  go_live(): void {
    if (!this.is_running) return;
    const { fiber } = this;
    this.replayed = undefined;
    fiber.sleep(Infinity);
    const caller = fiber.runtime.activate(fiber);
    this.run_body();
    fiber.runtime.activate(caller);
  }

  private run_body(): void {
    // As a trigger, the body is left out when a skip looks for what holds it up.
    const branch = this.fiber.child(Role.TRIGGER);
    SceneRecorder.of(branch.runtime).add_body(branch, this);
    this.spawn(answer_of(this.take(0), this.id), branch);
  }

  branch_done(branch: Fiber): void {
    if (!this.recorded_in) return this.settle(branch.result as T);
    this.body_result = branch.result as Result;
    this.become('answer');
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
      ? clock.timebase !== take.task.clock.timebase && playback.next_input_index < index
      : take.time < entry.time - Precision.SLACK;
    if (is_early) return playback.set_alarm(entry.time, () => this.sleep_until_next());
    // A player answers between two ticks, when every value has just been written.
    sample_all(take.task.family());
    if (this.is_running) this.replay_next();
    this.sleep_until_next();
  }

  private replay_next(): void {
    const { entry } = this.replayed!.shift()!;
    this.recorded_in!.playback!.use(entry);
    this.change(entry.kind, to_result(entry));
  }

  private change(kind: AskEntry['kind'], result?: Result): void {
    const { fiber, id, occurrence } = this;
    const take = this.recorded_in!;
    const timing = this.is_beginning ? {} : { after: Math.max(fiber.clock.now() - this.origin, 0) };
    take.note({ kind, time: take.time, id, occurrence, ...timing, ...(kind === 'answer' && to_outcome(result!)) });
    this.made.add(kind);
    if (kind !== 'answer') fiber.runtime.skips.meet(this);
    else if (result!.has_failed) this.fail(result!.value);
    else this.settle(result!.value as T);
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

/** Runs a body. Its error is returned, since that has to wait for its turn as an answer does. */
function* answer_of(body: Script, id: string): Coroutine<Result> {
  try {
    const answer = yield* take_script(body, label('ask', id));
    return result_of(() => answer, label('ask', id), 'the answer');
  } catch (error) {
    return { has_failed: true, value: error };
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
  check_options(options, ['accepts'], 'ask');
  if (options.accepts !== undefined) check_function(options.accepts, 'accepts', 'ask', id);
  return new Ask(id, check_script(body, label('ask', id))).as_coroutine();
}
