import { beneath_shakes } from '../motion/offsets.js';
import { is_alive } from '../property/alive.js';
import type { Binding, Sampler } from '../property/binding.js';
import type { SetWriter } from './aliases.js';
import type { ChannelSet } from './channel.js';
import { FEW, type EntryTable } from './entry_table.js';

/** Writes a timeline that is not playing, and decides how much any seek has to write. */
export class Seeker implements SetWriter {
  /** How many entries there were at the last seek, if the properties are as that left them. */
  private entry_count = Infinity;
  private lift: (binding: Binding) => void = undefined!;

  constructor(private readonly table: EntryTable) {}

  /**
   * Has the next write include every property, since the game may have changed any. The exception is a large timeline that
   * is sought as it is built, where that would take quadratic time.
   */
  prepare(): void {
    const { table } = this;
    const is_being_built = table.entries.length > this.entry_count && table.index.sets.length > FEW;
    this.entry_count = table.entries.length;
    if (is_being_built) return;
    table.revive();
    table.changes.mark_all();
  }

  /** Something else has written the properties, or some of them. */
  forget(): void {
    this.entry_count = Infinity;
  }

  /** Writes the living objects, beneath any shakes. */
  seek(time: number): void {
    const { table, lift: outer } = this;
    this.prepare();
    try {
      table.arrange(is_alive);
      table.read(is_alive);
      beneath_shakes((lift) => {
        this.lift = lift;
        table.changes.write(time, this);
      });
    } catch (error) {
      this.forget();
      throw error;
    } finally {
      this.lift = outer;
    }
  }

  write_set({ output, life_test }: ChannelSet, sampler: Sampler, time: number): void {
    if (!life_test(output.root)) return;
    output.follow();
    this.lift(output);
    // A vector that is replaced gets a fresh copy, since the game may have kept the one from the last seek.
    output.attach(false);
    output.write(sampler, time);
  }
}
