/**
 * Keeps shakes on top of their channels. This is the rule for the game's own writes to them:
 *
 * A lone write places the property, as does a run of writes for as long as it keeps one value or an even pace; any other
 * write nudges it, and a step by a round number always does. Once the game has been seen to round, offsets are whole numbers.
 */
import type { Animation } from '../animation/animation.js';
import type { Mixer, Overlays } from '../animation/mixer.js';
import { Output } from '../animation/output.js';
import type { Binding } from '../property/binding.js';
import type { Key } from '../property/shape.js';
import type { Runtime } from '../scheduler/runtime.js';
import { GameWrites } from './game_writes.js';
import { Layer, type Offset } from './layer.js';

/** By anchor, whatever their scheduler. */
const shaking = new WeakMap<object, Set<Offsets>>();

/** Runs code that has no scheduler. The offsets on each binding that it lifts stay off until it is done. */
export function beneath_shakes(action: (lift: (binding: Binding) => void) => void): void {
  const entered: Runtime[] = [];
  try {
    action((binding) =>
      shaking.get(binding.anchor)?.forEach((offsets) => {
        if (!entered.includes(offsets.runtime)) {
          offsets.runtime.enter();
          entered.push(offsets.runtime);
        }
        offsets.lift(binding);
      }),
    );
  } finally {
    for (const runtime of entered) runtime.leave();
  }
}

/** The layers of one scheduler. They are off while it works, so that tweens and scripts meet only the values beneath. */
export class Offsets implements Overlays {
  /** By anchor and name. */
  private readonly by_channel = new Map<object, Map<Key, Layer>>();
  private readonly by_output = new Map<Output, Offset[]>();
  private readonly layers = new Set<Layer>();
  private readonly lifted: Layer[] = [];
  /** Whether a layer has been put back since they were all lifted. */
  private shows_any = false;
  /** The shakes' outputs that may have lost channels. An animation lifts an output before it gives any up. */
  private readonly doubtful: Output[] = [];
  /** What was known of the channels whose last shake has ended in this frame. One that starts in time goes on from it. */
  private recent: WeakMap<object, Map<Key, GameWrites>> | undefined = undefined;

  private constructor(
    private readonly mixer: Mixer,
    readonly runtime: Runtime,
  ) {}

  static of({ mixer, fiber }: Animation): Offsets {
    return (mixer.overlays ??= new Offsets(mixer, fiber.runtime)) as Offsets;
  }

  /** Puts an offset of 0 on a channel. It stays until its output no longer holds the channel. */
  add(output: Output, index: number, strength: number): Offset {
    const name = output.layout.names[index];
    let layer = this.by_channel.get(output.anchor)?.get(name);
    if (!layer) {
      layer = new Layer(output.copy([index]), this.recent?.get(output.anchor)?.get(name) ?? new GameWrites());
      this.file(layer);
      this.layers.add(layer);
      this.lifted.push(layer);
    }
    const offset = { output, index, strength, value: 0, layer };
    layer.add(offset);
    if (!this.by_output.get(output)?.push(offset)) this.by_output.set(output, [offset]);
    return offset;
  }

  move(offset: Offset, value: number): void {
    if (value === offset.value || !offset.output.holds(offset.index)) return;
    this.lift_layer(offset.layer);
    offset.layer.move(offset, value);
  }

  private layer_at({ anchor, layout }: Binding): Layer | undefined {
    return this.by_channel.get(anchor)?.get(layout.names[0]);
  }

  private file(layer: Layer): void {
    const { anchor, layout } = layer.binding;
    this.by_channel.set(anchor, (this.by_channel.get(anchor) ?? new Map<Key, Layer>()).set(layout.names[0], layer));
    shaking.set(anchor, (shaking.get(anchor) ?? new Set<Offsets>()).add(this));
  }

  private unfile(layer: Layer): void {
    if (this.layer_at(layer.binding) !== layer) return;
    const { anchor, layout } = layer.binding;
    const by_name = this.by_channel.get(anchor)!;
    by_name.delete(layout.names[0]);
    if (by_name.size) return;
    this.by_channel.delete(anchor);
    const others = shaking.get(anchor)!;
    others.delete(this);
    if (!others.size) shaking.delete(anchor);
  }

  lift(binding: Binding): void {
    if (binding instanceof Output && this.by_output.has(binding.main)) this.doubtful.push(binding.main);
    const by_name = this.by_channel.get(binding.anchor);
    if (by_name) for (const name of binding.layout.names) this.lift_layer(by_name.get(name));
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
    const { doubtful, lifted } = this;
    // A setter may start or cancel something, and so lift more.
    while (doubtful.length || lifted.length) {
      if (doubtful.length) this.drop_lost(doubtful.pop()!);
      else this.put_back(lifted.pop()!);
    }
    if (!this.layers.size && !this.recent) this.mixer.overlays = undefined;
  }

  private drop_lost(output: Output): void {
    const offsets = this.by_output.get(output) ?? [];
    if (output.is_lost) this.by_output.delete(output);
    for (const offset of offsets) {
      if (output.holds(offset.index)) continue;
      this.lift_layer(offset.layer);
      offset.layer.remove(offset);
    }
  }

  private put_back(layer: Layer): void {
    if (layer.offsets.size) this.attempt(layer, true);
    layer.is_shown = layer.offsets.size > 0;
    this.shows_any ||= layer.is_shown;
    if (layer.is_shown || !this.layers.delete(layer)) return;
    this.unfile(layer);
    const { anchor, layout } = layer.binding;
    const recent = (this.recent ??= new WeakMap());
    recent.set(anchor, (recent.get(anchor) ?? new Map<Key, GameWrites>()).set(layout.names[0], layer.writes));
  }

  /** Moves a layer to the vector that its property holds now. It takes in the shakes that have started on that since. */
  private follow(layer: Layer, was_shown: boolean): void {
    this.unfile(layer);
    layer.follow(was_shown);
    const other = this.layer_at(layer.binding);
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
    const { binding, offsets } = layer;
    try {
      if (!this.mixer.is_alive(binding.root)) return offsets.clear();
      const { is_stale } = binding;
      if (is_stale) this.follow(layer, !shows);
      if (shows) layer.show();
      else layer.hide(is_stale);
    } catch (error) {
      // Each task hears of it once, however many of its shakes are here.
      const animations = Array.from(offsets, ({ output }): Animation => output.animation);
      const by_task = new Map(animations.map(({ fiber }) => [fiber.root, fiber]));
      offsets.clear();
      for (const fiber of by_task.values()) fiber.fail_soon(error);
    }
  }
}
