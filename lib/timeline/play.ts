import { Animation } from '../animation/animation.js';
import type { Channel } from '../animation/channel.js';
import { refuse } from '../errors.js';
import { is_alive } from '../property/alive.js';
import type { Subject } from '../scheduler/description.js';
import { amended, type Options } from '../timing/options.js';
import { Precision, after, instant } from '../timing/time.js';
import { subject_of } from '../tween/subject.js';
import type { Contents } from './contents.js';
import { Cycles } from './cycles.js';
import { Side, is_living, type Lives } from './entry.js';
import { PLAY } from './options.js';
import { PlayWriter } from './play_writer.js';
import type { Mover, Playhead } from './playhead.js';

/** How many of a timeline's entries are looked at to describe it. */
const MOST_DESCRIBED = 20;

const NO_HOOK = (): void => {};

/** One play of a timeline. It lasts from where the playhead is to the end of the last cycle. */
export class Play extends Animation implements Mover {
  readonly where = PLAY;
  /** Each object is looked at by itself. */
  readonly mortal = undefined;
  readonly is_steady = true;
  private writer: PlayWriter = undefined!;
  private cycles: Cycles = undefined!;
  /** The cycle that the playhead's `time` belongs to. */
  private cycle = 0;
  /** The time that it last wrote. */
  private written = NaN;
  /** Whether `on_repeat` has been called for the playhead's cycle. */
  private is_reported = false;
  /** The children that it watches: the first so many of a list. */
  private children: readonly Contents[] = [];
  private watched = 0;

  constructor(
    private readonly head: Playhead,
    private readonly given: Options,
  ) {
    super();
    // As an animation it has one cycle. It always has an `on_step`, since an entry that has one may be added at any time.
    this.options = amended(given, { repeat: 1, repeat_delay: 0, on_step: given.on_step ?? NO_HOOK });
  }

  get lives(): Lives {
    return (this.claims.custom_life_test as Lives | undefined) ?? is_alive;
  }

  override get suits_rows(): boolean {
    return false;
  }

  /** Once this is false it writes and calls no more. */
  private get has_playhead(): boolean {
    return this.head.mover === this;
  }

  private get present_cycle(): number {
    return Math.max(this.cycle, this.cycles.cycle_at(this.elapsed));
  }

  get time(): number {
    const { cycles, elapsed, duration } = this;
    // An endless timeline that has had to end.
    if (cycles.duration > duration && elapsed >= duration - Precision.SLACK) return after(cycles.origin, duration);
    return cycles.time_at(this.present_cycle, elapsed);
  }

  /** Has it run from where the playhead is now. */
  private plan_cycles(direction: number, cycles_left: number, rested = 0): void {
    const { time, length } = this.head;
    this.cycles = new Cycles(this.given, length, time, direction, length < Infinity ? cycles_left : 0, rested);
    this.cycle = 0;
    this.reschedule(this.cycles.duration, this.fiber.clock.now());
  }

  /** Takes the playhead to a time of this cycle or a later one. */
  private move_to(cycle: number, time: number): void {
    const { head, cycles } = this;
    // A call at the point where it turns round is crossed once.
    if (cycle === this.cycle + 1 && cycles.rewinds) head.move_to(cycles.origin_of(cycle));
    else if (cycle > this.cycle) head.jump_to(cycles.origin_of(cycle));
    this.is_reported &&= cycle === this.cycle;
    this.cycle = cycle;
    head.move_to(time);
  }

  protected plan(): readonly Channel[] {
    const { head, given: repeating } = this;
    const { table, length } = head;
    if (repeating.repeat > 1 && length === Infinity) {
      refuse(PLAY, 'the timeline has an endless entry, so it has no end to repeat from', RangeError);
    }
    if (repeating.repeat === Infinity && !(length + repeating.repeat_delay)) {
      refuse(PLAY, 'an endless repeat needs a timeline with a length above 0, got 0', RangeError);
    }
    // After a delay it is planned again, and the channels with which it waited are not used.
    this.writer = new PlayWriter(this);
    this.plan_cycles(head.direction, repeating.repeat - 1);
    table.revive(this.lives);
    table.arrange(this.lives);
    const channels = this.writer.add(table.index.lanes);
    // Having no channels is no sign of death, since a shake of no strength has none.
    const { entries } = head.flat;
    if (entries.length && !entries.some(({ entry }) => is_living(entry.tween, this.lives))) this.silence(false);
    return channels;
  }

  protected read(): void {
    const { head } = this;
    head.mover?.resign();
    this.writer.catch_up_rivals();
    if (!this.is_running) return;
    head.mover = this;
    head.calls.set_out(head.direction);
    head.refresh(this.lives);
    this.plan_cycles(head.direction, this.given.repeat - 1);
    this.take_new_entries();
  }

  private take_new_entries(): void {
    const { table, flat } = this.head;
    if (this.has_playhead) this.watch(flat.update().children);
    const added = this.writer.add(table.arrange(this.lives));
    if (this.is_live) {
      for (const channel of added) (this.channels as Channel[]).push(channel);
      this.add_claims(added, false);
    }
    table.read(this.lives, ({ lane }) => this.writer.read(lane));
  }

  /** Has these children tell it of their changes, and no others. Each list of watchers is replaced, since it may be in use. */
  private watch(children: readonly Contents[]): void {
    if (children !== this.children) {
      for (const child of this.children) child.watchers = child.watchers.filter((watcher) => watcher !== this);
      [this.children, this.watched] = [children, 0];
    }
    for (; this.watched < children.length; this.watched++) {
      const child = children[this.watched];
      if (!child.watchers.includes(this)) child.watchers = [...child.watchers, this];
    }
  }

  /** It writes as soon as it starts, and not only with the next frame. */
  protected override set_out(): void {
    this.write_now();
    if (this.is_running) super.set_out();
  }

  protected override write_channels(): void {
    this.writer.review();
    if (this.has_playhead) this.head.table.changes.write((this.written = this.time), this.writer);
  }

  /** The time of the next call on the way, the cycle that it comes in, and whether it is that cycle's `on_repeat`. */
  private upcoming(): [time: number, cycle: number, is_repeat: boolean] | undefined {
    const { head, cycles } = this;
    let { cycle } = this;
    let time = head.calls.next_time(head.time, cycles.direction_of(cycle));
    while (time === undefined && cycle < cycles.last) {
      const is_unreported = this.given.on_repeat && (cycle > this.cycle || !this.is_reported);
      if (is_unreported) return [cycles.time_at(cycle, Infinity), cycle, true];
      // If the only calls are hooks, or are where it turns round, the next cycle may have none.
      if (++cycle > this.cycle + 2) return undefined;
      const side = cycles.rewinds ? Side.AFTER : Side.ON;
      time = head.calls.first_time(cycles.origin_of(cycle), cycles.direction_of(cycle), side);
    }
    return time === undefined ? undefined : [time, cycle, false];
  }

  protected override next_call(): number | undefined {
    const upcoming = this.has_playhead ? this.upcoming() : undefined;
    if (!upcoming) return undefined;
    const [time, cycle] = upcoming;
    const elapsed = !cycle && instant(time) === instant(this.cycles.origin) ? 0 : this.cycles.elapsed_at(cycle, time);
    // An endless timeline that has had to end has calls for ever.
    return elapsed > this.duration + Precision.SLACK ? undefined : elapsed;
  }

  protected override make_call(): void {
    const { head } = this;
    const [time, cycle, is_repeat] = this.upcoming()!;
    this.move_to(cycle, time);
    if (instant(this.written) !== instant(time)) this.write_now();
    // A setter may have changed the timeline.
    if (!this.has_playhead || instant(head.time) !== instant(time)) return;
    if (!is_repeat) return head.calls.make_next(head.time, this.cycles.direction_of(this.cycle), this.lives);
    this.is_reported = true;
    if (this.may_fire) this.given.on_repeat!(this.repeats++);
  }

  override call_on_step(): void {
    const { head, given } = this;
    const { stepped } = head.flat;
    if (!this.has_playhead || (!stepped.length && !given.on_step)) return;
    const { time, cycles, present_cycle } = this;
    if (this.elapsed > cycles.end_of(present_cycle) + Precision.SLACK) return;
    const direction = cycles.direction_of(present_cycle);
    for (const placed of stepped) if (this.may_fire) placed.call_on_step(time, direction, this.lives);
    const share = head.length ? time / head.length : 1;
    if (this.may_fire) given.on_step?.(direction > 0 ? share : 1 - share);
  }

  amend(change?: () => void): void {
    const { head, fiber } = this;
    if (!this.has_playhead) return;
    fiber.runtime.control(() => {
      this.move_to(this.present_cycle, this.time);
      const { cycles, cycle } = this;
      const { time, direction } = head;
      change?.();
      this.is_reported &&= head.time === time && head.direction === direction;
      const rested = head.time === time ? Math.max(this.elapsed - cycles.end_of(cycle), 0) : 0;
      this.plan_cycles(cycles.direction_of(cycle) * direction * head.direction, cycles.last - cycle, rested);
      try {
        this.take_new_entries();
        if (fiber.is_owner_alive()) this.write_now();
      } catch (error) {
        fiber.fail_soon(error);
      }
    }, undefined);
  }

  resign(): void {
    const is_at_the_end = this.elapsed >= this.duration - Precision.SLACK;
    if (this.is_running) this.silence(is_at_the_end && this.channels.length > 0);
    this.leave_playhead();
  }

  override stop(): void {
    this.leave_playhead();
    super.stop();
  }

  /** Leaves the playhead where it is. */
  private leave_playhead(): void {
    if (!this.has_playhead) return;
    this.move_to(this.present_cycle, this.time);
    this.head.mover = undefined;
    this.watch([]);
  }

  protected override earliest_end(): number {
    const { cycles, head, elapsed } = this;
    if (cycles.last === Infinity) {
      cycles.last = this.present_cycle;
      return Math.max(cycles.duration, elapsed);
    }
    if (this.has_playhead) head.move_to(this.time);
    return Math.max(head.flat.resting_time(head.time) - cycles.origin, 0);
  }

  override subject(): Subject {
    const { flat, length, direction } = this.head;
    const tweens = flat
      .update()
      .entries.slice(0, MOST_DESCRIBED)
      .map(({ entry }) => entry.tween);
    const going = this.has_playhead ? this.cycles.direction_of(this.present_cycle) : direction;
    return {
      name: 'timeline',
      objects: tweens.map(({ obj }) => obj),
      properties: tweens.flatMap((tween) => subject_of(tween).properties),
      playhead: { time: (this.has_playhead ? this : this.head).time, length, reversed: going < 0 },
    };
  }
}
