import type { Ask } from './ask.js';
import { is_decision, type AskEntry, type Entry, type PointEntry } from './journal.js';
import type { Place } from './place.js';
import type { Point, Points } from './points.js';

/** Pairs the points of a changed script with those of a save. The story is all of the script but its forks. */
export class Matches {
  /** The saved points that have been paired, and whether it would be a loss not to give their answers. */
  private readonly met = new Map<Point, { is_fork: boolean; is_needed: boolean }>();
  /** The new entries of the saved answers that have been given. */
  private readonly given = new Map<Point, Entry>();
  /** The rank of the story's latest match. */
  private cursor = -1;
  /** The rank of the last saved point that is not known to be a fork's. */
  private last_rank: number;

  constructor(private readonly points: Points) {
    this.last_rank = points.all.length - 1;
  }

  /** Whether every saved point has been met, and the story has not gone back since the last. */
  get is_complete(): boolean {
    return this.met.size === this.points.all.length && this.cursor >= this.last_rank;
  }

  /** Whether the story's latest match is a decision that other points followed in the save. */
  get is_at_an_earlier_decision(): boolean {
    return this.cursor < this.last_rank && is_decision(this.points.all[this.cursor]?.ending);
  }

  /** Whether the last saved point of the story has been met, and those of forks after it. */
  get has_met_the_last(): boolean {
    return this.last_rank < 0 || this.has_met(this.points.all[this.last_rank]);
  }

  private has_met(point: Point): boolean {
    return this.met.has(point);
  }

  /** What passed for the last saved point was another of the same name. */
  forget_the_last(): void {
    this.met.delete(this.points.all[this.last_rank]);
  }

  /** The saved point that a point of the script stands for. No decision is given twice. */
  find(entry: PointEntry, occurrence: number, { fork }: Place, ask?: Ask<unknown>): Point | undefined {
    const { points } = this;
    const is_counted = occurrence > 0 && !fork && !ask?.accepts;
    let point = is_counted ? points.next_use(entry, this.cursor) : points.uses_of(entry).at(occurrence);
    while (is_counted && point && this.is_in_a_fork(point.rank)) point = points.next_use(entry, point.rank);
    return point && this.has_met(point) && (!is_counted || is_decision(point.ending)) ? undefined : point;
  }

  /** The saved point with the same name and occurrence, if it was passed over and decided nothing. */
  find_missed(entry: PointEntry, occurrence: number): Point | undefined {
    const point = this.points.uses_of(entry).at(occurrence);
    return point && !this.has_met(point) && !is_decision(point.ending) ? point : undefined;
  }

  /** Whether a point is the one that came next in the saved story. */
  is_next({ rank }: Point): boolean {
    let next = this.cursor + 1;
    while (this.is_in_a_fork(next)) next++;
    return rank === next;
  }

  add(point: Point, { fork, is_trigger }: Place, ask?: Ask<unknown>): void {
    this.met.set(point, { is_fork: !!fork, is_needed: !is_trigger && (!ask?.is_line || is_decision(point.ending)) });
    if (!fork) this.cursor = point.rank;
    while (this.is_in_a_fork(this.last_rank)) this.last_rank--;
  }

  note_answer(point: Point, noted: Entry): void {
    this.given.set(point, noted);
  }

  /** The saved points whose answers the entries of a new journal lack. */
  private unanswered(kept: ReadonlySet<Entry | undefined>): Point[] {
    return this.points.all.filter((point) => point.ending?.kind === 'answer' && !kept.has(this.given.get(point)));
  }

  /** In the order in which they were given. An answer is the last change to its ask. */
  unused_answers(kept: ReadonlySet<Entry | undefined>): AskEntry[] {
    return this.unanswered(kept)
      .map(({ changes }) => changes.at(-1)!)
      .sort((one, other) => one.index - other.index)
      .map(({ entry }) => entry);
  }

  /** Whether one of those matters. One to a line does not. */
  is_an_answer_lost(kept: ReadonlySet<Entry | undefined>): boolean {
    return this.unanswered(kept).some((point) => this.met.get(point)?.is_needed ?? is_decision(point.ending));
  }

  private is_in_a_fork(rank: number): boolean {
    return !!this.met.get(this.points.all[rank])?.is_fork;
  }
}
