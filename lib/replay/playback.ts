import type { Effect } from '../scheduler/effect.js';
import { fast_forward } from '../scheduler/fast_forward.js';
import type { Fiber } from '../scheduler/fiber.js';
import { EndlessSurvey } from '../scheduler/survey.js';
import { instant } from '../timing/time.js';
import type { Ask } from './ask.js';
import { ROUNDING, due_fibers } from './due.js';
import { LONGEST } from './format.js';
import { is_control, is_input } from './journal.js';
import type { AskEntry, Control, Entry, Moment, Recording, Remembered } from './journal.js';
import type { Take } from './take.js';

/** Puts the timer of an ask after every other timer at its instant. */
export const LAST = 2 ** 52;
/** Twice the frames in the longest save. Only a fork with an absurd speed comes near it. */
const MOST_STEPS = 120 * LONGEST;

/** An entry, and its place in the journal. */
export interface Numbered<E extends Entry> {
  readonly entry: E;
  readonly index: number;
}

/** How far to play a recording. */
export interface Goal extends Moment {
  /**
   * `'whole'` is for the end of a recording. It may run late to use every answer, since a script that waits for frames
   * keeps slightly different time in a replay. `'fitting'` stops at the first ask that the recording lacks.
   */
  readonly extent: 'whole' | 'part' | 'fitting';
}

function list_in<V>(lists: Map<string, V[]>, id: string): V[] {
  if (!lists.has(id)) lists.set(id, []);
  return lists.get(id)!;
}

/** Feeds a recording to a take, and moves its time to a goal. */
export class Playback {
  /** By id and occurrence. */
  private readonly changes = new Map<string, Numbered<AskEntry>[][]>();
  /** By id, with the next one last. So are the controls. */
  private readonly remembered = new Map<string, Remembered[]>();
  private readonly controls: Numbered<Control>[] = [];
  /** The answers and remembered values that the script has not yet come to, with their places in the journal. */
  private readonly unused = new Map<AskEntry | Remembered, number>();
  /** The asks that it has stood in for, in the order begun. */
  private readonly asks = new Set<Ask<unknown>>();
  private readonly survey: EndlessSurvey;
  private readonly length: number;
  private new_id: string | undefined = undefined;
  private steps = 0;
  /** The seconds by which it has skipped forks. */
  private skipped = 0;
  /** The control, if any, for which an alarm has been set. */
  private awaited: Control | undefined = undefined;

  constructor(
    private readonly take: Take,
    { journal }: Recording,
    private readonly goal: Goal,
  ) {
    this.survey = new EndlessSurvey(take.task);
    this.length = journal.length;
    journal.forEach((entry, index) => {
      if (is_control(entry)) this.controls.push({ entry, index });
      else if (entry.kind === 'ask') list_in(this.changes, entry.id).push([]);
      else {
        if (entry.kind === 'remember') list_in(this.remembered, entry.id).push(entry);
        else this.changes.get(entry.id)![entry.occurrence].push({ entry, index });
        if (entry.kind === 'remember' || entry.kind === 'answer') this.unused.set(entry, index);
      }
    });
    for (const list of [this.controls, ...this.remembered.values()]) list.reverse();
  }

  /** The first answer or value that the script did not come to. */
  get first_unused(): AskEntry | Remembered | undefined {
    return this.unused.keys().next().value;
  }

  /** The place in the journal of the first input that has not been played. */
  get next_input_index(): number {
    return Math.min(this.unused.values().next().value ?? Infinity, this.next_input_control?.index ?? Infinity);
  }

  private get next_input_control(): Numbered<Control> | undefined {
    const { controls } = this;
    let at = controls.length - 1;
    while (at >= 0 && !is_input(controls[at].entry)) at--;
    return controls[at];
  }

  /** The id of the first ask that the recording lacks. */
  get first_new_id(): string | undefined {
    return this.new_id;
  }

  /** The time of the first input that has not been played. */
  get next_input_time(): number {
    return Math.min(this.first_unused?.time ?? Infinity, this.next_input_control?.entry.time ?? Infinity);
  }

  /** Whether it stopped because the recording would take too long to play. */
  get has_given_up(): boolean {
    return this.steps > MOST_STEPS || this.skipped > LONGEST;
  }

  get open_asks(): Ask<unknown>[] {
    return [...this.asks].filter((ask) => ask.is_running);
  }

  /** An ask has begun. Returns what is to happen to it, or undefined if the recording lacks it. */
  open(ask: Ask<unknown>, id: string, occurrence: number): Numbered<AskEntry>[] | undefined {
    const changes = this.changes.get(id)?.[occurrence];
    if (!changes) this.new_id ??= id;
    this.asks.add(ask);
    return changes;
  }

  use(entry: AskEntry | Remembered): void {
    this.unused.delete(entry);
  }

  recall(id: string): Remembered | undefined {
    const entry = this.remembered.get(id)?.pop();
    if (entry) this.use(entry);
    return entry;
  }

  /** Has the replay pause at a time, before any event there. */
  set_alarm(time: number, wake = (): void => {}): void {
    const { clock } = this.take.task;
    clock.timebase.timers.set({ clock, wake }, instant(time), -Infinity, time);
  }

  run(): void {
    const { time, extent } = this.goal;
    const latest = time + (extent === 'whole' ? 1 + time / 10 : 1);
    fast_forward(this.take.task, () => {
      if (!this.steps++) this.set_alarm(time);
      return this.before_step(latest);
    });
  }

  /** Repeats the controls whose moment has come. Returns the time to head for, or undefined to stop. */
  private before_step(latest: number): number | undefined {
    const { task } = this.take;
    const { goal, controls } = this;
    if (goal.extent === 'fitting' && this.new_id !== undefined) return undefined;
    for (;;) {
      task.runtime.skips.apply_rules(task, this.survey);
      if (task.has_ended || this.has_given_up) return undefined;
      const next = controls.at(-1);
      if (!next) break;
      if (this.awaited !== next.entry && next.entry.time > task.clock.now()) this.set_alarm(next.entry.time);
      this.awaited = next.entry;
      // A skip that has ended by itself did so in the middle of a step, which is no moment that a replay stops at.
      const is_past = next.entry.kind === 'end_skip' && !this.take.has_open_skip;
      if (!is_past && !this.has_reached(next.entry, next.index)) break;
      this.repeat(controls.pop()!.entry);
    }
    const is_owed = goal.extent === 'whole' && this.unused.size > 0;
    if (is_owed || !this.has_reached(goal, this.length)) return latest;
    // The last step writes the values and gives a frame, as the end of a tick does.
    return goal.due ? undefined : task.clock.now();
  }

  /** Whether the scene is at a moment, with every ask's change up to this place in the journal made. */
  private has_reached({ time, due }: Moment, index: number): boolean {
    const { task } = this.take;
    const { timers, now } = task.clock.timebase;
    if (now < time - ROUNDING) return false;
    const slot = timers.first_by(instant(now) + 1);
    if (slot < 0 || timers.order_at(slot) > LAST + index) return true;
    // An alarm may be all that has brought the time here, and it comes first.
    if (!due || timers.order_at(slot) === -Infinity) return false;
    // The count of events that are due goes up as well as down, so all that led to the moment must have happened too.
    if (this.take.journal.length < index || task.runtime.skips.covers(task)) return false;
    const asks: ReadonlySet<Effect | undefined> = this.asks;
    let left = due;
    for (const { effect } of due_fibers(task)) {
      if (asks.has(effect) ? (effect as Ask<unknown>).next_index! < index : --left < 0) return false;
    }
    return true;
  }

  private repeat(control: Control): void {
    const { take } = this;
    const { kind, fork = [], amount } = control;
    if (kind === 'end_skip') return void take.end_skip();
    let fiber: Fiber | undefined = take.task;
    for (const index of fork) fiber = fiber?.children()[index];
    // An edited script may no longer have the fork.
    if (!fiber || fiber.role) return;
    take.note({ ...control, time: take.time });
    if (kind === 'speed') fiber.speed = amount!;
    else if (kind !== 'skip') fiber[kind]();
    else {
      const before = fiber.time;
      fiber.skip(amount);
      this.skipped += fiber.time - before;
    }
    fiber.runtime.skips.resume();
  }
}
