import { cell } from '../cell.js';
import type { Claimant } from '../runtime/claims.js';
import { State } from '../runtime/operation.js';
import { Mark } from '../runtime/sheet.js';
import type { Segment, Table } from '../runtime/table.js';
import { distance_of, type Part } from '../values/part.js';
import { plan, snapshot } from '../values/plan.js';
import { Way } from '../values/port.js';
import type { Key } from '../values/shape.js';
import type { Options } from '../timing/options.js';
import { Bit, Motion, type Step } from './motion.js';

const NONE: Part[] = [];

/** A copy that the table writes has a row in front, to see that it is still in its property. */
const is_guarded = (part: Part): boolean => part.is_direct && part.way === Way.COPY;

/** One that goes to a setter is readied before its rows, and handed over after them. */
const is_assigned = (part: Part): boolean => part.is_direct && part.way === Way.ASSIGN;

const rows_of = (part: Part): number => (part.is_direct ? part.keys.length + +is_guarded(part) : 1);

/** A tween or a chain of anything but one plain number: its channels are grouped in parts, one for each value. */
export class PartsMotion extends Motion {
  where = '';
  /** The parts of this step. */
  parts = NONE;
  /** The parts of every step, which a chain holds from its start. */
  private held = NONE;
  /** The parts of the steps to come, last first. */
  private planned: Part[][] | undefined = undefined;
  /** How many channels of `held` it still has. */
  private channels = 0;
  /** When a takeover last had it write its values. */
  private sampled = -1;

  protected plan(target: unknown, options: Options): Part[] {
    if (target === undefined) return NONE;
    const value = typeof target === 'function' ? snapshot((target as () => unknown)(), options) : target;
    return plan(this.obj, this.key, value, options, this.where);
  }

  protected claim(): void {
    this.held = this.parts = this.plan(this.target, this.options);
    if (this.following) {
      const planned: Part[][] = [];
      for (let step: Step | undefined = this.following; step; step = step.next) {
        planned.push(this.plan(step.target, step.options));
      }
      this.held = [this.parts, ...planned].flat();
      this.planned = planned.reverse();
    }
    for (const part of this.held) this.channels += part.keys.length;
    for (const part of this.held) {
      part.probe();
      this.take(part, part.anchor);
    }
  }

  private take(part: Part, anchor: object): void {
    const { claims, overlays } = this.fiber.engine;
    for (let index = 0; index < part.keys.length && this.bits & Bit.CLAIMED; index++) {
      const key = part.keys[index];
      overlays?.lift(anchor, key);
      const loser = claims.take(anchor, key, this);
      if (!loser) continue;
      if (this.parts.includes(part)) this.succeed(loser, part, index);
      loser.lose(anchor, key, this);
    }
  }

  /** Takes what it needs from the one that it is about to take a channel from. */
  protected succeed(loser: Claimant, part: Part, index: number): void {
    const start = this.inherit(loser, part.anchor, part.keys[index]);
    if (start !== undefined) part.starts[index] ??= start;
  }

  protected unclaim(): void {
    for (const part of this.held) {
      this.drop(part, part.anchor);
      this.drop_copies(part);
    }
  }

  private drop(part: Part, anchor: object): void {
    const { claims } = this.fiber.engine;
    for (const key of part.keys) claims.drop(anchor, key, this);
  }

  private drop_copies(part: Part): void {
    if (part.way !== Way.IN_PLACE) this.drop(part, part.holder);
    if (part.spare) this.drop(part, part.spare);
  }

  protected read(): number {
    if (this.planned) this.follow();
    for (const part of this.parts) {
      this.lift(part);
      part.read(this.options);
      part.attach();
      // Whoever tweens our copy directly takes the channel from us too.
      if (part.way !== Way.IN_PLACE) this.take(part, part.holder);
      if (part.spare) this.take(part, part.spare);
    }
    return typeof this.duration === 'number' ? 0 : distance_of(this.parts);
  }

  private lift(part: Part): void {
    const { overlays } = this.fiber.engine;
    if (overlays) for (const key of part.keys) overlays.lift(part.anchor, key);
  }

  protected override take_step(step: Step): void {
    const { parts, options } = this;
    const upcoming = this.planned?.pop() ?? NONE;
    for (const part of parts) this.drop_copies(part);
    // Go on from the last step's own numbers, since an engine may not read back what was written.
    const ended = this.bits & Bit.READY && options.repeat === 1 ? parts : NONE;
    for (const part of upcoming) {
      part.keys.forEach((key, index) => {
        const found = ended.find((last) => last.index_of(part.anchor, key) >= 0);
        if (found) part.starts[index] ??= found.to[found.index_of(part.anchor, key)];
      });
    }
    this.parts = upcoming;
    super.take_step(step);
  }

  /** Asks a function target again. It is planned afresh only when its answer is not plainly the same channels. */
  private follow(): void {
    const { target, parts, options } = this;
    if (typeof target !== 'function') return;
    const value = (target as () => unknown)();
    if (parts.length > 1 || this.key === undefined || !parts[0].take_target(value)) {
      const fresh = plan(this.obj, this.key, snapshot(value, options), options, this.where);
      parts.forEach((part, index) => part.copy_target(fresh[index]));
    }
    if (this.bits & Bit.READY) for (const part of parts) part.offset_target(options);
  }

  protected put(weight: number): void {
    this.follow();
    for (const part of this.parts) {
      this.lift(part);
      part.write(weight);
    }
  }

  protected bind(table: Table, code: number): void {
    const { parts } = this;
    if (this.row < 0)
      table.add(
        this,
        parts.reduce((rows, part) => rows + rows_of(part), 0),
        this.options.curve,
        this.fiber.last_row,
      );
    let row = this.row;
    if (typeof this.target === 'function') code |= Mark.OPEN;
    for (const part of parts) {
      if (is_guarded(part))
        table.bind(row++, part.host, part.key, (code & ~Mark.OPEN) | (part.is_lost ? Mark.IDLE : Mark.GUARD));
      for (let index = 0; index < (part.is_direct ? part.keys.length : 1); index++) {
        // A lost channel's row stays, since it may carry marks, and writes where nobody looks.
        if (!part.is_direct) table.bind(row++, part, 'weight', code);
        else if (part.lost?.[index]) table.bind(row++, cell, 'value', code);
        else table.bind(row++, part.holder, part.keys[index], code);
        code = (code & ~Mark.OPEN) | Mark.ECHO;
      }
    }
    if (!parts.some(is_assigned)) return;
    table.mark(this.row, Mark.OPEN);
    table.mark(row - 1, Mark.CLOSE);
  }

  protected aim(table: Table, segment: Segment): void {
    let row = this.row;
    for (const part of this.parts) {
      if (is_guarded(part)) table.aim(row++, segment, 0, 0);
      if (!part.is_direct) table.aim(row++, segment, 0, 1);
      else
        for (let index = 0; index < part.keys.length; index++)
          table.aim(row++, segment, part.from[index], part.to[index]);
    }
  }

  override open(): void {
    super.open();
    if (this.row >= 0 && typeof this.target === 'function') {
      this.follow();
      if (this.row >= 0) this.refresh();
    }
    let offset = 0;
    for (const part of this.parts) {
      if (this.row < 0) return;
      const has_rows = part.is_direct && !part.is_lost;
      if (has_rows) part.open();
      // Any write since the last frame may have swapped the two copies, not only this one.
      if (has_rows && part.way === Way.ASSIGN && this.row >= 0) {
        const { table } = this.fiber.clock.lane;
        for (let index = 0; index < part.keys.length; index++) {
          if (!part.lost?.[index]) table.point(this.row + offset + index, part.holder);
        }
      }
      offset += rows_of(part);
    }
  }

  override close(): void {
    for (const part of this.parts) if (this.state === State.RUNNING && is_assigned(part) && !part.is_lost) part.close();
  }

  protected override sample_once(): void {
    const now = this.fiber.clock.now();
    if (this.sampled !== now) this.sample();
    this.sampled = now;
  }

  protected give_up(anchor: object, key: Key): boolean {
    // The channel may have been named through a copy, which only the step that made it knows.
    anchor = this.parts.find((part) => part.index_of(anchor, key) >= 0)?.anchor ?? anchor;
    for (const part of this.held) {
      const index = part.index_of(anchor, key);
      if (index >= 0 && part.lose(index)) this.channels--;
    }
    if (this.channels && this.row >= 0 && this.parts.some((part) => part.is_direct)) this.mount();
    return !this.channels;
  }

  value_at(anchor: object, key: Key, weight: number): number | undefined {
    const part = this.bits & Bit.READY ? this.parts.find((each) => each.index_of(anchor, key) >= 0) : undefined;
    return part?.value_at(part.index_of(anchor, key), weight);
  }
}
