import { show } from '../errors.js';
import { Flag } from './fiber_node.js';
import type { Owner } from './owners.js';
import { Sleeper } from './sleeper.js';

const MOST_RESUMES = 1_000_000;
/** Ending a branch goes up through its ancestors, and this many are well inside every engine's call stack. */
const MOST_ANCESTORS = 500;

/** Whether a fiber may go on. Its whole task ends when its owner has died, or when it passes a runaway limit. */
export abstract class Guards extends Sleeper {
  abstract readonly owner: Owner | undefined;
  /** How often it has been resumed in `epoch`, which is the runtime's at the time of the last resume. */
  protected abstract resumes: number;
  protected abstract epoch: number;

  is_owner_alive(): boolean {
    return this.owner === undefined || this.owner.is_alive();
  }

  /** Cancels the task if its owner has died. */
  has_live_owner(): boolean {
    return this.owner === undefined || this.check_owner();
  }

  private check_owner(): boolean {
    try {
      if (this.is_owner_alive()) return true;
      this.root.end('cancelled', undefined, Flag.ORPHANED);
    } catch (error) {
      this.root.end('failed', error, Flag.ORPHANED);
    }
    return false;
  }

  /** Counts its start against the runaway limits, and returns whether it may run. `runtime.leave_start` must follow. */
  protected admit(): boolean {
    const { runtime } = this;
    const active: Guards | undefined = runtime.active;
    // It inherits the count of whoever started it, or two tasks could start each other for ever.
    if (active) {
      this.resumes = active.resumes;
      this.epoch = active.epoch;
    }
    let ancestors = 0;
    for (let above = this.parent; above !== undefined; above = above.parent) ancestors++;
    const excess = runtime.enter_start();
    if (excess) this.run_away(`started tasks ${excess} deep`);
    else if (ancestors > MOST_ANCESTORS) this.run_away(`nested ${MOST_ANCESTORS} deep`);
    else return this.spend();
    return false;
  }

  /** Counts one resume against the runaway limit, and returns whether the fiber may go on. */
  spend(): boolean {
    const { epoch } = this.runtime;
    this.resumes = this.epoch === epoch ? this.resumes + 1 : 1;
    this.epoch = epoch;
    if (this.resumes >= MOST_RESUMES) this.run_away('was resumed 1,000,000 times in one call');
    return !this.has_ended && this.has_live_owner();
  }

  /** The whole task fails, since a script that caught the error would only run away again. */
  private run_away(what: string): void {
    const { root } = this;
    const message = `runaway task ${show(root.name || 'unnamed')} ${what}; use a loop, and give each round some time`;
    root.end('failed', new RangeError(message));
  }
}
