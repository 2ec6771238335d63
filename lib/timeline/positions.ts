import { check_amount, expected, refuse, show } from '../errors.js';
import { Precision, after } from '../timing/time.js';

/**
 * A time on a timeline: seconds, a label, `'<'` or `'>'` (the start or the end of what was added last), or an offset on the
 * timeline's end or on any of those: `'+=0.2'`, `'<+=0.1'`, `'open-=0.1'`.
 */
export type TimelinePosition = number | string;

/** What `'<'` and `'>'` refer to. */
export interface Span {
  readonly start: number;
  /** Its end, or that of its first cycle if it repeats for ever. */
  readonly finite_end: number;
}

const NUMBER = String.raw`(\d+\.?\d*|\.\d+)(e[+-]?\d+)?`;
/** After `<` and `>` the `=` may be left out, and a `+` too. */
const WITH_OFFSET = new RegExp(`^(?:(.*?)([+-])=([+-]?${NUMBER})|([<>])([+-]?${NUMBER}))$`, 's');
/** An error lists no more labels than this. */
const MOST_LISTED = 12;

/** A timeline's labels, and the times that positions stand for. */
export class Positions {
  private readonly labels = new Map<string, number>();
  /** The entry, call or timeline that was added last. */
  latest: Span = { start: 0, finite_end: 0 };

  constructor(private readonly timeline: { readonly length: number }) {}

  /** Returns the label's time. */
  add_label(name: unknown, at: unknown, where: string): number {
    if (typeof name !== 'string') expected(where, 'the name', 'a string', name);
    if (this.labels.has(name)) refuse(where, `there is already a label ${show(name)}; choose another name`);
    const time = this.place(at, where);
    this.labels.set(name, time);
    return time;
  }

  /** The time at which to add something. */
  place(at: unknown, where: string): number {
    if (at !== undefined && typeof at !== 'string') return check_amount(at, 'at', where);
    const time = at === undefined ? this.end(where) : this.time_of(at, where);
    if (time < -Precision.SLACK)
      refuse(where, `${show(at)} is ${-time} s before the start; add it at 0 or later`, RangeError);
    return Math.max(time, 0);
  }

  time_of(position: string, where: string): number {
    const match = position.length === 1 || this.labels.has(position) ? null : WITH_OFFSET.exec(position);
    if (!match) return this.mark(position, where);
    const [, name, sign, amount, , , arrow, short_amount] = match;
    const offset = arrow ? Number(short_amount) : sign === '-' ? -Number(amount) : Number(amount);
    if (!Number.isFinite(offset)) expected(where, `the offset of ${show(position)}`, 'a finite number', offset);
    return after(name === '' ? this.end(where) : this.mark(arrow ?? name, where), offset);
  }

  private end(where: string): number {
    const { length } = this.timeline;
    if (length < Infinity) return length;
    refuse(where, 'the timeline is endless, so it has no end to add to; pass at as seconds or a label', RangeError);
  }

  private mark(name: string, where: string): number {
    const { labels, latest } = this;
    const time = labels.get(name) ?? (name === '<' ? latest.start : name === '>' ? latest.finite_end : undefined);
    if (time === Infinity) refuse(where, "the timeline added last is endless, so '>' is no time", RangeError);
    if (time !== undefined) return time;
    if (/^[<>]|[+-]=/.test(name)) {
      refuse(where, `cannot read the position ${show(name)}; give an offset in seconds, as in '<+=0.1'`, RangeError);
    }
    const listed = Array.from(labels.keys(), show).slice(0, MOST_LISTED).join(', ');
    refuse(
      where,
      `there is no label ${show(name)}; ${listed ? `use ${listed}` : 'add it with label first'}`,
      RangeError,
    );
  }
}
