import { check_amount, check_function, refuse, show } from '../errors.js';
import type { Coroutine } from '../scheduler/effect.js';
import type { Scope } from '../scheduler/scope.js';
import { take_script } from '../scheduler/script.js';
import type { Task } from '../scheduler/task.js';
import { Precision, tidy } from '../timing/time.js';
import { write_save, type Save } from './format.js';
import { to_result, type AskEntry, type Entry, type Recording } from './journal.js';
import type { Goal, Playback } from './playback.js';
import { SceneRecorder } from './recorder.js';
import { Take } from './take.js';
import type { Answer, Fit, Mark, Scene } from './types.js';

/** What seeks go by: a recording, and the marks in it. */
interface Source {
  readonly recording: Recording;
  readonly marks: readonly Mark[];
}

/** The source of the last seek. It holds until the take has another input, or plays past `until`. */
interface Kept extends Source {
  readonly inputs: number;
  readonly until: number;
}

const is_answer = (entry: Entry): entry is AskEntry => entry.kind === 'answer';
const whole = ({ time, due }: Recording): Goal => ({ time, due, extent: 'whole' });
const message_of = (error: unknown): string => (error instanceof Error ? error.message : show(error));

/** Goes from take to take. Every move runs the script again from its start, so none depends on the moves before it. */
export class RecordedScene<T, World> implements Scene<T, World> {
  private readonly recorder: SceneRecorder;
  private take: Take = undefined!;
  private kept: Kept | undefined = undefined;
  /** Where the scene was before a reload whose script failed, for the next reload to return to. */
  private before_failure: Recording | undefined = undefined;
  /** The pause and speed that a task could not be given, because a move had run it to its end. */
  private unset_pace: { paused: boolean; speed: number } | undefined = undefined;
  private is_moving = false;

  constructor(
    private readonly scope: Scope,
    private script: (world: World) => Coroutine<T>,
    private readonly setup: () => World,
    private readonly version: Save['version'],
    from: Recording | undefined,
  ) {
    this.recorder = SceneRecorder.of(scope.runtime);
    if (from) this.load(from);
    else this.begin_take('record', (take, coroutine) => take.start(coroutine));
  }

  /** With a tag of its own, Vue and its like do not wrap a scene in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Scene';
  }

  get task(): Task<T> {
    return this.take.task as Task<T>;
  }

  get time(): number {
    return this.task.time;
  }

  get length(): number {
    return Math.max(this.time, tidy(this.valid_kept?.recording.time ?? 0));
  }

  get marks(): Mark[] {
    return [...this.take.marks];
  }

  get answers(): Answer[] {
    const answers = this.take.journal.filter(is_answer).filter(({ error }) => !error);
    return answers.map((entry) => ({ id: entry.id, time: tidy(entry.time), value: to_result(entry).value }));
  }

  readonly fit: Fit = 'exact';
  readonly can_forward = false;

  get can_back(): boolean {
    return this.take.journal.some((entry) => is_answer(entry) && entry.after !== undefined);
  }

  forward(): boolean {
    return false;
  }

  private get valid_kept(): Kept | undefined {
    const { kept, take } = this;
    return kept && take.inputs === kept.inputs && take.time <= kept.until ? kept : undefined;
  }

  save(): Save {
    const { state, error } = this.task;
    if (state === 'failed') refuse('save', `the scene has failed, so it could not be loaded: ${message_of(error)}`);
    if (this.take.playback) refuse('save', 'the scene is being replayed; in a script, save from a cue');
    return write_save(this.take.recording, this.version);
  }

  seek(to: number | string): void {
    if (typeof to !== 'string') check_amount(to, 'the time', 'seek');
    this.move('seek', () => {
      const source = this.valid_kept ?? { recording: this.take.recording, marks: this.marks };
      const time = typeof to === 'string' ? source.marks.find(({ name }) => name === to)?.time : to;
      const is_recorded = time !== undefined && time <= source.recording.time + Precision.SLACK;
      const next_input = is_recorded ? this.go_to(source.recording, time) : this.go_past(source.recording, time ?? to);
      const until = Math.max(Math.min(next_input, source.recording.time), this.take.time);
      this.kept = { ...source, inputs: this.take.inputs, until };
    });
  }

  /** Goes to a time in a recording, and returns until when live play would agree with the rest of it. */
  private go_to(recording: Recording, time: number): number {
    if (time >= recording.time - Precision.SLACK) {
      this.replay('seek', recording, whole(recording));
      this.go_live();
      return 0;
    }
    const playback = this.replay('seek', recording, { time, extent: 'part' });
    const was_skipping = this.take.end_skip();
    this.go_live();
    return was_skipping ? 0 : playback.next_input_time;
  }

  /** Skips on from the end of a recording. Live play from there agrees with nothing, so it returns 0. */
  private go_past(recording: Recording, to: number | string): number {
    const before = this.take.recording;
    this.recorder.silently(() => {
      this.replay('seek', recording, whole(recording));
      this.take.end_skip();
      this.go_live();
      this.take.skip_to(to);
    });
    if (typeof to === 'number') return 0;
    const { marks, task } = this.take;
    const found = marks.find(({ name }) => name === to);
    if (found) {
      // The skip stopped in the middle of the mark's instant, and a replay plays all of it.
      const journal = this.take.journal.filter(
        (entry) => entry.kind !== 'end_skip' || entry.time < found.time - Precision.SLACK,
      );
      this.go_to({ time: Infinity, journal }, found.time);
    } else if (task.state === 'done') {
      const { kept } = this;
      const was_valid = kept?.recording === recording;
      this.go_to(before, before.time);
      this.kept = was_valid ? { ...kept, inputs: this.take.inputs } : undefined;
      const names = [...new Set(marks.map(({ name }) => show(name)))].join(', ') || 'none';
      refuse('seek', `the scene ends with no mark ${show(to)}; it has ${names}`, RangeError);
    }
    return 0;
  }

  back(): boolean {
    const { journal } = this.take;
    // One that was answered before it could suspend would be answered at once again.
    const last = journal.filter((entry) => is_answer(entry) && entry.after !== undefined).at(-1) as
      | AskEntry
      | undefined;
    if (!last) return false;
    const opening = journal.filter((entry) => entry.kind === 'ask' && entry.id === last.id)[last.occurrence];
    const recording = { time: last.time, journal: journal.slice(0, journal.indexOf(opening)) };
    this.move('back', () => {
      this.replay('back', recording, { time: last.time, extent: 'fitting' });
      this.kept = undefined;
      this.take.end_skip();
      this.go_live();
    });
    return true;
  }

  reload(script: (world: World) => Coroutine<T>): void {
    check_function(script, 'the script', 'reload');
    this.move('reload', () => {
      const { before_failure, take } = this;
      let recording = before_failure ?? take.recording;
      // An error that ended the scene is what the edit may have mended.
      const last = recording.journal.at(-1);
      if (take.task.state === 'failed' && last && 'error' in last) {
        recording = { ...recording, journal: recording.journal.slice(0, -1) };
      }
      this.script = script;
      this.kept = undefined;
      this.before_failure = recording;
      const playback = this.replay('reload', recording, {
        time: recording.time,
        due: recording.due,
        extent: 'fitting',
      });
      if (this.task.state === 'failed') this.before_failure = recording;
      if (playback.first_new_id !== undefined) this.take.end_skip();
      this.go_live();
    });
  }

  private load(recording: Recording): void {
    const playback = this.replay('record', recording, whole(recording));
    const problem = find_misfit(this.take, playback, recording);
    if (!problem) return this.go_live();
    this.recorder.silently(() => this.task.cancel());
    throw new Error(`record: ${problem}`, { cause: this.task.error });
  }

  /** Runs a move, which replaces the task. The new one gets the pause and the speed of the old. */
  private move(caller: string, action: () => void): void {
    const { task } = this.take;
    const is_busy = !task.has_ended && (task.settings?.detached || task.family().some((each) => each.is_in_mid_step));
    if (this.is_moving || is_busy || this.scope.runtime.active?.root === task) {
      refuse(caller, 'called from inside the scene; call it from the game, as an event handler does');
    }
    const { paused, speed } = this.unset_pace ?? task.settings!;
    this.is_moving = true;
    try {
      action();
    } finally {
      this.is_moving = false;
      this.unset_pace = this.take.task.has_ended ? { paused, speed } : undefined;
      this.task.speed = speed;
      if (paused) this.task.pause();
      else this.task.resume();
    }
  }

  private replay(caller: string, recording: Recording, goal: Goal): Playback {
    return this.recorder.silently(() => {
      this.take?.task.cancel();
      return this.begin_take(caller, (take, coroutine) => take.play(coroutine, recording, goal));
    });
  }

  private go_live(): void {
    this.scope.runtime.control((take) => take.go_live(), this.take);
  }

  private begin_take<R>(caller: string, run: (take: Take, coroutine: Coroutine | undefined) => R): R {
    const { scope, script, setup } = this;
    const world = scope.is_disposed ? undefined : setup();
    const coroutine = scope.is_disposed ? undefined : take_script(() => script(world as World), caller);
    this.take = new Take(scope, script.name);
    this.before_failure = undefined;
    this.recorder.add(this as Scene, this.take);
    return scope.runtime.control(run, this.take, coroutine);
  }
}

/** Why a take has not come to where a save says, if it has not. */
function find_misfit({ task }: Take, playback: Playback, recording: Recording): string | undefined {
  if (task.state === 'cancelled') return undefined;
  if (task.state === 'failed') return `the script failed at ${task.time} s of the save: ${message_of(task.error)}`;
  if (playback.has_given_up) return 'the save is too long: its forks are skipped or sped through more than 24 hours';
  const { first_unused: unused, first_new_id: new_id } = playback;
  if (!unused) return undefined;
  const what =
    unused.kind === 'remember' ? `a value for remember(${show(unused.id)})` : `an answer for ask(${show(unused.id)})`;
  const instead =
    new_id === undefined
      ? `does not come to in ${tidy(recording.time)} s`
      : `does not come to; it asks ${show(new_id)}`;
  return `the save no longer fits the script: it has ${what}, which the script ${instead}`;
}
