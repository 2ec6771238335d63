import { after } from '../timing/time.js';
import type { Contents, Playhead } from './playhead.js';

/** A timeline that another is in, and when that one begins there. */
interface Place {
  /** It is weak, so that a timeline that is used again and again does not keep all that it has been put in. */
  readonly parent: WeakRef<Nesting>;
  readonly offset: number;
}

/**
 * A timeline's place among those that it holds and those that hold it. Each has its own copy of every entry and call below
 * it, so depth costs a seek or a play nothing.
 */
export class Nesting {
  private places: Place[] = [];
  /** How many places it may have before it looks for those that are gone. */
  private room = 8;
  /** Keeps them alive, since what is added further down reaches it through them. */
  private readonly children: Nesting[] = [];

  constructor(private readonly head: Playhead) {}

  /** Adds to this timeline, and to each that it is in. */
  add(contents: Contents, offset = 0): void {
    // They are all found first, since one that is playing runs setters, which may nest more.
    const found: [Nesting, number][] = [[this, offset]];
    for (const [{ places }, time] of found) {
      for (const place of places) {
        const parent = place.parent.deref();
        if (parent) found.push([parent, after(place.offset, time)]);
      }
    }
    for (const [{ head }, time] of found) head.include(contents, time);
  }

  /** Whether it is `other`, or is in that at any depth. */
  is_within(other: Nesting): boolean {
    const above = new Set<Nesting | undefined>([this]);
    for (const each of above) for (const { parent } of each?.places ?? []) above.add(parent.deref());
    return above.has(other);
  }

  adopt(child: Nesting, offset: number): void {
    if (child.places.length >= child.room) {
      child.places = child.places.filter(({ parent }) => parent.deref());
      child.room = 2 * child.places.length + 8;
    }
    child.places.push({ parent: new WeakRef(this), offset });
    this.children.push(child);
    this.add(child.head.contents, offset);
  }
}
