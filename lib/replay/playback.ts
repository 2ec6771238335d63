import { fast_forward } from '../scheduler/fast_forward.js';
import type { Fiber } from '../scheduler/fiber.js';
import { apply_skip_rules } from '../scheduler/skip.js';
import { EndlessSurvey } from '../scheduler/survey.js';
import { instant } from '../timing/time.js';
import type { Ask } from './ask.js';
import type { AskEntry, Control, PointEntry, Recording, Remembered } from './journal.js';
import type { Place } from './place.js';
import { Points, list_in, type Fate, type Numbered } from './points.js';
import type { Take } from './take.js';

/** Puts the timer of an ask after every other timer at its instant. */
export const LAST = 2 ** 52;
export const HOUR = 3600;

/** Feeds a recording to a take, in place of the player, and moves its time. `Replay` and `Steering` are the two ways. */
export abstract class Playback {
  protected readonly points: Points;
  /** The asks that it has stood in for, in the order begun. */
  protected readonly asks = new Set<Ask<unknown>>();
  protected steps = 0;
  /** Once this is set it gives no more answers, and stops before the next step. */
  protected is_over = false;
  /** By id, with the next one last. */
  private readonly remembered = new Map<string, Numbered<Remembered>[]>();
  private readonly survey: EndlessSurvey;
  private alarm = 0;

  /** @param is_own Whether this very script made the recording, which may then stop in the middle of an instant or a skip. */
  constructor(
    protected readonly take: Take,
    protected readonly recording: Recording,
    protected readonly is_own: boolean,
  ) {
    this.points = new Points(recording.journal);
    this.survey = new EndlessSurvey(take.task);
    recording.journal.forEach((entry, index) => {
      if (entry.kind === 'remember') list_in(this.remembered, entry.id).push({ entry, index });
    });
    for (const list of this.remembered.values()) list.reverse();
  }

  /** An ask or a mark is about to be noted. Returns what is to become of an ask, if anything is known of it. */
  protected abstract meet(entry: PointEntry, occurrence: number, place: Place, ask?: Ask<unknown>): Fate | undefined;
  /** An ask has noted a change. `saved` is the change that it was replaying, unless the script cancelled it. */
  abstract hear(ask: Ask<unknown>, noted: AskEntry, saved?: Numbered<AskEntry>): void;
  /** An ask cannot end as it was meant to, and stays open. */
  abstract reject(ask: Ask<unknown>): void;
  /** Takes out the next control, if its moment has come. */
  protected abstract next_control(): Control | undefined;
  /** The time to head for, or undefined to stop. */
  protected abstract heading(): number | undefined;

  /** Whether it stopped because the recording would take too long to play. */
  get is_too_long(): boolean {
    return this.take.workload.is_too_long_to_load;
  }

  /** Whether some scenery has stood still, so that the take is not quite as it was. */
  get has_stopped_scenery(): boolean {
    return this.take.workload.has_stopped_scenery;
  }

  get open_asks(): Ask<unknown>[] {
    return Array.from(this.asks).filter((ask) => ask.is_running);
  }

  /** Whether some input before this place in the journal has to be played first. */
  owes_input_before(_index: number): boolean {
    return false;
  }

  pass_point(entry: PointEntry, occurrence: number, place: Place, ask?: Ask<unknown>): Fate | undefined {
    if (ask) this.asks.add(ask);
    return this.is_over ? undefined : this.meet(entry, occurrence, place, ask);
  }

  /** The next saved value with an id. */
  recall(id: string, _fiber: Fiber): Numbered<Remembered> | undefined {
    return this.remembered.get(id)?.pop();
  }

  /** Has the playback pause at a time, before any event there. */
  set_alarm(time: number, wake = (): void => {}): void {
    const { clock } = this.take.task;
    clock.timebase.timers.set({ clock, wake }, instant(time), -Infinity, time);
  }

  /** As `set_alarm`, for a caller that names the same time before step after step. */
  protected pause_at(time: number): void {
    if (time !== this.alarm && time > this.take.task.clock.now() && time < Infinity) this.set_alarm(time);
    this.alarm = time;
  }

  /** The place in line of the next timer at this instant, or Infinity if there is none. */
  protected get next_turn(): number {
    const { timers, now } = this.take.task.clock.timebase;
    const slot = timers.first_by(instant(now) + 1);
    return slot < 0 ? Infinity : timers.order_at(slot);
  }

  run(): void {
    const { task, workload } = this.take;
    fast_forward(task, () => {
      this.steps++;
      workload.before_step(task.clock.timebase);
      for (;;) {
        if (!this.is_over) apply_skip_rules(task, this.survey);
        if (this.is_over || task.has_ended || this.is_too_long) return undefined;
        const control = this.next_control();
        if (!control) return this.heading();
        this.repeat(control);
      }
    });
    workload.release_scenery();
  }

  /** Does what the game did. Returns false if the script has no such fork. */
  protected repeat(control: Control): boolean {
    const { take } = this;
    const { kind, fork = [], amount } = control;
    let fiber: Fiber | undefined = take.task;
    for (const index of fork) fiber = fiber?.children()[index];
    if (!fiber || fiber.role) return false;
    if (kind === 'end_skip') take.end_skip();
    else {
      take.note({ ...control, time: take.time });
      const before = fiber.time;
      if (kind === 'speed') fiber.speed = amount!;
      else if (kind === 'skip') fiber.skip(amount);
      else fiber[kind]();
      take.workload.count_skip(fiber.time - before);
      fiber.runtime.skips.resume();
    }
    return true;
  }
}
