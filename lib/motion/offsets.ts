/**
 * Keeps shakes on top of their channels. This is the rule for the game's own writes to them:
 *
 * A lone write places the property, as does a run of writes for as long as it keeps one value or an even pace; any other
 * write nudges it, and a step by a round number always does. Once the game has been seen to round, offsets are whole numbers.
 */
import type { Channel, NumberChannel } from '../animation/channel.js';
import { copy_channels } from '../animation/channel_lists.js';
import type { Claims, Overlays } from '../animation/claims.js';
import { note_shaken } from '../animation/shaken.js';
import { can_die } from '../property/alive.js';
import type { Key } from '../property/shape.js';
import { GameWrites } from './game_writes.js';
import { Layer, type Offset } from './layer.js';

/** The layers of one scheduler. They are off while it works, so that tweens and scripts meet only the values beneath. */
export class Offsets implements Overlays {
  /** By anchor and name. */
  private readonly by_channel = new Map<object, Map<Key, Layer>>();
  /** By the shake's channel. */
  private readonly offsets = new Map<Channel, Offset>();
  private readonly layers = new Set<Layer>();
  private readonly lifted: Layer[] = [];
  /** Whether a layer has been put back since they were all lifted. */
  private shows_any = false;
  /** What was known of the channels whose last shake has ended in this frame. One that starts in time goes on from it. */
  private recent: WeakMap<object, Map<Key, GameWrites>> | undefined = undefined;

  private constructor(readonly claims: Claims) {}

  static of(claims: Claims): Offsets {
    return (claims.overlays ??= new Offsets(claims)) as Offsets;
  }

  /** Puts an offset of 0 on a shake's channel. It stays until the shake gives the channel up. */
  add(channel: NumberChannel): Offset {
    let layer = this.layer_at(channel);
    if (!layer) {
      const writes = this.recent?.get(channel.anchor)?.get(channel.name) ?? new GameWrites();
      layer = new Layer(copy_channels([channel])[0], channel.animation.mortal!, writes);
      this.file(layer);
      this.layers.add(layer);
      this.lifted.push(layer);
    }
    const offset = { channel, strength: Math.abs(channel.to), value: 0, layer };
    layer.add(offset);
    this.offsets.set(channel, offset);
    return offset;
  }

  move(offset: Offset, value: number): void {
    if (value === offset.value) return;
    this.lift_layer(offset.layer);
    offset.layer.move(offset, value);
  }

  remove(channel: Channel): void {
    const offset = this.offsets.get(channel);
    if (!offset) return;
    this.offsets.delete(channel);
    this.lift_layer(offset.layer);
    offset.layer.remove(offset);
  }

  private layer_at({ anchor, name }: Channel): Layer | undefined {
    return this.by_channel.get(anchor)?.get(name);
  }

  private file(layer: Layer): void {
    const { anchor, name } = layer.channel;
    this.by_channel.set(anchor, (this.by_channel.get(anchor) ?? new Map<Key, Layer>()).set(name, layer));
    note_shaken(anchor, this.claims, true);
  }

  private unfile(layer: Layer): void {
    if (this.layer_at(layer.channel) !== layer) return;
    const { anchor, name } = layer.channel;
    const by_name = this.by_channel.get(anchor)!;
    by_name.delete(name);
    if (by_name.size) return;
    this.by_channel.delete(anchor);
    note_shaken(anchor, this.claims, false);
  }

  lift(channel: Channel): void {
    this.lift_layer(this.layer_at(channel));
    // An `angle` shows the offset that is on its `rotation`.
    for (const other of channel.overlap?.claimed ?? []) this.lift_layer(this.layer_at(other));
  }

  begin_frame(): void {
    this.recent = undefined;
    for (const layer of this.layers) if (layer.is_shown) layer.writes.begin_frame();
    this.lift_all();
  }

  lift_all(): void {
    if (!this.shows_any) return;
    this.shows_any = false;
    for (const layer of this.layers) this.lift_layer(layer);
  }

  private lift_layer(layer: Layer | undefined): void {
    if (!layer?.is_shown) return;
    layer.is_shown = false;
    this.lifted.push(layer);
    this.attempt(layer, false);
  }

  restore(): void {
    // A setter may start or cancel something, and so lift more.
    while (this.lifted.length) this.put_back(this.lifted.pop()!);
    if (!this.layers.size && !this.recent) this.claims.overlays = undefined;
  }

  private put_back(layer: Layer): void {
    if (layer.offsets.size) this.attempt(layer, true);
    layer.is_shown = layer.offsets.size > 0;
    this.shows_any ||= layer.is_shown;
    if (layer.is_shown || !this.layers.delete(layer)) return;
    this.unfile(layer);
    const { anchor, name } = layer.channel;
    const recent = (this.recent ??= new WeakMap());
    recent.set(anchor, (recent.get(anchor) ?? new Map<Key, GameWrites>()).set(name, layer.writes));
  }

  /** Moves a layer to the vector that its property holds now. It takes in the shakes that have started on that since. */
  private follow(layer: Layer, was_shown: boolean): void {
    this.unfile(layer);
    layer.follow(was_shown);
    const other = this.layer_at(layer.channel);
    if (other) {
      this.lift_layer(other);
      for (const offset of other.offsets) layer.add(offset);
      other.offsets.clear();
      this.layers.delete(other);
    }
    this.file(layer);
  }

  /** A dead object is left alone, and one that throws fails the shakes on it. */
  private attempt(layer: Layer, shows: boolean): void {
    const { channel, root, offsets } = layer;
    try {
      if (!this.claims.is_alive(root) || (can_die(channel.object) && !this.claims.is_alive(channel.object)))
        return offsets.clear();
      const is_stale = !!channel.vector?.is_stale;
      if (is_stale) this.follow(layer, !shows);
      if (shows) layer.show();
      else layer.hide(is_stale);
    } catch (error) {
      // Each task hears of it once, however many of its shakes are here.
      const fibers = Array.from(offsets, (offset) => offset.channel.animation.fiber);
      const by_task = new Map(fibers.map((fiber) => [fiber.root, fiber]));
      offsets.clear();
      for (const fiber of by_task.values()) fiber.fail_soon(error);
    }
  }
}
