import { takes_back } from '../animation/sums.js';
import { instant } from '../timing/time.js';
import type { Segment } from './lane.js';

/** A list of additive segments. Each sum shares the one before it for as long as none of them ends. */
interface Adders {
  readonly segment: Segment;
  readonly next: Adders | undefined;
  /** The earliest and the latest end in the list. */
  readonly first_end: number;
  readonly last_end: number;
}

const with_adder = (segment: Segment, next: Adders | undefined): Adders => ({
  segment,
  next,
  first_end: Math.min(segment.entry.end, next?.first_end ?? Infinity),
  last_end: Math.max(segment.entry.end, next?.last_end ?? 0),
});

function total_of(adders: Adders | undefined, time: number): number {
  let total = 0;
  for (; adders; adders = adders.next) total += adders.segment.own_value_at(time) as number;
  return total;
}

/** The part of that total that is to be taken back, or else the rest of it. */
function part_of(adders: Adders | undefined, time: number, is_returning: boolean): number {
  let total = 0;
  for (; adders; adders = adders.next) {
    const { segment } = adders;
    if (takes_back(segment.entry.options, segment.channel) === is_returning)
      total += segment.own_value_at(time) as number;
  }
  return total;
}

/**
 * A channel's value during a segment that has additive entries in it. As with tweens, the holder carries what has been
 * added since it took the channel, and the whole of an entry that ends where it began. Amounts that are complete are folded
 * into one number, so only those that move cost time.
 */
export class SegmentSum {
  /** When it stops changing. */
  readonly end: number;

  /** @param holder The entry that holds the channel, or the channel's value if none does. */
  private constructor(
    readonly holder: Segment | number,
    private readonly settled: number,
    private readonly adders: Adders | undefined,
  ) {
    this.end = Math.max(typeof holder === 'number' ? 0 : holder.entry.end, adders?.last_end ?? 0);
  }

  /** The sum once an additive segment has joined what came before it. */
  static adding(segment: Segment, before: Segment | number): SegmentSum {
    const sum = typeof before === 'number' ? undefined : before.sum?.as_of(segment.entry.claim);
    return new SegmentSum(sum?.holder ?? before, sum?.settled ?? 0, with_adder(segment, sum?.adders));
  }

  /** The sum once a segment has taken the channel, if anything is still adding to it. */
  static holding(segment: Segment, before: Segment | undefined): SegmentSum | undefined {
    const { claim } = segment.entry;
    const adders = before?.sum?.as_of(claim).adders;
    return adders && new SegmentSum(segment, -part_of(adders, claim, false), adders);
  }

  as_of(time: number): SegmentSum {
    const is_over = (end: number): boolean => instant(end) <= instant(time);
    let { settled, adders } = this;
    const kept: Segment[] = [];
    for (; adders && is_over(adders.first_end); adders = adders.next) {
      const { segment } = adders;
      if (is_over(segment.entry.end)) settled += segment.own_value_at(segment.entry.end) as number;
      else kept.push(segment);
    }
    return new SegmentSum(
      this.holder,
      settled,
      kept.reduceRight((rest, segment) => with_adder(segment, rest), adders),
    );
  }

  /** A value of the holder's, with what has been added by a time. A `lerp` may give something that cannot be added to. */
  on_top_of(value: unknown, time: number): unknown {
    return typeof value === 'number' ? value + (this.settled + total_of(this.adders, time)) : value;
  }

  /** A value of the channel's at a time, without the entries that end where they began. The next holder starts from that. */
  beneath(value: unknown, time: number): unknown {
    return typeof value === 'number' ? value - part_of(this.adders, time, true) : value;
  }

  value_at(time: number): unknown {
    const { holder } = this;
    return this.on_top_of(typeof holder === 'number' ? holder : holder.own_value_at(time), time);
  }
}
