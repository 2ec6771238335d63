/** The hot loop of a tick. The build writes out `ease_inside` and `store` here. */
import type { Animation } from '../animation/animation.js';
import type { Channel } from '../animation/channel.js';
import { Curve, ease_inside, type Easing } from '../easing/curve.js';
import { cell as shared_cell } from '../jit/cell.js';
import { BY_SETTER as shared_by_setter, store, store_cell } from '../jit/store.js';
import type { LifeTest } from '../property/alive.js';
import { CLAMPED } from '../property/mix.js';
import type { Bag, Key } from '../property/shape.js';
import { check_weight } from '../timing/cycle.js';
import { Precision } from '../timing/time.js';
import type { Span } from './span.js';

// V8 takes a constant for granted, but looks an import up again for every row.
const cell = shared_cell;
const BY_SETTER = shared_by_setter;

/** A row has four entries in each of its sheet's lists. */
const enum Figure {
  ORIGIN,
  SCALE,
  START,
  RANGE,
}

const enum Link {
  CODE,
  OBJECT,
  KEY,
  CHANNEL,
}

const enum Guard {
  LIFE_TEST,
  MORTAL,
  /** The vector that must not have gone stale. */
  VECTOR,
  EASING,
}

/** What kind of row it is. */
const enum Code {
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

/** A list with more items than this gets a loop of its own. */
const LONG_LIST = 16;

/** Passed in place of the number, which a call would box. */
interface Time {
  readonly now: number;
}

/**
 * Rows with one curve, so that the processor can predict the loop's branches. A row is a copy of a channel's ends and of the
 * cycle under way, from which a tick writes the channel without fetching it. An animation's rows are neighbours. At the end of
 * a cycle, or if anything else is out of the ordinary, they leave the frame to their animation.
 */
export class Sheet {
  private readonly figures: number[] = [];
  private readonly links: unknown[] = [];
  private readonly guards: unknown[] = [];
  /** Where each gap begins, by how many rows it has room for. */
  private readonly gaps: number[][] = [[], []];
  private free_rows = 0;
  /** Where the pass has got to, or -1 between passes. */
  private cursor = -1;
  /** The gaps that have opened during the pass, each as where it begins and ends. */
  private readonly opened: number[] = [];
  private reviewed = 0;

  constructor(
    private readonly curve: Curve,
    private readonly has_guards: boolean,
  ) {}

  private animation_at(at: number): Animation | undefined {
    return (this.links[at + Link.CHANNEL] as Channel | undefined)?.animation;
  }

  /** Gives an animation some rows, which `fill` sets. Those that are added during a pass come after its end. */
  add(animation: Animation, width: number): void {
    const { figures, links, guards, gaps } = this;
    if (this.cursor < 0 && this.is_sparse(64)) this.compact();
    const gap = this.cursor < 0 && width < gaps.length ? gaps[width].pop() : undefined;
    animation.sheet = this;
    animation.row = gap ?? links.length;
    if (gap !== undefined) this.free_rows -= width;
    else {
      for (let count = 4 * width; count > 0; count--) {
        figures.push(0.5);
        links.push(undefined);
        if (this.has_guards) guards.push(undefined);
      }
    }
  }

  fill(animation: Animation, span: Readonly<Span>, life_test: LifeTest | undefined): void {
    const { figures, links, guards, curve } = this;
    const { options, row } = animation;
    const { origin, scale, weight, direction, leg_weight } = span;
    let at = row;
    let is_list = true;
    for (const channel of animation.channels) {
      if (!channel.is_moving) continue;
      const { vector } = channel;
      const ends = leg_weight >= 0 ? channel.mix!.leg_at!(leg_weight).ends : channel;
      const { mix } = ends;
      // A curve that never overshoots needs no clamping.
      const is_straight = channel.term === undefined && (mix === undefined || (mix === CLAMPED && curve < Curve.BACK));
      const from = is_straight ? (ends.from as number) : 0;
      const to = is_straight ? (ends.to as number) : 1;
      let code = channel.site | (is_straight ? 0 : Code.MIXED) | (at === row ? 0 : Code.FOLLOWS);
      if (this.has_guards) {
        const is_new_vector = at === row || (links[at - 4 + Link.CHANNEL] as Channel).vector !== vector;
        const watched = is_new_vector && vector?.follows === true ? vector : undefined;
        if (at === row || watched !== undefined) code |= Code.GUARDED;
        guards[at + Guard.LIFE_TEST] = at === row ? life_test : undefined;
        guards[at + Guard.MORTAL] = animation.mortal;
        guards[at + Guard.VECTOR] = watched;
        guards[at + Guard.EASING] = at === row ? options.easing : undefined;
      }
      links[at + Link.CODE] = code;
      links[at + Link.OBJECT] = channel.object;
      links[at + Link.KEY] = channel.key;
      links[at + Link.CHANNEL] = channel;
      figures[at + Figure.ORIGIN] = origin;
      figures[at + Figure.SCALE] = scale;
      figures[at + Figure.START] = weight === 1 ? to : from + (to - from) * weight;
      figures[at + Figure.RANGE] = (to - from) * direction;
      is_list &&= is_straight && channel.key === (at - row) / 4 && channel.object === links[row + Link.OBJECT];
      at += 4;
    }
    if (!is_list || at - row <= 4 * LONG_LIST) return;
    links[row + Link.CODE] = (links[row + Link.CODE] as number) | Code.LIST;
    links[row + Link.KEY] = (at - row) / 4;
  }

  /** Where the rows of the animation at a row end. */
  private end_of(at: number): number {
    const { links } = this;
    if ((links[at] as number) & Code.LIST) return at + 4 * (links[at + Link.KEY] as number);
    do at += 4;
    while (at < links.length && (links[at] as number) & Code.FOLLOWS);
    return at;
  }

  remove(animation: Animation): void {
    const { row } = animation;
    const end = this.end_of(row);
    animation.sheet = undefined;
    for (let at = row; at < end; at += 4) this.links[at] = Code.FREE;
    // During a pass the rows keep their channels, since a setter may yet throw.
    if (this.cursor < 0) this.clear(row, end);
    else this.opened.push(row, end);
  }

  /** Lets go of the game's objects in some free rows, and lists them as a gap. */
  private clear(row: number, end: number): void {
    const { links, guards, gaps } = this;
    for (let at = row; at < end; at += 4) {
      links[at + Link.OBJECT] = links[at + Link.CHANNEL] = undefined;
      if (this.has_guards)
        guards[at + Guard.MORTAL] = guards[at + Guard.VECTOR] = guards[at + Guard.EASING] = undefined;
    }
    const width = (end - row) >> 2;
    this.free_rows += width;
    // A wider gap would seldom be filled again.
    if (width > 8) return;
    while (gaps.length <= width) gaps.push([]);
    gaps[width].push(row);
  }

  /** Whether over half of its rows, and some more, are free. */
  private is_sparse(slack: number): boolean {
    return 8 * this.free_rows > this.links.length + 4 * slack;
  }

  private compact(): void {
    const { figures, links, guards } = this;
    let kept = 0;
    for (let at = 0; at < links.length; at += 4) {
      const code = links[at] as number;
      if (code === Code.FREE) continue;
      if ((code & Code.FOLLOWS) === 0) this.animation_at(at)!.row = kept;
      for (let entry = at; entry < at + 4; entry++, kept++) {
        figures[kept] = figures[entry];
        links[kept] = links[entry];
        if (this.has_guards) guards[kept] = guards[entry];
      }
    }
    figures.length = links.length = kept;
    if (this.has_guards) guards.length = kept;
    for (const gaps of this.gaps) gaps.length = 0;
    this.free_rows = 0;
  }

  /** Has the animations of its next rows ask whether their objects are alive. Returns how many of `count` it had no rows for. */
  review(count: number): number {
    for (; count > 0 && this.reviewed < this.links.length; count--, this.reviewed = this.end_of(this.reviewed)) {
      const animation = this.animation_at(this.reviewed);
      try {
        animation?.is_writable();
      } catch (error) {
        animation!.fail(error);
      }
    }
    if (count > 0) this.reviewed = 0;
    return count;
  }

  write(time: Time): void {
    const { links, opened } = this;
    if (this.is_sparse(4)) this.compact();
    const end = links.length;
    for (this.cursor = 0; this.cursor < end; this.cursor = this.end_of(this.cursor)) {
      try {
        if (this.write_rows(end, time)) break;
        if (links[this.cursor] === Code.FREE) continue;
        const animation = this.animation_at(this.cursor)!;
        animation.write_frame();
        animation.remount();
      } catch (error) {
        this.animation_at(this.cursor)!.fail(error);
      }
    }
    this.cursor = -1;
    for (let index = 0; index < opened.length; index += 2) this.clear(opened[index], opened[index + 1]);
    if (opened.length > 0) opened.length = 0;
  }

  /** Writes from the cursor up to `end`. Returns false at a row that needs its animation, and leaves the cursor there. */
  private write_rows(end: number, time: Time): boolean {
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
