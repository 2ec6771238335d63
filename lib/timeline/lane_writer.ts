import type { Channel } from '../animation/channel.js';
import type { Vector } from '../animation/vector.js';
import { BY_SETTER } from '../jit/store.js';
import { is_alive } from '../property/alive.js';
import type { Lives } from './entry.js';
import type { Lane } from './lane.js';

/** Writes lanes one after another, in a seek or in a play. Neighbours that share a vector are written as one. */
export abstract class LaneWriter {
  private vector: Vector | undefined = undefined;
  /** The object that it last found alive, in this write. */
  private living: object | undefined = undefined;

  /** @param life_test The scheduler's own test, which stands in for the lanes'. */
  constructor(private readonly life_test?: Lives) {}

  protected is_alive(lane: Lane, channel: Channel): boolean {
    const { root } = lane;
    if (root !== this.living && !(this.life_test ?? lane.life_test)(root)) return false;
    // A setter may destroy its own object, and a field cannot.
    this.living = channel.site < BY_SETTER ? root : undefined;
    return !lane.has_dead_part(channel, this.life_test ?? is_alive);
  }

  /** The channel through which it writes a lane, unless it is to leave that alone. */
  protected abstract channel_for(lane: Lane): Channel | undefined;
  /** Readies a vector for writing. */
  protected abstract open(vector: Vector): void;
  protected abstract write_channel(channel: Channel, value: unknown): void;

  write(lane: Lane, value: unknown): void {
    const channel = value === undefined ? undefined : this.channel_for(lane);
    if (channel === undefined) return;
    if (channel.vector !== this.vector) {
      this.finish();
      this.vector = channel.vector;
      if (this.vector) this.open(this.vector);
    }
    this.write_channel(channel, value);
  }

  /** For a lane that has been given its base value. */
  restore_overlapped(lane: Lane): void {
    if (!lane.restore_overlapped || !this.channel_for(lane)) return;
    this.finish();
    lane.restore_overlapped();
  }

  /** Completes the writes so far. */
  finish(): void {
    const { vector } = this;
    this.vector = this.living = undefined;
    vector?.commit();
  }
}
