/** How a sheet's rows are laid out, and the hot loop that writes them. The build writes out `ease_inside` and `store` here. */
import type { Animation } from '../animation/animation.js';
import type { Channel } from '../animation/channel.js';
import { Curve, ease_inside, type Easing } from '../easing/curve.js';
import { cell as shared_cell } from '../jit/cell.js';
import { BY_SETTER as shared_by_setter, store, store_cell } from '../jit/store.js';
import type { LifeTest } from '../property/alive.js';
import type { Bag, Key } from '../property/shape.js';
import { check_weight } from '../timing/cycle.js';
import { Precision } from '../timing/time.js';

// V8 takes a constant for granted, but looks an import up again for every row.
const cell = shared_cell;
const BY_SETTER = shared_by_setter;

/** A row has four entries in each of its sheet's lists. */
export const enum Figure {
  ORIGIN,
  SCALE,
  START,
  RANGE,
}

export const enum Link {
  CODE,
  OBJECT,
  KEY,
  CHANNEL,
}

export const enum Guard {
  LIFE_TEST,
  MORTAL,
  /** The vector that must not have gone stale. */
  VECTOR,
  EASING,
}

/** What kind of row it is. */
export const enum Code {
  SITE = 63,
  /** It belongs to the same animation as the row before, and has the same weight. */
  FOLLOWS = 64,
  /** It has something in `guards` to look at. */
  GUARDED = 128,
  /** Its figures give a weight, which its channel turns into the value. */
  MIXED = 256,
  /** It and those that follow it are the items of a long list, in order. In place of its key it has their count. */
  LIST = 512,
  FREE = 1024,
}

/** Passed in place of the number, which a call would box. */
export interface Time {
  readonly now: number;
}

/**
 * Rows with one curve, so that the processor can predict the loop's branches. A row is a copy of a channel's ends and of the
 * cycle under way, from which a tick writes the channel without fetching it. A place such as `at` is the index of a row's first
 * entry.
 */
export class RowLoop {
  protected readonly figures: number[] = [];
  protected readonly links: unknown[] = [];
  protected readonly guards: unknown[] = [];
  /** Where the pass has got to, or -1 between passes. */
  protected cursor = -1;

  constructor(protected readonly curve: Curve) {}

  protected animation_at(at: number): Animation | undefined {
    return (this.links[at + Link.CHANNEL] as Channel | undefined)?.animation;
  }

  /** Writes from the cursor up to `end`. Returns false at a row that needs its animation, and leaves the cursor there. */
  protected write_rows(end: number, time: Time): boolean {
    const { figures, links } = this;
    const own_curve = this.curve === Curve.CUSTOM ? Curve.LINEAR : this.curve;
    const now = +time.now;
    let at = this.cursor;
    let weight = 0.5;
    try {
      // Each `|` spares an overflow check.
      for (; at < end; at = (at + 4) | 0) {
        const code = links[at] as number;
        if (code === Code.FREE) continue;
        if ((code & Code.FOLLOWS) === 0) {
          const scale = figures[at | Figure.SCALE];
          const t = (now - figures[at]) * scale;
          let curve = own_curve;
          if (!is_clear(t, scale)) {
            if (!is_start(t, scale)) return false;
            curve = Curve.LINEAR;
          }
          const eased = ease_inside(curve, t);
          weight = eased;
        }
        if (code & Code.GUARDED) {
          if (!this.passes_guards(at)) return false;
          if (this.guards[at | Guard.EASING] !== undefined) {
            cell.value = weight;
            this.ease_by_function(at);
            weight = cell.value;
          }
          // That was users' code, which may have done anything.
          if (links[at] !== code) continue;
        }
        let value = figures[at | Figure.START] + figures[at | Figure.RANGE] * weight;
        const obj = links[at | Link.OBJECT] as Bag;
        const key = links[at | Link.KEY] as Key;
        if (code & (Code.MIXED | Code.LIST)) {
          if (code & Code.LIST) {
            cell.value = weight;
            at = store_list(obj as unknown as number[], key as number, figures, at);
            continue;
          }
          cell.value = value;
          if (!mix_cell(links[at | Link.CHANNEL] as Channel)) continue;
          value = cell.value;
        }
        const site = code & Code.SITE;
        if (site < BY_SETTER) store(site, obj, key, value);
        else {
          cell.value = value;
          store_cell(site, obj, key);
        }
      }
      return true;
    } finally {
      this.cursor = at;
    }
  }

  /** Whether a row's object is alive, and still in its property. */
  private passes_guards(at: number): boolean {
    const { guards } = this;
    const life_test = guards[at | Guard.LIFE_TEST] as LifeTest | undefined;
    if (life_test !== undefined && !life_test(guards[at | Guard.MORTAL] as never)) return false;
    const vector = guards[at | Guard.VECTOR] as Channel['vector'];
    return vector === undefined || vector.host![vector.key] === vector.object;
  }

  /** Eases the progress in `cell`. */
  private ease_by_function(at: number): void {
    const eased = (this.guards[at | Guard.EASING] as Easing)(cell.value);
    cell.value = Number.isFinite(eased) ? eased : check_weight(eased, this.animation_at(at)!);
  }
}

/** Whether a row's progress is clear of both edges of its span. */
const is_clear = (t: number, scale: number): boolean => Math.abs(t - 0.5) + Math.abs(scale) * Precision.SLACK < 0.5;

/**
 * Whether a row's span starts at this very time, as after a step that ends on a frame. Every built-in curve counts as 0
 * there, though not every formula gives that, so the loop uses the linear one.
 */
const is_start = (t: number, scale: number): boolean => t === 0 && scale > 0;

/** Turns the weight in `cell` into a channel's value. If that is no number to store as it is, it writes it and returns false. */
function mix_cell(channel: Channel): boolean {
  const value = channel.value_at(cell.value);
  if (typeof value === 'number' && channel.term === undefined) {
    cell.value = value;
    return true;
  }
  // The skip of an additive tween leaves the shakes on.
  channel.animation.claims.overlays?.lift(channel);
  channel.write(value);
  return false;
}

/** On its own, so that its store sees nothing but lists. The weight is in `cell`. Returns where the list's last row is. */
function store_list(list: number[], length: number, figures: number[], at: number): number {
  const weight = cell.value;
  for (let index = 0; index < length; index++, at += 4)
    list[index] = figures[at | Figure.START] + figures[at | Figure.RANGE] * weight;
  return at - 4;
}
