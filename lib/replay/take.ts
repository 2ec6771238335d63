import type { Coroutine } from '../scheduler/effect.js';
import { Role, type Fiber } from '../scheduler/fiber.js';
import type { Scope } from '../scheduler/scope.js';
import { Timebase } from '../scheduler/timebase.js';
import { Ask } from './ask.js';
import { due_fibers } from './due.js';
import { is_control, is_input, name_of, skips_after } from './journal.js';
import type { Control, Entry, Moment, PointEntry, Recording } from './journal.js';
import { place_of, type Place } from './place.js';
import type { Playback } from './playback.js';
import type { Fate } from './points.js';
import { SceneFiber } from './scenery.js';
import type { Mark } from './types.js';
import { Workload } from './workload.js';

/** One run of a scene's script from its start, and its journal. It may begin as a playback, and then goes on live. */
export class Take {
  readonly task: SceneFiber;
  readonly workload = new Workload(this);
  /** Whether, since it went live, the player has given an answer or used a control. */
  has_acted = false;
  /** Whether that is so, or an ask that `back` would reopen has ended by itself. */
  has_played_on = false;
  /** The place in the journal where the ask that `back` would reopen began. */
  way_back: number | undefined = undefined;
  /** Whether its scheduler had been disposed, so that the script never ran. */
  is_blank = false;
  private readonly entries: Entry[] = [];
  private readonly passed: Mark[] = [];
  private readonly uses = new Map<string, number>();
  private readonly start_time: number;
  /** The place in the journal of the last final mark. */
  private final_index = -1;
  private replay: Playback | undefined = undefined;
  private end_time: number | undefined = undefined;
  private live_inputs = 0;
  private is_skip_open = false;
  /** The mark at which a skip is to stop. */
  private wanted_mark: string | undefined = undefined;

  constructor(
    scope: Scope,
    name: string,
    private readonly on_mark: () => void,
  ) {
    this.start_time = scope.clock.now();
    // Its clock starts at 0, so that every take rounds its times alike.
    this.task = scope.add(new SceneFiber(scope.clock.branch(scope, 0), undefined, undefined, Role.TASK));
    this.task.name = name;
    this.task.take = this;
    this.task.watch(() => (this.end_time = this.task.clock.now()));
  }

  /** Its time, unrounded. It is never before that of the last entry. */
  get time(): number {
    return Math.max(this.end_time ?? this.task.clock.now(), this.entries.at(-1)?.time ?? 0);
  }

  /** What its script reads as the scheduler's time. */
  get scheduler_time(): number {
    return this.start_time + this.time;
  }

  get journal(): readonly Entry[] {
    return this.entries;
  }

  get marks(): readonly Mark[] {
    return this.passed;
  }

  /** Whether the journal has a skip of the whole scene, and not yet its end. */
  get has_open_skip(): boolean {
    return this.is_skip_open;
  }

  /** What feeds it, until it goes live. */
  get playback(): Playback | undefined {
    return this.replay;
  }

  /** How many inputs it has had that were not replayed. */
  get inputs(): number {
    return this.live_inputs;
  }

  private get moment(): Moment {
    const due = due_fibers(this.task).filter(({ effect }) => !(effect instanceof Ask)).length;
    return due ? { time: this.time, due } : { time: this.time };
  }

  /** What it would take to get here again. */
  get recording(): Recording {
    this.note_end_of_skip();
    return { ...this.moment, journal: [...this.entries], has_ended: this.task.state === 'done' };
  }

  /** Runs the script to its first suspension. With none, the task is cancelled. */
  start(coroutine: Coroutine | undefined): void {
    const { task } = this;
    this.is_blank = !coroutine;
    // A scheduler that is paused must not change the order of the first steps.
    task.set_clock({ detached: new Timebase(task.runtime, 0) });
    task.runtime.before_script();
    task.launch(coroutine);
    task.set_clock({ detached: undefined });
  }

  /** Starts it, and lets a playback run it. The asks that are then open wait for `go_live`. */
  play(coroutine: Coroutine | undefined, playback: Playback): void {
    this.replay = playback;
    this.start(coroutine);
    if (!this.task.has_ended) playback.run();
  }

  go_live(): void {
    const { task } = this;
    const asks = this.replay!.open_asks;
    this.replay = undefined;
    if (task.state === 'failed') task.report(task.error);
    for (const ask of asks) ask.go_live();
    task.runtime.skips.notice(task);
  }

  /** Ends the skip of the whole scene, if there is one. */
  end_skip(): void {
    this.task.runtime.skips.by_fiber?.delete(this.task);
    this.note_end_of_skip();
  }

  /** Skips by some seconds, or to a mark. It does not go on later, if it has to stop short. */
  skip_to(to: number | string): void {
    this.wanted_mark = typeof to === 'string' ? to : undefined;
    this.task.skip(typeof to === 'string' ? undefined : to - this.time);
    this.wanted_mark = undefined;
    this.end_skip();
  }

  pass_mark(name: string, is_final: boolean, fiber: Fiber): void {
    this.pass_point({ kind: 'mark', time: this.time, id: name }, place_of(fiber));
    this.passed.push(Object.freeze({ name, time: this.task.time }));
    if (is_final) [this.final_index, this.way_back] = [this.entries.length - 1, undefined];
    if (name === this.wanted_mark) this.end_skip();
    this.on_mark();
  }

  /** Notes an ask or a mark. Returns what the playback, if there is one, knows of the ask. */
  pass_point(entry: PointEntry, place: Place, ask?: Ask<unknown>): Fate | undefined {
    const occurrence = this.count_uses(entry);
    this.uses.set(name_of(entry), occurrence + 1);
    this.note_end_of_skip();
    const fate = this.replay?.pass_point(entry, occurrence, place, ask);
    this.note(entry);
    return fate;
  }

  /** How many points with this name it has passed. */
  count_uses(entry: PointEntry): number {
    return this.uses.get(name_of(entry)) ?? 0;
  }

  /** The player has seen the end of the ask that began at this place in the journal. */
  note_way_back(index: number): void {
    if (index > this.final_index) this.way_back = index;
    this.has_played_on ||= !this.replay;
  }

  note(entry: Entry): void {
    this.note_end_of_skip();
    this.workload.note_entry();
    this.entries.push(entry);
    this.is_skip_open = skips_after(this.is_skip_open, entry);
    if (this.replay || !is_input(entry)) return;
    this.live_inputs++;
    if (is_control(entry) || (entry.kind === 'answer' && !entry.alone)) this.has_acted = this.has_played_on = true;
  }

  note_control(fiber: Fiber, kind: Control['kind'], amount: number | undefined): void {
    if (this.replay) return;
    const fork: number[] = [];
    for (let below = fiber; below.parent; below = below.parent) fork.unshift(below.parent.children().indexOf(below));
    this.note({ kind, ...this.moment, ...(fork.length > 0 && { fork }), ...(amount !== undefined && { amount }) });
  }

  /** A skip may end at the instant of the next entry, and a replay has to know which came first. */
  private note_end_of_skip(): void {
    const { task } = this;
    if (!this.has_open_skip || task.has_ended || task.runtime.skips.has(task)) return;
    this.is_skip_open = false;
    this.entries.push({ kind: 'end_skip', ...this.moment });
  }
}
