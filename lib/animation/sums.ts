/**
 * What additive tweens have added to each channel. A channel's value is a base plus their total. Its holder counts only
 * what has been added since it claimed the channel, and writes that on top of its own values. A tween that ends where it
 * began counts in full, so the holder starts from the value beneath it, and ends on its own target.
 */
import { check_finite, show } from '../errors.js';
import { MultiMap } from '../multimap.js';
import type { Key } from '../property/shape.js';
import { is_there_and_back, type Timing } from '../timing/cycle.js';
import type { Channel } from './channel.js';

/** Whether an additive tween ends where it began on a channel, and so takes back all that it adds. */
export const takes_back = (timing: Timing, channel: Channel): boolean => is_there_and_back(timing) || channel.to === 0;

/** One channel's total. Amounts that are complete are kept apart from those that move, so that the final value is exact. */
class Sum {
  readonly adders = new Set<Channel>();
  settled = 0;
  moving = 0;
  base = 0;
  /** What the channel held after the last write. If it holds something else, the game has written it. */
  shown = NaN;

  constructor(readonly name: Key) {}

  get total(): number {
    return this.settled + this.moving;
  }

  /** The total without the amounts that are to be taken back. It is added up afresh, so that those leave no rounding. */
  get lasting(): number {
    let total = this.settled;
    for (const adder of this.adders) {
      const { amount, baseline } = adder.term!;
      total += (takes_back(adder.animation.options, adder) ? 0 : amount) - baseline;
    }
    return total;
  }
}

/** A channel's part in a sum: an additive tween's amount, or what a holder does not count. */
export class Term {
  /** For an additive tween, its amount at the last write. */
  amount: number;

  /** @param baseline What was there when it joined: an additive tween's own amount, or for a holder the lasting total. */
  constructor(
    readonly sum: Sum,
    readonly baseline: number,
    private readonly adds: boolean,
  ) {
    this.amount = baseline;
  }

  /** What is written on top of a holder's own value. */
  get shift(): number {
    return this.adds ? 0 : this.sum.total - this.baseline;
  }

  write(channel: Channel, value: unknown): void {
    const { sum, baseline } = this;
    // A holder's `lerp` may give something that cannot be added to.
    if (typeof value !== 'number') return channel.store(value);
    if (this.adds) {
      const found = channel.shown;
      if (found !== sum.shown) sum.base = check_value(found, channel) - sum.total;
      sum.moving = sum.adders.size > 1 ? sum.moving + (value - this.amount) : value - baseline;
      this.amount = value;
    } else sum.base = value - baseline;
    channel.store(this.adds ? sum.base + sum.total : value + this.shift);
    this.read_back(channel);
  }

  /** Notes what the channel has made of a write, since a setter or a typed array may round it. */
  read_back(channel: Channel): void {
    this.sum.shown = channel.shown as number;
  }
}

function check_value(value: unknown, { key, animation }: Channel): number {
  return Number.isFinite(value) ? (value as number) : check_finite(value, `the value of ${show(key)}`, animation.where);
}

/** The sums of the channels that additive tweens are moving. */
export class Sums {
  readonly by_anchor = new MultiMap<object, Sum>((sum) => sum.name);

  private sum_of({ anchor, name }: Channel): Sum | undefined {
    return this.by_anchor.find(anchor, name)[0];
  }

  /** Has an additive tween's channel join its sum, along with those that hold it. */
  add(adder: Channel, holders: readonly Channel[]): void {
    let sum = this.sum_of(adder);
    if (!sum) this.by_anchor.add(adder.anchor, (sum = new Sum(adder.name)));
    sum.adders.add(adder);
    adder.term = new Term(sum, adder.term?.amount ?? 0, true);
    for (const holder of holders) {
      if (holder.term?.sum === sum) continue;
      this.hold(holder);
      holder.animation.table?.hand_back(holder.animation);
    }
  }

  /** An additive tween's channel has ended, or is moving to another object. What it has added stays. */
  remove(adder: Channel): void {
    const { sum, amount, baseline } = adder.term!;
    sum.adders.delete(adder);
    sum.settled += amount - baseline;
    sum.moving = sum.adders.size ? sum.moving - (amount - baseline) : 0;
    if (!sum.adders.size) this.by_anchor.delete(adder.anchor, sum);
  }

  /** Has the additive tweens on a channel write this instant's amounts. */
  catch_up(channel: Channel): void {
    for (const adder of Array.from(this.sum_of(channel)?.adders ?? [])) adder.animation.catch_up();
  }

  /** A tween that ends where it began, and replaces another under its key, takes back what that one has added so far. */
  take_back(adder: Channel): void {
    if (!takes_back(adder.animation.options, adder)) return;
    for (const other of this.sum_of(adder)?.adders ?? []) {
      const { is_running, options, claims } = other.animation;
      if (is_running || !takes_back(options, other)) continue;
      claims.overlays?.lift(other);
      other.set(0);
    }
  }

  /** Has a holder count in its channel's sum, if there is one. One that comes from another sum keeps its shift. */
  hold(holder: Channel): void {
    const { term } = holder;
    const sum = this.sum_of(holder) ?? (term && new Sum(holder.name));
    if (sum) holder.term = new Term(sum, term ? sum.total - term.shift : sum.lasting, false);
  }
}
