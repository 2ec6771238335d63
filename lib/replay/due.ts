import type { Fiber } from '../scheduler/fiber.js';
import { INSTANTS } from '../timing/time.js';
import { SceneRecorder } from './recorder.js';

/** Two runs of a scene may round one time to neighbouring instants. */
export const ROUNDING = 1.5 / INSTANTS;

/** The fibers of a scene whose timers are due and have not run, apart from those in the bodies of asks. */
export function due_fibers(task: Fiber): Fiber[] {
  return task.family().filter((fiber) => fiber.has_timer && fiber.time_left < ROUNDING && SceneRecorder.take_of(fiber));
}
