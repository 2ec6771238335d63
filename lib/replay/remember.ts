import { check_function, expected, label, show } from '../errors.js';
import type { Description } from '../scheduler/description.js';
import type { Coroutine } from '../scheduler/effect.js';
import { Routine } from '../scheduler/routine.js';
import { result_of, to_outcome, to_result } from './journal.js';
import { SceneRecorder } from './recorder.js';

class Remember<T> extends Routine<T> {
  constructor(
    private readonly id: string,
    private readonly work_out: () => T,
  ) {
    super();
  }

  protected begin(): void {
    const { id, work_out } = this;
    const take = SceneRecorder.take_of(this.fiber);
    if (!take) return this.settle(work_out());
    const kept = take.playback?.recall(id, this.fiber)?.entry;
    const result = kept ? to_result(kept) : result_of(work_out, label('remember', id), 'the value');
    take.note({ kind: 'remember', time: take.time, id, ...to_outcome(result) });
    if (result.has_failed) throw result.value;
    this.settle(result.value as T);
  }

  describe(): Description {
    return { kind: 'group', name: `remember ${show(this.id)}`, members: [] };
  }
}

/**
 * Calls a function, and returns its result. A recorded scene keeps that, which must be JSON or undefined, and a replay reads
 * it back in place of calling. For random numbers, the date, and the state of the game. It takes no time.
 * @example const mood = yield* remember('mood', Math.random);
 */
export function remember<T>(id: string, work_out: () => T): Coroutine<T> {
  if (typeof id !== 'string') expected('remember', 'the id', 'a string', id);
  return new Remember(id, check_function(work_out, 'the second argument', 'remember', id)).as_coroutine();
}
