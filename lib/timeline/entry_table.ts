import { list_of, type Output } from '../animation/output.js';
import type { Sums } from '../animation/sums.js';
import { check_finite } from '../errors.js';
import { beneath_shakes } from '../motion/offsets.js';
import type { Binding } from '../property/binding.js';
import type { Key } from '../property/shape.js';
import { instant } from '../timing/time.js';
import type { Plan } from '../tween/plan.js';
import { follows_alias, start_by_trial } from './aliases.js';
import { Changes } from './changes.js';
import { Segment, by_turn, type Channel, type ChannelSet, type Turn } from './channel.js';
import { ChannelIndex } from './channel_index.js';
import type { Entry } from './entry.js';
import { SortedList } from './sorted_list.js';
import { SegmentSum } from './sum.js';

/** Looking over this many things for each entry that is added keeps the cost of adding constant. */
export const FEW = 100;

type Lift = (binding: Binding) => void;
type Lives = (obj: object) => boolean;

/** One channel of one entry. */
interface Cell {
  readonly channel: Channel;
  /** Where it is in the entry's plans: which output, and under what name. */
  readonly output: number;
  readonly name: Key;
  segment: Segment | undefined;
  /** The start value that its segment was given. */
  start: unknown;
}

/** An entry, and what has been worked out for it. */
class Row implements Turn {
  readonly time: number;
  cells: Cell[] | undefined = undefined;
  /** A plan that has read no start values yet. */
  unread: Plan[] | undefined = undefined;

  constructor(
    readonly entry: Entry,
    readonly rank: number,
  ) {
    this.time = instant(entry.claim);
  }

  /** A plan is good for one reading, since that changes its ends. */
  take_plan(): Plan[] {
    const { unread, entry } = this;
    this.unread = undefined;
    return unread ?? list_of(entry.motion.fixed_plan(entry.options)).filter(({ sampler }) => sampler);
  }
}

const is_missing = (value: unknown): boolean => value == null || Number.isNaN(value);

/**
 * A timeline's entries, filed by channel with all their ends worked out, so that any time can be sampled with no regard to
 * the one before. That takes two steps, `arrange` and `read`, since a play claims the channels between them. Each works
 * only on the entries that are new, and on those whose start values they change.
 */
export class EntryTable {
  readonly entries: Entry[] = [];
  readonly index = new ChannelIndex();
  readonly changes = new Changes(this.index.sets);
  private unarranged: Row[] = [];
  /** The rows whose start values may be out of date. */
  private readonly stale = new Set<Row>();
  /** The rows that were left out because their objects were dead. A pool may bring one back to life. */
  private dead: Row[] = [];

  /** @param original A table whose base values stand in for the properties' own, where it has read them. */
  constructor(private readonly original?: EntryTable) {}

  add(entry: Entry): void {
    this.unarranged.push(new Row(entry, this.entries.push(entry)));
  }

  /** Has the next `arrange` look again at the entries of dead objects. */
  revive(): void {
    if (!this.dead.length) return;
    this.unarranged = this.unarranged.concat(this.dead);
    this.dead = [];
  }

  /** Finds the channels of the new entries, and returns their sets. It reads no start value. */
  arrange(lives: Lives): ChannelSet[] {
    const { unarranged, index } = this;
    const sets: ChannelSet[] = [];
    if (unarranged.length && index.vector_count <= FEW * unarranged.length) index.catch_up(lives);
    // An entry that is refused stays here, so that the next use tries it again.
    unarranged.sort((one, other) => by_turn(other, one));
    for (let row; (row = unarranged.at(-1)); unarranged.pop()) {
      if (lives(row.entry.motion.obj)) {
        for (const { channel } of row.cells ?? this.find_cells(row)) sets.push(channel.set);
        this.stale.add(row);
      } else this.dead.push(row);
    }
    return sets;
  }

  private find_cells(row: Row): Cell[] {
    row.unread = row.take_plan();
    return (row.cells = row.unread.flatMap((plan, output) =>
      this.index
        .channels_for(plan)
        .map((channel, at) => ({ channel, output, name: plan.layout.names[at], segment: undefined, start: undefined })),
    ));
  }

  /**
   * Works out where the new entries start, and the later ones that they change. A property is read only once.
   * @param sums What additive tweens outside the timeline have added, if it is being played.
   */
  read(lives: Lives, sums?: Sums): void {
    const { stale } = this;
    if (!stale.size) return;
    const queue = new SortedList<Row>();
    for (const row of stale) queue.add(row.time, row, row.rank);
    const requeue = (row: Row): void => {
      if (!stale.has(row)) queue.add(row.time, row, row.rank);
      stale.add(row);
    };
    beneath_shakes((lift) => {
      for (let item = queue.first; item; item = item.next) {
        const row = item.value;
        if (!lives(row.entry.motion.obj)) this.dead.push(row);
        else if (this.read_row(row, lift, sums)) this.pass_on(row, requeue);
        stale.delete(row);
      }
    });
  }

  /** Returns whether its values have changed. */
  private read_row(row: Row, lift: Lift, sums?: Sums): boolean {
    const cells = row.cells!;
    // A sum rests on more than a start value, so it is always made afresh.
    const is_current = ({ channel, segment, start }: Cell): boolean =>
      !!segment && !segment.sum && !channel.segment_before(row)?.sum && Object.is(start, start_of(channel, row, lift));
    if (cells.every(is_current)) return false;
    const plans = row.take_plan();
    const starts = this.start(row, plans, lift, sums);
    const sets = new Set<ChannelSet>();
    cells.forEach((cell, at) => {
      const { channel, segment } = cell;
      const index = index_of(cell, plans);
      if (index < 0) return;
      const interpolator = plans[cell.output].sampler!;
      const filed = segment ?? new Segment(row, interpolator, index);
      filed.sum = sum_for(channel, filed, lift);
      filed.interpolator = interpolator;
      filed.index = index;
      channel.base ??= interpolator.from(index);
      cell.start = starts[at];
      this.changes.mark(channel.set);
      if (segment) return;
      channel.segments.add(row.time, (cell.segment = filed), row.rank);
      sets.add(channel.set);
    });
    for (const set of sets) this.changes.add(row.entry, set);
    return true;
  }

  /** Gives a row's plans their start values, and returns those. */
  private start(row: Row, plans: readonly Plan[], lift: Lift, sums?: Sums): unknown[] {
    for (const plan of plans) {
      plan.follow();
      lift(plan);
    }
    const starts = row.cells!.map((cell) => {
      const { channel } = cell;
      const index = index_of(cell, plans);
      if (index < 0) return undefined;
      const plan = plans[cell.output];
      channel.base ??= this.base_of(plan, index, sums);
      const start = start_of(channel, row, lift);
      if (start !== undefined) plan.sampler!.start_at(index, start as number);
      return start;
    });
    for (const plan of plans) plan.sampler!.read(plan, row.entry.options, row.entry);
    return starts;
  }

  private base_of(output: Output, index: number, sums?: Sums): unknown {
    const found =
      this.original?.index.find(output, index)?.base ?? (sums ? sums.read_beneath(output, index) : output.read(index));
    return is_missing(found) ? undefined : found;
  }

  /** Visits the rows that start from where a row leaves its channels. */
  private pass_on({ cells, time, rank }: Row, visit: (row: Row) => void): void {
    for (const { channel } of cells!) {
      for (const { segments } of channel.set.aliases?.flatMap((set) => set.channels) ?? [channel]) {
        const next = segments.first_from(time, rank + 1);
        if (next) visit(next.value.turn as Row);
      }
    }
  }

  /**
   * The plan that an entry would have if it were added and read now. It reads the entry's base values afresh, so it is
   * only for a table that is never played.
   */
  try_entry(entry: Entry, lives: Lives): Plan | undefined {
    if (!lives(entry.motion.obj)) return undefined;
    this.revive();
    this.arrange(lives);
    const row = new Row(entry, Infinity);
    const cells = this.find_cells(row);
    const plans = row.take_plan();
    beneath_shakes((lift) => {
      plans.forEach(lift);
      for (const cell of cells) this.rebase(cell.channel, this.base_of(plans[cell.output], index_of(cell, plans)));
      this.read(lives);
      this.start(row, plans, lift);
    });
    return plans[0];
  }

  private rebase(channel: Channel, base: unknown): void {
    if (base === undefined || Object.is(base, channel.base)) return;
    channel.base = base;
    const { first } = channel.segments;
    if (first) this.stale.add(first.value.turn as Row);
  }
}

/** A channel's index in its plan. It is -1 if the value has lost that channel since the entry was first planned. */
const index_of = ({ output, name }: Cell, plans: readonly Plan[]): number => plans[output]?.layout.index_of(name) ?? -1;

/** An additive entry's values are amounts. */
function start_of(channel: Channel, row: Row, lift: Lift): unknown {
  if (row.entry.options.additive) return 0;
  return follows_alias(channel, row) ? start_by_trial(channel, row, lift) : channel.start_for(row);
}

function sum_for(channel: Channel, segment: Segment, lift: Lift): SegmentSum | undefined {
  const { turn, entry } = segment;
  const is_renamed = follows_alias(channel, turn);
  const before = is_renamed ? undefined : channel.segment_before(turn);
  if (!entry.options.additive) return SegmentSum.holding(segment, before);
  const value = is_renamed ? start_by_trial(channel, turn, lift) : channel.base;
  return SegmentSum.adding(segment, before ?? check_finite(value, 'the value to add to', entry.where));
}
