import type { GroupDescription } from '../scheduler/description.js';
import type { Effect } from '../scheduler/effect.js';
import { Role, type Fiber } from '../scheduler/fiber.js';

/** Where in its script an ask or a mark stands. A journal does not say, so this is known only of one that has begun. */
export interface Place {
  /** The fork that it is in, if any. */
  readonly fork: Fiber | undefined;
  /** Whether it is in the trigger of a `skip_on`. */
  readonly is_trigger: boolean;
  readonly is_skippable: boolean;
  /** Whether it is in a `race`, which may cancel it. */
  readonly is_raced: boolean;
  /** The `skippable` that it sits in with no generator between. Cutting that short leaves out no code of the script's. */
  readonly skippable: Effect | undefined;
}

/** The fork that a fiber is in, if any. */
export function fork_of(fiber: Fiber): Fiber | undefined {
  while (fiber.role && fiber.parent) fiber = fiber.parent;
  return fiber.parent && fiber;
}

export function place_of(fiber: Fiber): Place {
  let skippable: Effect | undefined;
  let [is_trigger, is_skippable, is_raced, is_bare] = [false, false, false, true];
  for (let below = fiber; below.parent; below = below.parent) {
    const group = below.role ? below.parent.effect : undefined;
    const rule = group?.skip_rule;
    is_trigger ||= below.role === Role.TRIGGER;
    is_skippable ||= rule === 'skippable';
    is_raced ||= (group?.describe() as GroupDescription | undefined)?.name === 'race';
    is_bare &&= !below.script && !is_trigger && rule !== 'unskippable';
    if (is_bare && rule === 'skippable') skippable ??= group;
  }
  return { fork: fork_of(fiber), is_trigger, is_skippable, is_raced, skippable };
}
