import {
  check_weight,
  is_returning,
  is_there_and_back,
  lag_of,
  length_of,
  locate,
  opening_weight,
} from '../timing/cycle.js';
import { weight_after, weight_at } from '../timing/cycle.js';
import { clamp } from '../easing/curve.js';
import type { Claimant } from '../runtime/claims.js';
import type { Lane } from '../runtime/lane.js';
import { Pace, State } from '../runtime/operation.js';
import { Routine } from '../runtime/routine.js';
import { Mark, type Player } from '../runtime/sheet.js';
import { Segment, type Table } from '../runtime/table.js';
import { amended, read_duration, type Duration, type Options } from '../timing/options.js';
import { SLACK, after, instant } from '../timing/time.js';
import { death_flag, is_alive } from '../values/alive.js';
import type { Bag, Key } from '../values/shape.js';

/** What a chain does next. A step with no target writes nothing: it is a wait, or a call. */
export interface Step {
  target: unknown;
  duration: Duration;
  options: Options;
  next: Step | undefined;
  /** False only for the chain's own `on_complete`, which comes after the channels have been let go. */
  holds: boolean;
}

export const enum Bit {
  /** The phases of a step, in order. */
  ENTERING,
  DELAYED,
  PLAYING,
  FINISHED,
  PHASE = 3,
  CLAIMED = 4,
  /** The ends of this step are known. */
  READY = 8,
  /** Every channel has been taken over, or the object is dead. */
  LOST = 16,
  /** Lost before it was due, so it fires no hooks and returns false. */
  SILENT = 32,
  /** The object has a flag that has to be checked before each write. */
  MORTAL = 64,
  /** The object is the library's own, so `is_alive` is not asked about it. */
  IMMORTAL = 128,
}

const segment = new Segment();

/**
 * The life of a tween or a chain: delay, claim, cycles, hooks and the final write. It wakes only at its events; between
 * them the table writes its rows. Subclasses say what the channels are.
 */
export abstract class Motion extends Routine<boolean> implements Player, Claimant {
  bits = 0;
  row = -1;
  /** When the first cycle starts, on the fiber's clock. */
  start = 0;
  /** How many times `on_repeat` has been due. */
  private repeats = 0;

  constructor(
    readonly obj: object,
    readonly key: Key | undefined,
    public target: unknown,
    /** Seconds, once the step is `READY` or `LOST`. */
    public duration: Duration,
    public options: Options,
    public following: Step | undefined,
  ) {
    super();
  }

  /** The start of its error messages. */
  abstract readonly where: string;
  /** Takes the channels. */
  protected abstract claim(): void;
  protected abstract unclaim(): void;
  /** Settles the step's ends, and returns the distance between them if the duration is a speed. */
  protected abstract read(): number;
  /** Writes the value at a weight. */
  protected abstract put(weight: number): void;
  /** Adds the rows if there are none, and says where they write. */
  protected abstract bind(table: Table, code: number): void;
  protected abstract aim(table: Table, segment: Segment): void;
  /** Stops writing a channel, and returns whether that was the last. */
  protected abstract give_up(anchor: object, key: Key): boolean;
  /** A channel's value at a weight, if this step moves it. */
  abstract value_at(anchor: object, key: Key, weight: number): number | undefined;
  close(): void {}

  begin(): void {
    this.wake();
  }

  override wake(): void {
    const { fiber } = this;
    let timed = (this.bits & Bit.PHASE) === Bit.PLAYING && this.target !== undefined;
    while (this.state === State.RUNNING) {
      const phase = this.bits & Bit.PHASE;
      if (phase === Bit.ENTERING ? this.enter() : phase === Bit.DELAYED && this.play()) return;
      if (phase === Bit.PLAYING) {
        if (!this.is_repeating) this.finish();
        else if (((timed = false), this.repeat())) return;
      }
      if (phase !== Bit.FINISHED) continue;
      if (timed && this.following?.holds !== false) {
        if (fiber.give_way()) return;
        timed = false;
      }
      this.go_on();
    }
  }

  /** Returns whether it has to wait. So do `play` and `repeat`. */
  private enter(): boolean {
    const { delay, from } = this.options;
    const now = this.fiber.clock.now();
    this.start = delay ? after(now, delay) : now;
    this.bits++;
    if (from !== undefined) {
      this.prepare();
      this.write(0);
    }
    if (delay && this.state === State.RUNNING) this.fiber.sleep(this.start);
    return delay > 0;
  }

  private play(): boolean {
    if (this.options.from === undefined) this.prepare();
    if (this.state !== State.RUNNING) return true;
    this.bits++;
    if (this.bits & Bit.LOST) this.cut_repeats();
    if (!length_of(this.options, this.duration as number)) return false;
    if (!(this.bits & Bit.LOST) && this.target !== undefined) this.mount();
    this.schedule();
    return true;
  }

  private prepare(): void {
    if (this.can_die()) this.bits |= Bit.MORTAL;
    if (this.is_writable() && !(this.bits & Bit.CLAIMED)) {
      this.bits |= Bit.CLAIMED;
      this.claim();
    }
    const moves = this.target !== undefined && !(this.bits & Bit.LOST) && this.state === State.RUNNING;
    const distance = moves ? this.read() : 0;
    if (moves) this.bits |= Bit.READY;
    if (typeof this.duration === 'number') return;
    this.duration = distance / this.duration.speed;
    if (moves) read_duration(this.duration, this.options, this.where);
  }

  private get is_repeating(): boolean {
    return this.options.on_repeat !== undefined && this.repeats < this.options.repeat - 1;
  }

  private repeat(): boolean {
    const { options } = this;
    const index = this.repeats++;
    this.write(weight_at(options, index, 1));
    if (this.may_fire) options.on_repeat!(index);
    if (this.state !== State.RUNNING || !this.fiber.spend()) return true;
    if (!length_of(this.options, this.duration as number)) return false;
    this.schedule();
    return true;
  }

  private finish(): void {
    const { options } = this;
    this.unmount();
    this.bits++;
    if (this.bits & Bit.READY) this.write(weight_at(options, options.repeat - 1, 1));
    else this.is_writable();
    if (!this.following?.holds) this.let_go();
    if (options.on_step && this.may_fire) options.on_step(1);
    if (options.on_complete && this.may_fire) options.on_complete();
  }

  private go_on(): void {
    const step = this.following;
    if (step?.holds && this.bits & Bit.LOST) this.bits |= Bit.SILENT;
    if (!step || this.bits & Bit.SILENT) {
      this.let_go();
      return this.settle(!(this.bits & Bit.SILENT));
    }
    this.take_step(step);
  }

  protected take_step(step: Step): void {
    this.target = step.target;
    this.duration = step.duration;
    this.options = step.options;
    this.following = step.next;
    this.repeats = 0;
    this.bits &= ~(Bit.PHASE | Bit.READY);
  }

  private get may_fire(): boolean {
    return this.state === State.RUNNING && !(this.bits & Bit.SILENT) && this.fiber.has_live_owner();
  }

  /** When the next event of a playing step is due. */
  get due(): number {
    const cycles = this.is_repeating ? this.repeats + 1 : this.options.repeat;
    return after(this.start, length_of(this.options, this.duration as number, cycles));
  }

  protected schedule(): void {
    const { due } = this;
    if (due < Infinity) this.fiber.sleep(due, !this.is_repeating && this.target !== undefined);
  }

  /** Seconds into the first cycle. */
  get elapsed(): number {
    return this.fiber.clock.now() - this.start;
  }

  private can_die(): boolean {
    if (this.bits & Bit.IMMORTAL) return false;
    return this.fiber.engine.is_alive !== is_alive || death_flag(this.obj as Bag) !== undefined;
  }

  /** Goes silent if the object has died. */
  private is_writable(): boolean {
    if (this.bits & Bit.LOST) return false;
    if (!(this.bits & Bit.MORTAL) || this.fiber.engine.is_alive(this.obj)) return true;
    this.silence(Bit.LOST | Bit.SILENT);
    return false;
  }

  private write(weight: number): void {
    if (this.bits & Bit.READY && this.is_writable()) this.put(this.checked(weight));
  }

  override sample(): void {
    if ((this.bits & Bit.PHASE) !== Bit.PLAYING || !(this.bits & Bit.READY) || this.bits & Bit.LOST) return;
    // Once this instant has been written, writing again could only undo what the game has done since.
    const { clock } = this.fiber;
    if (clock.held || clock.lane.table.is_fresh || !this.fiber.is_owner_alive()) return;
    const { elapsed } = this;
    const weight = weight_after(this.options, this.duration as number, elapsed);
    // A user's easing may have ended the tween, or skipped it ahead.
    if (this.bits & Bit.CLAIMED && this.elapsed === elapsed) this.write(weight);
  }

  /** Samples for a takeover, which may come channel after channel. */
  protected sample_once(): void {
    this.sample();
  }

  lose(anchor: object, key: Key, winner?: Claimant): void {
    if (this.state !== State.RUNNING || this.bits & Bit.LOST) return;
    try {
      this.sample_once();
    } catch (error) {
      this.fiber.fail_soon(error);
    }
    if (this.state !== State.RUNNING || this.bits & Bit.LOST) return;
    const is_playing = (this.bits & Bit.PHASE) === Bit.PLAYING;
    const end = after(this.start, length_of(this.options, this.duration as number));
    const is_due = is_playing && instant(end) <= instant(this.fiber.clock.now());
    if (!is_due) this.fiber.engine.on_takeover?.(this, winner, key);
    if (this.give_up(anchor, key)) this.silence(is_due ? Bit.LOST : Bit.LOST | Bit.SILENT);
  }

  /** The start value that a there-and-back tween hands to another that takes it over. */
  protected inherit(loser: Claimant, anchor: object, key: Key): number | undefined {
    const both = loser instanceof Motion && is_there_and_back(loser.options) && is_there_and_back(this.options);
    return both ? loser.value_at(anchor, key, 0) : undefined;
  }

  private silence(bits: Bit): void {
    this.bits |= bits;
    this.stop();
    if (this.state === State.RUNNING && (this.bits & Bit.PHASE) === Bit.PLAYING) this.finish_early();
  }

  /** Makes the cycle under way an endless tween's last. Returns whether it was endless. */
  private cut_repeats(): boolean {
    const { options } = this;
    if (options.repeat < Infinity) return false;
    const cycle =
      this.duration || options.repeat_delay ? locate(options, this.duration as number, this.elapsed).cycle : 0;
    this.options = amended(options, { repeat: cycle + 1 });
    return true;
  }

  override finish_early(): void {
    if (this.cut_repeats()) this.schedule();
  }

  override pace(): Pace {
    return this.options.repeat === Infinity && (this.bits & Bit.PHASE) === Bit.PLAYING ? Pace.ENDLESS : Pace.TIMED;
  }

  override stop(): void {
    this.unmount();
    this.let_go();
  }

  private let_go(): void {
    if (this.bits & Bit.CLAIMED) this.unclaim();
    this.bits &= ~Bit.CLAIMED;
  }

  private unmount({ table } = this.fiber.clock.lane): void {
    if (this.row < 0) return;
    this.fiber.last_row = this.row;
    table.remove(this);
    if (this.options.on_step) table.steppers!.delete(this);
  }

  override retime(lane: Lane): void {
    if (this.row < 0) return;
    if (lane !== this.fiber.clock.lane) this.unmount(lane);
    this.mount();
  }

  protected mount(): void {
    const { clock, owner } = this.fiber;
    const { table } = clock.lane;
    this.bind(table, this.options.curve | (clock.held ? Mark.IDLE : 0));
    if (this.options.on_step) (table.steppers ??= new Set()).add(this);
    if (this.bits & Bit.MORTAL || owner !== undefined) table.mark(this.row, Mark.OPEN);
    this.refresh();
  }

  /** Sets the rows to the cycle under way. */
  protected refresh(): void {
    const { options } = this;
    const { clock } = this.fiber;
    const duration = this.duration as number;
    const { cycle, progress } = locate(options, duration, this.elapsed);
    const opening = this.start + cycle * (duration + options.repeat_delay);
    const returning = is_returning(options, cycle);
    const rewinding = returning && options.repeat_mode === 'rewind';
    if (progress === 1) {
      segment.origin = segment.scale = segment.direction = 0;
      segment.weight = weight_at(options, cycle, 1);
      segment.expiry = clock.lane_time(opening + duration + options.repeat_delay + lag_of(duration));
    } else {
      // At speed 0 the lane's time means nothing to the row, so it is aimed at this progress, afresh for each write.
      const rate = clock.rate || 1;
      const origin = clock.rate ? clock.lane_time(opening) : clock.lane.now - progress * duration;
      segment.origin = rewinding ? origin + duration / rate : origin;
      segment.scale = (rewinding ? -rate : rate) / duration;
      segment.weight = rewinding ? 0 : opening_weight(options, cycle);
      segment.direction = returning && !rewinding ? -1 : 1;
      segment.expiry = clock.rate ? clock.lane_time(opening + duration - SLACK) : -Infinity;
    }
    this.aim(clock.lane.table, segment);
  }

  watch(): void {
    if (this.bits & Bit.MORTAL || !this.can_die()) return;
    this.bits |= Bit.MORTAL;
    this.fiber.clock.lane.table.mark(this.row, Mark.OPEN);
  }

  open(): void {
    const { fiber } = this;
    if (!fiber.has_live_owner() || (this.bits & Bit.MORTAL && !this.is_writable())) return;
    if (this.row >= 0 && fiber.clock.lane.table.has_expired(this.row, fiber.clock.lane)) this.refresh();
  }

  ease(t: number): number {
    const { easing } = this.options;
    return this.checked(easing!(clamp(t)));
  }

  private checked(weight: number): number {
    return Number.isFinite(weight) ? weight : check_weight(weight, this.where);
  }

  step(): void {
    if (this.row < 0 || this.fiber.clock.held || this.fiber.clock.lane.is_paused) return;
    const { progress, resting } = locate(this.options, this.duration as number, this.elapsed);
    try {
      // Since its row was written, a skip may have taken a chain on to a step that has no hook.
      if (!resting && this.may_fire) this.options.on_step?.(progress);
    } catch (error) {
      this.fail(error);
    }
  }
}
