import { drop_channels, for_copies, take_channels } from '../runtime/channels.js';
import { part_with, type Part } from '../values/part.js';
import type { Key } from '../values/shape.js';
import type { Step } from './motion.js';
import { PartsMotion } from './parts_motion.js';
import { Bit } from './writer.js';

/** A chain of anything but one plain number. It holds every step's channels from the start, and plans each in its turn. */
export class PartsChain extends PartsMotion {
  /** The parts of the step before, if it ended on its target. */
  private ended: Part[] = [];

  protected override claim(): void {
    super.claim();
    const later: Part[] = [];
    for (let step = this.following; step; step = step.next) {
      // A function is not asked before its step, so until then it stands for every channel.
      for (const part of this.plan(typeof step.target === 'function' ? 0 : step.target, step.options)) later.push(part);
    }
    for (const part of later) this.hold(part);
  }

  /** Claims a part's channels, unless they have been ours already; those that we have lost stay lost. */
  private hold(part: Part): void {
    part.probe();
    let is_new = false;
    part.keys.forEach((key, index) => {
      const held = part_with(this.held, part.anchor, key);
      if (!held) is_new = true;
      else if (held.lost?.[held.index_of(part.anchor, key)]) part.lose(index);
    });
    if (!is_new) return;
    this.held = [...this.held, part];
    this.channels += part.keys.length - part.lost_count;
    take_channels(this, part);
  }

  protected override take_step(step: Step): void {
    for (const part of this.parts) for_copies(drop_channels, this, part);
    this.ended = this.bits & Bit.READY && this.options.repeat === 1 ? this.parts : [];
    this.parts = [];
    super.take_step(step);
  }

  protected override read(): number {
    if (this.parts.length) return super.read();
    const parts = this.plan(this.target, this.options);
    for (const part of parts) {
      this.hold(part);
      // Go on from the last step's own numbers, since an engine may not read back what was written.
      part.keys.forEach((key, index) => {
        const last = part_with(this.ended, part.anchor, key);
        if (last) part.starts[index] ??= last.to[last.index_of(part.anchor, key)];
      });
    }
    this.parts = parts;
    return super.read();
  }

  protected override give_up(anchor: object, key: Key): boolean {
    // The channel may have been named through a copy, which only the step that made it knows.
    const part = part_with(this.parts, anchor, key);
    const was_last = super.give_up(part?.anchor ?? anchor, key);
    part?.lose(part.index_of(anchor, key));
    return was_last;
  }
}
