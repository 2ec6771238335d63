import type { Entry, Remembered } from './journal.js';
import { list_in, type Numbered } from './points.js';

/** The rolls of a save, which are the values of its `remember`s, and where steering has come to each. */
export class Rolls {
  private readonly by_id = new Map<string, Remembered[]>();
  /** The places in the save of those that have not been reached. */
  private readonly missing = new Set<number>();
  /** The place in the take's journal of the last one that was. */
  private last_reached = -1;

  /** @param last_point The place in the save of its last ask or mark. */
  constructor(
    journal: readonly Entry[],
    private readonly last_point: number,
  ) {
    journal.forEach((entry, index) => {
      if (entry.kind !== 'remember') return;
      list_in(this.by_id, entry.id).push(entry);
      this.missing.add(index);
    });
  }

  get is_complete(): boolean {
    return !this.missing.size;
  }

  note_reached({ index }: Numbered<Remembered>, place: number): void {
    this.missing.delete(index);
    this.last_reached = place;
  }

  /**
   * Whether reaching a roll moves the landing on to it: it follows the last saved point, or its id is used once. Any other may be
   * left over from a use of that id which has been removed.
   */
  is_a_goal({ entry, index }: Numbered<Remembered>): boolean {
    return index > this.last_point || this.by_id.get(entry.id)!.length === 1;
  }

  /**
   * Whether keeping only the first `kept` entries of the take's journal loses a saved roll.
   * @param is_barred Whether a question stopped the search. The save's last rolls may then lie behind that.
   */
  is_one_lost(kept: number, is_barred: boolean): boolean {
    return (
      this.last_reached >= kept || (is_barred && Array.from(this.missing).some((index) => index > this.last_point))
    );
  }
}
