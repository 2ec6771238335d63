import type { Channel } from '../animation/channel.js';
import type { Vector } from '../animation/vector.js';
import { beneath_shakes, type Lift } from '../animation/shaken.js';
import { is_alive } from '../property/alive.js';
import type { EntryTable } from './entry_table.js';
import type { Lane } from './lane.js';
import { LaneWriter } from './lane_writer.js';

/** Writes a timeline that is not playing. */
export class Seeker extends LaneWriter {
  private lift: Lift = undefined!;

  constructor(private readonly table: EntryTable) {
    super();
  }

  /** Writes the living objects, beneath any shakes. */
  seek(time: number): void {
    const { table, lift: outer } = this;
    table.arrange(is_alive);
    table.read(is_alive);
    try {
      beneath_shakes((lift) => {
        this.lift = lift;
        table.changes.write(time, this);
      });
    } finally {
      this.lift = outer;
    }
  }

  protected channel_for(lane: Lane): Channel | undefined {
    return this.is_alive(lane, lane.channel) ? lane.channel : undefined;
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
