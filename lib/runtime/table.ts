import { Curve, ease } from '../easing/curve.js';
import type { Bag, Key } from '../values/shape.js';
import { site_for, store } from '../values/store.js';

/** Something that plays, through a run of neighbouring rows. */
export interface Player {
  /** Its first row, or -1. The table keeps this up to date. */
  row: number;
  /** Called before its rows are written, if the first is marked `OPEN` or has expired. It may change or remove them. */
  open(): void;
  /** Called after a row marked `CLOSE` is written. */
  close(): void;
  /** Called after all rows are written, if one is marked `STEP`. */
  step(): void;
  /** Marks its first row `OPEN` if there is something to check before each write. */
  watch(): void;
  ease(t: number): number;
  fail(error: unknown): void;
}

/** A row's code: its curve, its store site and these marks. */
export const enum Mark {
  CURVE = 63,
  SITE_SHIFT = 6,
  SITE = 63 << SITE_SHIFT,
  IDLE = 1 << 12,
  OPEN = 1 << 13,
  CLOSE = 1 << 14,
  STEP = 1 << 15,
}

/** A row writes `BASE + GAIN * ease((now - ORIGIN) * SCALE)`, until `EXPIRY`. Times are the lane's. */
const enum Figure {
  ORIGIN,
  SCALE,
  BASE,
  GAIN,
  EXPIRY,
  SIZE,
}

const enum Link {
  CODE,
  OBJ,
  KEY,
  PLAYER,
  SIZE,
}

/**
 * Everything that is playing: one row for each channel, in the order started. A row knows only the cycle under way, so
 * the loop never looks at repeats or task speeds. A removed row stays as a gap until gaps are worth closing, which makes
 * every change safe in the middle of a pass.
 */
export class Table {
  private readonly figures: number[] = [];
  private readonly links: unknown[] = [];
  /** Grows and is cleared slot by slot, since emptying an array throws its storage away. */
  private readonly steppers: (Player | undefined)[] = [];
  private stepper_count = 0;
  private gaps = 0;
  private writing = false;

  get size(): number {
    return this.links.length / Link.SIZE;
  }

  /** Gives a player `count` idle rows. */
  add(player: Player, count: number): void {
    if (this.gaps * 2 > this.size + 64) this.close_gaps();
    player.row = this.size;
    while (count--) {
      this.figures.push(0.5, 0, 0, 0, Infinity);
      this.links.push(Mark.IDLE, undefined, undefined, player);
    }
  }

  remove(player: Player): void {
    const { links } = this;
    for (let at = player.row * Link.SIZE; at < links.length && links[at + Link.PLAYER] === player; at += Link.SIZE) {
      links[at + Link.CODE] = Mark.IDLE;
      links[at + Link.OBJ] = links[at + Link.PLAYER] = undefined;
      this.gaps++;
    }
    player.row = -1;
  }

  player_at(row: number): Player | undefined {
    return this.links[row * Link.SIZE + Link.PLAYER] as Player | undefined;
  }

  /** Says where a row writes. `code` is its curve and its marks. */
  bind(row: number, obj: object, key: Key, code: number): void {
    this.links[row * Link.SIZE + Link.CODE] = code | (site_for(obj, key) << Mark.SITE_SHIFT);
    this.links[row * Link.SIZE + Link.KEY] = key;
    this.point(row, obj);
  }

  /** Moves a row to another object of the same class. */
  point(row: number, obj: object): void {
    this.links[row * Link.SIZE + Link.OBJ] = obj;
  }

  has_expired(row: number, now: number): boolean {
    return now >= this.figures[row * Figure.SIZE + Figure.EXPIRY];
  }

  mark(row: number, mark: Mark): void {
    (this.links[row * Link.SIZE + Link.CODE] as number) |= mark;
  }

  /** Sets a row to follow `segment` between two ends. */
  aim(row: number, segment: Segment, from: number, to: number): void {
    const { figures } = this;
    const at = row * Figure.SIZE;
    figures[at + Figure.ORIGIN] = segment.origin;
    figures[at + Figure.SCALE] = segment.scale;
    figures[at + Figure.BASE] = segment.weight === 1 ? to : from + (to - from) * segment.weight;
    figures[at + Figure.GAIN] = (to - from) * segment.direction;
    figures[at + Figure.EXPIRY] = segment.expiry;
  }

  /** Writes every row, then runs the steps. */
  write(now: number): void {
    if (this.gaps * 3 > this.size) this.close_gaps();
    this.writing = true;
    for (let row = 0, end = this.size; row < end;) row = this.write_rows(row, end, now);
    this.writing = false;
    for (let index = 0; index < this.stepper_count; index++) {
      this.steppers[index]!.step();
      this.steppers[index] = undefined;
    }
    this.stepper_count = 0;
  }

  /** The hot loop. An error stops it at that row, and it returns the row to go on from. */
  private write_rows(row: number, end: number, now: number): number {
    const { figures, links } = this;
    let player: Player | undefined;
    try {
      for (; row < end; row++) {
        const at = row * Figure.SIZE;
        const link = row * Link.SIZE;
        let code = links[link + Link.CODE] as number;
        player = links[link + Link.PLAYER] as Player;
        if (code & (Mark.IDLE | Mark.OPEN) || now >= figures[at + Figure.EXPIRY]) {
          if (code & Mark.IDLE) continue;
          player.open();
          code = links[link + Link.CODE] as number;
          if (code & Mark.IDLE) continue;
        }
        const t = (now - figures[at + Figure.ORIGIN]) * figures[at + Figure.SCALE];
        const curve = code & Mark.CURVE;
        const eased = curve === Curve.CUSTOM ? player.ease(t) : ease(curve, t);
        if (curve === Curve.CUSTOM && !links[link + Link.PLAYER]) continue;
        const value = figures[at + Figure.BASE] + figures[at + Figure.GAIN] * eased;
        store(
          (code & Mark.SITE) >> Mark.SITE_SHIFT,
          links[link + Link.OBJ] as Bag,
          links[link + Link.KEY] as Key,
          value,
        );
        if (code & (Mark.CLOSE | Mark.STEP)) this.finish_row(row, code);
      }
    } catch (error) {
      player!.fail(error);
    }
    return row + 1;
  }

  private finish_row(row: number, code: number): void {
    const player = this.player_at(row);
    if (player && code & Mark.STEP) this.steppers[this.stepper_count++] = player;
    if (player && code & Mark.CLOSE) player.close();
  }

  private close_gaps(): void {
    if (this.writing) return;
    const { figures, links } = this;
    let kept = 0;
    for (let row = 0, end = this.size; row < end; row++) {
      const player = this.player_at(row);
      if (!player) continue;
      if (player.row === row) player.row = kept;
      for (let field = 0; field < Figure.SIZE; field++)
        figures[kept * Figure.SIZE + field] = figures[row * Figure.SIZE + field];
      for (let field = 0; field < Link.SIZE; field++) links[kept * Link.SIZE + field] = links[row * Link.SIZE + field];
      kept++;
    }
    figures.length = kept * Figure.SIZE;
    links.length = kept * Link.SIZE;
    this.gaps = 0;
  }
}

/** A stretch of a weight's course, in lane time: it starts at `weight`, and moves by `direction` along the curve. */
export class Segment {
  origin = 0.5;
  scale = 0.5;
  weight = 0.5;
  direction = 0.5;
  expiry = 0.5;
}
