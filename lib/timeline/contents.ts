import { length_of } from '../timing/cycle.js';
import type { Options } from '../timing/options.js';
import { after } from '../timing/time.js';
import type { Call, Entry } from './entry.js';
import type { Span } from './positions.js';

/** One timeline's place in another. */
export class Child implements Span {
  readonly kind = 'child';
  /** The `version` of its contents that the parent has taken in. */
  seen = 0;

  /** @param repeating Its cycles, in its own seconds. */
  constructor(
    readonly contents: Contents,
    readonly start: number,
    readonly repeating: Options,
    readonly speed: number,
    readonly reversed: boolean,
  ) {}

  /** How many cycles it has. One that has no end, or takes no time and so could not go on for ever, plays once. */
  get cycles(): number {
    const { contents, repeating } = this;
    const is_stuck = repeating.repeat === Infinity && !(contents.length + repeating.repeat_delay);
    return contents.length === Infinity || is_stuck ? 1 : repeating.repeat;
  }

  private end_after(cycles: number): number {
    return after(this.start, length_of(this.repeating, this.contents.length, cycles) / this.speed);
  }

  get end(): number {
    return this.end_after(this.cycles);
  }

  get finite_end(): number {
    return this.end_after(this.cycles < Infinity ? this.cycles : 1);
  }

  /** The last moment that anything in it begins or ends at. */
  get last_event(): number {
    const { contents, start, end } = this;
    return end < Infinity ? end : contents.length < Infinity ? start : after(start, contents.last_event / this.speed);
  }
}

export type Item = Entry | Call | Child;

/** Goes up whenever any nested timeline changes. A parent looks at its children only then, so a child need not know its parents. */
let changes_in_children = 0;

/** All that has been added to one timeline. */
export class Contents {
  readonly items: Item[] = [];
  /** The plays of timelines that it is in, which have to hear of a change at once. */
  watchers: { amend(): void }[] = [];
  private readonly children: Child[] = [];
  private is_nested = false;
  private end = 0;
  private last = 0;
  /** These go up with every change, and with every change but an added item. */
  private version = 0;
  private revisions = 0;
  private checked = changes_in_children;

  /** @param head Makes a change, at this instant of any play. */
  constructor(private readonly head: { amend(change: () => void): void }) {}

  get length(): number {
    this.catch_up();
    return this.end;
  }

  /** The last moment that anything begins or ends at. It differs from `length` if something is endless. */
  get last_event(): number {
    this.catch_up();
    return this.last;
  }

  /** While this stays the same, items have only been added to the timeline itself. */
  get revision(): number {
    this.catch_up();
    return this.revisions;
  }

  /** Takes in what has been added to its children, and returns its version. */
  private catch_up(): number {
    if (this.checked === changes_in_children) return this.version;
    this.checked = changes_in_children;
    for (const child of this.children) {
      const version = child.contents.catch_up();
      if (version === child.seen) continue;
      child.seen = version;
      this.revisions++;
      this.grow(child.end, child.last_event);
    }
    return this.version;
  }

  private grow(end: number, last_event: number): void {
    this.version++;
    this.end = Math.max(this.end, end);
    this.last = Math.max(this.last, last_event);
  }

  /** Takes in the items that have just been pushed. */
  extend(end: number, last_event: number): void {
    this.head.amend(() => {
      this.grow(end, last_event);
      if (this.is_nested) changes_in_children++;
    });
    for (const watcher of this.watchers) watcher.amend();
  }

  /** Takes back the items after the first `count`, which `extend` has not been told of. */
  take_back(count: number): void {
    if (this.items.length > count) this.revisions++;
    this.items.length = count;
  }

  /** Whether it is `other`, or is in that at any depth. */
  is_within(other: Contents): boolean {
    if (!this.is_nested) return this === other;
    const below = new Set([other]);
    for (const each of below) for (const { contents } of each.children) below.add(contents);
    return below.has(this);
  }

  adopt(child: Child): void {
    child.contents.is_nested = true;
    child.seen = child.contents.catch_up();
    this.children.push(child);
    this.items.push(child);
    this.extend(child.end, child.last_event);
  }
}
