import { cell } from '../cell.js';
import { Curve, type Easing } from '../easing/curve.js';
import { SLACK } from '../timing/time.js';
import type { Key } from '../values/shape.js';
import { site_for } from '../values/store.js';
import { BRIEF_SCALE, Figure, Link, Mark, Sheet, type Player, type Time } from './sheet.js';
import type { Steps } from './steps.js';

/** A row's number says which sheet it is on. A sheet with more rows than this takes the next numbers too. */
const SHEET_BITS = 10;
const SHEET_ROWS = 1 << SHEET_BITS;
/** With more sheets than this, objects no longer fit in the cache, and meeting them in order matters more than the curve. */
const MOST_BY_CURVE = 18;

/** A stretch of a weight's course, in lane time: it starts at `weight`, and moves by `direction` along the curve. */
export class Segment {
  origin = 0.5;
  scale = 0.5;
  weight = 0.5;
  direction = 0.5;
  is_rewinding = false;
}

/**
 * Everything that is playing. The first rows go on a sheet for their curve, so that the processor can predict the loop's
 * branches. Sheets are short, and a script's next step takes the row of its last, so that a pass meets objects in
 * roughly the order in which they lie in memory.
 */
export class Table {
  /** The sheet that takes each curve's new rows. */
  private readonly by_curve: (Sheet | undefined)[] = [];
  private readonly by_number: (Sheet | undefined)[] = [];
  private readonly free_numbers: number[] = [];
  /** Oldest first. */
  private readonly sheets: Sheet[] = [];
  steps: Steps | undefined = undefined;
  /** Whether the rows have been written since time last moved. */
  is_fresh = false;
  private writing = false;
  /** Rows removed during this pass. They keep their players until it ends, since a setter may yet throw. */
  private readonly leaving: [links: unknown[], at: number][] = [];
  private swept_sheet = 0;
  private swept_row = 0;

  /** Gives a player `count` idle rows: the one at `wanted`, if one will do and that is free. */
  add(player: Player, count: number, curve: Curve, wanted = -1): void {
    let sheet = count === 1 && wanted >= 0 && !this.writing ? this.by_number[wanted >> SHEET_BITS] : undefined;
    if (sheet && wanted < sheet.first_row + sheet.size && !sheet.links[link_of(sheet, wanted) + Link.PLAYER]) {
      sheet.links[link_of(sheet, wanted) + Link.PLAYER] = player;
      sheet.gaps--;
      player.row = wanted;
      return;
    }
    if (this.sheets.length > MOST_BY_CURVE) curve = Curve.LINEAR;
    sheet = this.by_curve[curve];
    if (sheet && sheet.gaps * 2 > sheet.size + 64 && !this.writing) sheet.close_gaps();
    if (!sheet || sheet.size + count > SHEET_ROWS)
      sheet = this.by_curve[curve] = this.open_sheet(count, sheet && sheet.size <= SHEET_ROWS ? sheet : undefined);
    player.row = sheet.first_row + sheet.size;
    while (count--) sheet.add(player);
  }

  private open_sheet(rows: number, full: Sheet | undefined): Sheet {
    const number = (rows > SHEET_ROWS ? undefined : this.free_numbers.pop()) ?? this.by_number.length;
    const sheet = new Sheet(number << SHEET_BITS, full);
    for (let page = 0; page * SHEET_ROWS < rows; page++) this.by_number[number + page] = sheet;
    this.sheets.push(sheet);
    return sheet;
  }

  /** Closes the gaps of sheets that have many, and lets go of those that are empty and take no new rows. */
  private tidy(): void {
    const { sheets, by_number } = this;
    let kept = 0;
    for (let index = 0; index < sheets.length; index++) {
      const sheet = sheets[index];
      if (sheet.gaps * 2 > sheet.size) sheet.close_gaps();
      if (sheet.size || this.by_curve.includes(sheet)) sheets[kept++] = sheet;
      else {
        for (let number = sheet.first_row >> SHEET_BITS; by_number[number] === sheet; number++) {
          by_number[number] = undefined;
          this.free_numbers.push(number);
        }
      }
    }
    if (kept < sheets.length) sheets.length = kept;
  }

  remove(player: Player): void {
    const sheet = this.sheet_of(player.row);
    const { links } = sheet;
    for (
      let at = link_of(sheet, player.row);
      at < links.length && links[at + Link.PLAYER] === player;
      at += Link.SIZE
    ) {
      links[at + Link.CODE] = Mark.IDLE;
      links[at + Link.OBJ] = links[at + Link.EXTRA] = undefined;
      sheet.gaps++;
      if (this.writing) this.leaving.push([links, at]);
      else links[at + Link.PLAYER] = undefined;
    }
    player.row = -1;
  }

  private sheet_of(row: number): Sheet {
    return this.by_number[row >> SHEET_BITS]!;
  }

  private link(row: number, field: Link, value: unknown): void {
    const sheet = this.sheet_of(row);
    sheet.links[link_of(sheet, row) + field] = value;
  }

  private code_of(row: number): number {
    const sheet = this.sheet_of(row);
    return sheet.links[link_of(sheet, row) + Link.CODE] as number;
  }

  /** Says where a row writes. `code` is its curve and its marks; `CUSTOM` needs the easing too. */
  bind(row: number, obj: object, key: Key, code: number, easing?: Easing): void {
    const sheet = this.sheet_of(row);
    const at = link_of(sheet, row);
    sheet.links[at + Link.CODE] = code & Mark.GUARD ? code : code | (site_for(obj, key) << Mark.SITE_SHIFT);
    sheet.links[at + Link.KEY] = key;
    sheet.links[at + Link.OBJ] = obj;
    if (easing !== undefined) sheet.links[at + Link.EXTRA] = easing;
  }

  /** Has a row write where nobody looks. It cannot go, since it may carry its player's marks. */
  divert(row: number): void {
    this.bind(row, cell, 'value', this.code_of(row) & ~Mark.SITE);
  }

  /** Moves a row to another object of the same class. */
  point(row: number, obj: object): void {
    this.link(row, Link.OBJ, obj);
  }

  mark(row: number, mark: Mark): void {
    this.link(row, Link.CODE, this.code_of(row) | mark);
  }

  /** Has a row open its player when something shows a death flag. */
  watch(row: number, thing: unknown): void {
    this.mark(row, Mark.WATCH);
    this.link(row, Link.EXTRA, thing);
  }

  has_expired(row: number, time: Time): boolean {
    const { figures, first_row } = this.sheet_of(row);
    const at = (row - first_row) * Figure.SIZE;
    return (time.now + SLACK - figures[at + Figure.ORIGIN]) * figures[at + Figure.SCALE] >= 1 - 1e-9;
  }

  /** Sets a row to follow `segment` between two ends. */
  aim(row: number, segment: Segment, from: number, to: number): void {
    const { figures, first_row } = this.sheet_of(row);
    const at = (row - first_row) * Figure.SIZE;
    const code = this.code_of(row);
    const marks = (segment.is_rewinding ? Mark.REWIND : 0) | (segment.scale > BRIEF_SCALE ? Mark.BRIEF : 0);
    if (marks || code & Mark.REWIND) this.link(row, Link.CODE, (code & ~Mark.REWIND) | marks);
    figures[at + Figure.ORIGIN] = segment.origin;
    figures[at + Figure.SCALE] = segment.scale;
    figures[at + Figure.BASE] = segment.weight === 1 ? to : from + (to - from) * segment.weight;
    figures[at + Figure.GAIN] = (to - from) * segment.direction;
  }

  /** Writes every row, then runs the steps. */
  write(time: Time): void {
    const { sheets } = this;
    this.tidy();
    this.writing = true;
    this.is_fresh = false;
    for (let index = 0; index < sheets.length; index++) if (sheets[index].size) sheets[index].write(time);
    this.writing = false;
    this.is_fresh = true;
    for (let left; (left = this.leaving.pop());) left[0][left[1] + Link.PLAYER] = undefined;
    this.steps?.run(time);
  }

  /** Has some players, and the next ones next time, look for a reason to be watched. */
  sweep(count: number): void {
    const { sheets } = this;
    for (let laps = sheets.length; count && laps;) {
      if (this.swept_sheet >= sheets.length) this.swept_sheet = 0;
      const { links, size } = sheets[this.swept_sheet];
      if (this.swept_row < size) {
        (links[this.swept_row++ * Link.SIZE + Link.PLAYER] as Player | undefined)?.watch();
        count--;
      }
      if (this.swept_row < size) continue;
      this.swept_sheet++;
      this.swept_row = 0;
      laps--;
    }
  }
}

const link_of = (sheet: Sheet, row: number): number => (row - sheet.first_row) * Link.SIZE;
