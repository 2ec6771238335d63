/** The objects that a path or a nested target goes through, such as an enemy's sprite, which may die before their holder. */
import { adapter_of } from './adapter.js';
import { can_die, is_alive } from './alive.js';
import { is_literal, is_object, type Bag, type Key } from './shape.js';
import { DEEPEST } from './value.js';

/**
 * Those that can die. It reads nothing of a dead object, which might throw.
 * @param prop With none, the target's keys are the properties.
 */
export function parts_of(obj: object, prop: Key | undefined, target?: unknown): object[] {
  const parts: object[] = [];
  function visit(owner: Bag, key: Key | undefined, end: unknown, depth: number): void {
    const steps = key === undefined ? [] : (adapter_of(owner).property(key).steps ?? [key]);
    // A number is the end of its path.
    for (const step of typeof end === 'number' ? steps.slice(0, -1) : steps) {
      const next = is_alive(owner) && owner[step];
      if (!is_object(next)) return;
      if (can_die((owner = next))) parts.push(owner);
    }
    if (is_object(end) && is_literal(end) && depth < DEEPEST)
      for (const name in end) visit(owner, name, end[name], depth + 1);
  }
  visit(obj as Bag, prop, target, 0);
  return parts;
}

/** Whether an object is alive, with all on the way to a property, so that the property can be read. */
export const is_readable = (obj: object, prop: Key | undefined, target?: unknown): boolean =>
  is_alive(obj) && parts_of(obj, prop, target).every(is_alive);
