import { check_amount, check_function, refuse, show } from '../errors.js';
import type { Coroutine } from '../scheduler/effect.js';
import type { Scope } from '../scheduler/scope.js';
import { take_script } from '../scheduler/script.js';
import type { Task } from '../scheduler/task.js';
import { Precision, tidy } from '../timing/time.js';
import { cut_at_entry, cut_at_time } from './cut.js';
import { write_save, type Save } from './format.js';
import { to_result, type AskEntry, type Entry, type Recording } from './journal.js';
import { SceneRecorder } from './recorder.js';
import { restore, type Restored } from './restore.js';
import { Take } from './take.js';
import type { Answer, Fit, Mark, Scene } from './types.js';
import { TOO_LONG } from './workload.js';

/** The options of `record` that a scene keeps. */
interface Settings<World> {
  readonly setup: () => World;
  readonly version: Save['version'];
  readonly autosave: ((save: Save) => unknown) | undefined;
}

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
const to_answers = (entries: readonly AskEntry[]): Answer[] =>
  entries
    .filter(({ error }) => !error)
    .map((entry) => ({ id: entry.id, time: tidy(entry.time), value: to_result(entry).value }));
const message_of = (error: unknown): string => (error instanceof Error ? error.message : show(error));

/** Goes from take to take. Every move runs the script again from its start, so none depends on the moves before it. */
export class RecordedScene<T, World> implements Scene<T, World> {
  private readonly recorder: SceneRecorder;
  private take: Take = undefined!;
  private kept: Kept | undefined = undefined;
  private last_fit: Fit = 'exact';
  private last_lost: readonly AskEntry[] = [];
  /** The place that a load or reload fell short of. The next reload tries for it again, until the player acts. */
  private missed: Recording | undefined = undefined;
  /** The places that `back` has left, with the latest last. They hold until the player plays on. */
  private undone: { recording: Recording; kept: Kept | undefined }[] = [];
  /** The pause and speed that a task could not be given, because a move had run it to its end. */
  private unset_pace: { paused: boolean; speed: number } | undefined = undefined;
  private is_moving = false;

  constructor(
    private readonly scope: Scope,
    private script: (world: World) => Coroutine<T>,
    private readonly options: Settings<World>,
    from: Recording | undefined,
  ) {
    this.recorder = SceneRecorder.of(scope.runtime);
    this.recorder.without_autosaves(() => {
      if (from) this.load(from);
      else this.begin_take('record', (take, coroutine) => take.start(coroutine));
    });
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
    return to_answers(this.take.journal.filter(is_answer));
  }

  get lost(): Answer[] {
    return to_answers(this.last_lost);
  }

  get fit(): Fit {
    return this.last_fit;
  }

  get can_back(): boolean {
    return this.take.way_back !== undefined;
  }

  get can_forward(): boolean {
    return this.undone.length > 0 && !this.take.has_played_on;
  }

  private get valid_kept(): Kept | undefined {
    const { kept, take } = this;
    return kept && take.inputs === kept.inputs && take.time <= kept.until ? kept : undefined;
  }

  save(): Save {
    const { state, error } = this.task;
    if (state === 'failed') refuse('save', `the scene has failed, so it could not be loaded: ${message_of(error)}`);
    if (this.take.playback) refuse('save', 'the scene is being replayed; in a script, save from a cue');
    if (this.take.is_blank) refuse('save', 'the scene has not run, since its scheduler had been disposed');
    if (this.take.workload.is_too_long_to_save)
      refuse('save', `the scene is too long to load: ${TOO_LONG}`, RangeError);
    return write_save(this.take.recording, this.options.version);
  }

  seek(to: number | string): void {
    if (typeof to !== 'string') check_amount(to, 'the time', 'seek');
    this.move('seek', () => {
      const source = this.valid_kept ?? { recording: this.take.recording, marks: this.marks };
      const { recording } = source;
      const time = typeof to === 'string' ? source.marks.find(({ name }) => name === to)?.time : to;
      let until = 0;
      if (time === undefined || time > recording.time + Precision.SLACK) this.go_past(recording, time ?? to);
      else if (time >= recording.time - Precision.SLACK) this.go_to('seek', recording);
      else {
        this.go_to('seek', cut_at_time(recording.journal, time), true);
        const next = recording.journal.find((entry) => is_answer(entry) && entry.time > time + Precision.SLACK);
        until = (next ?? recording).time;
      }
      this.kept = { ...source, inputs: this.take.inputs, until: Math.max(until, this.take.time) };
    });
  }

  /** Skips on from the end of a recording. */
  private go_past(recording: Recording, to: number | string): void {
    const before = this.take.recording;
    const kept = this.valid_kept;
    this.recorder.silently(() => {
      this.go_to('seek', recording, true);
      this.take.skip_to(to);
    });
    if (typeof to === 'number') return;
    const { marks, task } = this.take;
    const found = marks.find(({ name }) => name === to);
    if (found) {
      // The skip stopped in the middle of the mark's instant, and a replay plays all of it.
      const journal = this.take.journal.filter(
        (entry) => entry.kind !== 'end_skip' || entry.time < found.time - Precision.SLACK,
      );
      this.go_to('seek', cut_at_time(journal, found.time), true);
    } else if (task.state === 'done') {
      this.go_to('seek', before);
      this.keep(kept);
      const names = Array.from(new Set(marks.map(({ name }) => show(name)))).join(', ') || 'none';
      refuse('seek', `the scene ends with no mark ${show(to)}; it has ${names}`, RangeError);
    }
  }

  /** The scene is back where it had this source, in another take. */
  private keep(kept: Kept | undefined): void {
    this.kept = kept && { ...kept, inputs: this.take.inputs };
  }

  back(): boolean {
    const { way_back, journal } = this.take;
    if (way_back === undefined) return false;
    this.move('back', () => {
      const undone = [
        ...(this.can_forward ? this.undone : []),
        { recording: this.take.recording, kept: this.valid_kept },
      ];
      this.go_to('back', cut_at_entry(journal, way_back));
      this.undone = undone;
    });
    return true;
  }

  forward(): boolean {
    if (!this.can_forward) return false;
    this.move('forward', () => {
      const { undone } = this;
      const { recording, kept } = undone.at(-1)!;
      this.go_to('forward', recording);
      this.keep(kept);
      this.undone = undone.slice(0, -1);
    });
    return true;
  }

  reload(script: (world: World) => Coroutine<T>): void {
    check_function(script, 'the script', 'reload');
    this.move('reload', () => {
      const recording = (!this.take.has_acted && this.missed) || without_fatal_error(this.take);
      this.script = script;
      this.fit_to('reload', recording);
      this.go_live();
    });
  }

  private load(recording: Recording): void {
    this.fit_to('record', recording);
    const { task, playback } = this.take;
    if (playback!.is_too_long) {
      this.recorder.silently(() => task.cancel());
      refuse('record', `the save is too long: ${TOO_LONG}`, RangeError);
    }
    const { state, error, time } = task;
    this.go_live();
    if (state !== 'failed') return;
    throw new Error(`record: the script failed at ${time} s of the save: ${message_of(error)}`, { cause: error });
  }

  /** Restores a recording that another version of the script may have made. */
  private fit_to(caller: string, recording: Recording): void {
    const { fit, lost } = this.restore(caller, recording, false);
    this.last_fit = fit;
    this.last_lost = [];
    if (fit !== 'partial') return;
    this.missed = recording;
    // A take that failed on the way has had the first answers.
    this.last_lost = lost ?? recording.journal.filter(is_answer).slice(this.take.journal.filter(is_answer).length);
  }

  /** Restores a recording of this script, and plays on from there. */
  private go_to(caller: string, recording: Recording, ends_skip = false): void {
    this.restore(caller, recording, true);
    if (ends_skip) this.take.end_skip();
    this.go_live();
  }

  /** Replaces the take, and forgets the places that were kept for the old one. If `setup` throws, those all stay. */
  private restore(caller: string, recording: Recording, is_own: boolean): Restored {
    const { take: old } = this;
    try {
      const restored = this.recorder.silently(() =>
        restore(recording, is_own, (playback_for) => {
          this.take?.task.cancel();
          return this.begin_take(caller, (take, coroutine) => {
            const playback = playback_for(take);
            take.play(coroutine, playback);
            return playback;
          });
        }),
      );
      this.kept = this.missed = undefined;
      this.undone = [];
      return restored;
    } catch (error) {
      this.take = old;
      throw error;
    }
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
      this.recorder.without_autosaves(action);
    } finally {
      this.is_moving = false;
      this.unset_pace = this.take.task.has_ended ? { paused, speed } : undefined;
      this.task.speed = speed;
      if (paused) this.task.pause();
      else this.task.resume();
    }
  }

  private go_live(): void {
    this.scope.runtime.control((take) => take.go_live(), this.take);
  }

  private begin_take<R>(caller: string, run: (take: Take, coroutine: Coroutine | undefined) => R): R {
    const { scope, script, recorder } = this;
    const { setup, autosave } = this.options;
    const world = scope.is_disposed ? undefined : setup();
    const coroutine = scope.is_disposed ? undefined : take_script(() => script(world as World), caller);
    const save_take = (): void => this.autosave(take);
    const take = (this.take = new Take(scope, script.name, () => autosave && recorder.request_autosave(save_take)));
    recorder.add(this as Scene, take);
    return scope.runtime.control(run, take, coroutine);
  }

  /** A take that has been cancelled or has failed since its mark is not saved, so it never replaces a better save. */
  private autosave({ task }: Take): void {
    const { autosave } = this.options;
    if (task.state === 'cancelled' || task.state === 'failed') return;
    try {
      task.report_rejection(autosave!(this.save()));
    } catch (error) {
      task.report(error);
    }
  }
}

/** A take's recording, without the error that ended it, which an edit may have mended. */
function without_fatal_error({ recording, task }: Take): Recording {
  const { journal } = recording;
  let last = journal.length - 1;
  while (journal[last]?.kind === 'drop') last--;
  const is_fatal = task.state === 'failed' && last >= 0 && 'error' in journal[last];
  return is_fatal ? { ...recording, journal: journal.slice(0, last) } : recording;
}
