import { length_of } from '../timing/cycle.js';
import type { Options } from '../timing/options.js';
import { after } from '../timing/time.js';
import type { Call, Entry } from './entry.js';

/** One timeline's place in another. */
export class Child {
  readonly kind = 'child';

  /** @param repeating Its cycles, in its own seconds. */
  constructor(
    readonly parent: Contents,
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

  end_after(cycles: number): number {
    return after(this.start, length_of(this.repeating, this.contents.length, cycles) / this.speed);
  }

  get end(): number {
    return this.end_after(this.cycles);
  }

  /** Something has been added to it. */
  tell_parent(): void {
    this.parent.revision++;
    this.parent.extend(this.end, this.last_event);
  }

  /** The last moment that anything in it begins or ends at. */
  get last_event(): number {
    const { contents, start, end } = this;
    return end < Infinity ? end : contents.length < Infinity ? start : after(start, contents.last_event / this.speed);
  }
}

export type Item = Entry | Call | Child;

/** All that has been added to one timeline, and the timelines that it is in. */
export class Contents {
  readonly items: Item[] = [];
  length = 0;
  /** The last moment that anything begins or ends at. It differs from `length` if something is endless. */
  last_event = 0;
  /** Goes up with every change but an added item: one within a child, or an item that is taken back. */
  revision = 0;
  /** They are weak, so that a timeline that is used again and again does not keep all that it has been put in. */
  private places: WeakRef<Child>[] = [];
  /** How many places it may have before it looks for those that are gone. */
  private room = 8;

  /** @param amend Makes a change, at this instant of any play. */
  constructor(private readonly amend: (change: () => void) => void) {}

  /** Takes in the items that have just been pushed, and tells each timeline that it is in. */
  extend(end: number, last_event: number): void {
    this.amend(() => {
      this.length = Math.max(this.length, end);
      this.last_event = Math.max(this.last_event, last_event);
    });
    // This is a copy, since a parent that is playing runs setters, which may nest more.
    if (this.places.length > 0) for (const child of this.living_places) child.tell_parent();
  }

  private get living_places(): Child[] {
    return this.places.flatMap((place) => place.deref() ?? []);
  }

  /** Takes back the items after the first `count`, which `extend` has not been told of. */
  take_back(count: number): void {
    if (this.items.length > count) this.revision++;
    this.items.length = count;
  }

  /** Whether it is `other`, or is in that at any depth. */
  is_within(other: Contents): boolean {
    if (!this.places.length) return this === other;
    const above = new Set<Contents>([this]);
    for (const each of above) for (const { parent } of each.living_places) above.add(parent);
    return above.has(other);
  }

  protected add_place(child: Child): void {
    if (this.places.length >= this.room) {
      this.places = this.places.filter((place) => place.deref());
      this.room = 2 * this.places.length + 8;
    }
    this.places.push(new WeakRef(child));
  }

  adopt(child: Child): void {
    child.contents.add_place(child);
    this.items.push(child);
    this.extend(child.end, child.last_event);
  }
}
