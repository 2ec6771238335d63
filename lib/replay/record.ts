import { check_function, check_options, expected } from '../errors.js';
import { Scheduler } from '../scheduler.js';
import type { Coroutine } from '../scheduler/effect.js';
import { is_version, read_save, type Save } from './format.js';
import { RecordedScene } from './scene.js';
import type { Scene } from './types.js';

/** The options of `record`. */
export interface RecordOptions<World> {
  /** Puts the world as it was when the scene began. It runs before each run of the script, which is given its result. */
  setup: () => World;
  /** A save of another version is refused, so raise it when old saves should not load. 1 by default. */
  version?: number | string;
  /** What `scene.save()` returned, or its JSON text. With none, the scene starts from its beginning. */
  from?: Save | string | null;
  /** Is given a save after each tick or skip that passed a `mark`, and never in a replay. */
  autosave?: (save: Save) => unknown;
}

/**
 * Starts a script, and keeps what it takes to run it again: so it can be saved, loaded, wound back and reloaded.
 * @example const scene = record(scheduler, toll_bridge, { setup: make_world, from: localStorage.getItem('save') });
 */
export function record<T, World>(
  scheduler: Scheduler,
  script: (world: World) => Coroutine<T>,
  options: RecordOptions<World>,
): Scene<T, World> {
  if (!(scheduler instanceof Scheduler)) expected('record', 'the scheduler', 'a Scheduler', scheduler);
  if (typeof script !== 'function') {
    expected('record', 'the script', 'a function, since it has to be run again (pass intro, not intro())', script);
  }
  check_options(options, ['setup', 'version', 'from', 'autosave'], 'record');
  const { setup, version = 1, from, autosave } = options;
  check_function(setup, 'setup', 'record');
  if (autosave !== undefined) check_function(autosave, 'autosave', 'record');
  if (!is_version(version)) expected('record', 'version', 'a finite number or a string', version);
  const recording = from == null ? undefined : read_save(from, version);
  return new RecordedScene(scheduler.scope, script, { setup, version, autosave }, recording);
}
