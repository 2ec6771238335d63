/** Lets code that has no scheduler, such as a timeline's seek, read and write beneath the shakes of any. */
import type { Runtime } from '../scheduler/runtime.js';
import type { Channel } from './channel.js';
import type { Claims } from './claims.js';

/** By anchor, the claims of each scheduler that shakes it. There are no entries if `anchors` is 0. */
const shaking = new WeakMap<object, Set<Claims>>();
let anchors = 0;

/** Notes whether a scheduler has offsets on an anchor. */
export function note_shaken(anchor: object, claims: Claims, is_shaken: boolean): void {
  const all = shaking.get(anchor) ?? new Set();
  anchors -= Math.sign(all.size);
  if (is_shaken) shaking.set(anchor, all.add(claims));
  else all.delete(claims);
  anchors += Math.sign(all.size);
}

/** Takes the offsets off a channel. */
export type Lift = (channel: Channel) => void;

/** The offsets on each channel that the action lifts stay off until it is done. */
export function beneath_shakes(action: (lift: Lift) => void): void {
  const entered: Runtime[] = [];
  try {
    action((channel) => {
      if (anchors === 0) return;
      for (const { runtime, overlays } of shaking.get(channel.anchor) ?? []) {
        if (!entered.includes(runtime)) {
          runtime.enter();
          entered.push(runtime);
        }
        overlays?.lift(channel);
      }
    });
  } finally {
    for (const runtime of entered) runtime.leave();
  }
}
