import type { Animation } from '../animation/animation.js';
import type { Channel } from '../animation/channel.js';
import { Curve } from '../easing/curve.js';
import type { LifeTest } from '../property/alive.js';
import { CLAMPED } from '../property/mix.js';
import { Code, Figure, Guard, Link, RowLoop, type Time } from './row_loop.js';
import type { Span } from './span.js';

/** A list with more items than this gets a loop of its own. */
const LONG_LIST = 16;

/**
 * Hands out rows, fills them in and has them written. An animation's rows are neighbours. At the end of a span, or if anything
 * else is out of the ordinary, they leave the frame to their animation, and are then filled in afresh.
 */
export class Sheet extends RowLoop {
  /** Where each gap begins, by how many rows it has room for. */
  private readonly gaps: number[][] = [[], []];
  private free_rows = 0;
  /** The gaps that have opened during the pass, each as where it begins and ends. */
  private readonly opened: number[] = [];
  private reviewed = 0;

  constructor(
    curve: Curve,
    private readonly has_guards: boolean,
  ) {
    super(curve);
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
        animation?.check_life();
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
}
