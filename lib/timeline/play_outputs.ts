import type { Animation } from '../animation/animation.js';
import { ALL, link, type Output } from '../animation/output.js';
import { copy_with_overlaps } from '../animation/union.js';
import type { Sampler } from '../property/binding.js';
import type { SetWriter } from './aliases.js';
import type { ChannelSet } from './channel.js';

/** How many living objects each write looks at, besides those that it moves. */
const REVIEWED = 16;

/** The outputs of one play, which are its own since each play loses its own channels. It gives up those of dead objects. */
export class PlayOutputs implements SetWriter {
  private readonly by_set: (Output | undefined)[] = [];
  /** Those that are not known to be lost, and the next of them to review. */
  private readonly held: Output[] = [];
  private reviewed = 0;

  constructor(private readonly animation: Animation) {}

  /** Makes a list of outputs for those of some sets that are alive and have none yet. */
  add(sets: readonly ChannelSet[]): Output | undefined {
    const { by_set } = this;
    const added: Output[] = [];
    for (const set of sets) {
      if (by_set[set.index] || !this.animation.mixer.is_alive(set.output.root)) continue;
      set.output.follow();
      const copies = copy_with_overlaps(set.output);
      copies[0].sampler = set;
      while (by_set.length < set.index) by_set.push(undefined);
      this.held.push((by_set[set.index] = copies[0]));
      added.push(...copies);
    }
    return link(added);
  }

  /** Returns whether an output is still to be written. */
  private check(output: Output): boolean {
    if (!output.is_lost && !this.animation.mixer.is_alive(output.root)) this.animation.give_up(output, ALL);
    return !output.is_lost;
  }

  /** Objects that are at rest take turns to be looked at. The dead do not count, so if all have died it finds that at once. */
  review(): void {
    const { held } = this;
    for (let living = 0; living < Math.min(REVIEWED, held.length);) {
      if (this.reviewed >= held.length) this.reviewed = 0;
      if (this.check(held[this.reviewed])) {
        living++;
        this.reviewed++;
      } else {
        held[this.reviewed] = held[held.length - 1];
        held.pop();
      }
    }
  }

  write_set(set: ChannelSet, sampler: Sampler, time: number): void {
    const output = this.by_set[set.index];
    if (output && this.check(output)) this.animation.write_output(output, sampler, time);
  }
}
