import { is_alive } from '../property/alive.js';
import type { Duration } from '../timing/options.js';
import { seconds_at } from './checks.js';
import type { Entry } from './entry.js';
import { EntryTable } from './entry_table.js';

/**
 * Turns the speeds of a timeline's entries into seconds. That needs start values before the timeline may read them for
 * good, so it keeps a draft of each object's entries.
 */
export class Speeds {
  private readonly drafts = new Map<object, EntryTable>();
  /** How many of the timeline's entries the drafts have. */
  private copied = 0;

  constructor(private readonly table: EntryTable) {}

  private draft_for(obj: object): EntryTable {
    let draft = this.drafts.get(obj);
    if (!draft) this.drafts.set(obj, (draft = new EntryTable(this.table)));
    return draft;
  }

  /** The seconds of one cycle of an entry that is about to be added. */
  seconds_for(entry: Entry, speed: Exclude<Duration, number>): number {
    const { entries } = this.table;
    for (; this.copied < entries.length; this.copied++) {
      this.draft_for(entries[this.copied].tween.obj).add(entries[this.copied]);
    }
    const channels = this.draft_for(entry.tween.obj).try_entry(entry, is_alive);
    return seconds_at(speed, entry.tween.distance(channels), entry.options, entry);
  }
}
