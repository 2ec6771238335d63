import { life_test_of, type LifeTest } from '../property/alive.js';
import type { Description, Subject } from '../scheduler/description.js';
import { Pace } from '../scheduler/effect.js';
import { Routine } from '../scheduler/routine.js';
import type { Sheet } from '../speed/sheet.js';
import { check_weight, length_of, locate, weight_after, weight_at } from '../timing/cycle.js';
import { DEFAULTS, amended, read_duration, type Duration, type Options } from '../timing/options.js';
import { FRAME, after, instant } from '../timing/time.js';
import { Claim, type Channel } from './channel.js';
import { match } from './channel_lists.js';
import { Claims } from './claims.js';
import { Table } from './table.js';
import type { Vector } from './vector.js';

export const enum Phase {
  NEW,
  /** In its delay, with its channels still left to others. */
  WAITING,
  /** In its delay, holding its `from`. */
  DELAYED,
  PLAYING,
  FINISHED,
}

const enum Standing {
  LIVE,
  /** It has lost all its channels at the very instant of its end, and so still counts as complete. */
  LOST_AT_END,
  /** It has lost them sooner, or its object is dead. It fires no hooks, and returns false. */
  SILENT,
}

const NO_CHANNELS: readonly Channel[] = [];

/**
 * The one life cycle of all that moves values: the delay, the claim, the cycles, the hooks and the final write. It wakes only
 * at those events, and between them the table keeps its values moving. A subclass says which channels it moves, and how.
 */
export abstract class Animation extends Routine<boolean> {
  /** The duration of one cycle. A speed turns into seconds when the start values are read. */
  length: Duration = 0;
  options: Options = DEFAULTS;
  channels = NO_CHANNELS;
  claims: Claims = undefined!;
  protected phase = Phase.NEW;
  private standing = Standing.LIVE;
  /** Whether the start values have been read. */
  is_ready = false;
  /** How many it has left of the channels that it needs. */
  protected needed = 0;
  /** How many times `on_repeat` has been due. */
  private repeats = 0;
  /** The moment at which it was started: see `Claims.moment`. */
  started = 0;
  /** When the first cycle starts, on the fiber's clock. Until it begins, the seconds that it has been postponed by. */
  start_time: number = undefined!;
  /** When a takeover last had it write its values. */
  private sampled_at: number | undefined = undefined;
  life_test: LifeTest | undefined = undefined;
  /** These belong to the table that writes it. */
  table: Table | undefined = undefined;
  turn = 0;
  sheet: Sheet | undefined = undefined;
  row = 0;

  // What a subclass supplies.

  /** The start of its error messages. */
  abstract readonly where: string;
  /** The object whose death silences it. */
  abstract readonly mortal: object | undefined;
  /** Whether its values follow from the time alone. The rest may read other values, and so are written after those. */
  abstract readonly is_steady: boolean;
  /** Finds its channels, and changes nothing. If it is `WAITING`, it is asked again when the delay is over. */
  protected abstract plan(): readonly Channel[];
  /** Gives the channels their start values, now that they have been claimed. */
  protected abstract read(): void;
  abstract subject(): Subject;

  /** How far it goes, for a duration that is given as a speed. */
  distance(): number {
    return 0;
  }

  /** One of its channels is about to take over from a rival, and may take something from it. */
  inherit(_channel: Channel, _rival: Channel): void {}

  /** Whether it goes on for this channel's sake, when it has lost the others. */
  protected needs(_channel: Channel): boolean {
    return true;
  }

  /** The claim that it has once any delay is over. */
  get full_claim(): Claim {
    return this.options.additive ? Claim.ADDING : Claim.HOLDING;
  }

  /** Whether its values depend on the frames before, so that a skip may not leave any out. */
  get needs_every_frame(): boolean {
    return false;
  }

  /** Whether all that it writes is its channels' values at its weight, so that rows can do that for it. */
  get suits_rows(): boolean {
    return true;
  }

  /** The objects on the way to its values whose death silences it too, if there are any. */
  find_parts(): readonly object[] | undefined {
    return undefined;
  }

  /** Whether it writes anything. A chain's wait does not. */
  protected get moves(): boolean {
    return true;
  }

  /** Whether it keeps its channels when it has finished, as a chain does for its next step. */
  protected get holds_on(): boolean {
    return false;
  }

  /** Whether anything comes after its final write, and so has to let the other events of that instant go first. */
  protected has_sequel(): boolean {
    return !this.fiber.is_lone;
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

  /** Whether it has been neither ended nor taken over. */
  get is_live(): boolean {
    return this.is_running && this.standing === Standing.LIVE;
  }

  /** Whether it is between its first write and its last. */
  get is_moving(): boolean {
    return this.phase === Phase.PLAYING && this.is_ready && this.standing === Standing.LIVE;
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
    this.watch_life(undefined);
    this.go_on(false);
  }

  override wake(): void {
    const { timebase } = this.fiber.clock;
    if (!this.is_steady) Table.of(timebase).catch_up();
    this.go_on(this.phase === Phase.PLAYING && this.moves && timebase.current_order < 0);
  }

  /** @param is_final_write Whether the timer that has woken it is that of a final write. */
  private go_on(is_final_write: boolean): void {
    for (let waits = false; !waits && this.is_running;) {
      const { phase } = this;
      if (phase === Phase.NEW) waits = this.enter();
      else if (phase < Phase.PLAYING) waits = this.play();
      else if (phase === Phase.PLAYING) waits = this.make_calls() || this.finish();
      else if (is_final_write && this.has_sequel()) {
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
    this.phase = delay > 0 && !has_from ? Phase.WAITING : Phase.DELAYED;
    this.claim(true);
    if (has_from && delay > 0) this.prepare();
    if (delay > 0 && this.is_running) fiber.sleep(this.start_time);
    return delay > 0;
  }

  /** The delay is over. */
  protected play(): boolean {
    if (this.phase === Phase.WAITING) {
      this.phase = Phase.DELAYED;
      this.claim(false);
    }
    const { on_start } = this.options;
    if (on_start !== undefined && this.check_life() && this.may_fire) {
      this.claims.before_script();
      on_start();
    }
    if (!this.is_ready) this.prepare();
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
    this.table?.remove(this);
    this.phase = Phase.FINISHED;
    if (this.is_ready) this.write(this.final_weight);
    else this.check_life();
    if (!this.holds_on) this.stop();
    if (this.is_running && this.fiber.is_lone && !this.holds_on) this.fiber.finish(this.standing !== Standing.SILENT);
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

  /** For a chain that has finished a step: goes round again, unless it has been taken over. Returns whether it does. */
  protected go_round(length: Duration, options: Options): boolean {
    if (this.holds_on && this.standing === Standing.LOST_AT_END) this.standing = Standing.SILENT;
    if (this.standing === Standing.SILENT) return false;
    this.length = length;
    this.options = options;
    this.phase = Phase.NEW;
    this.is_ready = false;
    this.repeats = this.start_time = 0;
    return true;
  }

  /** Reads the start values, turns a speed into seconds, and writes any `from`. */
  private prepare(): void {
    if (this.is_running && this.moves && this.check_life()) {
      for (const channel of this.channels) {
        if (channel.vector !== undefined) this.claims.keep_up(channel.vector);
        this.claims.overlays?.lift(channel);
      }
      this.read();
      this.is_ready = true;
    }
    const { length, options } = this;
    // With nothing to measure it takes a frame, so that a loop of such tweens still takes time.
    if (typeof length !== 'number')
      this.length = read_duration(this.is_ready ? this.distance() / length.speed : FRAME, options, this.where);
    if (options.from !== undefined) this.write(0);
  }

  /** Has the table write it from now on. */
  protected set_out(): void {
    if (this.is_moving && this.duration + this.options.repeat_delay > 0) this.mount();
  }

  /** The seconds after its start at which it next has a call to make. */
  protected next_call(): number | undefined {
    const { options, repeats } = this;
    const repeats_on = options.on_repeat !== undefined && repeats < options.repeat - 1;
    return repeats_on ? length_of(options, this.duration, repeats + 1) : undefined;
  }

  protected make_call(): void {
    const { options } = this;
    const index = this.repeats++;
    this.write(weight_at(options, index, 1));
    if (this.may_fire) options.on_repeat!(index);
  }

  /** Sleeps until its next call, or else its end. */
  private schedule(): void {
    const { end_time } = this;
    const next_call = this.next_call();
    const due = next_call === undefined ? end_time : after(this.start_time, next_call);
    this.fiber.sleep(due, this.moves && (next_call === undefined || instant(due) === instant(end_time)));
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

  // Claiming and losing.

  /** Plans its channels, and claims those that it has not lost while it waited. */
  protected claim(is_new: boolean): void {
    this.watch_life(this.find_parts());
    if (!this.check_life()) return;
    const channels = this.plan();
    if (!this.is_live) return;
    if (!is_new) this.stop_waiting(channels);
    this.channels = channels;
    this.needed = 0;
    this.add_claims(channels, is_new);
  }

  private stop_waiting(fresh: readonly Channel[]): void {
    const { channels, claims } = this;
    claims.withdraw(channels, Claim.NONE);
    if (fresh === channels) return;
    const lost = channels.filter(({ claim }) => claim === Claim.LOST);
    for (const channel of match(lost, fresh)) if (channel) claims.drop(channel);
  }

  /** Claims some of its channels. */
  protected add_claims(channels: readonly Channel[], is_new: boolean): void {
    const { full_claim } = this;
    for (const channel of channels) {
      channel.animation = this;
      if (channel.claim !== Claim.LOST && this.needs(channel)) this.needed++;
    }
    if (this.needed === 0 && channels.length > 0) return this.silence(false);
    const claim = this.phase === Phase.WAITING ? Claim.WAITING : full_claim;
    for (const channel of channels) this.claims.claim(channel, claim, is_new && full_claim === Claim.HOLDING);
  }

  /** Writes this instant's values, and gives up a channel. There is no winner after a `release`. */
  lose(channel: Channel, winner?: Channel): void {
    if (channel.claim === Claim.LOST) return;
    this.catch_up();
    this.give_up(channel, winner);
  }

  /** Writes this instant's values, for another animation's sake. */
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

  /** Gives up a channel, with no last write. */
  give_up(channel: Channel, winner?: Channel): void {
    if (channel.claim === Claim.LOST) return;
    this.claims.drop(channel);
    if (!this.is_live) return;
    const is_due = this.phase === Phase.PLAYING && instant(this.end_time) <= instant(this.fiber.clock.now());
    if (!is_due) this.claims.on_takeover?.(this, winner?.animation, channel.key);
    const written = channel.overlap?.written;
    if (this.needs(written?.[0] ?? channel)) this.needed -= written?.length ?? 1;
    if (this.needed > 0) this.table?.hand_back(this);
    else if (!is_due && this.fiber.is_lone && winner?.animation.fiber.is_overwriting) this.fiber.end('cancelled');
    else this.silence(is_due);
  }

  /**
   * Stops writing for good. It goes on waiting until it would have ended, so that its script keeps its timing.
   * @param is_due Whether it is due to end at this very instant.
   */
  protected silence(is_due: boolean): void {
    if (this.standing !== Standing.SILENT) this.standing = is_due ? Standing.LOST_AT_END : Standing.SILENT;
    if (is_due) return this.let_go();
    if (this.fiber.is_lone && !this.fiber.is_awaited) return this.fiber.finish(false);
    this.stop();
    if (this.is_running && this.phase === Phase.PLAYING) {
      this.make_finite();
      this.schedule();
    }
  }

  override stop(): void {
    this.table?.remove(this);
    if (this.is_running || !this.is_ready || !this.claims.keeps(this)) this.let_go();
  }

  /** Gives up all its claims. */
  let_go(): void {
    this.table?.remove(this);
    this.claims.withdraw(this.channels, Claim.LOST);
  }

  private watch_life(parts: readonly object[] | undefined): void {
    const { mortal, claims } = this;
    if (mortal === undefined) return;
    const own = claims.custom_life_test ?? life_test_of(mortal);
    this.life_test = parts ? claims.test_with(own, parts) : own;
  }

  /** Goes silent if the object has died, and returns whether it may still write. */
  check_life(): boolean {
    if (this.standing !== Standing.LIVE) return false;
    if (this.life_test === undefined || this.life_test(this.mortal as never)) return true;
    this.silence(false);
    return false;
  }

  // Writing.

  protected write(weight: number): void {
    if (this.is_ready && this.check_life()) this.write_channels(check_weight(weight, this));
  }

  protected write_channels(weight: number): void {
    const { claims } = this;
    let vector: Vector | undefined;
    for (const channel of this.channels) {
      if (channel.vector !== vector && channel.is_moving) {
        vector?.commit();
        ({ vector } = channel);
        if (vector !== undefined) claims.keep_up(vector);
      }
      if (!channel.is_moving) continue;
      claims.overlays?.lift(channel);
      channel.write(channel.value_at(weight));
    }
    vector?.commit();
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

  /** A shake or an additive tween with no hooks lifts the offsets off its own channels by itself. */
  override get reads_other_values(): boolean {
    const { on_start, on_step, on_repeat, on_complete } = this.options;
    return this.full_claim === Claim.HOLDING || !!(on_start ?? on_step ?? on_repeat ?? on_complete);
  }

  describe(): Description {
    const { options, length } = this;
    const is_delayed = this.phase < Phase.PLAYING || typeof length !== 'number';
    const { cycle, progress } = is_delayed ? { cycle: 0, progress: 0 } : locate(options, length, this.elapsed);
    return {
      kind: 'animation',
      ...this.subject(),
      delay: is_delayed ? Math.max(this.phase === Phase.NEW ? 0 : -this.elapsed, 0) : undefined,
      cycle,
      cycles: options.repeat,
      progress,
      is_holding: !this.moves,
      is_silent: this.standing === Standing.SILENT,
    };
  }
}
