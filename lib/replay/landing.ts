/** Where a steered load lands, and what that costs the player. */
import { cut_at_entry } from './cut.js';
import type { Doubts } from './doubts.js';
import type { LastMatch } from './last_match.js';
import type { AskEntry, Entry, Recording } from './journal.js';
import type { Matches } from './matches.js';
import type { Rolls } from './rolls.js';
import type { Take } from './take.js';
import type { Fit } from './types.js';

/** Where the take was at the saved place: at an entry of its journal or, with a `time`, just before that entry. */
export interface Arrival {
  readonly index: number;
  readonly time?: number;
  readonly has_ended?: boolean;
}

/** What steering has found. Each number is an index into the take's journal. */
export interface Report {
  readonly take: Take;
  readonly matches: Matches;
  readonly rolls: Rolls;
  readonly doubts: Doubts;
  readonly last_match: LastMatch;
  readonly arrival: Arrival | undefined;
  /** An arrival that proved too early, since some of what the player had seen came after it. */
  readonly false_arrival: Arrival | undefined;
  /** The last point that fitted. */
  readonly last_point: number;
  /** The ask that stopped it, or Infinity. */
  readonly question: number;
  /** Whether every saved ask up to the last had ended as it did. */
  readonly is_past_last_point: boolean;
  /** Whether the script failed, with no place to go back to. */
  readonly is_broken: boolean;
}

export interface Landing {
  /** The start of the take's own journal, which therefore fits the script. */
  readonly recording: Recording;
  readonly fit: Fit;
  readonly lost: readonly AskEntry[];
}

function cut_at({ index, time, has_ended }: Arrival, journal: readonly Entry[]): Recording {
  return time === undefined ? cut_at_entry(journal, index) : { time, journal: journal.slice(0, index), has_ended };
}

/** For steering that did not arrive: the latest place that is sure to be no further than the save's. */
function fall_back({ take, doubts, last_match, false_arrival, last_point, question }: Report): Arrival {
  const doubted = doubts.first_to_ask_again(({ entry }) => take.count_uses(entry));
  if (false_arrival && false_arrival.index <= doubted) return false_arrival;
  // Lines that were passed with no saved point after them may lie beyond the save.
  const safe = last_match.lines_passed || question === Infinity ? Math.min(question, last_point) : question;
  return { index: Math.min(safe, doubted) };
}

export function find_landing(report: Report): Landing | undefined {
  const { take, matches, rolls, arrival, last_match, question } = report;
  if (report.is_broken) return undefined;
  const place = arrival ?? fall_back(report);
  const recording = cut_at(place, take.journal);
  const kept = new Set<Entry | undefined>(recording.journal);
  // A question that comes straight after the last saved point is where the player was heading anyway.
  const is_at_the_next_question =
    place !== report.false_arrival && question < Infinity && report.is_past_last_point && kept.has(last_match.entry);
  const is_lost = matches.is_an_answer_lost(kept) || rolls.is_one_lost(recording.journal.length, question < Infinity);
  const fit = (arrival || is_at_the_next_question) && !is_lost ? 'near' : 'partial';
  return { recording, fit, lost: matches.unused_answers(kept) };
}
