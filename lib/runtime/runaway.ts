/** The limits that stop a script which would never give the frame back. */
import { show } from '../errors.js';
import { Flag, end } from './ending.js';
import type { Fiber } from './fiber.js';

const MOST_RESUMES = 1_000_000;
/** Well inside every engine's call stack. */
const MOST_NESTED = 200;
const OVERFLOWED = MOST_NESTED + 1;

export function count_resume(fiber: Fiber): void {
  const { epoch } = fiber.clock.lane;
  fiber.resumes = fiber.epoch === epoch ? fiber.resumes + 1 : 1;
  fiber.epoch = epoch;
  if (fiber.resumes >= MOST_RESUMES) run_away(fiber, 'was resumed 1,000,000 times in one call');
}

/** Runs a new fiber, which inherits the count of the one that started it, unless too many starts are on the stack. */
export function run_nested(fiber: Fiber): void {
  const { engine } = fiber;
  const { active, nesting } = engine;
  if (active) {
    fiber.resumes = active.resumes;
    fiber.epoch = active.epoch;
  }
  // Once past the limit it stays past until the outermost start returns, or starting twice would go on for ever.
  engine.nesting = nesting < MOST_NESTED ? nesting + 1 : OVERFLOWED;
  if (nesting >= MOST_NESTED) run_away(fiber, `started tasks ${MOST_NESTED} deep`);
  else if (fiber.spend()) fiber.run();
  if (!nesting || engine.nesting !== OVERFLOWED) engine.nesting = nesting;
}

/** The whole task fails, since a script that caught the error would only run away again. */
function run_away({ root }: Fiber, what: string): void {
  const name = show(root.extras?.name ?? 'unnamed');
  end(root, Flag.FAILED, new RangeError(`runaway task ${name} ${what}; give each round of its loop some time`));
}
