import { cell as shared_cell } from '../cell.js';
import { clamp, ease_cell, type Easing } from '../easing/curve.js';
import { check_weight } from '../timing/cycle.js';
import { SLACK as shared_slack } from '../timing/time.js';
import { death_flag as flag_of } from '../values/alive.js';
import { lerp_packed } from '../values/lerp.js';
import type { Bag, Key } from '../values/shape.js';
import { store as store_at } from '../values/store.js';

// V8 takes a constant for granted, but looks an import up again for every row.
const SLACK = shared_slack;
const cell = shared_cell;
const death_flag = flag_of;
const ease = ease_cell;
const store = store_at;

/** Something that plays, through a run of neighbouring rows. */
export interface Player {
  /** Its first row, or -1. The table keeps this up to date. */
  row: number;
  /** Called before a row that is marked `OPEN` or has expired. It may change or remove its rows. */
  open(): void;
  /** Called after a row marked `CLOSE` is written. */
  close(): void;
  /** Has its first row watch its object, if that has gained a death flag. */
  watch(): void;
  /** The start of its error messages. */
  readonly where: string;
  /** For a row marked `CUSTOM`. */
  readonly easing?: Easing;
  fail(error: unknown): void;
}

/** A row's code: its curve, its store site and these marks. */
export const enum Mark {
  CURVE = 63,
  SITE_SHIFT = 6,
  SITE = 63 << SITE_SHIFT,
  /** Every mark is this or more. */
  SPECIAL = 1 << 12,
  IDLE = SPECIAL,
  OPEN = 1 << 13,
  CLOSE = 1 << 14,
  /** It writes nothing, but opens the player if its property no longer holds the object of the next row. */
  GUARD = 1 << 15,
  /** It has the same eased progress as the row before. */
  ECHO = 1 << 16,
  /** It opens the player if the thing that it watches has a death flag that is not false. */
  WATCH = 1 << 17,
  /** It goes along its curve backwards. */
  REWIND = 1 << 18,
  /** It is eased by a function. */
  CUSTOM = 1 << 19,
  /** It is so short that it may expire before `NEAR_END`. */
  BRIEF = 1 << 20,
  /** Its ends are `0xRRGGBB` colours. */
  PACKED = 1 << 21,
}

/** A row writes `BASE + GAIN * ease(t)`, where `t` is `(now - ORIGIN) * SCALE` in lane time, and expires as `t` gets to 1. */
export const enum Figure {
  ORIGIN,
  SCALE,
  BASE,
  GAIN,
  SIZE,
}

export const enum Link {
  CODE,
  OBJ,
  KEY,
  PLAYER,
  /** What it watches, or else its easing, which saves a look at the player. */
  EXTRA,
  SIZE,
}

/** Passed in place of the number, which a call would box. */
export interface Time {
  readonly now: number;
  readonly is_paused: boolean;
}

/** Up to here a row has not expired, which saves working that out. */
const NEAR_END = 0.999;
export const BRIEF_SCALE = (1 - NEAR_END) / SLACK;

/** Rows written in one call. A loop that is entered seldom is compiled while it runs, and then boxes its numbers. */
const BATCH = 256;

function ease_custom(links: unknown[], link: number, code: number): void {
  const player = links[link + Link.PLAYER] as Player;
  const easing = code & Mark.WATCH ? player.easing! : (links[link + Link.EXTRA] as Easing);
  cell.value = check_weight(easing(clamp(cell.value)), player);
}

const enum Stop {
  END,
  OPEN,
  CLOSE,
}

/**
 * Rows, one for each channel that is playing. A row knows only the cycle under way, so the loop never looks at repeats
 * or task speeds. A removed row stays as a gap until gaps are worth closing, which makes every change safe in mid-pass.
 */
export class Sheet {
  readonly figures: number[];
  readonly links: unknown[];
  size = 0;
  gaps = 0;
  /** Where the pass under way has got to, and the eased progress of the row before. */
  private row = 0;
  private eased = 0.5;

  /**
   * @param first_row What the table calls this sheet's first row.
   * @param full A full sheet, to be made as large as. Growing row by row makes three times the garbage.
   */
  constructor(
    readonly first_row: number,
    full?: Sheet,
  ) {
    this.figures = full?.figures.slice() ?? [];
    this.links = full?.links.slice().fill(undefined) ?? [];
  }

  /** Adds an idle row at the end. */
  add(player: Player): void {
    const { figures, links } = this;
    const at = this.size++ * Link.SIZE;
    if (at === links.length) {
      figures.push(0.5, 0, 0, 0);
      links.push(Mark.IDLE, undefined, undefined, player, undefined);
    } else {
      links[at + Link.CODE] = Mark.IDLE;
      links[at + Link.PLAYER] = player;
    }
  }

  /** Writes every row, calling on players where a row asks for it. */
  write(time: Time): void {
    const { links, size } = this;
    this.row = 0;
    // The last call has no rows. V8 can get stuck entering a loop from unoptimised code, and a call that returns frees it.
    for (let opened = -1, is_last = false; !is_last;) {
      is_last = this.row >= size;
      let player: Player | undefined;
      try {
        const stop = this.write_rows(Math.min(this.row + BATCH, size), opened, time);
        if (stop === Stop.END) continue;
        player = links[this.row * Link.SIZE + Link.PLAYER] as Player | undefined;
        if (stop === Stop.OPEN) {
          opened = this.row;
          player!.open();
        } else {
          if (!((links[this.row++ * Link.SIZE + Link.CODE] as number) & Mark.IDLE)) player!.close();
        }
      } catch (error) {
        player ??= links[this.row++ * Link.SIZE + Link.PLAYER] as Player | undefined;
        player!.fail(error);
      }
    }
  }

  /**
   * The hot loop. It stops at a row that needs its player, and leaves that to `write`, so that all the room that V8 has
   * for inlining goes to the curves and to the objects' setters. A call that is not inlined boxes its numbers.
   */
  private write_rows(end: number, opened: number, time: Time): Stop {
    const { figures, links } = this;
    const now = +time.now;
    let { row } = this;
    let stop = Stop.END;
    try {
      // Each `| 0` spares an overflow check, which together were a fifth of a plain row's time.
      for (; row < end; row = (row + 1) | 0) {
        const at = row << 2;
        const link = (row * Link.SIZE) | 0;
        const code = links[link] as number;
        const obj = links[(link + Link.OBJ) | 0] as Bag;
        const key = links[(link + Link.KEY) | 0] as Key;
        const scale = figures[at | Figure.SCALE];
        const t = (now - figures[at]) * scale;
        // Carried from row to row in a variable, it would be boxed whenever V8 compiles the loop in mid-run.
        let eased: number;
        if (code < Mark.SPECIAL && t > 0 && t < NEAR_END) {
          cell.value = t;
          ease(code & Mark.CURVE);
          eased = this.eased = cell.value;
        } else {
          if (code & Mark.IDLE) continue;
          const is_due =
            code & Mark.OPEN ||
            (code & Mark.WATCH && death_flag(links[link + Link.EXTRA] as Bag)) ||
            (code & Mark.GUARD
              ? obj[key] !== links[link + Link.SIZE + Link.OBJ]
              : !(code & Mark.ECHO) && t + scale * SLACK >= 1);
          if (is_due && row !== opened) {
            stop = Stop.OPEN;
            break;
          }
          if (code & Mark.GUARD) continue;
          if (code & Mark.ECHO) eased = this.eased;
          else {
            cell.value = code & Mark.REWIND ? 1 - t : t;
            if (code & Mark.CUSTOM) ease_custom(links, link, code);
            else if (t > 0 && t < 1) ease(code & Mark.CURVE);
            else cell.value = cell.value > 0.5 ? 1 : 0;
            eased = this.eased = cell.value;
            // A user's easing may have changed anything.
            if (links[link + Link.OBJ] !== obj) continue;
          }
        }
        const base = figures[at | Figure.BASE];
        const gain = figures[at | Figure.GAIN];
        cell.value = code & Mark.PACKED ? lerp_packed(base, base + gain, eased) : base + gain * eased;
        store((code & Mark.SITE) >> Mark.SITE_SHIFT, obj, key);
        if (code & Mark.CLOSE) {
          stop = Stop.CLOSE;
          break;
        }
      }
    } finally {
      this.row = row;
    }
    return stop;
  }

  close_gaps(): void {
    const { figures, links } = this;
    let kept = 0;
    for (let row = 0; row < this.size; row++) {
      const player = links[row * Link.SIZE + Link.PLAYER] as Player | undefined;
      if (!player) continue;
      if (player.row === this.first_row + row) player.row = this.first_row + kept;
      for (let field = 0; field < Figure.SIZE; field++)
        figures[kept * Figure.SIZE + field] = figures[row * Figure.SIZE + field];
      for (let field = 0; field < Link.SIZE; field++) links[kept * Link.SIZE + field] = links[row * Link.SIZE + field];
      kept++;
    }
    figures.length = kept * Figure.SIZE;
    links.length = kept * Link.SIZE;
    this.size = kept;
    this.gaps = 0;
  }
}
