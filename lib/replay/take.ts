import type { Coroutine } from '../scheduler/effect.js';
import { Fiber, Role } from '../scheduler/fiber.js';
import type { Scope } from '../scheduler/scope.js';
import { Timebase } from '../scheduler/timebase.js';
import { Ask } from './ask.js';
import { due_fibers } from './due.js';
import { is_input, type Control, type Entry, type Moment, type Recording } from './journal.js';
import { Playback, type Goal } from './playback.js';
import type { Mark } from './types.js';

/** One run of a scene's script from its start, and its journal. It may begin as a replay, and then goes on live. */
export class Take {
  readonly task: Fiber;
  private readonly entries: Entry[] = [];
  private readonly passed: Mark[] = [];
  private readonly occurrences = new Map<string, number>();
  private replay: Playback | undefined = undefined;
  private end_time: number | undefined = undefined;
  private live_inputs = 0;
  private is_skip_open = false;
  /** The mark at which a skip is to stop. */
  private wanted_mark: string | undefined = undefined;

  constructor(scope: Scope, name: string) {
    // Its clock starts at 0, so that every take rounds its times alike.
    this.task = scope.add(new Fiber(scope.clock.branch(scope, 0), undefined, undefined, Role.TASK));
    this.task.name = name;
    this.task.watch(() => (this.end_time = this.task.clock.now()));
  }

  /** Its time, unrounded. It is never before that of the last entry. */
  get time(): number {
    return Math.max(this.end_time ?? this.task.clock.now(), this.entries.at(-1)?.time ?? 0);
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

  /** What feeds it, while it is a replay. */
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
    return { ...this.moment, journal: [...this.entries] };
  }

  /** Runs the script to its first suspension. With none, the task is cancelled. */
  start(coroutine: Coroutine | undefined): void {
    const { task } = this;
    // A scheduler that is paused must not change the order of the first steps.
    task.set_clock({ detached: new Timebase(task.runtime, 0) });
    task.runtime.before_script();
    task.launch(coroutine);
    task.set_clock({ detached: undefined });
  }

  /** Starts it, and runs it to a goal. The asks that are open there wait for `go_live`. */
  play(coroutine: Coroutine | undefined, recording: Recording, goal: Goal): Playback {
    const playback = (this.replay = new Playback(this, recording, goal));
    this.start(coroutine);
    if (!this.task.has_ended) playback.run();
    return playback;
  }

  go_live(): void {
    const { task } = this;
    const asks = this.replay!.open_asks;
    this.replay = undefined;
    for (const ask of asks) ask.go_live();
    task.runtime.skips.notice(task);
  }

  /** Ends the skip of the whole scene, and returns whether there was one. */
  end_skip(): boolean {
    const { skips } = this.task.runtime;
    const had_skip = skips.has(this.task);
    skips.drop(this.task);
    this.note_end_of_skip();
    return had_skip;
  }

  /** Skips by some seconds, or to a mark. It does not go on later, if it has to stop short. */
  skip_to(to: number | string): void {
    this.wanted_mark = typeof to === 'string' ? to : undefined;
    this.task.skip(typeof to === 'string' ? undefined : to - this.time);
    this.wanted_mark = undefined;
    this.end_skip();
  }

  pass_mark(name: string): void {
    this.passed.push(Object.freeze({ name, time: this.task.time }));
    if (name === this.wanted_mark) this.end_skip();
  }

  /** An ask has begun. Returns how many with its id began before it. */
  open(id: string): number {
    const occurrence = this.occurrences.get(id) ?? 0;
    this.occurrences.set(id, occurrence + 1);
    this.note({ kind: 'ask', time: this.time, id });
    return occurrence;
  }

  note(entry: Entry): void {
    this.note_end_of_skip();
    this.entries.push(entry);
    if (!this.replay && is_input(entry)) this.live_inputs++;
    if (entry.kind === 'skip' && !entry.fork) this.is_skip_open = true;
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
