import { check_options, expected, show } from '../errors.js';
import type { Description } from '../scheduler/description.js';
import type { Coroutine } from '../scheduler/effect.js';
import { Routine } from '../scheduler/routine.js';
import { SceneRecorder } from './recorder.js';

class MarkPoint extends Routine<void> {
  constructor(
    private readonly name: string,
    private readonly is_final: boolean,
  ) {
    super();
  }

  protected begin(): void {
    SceneRecorder.take_of(this.fiber)?.pass_mark(this.name, this.is_final, this.fiber);
    this.settle();
  }

  describe(): Description {
    return { kind: 'group', name: `mark ${show(this.name)}`, members: [] };
  }
}

/** The options of `mark`. */
export interface MarkOptions {
  /** `scene.back()` cannot pass a final mark. */
  final?: boolean;
}

/**
 * Names this moment of a recorded scene, for `scene.seek`, `autosave`, loading and the inspector. It takes no time.
 * @example yield* mark('bridge');
 */
export function mark(name: string, options: MarkOptions = {}): Coroutine<void> {
  if (typeof name !== 'string') expected('mark', 'the name', 'a string', name);
  check_options(options, ['final'], 'mark');
  const { final = false } = options;
  if (typeof final !== 'boolean') expected('mark', 'final', 'true or false', final);
  return new MarkPoint(name, final).as_coroutine();
}
