import type { Bag } from './shape.js';

const is_lowered = (thing: Bag, flag: unknown): boolean =>
  !flag || (typeof flag === 'function' ? flag.call(thing) : flag) !== true;

/** A test for each death flag. Each has its own function, so that a tween can look at just the one that its object has. */
export const not_destroyed = (thing: Bag): boolean => is_lowered(thing, thing.destroyed);
export const not_is_destroyed = (thing: Bag): boolean => is_lowered(thing, thing.isDestroyed);
export const not_disposed = (thing: Bag): boolean => is_lowered(thing, thing.isDisposed);
export const not_killed = (thing: Bag): boolean => is_lowered(thing, thing.isKilled);

export const has_no_flag_raised = (thing: Bag): boolean =>
  not_destroyed(thing) && not_is_destroyed(thing) && not_disposed(thing) && not_killed(thing);
