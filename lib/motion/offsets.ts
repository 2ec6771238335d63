import type { Engine, Overlays } from '../runtime/engine.js';
import type { Fiber } from '../runtime/fiber.js';
import { Part } from '../values/part.js';
import type { Key } from '../values/shape.js';

/** Something that adds to channels without claiming them. */
export interface Source {
  readonly fiber: Fiber;
  readonly obj: object;
  /** What it adds to one of its channels at this instant. */
  offset(channel: number): number;
}

/** One channel that has offsets on it. The value under them is kept, so that taking them off is exact. */
export class Layer {
  /** Each source, and the number that it knows this channel by. */
  readonly sources = new Map<Source, number>();
  is_shown = false;
  private base = 0;
  private shown = 0;
  /** The last two values that the game's own code left in the channel. */
  private last = NaN;
  private before_last = NaN;

  constructor(
    readonly part: Part,
    readonly obj: object,
  ) {}

  private read(): number {
    return this.part.current()[this.part.keys[0]] as number;
  }

  private write(value: number): void {
    this.part.to[0] = value;
    this.part.write(1);
  }

  show(): void {
    let offset = 0;
    for (const [source, channel] of this.sources) offset += source.offset(channel);
    this.base = this.read();
    if (offset) this.write(this.base + offset);
    this.shown = this.read();
  }

  hide(): void {
    const { base, shown } = this;
    const found = this.read();
    if (found === shown) return found === base ? undefined : this.write(base);
    // The game has written it since: `x += speed` has kept the offset, and `x = place` has replaced it. An offset never
    // leaves a whole number or an even pace. To take an assignment for a nudge is the safer error, as the next one mends it.
    const is_assigned =
      Number.isInteger(found) ||
      [base, this.last, 2 * this.last - this.before_last].some((value) => Math.abs(found - value) < 1e-9);
    this.before_last = this.last;
    this.last = found;
    if (!is_assigned) this.write(found - (shown - base));
  }
}

/** The layers of one scheduler. They are off while it works, so that tweens and scripts meet only the values beneath. */
export class Offsets implements Overlays {
  private readonly layers = new Map<object, Map<Key, Layer>>();
  private lifted: Layer[] = [];

  private constructor(private readonly engine: Engine) {}

  static of(engine: Engine): Offsets {
    return (engine.overlays ??= new Offsets(engine)) as Offsets;
  }

  /** Adds a source to one channel of a part. */
  add(source: Source, channel: number, { host, key, way, holder, anchor, where }: Part, channel_key: Key): Layer {
    if (!this.layers.has(anchor)) this.layers.set(anchor, new Map());
    let layer = this.layers.get(anchor)!.get(channel_key);
    if (!layer) {
      const part = new Part(host, key, way, holder, [channel_key]);
      part.where = where;
      part.attach();
      this.layers.get(anchor)!.set(channel_key, (layer = new Layer(part, source.obj)));
      this.lifted.push(layer);
    }
    layer.sources.set(source, channel);
    return layer;
  }

  remove(source: Source, layer: Layer): void {
    layer.sources.delete(source);
    this.lift_layer(layer);
  }

  lift(anchor: object, key: Key): void {
    const layer = this.layers.get(anchor)?.get(key);
    if (layer) this.lift_layer(layer);
  }

  lift_all(): void {
    for (const of_anchor of this.layers.values()) {
      for (const layer of of_anchor.values()) {
        this.lift_layer(layer);
        for (const { fiber } of layer.sources.keys()) fiber.has_live_owner();
      }
    }
  }

  private lift_layer(layer: Layer): void {
    if (!layer.is_shown) return;
    layer.is_shown = false;
    this.lifted.push(layer);
    this.attempt(layer, false);
  }

  restore(): void {
    // A setter may start or cancel something, and so lift more.
    for (let layer; (layer = this.lifted.pop());) {
      if (layer.sources.size) this.attempt(layer, true);
      layer.is_shown = layer.sources.size > 0;
      if (layer.is_shown) continue;
      const { anchor, keys } = layer.part;
      const of_anchor = this.layers.get(anchor);
      if (of_anchor?.get(keys[0]) === layer) of_anchor.delete(keys[0]);
      if (!of_anchor?.size) this.layers.delete(anchor);
    }
    if (!this.layers.size) this.engine.overlays = undefined;
  }

  /** A dead object is left alone, and one that throws fails the sources on it. */
  private attempt(layer: Layer, show: boolean): void {
    try {
      if (!this.engine.is_alive(layer.obj)) layer.sources.clear();
      else if (show) layer.show();
      else layer.hide();
    } catch (error) {
      // Each task hears of it once, however many of its shakes are here.
      const by_task = new Map(Array.from(layer.sources.keys(), ({ fiber }) => [fiber.root, fiber]));
      layer.sources.clear();
      for (const fiber of by_task.values()) fiber.fail_soon(error);
    }
  }
}
