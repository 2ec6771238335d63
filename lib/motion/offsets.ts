import type { Animation } from '../animation/animation.js';
import type { Mixer, Overlays } from '../animation/mixer.js';
import type { Output } from '../animation/output.js';
import type { Binding } from '../property/binding.js';
import type { Key } from '../property/shape.js';

/** What one shake adds to one channel. */
export interface Offset {
  readonly output: Output;
  /** The channel's index in the output. */
  readonly index: number;
  /** What it adds at this instant. */
  value(): number;
}

/** One channel that has offsets on it. The value under them is kept, so that taking them off is exact. */
class Layer {
  readonly offsets = new Set<Offset>();
  is_shown = false;
  private base = 0;
  private shown = 0;
  /** The last two values that the game's own code left in the channel. */
  private last = NaN;
  private before_last = NaN;

  constructor(readonly binding: Binding) {}

  /** It is the binding's sampler, which is asked for the very number to write. */
  value_at(_index: number, value: number): number {
    return value;
  }

  private read(): number {
    return this.binding.read(0) as number;
  }

  show(): void {
    let sum = 0;
    for (const offset of this.offsets) sum += offset.value();
    this.base = this.read();
    if (sum) this.binding.write(this, this.base + sum);
    this.shown = this.read();
  }

  hide(): void {
    const { base, shown } = this;
    const found = this.read();
    if (found === shown) return found === base ? undefined : this.binding.write(this, base);
    // The game has written it since: `x += speed` has kept the offset, and `x = place` has replaced it. An offset never
    // leaves a whole number or an even pace. To take an assignment for a nudge is the safer error, as the next one mends it.
    const is_assigned =
      Number.isInteger(found) ||
      [base, this.last, 2 * this.last - this.before_last].some((value) => Math.abs(found - value) < 1e-9);
    this.before_last = this.last;
    this.last = found;
    if (!is_assigned) this.binding.write(this, found - (shown - base));
  }
}

/** The layers of one scheduler. They are off while it works, so that tweens and scripts meet only the values beneath. */
export class Offsets implements Overlays {
  /** By anchor and name. */
  private readonly by_channel = new Map<object, Map<Key, Layer>>();
  private readonly layers = new Set<Layer>();
  private readonly lifted: Layer[] = [];

  private constructor(private readonly mixer: Mixer) {}

  static of(mixer: Mixer): Offsets {
    return (mixer.overlays ??= new Offsets(mixer)) as Offsets;
  }

  /** It stays until its output no longer holds the channel. */
  add(offset: Offset): void {
    const { output, index } = offset;
    let layer = this.by_channel.get(output.anchor)?.get(output.layout.names[index]);
    if (!layer) {
      this.file((layer = new Layer(output.copy([index]))));
      this.layers.add(layer);
      this.lifted.push(layer);
    }
    layer.offsets.add(offset);
  }

  private file(layer: Layer): void {
    const { anchor, layout } = layer.binding;
    this.by_channel.set(anchor, (this.by_channel.get(anchor) ?? new Map<Key, Layer>()).set(layout.names[0], layer));
  }

  private unfile(layer: Layer): void {
    const { anchor, layout } = layer.binding;
    const by_name = this.by_channel.get(anchor);
    if (by_name?.get(layout.names[0]) === layer) by_name.delete(layout.names[0]);
    if (!by_name?.size) this.by_channel.delete(anchor);
  }

  lift({ anchor, layout }: Binding): void {
    const by_name = this.by_channel.get(anchor);
    if (by_name) for (const name of layout.names) this.lift_layer(by_name.get(name));
  }

  lift_all(): void {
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
    for (let layer; (layer = this.lifted.pop());) {
      const { offsets } = layer;
      for (const offset of offsets) if (!offset.output.holds(offset.index)) offsets.delete(offset);
      if (offsets.size) this.attempt(layer, true);
      layer.is_shown = offsets.size > 0;
      if (!layer.is_shown) {
        this.unfile(layer);
        this.layers.delete(layer);
      } else if ([...offsets].some(({ output, index }) => !output.holds(index))) this.lift_layer(layer);
    }
    if (!this.layers.size) this.mixer.overlays = undefined;
  }

  /** A dead object is left alone, and one that throws fails the shakes on it. */
  private attempt(layer: Layer, shows: boolean): void {
    const { binding, offsets } = layer;
    try {
      if (!this.mixer.is_alive(binding.root)) return offsets.clear();
      if (binding.is_stale) {
        this.unfile(layer);
        binding.follow();
        binding.attach(false);
        this.file(layer);
      }
      if (shows) layer.show();
      else layer.hide();
    } catch (error) {
      // Each task hears of it once, however many of its shakes are here.
      const animations = Array.from(offsets, ({ output }): Animation => output.animation);
      const by_task = new Map(animations.map(({ fiber }) => [fiber.root, fiber]));
      offsets.clear();
      for (const fiber of by_task.values()) fiber.fail_soon(error);
    }
  }
}
