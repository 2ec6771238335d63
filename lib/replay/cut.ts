/** Recordings of an earlier moment, made from the start of a journal. */
import { Precision } from '../timing/time.js';
import { is_control, skips_after, type Entry, type Recording } from './journal.js';

/** Up to a time, with all that happened then. */
export function cut_at_time(journal: readonly Entry[], time: number): Recording {
  return { time, journal: journal.filter((entry) => entry.time <= time + Precision.SLACK) };
}

/**
 * Up to an entry, or to the start if `index` is -1, with what the script then did at once. If the entry began an ask, that
 * is left open. A skip ends there.
 */
export function cut_at_entry(whole: readonly Entry[], index: number): Recording {
  const journal = whole.slice(0, index + 1);
  const last = journal.at(-1);
  const time = last?.time ?? 0;
  const reopened = last?.kind === 'ask' ? last.id : undefined;
  const was_skipping = journal.reduce(skips_after, false);

  function follows_at_once(entry: Entry | undefined): boolean {
    if (!entry || entry.time > time + Precision.SLACK || is_control(entry) || 'after' in entry) return false;
    if (entry.kind === 'outside' || entry.kind === 'unskippable') return true;
    // The rest may be the skip's doing.
    if (was_skipping) return entry.kind === 'remember' && reopened === undefined;
    return entry.kind !== 'answer' || entry.id !== reopened;
  }

  while (follows_at_once(whole[journal.length])) journal.push(whole[journal.length]);
  if (was_skipping) journal.splice(reopened === undefined ? journal.length : index, 0, { kind: 'end_skip', time });
  return { time, journal };
}
