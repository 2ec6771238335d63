import type { AskEntry, Recording } from './journal.js';
import { find_landing } from './landing.js';
import type { Playback } from './playback.js';
import { Replay } from './replay.js';
import { Steering } from './steering.js';
import type { Take } from './take.js';
import type { Fit } from './types.js';

/** About four months. Later times are too coarse to tell the instants apart, and steering shortens the waits. */
const LATEST_REPLAY = 1e7;

/** Runs `setup`, and plays the script from its start in a new take. */
export type Play = <P extends Playback>(playback_for: (take: Take) => P) => P;

export interface Restored {
  readonly fit: Fit;
  /** The saved answers that were not given, if that is known. */
  readonly lost?: readonly AskEntry[];
}

/**
 * Brings a scene to the place of a recording, in three takes at most. The last take is the one to go on with.
 * @param is_own Whether this very script made the recording.
 */
export function restore(recording: Recording, is_own: boolean, play: Play): Restored {
  if (recording.time <= LATEST_REPLAY) {
    const replay = play((take) => new Replay(take, recording, is_own));
    if (replay.has_fitted) return { fit: replay.has_stopped_scenery ? 'near' : 'exact' };
    if (replay.is_too_long) return { fit: 'partial' };
  }
  const steering = play((take) => new Steering(take, recording, is_own));
  const landing = steering.is_too_long ? undefined : find_landing(steering.report());
  return landing && play((take) => new Replay(take, landing.recording, true)).has_fitted ? landing : { fit: 'partial' };
}
