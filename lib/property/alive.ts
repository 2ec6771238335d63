import { adapter_of } from './adapter.js';
import { has_no_flag_raised, not_destroyed, not_disposed, not_is_destroyed, not_killed } from './flags.js';
import type { Bag } from './shape.js';

/** Tells whether a thing is alive. */
export type LifeTest = (thing: never) => boolean;

/** The test of the death flags that an object has now, if it has any. */
function flag_test_of(obj: Bag): LifeTest | undefined {
  let test: LifeTest | undefined;
  if (obj.destroyed !== undefined) test = not_destroyed;
  if (obj.isDestroyed !== undefined) test = test ? has_no_flag_raised : not_is_destroyed;
  if (obj.isDisposed !== undefined) test = test ? has_no_flag_raised : not_disposed;
  if (obj.isKilled !== undefined) test = test ? has_no_flag_raised : not_killed;
  return test;
}

/** The whole test for an owner or an object: its adapter's, or else that of every flag, whether or not it has it yet. */
export function life_test_of(thing: unknown): (thing: unknown) => boolean {
  const own = Object(thing) === thing ? adapter_of(thing as object).rules.is_alive : undefined;
  return own ?? (has_no_flag_raised as (thing: unknown) => boolean);
}

/** A quicker form of a thing's test, for each tick. It looks only at the flags that the thing has now, and so may be none. */
export const quick_test_of = (thing: unknown, test: LifeTest | undefined): LifeTest | undefined =>
  test === has_no_flag_raised ? flag_test_of(thing as Bag) : test;

/** Whether an object has a death flag, or its class a test. */
export const can_die = (obj: object): boolean => quick_test_of(obj, life_test_of(obj)) !== undefined;

/**
 * The scheduler's default test of owners and targets. A thing is dead when its `destroyed`, `isDestroyed`,
 * `isDisposed` or `isKilled` is true, or is a method that returns true. So is a destroyed Phaser 3 game object.
 * `adapt` can give a class another test.
 * @example new Scheduler({ is_alive: (thing) => (typeof thing === 'number' ? world.has(thing) : is_alive(thing)) })
 */
export function is_alive(thing: unknown): boolean {
  return life_test_of(thing)(thing);
}
