import { instant } from '../timing/time.js';
import type { Segment } from './segment.js';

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
  first_end: Math.min(segment.end, next?.first_end ?? Infinity),
  last_end: Math.max(segment.end, next?.last_end ?? 0),
});

function total_of(adders: Adders | undefined, time: number): number {
  let total = 0;
  for (; adders; adders = adders.next) total += adders.segment.own_value_at(time) as number;
  return total;
}

/** The part of that total that is not to be taken back. */
function lasting_part(adders: Adders | undefined, time: number): number {
  let total = 0;
  for (; adders; adders = adders.next) {
    if (!adders.segment.takes_back) total += adders.segment.own_value_at(time) as number;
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
    this.end = Math.max(typeof holder === 'number' ? 0 : holder.end, adders?.last_end ?? 0);
  }

  /** The sum once an additive segment has joined what came before it. */
  static adding(segment: Segment, before: Segment | number): SegmentSum {
    const sum = typeof before === 'number' ? undefined : before.sum?.as_of(segment.claim);
    return new SegmentSum(sum?.holder ?? before, sum?.settled ?? 0, with_adder(segment, sum?.adders));
  }

  /** The sum once a segment has taken the channel, if anything is still adding to it. */
  static holding(segment: Segment, before: Segment | undefined): SegmentSum | undefined {
    const { claim } = segment;
    const adders = before?.sum?.as_of(claim).adders;
    return adders && new SegmentSum(segment, -lasting_part(adders, claim), adders);
  }

  as_of(time: number): SegmentSum {
    const is_over = (end: number): boolean => instant(end) <= instant(time);
    let { settled, adders } = this;
    const kept: Segment[] = [];
    for (; adders && is_over(adders.first_end); adders = adders.next) {
      const { segment } = adders;
      if (is_over(segment.end)) settled += segment.own_value_at(segment.end) as number;
      else kept.push(segment);
    }
    return new SegmentSum(
      this.holder,
      settled,
      kept.reduceRight((rest, segment) => with_adder(segment, rest), adders),
    );
  }

  private held_at(time: number): unknown {
    const { holder } = this;
    return typeof holder === 'number' ? holder : holder.own_value_at(time);
  }

  /** The value without the entries that end where they began. The next holder starts from that. */
  start_at(time: number, held = this.held_at(time)): unknown {
    return typeof held === 'number' ? held + (this.settled + lasting_part(this.adders, time)) : held;
  }

  /** A `lerp` may give something that cannot be added to. */
  value_at(time: number): unknown {
    const held = this.held_at(time);
    return typeof held === 'number' ? held + (this.settled + total_of(this.adders, time)) : held;
  }
}
