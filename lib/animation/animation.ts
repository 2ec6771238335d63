import { adapter_of, type Adapter } from '../property/adapter.js';
import { flag_test_of, type LifeTest } from '../property/alive.js';
import type { Sampler } from '../property/binding.js';
import type { Bag } from '../property/shape.js';
import type { Clock } from '../scheduler/clock.js';
import type { Fiber } from '../scheduler/fiber.js';
import type { Description } from '../scheduler/description.js';
import { Pace, State } from '../scheduler/effect.js';
import { Routine } from '../scheduler/routine.js';
import type { Timebase } from '../scheduler/timebase.js';
import { check_weight, length_of, locate, weight_after, weight_at } from '../timing/cycle.js';
import { amended, read_duration, type Duration, type Options } from '../timing/options.js';
import { FRAME, after, instant } from '../timing/time.js';
import { carry_losses, drop_channel } from './losses.js';
import { Mixer } from './mixer.js';
import type { Motion } from './motion.js';
import { ALL, Claim, list_of, type Output } from './output.js';
import type { Sheet } from './sheet.js';
import { WriteTable } from './table.js';

const enum Flag {
  /** The phases of a step, in order. */
  ENTERING,
  DELAYED,
  PLAYING,
  FINISHED,
  PHASE = 3,
  /** Its first step has begun. */
  BEGUN = 4,
  CLAIMED = 8,
  /** The start values of this step have been read. */
  READY = 16,
  /** Every channel has been taken over, or the object is dead. */
  LOST = 32,
  /** It was lost before it was due, so it fires no hooks and returns false. */
  SILENT = 64,
  /** It is in the write table. */
  MOUNTED = 128,
  /** Its life test comes from the flags that its object had, and so may be out of date. */
  BY_FLAGS = 256,
  /** This step was started by `play_plain`, and nothing out of the ordinary has happened to it since. */
  PLAIN = 512,
}

/**
 * Plays a motion: the delay, the claim, the cycles, the hooks and the final write. It is the one class that claims, loses,
 * goes silent and finishes. It wakes only at those events, and between them the write table keeps its values moving.
 * Others read its public fields, and only it sets them.
 */
export class Animation extends Routine<boolean> {
  private flags = 0;
  mixer: Mixer = undefined!;
  outputs: Output | undefined = undefined;
  /** How many of its outputs are left, of those that its motion needs. */
  private needed = 0;
  /** When the first cycle starts, on the fiber's clock. Until it begins, the seconds that it has been postponed by. */
  start_time: number = undefined!;
  /** How many times `on_repeat` has been due. */
  private repeats = 0;
  /** Asked about its object before each write. */
  life_test: LifeTest | undefined = undefined;
  /** The instant of the root timebase at which it was started, unless that was by the short way. */
  started: number = undefined!;
  /** When a takeover last had it write its values. */
  private sampled_at: number | undefined = undefined;

  /** @param length The duration of one cycle. A speed turns into seconds when the start values are read. */
  constructor(
    readonly motion: Motion,
    private length: Duration,
    public options: Options,
  ) {
    super();
  }

  /** The seconds of one cycle, once it is playing. */
  get duration(): number {
    return this.length as number;
  }

  /** Seconds into the first cycle. */
  get elapsed(): number {
    return this.fiber.clock.now() - this.start_time;
  }

  /** Whether the start values of this step have been read. */
  get is_ready(): boolean {
    return (this.flags & Flag.READY) !== 0;
  }

  /** Whether it is in the middle of a step that it writes. */
  get is_moving(): boolean {
    return (this.flags & (Flag.PHASE | Flag.READY | Flag.LOST)) === (Flag.PLAYING | Flag.READY);
  }

  get inherits(): boolean {
    return this.motion.inherits(this.options);
  }

  /** The claim that it has once any delay is over. */
  private get full_claim(): Claim {
    return this.options.additive || this.motion.is_an_offset ? Claim.ADDING : Claim.HOLDING;
  }

  private get phase(): Flag {
    return this.flags & Flag.PHASE;
  }

  private get is_live(): boolean {
    return this.is_running && !(this.flags & Flag.LOST);
  }

  private get may_fire(): boolean {
    return this.is_running && !(this.flags & Flag.SILENT) && this.fiber.has_live_owner();
  }

  // From phase to phase.

  override postpone(seconds: number): void {
    this.start_time = seconds;
  }

  protected begin(): void {
    this.mixer = Mixer.of(this.fiber.runtime);
    this.started = instant(this.mixer.now);
    this.go_on(false);
  }

  override wake(): void {
    if (this.flags & Flag.PLAIN) return this.finish_plain();
    this.go_on(this.phase === Flag.PLAYING && this.motion.moves && this.fiber.clock.timebase.current_order < 0);
  }

  /**
   * @param gives_way After a final write that was an event of its own, the others at its instant come before the next step or
   * the script. A lone task has neither, and ends at once.
   */
  private go_on(gives_way: boolean): void {
    while (this.is_running) {
      const { phase } = this;
      if (phase === Flag.ENTERING) {
        if ((this.flags & Flag.BEGUN && this.go_on_plain()) || this.enter()) return;
      } else if (phase === Flag.DELAYED) {
        if (this.play()) return;
      } else if (phase === Flag.PLAYING) {
        if (this.make_calls()) return;
        this.finish();
      } else if (gives_way && (this.motion.next_step?.holds ?? !this.fiber.is_lone)) {
        if (this.fiber.give_way()) return;
        gives_way = false;
      } else this.take_next_step();
    }
  }

  /** Begins a step. This returns whether it has to wait, as do `play` and `make_calls`. */
  private enter(): boolean {
    const is_first = !(this.flags & Flag.BEGUN);
    const delay = this.options.delay + (is_first ? (this.start_time ?? 0) : 0);
    const has_from = this.options.from !== undefined;
    const now = this.fiber.clock.now();
    this.start_time = delay ? after(now, delay) : now;
    this.flags = (this.flags | Flag.BEGUN) + 1;
    if (is_first) this.claim(delay && !has_from ? Claim.WAITING : this.full_claim, true);
    if (has_from) {
      this.read();
      this.write(0);
    }
    if (delay && this.is_running) this.fiber.sleep(this.start_time);
    return delay > 0;
  }

  /** The delay is over. */
  private play(): boolean {
    if (!(this.flags & Flag.CLAIMED) && this.is_live) this.claim(this.full_claim, false);
    if (this.options.from === undefined) this.read();
    if (!this.is_running) return true;
    this.flags++;
    if (this.flags & Flag.LOST) this.make_finite();
    if (this.motion.writes_at_start) this.write(0);
    if (!this.is_running) return true;
    const is_due = this.motion.next_call() === 0 || !length_of(this.options, this.duration);
    if (this.is_moving && this.duration + this.options.repeat_delay) this.mount();
    if (!is_due) this.schedule();
    return !is_due;
  }

  /** Reads the start values, and turns a speed into seconds. */
  private read(): void {
    const { motion } = this;
    if (this.is_running && motion.moves && this.is_writable()) {
      for (let output = this.outputs; output; output = output.next) this.uncover(output);
      motion.read(this);
      this.flags |= Flag.READY;
    }
    if (typeof this.length === 'number') return;
    // With nothing to measure it takes a frame, so that a loop of such tweens still takes time.
    const seconds = this.is_ready ? motion.distance() / this.length.speed : FRAME;
    this.length = read_duration(seconds, this.options, motion.where);
  }

  /** The seconds after its start at which an `on_repeat` or a call of its motion's is next due. */
  private get next_call(): number | undefined {
    const { options, repeats } = this;
    const repeats_on = options.on_repeat !== undefined && repeats < options.repeat - 1;
    return repeats_on ? length_of(options, this.duration, repeats + 1) : this.motion.next_call();
  }

  private get end_time(): number {
    return after(this.start_time, length_of(this.options, this.duration));
  }

  /** Sleeps until its next call, or else its end. */
  private schedule(): void {
    const { next_call, end_time } = this;
    const due = next_call === undefined ? end_time : after(this.start_time, next_call);
    this.fiber.sleep(due, this.motion.moves && (next_call === undefined || instant(due) === instant(end_time)));
  }

  /** Makes the calls that are due at this instant. */
  private make_calls(): boolean {
    const { fiber } = this;
    let { next_call } = this;
    while (next_call !== undefined) {
      const now = after(this.start_time, next_call);
      if (this.options.on_repeat) this.repeat();
      else if (fiber.spend()) this.motion.make_call(this);
      if (!this.is_running) return true;
      ({ next_call } = this);
      // The call may have set the animation off afresh, or paused it.
      const due = next_call === undefined ? this.end_time : after(this.start_time, next_call);
      const is_paused = next_call !== undefined && (fiber.clock.held || fiber.clock.timebase.is_paused);
      if (instant(due) > instant(Math.max(now, this.start_time)) || (is_paused && now > this.start_time)) {
        this.schedule();
        return true;
      }
    }
    return false;
  }

  private repeat(): void {
    const { options } = this;
    const index = this.repeats++;
    this.write(weight_at(options, index, 1));
    if (this.may_fire) options.on_repeat!(index);
    if (this.is_running) this.fiber.spend();
  }

  private finish(): void {
    const { options } = this;
    this.unmount();
    this.flags++;
    if (this.is_ready) this.write(weight_at(options, options.repeat - 1, 1));
    else this.is_writable();
    if (!this.motion.next_step?.holds) this.stop();
    if (options.on_step && this.may_fire) options.on_step(1);
    if (options.on_complete && this.may_fire) options.on_complete();
  }

  private take_next_step(): void {
    const step = this.motion.next_step;
    if (step?.holds && this.flags & Flag.LOST) this.flags |= Flag.SILENT;
    if (!step || this.flags & Flag.SILENT) return this.settle(!(this.flags & Flag.SILENT));
    this.motion.take_next_step();
    this.length = step.duration;
    this.options = step.options;
    this.repeats = 0;
    this.flags &= ~(Flag.PHASE | Flag.READY);
  }

  /** Sets off afresh as of some seconds ago, for a spring whose target has moved or a timeline that has been changed. */
  restart(duration: number, ago = 0): void {
    this.length = duration;
    if (this.phase !== Flag.PLAYING) return;
    this.start_time = this.fiber.clock.now() - ago;
    this.schedule();
  }

  /** Moves the end of the step that is playing, for a chase whose target has moved. One that took no time had no mount. */
  end_after(duration: number): void {
    this.length = duration;
    if (!(this.flags & Flag.MOUNTED)) this.mount();
    this.schedule();
  }

  /** A shake or an additive tween with no hooks lifts the channels that it needs by itself. */
  override get reads_other_values(): boolean {
    const { on_step, on_repeat, on_complete } = this.options;
    return this.full_claim !== Claim.ADDING || !!(on_step ?? on_repeat ?? on_complete);
  }

  override pace(): Pace {
    return this.phase === Flag.PLAYING && this.end_time === Infinity ? Pace.ENDLESS : Pace.TIMED;
  }

  override finish_early(): void {
    if (this.make_finite()) this.schedule();
  }

  /** Has an endless animation end with the cycle under way. Returns whether it was endless. */
  private make_finite(): boolean {
    const { options, duration } = this;
    if (duration === Infinity) this.length = this.motion.finish_early(this);
    else if (options.repeat === Infinity) {
      this.options = amended(options, { repeat: locate(options, duration, this.elapsed).cycle + 1 });
    } else return false;
    return true;
  }

  // The short way through a step. Most steps are plain: they take some time, start at once, play once, and have one output
  // with a row. These do for them what the methods above do, with less work.

  private is_plain(clock: Clock): boolean {
    return this.options.is_plain === true && typeof this.length === 'number' && this.length > 0 && clock.rate > 0;
  }

  /** Starts a chain's later step, or returns false having done nothing. */
  private go_on_plain(): boolean {
    const { fiber } = this;
    const is_plain =
      !!(this.flags & Flag.BEGUN) &&
      !(this.flags & Flag.LOST) &&
      this.outputs?.terms === undefined &&
      this.is_plain(fiber.clock);
    return is_plain && this.motion.start_plain(this, fiber);
  }

  /** Gives a row to the output that its motion has claimed, and sleeps. Returns the sheet, for the motion to set the ends. */
  play_plain(fiber: Fiber, output: Output): Sheet {
    const { clock } = fiber;
    const { duration } = this;
    const now = (this.start_time = clock.now());
    this.flags |= Flag.PLAYING | Flag.BEGUN | Flag.CLAIMED | Flag.READY | Flag.MOUNTED | Flag.PLAIN;
    const sheet = WriteTable.of(clock.timebase).add_plain(output);
    sheet.set_span(output.row, clock, duration);
    fiber.sleep(after(now, duration), true);
    return sheet;
  }

  /** Does what `finish` does, and goes on. */
  private finish_plain(): void {
    const output = this.outputs!;
    const { motion, fiber } = this;
    const sheet = output.last_sheet!;
    if (this.mixer.claims.is_contested(output.anchor) || !sheet.is_sound(output.row) || !(this.flags & Flag.PLAIN))
      return this.go_on(true);
    this.flags = (this.flags + 1) & ~(Flag.MOUNTED | Flag.PLAIN);
    sheet.finish(output);
    const { next_step } = motion;
    if (next_step?.holds !== true) this.let_go_plain(output);
    if (this.options.on_complete !== undefined && this.may_fire) this.options.on_complete();
    const result = !(this.flags & Flag.SILENT);
    if (next_step !== undefined || !this.is_running) this.go_on(true);
    else if (!fiber.is_lone) {
      if (fiber.give_way() === false) this.settle(result);
    } else if (fiber.has_live_owner()) fiber.finish(result);
  }

  /** Lets go of its output. */
  private let_go_plain(output: Output): void {
    if (this.outputs !== output || output.claim !== Claim.HOLDING) return;
    this.outputs = undefined;
    this.mixer.claims.remove(output);
    output.last_sheet!.offer(~output.row);
  }

  /** Whether it has not been started or cancelled, which a user's getter could have done. */
  get is_unstarted(): boolean {
    return this.state <= State.OFFERED;
  }

  // Claiming and losing.

  /**
   * Chooses its test of life, and returns whether its object passes that.
   * @param peer An animation that is playing on the same object. If that watches the same, it has chosen already.
   */
  watch_life(adapter: Adapter, peer?: Animation): boolean {
    const { mortal } = this.motion;
    if (mortal === undefined) return true;
    const stated = this.mixer.custom_life_test ?? adapter.rules.is_alive;
    if (stated === undefined) this.flags |= Flag.BY_FLAGS;
    const test = stated ?? (peer?.motion.mortal === mortal ? peer.life_test : flag_test_of(mortal as Bag));
    this.life_test = test;
    return test === undefined || test(mortal as never);
  }

  /** Plans the channels afresh, and claims those that it has not lost. */
  claim(claim: Claim, is_new: boolean): void {
    const { motion, mixer } = this;
    if (is_new && motion.mortal) this.watch_life(adapter_of(motion.mortal));
    if (!this.is_writable()) return;
    const { claims } = mixer;
    const first = motion.plan(this, claim === Claim.WAITING);
    if (!this.is_live) return;
    for (let output = this.outputs; output; output = output.next) claims.remove(output);
    if (first !== this.outputs) carry_losses(claims, this.outputs, first);
    this.outputs = first;
    if (claim !== Claim.WAITING) this.flags |= Flag.CLAIMED;
    this.needed = 0;
    for (let output = first; output; output = output.next) {
      output.animation = this;
      if (!output.is_lost && output.main === output && motion.needs(output)) this.needed++;
    }
    if (first && !this.needed) return this.silence(false);
    for (let output = first; output; output = output.next) {
      if (is_new && this.full_claim === Claim.HOLDING) claims.overrule_waiting(output);
      if (!output.is_lost) claims.add(output, claim);
    }
  }

  /** Holds a list of outputs besides those that it has, for a timeline that has grown. */
  claim_more(first: Output | undefined): void {
    if (!first || !this.is_live) return;
    const added = list_of(first);
    added.at(-1)!.next = this.outputs;
    this.outputs = first;
    for (const output of added) {
      output.animation = this;
      if (output.main === output) this.needed++;
    }
    for (const output of added) if (!output.is_lost) this.mixer.claims.add(output, Claim.HOLDING);
  }

  /** Whether it, being new, silences an older animation that is still in its delay. */
  overrules(older: Animation): boolean {
    const is_rival = older.fiber.root !== this.fiber.root && older.full_claim === Claim.HOLDING;
    return is_rival && older.started < this.started && older.begins > this.begins;
  }

  /** The instant at which its delay ends. It is the root timebase's, so that animations on different clocks can be compared. */
  get begins(): number {
    const { clock } = this.fiber;
    return instant(this.mixer.now + (this.elapsed < 0 ? clock.base_time(this.start_time) - clock.timebase.now : 0));
  }

  /** Writes this instant's values, and gives up a channel, or `ALL`. There is no winner after a `release`. */
  lose(output: Output, index: number, winner?: Output): void {
    this.catch_up();
    this.give_up(output, index, winner);
  }

  /** Writes this instant's values, for another animation's sake. */
  catch_up(): void {
    if (!this.is_live || !this.is_moving || this.fiber.clock.timebase.is_written) return;
    const now = this.fiber.clock.now();
    try {
      // A takeover may come channel after channel, and one write does for them all.
      if (this.sampled_at !== now) this.sample();
      this.sampled_at = now;
    } catch (error) {
      this.fiber.fail_soon(error);
    }
  }

  /** Gives up a channel, or `ALL`, with no last write. */
  give_up(output: Output, index: number, winner?: Output): void {
    if (index === ALL ? output.is_lost : !output.holds(index)) return;
    const { mixer } = this;
    this.flags &= ~Flag.PLAIN;
    mixer.overlays?.lift(output);
    const has_gone = drop_channel(mixer.claims, output, index);
    if (!this.is_live) return;
    const is_due = this.phase === Flag.PLAYING && instant(this.end_time) <= instant(this.fiber.clock.now());
    if (!is_due) mixer.on_takeover?.(this, winner?.animation, output.layout.channels[Math.max(index, 0)]);
    if (has_gone && this.motion.needs(output.main) && !--this.needed) this.silence(is_due);
    else if (output.main.sheet) this.mount();
  }

  /**
   * Stops writing for good. It goes on waiting until it would have ended, so that its script keeps its timing.
   * @param is_due Whether it is due to end at this very instant, and so still counts as complete.
   */
  silence(is_due: boolean): void {
    this.flags |= is_due ? Flag.LOST : Flag.LOST | Flag.SILENT;
    if (is_due) return this.let_go();
    if (this.fiber.is_lone) return this.fiber.finish(false);
    this.stop();
    if (this.is_running && this.phase === Flag.PLAYING) {
      this.make_finite();
      this.schedule();
    }
  }

  override stop(): void {
    this.unmount();
    this.motion.stop(this);
    if (!this.outputs) return;
    if (this.is_running || !this.is_ready || !this.mixer.keeps(this)) this.let_go();
  }

  /** Gives up all its claims. */
  let_go(): void {
    this.unmount();
    const { claims, overlays } = this.mixer;
    for (let output = this.outputs; output; output = output.next) {
      if (output.claim === Claim.ADDING) overlays?.lift(output);
      output.drop(ALL);
      claims.remove(output);
    }
  }

  /** Goes silent if the object has died. */
  private is_writable(): boolean {
    if (this.flags & Flag.LOST) return false;
    const test = this.life_test;
    if (!test || test(this.motion.mortal as never)) return true;
    this.silence(false);
    return false;
  }

  /** Looks for a death flag that its object has gained since it started. */
  review_flags(): void {
    if (!(this.flags & Flag.BY_FLAGS)) return;
    const test = flag_test_of(this.motion.mortal as Bag);
    if (test === this.life_test) return;
    this.life_test = test;
    this.remount();
  }

  // Writing.

  /** Has an output move to the vector that its property holds now, if that is another. */
  keep_up(output: Output): void {
    if (!this.is_live || output.claim === Claim.NONE || !output.is_stale) return;
    this.mixer.claims.follow(output);
    if (output.sheet) this.mount();
  }

  /** Readies an output for a read or a write: on the right vector, and with no shakes on top. */
  private uncover(output: Output): void {
    if (output.follows) this.keep_up(output);
    this.mixer.overlays?.lift(output);
  }

  write(weight: number): void {
    if (!this.is_ready || !this.is_writable()) return;
    const at = this.motion.before_write(this, check_weight(weight, this.motion));
    if (this.motion.write_outputs()) return;
    for (let output = this.outputs; output; output = output.next) {
      if (output.sampler && !output.is_lost) this.write_output(output, output.sampler, at);
    }
  }

  write_output(output: Output, sampler: Sampler, at: number): void {
    this.uncover(output);
    if (!output.is_lost) output.write(sampler, at);
  }

  /** Writes the values that it has at this instant. */
  write_now(): void {
    const { elapsed, options } = this;
    const weight = weight_after(options, this.duration, elapsed);
    // A user's easing may have ended the animation, or skipped it ahead.
    if (this.is_moving && this.elapsed === elapsed && this.options === options) this.write(weight);
  }

  override sample(): void {
    if (!this.is_moving) return;
    // Once this instant has been written, writing again could only undo what the game has done since.
    const { clock } = this.fiber;
    if (!clock.held && !clock.timebase.is_written && this.fiber.is_owner_alive()) this.write_now();
  }

  /** The write table calls this on each frame that it cannot write by itself. */
  write_frame(): void {
    if (this.is_writable() && this.motion.before_frame(this) && this.is_running && this.is_moving) this.write_now();
  }

  /** The same for one with rows or an `on_step`, which then have to be set to the cycle under way. */
  write_and_aim(): void {
    this.review_flags();
    this.write_frame();
    if (this.flags & Flag.MOUNTED) WriteTable.of(this.fiber.clock.timebase).aim(this);
  }

  /** Calls `on_step`, unless it is between two cycles. */
  call_on_step(): void {
    if (this.fiber.clock.held) return;
    const { progress, resting } = locate(this.options, this.duration, this.elapsed);
    if (!resting && this.may_fire) this.options.on_step!(progress);
  }

  /** Has the write table look at it afresh, if it is there, after a change that its rows cannot allow for. */
  remount(): void {
    if (this.flags & Flag.MOUNTED) this.mount();
  }

  private mount(turn?: number): void {
    this.flags = (this.flags | Flag.MOUNTED) & ~Flag.PLAIN;
    WriteTable.of(this.fiber.clock.timebase).add(this, turn);
  }

  private unmount(timebase?: Timebase): void {
    if (this.flags & Flag.MOUNTED) WriteTable.of(timebase ?? this.fiber.clock.timebase).remove(this);
    this.flags &= ~(Flag.MOUNTED | Flag.PLAIN);
  }

  override retime(left: Timebase): void {
    if (this.phase === Flag.DELAYED) this.mixer.claims.backlogs.clear();
    if (!(this.flags & Flag.MOUNTED)) return;
    const turn = WriteTable.of(left).turns.get(this);
    if (left !== this.fiber.clock.timebase) this.unmount(left);
    this.mount(turn);
  }

  describe(): Description {
    const { options, length } = this;
    const is_delayed = this.phase < Flag.PLAYING || typeof length !== 'number';
    const { cycle, progress } = is_delayed ? { cycle: 0, progress: 0 } : locate(options, length, this.elapsed);
    return {
      kind: 'animation',
      ...this.motion.describe(),
      delay: is_delayed ? Math.max(this.fiber ? -this.elapsed : 0, 0) : undefined,
      cycle,
      cycles: options.repeat,
      progress,
      is_holding: !this.motion.moves,
      is_silent: (this.flags & Flag.SILENT) !== 0,
    };
  }
}
