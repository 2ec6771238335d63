/** What steering makes of an ask that it has matched with a saved one. */
import type { Ask } from './ask.js';
import { is_decision, type Entry } from './journal.js';
import { HOUR } from './playback.js';
import type { Fate, Point } from './points.js';

/** Its changes, each as long after its start as it was, up to an hour. */
export function retimed_fate(ask: Ask<unknown>, point: Point, now: number): Fate {
  const { entry: opening, changes, ending, times_out } = point;
  const delay_of = ({ time }: Entry): number => Math.min(time - opening.time, HOUR);
  const retimed = changes.map(({ entry, index }) => {
    const timing = entry.after === undefined ? {} : { after: Math.min(entry.after, HOUR) };
    return { entry: { ...entry, ...timing, time: now + delay_of(entry) }, index };
  });
  // A line was skipped, and the skip may now end before it. Only a race could cancel it in another way.
  const is_stranded = ending?.kind === 'drop' && ending.after === undefined && ask.is_line && !ask.place.is_raced;
  return { changes: is_stranded ? [...retimed, ask.passing(delay_of(ending))] : retimed, ending, times_out };
}

/** Whether the script may cancel an ask without that being a timeout that the player did not have. */
export function may_be_cancelled(
  { place, is_line }: Ask<unknown>,
  point: Point | undefined,
  is_format_1 = false,
): boolean {
  if (place.is_trigger || place.fork?.has_ended) return true;
  if (!point) return is_line;
  if (!point.ending) return is_format_1;
  return point.ending.kind === 'drop' || (is_line && !is_decision(point.ending));
}
