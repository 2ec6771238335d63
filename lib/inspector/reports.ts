import type { Scheduler } from '../scheduler.js';
import type { Task } from '../scheduler/task.js';
import { State, type Effect } from '../scheduler/effect.js';
import type { Fiber } from '../scheduler/fiber.js';
import { called, describe_coroutine } from './describe.js';
import { listen } from './listen.js';

/** The most reports of each kind that are kept. */
const MOST_REPORTS = 20;
/** The most coroutines that are followed at once. */
const MOST_FOLLOWED = 2000;
/** The most takeovers that are put in words between two looks. */
const MOST_DESCRIBED = 100;

/** Something worth telling, and how often it has happened. */
export interface Report {
  kind: 'takeover' | 'forgotten';
  text: string;
  count: number;
}

/** A coroutine that a script has made, and nothing has started yet. */
interface Suspect {
  coroutine: WeakRef<Effect>;
  what: string;
  maker: Task;
  task: Fiber;
  /** It has been started after all, or handed to a combinator. */
  is_cleared: boolean;
}

/**
 * Collects takeovers and forgotten coroutines. A script may keep a coroutine for later, so one counts as forgotten only
 * when its task has ended or nothing refers to it any more, and stops counting if it is started even so.
 */
export class Reports {
  readonly stop: () => void;
  /** For each live task, what it has made and not started yet. */
  readonly unstarted = new Map<Task, string[]>();
  private readonly takeovers = new Map<string, number>();
  /** Forgotten beyond doubt, since they have been garbage collected. */
  private readonly lost = new Map<string, number>();
  private readonly handed_on = new WeakSet<object>();
  private readonly suspect_of = new WeakMap<object, Suspect>();
  private made: [coroutine: Effect, maker: Task, task: Fiber][] = [];
  private suspects: Suspect[] = [];
  private described = 0;

  constructor(scheduler: Scheduler) {
    this.stop = listen({
      runtime: scheduler.scope.runtime,
      created: (coroutine, maker) => {
        if (this.made.length < MOST_FOLLOWED) this.made.push([coroutine, maker, maker.root]);
      },
      started: (coroutine) => {
        const suspect = this.suspect_of.get(coroutine);
        if (suspect) suspect.is_cleared = true;
        if (coroutine.branch_done) this.hand_on(coroutine);
      },
      taken_over: (describe) => {
        if (this.described++ < MOST_DESCRIBED) tally(this.takeovers, describe());
      },
    });
  }

  /** What a combinator was given is its own business, even if it never gets that far. */
  private hand_on(coroutine: Effect): void {
    const description = coroutine.describe();
    for (const member of description.kind === 'group' ? description.members : []) {
      if (!member) continue;
      this.handed_on.add(member);
      const suspect = this.suspect_of.get(member);
      if (suspect) suspect.is_cleared = true;
    }
  }

  private follow_new(): void {
    const fresh = this.made.filter(([coroutine]) => is_unstarted(coroutine));
    this.made = [];
    for (const [coroutine] of fresh) this.hand_on(coroutine);
    for (const [coroutine, maker, task] of fresh) {
      if (this.handed_on.has(coroutine)) continue;
      const what = describe_coroutine(coroutine);
      const suspect = { coroutine: new WeakRef(coroutine), what, maker, task, is_cleared: false };
      this.suspect_of.set(coroutine, suspect);
      this.suspects.push(suspect);
    }
    this.suspects = this.suspects.slice(-MOST_FOLLOWED);
  }

  /** Brings `unstarted` up to date, and returns the reports: the forgotten first, then takeovers, the newest on top. */
  look(): Report[] {
    this.described = 0;
    this.follow_new();
    this.unstarted.clear();
    const likely: string[] = [];
    this.suspects = this.suspects.filter(({ coroutine, what, maker, task, is_cleared }) => {
      const held = coroutine.deref();
      // A script that was cut short may have been about to start it.
      if (is_cleared || is_cut_short(maker) || is_cut_short(task)) return false;
      if (held && (!is_unstarted(held) || task.result === held)) return false;
      const text = `${what} was made in ${called(task)} but never started. Is a yield* missing?`;
      if (!held) tally(this.lost, text);
      else if (task.state === 'done') likely.push(text);
      else if (!this.unstarted.get(task)?.push(what)) this.unstarted.set(task, [what]);
      return !!held;
    });
    const forgotten = new Map(this.lost);
    for (const text of likely) tally(forgotten, text);
    return [...listed('forgotten', forgotten), ...listed('takeover', this.takeovers)];
  }

  /** Forgets all that has been reported. */
  clear(): void {
    this.takeovers.clear();
    this.lost.clear();
    this.suspects = this.suspects.filter(({ task }) => task.state !== 'done');
  }
}

const is_unstarted = ({ stage }: Effect): boolean => stage === State.FRESH;

const is_cut_short = ({ state }: Task): boolean => state === 'cancelled' || state === 'failed';

/** Counts a report and makes it the newest. The oldest goes when there are too many. */
function tally(counts: Map<string, number>, text: string): void {
  const count = counts.get(text) ?? 0;
  counts.delete(text);
  counts.set(text, count + 1);
  if (counts.size > MOST_REPORTS) counts.delete(counts.keys().next().value!);
}

const listed = (kind: Report['kind'], counts: Map<string, number>): Report[] =>
  Array.from(counts, ([text, count]) => ({ kind, text, count })).reverse();
