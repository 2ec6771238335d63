import type { Channel } from '../animation/channel.js';
import type { Vector } from '../animation/vector.js';
import { beneath_shakes, type Lift } from '../motion/offsets.js';
import { is_alive } from '../property/alive.js';
import { FEW, type EntryTable } from './entry_table.js';
import type { Lane } from './lane.js';
import { LaneWriter } from './lane_writer.js';

/** Writes a timeline that is not playing, and decides how much any seek has to write. */
export class Seeker extends LaneWriter {
  /** How many entries there were at the last seek, if the properties are as that left them. */
  private entry_count = Infinity;
  private lift: Lift = undefined!;

  constructor(private readonly table: EntryTable) {
    super();
  }

  /**
   * Has the next write include every property, since the game may have changed any. The exception is a large timeline that
   * is sought as it is built, where that would take quadratic time.
   */
  prepare(): void {
    const { table } = this;
    const is_being_built = table.entries.length > this.entry_count && table.index.lanes.length > FEW;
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

  protected channel_for(lane: Lane): Channel | undefined {
    const { life_test, root, channel } = lane;
    return life_test(root) && !lane.has_dead_part(channel, is_alive) ? channel : undefined;
  }

  /** A vector that is replaced gets a fresh copy, since the game may have kept the one from the last seek. */
  protected open(vector: Vector): void {
    vector.follow();
    if (vector.mode === 'replace') vector.channels.forEach(this.lift);
    vector.replace();
  }

  protected write_channel(channel: Channel, value: unknown): void {
    this.lift(channel);
    channel.write(value);
  }
}
