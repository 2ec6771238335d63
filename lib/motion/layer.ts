import type { Channel, NumberChannel } from '../animation/channel.js';
import type { GameWrites } from './game_writes.js';

/** What one shake adds to one channel. */
export interface Offset {
  /** The shake's channel, whose target is its amount. */
  readonly channel: NumberChannel;
  /** The most that it adds. */
  readonly strength: number;
  value: number;
  layer: Layer;
}

/** One channel that has offsets on it. The value under them is kept, so that taking them off is exact. */
export class Layer {
  readonly offsets = new Set<Offset>();
  is_shown = false;
  private base = 0;
  private shown = 0;
  /** The offsets' totals, which are kept up as they change. */
  private sum = 0;
  private strength = 0;
  private changes = 0;
  /** What was taken off the vector when the game put it in the property. */
  private taken = 0;

  /**
   * @param channel A copy of its own, since it outlasts any one shake.
   * @param root The object whose death ends it.
   */
  constructor(
    readonly channel: Channel,
    readonly root: object,
    readonly writes: GameWrites,
  ) {}

  add(offset: Offset): void {
    offset.layer = this;
    this.offsets.add(offset);
    this.change(offset.value, offset.strength);
  }

  remove(offset: Offset): void {
    if (this.offsets.delete(offset)) this.change(-offset.value, -offset.strength);
  }

  move(offset: Offset, value: number): void {
    this.change(value - offset.value, 0);
    offset.value = value;
  }

  private change(sum: number, strength: number): void {
    this.sum += sum;
    this.strength += strength;
    this.changes++;
  }

  /** Adds the totals up afresh, so that rounding does not build up in them. */
  private recount(): void {
    this.changes = this.sum = this.strength = 0;
    for (const { value, strength } of this.offsets) {
      this.sum += value;
      this.strength += strength;
    }
  }

  private read(): number {
    return this.channel.shown as number;
  }

  show(): void {
    if (this.changes >= this.offsets.size) this.recount();
    const offset = this.writes.fit(this.sum, this.strength);
    this.base = this.read();
    const value = (this.shown = this.base + offset);
    if (!offset) return;
    this.channel.set(value);
    this.shown = this.read();
    if (this.shown !== value && this.shown === Math.fround(value)) this.writes.is_single = true;
  }

  /** @param is_new Whether the game has put this vector in the property since the last `show`. */
  hide(is_new: boolean): void {
    const { base, shown } = this;
    const found = this.read();
    // What is not a number has no offset in it.
    if (!Number.isFinite(found) || !Number.isFinite(shown)) return;
    const beneath = found === shown ? base : this.writes.read(found, shown, base);
    if (is_new) this.taken = found - beneath;
    if (beneath !== found) this.channel.set(beneath);
  }

  /** Moves to the vector that the property holds now. The game may use the old one again, so that is left unshaken. */
  follow(was_shown: boolean): void {
    const { channel, base, taken } = this;
    const vector = channel.vector!;
    const left = was_shown ? this.shown : base;
    const is_ours = !vector.assigns && !Object.isFrozen(channel.object) && this.read() === left;
    if (is_ours && base + taken !== left) channel.set(base + taken);
    this.taken = 0;
    vector.follow();
    vector.replace();
  }
}
