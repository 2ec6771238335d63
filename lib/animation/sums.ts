/**
 * What additive tweens have added to each channel. A channel's value is a base plus their total. Its holder counts only
 * what has been added since it claimed the channel, and writes that on top of its own values. A tween that ends where it
 * began counts in full, so the holder starts from the value beneath it, and ends on its own target.
 */
import { check_finite, show } from '../errors.js';
import type { Binding, Sampler } from '../property/binding.js';
import type { Key } from '../property/shape.js';
import { is_there_and_back, type Timing } from '../timing/cycle.js';
import { Claim, each_shared, type Output } from './output.js';

/** Whether an additive tween ends where it began on a channel, and so takes back all that it adds. */
export const takes_back = (timing: Timing, amounts: Sampler, index: number): boolean =>
  is_there_and_back(timing) || amounts.value_at(index, 1) === 0;

/** One channel's total. Amounts that are complete are kept apart from those that move, so that the final value is exact. */
class Sum {
  /** The additive tweens' outputs, each with the channel's index in it. */
  readonly adders = new Map<Output, number>();
  settled = 0;
  moving = 0;
  base = 0;
  /** What the channel held after the last write. If it holds something else, the game has written it. */
  shown = NaN;

  get total(): number {
    return this.settled + this.moving;
  }

  /** The total without the amounts that are to be taken back. It is added up afresh, so that those leave no rounding. */
  get lasting(): number {
    let { settled: total } = this;
    for (const [{ animation, sampler, terms }, index] of this.adders) {
      const { amount, mark } = terms!.list[index]!;
      total += (takes_back(animation.options, sampler!, index) ? 0 : amount) - mark;
    }
    return total;
  }
}

/** An output's part in the sum of one of its channels. */
class Term {
  /** For an additive tween, its amount at the last write. */
  amount = 0;
  /** Whether the write that is under way has given the channel a value. */
  is_written = false;

  /** @param mark What does not count: an additive tween's amount when it joined, or the lasting total when a holder did. */
  constructor(
    readonly sum: Sum,
    readonly mark: number,
  ) {}

  show(value: number): number {
    this.is_written = true;
    return (this.sum.shown = value);
  }
}

/** Stands between an output's sampler and its channels, and turns each value into the one to write. */
export abstract class Terms implements Sampler {
  /** By the index of the channel. */
  readonly list: (Term | undefined)[] = [];
  protected sampler: Sampler = undefined!;

  constructor(protected readonly output: Output) {}

  over(sampler: Sampler): Sampler {
    this.sampler = sampler;
    return this;
  }

  abstract value_at(index: number, at: number): unknown;

  /** What is written on top of the sampler's own value. */
  shift(_index: number): number {
    return 0;
  }

  /** Notes what the channels have made of a write, since a setter or a typed array may round it. */
  read_back(): void {
    const { list, output } = this;
    for (let index = 0; index < list.length; index++) {
      const term = list[index];
      if (!term?.is_written) continue;
      term.is_written = false;
      term.sum.shown = output.read_shown(index) as number;
    }
  }
}

class HolderTerms extends Terms {
  override shift(index: number): number {
    const term = this.list[index];
    return term ? term.sum.total - term.mark : 0;
  }

  value_at(index: number, at: number): unknown {
    const value = this.sampler.value_at(index, at);
    const term = this.list[index];
    if (!term || typeof value !== 'number') return value;
    term.sum.base = value - term.mark;
    return term.show(value + this.shift(index));
  }
}

class AdderTerms extends Terms {
  value_at(index: number, at: number): number {
    const { output } = this;
    const amount = this.sampler.value_at(index, at) as number;
    const term = this.list[index]!;
    const { sum, mark } = term;
    const found = output.read_shown(index) as number;
    if (found !== sum.shown) sum.base = check_channel(found, output, index) - sum.total;
    sum.moving = sum.adders.size > 1 ? sum.moving + (amount - term.amount) : amount - mark;
    term.amount = amount;
    return term.show(sum.base + sum.total);
  }
}

function check_channel(value: number, { layout, animation }: Output, index: number): number {
  if (Number.isFinite(value)) return value;
  return check_finite(value, `the value of ${show(layout.channels[index])}`, animation.motion.where);
}

/** Has a holder's output count in a sum. One that comes from another sum keeps its shift. */
function hold(output: Output, index: number, sum: Sum): void {
  const terms = (output.terms ??= new HolderTerms(output));
  terms.list[index] = new Term(sum, terms.list[index] ? sum.total - terms.shift(index) : sum.lasting);
}

/** The sums of the channels that additive tweens are moving. */
export class Sums {
  /** By anchor and name. */
  private readonly by_channel = new Map<object, Map<Key, Sum>>();

  /** Has an additive tween's output add to its channels, and to whichever of `holders` have them. */
  add(output: Output, holders: readonly Output[]): void {
    const { anchor, layout } = output;
    const { list } = (output.terms ??= new AdderTerms(output));
    const by_name = this.by_channel.get(anchor) ?? new Map<Key, Sum>();
    this.by_channel.set(anchor, by_name);
    layout.names.forEach((name, index) => {
      const sum = by_name.get(name) ?? new Sum();
      by_name.set(name, sum);
      sum.adders.set(output, index);
      const amount = list[index]?.amount ?? 0;
      (list[index] = new Term(sum, amount)).amount = amount;
    });
    for (const holder of holders) {
      if (holder.claim !== Claim.HOLDING || holder.main !== holder) continue;
      each_shared(holder, output, (theirs, ours) => {
        const { sum } = list[ours]!;
        if (holder.holds(theirs) && holder.terms?.list[theirs]?.sum !== sum) hold(holder, theirs, sum);
      });
      if (holder.terms) holder.animation.remount();
    }
  }

  /** An additive tween's output has ended, or is moving to another vector. What it has added stays. */
  remove(output: Output): void {
    const { anchor, layout, terms } = output;
    const by_name = this.by_channel.get(anchor)!;
    terms!.list.forEach((term, index) => {
      const { sum, amount, mark } = term!;
      sum.adders.delete(output);
      sum.settled += amount - mark;
      sum.moving = sum.adders.size ? sum.moving - (amount - mark) : 0;
      if (!sum.adders.size) by_name.delete(layout.names[index]);
    });
    if (!by_name.size) this.by_channel.delete(anchor);
  }

  /** Has the additive tweens on an output's channels write this instant's amounts. */
  catch_up({ anchor, layout }: Output): void {
    const by_name = this.by_channel.get(anchor);
    if (!by_name) return;
    for (const name of layout.names) {
      for (const adder of Array.from(by_name.get(name)?.adders.keys() ?? [])) adder.animation.catch_up();
    }
  }

  /** A channel's value without the tweens that end where they began, for a holder that does not read through its outputs. */
  read_beneath(binding: Binding, index: number): unknown {
    const value = binding.read(index);
    const sum = this.by_channel.get(binding.anchor)?.get(binding.layout.names[index]);
    return sum && typeof value === 'number' ? value - (sum.total - sum.lasting) : value;
  }

  /** An output has claimed its channels, or has moved to another vector with them. */
  hold(output: Output): void {
    const by_name = this.by_channel.get(output.anchor);
    if ((!by_name && !output.terms) || output.main !== output) return;
    output.layout.names.forEach((name, index) => {
      const sum = by_name?.get(name);
      if (sum || output.terms?.list[index]) hold(output, index, sum ?? new Sum());
    });
  }
}
