/** Looks at what holds up a task: its script and its branches. Forks count only when they are joined. */
import { Pace, type Effect } from './effect.js';
import { Role, type Fiber } from './fiber.js';

/** The branches that a fiber waits for. They come after all its forks, so this goes backwards. */
function branches_of(fiber: Fiber): Fiber[] {
  const branches: Fiber[] = [];
  for (let child = fiber.last_child; child?.role; child = child.previous_sibling) {
    if (child.role !== Role.TRIGGER) branches.push(child);
  }
  return branches;
}

/** A group is held up by nothing but its branches, unless it says otherwise. */
function pace_of({ effect }: Fiber, task: Fiber): Pace | Fiber {
  return effect?.pace?.(task) ?? (effect?.branch_done ? Pace.ENDLESS : Pace.TIMED);
}

/** An outside wait that holds up a fiber, after the joins that lead there. */
export function find_blockers(fiber: Fiber, task: Fiber, joined = new Set<Fiber>()): Effect[] | undefined {
  const pace = pace_of(fiber, task);
  if (pace === Pace.OUTSIDE) return [fiber.effect!];
  if (typeof pace === 'object') {
    // Two forks may join each other.
    const blockers = joined.has(pace) ? undefined : find_blockers(pace, task, joined.add(pace));
    return blockers && [fiber.effect!, ...blockers];
  }
  for (const branch of branches_of(fiber)) {
    const blockers = find_blockers(branch, task, joined);
    if (blockers) return blockers;
  }
  return undefined;
}

/** Tells, before each step of a skip, whether only endless waits are left. */
export class EndlessSurvey {
  /** Each group's branches that have not yet been found endless or ended. Keeping them makes a skip over many linear. */
  private readonly unchecked = new WeakMap<Effect, Fiber[]>();

  constructor(private readonly task: Fiber) {}

  /** The endless waits that alone hold up the task, in the order started, or none if something else does too. */
  find(): Effect[] {
    const endless: Effect[] = [];
    return this.is_timed(this.task, new Set()) || this.is_timed(this.task, new Set(), endless) ? [] : endless.reverse();
  }

  /** @param endless With this it looks at every branch afresh, and lists the endless waits. */
  private is_timed(fiber: Fiber, joined: Set<Fiber>, endless?: Effect[]): boolean {
    const pace = pace_of(fiber, this.task);
    if (typeof pace === 'object') return !joined.has(pace) && this.is_timed(pace, joined.add(pace), endless);
    if (pace !== Pace.ENDLESS) return true;
    const effect = fiber.effect!;
    if (effect.finish_early) endless?.push(effect);
    if (!effect.branch_done) return false;
    let branches = endless ? undefined : this.unchecked.get(effect);
    if (!branches?.length) this.unchecked.set(effect, (branches = branches_of(fiber).reverse()));
    for (; branches.length; branches.pop()) {
      const branch = branches.at(-1)!;
      if (!branch.has_ended && this.is_timed(branch, joined, endless)) return true;
    }
    return false;
  }
}
