import type { Animation } from '../animation/animation.js';
import { Claim, type Channel } from '../animation/channel.js';
import { copy_channels } from '../animation/channel_lists.js';
import type { Vector } from '../animation/vector.js';
import type { Lives } from './entry.js';
import type { Lane } from './lane.js';
import { LaneWriter } from './lane_writer.js';

/** How many living channels each write looks at, besides those that it moves. */
const REVIEWED = 16;

/** Writes lanes through one play's own channels, since each play loses its own. It gives up those of dead objects. */
export class PlayWriter extends LaneWriter {
  /** By the index of the lane. */
  private readonly channels: (Channel | undefined)[] = [];
  /** The lanes that are not known to be lost, and the next of them to review. */
  private readonly held: Lane[] = [];
  private reviewed = 0;

  constructor(private readonly play: Animation) {
    super(play.claims.custom_life_test as Lives | undefined);
  }

  /** Makes channels for those of some lanes that are alive and have none yet. */
  add(lanes: readonly Lane[]): Channel[] {
    const { channels } = this;
    const added = lanes.filter(({ index, root, channel }) => {
      while (channels.length <= index) channels.push(undefined);
      // The lane's own channel stands in until the copy is made, since a lane may be listed twice.
      return channels[index] === undefined && this.play.claims.is_alive(root) && (channels[index] = channel);
    });
    const copies = copy_channels(added.map(({ channel }) => channel));
    added.forEach((lane, at) => {
      channels[lane.index] = copies[at];
      this.held.push(lane);
    });
    return copies;
  }

  /** The timeline keeps start values for later plays, even of channels that this one lost in its delay. Those must be this instant's. */
  catch_up_rivals(): void {
    const { channels, claims } = this.play;
    for (const { claim, anchor, name } of channels)
      if (claim === Claim.LOST) for (const { animation } of claims.claims_on(anchor, name)) animation.catch_up();
  }

  /** What a lane holds now, beneath what tweens outside the timeline have added and will take back. */
  read({ index, channel }: Lane): unknown {
    return (this.channels[index] ?? channel).read();
  }

  protected channel_for(lane: Lane): Channel | undefined {
    const channel = this.channels[lane.index];
    if (channel === undefined || channel.claim === Claim.LOST) return undefined;
    if (this.is_alive(lane, channel)) return channel;
    this.play.give_up(channel);
    return undefined;
  }

  protected open(vector: Vector): void {
    this.play.claims.keep_up(vector);
  }

  protected write_channel(channel: Channel, value: unknown): void {
    this.play.claims.overlays?.lift(channel);
    if (channel.claim !== Claim.LOST) channel.write(value);
  }

  /** Objects that are at rest take turns to be looked at. The dead do not count, so if all have died it finds that at once. */
  review(): void {
    const { held } = this;
    for (let living = 0; living < Math.min(REVIEWED, held.length);) {
      if (this.reviewed >= held.length) this.reviewed = 0;
      if (this.channel_for(held[this.reviewed])) {
        living++;
        this.reviewed++;
      } else {
        held[this.reviewed] = held[held.length - 1];
        held.pop();
      }
    }
  }
}
