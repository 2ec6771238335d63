import { is_control, is_ending, name_of, skips_after, type AskEntry, type Entry, type PointEntry } from './journal.js';

/** An entry, and its place in the journal. */
export interface Numbered<E extends Entry> {
  readonly entry: E;
  readonly index: number;
}

/** What is to become of an ask whose body is not run. */
export interface Fate {
  /** The changes that a playback has to make. The script itself does the cancelling. */
  readonly changes: Numbered<AskEntry>[];
  /** Its answer or its drop. With neither it was still open, or the journal is of format 1 and does not say. */
  ending?: AskEntry;
  /** Whether that drop was the script's own doing, and not that of a skip or a load. */
  times_out?: boolean;
}

/** An ask or a mark of a journal. */
export interface Point extends Numbered<PointEntry>, Fate {
  /** How many points came before it. */
  readonly rank: number;
  /** Whether the scene was being skipped. */
  readonly is_skipping: boolean;
}

export function list_in<V>(lists: Map<string, V[]>, key: string): V[] {
  if (!lists.has(key)) lists.set(key, []);
  return lists.get(key)!;
}

/** A journal's points, in order and by name. */
export class Points {
  readonly all: Point[] = [];
  private readonly by_name = new Map<string, Point[]>();

  constructor(journal: readonly Entry[]) {
    let is_skipping = false;
    journal.forEach((entry, index) => {
      is_skipping = skips_after(is_skipping, entry);
      if (is_control(entry) || entry.kind === 'remember') return;
      if ('occurrence' in entry) {
        const point = this.uses_of({ kind: 'ask', id: entry.id })[entry.occurrence];
        if (is_ending(entry)) point.ending = entry;
        point.times_out = entry.kind === 'drop' && entry.after === undefined && !is_skipping;
        if (entry.kind !== 'drop' || entry.after !== undefined) point.changes.push({ entry, index });
      } else {
        const point = { entry, index, changes: [], rank: this.all.length, is_skipping };
        this.all.push(point);
        list_in(this.by_name, name_of(entry)).push(point);
      }
    });
  }

  /** The points with the same name, by occurrence. */
  uses_of(entry: Omit<PointEntry, 'time'>): readonly Point[] {
    return this.by_name.get(name_of(entry)) ?? [];
  }

  /** The first point with the same name after the one of this rank. */
  next_use(entry: PointEntry, rank: number): Point | undefined {
    const uses = this.uses_of(entry);
    let [low, high] = [0, uses.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (uses[middle].rank > rank) high = middle;
      else low = middle + 1;
    }
    return uses[low];
  }
}
