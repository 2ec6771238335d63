import type { Claimant } from '../runtime/claims.js';
import { Pace, State } from '../runtime/operation.js';
import { is_there_and_back, length_of, locate, weight_at } from '../timing/cycle.js';
import { amended, read_duration, type Duration, type Options } from '../timing/options.js';
import { after, instant } from '../timing/time.js';
import type { Key } from '../values/shape.js';
import { Bit, Writer } from './writer.js';

/** What a chain does next. A step with no target writes nothing: it is a wait, or a call. */
export interface Step {
  target: unknown;
  duration: Duration;
  options: Options;
  next: Step | undefined;
  /** False only for the chain's own `on_complete`, which comes after the channels have been let go. */
  holds: boolean;
}

/**
 * The life of a tween or a chain: delay, claim, cycles, hooks and the final write. It wakes only at its events; between
 * them the table writes its rows. Subclasses say what the channels are.
 */
export abstract class Motion extends Writer implements Claimant {
  /** How many times `on_repeat` has been due. */
  private repeats = 0;

  constructor(
    obj: object,
    readonly key: Key | undefined,
    public target: unknown,
    duration: Duration,
    options: Options,
    public following: Step | undefined,
  ) {
    super(obj, duration, options);
  }

  /** Takes the channels. */
  protected abstract claim(): void;
  protected abstract unclaim(): void;
  /** Settles the step's ends, and returns the distance between them if the duration is a speed. */
  protected abstract read(): number;
  /** Stops writing a channel, and returns whether that was the last. */
  protected abstract give_up(anchor: object, key: Key): boolean;
  /** A channel's value at a weight, if this step moves it. */
  abstract value_at(anchor: object, key: Key, weight: number): number | undefined;

  begin(): void {
    this.wake();
  }

  override wake(): void {
    const { fiber } = this;
    // After a final write that was an event of its own, the others at this instant come before the next step.
    let timed = (this.bits & Bit.PHASE) === Bit.PLAYING && this.target !== undefined;
    while (this.state === State.RUNNING) {
      const phase = this.bits & Bit.PHASE;
      if (phase === Bit.ENTERING ? this.enter() : phase === Bit.DELAYED && this.play()) return;
      if (phase === Bit.PLAYING) {
        if (!this.is_repeating) this.finish();
        else if (this.repeat()) return;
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

  /** When the next event of a playing step is due. */
  get due(): number {
    const cycles = this.is_repeating ? this.repeats + 1 : this.options.repeat;
    return after(this.start, length_of(this.options, this.duration as number, cycles));
  }

  protected schedule(): void {
    const { due } = this;
    if (due < Infinity) this.fiber.sleep(due, !this.is_repeating && this.target !== undefined);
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

  protected silence(bits: Bit): void {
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
}
