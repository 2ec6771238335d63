import type { LifeTest } from '../property/alive.js';
import type { Description, Subject } from '../scheduler/description.js';
import { Pace } from '../scheduler/effect.js';
import type { Sheet } from '../speed/sheet.js';
import { check_weight, length_of, locate, weight_after, weight_at } from '../timing/cycle.js';
import { DEFAULTS, amended, read_duration, type Duration, type Options } from '../timing/options.js';
import { FRAME, after, instant } from '../timing/time.js';
import { Claim, write_all, type Channel } from './channel.js';
import { Claimant, Standing } from './claimant.js';
import { Claims } from './claims.js';
import type { Guide } from './guide.js';
import { Table } from './table.js';

/** An animation goes through these in order, whatever its `Standing`. `docs/architecture.md` has the diagram. */
export const enum Phase {
  NEW,
  /** In its delay, with its channels still left to others. */
  WAITING,
  /** It has claimed its channels. */
  CLAIMED,
  /** It has read its start values. With a `from`, it spends its delay here. */
  READY,
  PLAYING,
  FINISHED,
}

const NO_CHANNELS: readonly Channel[] = [];

/**
 * The one life cycle of all that moves values: the delay, the start values, the cycles, the hooks and the final write. It wakes
 * only at those events, and between them the table keeps its values moving. A subclass says which channels it moves, and how.
 */
export abstract class Animation extends Claimant {
  /** The duration of one cycle. A speed turns into seconds when the start values are read. */
  length: Duration = 0;
  options: Options = DEFAULTS;
  phase = Phase.NEW;
  /** When the first cycle starts, on the fiber's clock. Before `enter`, it is unset, or the seconds that a stagger postpones it by. */
  start_time: number = undefined!;
  /** The moment at which it was started: see `Claims.moment`. */
  started = 0;
  /** How many times `on_repeat` has been due. */
  protected repeats = 0;
  /** When a takeover last had it write its values. */
  private sampled_at: number | undefined = undefined;
  /** It has one if its target is a function. */
  guide: Guide | undefined = undefined;
  // `Claimant` describes these.
  channels = NO_CHANNELS;
  claims: Claims = undefined!;
  standing = Standing.LIVE;
  protected needed = 0;
  life_test: LifeTest | undefined = undefined;
  // These belong to the table that writes it.
  table: Table | undefined = undefined;
  turn = 0;
  sheet: Sheet | undefined = undefined;
  row = 0;

  // What a kind of animation supplies, besides what `Claimant` asks for.

  /** The start of its error messages. */
  abstract readonly where: string;
  /** Whether its values follow from the time alone. The rest may read other values, and so are written after those. */
  abstract readonly is_steady: boolean;
  /** Gives the channels their start values, now that they have been claimed. */
  protected abstract read(): void;
  /** For the inspector: what it moves, if that is not just a tween's own object and properties. */
  subject?(): Partial<Subject>;

  /** How far it goes, for a duration that is given as a speed. */
  distance?(): number;

  get full_claim(): Claim {
    return this.options.additive ? Claim.ADDING : Claim.HOLDING;
  }

  /** Whether all that it writes is its channels' values at its weight, so that rows can do that for it. */
  get suits_rows(): boolean {
    return true;
  }

  /** Whether it only lets time pass, as a chain does in a wait. */
  get is_resting(): boolean {
    return false;
  }

  /** Whether it keeps its channels when it has finished, and goes round the phases again, as a chain does. */
  protected get has_next_step(): boolean {
    return false;
  }

  // Where it stands.

  /** The seconds of one cycle, once it is playing. */
  get duration(): number {
    return this.length as number;
  }

  /** Seconds into the first cycle. */
  get elapsed(): number {
    return this.fiber.clock.now() - this.start_time;
  }

  private get end_time(): number {
    return after(this.start_time, length_of(this.options, this.duration));
  }

  /** Whether it has read any start values. */
  get is_ready(): boolean {
    return this.phase >= Phase.READY && !this.is_resting;
  }

  /** Whether it is between its first write and its last. */
  get is_moving(): boolean {
    return this.phase === Phase.PLAYING && this.standing === Standing.LIVE && !this.is_resting;
  }

  /** Whether its values depend on the frames before, so that a skip may not leave any out. */
  get needs_every_frame(): boolean {
    return this.guide?.is_pursuing === true;
  }

  protected get may_fire(): boolean {
    return this.is_running && this.standing !== Standing.SILENT && this.fiber.has_live_owner();
  }

  // From phase to phase.

  override postpone(seconds: number): void {
    this.start_time = seconds;
  }

  protected begin(): void {
    this.claims = Claims.of(this.fiber.runtime);
    this.started = this.claims.moment;
    this.choose_life_test();
    this.go_on(false);
  }

  override wake(): void {
    const { timebase } = this.fiber.clock;
    if (!this.is_steady) Table.of(timebase).catch_up();
    this.go_on(this.phase === Phase.PLAYING && !this.is_resting && timebase.current_order < 0);
  }

  /** @param is_final_write Whether the timer that has woken it is that of a final write. */
  private go_on(is_final_write: boolean): void {
    for (let waits = false; !waits && this.is_running;) {
      const { phase } = this;
      if (phase === Phase.NEW) waits = this.enter();
      else if (phase < Phase.PLAYING) waits = this.play();
      else if (phase === Phase.PLAYING) waits = this.make_calls() || this.finish();
      else if (is_final_write && (this.has_next_step || !this.fiber.is_lone)) {
        // What comes next has to let the other events of this instant go first.
        waits = this.fiber.give_way();
        is_final_write = false;
      } else this.conclude();
    }
  }

  /** Begins the delay, if there is one. This and the next three return whether it has to wait. */
  protected enter(): boolean {
    const { options, fiber } = this;
    const delay = options.delay + (this.start_time ?? 0);
    const has_from = options.from !== undefined;
    const now = fiber.clock.now();
    this.start_time = delay > 0 ? after(now, delay) : now;
    this.phase = delay > 0 && !has_from ? Phase.WAITING : Phase.CLAIMED;
    this.claim(true);
    if (has_from && delay > 0) this.prepare();
    if (delay > 0 && this.is_running) fiber.sleep(this.start_time);
    return delay > 0;
  }

  /** The delay is over. */
  protected play(): boolean {
    if (this.phase === Phase.WAITING) {
      this.phase = Phase.CLAIMED;
      this.claim(false);
    }
    const { on_start } = this.options;
    if (on_start !== undefined && this.check_life() && this.may_fire) {
      this.claims.before_script();
      on_start();
    }
    if (this.phase === Phase.CLAIMED) this.prepare();
    if (!this.is_running) return true;
    this.phase = Phase.PLAYING;
    if (this.standing !== Standing.LIVE) this.make_finite();
    this.set_out();
    if (!this.is_running) return true;
    const is_due = this.next_call() === 0 || length_of(this.options, this.duration) === 0;
    if (!is_due) this.schedule();
    return !is_due;
  }

  /** Makes the calls that are due at this instant. */
  private make_calls(): boolean {
    const { fiber } = this;
    for (let next_call = this.next_call(); next_call !== undefined;) {
      const now = after(this.start_time, next_call);
      this.make_call();
      if (!this.is_running || !fiber.spend()) return true;
      // The call may have set the animation off afresh, or paused it.
      next_call = this.next_call();
      const due = next_call === undefined ? this.end_time : after(this.start_time, next_call);
      const is_paused = next_call !== undefined && (fiber.clock.held || fiber.clock.timebase.is_paused);
      if (instant(due) > instant(Math.max(now, this.start_time)) || (is_paused && now > this.start_time)) {
        this.schedule();
        return true;
      }
    }
    return false;
  }

  protected finish(): false {
    const { has_next_step } = this;
    this.table?.remove(this);
    this.phase = Phase.FINISHED;
    if (this.is_resting) this.check_life();
    else this.write(this.final_weight);
    if (!has_next_step) this.stop();
    if (this.is_running && this.fiber.is_lone && !has_next_step) this.fiber.finish(this.standing !== Standing.SILENT);
    else this.call_last_hooks();
    return false;
  }

  override call_last_hooks(): void {
    const { on_step, on_complete } = this.options;
    if (on_step !== undefined && this.may_fire) on_step(1);
    if (on_complete !== undefined && this.may_fire) on_complete();
  }

  protected get final_weight(): number {
    const { options } = this;
    return options.repeat === 1 ? 1 : weight_at(options, options.repeat - 1, 1);
  }

  /** Lets the script go on. */
  protected conclude(): void {
    this.settle(this.standing !== Standing.SILENT);
  }

  /** Reads the start values, turns a speed into seconds, and writes any `from`. */
  private prepare(): void {
    const reads = this.is_running && !this.is_resting && this.check_life();
    if (reads) {
      for (const channel of this.channels) {
        if (channel.vector !== undefined) this.claims.keep_up(channel.vector);
        this.claims.overlays?.lift(channel);
      }
      this.read();
    }
    this.phase = Phase.READY;
    const { length, options } = this;
    // With nothing to measure it takes a frame, so that a loop of such tweens still takes time.
    if (typeof length !== 'number')
      this.length = read_duration(reads ? this.distance!() / length.speed : FRAME, options, this.where);
    if (reads && options.from !== undefined) this.write(0);
  }

  /** Has the table write it from now on. */
  protected set_out(): void {
    if (this.is_moving && this.duration + this.options.repeat_delay > 0) this.mount();
  }

  /** The seconds from its start to its next timed event before the end: an `on_repeat`, or a guide's last look at the target. */
  protected next_call(): number | undefined {
    const { options, repeats } = this;
    if (this.needs_every_frame && this.is_moving) return this.duration;
    const repeats_on = options.on_repeat !== undefined && repeats < options.repeat - 1;
    return repeats_on ? length_of(options, this.duration, repeats + 1) : undefined;
  }

  /** Carries out the event of `next_call`. */
  protected make_call(): void {
    if (this.needs_every_frame) return this.look_at_target(true);
    const { options } = this;
    const index = this.repeats++;
    this.write(weight_at(options, index, 1));
    if (this.may_fire) options.on_repeat!(index);
  }

  private look_at_target(is_arriving: boolean): void {
    if (this.check_life()) this.guide!.look!(is_arriving);
  }

  /** Sleeps until its next call, or else its end. */
  private schedule(): void {
    const { end_time } = this;
    const next_call = this.next_call();
    const due = next_call === undefined ? end_time : after(this.start_time, next_call);
    this.fiber.sleep(due, !this.is_resting && (next_call === undefined || instant(due) === instant(end_time)));
  }

  /** Changes its duration, and counts that from a time on its clock. That is for a target or a timeline that has changed. */
  reschedule(duration: number, start_time = this.start_time): void {
    this.length = duration;
    if (this.phase !== Phase.PLAYING) return;
    this.start_time = start_time;
    this.schedule();
  }

  override pace(): Pace {
    return this.phase === Phase.PLAYING && this.end_time === Infinity ? Pace.ENDLESS : Pace.TIMED;
  }

  override finish_early(): void {
    if (this.make_finite()) this.schedule();
  }

  /** Has an endless animation end as soon as it may. Returns whether it was endless. */
  private make_finite(): boolean {
    const { options, duration } = this;
    if (duration === Infinity) this.length = this.earliest_end();
    else if (options.repeat !== Infinity) return false;
    else this.options = amended(options, { repeat: locate(options, duration, this.elapsed).cycle + 1 });
    return true;
  }

  /** For one with an endless duration that has to end: how many seconds after its start it does. */
  protected earliest_end(): number {
    return this.elapsed;
  }

  // What `Claimant` asks of the phases.

  protected get present_claim(): Claim {
    return this.phase === Phase.WAITING ? Claim.WAITING : this.full_claim;
  }

  protected get is_due(): boolean {
    return this.phase === Phase.PLAYING && instant(this.end_time) <= instant(this.fiber.clock.now());
  }

  catch_up(): void {
    if (!this.is_running || !this.is_moving || this.fiber.clock.timebase.is_written) return;
    const now = this.fiber.clock.now();
    try {
      // A takeover comes channel after channel, and one write does for them all.
      if (this.sampled_at !== now) this.sample();
      this.sampled_at = now;
    } catch (error) {
      this.fiber.fail_soon(error);
    }
  }

  protected go_on_silently(): void {
    this.stop();
    if (!this.is_running || this.phase !== Phase.PLAYING) return;
    this.make_finite();
    this.schedule();
  }

  /** One that is replaced under its key keeps its claims for a moment, for the new task to take over. */
  override stop(): void {
    if (this.is_running || !this.is_ready || !this.claims.keeps(this)) this.let_go();
    else this.table?.remove(this);
  }

  // Writing.

  protected write(weight: number): void {
    if (this.is_resting || !this.check_life()) return;
    check_weight(weight, this);
    this.write_channels(this.guide === undefined ? weight : this.guide.aim(weight));
  }

  protected write_channels(weight: number): void {
    write_all(this.channels, weight, this.claims);
  }

  /** Writes the values that it has at this instant. */
  protected write_now(): void {
    const { elapsed, options } = this;
    const weight = weight_after(options, this.duration, elapsed);
    // A user's easing may have ended the animation, or skipped it ahead.
    if (this.is_moving && this.elapsed === elapsed && this.options === options) this.write(weight);
  }

  /** The table calls this once a frame. */
  write_frame(): void {
    if (this.needs_every_frame) this.look_at_target(false);
    if (this.is_running && this.is_moving) this.write_now();
  }

  override sample(): void {
    if (!this.is_moving) return;
    // Once this instant has been written, writing again could only undo what the game has done since.
    const { clock } = this.fiber;
    if (!clock.held && !clock.timebase.is_written && this.fiber.is_owner_alive()) this.write_now();
  }

  /** Calls `on_step`, unless it is between two cycles. */
  call_on_step(): void {
    const { options } = this;
    const { progress, resting } = locate(options, this.duration, this.elapsed);
    if (!resting && this.may_fire) options.on_step?.(progress);
  }

  /** Adds it to the table of its timebase. */
  mount(): void {
    Table.of(this.fiber.clock.timebase).add(this);
  }

  /** Has the table look at it afresh, if it is there, after a change to its channels or its clock. */
  remount(): void {
    if (this.table !== undefined) this.mount();
  }

  override retime(): void {
    if (this.phase === Phase.WAITING) this.claims.delays.retime();
    this.remount();
  }

  /** Whether every shake must come off before it runs. One that holds no channel and has no hook lifts only its own. */
  override get reads_other_values(): boolean {
    const { on_start, on_step, on_repeat, on_complete } = this.options;
    return this.full_claim === Claim.HOLDING || !!(on_start ?? on_step ?? on_repeat ?? on_complete);
  }

  describe(): Description {
    return { kind: 'animation', animation: this };
  }
}
