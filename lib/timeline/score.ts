import { link, list_of, type Output } from '../animation/output.js';
import { copy_with_overlaps } from '../animation/union.js';
import { beneath_shakes } from '../motion/offsets.js';
import { is_alive } from '../property/alive.js';
import type { Binding, Sampler } from '../property/binding.js';
import type { Key } from '../property/shape.js';
import { instant } from '../timing/time.js';
import type { Plan } from '../tween/plan.js';
import { Channel, type Entry } from './channel.js';

/** Some channels of one value, through the whole of a timeline. */
class Layer implements Sampler {
  readonly channels: Channel[];

  /** @param output How the channels are reached, as the first entry to move them found. */
  constructor(readonly output: Output) {
    this.channels = output.layout.keys.map(() => new Channel());
  }

  value_at(index: number, time: number): unknown {
    return this.channels[index].value_at(time);
  }
}

type Lives = (obj: object) => boolean;

/**
 * A timeline's entries, sorted out by channel with all their ends worked out, so that any time can be written with no
 * regard to what was written before. That takes two steps, since a play claims the channels between them.
 */
export class Score {
  readonly entries: Entry[] = [];
  private readonly layers: Layer[] = [];
  /** By anchor and name, as they were at the last `arrange`. */
  private channels = new Map<object, Map<Key, Channel>>();
  /** The entries whose ends are still to be read, in the order in which they take their channels. */
  private unread: [Entry, Plan[]][] = [];
  private is_arranged = false;
  /** The objects whose entries were left out. A pool may bring one back to life. */
  private dead: object[] = [];

  add(entry: Entry): void {
    this.entries.push(entry);
    this.is_arranged = false;
  }

  /** Finds the channels. It reads no start value. */
  private arrange(lives: Lives): void {
    if (this.is_arranged && !this.dead.some((obj) => lives(obj))) return;
    this.dead = this.entries.map(({ obj }) => obj).filter((obj) => !lives(obj));
    this.channels = new Map();
    for (const layer of this.layers) if (lives(layer.output.root)) this.file(layer);
    this.unread = this.entries
      .filter(({ obj }) => lives(obj))
      .sort((first, second) => instant(first.claim) - instant(second.claim))
      .map((entry) => [entry, list_of(entry.motion.fixed_plan(entry.options)).filter(({ sampler }) => sampler)]);
    for (const [, outputs] of this.unread) for (const output of outputs) this.enrol(output);
    this.is_arranged = true;
  }

  private file({ output, channels }: Layer): void {
    output.follow();
    const by_name = this.channels.get(output.anchor) ?? new Map<Key, Channel>();
    output.layout.names.forEach((name, index) => by_name.set(name, channels[index]));
    this.channels.set(output.anchor, by_name);
  }

  /** Makes a layer for the channels of an output that have none yet. */
  private enrol(output: Output): void {
    const known = this.channels.get(output.anchor);
    const indices = output.layout.names.flatMap((name, index) => (known?.has(name) ? [] : index));
    if (!indices.length) return;
    const layer = new Layer(link(copy_with_overlaps(output, indices))!);
    this.layers.push(layer);
    this.file(layer);
  }

  /** Outputs of a play's own, since each play loses its own channels. */
  outputs(lives: Lives): Output | undefined {
    this.arrange(lives);
    const living = this.layers.filter(({ output }) => lives(output.root));
    return link(
      living.flatMap((layer) => {
        layer.output.follow();
        const copies = copy_with_overlaps(layer.output);
        copies[0].sampler = layer;
        return copies;
      }),
    );
  }

  /** Works out where each entry starts; a property is read only once. */
  read(): void {
    const { unread } = this;
    if (!unread.length) return;
    // If a start value is refused, the next use begins afresh.
    this.is_arranged = false;
    for (const { channels } of this.layers) for (const channel of channels) channel.clear();
    beneath_shakes((lift) => {
      for (const [entry, outputs] of unread) for (const output of outputs) this.read_output(entry, output, lift);
    });
    this.is_arranged = true;
    this.unread = [];
  }

  private read_output(entry: Entry, output: Plan, lift: (binding: Binding) => void): void {
    const by_name = this.channels.get(output.anchor)!;
    const interpolator = output.sampler!;
    output.follow();
    lift(output);
    output.layout.names.forEach((name, index) => {
      const channel = by_name.get(name)!;
      if (channel.base === undefined) {
        const found = output.read(index);
        channel.base = found == null || Number.isNaN(found) ? interpolator.from(index) : found;
      }
      channel.hand_to(entry, interpolator, index);
    });
    interpolator.read(output, entry.options, entry);
  }

  /** The outputs that an entry would have if it were added and read now. It leaves this score as it is. */
  preview(entry: Entry): Plan | undefined {
    const trial = new Score();
    for (const other of this.entries) if (other.obj === entry.obj) trial.add(other);
    trial.add(entry);
    trial.arrange(is_alive);
    for (const { output, channels } of this.layers) {
      if (output.root !== entry.obj || !trial.unread.length) continue;
      output.follow();
      output.layout.names.forEach((name, index) => {
        const channel = trial.channels.get(output.anchor)?.get(name);
        if (channel) channel.base = channels[index].base;
      });
    }
    const outputs = trial.unread.find(([other]) => other === entry)?.[1];
    trial.read();
    return outputs?.[0];
  }

  /** Writes every property of every living object, beneath any shakes. */
  write(time: number): void {
    this.arrange(is_alive);
    this.read();
    beneath_shakes((lift) => {
      for (const layer of this.layers) {
        const { output } = layer;
        if (!is_alive(output.root)) continue;
        output.follow();
        lift(output);
        // A vector that is replaced gets a fresh copy, since the game may have kept the one from the last seek.
        output.attach(false);
        output.write(layer, time);
      }
    });
  }
}
