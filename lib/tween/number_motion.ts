import { check_finite, label } from '../errors.js';
import type { Segment, Table } from '../runtime/table.js';
import { lerp } from '../values/lerp.js';
import { anchor_of } from '../values/port.js';
import type { Bag, Key } from '../values/shape.js';
import { Motion } from './motion.js';
import { Bit } from './writer.js';

/** A tween or a chain of one plain number. Most are, so they need no objects besides this one. */
export class NumberMotion extends Motion {
  declare readonly key: Key;
  declare target: number | undefined;
  /** The start value. Between the steps of a chain, where the last one ended. */
  private from: number | undefined = undefined;
  private anchor = this.obj;

  get where(): string {
    return label('tween', this.key);
  }

  protected claim(): void {
    const { key } = this;
    const anchor = (this.anchor = anchor_of(this.obj as Bag, key));
    const { claims, overlays } = this.fiber.engine;
    overlays?.lift(anchor, key);
    const loser = claims.take(anchor, key, this);
    if (!loser) return;
    this.from = this.inherit(loser, anchor, key);
    loser.lose(anchor, key, this);
  }

  protected unclaim(): void {
    this.fiber.engine.claims.delete(this.anchor, this.key, this);
  }

  protected read(): number {
    const { options } = this;
    const from = (options.from ?? this.from ?? (this.obj as Bag)[this.key]) as number;
    this.from = Number.isFinite(from) ? from : check_finite(from, 'the start value', this.where);
    if (options.relative) this.target! += from;
    return Math.abs(this.target! - from);
  }

  protected put(weight: number): void {
    const value = lerp(this.from!, this.target!, weight);
    if ((this.bits & Bit.PHASE) === Bit.FINISHED) this.from = this.following && value;
    this.fiber.engine.overlays?.lift(this.anchor, this.key);
    (this.obj as Bag)[this.key] = value;
  }

  protected bind(table: Table, code: number): void {
    if (this.row < 0) table.add(this, 1, this.options.curve, this.fiber.last_row);
    table.bind(this.row, this.obj, this.key, code, this.easing);
  }

  protected aim(table: Table, segment: Segment): void {
    table.aim(this.row, segment, this.from!, this.target!);
  }

  protected give_up(): boolean {
    return true;
  }

  value_at(_anchor: object, _key: Key, weight: number): number | undefined {
    return this.bits & Bit.READY ? lerp(this.from ?? this.target!, this.target!, weight) : undefined;
  }
}
