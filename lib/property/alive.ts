import { adapter_of } from './adapter.js';
import type { Bag } from './shape.js';

/** Tells whether a thing is alive. */
export type LifeTest = (thing: never) => boolean;

const is_lowered = (thing: Bag, flag: unknown): boolean =>
  !flag || (typeof flag === 'function' ? flag.call(thing) : flag) !== true;

/** A test for each flag. Each has its own function, so that a tween can look at just the one that its object has. */
const not_destroyed = (thing: Bag): boolean => is_lowered(thing, thing.destroyed);
const not_is_destroyed = (thing: Bag): boolean => is_lowered(thing, thing.isDestroyed);
const not_disposed = (thing: Bag): boolean => is_lowered(thing, thing.isDisposed);
const not_killed = (thing: Bag): boolean => is_lowered(thing, thing.isKilled);

const has_no_flag_raised = (thing: Bag): boolean =>
  not_destroyed(thing) && not_is_destroyed(thing) && not_disposed(thing) && not_killed(thing);

/** The test of the death flags that an object has now, if it has any. */
export function flag_test_of(obj: Bag): LifeTest | undefined {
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

/** As `life_test_of`, but an object that has just one of the flags is taken to die by that one. */
export function quick_life_test_of(thing: unknown): LifeTest {
  const test = life_test_of(thing);
  return (test === has_no_flag_raised && flag_test_of(thing as Bag)) || test;
}

/**
 * The scheduler's default test of owners and targets. A thing is dead when its `destroyed`, `isDestroyed`,
 * `isDisposed` or `isKilled` is true, or is a method that returns true. `adapt` can give a class another test.
 * @example new Scheduler({ is_alive: (thing) => (typeof thing === 'number' ? world.has(thing) : is_alive(thing)) })
 */
export function is_alive(thing: unknown): boolean {
  return life_test_of(thing)(thing);
}
