import { length_of, locate } from '../timing/cycle.js';
import { amended, type Options } from '../timing/options.js';
import { Precision, after } from '../timing/time.js';
import { CallList } from './call_list.js';
import type { Child, Contents, Item } from './contents.js';
import { is_living, weight_of, type Call, type Entry, type Lives } from './entry.js';
import { Fold } from './fold.js';

/** Where some contents lie in the outermost timeline. */
class TimeMap {
  /** @param speed Their seconds for each of the timeline's. */
  constructor(
    private readonly offset: number,
    readonly speed: number,
    readonly fold: Fold | undefined,
    readonly calls: CallList,
  ) {}

  time_of(time: number): number {
    return this.offset === 0 && this.speed === 1 ? time : after(this.offset, time / this.speed);
  }

  /** The map of what starts at one of its times. If that has cycles or is reversed, it is in a new fold. */
  inner(
    start: number,
    speed: number,
    length: number,
    repeating: Options,
    repeat: number,
    is_reversed = false,
    rank = 0,
  ): TimeMap {
    const [offset, rate] = [this.time_of(start), this.speed * speed];
    if (repeat === 1 && !is_reversed) return new TimeMap(offset, rate, this.fold, this.calls);
    const timing = amended(repeating, { repeat, repeat_delay: repeating.repeat_delay / rate });
    const fold = new Fold(offset, length / rate, timing, is_reversed, this.fold, rank);
    return new TimeMap(offset, rate, fold, new CallList(fold, this.calls));
  }
}

/** An entry as the outermost timeline has it. Within a fold, its times are those of the one pass. */
export class Placed {
  readonly claim: number;
  readonly start: number;
  readonly end: number;
  private readonly speed: number;
  readonly fold: Fold | undefined;
  /** The last time that it was asked for its weight at, as it is by each of its channels, and the answer. */
  private weighed = NaN;
  private weight = NaN;

  /** @param rank The entries that were added before it, counting those of a child where the child was added. */
  constructor(
    readonly entry: Entry,
    map: TimeMap,
    readonly rank: number,
  ) {
    this.claim = map.time_of(entry.claim);
    this.start = map.time_of(entry.start);
    this.end = map.time_of(entry.end);
    this.speed = map.speed;
    this.fold = map.fold;
  }

  weight_at(time: number): number {
    if (time === this.weighed && this.entry.course === undefined) return this.weight;
    const { entry } = this;
    const elapsed = time >= this.end - Precision.SLACK ? entry.end - entry.start : (time - this.start) * this.speed;
    if (entry.course !== undefined) entry.course.before_values?.(elapsed, entry.duration);
    this.weight = weight_of(entry.options, entry.duration, elapsed, entry);
    this.weighed = time;
    return this.weight;
  }

  /** Calls `on_step` if a play that is at a time is passing forwards through it. At its end, `on_complete`'s call does that. */
  call_on_step(time: number, direction: number, lives: Lives): void {
    const { options, duration, tween } = this.entry;
    const folds: Fold[] = [];
    for (let { fold } = this as { fold?: Fold }; fold; fold = fold.outer) folds.unshift(fold);
    for (const fold of folds) {
      const cycle = fold.cycle_at(time);
      if (time < fold.start || time > fold.start_of(cycle) + fold.length + Precision.SLACK) return;
      direction *= fold.direction_of(cycle);
      time = fold.fold(time);
    }
    if (direction < 0 || time < this.start || time >= this.end - Precision.SLACK) return;
    const { progress, resting } = locate(options, duration, (time - this.start) * this.speed);
    if (!resting && is_living(tween, lives)) options.on_step!(progress);
  }

  /** When the cycle that is under way at a time ends. */
  cycle_end(time: number): number {
    const { options, duration } = this.entry;
    const cycles = locate(options, duration, (time - this.start) * this.speed).cycle + 1;
    return after(this.start, length_of(options, duration, cycles) / this.speed);
  }
}

/** A timeline with its children unpacked, so that depth costs a seek or a play nothing. `update` brings it up to date. */
export class Flat {
  /** Each is made afresh when a child has changed. Until then it only grows. */
  entries: Placed[] = [];
  calls = new CallList();
  /** What each of its children has, at any depth. */
  children: Contents[] = [];
  /** The entries that have an `on_step`. */
  stepped: Placed[] = [];
  /** For each thing that is endless, when its cycle under way at a time ends. */
  private cycle_ends: ((time: number) => number)[] = [];
  private unpacked = 0;
  private revision = 0;

  constructor(private readonly contents: Contents) {}

  update(): this {
    const { items, revision } = this.contents;
    if (revision !== this.revision) {
      [this.entries, this.calls, this.children, this.stepped, this.cycle_ends] = [[], new CallList(), [], [], []];
      this.unpacked = 0;
      this.revision = revision;
    }
    if (this.unpacked === items.length) return this;
    // This stands in for the call stack, which deep nesting would overflow.
    const open = [{ items, next: this.unpacked, map: new TimeMap(0, 1, undefined, this.calls) }];
    this.unpacked = items.length;
    for (let top; (top = open.at(-1));) {
      const item: Item | undefined = top.items[top.next++];
      if (item === undefined) open.pop();
      else if (item.kind === 'entry') this.add_entry(item, top.map);
      else if (item.kind === 'call') add_call(item, top.map);
      else open.push({ items: item.contents.items, next: 0, map: this.map_of(item, top.map) });
    }
    return this;
  }

  /** An entry of the timeline itself, as it would have it. */
  place(entry: Entry): Placed {
    return new Placed(entry, new TimeMap(0, 1, undefined, this.calls), Infinity);
  }

  private add_entry(entry: Entry, map: TimeMap): void {
    const placed = new Placed(entry, map, this.entries.length);
    this.entries.push(placed);
    if (entry.options.on_step !== undefined) this.stepped.push(placed);
    if (entry.end === Infinity) this.cycle_ends.push((time) => placed.cycle_end(time));
  }

  private map_of({ contents, start, speed, repeating, cycles, reversed }: Child, outer: TimeMap): TimeMap {
    const { length } = contents;
    this.children.push(contents);
    const map = outer.inner(
      start,
      speed,
      length,
      repeating,
      cycles,
      reversed && length < Infinity,
      this.entries.length,
    );
    const fold = map.fold!;
    if (cycles === Infinity) this.cycle_ends.push((time) => after(fold.start_of(fold.cycle_at(time)), fold.length));
    return map;
  }

  /** Where an endless timeline stops if it has to: all else is over, and each endless thing has finished a cycle. */
  resting_time(time: number): number {
    const from = Math.max(time, this.contents.last_event);
    return this.update().cycle_ends.reduce((latest, cycle_end) => Math.max(latest, cycle_end(from)), from);
  }
}

function add_call(call: Call, map: TimeMap): void {
  if (!call.repeating) return map.calls.add(call, map.time_of(call.time));
  const { options, start, duration } = call.repeating;
  const cycles = map.inner(start, 1, duration, amended(options, { repeat_mode: 'restart' }), options.repeat - 1);
  cycles.calls.add(call, cycles.time_of(duration), cycles.fold !== map.fold);
}
