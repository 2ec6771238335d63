import type { Fiber } from '../scheduler/fiber.js';
import { time_left } from '../scheduler/sleeper.js';
import { Precision } from '../timing/time.js';
import { SceneRecorder } from './recorder.js';

/** Two runs of a scene may round one time to neighbouring instants. */
export const ROUNDING = 1.5 / Precision.INSTANTS;

/** A replay repeats the pause of a fork, but not that of the whole scene. */
const is_in_a_paused_fork = (fiber: Fiber): boolean =>
  !!fiber.parent && (!!fiber.settings?.paused || is_in_a_paused_fork(fiber.parent));

const is_due = (fiber: Fiber): boolean => (time_left(fiber) ?? Infinity) < ROUNDING && !is_in_a_paused_fork(fiber);

/** The fibers of a scene whose timers are due and have not run, apart from those in paused forks and in the bodies of asks. */
export function due_fibers(task: Fiber): Fiber[] {
  return task.family().filter((fiber) => is_due(fiber) && SceneRecorder.take_of(fiber));
}
