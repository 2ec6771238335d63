import type { Recording } from './journal.js';
import { DAY, type Playback } from './playback.js';
import { Replay } from './replay.js';
import { Steering } from './steering.js';
import type { Take } from './take.js';
import type { Fit } from './types.js';

/** Runs `setup`, and plays the script from its start in a new take. */
export type Play = <P extends Playback>(playback_for: (take: Take) => P) => P;

/**
 * Brings a scene to the place of a recording, in three takes at most. The last take is the one to go on with.
 * @param is_own Whether this very script made the recording.
 */
export function restore(recording: Recording, is_own: boolean, play: Play): Fit {
  // A replay plays every second that the player was away, and steering does not.
  if (recording.time <= DAY) {
    const replay = play((take) => new Replay(take, recording, is_own));
    if (replay.has_fitted) return 'exact';
    if (replay.is_too_long) return 'partial';
  }
  const steering = play((take) => new Steering(take, recording, is_own));
  const landing = steering.is_too_long ? undefined : steering.conclude();
  return landing && play((take) => new Replay(take, landing.recording, true)).has_fitted ? landing.fit : 'partial';
}
