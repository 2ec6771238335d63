import type { Point, Points } from './points.js';

/**
 * An ask with no `accepts` cannot tell whether a saved decision still means what it did, or even is its own. So steering
 * judges that by what follows. Each ask is known here by its place in the new journal.
 */
export class Doubts {
  /** The first decision that is not yet confirmed. That takes a point with a name that the save had not used before it. */
  private unconfirmed: { index: number; rank: number } | undefined = undefined;
  /** By id, the first decision that was given after a change. */
  private readonly after_a_change = new Map<string, { index: number; point: Point }>();
  private first_change = Infinity;

  constructor(private readonly points: Points) {}

  get has_unconfirmed(): boolean {
    return !!this.unconfirmed;
  }

  /** The ask at `index` has been given the decision or the timeout of a saved point. */
  add(index: number, point: Point): void {
    const { id } = point.entry;
    this.unconfirmed ??= { index, rank: point.rank };
    if (index >= this.first_change && !this.after_a_change.has(id)) this.after_a_change.set(id, { index, point });
  }

  /** A name or a timing differs from the save, at this place. */
  note_change(index: number): void {
    this.first_change = Math.min(this.first_change, index);
  }

  /** A line, a question or a mark has come as it did in the save. */
  confirm({ entry }: Point): void {
    if (this.unconfirmed && this.points.uses_of(entry)[0].rank > this.unconfirmed.rank) this.unconfirmed = undefined;
  }

  /**
   * The first decision to ask again, now that the load has stopped short, or Infinity.
   * @param count_uses How often the script has used a point's name.
   */
  first_to_ask_again(count_uses: (point: Point) => number): number {
    let first = this.unconfirmed?.index ?? Infinity;
    for (const { index, point } of this.after_a_change.values()) {
      if (Math.max(count_uses(point), this.points.uses_of(point.entry).length) > 1) first = Math.min(first, index);
    }
    return first;
  }
}
