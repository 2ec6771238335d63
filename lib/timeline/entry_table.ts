import type { Channel } from '../animation/channel.js';
import { beneath_shakes, type Lift } from '../animation/shaken.js';
import { take_plan } from '../speed/plain_tween.js';
import { instant } from '../timing/time.js';
import { save_overlapped } from './aliases.js';
import { Changes } from './changes.js';
import { is_living, type Lives } from './entry.js';
import type { Flat, Placed } from './flat.js';
import type { Lane } from './lane.js';
import { LaneIndex } from './lane_index.js';
import { EntryChannel, lay, start_channel } from './laying.js';

/** Looking over this many vectors for each entry that is added keeps the cost of adding constant. */
const FEW = 100;

/** Reads what a lane's channel holds now. */
type Read = (entry_channel: EntryChannel) => unknown;

const read_shown: Read = ({ channel }) => channel.shown;

/** An entry, and its turn among the others: by the instant at which it takes its channels, then in the order added. */
class Turn {
  readonly time: number;
  readonly rank: number;
  readonly forward_time: number;
  /** It has them once it has been planned. */
  entry_channels: EntryChannel[] | undefined = undefined;

  constructor(readonly placed: Placed) {
    let { claim: time, rank } = placed;
    // The entries of a reversed child all take their channels at its start, and are laid together, in their forward order.
    for (let { fold } = placed; fold; fold = fold.outer) if (fold.is_reversed) [time, rank] = [fold.start, fold.rank];
    this.time = instant(time);
    this.rank = rank;
    this.forward_time = instant(placed.claim);
  }
}

const by_turn = (one: Turn, other: Turn): number =>
  one.time - other.time ||
  one.rank - other.rank ||
  one.forward_time - other.forward_time ||
  one.placed.rank - other.placed.rank;

/**
 * A timeline's entries, laid in lanes with all their ends worked out, so that any time can be sampled with no regard to the
 * one before. That takes two steps, `arrange` and `read`, since a play claims the channels between them. Entries that come
 * after all others in their lanes are appended. Any other change has everything laid again.
 */
export class EntryTable {
  readonly index = new LaneIndex();
  readonly changes = new Changes(this.index.lanes);
  /** The entries that it goes by, and a turn for each that it has seen. */
  private entries: readonly Placed[] | undefined = undefined;
  private turns: Turn[] = [];
  private unplanned: Turn[] = [];
  private unlaid: Turn[] = [];
  /** Those that were left out because their objects were dead. A pool may bring one back to life. */
  private dead: Turn[] = [];
  private is_stale = false;
  private laid = 0;

  /** @param original Gives a table whose base values stand in for the properties' own, where it has read them. */
  constructor(
    private readonly flat: Flat,
    private readonly original?: () => EntryTable | undefined,
  ) {}

  /** Forgets the base values, and plans every entry afresh. */
  forget(): void {
    this.entries = undefined;
    for (const lane of this.index.lanes) lane.base = lane.restore_overlapped = undefined;
  }

  /** Has the next `arrange` take the entries whose objects have come back to life. */
  revive(lives: Lives): void {
    if (!this.dead.some(({ placed }) => is_living(placed.entry.tween, lives))) return;
    this.unplanned = this.unplanned.concat(this.dead.splice(0));
    this.is_stale = true;
  }

  /** Finds the lanes of the new entries, and returns them. It reads no start value. */
  arrange(lives: Lives): Lane[] {
    const { entries } = this.flat.update();
    if (entries !== this.entries) {
      [this.entries, this.turns, this.unplanned, this.unlaid, this.dead] = [entries, [], [], [], []];
      this.is_stale = this.laid > 0;
    }
    const { turns, unplanned, index } = this;
    while (turns.length < entries.length) {
      const turn = new Turn(entries[turns.length]);
      turns.push(turn);
      unplanned.push(turn);
    }
    const lanes: Lane[] = [];
    if (unplanned.length && index.vector_count <= FEW * unplanned.length) index.catch_up(lives);
    // An entry that is refused stays here, so that the next use tries it again.
    unplanned.sort(by_turn).reverse();
    for (let turn; (turn = unplanned.at(-1)); unplanned.pop()) {
      if (is_living(turn.placed.entry.tween, lives)) {
        for (const { lane } of (turn.entry_channels ??= this.plan(turn.placed))) lanes.push(lane);
        this.unlaid.push(turn);
      } else this.dead.push(turn);
    }
    return lanes;
  }

  private plan({ entry }: Placed): EntryChannel[] {
    const channels = entry.course?.plan?.() ?? take_plan(entry.tween) ?? entry.tween.plan_course();
    return channels.map((channel) => new EntryChannel(this.index.lane_for(channel, entry), channel));
  }

  /** Works out where the new entries start, and any others that they change. A property is read only once. */
  read(lives: Lives, read = read_shown): void {
    if (!this.is_stale && !this.unlaid.length) return;
    let turns = this.unlaid.splice(0);
    const is_again = this.is_stale || (this.laid > 0 && !turns.every(comes_last));
    if (is_again) {
      const dead = new Set(this.dead);
      turns = this.turns.filter((turn) => turn.entry_channels && !dead.has(turn));
      for (const lane of this.index.lanes) lane.clear();
      this.changes.clear();
    }
    // It stays so if an entry is refused.
    this.is_stale = true;
    beneath_shakes((lift) => {
      for (const turn of turns.sort(by_turn)) {
        const { placed, entry_channels } = turn;
        if (!(is_again ? is_living(placed.entry.tween, lives) : lives(placed.entry.tween.obj))) this.dead.push(turn);
        else {
          for (const entry_channel of entry_channels!)
            entry_channel.lane.base ??= this.base_of(entry_channel, lift, read);
          lay(placed, entry_channels!, ++this.laid, lift);
          this.changes.add(entry_channels!, this.laid);
        }
      }
    });
    this.is_stale = false;
  }

  private base_of(entry_channel: EntryChannel, lift: Lift, read: Read): unknown {
    const { channel, lane } = entry_channel;
    channel.vector?.follow();
    lift(channel);
    lane.restore_overlapped = save_overlapped(channel);
    const found = this.original?.()?.index.find(channel)?.base ?? read(entry_channel);
    return found == null || Number.isNaN(found) ? undefined : found;
  }

  /**
   * The channels that an entry would have if it were added and read now. It reads the entry's base values afresh, so it is
   * only for a table that is never played.
   */
  try_entry(placed: Placed, lives: Lives): Channel[] {
    if (!is_living(placed.entry.tween, lives)) return [];
    this.revive(lives);
    this.arrange(lives);
    const entry_channels = this.plan(placed);
    beneath_shakes((lift) => {
      for (const entry_channel of entry_channels) {
        const { lane } = entry_channel;
        const base = this.base_of(entry_channel, lift, read_shown) ?? lane.base;
        this.is_stale ||= lane.last !== undefined && !Object.is(base, lane.base);
        lane.base = base;
      }
      this.read(lives);
      for (const entry_channel of entry_channels) start_channel(entry_channel, entry_channel.lane, placed, lift);
    });
    return entry_channels.map(({ channel }) => channel);
  }
}

/** Whether nothing that has been laid takes an entry's channels after it does, under any name. */
const comes_last = ({ entry_channels, time }: Turn): boolean =>
  entry_channels!.every(({ lane }) => (lane.aliases ?? [lane]).every(({ last_claim }) => instant(last_claim) <= time));
