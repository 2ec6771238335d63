/** Claiming a part's channels, for tweens and timelines alike. */
import type { Part } from '../values/part.js';
import { Way } from '../values/port.js';
import type { Claimant } from './claims.js';
import type { Fiber } from './fiber.js';

/** A claimant that holds its channels in parts. */
export interface PartHolder extends Claimant {
  readonly fiber: Fiber;
  /** False once a loser's setter has made it let go, in the middle of claiming. */
  readonly may_claim?: boolean;
  /** Takes what it needs from the one that it is about to take a channel from. */
  succeed?(loser: Claimant, part: Part, index: number): void;
}

/** Takes the channels that the part has not lost, as they are named through `anchor`. */
export function take_channels(holder: PartHolder, part: Part, anchor = part.anchor): void {
  const { claims, overlays } = holder.fiber.engine;
  for (let index = 0; index < part.keys.length && holder.may_claim !== false; index++) {
    if (part.lost?.[index]) continue;
    const key = part.keys[index];
    overlays?.lift(anchor, key);
    const loser = claims.take(anchor, key, holder);
    if (!loser) continue;
    holder.succeed?.(loser, part, index);
    loser.lose(anchor, key, holder);
  }
}

export function drop_channels(holder: PartHolder, part: Part, anchor = part.anchor): void {
  const { claims } = holder.fiber.engine;
  for (const key of part.keys) claims.delete(anchor, key, holder);
}

/** Takes or drops the channels of a part's copies, so that whoever tweens a copy directly takes the channel over too. */
export function for_copies(action: typeof take_channels, holder: PartHolder, part: Part): void {
  if (part.way !== Way.IN_PLACE) action(holder, part, part.holder);
  if (part.spare) action(holder, part, part.spare);
}

/** Takes any shakes off a part's channels, before they are read or written. */
export function lift_offsets({ fiber }: PartHolder, part: Part): void {
  const { overlays } = fiber.engine;
  if (overlays) for (const key of part.keys) overlays.lift(part.anchor, key);
}
