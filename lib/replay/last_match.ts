import type { Entry } from './journal.js';
import { TOLERANCE } from './replay.js';

/** The latest entry of the story that fitted the save, and what steering has met since. */
export class LastMatch {
  /** The place in the take's journal of the first ask that the save lacks. */
  first_new: number | undefined = undefined;
  lines_passed = 0;
  /** Whether the story has waited for a frame. */
  has_counted_frames = false;

  /**
   * @param time When it came in this run, after so many `steps` of the playback.
   * @param seconds_left The saved seconds that come after all that has fitted.
   */
  constructor(
    readonly entry: Entry | undefined,
    readonly time: number,
    readonly saved_time: number,
    readonly steps: number,
    readonly seconds_left: number,
  ) {}

  /** Whether a difference in timing shows a change. Frames explain any, and a save's numbers may have been rounded. */
  shows_a_change(seconds: number): boolean {
    return !this.has_counted_frames && seconds > 2 * TOLERANCE + this.saved_time * 2 ** -22;
  }
}
