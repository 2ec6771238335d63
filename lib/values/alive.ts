import type { Bag } from './shape.js';

const is_raised = (thing: unknown, flag: unknown): boolean =>
  (typeof flag === 'function' ? flag.call(thing) : flag) === true;

/** The flag, or the method, by which an object tells of its death. */
export const death_flag = (thing: Bag): unknown =>
  thing.destroyed ?? thing.isDestroyed ?? thing.isDisposed ?? thing.isKilled;

/**
 * The scheduler's default test of owners and targets. A thing is dead when its `destroyed`, `isDestroyed`,
 * `isDisposed` or `isKilled` is true, or is a method that returns true.
 * @example new Scheduler({ is_alive: (thing) => (typeof thing === 'number' ? world.has(thing) : is_alive(thing)) })
 */
export function is_alive(thing: unknown): boolean {
  const flag = death_flag(thing as Bag);
  return !flag || !is_raised(thing, flag);
}
