/** Keeping track of lost channels, over a list of outputs. */
import type { Claims } from './claims.js';
import { ALL, each_shared, type Output } from './output.js';

/**
 * Drops a channel, or `ALL`. An output and its overlaps, which come right after it, are in other units than each other, so
 * they go together as soon as any of them loses anything. Returns whether the main output has gone.
 */
export function drop_channel(claims: Claims, output: Output, index: number): boolean {
  const { main } = output;
  output.drop(main.next?.main === main ? ALL : index);
  if (!output.is_lost) return false;
  for (let each: Output | undefined = main; each?.main === main; each = each.next) {
    each.drop(ALL);
    claims.remove(each);
  }
  return true;
}

/** Has a new list of outputs do without the channels that the list before it had lost. */
export function carry_losses(claims: Claims, old: Output | undefined, fresh: Output | undefined): void {
  for (; old; old = old.next) {
    if (old.is_intact) continue;
    const loser = old.copy();
    loser.follow();
    for (let output = fresh; output; output = output.next) {
      each_shared(loser, output, (theirs, ours) => old!.holds(theirs) || drop_channel(claims, output, ours));
    }
  }
}
