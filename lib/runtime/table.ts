import { cell } from '../cell.js';
import type { Curve } from '../easing/curve.js';
import { SLACK } from '../timing/time.js';
import type { Key } from '../values/shape.js';
import { site_for } from '../values/store.js';
import { BRIEF_SCALE, Figure, Link, Mark, Sheet, type Player, type Time } from './sheet.js';

/** A row's number says which sheet it is on, and where. */
const enum Row {
  SHEET_SHIFT = 24,
  INDEX = (1 << SHEET_SHIFT) - 1,
}

/** A stretch of a weight's course, in lane time: it starts at `weight`, and moves by `direction` along the curve. */
export class Segment {
  origin = 0.5;
  scale = 0.5;
  weight = 0.5;
  direction = 0.5;
  is_rewinding = false;
}

/**
 * Everything that is playing. New rows go on a sheet for their curve, so that the processor can predict the loop's
 * branches. A script's next step takes the row of its last instead, so that objects stay in the order they lie in memory.
 */
export class Table {
  private readonly by_curve: (Sheet | undefined)[] = [];
  private readonly sheets: Sheet[] = [];
  /** Those to tell when all rows have been written, in the order started. */
  steppers: Set<{ step(): void }> | undefined = undefined;
  /** Whether the rows have been written since time last moved. */
  is_fresh = false;
  private writing = false;
  /** Rows removed during this pass. They keep their players until it ends, since a setter may yet throw. */
  private readonly leaving: [links: unknown[], at: number][] = [];
  private swept_sheet = 0;
  private swept_row = 0;

  /** Gives a player `count` idle rows: the one at `wanted`, if one will do and that is free. */
  add(player: Player, count: number, curve: Curve, wanted = -1): void {
    let sheet = count === 1 && wanted >= 0 && !this.writing ? this.sheets[wanted >> Row.SHEET_SHIFT] : undefined;
    const index = wanted & Row.INDEX;
    if (sheet && index < sheet.size && !sheet.links[index * Link.SIZE + Link.PLAYER]) {
      sheet.links[index * Link.SIZE + Link.PLAYER] = player;
      sheet.gaps--;
      player.row = wanted;
      return;
    }
    sheet = this.by_curve[curve];
    if (!sheet) this.sheets.push((sheet = this.by_curve[curve] = new Sheet(this.sheets.length << Row.SHEET_SHIFT)));
    if (sheet.gaps * 2 > sheet.size + 64 && !this.writing) sheet.close_gaps();
    player.row = sheet.first_row + sheet.size;
    sheet.size += count;
    while (count--) {
      sheet.figures.push(0.5, 0, 0, 0);
      sheet.links.push(Mark.IDLE, undefined, undefined, player, undefined);
    }
  }

  remove(player: Player): void {
    const sheet = this.sheet_of(player.row);
    const { links } = sheet;
    for (let at = link_of(player.row); at < links.length && links[at + Link.PLAYER] === player; at += Link.SIZE) {
      links[at + Link.CODE] = Mark.IDLE;
      links[at + Link.OBJ] = links[at + Link.WATCHED] = undefined;
      sheet.gaps++;
      if (this.writing) this.leaving.push([links, at]);
      else links[at + Link.PLAYER] = undefined;
    }
    player.row = -1;
  }

  private sheet_of(row: number): Sheet {
    return this.sheets[row >> Row.SHEET_SHIFT];
  }

  /** Says where a row writes. `code` is its curve and its marks. */
  bind(row: number, obj: object, key: Key, code: number): void {
    const { links } = this.sheet_of(row);
    const at = link_of(row);
    links[at + Link.CODE] = code & Mark.GUARD ? code : code | (site_for(obj, key) << Mark.SITE_SHIFT);
    links[at + Link.KEY] = key;
    links[at + Link.OBJ] = obj;
  }

  /** Has a row write where nobody looks. It cannot go, since it may carry its player's marks. */
  divert(row: number): void {
    this.bind(row, cell, 'value', (this.sheet_of(row).links[link_of(row) + Link.CODE] as number) & ~Mark.SITE);
  }

  /** Moves a row to another object of the same class. */
  point(row: number, obj: object): void {
    this.sheet_of(row).links[link_of(row) + Link.OBJ] = obj;
  }

  mark(row: number, mark: Mark): void {
    (this.sheet_of(row).links[link_of(row) + Link.CODE] as number) |= mark;
  }

  /** Has a row open its player when something shows a death flag. */
  watch(row: number, thing: unknown): void {
    this.mark(row, Mark.WATCH);
    this.sheet_of(row).links[link_of(row) + Link.WATCHED] = thing;
  }

  has_expired(row: number, time: Time): boolean {
    const { figures } = this.sheet_of(row);
    const at = (row & Row.INDEX) * Figure.SIZE;
    return (time.now + SLACK - figures[at + Figure.ORIGIN]) * figures[at + Figure.SCALE] >= 1 - 1e-9;
  }

  /** Sets a row to follow `segment` between two ends. */
  aim(row: number, segment: Segment, from: number, to: number): void {
    const { figures, links } = this.sheet_of(row);
    const at = (row & Row.INDEX) * Figure.SIZE;
    const code = links[link_of(row) + Link.CODE] as number;
    links[link_of(row) + Link.CODE] =
      (code & ~Mark.REWIND) | (segment.is_rewinding ? Mark.REWIND : 0) | (segment.scale > BRIEF_SCALE ? Mark.BRIEF : 0);
    figures[at + Figure.ORIGIN] = segment.origin;
    figures[at + Figure.SCALE] = segment.scale;
    figures[at + Figure.BASE] = segment.weight === 1 ? to : from + (to - from) * segment.weight;
    figures[at + Figure.GAIN] = (to - from) * segment.direction;
  }

  /** Writes every row, then runs the steps. */
  write(time: Time): void {
    const { sheets, steppers } = this;
    this.writing = true;
    this.is_fresh = false;
    for (let index = 0; index < sheets.length; index++) {
      const sheet = sheets[index];
      if (sheet.gaps * 2 > sheet.size && !this.leaving.length) sheet.close_gaps();
      sheet.write(time);
    }
    this.writing = false;
    this.is_fresh = true;
    for (let left; (left = this.leaving.pop());) left[0][left[1] + Link.PLAYER] = undefined;
    // Those that a step starts come at the end, and wait for the next frame.
    let left = steppers?.size;
    if (left) for (const stepper of steppers!) if (left-- > 0) stepper.step();
  }

  /** Has some players, and the next ones next time, look for a reason to be watched. */
  sweep(count: number): void {
    const { sheets } = this;
    for (let laps = 0; count && laps <= sheets.length && sheets.length;) {
      const { links, size } = sheets[this.swept_sheet];
      if (this.swept_row < size) {
        (links[this.swept_row++ * Link.SIZE + Link.PLAYER] as Player | undefined)?.watch();
        count--;
      } else {
        this.swept_sheet = (this.swept_sheet + 1) % sheets.length;
        this.swept_row = 0;
        laps++;
      }
    }
  }
}

const link_of = (row: number): number => (row & Row.INDEX) * Link.SIZE;
