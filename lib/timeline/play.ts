import type { Animation } from '../animation/animation.js';
import { Motion } from '../animation/motion.js';
import type { Output } from '../animation/output.js';
import { refuse } from '../errors.js';
import type { Subject } from '../scheduler/description.js';
import { Precision, after, instant } from '../timing/time.js';
import { Cycles, PLAY, type PlayOptions } from './cycles.js';
import type { Call } from './entry.js';
import { PlayOutputs } from './play_outputs.js';
import type { Mover, Playhead } from './playhead.js';

/** How many of a timeline's entries are looked at to describe it. */
const MOST_DESCRIBED = 20;

/** One play of a timeline. Its animation lasts from where the playhead is to the end of the last cycle. */
export class Play extends Motion implements Mover {
  readonly where = PLAY;
  /** Each object is looked at by itself. */
  readonly mortal = undefined;
  private animation: Animation = undefined!;
  private outputs: PlayOutputs = undefined!;
  private cycles: Cycles = undefined!;
  /** The cycle that the playhead's `time` belongs to. */
  private cycle = 0;
  /** The time that it last wrote. */
  private written = NaN;
  private readonly lives = (obj: object): boolean => this.animation.mixer.is_alive(obj);

  constructor(
    private readonly head: Playhead,
    private readonly options: Required<PlayOptions>,
  ) {
    super();
  }

  /** Once this is false it writes and calls no more. */
  private get is_moving(): boolean {
    return this.head.mover === this;
  }

  private get present_cycle(): number {
    return Math.max(this.cycle, this.cycles.cycle_at(this.animation.elapsed));
  }

  get time(): number {
    const { cycles, animation } = this;
    const { elapsed, duration } = animation;
    // An endless timeline that has had to end.
    if (cycles.duration > duration && elapsed >= duration - Precision.SLACK) return after(cycles.origin, duration);
    return cycles.time_at(this.present_cycle, elapsed);
  }

  /** Has the animation run from where the playhead is now. */
  private set_out(direction: number, cycles_left: number, rested = 0): void {
    const { time, length } = this.head;
    this.cycles = new Cycles(this.options, length, time, direction, length < Infinity ? cycles_left : 0, rested);
    this.cycle = 0;
    this.animation.restart(this.cycles.duration);
  }

  /** Takes the playhead to a time of this cycle or a later one. */
  private move_to(cycle: number, time: number): void {
    const { head, cycles } = this;
    // A call at the point where it turns round is crossed once.
    if (cycle === this.cycle + 1 && cycles.rewinds) head.move_to(cycles.origin_of(cycle));
    else if (cycle > this.cycle) head.jump_to(cycles.origin_of(cycle));
    this.cycle = cycle;
    head.move_to(time);
  }

  plan(animation: Animation): Output | undefined {
    const { head, options } = this;
    const { table, length } = head;
    if (options.repeat > 1 && length === Infinity) {
      refuse(PLAY, 'the timeline has an endless entry, so it has no end to repeat from', RangeError);
    }
    if (options.repeat === Infinity && !(length + options.repeat_delay)) {
      refuse(PLAY, 'an endless repeat needs a timeline with a length above 0, got 0', RangeError);
    }
    this.animation = animation;
    this.outputs = new PlayOutputs(animation);
    this.set_out(head.direction, options.repeat - 1);
    table.revive();
    table.arrange(this.lives);
    const outputs = this.outputs.add(table.index.sets);
    if (!outputs && table.entries.length) animation.silence(false);
    return outputs;
  }

  read(animation: Animation): void {
    const { head } = this;
    head.mover?.resign();
    if (!animation.is_running) return;
    head.mover = this;
    head.calls.set_out(head.direction);
    head.seeker.forget();
    this.set_out(head.direction, this.options.repeat - 1);
    this.take_new_entries();
    head.table.changes.mark_all();
  }

  private take_new_entries(): void {
    const { table } = this.head;
    this.animation.claim_more(this.outputs.add(table.arrange(this.lives)));
    table.read(this.lives, this.animation.mixer.claims.sums);
  }

  override get writes_at_start(): boolean {
    return true;
  }

  override write_outputs(): boolean {
    this.outputs.review();
    if (this.is_moving) this.head.table.changes.write((this.written = this.time), this.outputs);
    return true;
  }

  /** The next call on the way, and the cycle that it comes in. */
  private upcoming(): [call: Call, cycle: number] | undefined {
    const { head, cycles } = this;
    let { cycle } = this;
    let call = head.calls.next(head.time, cycles.direction_of(cycle));
    // If the only calls are where it turns round, the next cycle has none.
    while (!call && cycle < Math.min(this.cycle + 2, cycles.last)) {
      cycle++;
      call = head.calls.first(cycles.origin_of(cycle), cycles.direction_of(cycle), !cycles.rewinds);
    }
    return call && [call, cycle];
  }

  override next_call(): number | undefined {
    const upcoming = this.is_moving ? this.upcoming() : undefined;
    if (!upcoming) return undefined;
    const [{ time }, cycle] = upcoming;
    return !cycle && instant(time) === instant(this.cycles.origin) ? 0 : this.cycles.elapsed_at(cycle, time);
  }

  override make_call(animation: Animation): void {
    const { head } = this;
    const [call, cycle] = this.upcoming()!;
    this.move_to(cycle, call.time);
    if (instant(this.written) !== instant(call.time)) animation.write_now();
    // A setter may have changed the timeline.
    if (!this.is_moving || instant(head.time) !== instant(call.time)) return;
    const direction = this.cycles.direction_of(this.cycle);
    if (head.calls.next(head.time, direction) === call) head.calls.make(call, direction);
  }

  amend(change: () => void): void {
    const { head, animation } = this;
    const { fiber } = animation;
    fiber.runtime.control(() => {
      this.move_to(this.present_cycle, this.time);
      const { cycles, cycle } = this;
      const { time, direction } = head;
      change();
      const rested = head.time === time ? Math.max(animation.elapsed - cycles.end_of(cycle), 0) : 0;
      this.set_out(cycles.direction_of(cycle) * direction * head.direction, cycles.last - cycle, rested);
      try {
        this.take_new_entries();
        if (fiber.is_owner_alive()) animation.write_now();
      } catch (error) {
        fiber.fail_soon(error);
      }
    }, undefined);
  }

  resign(): void {
    const { animation } = this;
    const is_due = animation.elapsed >= animation.duration - Precision.SLACK;
    if (animation.is_running) animation.silence(is_due && animation.outputs !== undefined);
    this.stop();
  }

  /** Leaves the playhead where it is. */
  override stop(): void {
    if (!this.is_moving) return;
    this.move_to(this.present_cycle, this.time);
    this.head.mover = undefined;
    this.head.seeker.forget();
  }

  override finish_early({ elapsed }: Animation): number {
    const { cycles, head } = this;
    if (cycles.last === Infinity) {
      cycles.last = this.present_cycle;
      return Math.max(cycles.duration, elapsed);
    }
    if (this.is_moving) head.move_to(this.time);
    return Math.max(head.resting_time - cycles.origin, 0);
  }

  describe(): Subject {
    const { table, length, direction } = this.head;
    const motions = table.entries.slice(0, MOST_DESCRIBED).map(({ motion }) => motion);
    const going = this.is_moving ? this.cycles.direction_of(this.present_cycle) : direction;
    return {
      name: 'timeline',
      objects: motions.map(({ obj }) => obj),
      properties: motions.flatMap((motion) => motion.describe().properties),
      playhead: { time: (this.is_moving ? this : this.head).time, length, reversed: going < 0 },
    };
  }
}
