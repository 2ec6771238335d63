import { drop_channels, for_copies, lift_offsets, take_channels, type PartHolder } from '../runtime/channels.js';
import type { Claimant } from '../runtime/claims.js';
import { State } from '../runtime/operation.js';
import { Mark } from '../runtime/sheet.js';
import type { Segment, Table } from '../runtime/table.js';
import { Dial } from '../values/dial.js';
import { distance_of, part_with, type Part } from '../values/part.js';
import { plan } from '../values/plan.js';
import { Way } from '../values/port.js';
import type { Key } from '../values/shape.js';
import { snapshot } from '../values/snapshot.js';
import type { Options } from '../timing/options.js';
import { Motion } from './motion.js';
import { Bit } from './writer.js';

const NONE: Part[] = [];

/** A copy that the table writes has a row in front, to see that it is still in its property. */
const is_guarded = (part: Part): boolean => part.is_direct && part.way === Way.COPY;

/** One that goes to a setter is readied before its rows, and handed over after them. */
const is_assigned = (part: Part): boolean => part.is_direct && part.way === Way.ASSIGN;

const rows_of = (part: Part): number => (part.is_direct ? part.keys.length + +is_guarded(part) : 1);

/** A tween or a chain of anything but one plain number: its channels are grouped in parts, one for each value. */
export class PartsMotion extends Motion implements PartHolder {
  where = '';
  /** The parts of this step. */
  parts = NONE;
  /** The parts whose channels it has claimed. A chain has more than those of this step. */
  protected held = NONE;
  /** How many channels of `held` it still has. */
  protected channels = 0;
  /** When a takeover last had it write its values. */
  private sampled = -1;

  named(where: string): this {
    this.where = where;
    return this;
  }

  protected plan(target: unknown, options: Options): Part[] {
    if (target === undefined) return NONE;
    const value = typeof target === 'function' ? snapshot((target as () => unknown)(), options) : target;
    return plan(this.obj, this.key, value, options, this.where, typeof target !== 'function');
  }

  protected claim(): void {
    this.held = this.parts = this.plan(this.target, this.options);
    for (const part of this.held) this.channels += part.keys.length;
    for (const part of this.held) {
      part.probe();
      take_channels(this, part);
    }
  }

  get may_claim(): boolean {
    return !!(this.bits & Bit.CLAIMED);
  }

  succeed(loser: Claimant, part: Part, index: number): void {
    if (this.parts.includes(part)) this.inherit_channel(loser, part, index);
  }

  /** Takes what a channel of this step needs from the one that had it. */
  protected inherit_channel(loser: Claimant, part: Part, index: number): void {
    const start = this.inherit(loser, part.anchor, part.keys[index]);
    if (start !== undefined) part.starts[index] ??= start;
  }

  protected unclaim(): void {
    for (const part of this.held) drop_channels(this, part);
    for (const part of this.parts) for_copies(drop_channels, this, part);
  }

  protected read(): number {
    for (const part of this.parts) {
      lift_offsets(this, part);
      part.read(this.options);
      part.attach();
      for_copies(take_channels, this, part);
    }
    return typeof this.duration === 'number' ? 0 : distance_of(this.parts);
  }

  /** Asks a function target again. It is planned afresh only when its answer is not plainly the same channels. */
  protected follow(): void {
    const { target, parts, options } = this;
    if (typeof target !== 'function') return;
    const value = (target as () => unknown)();
    if (parts.length > 1 || this.key === undefined || !parts[0].take_target(value)) {
      const fresh = plan(this.obj, this.key, snapshot(value, options), options, this.where, false);
      parts.forEach((part, index) => part.copy_target(fresh[index]));
    }
    for (const part of parts) part.offset_target(options);
  }

  protected put(weight: number): void {
    this.follow();
    for (const part of this.parts) {
      lift_offsets(this, part);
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
    const { easing } = this;
    const is_following = typeof this.target === 'function';
    if (is_following) code |= Mark.OPEN;
    for (const part of parts) {
      if (is_guarded(part)) table.bind(row++, part.host, part.key, (code & ~Mark.OPEN) | Mark.GUARD);
      for (let index = 0; index < (part.is_direct ? part.keys.length : 1); index++) {
        if (part.is_direct)
          table.bind(row, part.holder, part.keys[index], code | (part.lerp ? Mark.PACKED : 0), easing);
        else table.bind(row, Dial.suits(part) && !is_following ? new Dial(part) : part, 'weight', code, easing);
        if (part.is_direct ? part.lost?.[index] : part.is_lost) table.divert(row);
        row++;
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
    for (const part of this.held) {
      const index = part.index_of(anchor, key);
      if (index >= 0 && part.lose(index)) this.channels--;
    }
    let row = this.row;
    for (const part of row < 0 ? NONE : this.parts) {
      const index = part.index_of(anchor, key);
      const has_own_row = part.is_direct || part.keys.length === 1;
      if (index >= 0 && has_own_row) this.fiber.clock.lane.table.divert(row + +is_guarded(part) + index);
      row += rows_of(part);
    }
    return !this.channels;
  }

  value_at(anchor: object, key: Key, weight: number): number | undefined {
    const part = this.bits & Bit.READY ? part_with(this.parts, anchor, key) : undefined;
    return part?.value_at(part.index_of(anchor, key), weight);
  }
}
