import { Curve, type Easing } from '../easing/curve.js';
import type { Lane } from '../runtime/lane.js';
import { State } from '../runtime/operation.js';
import { Routine } from '../runtime/routine.js';
import { Mark, type Player } from '../runtime/sheet.js';
import { Steps, type Stepper } from '../runtime/steps.js';
import { Segment, type Table } from '../runtime/table.js';
import {
  check_weight,
  is_returning,
  is_rewinding,
  lag_of,
  locate,
  opening_weight,
  weight_after,
  weight_at,
} from '../timing/cycle.js';
import type { Duration, Options } from '../timing/options.js';
import { SLACK } from '../timing/time.js';
import { death_flag, is_alive } from '../values/alive.js';
import type { Bag } from '../values/shape.js';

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

/** The half of a motion that writes: its rows in the table, its watch for a death, and its value at this instant. */
export abstract class Writer extends Routine<boolean> implements Player, Stepper {
  bits = 0;
  row = -1;
  step_slot = -1;
  /** When the first cycle starts, on the fiber's clock. */
  start: number = undefined!;

  constructor(
    readonly obj: object,
    /** Seconds, once the step is `READY` or `LOST`. */
    public duration: Duration,
    public options: Options,
  ) {
    super();
  }

  /** The start of its error messages. */
  abstract readonly where: string;
  /** Writes the value at a weight. */
  protected abstract put(weight: number): void;
  /** Adds the rows if there are none, and says where they write. */
  protected abstract bind(table: Table, code: number): void;
  protected abstract aim(table: Table, segment: Segment): void;
  /** Stops writing for good. */
  protected abstract silence(bits: Bit): void;
  close(): void {}

  protected get may_fire(): boolean {
    return this.state === State.RUNNING && !(this.bits & Bit.SILENT) && this.fiber.has_live_owner();
  }

  get easing(): Easing | undefined {
    return this.options.easing;
  }

  /** Seconds into the first cycle. */
  get elapsed(): number {
    return this.fiber.clock.now() - this.start;
  }

  protected can_die(): boolean {
    if (this.bits & Bit.IMMORTAL) return false;
    return this.fiber.engine.is_alive !== is_alive || death_flag(this.obj as Bag) !== undefined;
  }

  /** Goes silent if the object has died. */
  protected is_writable(): boolean {
    if (this.bits & Bit.LOST) return false;
    if (!(this.bits & Bit.MORTAL) || this.fiber.engine.is_alive(this.obj)) return true;
    this.silence(Bit.LOST | Bit.SILENT);
    return false;
  }

  protected write(weight: number): void {
    if (this.bits & Bit.READY && this.is_writable()) this.put(check_weight(weight, this));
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

  protected unmount({ table } = this.fiber.clock.lane): void {
    if (this.row < 0) return;
    this.fiber.last_row = this.row;
    table.remove(this);
    if (this.step_slot >= 0) table.steps!.delete(this);
  }

  override retime(lane: Lane): void {
    if (this.row < 0) return;
    if (lane !== this.fiber.clock.lane) this.unmount(lane);
    this.mount();
  }

  protected mount(): void {
    const { clock } = this.fiber;
    const { table } = clock.lane;
    const { curve, on_step } = this.options;
    this.bind(
      table,
      (curve === Curve.CUSTOM ? Mark.CUSTOM : curve) | (clock.held ? Mark.IDLE : clock.rate ? 0 : Mark.OPEN),
    );
    if (on_step && this.step_slot < 0) (table.steps ??= new Steps()).add(this, on_step);
    this.keep_watch();
    this.refresh();
  }

  /** A row can watch one thing for the usual flags by itself. For more than that, it opens the motion on every tick. */
  private keep_watch(): void {
    const { owner, engine, clock } = this.fiber;
    const watched = this.bits & Bit.MORTAL ? this.obj : owner;
    if (watched === undefined) return;
    if (engine.is_alive === is_alive && watched === (owner ?? watched)) clock.lane.table.watch(this.row, watched);
    else clock.lane.table.mark(this.row, Mark.OPEN);
  }

  /** Sets the rows to the cycle under way. */
  protected refresh(): void {
    const { options } = this;
    const { clock } = this.fiber;
    const duration = this.duration as number;
    const { cycle, progress } = locate(options, duration, this.elapsed);
    const opening = this.start + cycle * (duration + options.repeat_delay);
    const returning = is_returning(options, cycle);
    const rewinding = is_rewinding(options, cycle);
    // Between two cycles it holds a value, and expires when the next one takes over.
    const is_holding = progress === 1;
    const span = is_holding ? duration + options.repeat_delay + lag_of(duration) + SLACK : duration;
    // At speed 0 the lane's time means nothing to the row, so it is aimed at this progress, afresh for each write.
    segment.origin = clock.rate ? clock.lane_time(opening) : clock.lane.now - progress * duration;
    segment.scale = (clock.rate || 1) / span;
    segment.is_rewinding = rewinding;
    segment.weight = is_holding ? weight_at(options, cycle, 1) : rewinding ? 0 : opening_weight(options, cycle);
    segment.direction = is_holding ? 0 : returning && !rewinding ? -1 : 1;
    const { table } = clock.lane;
    this.aim(table, segment);
    if (this.step_slot < 0) return;
    // An owner may die in any hook, so it is looked at before each.
    const is_plain = clock.rate && !is_holding && this.fiber.owner === undefined;
    table.steps!.aim(this, segment.origin, is_plain ? duration / clock.rate : 0);
  }

  watch(): void {
    if (this.bits & Bit.MORTAL || !this.can_die()) return;
    this.bits |= Bit.MORTAL;
    this.keep_watch();
  }

  open(): void {
    const { fiber } = this;
    if (!fiber.has_live_owner() || (this.bits & Bit.MORTAL && !this.is_writable())) return;
    const { lane, rate } = fiber.clock;
    if (this.row >= 0 && (!rate || lane.table.has_expired(this.row, lane))) this.refresh();
  }

  step(): void {
    if (this.fiber.clock.held) return;
    const { progress, resting } = locate(this.options, this.duration as number, this.elapsed);
    if (!resting && this.may_fire) this.options.on_step!(progress);
  }
}
