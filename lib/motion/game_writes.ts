/** What the game's writes to a channel have looked like so far. */
const enum Reading {
  NONE,
  /** They have kept one value or an even pace. Nudges could have done that too, so they may yet be read again. */
  MAY_PLACE,
  /** They have kept it whatever the offset was. */
  PLACES,
  NUDGES,
}

/** A shake weaker than this is all but lost in whole numbers. */
const WEAK = 2;

/** How far a difference of stored numbers may be out, as a share of their size. */
const DOUBLE_ERROR = 2 ** -46;
const SINGLE_ERROR = 2 ** -22;

/** The short decimal that a number is but for `error`, if there is one. It has too few places to match by chance. */
function as_round(value: number, error: number): number | undefined {
  const scale = error < 1e-8 ? 1e4 : 1;
  const round = Math.round(value * scale) / scale;
  return Math.abs(value - round) <= error && error < 1e-3 ? round : undefined;
}

/**
 * Reads the game's writes to one shaken channel, by the rule in offsets.ts. A placement that is taken for a nudge is off by
 * one offset, and a later mistake replaces that error. A nudge that is taken for a placement keeps its offset, and such
 * errors add up. So what is forgiven is counted, kept within the strength, and taken back with the first nudge.
 */
export class GameWrites {
  /** Whether the channel has been seen to store numbers as a `Float32Array` does. */
  is_single = false;
  private reading = Reading.NONE;
  /** The most that the shakes on the channel have been able to add at once. */
  private strength = 0;
  /** The offsets that are still in the value, if the writes that were taken for placements were nudges. */
  private forgiven = 0;
  private last = NaN;
  private pace = 0;
  /** How many signs of placing there have been, and how far the last such write moved the value that was shown. */
  private signs = 0;
  private step = 0;
  /** Whether the game has nudged by a round number. */
  private has_stepped = false;
  private rounds = false;
  /** Whether it has written a whole number, which once may be chance, and whether it did so in this frame. */
  private may_round = false;
  private has_just_rounded = false;

  /** Time is about to move, and any write since the last frame is still to be read. */
  begin_frame(): void {
    this.has_just_rounded = false;
  }

  /** The offset to show, for shakes of a total strength that add up to `sum`. */
  fit(sum: number, strength: number): number {
    const { forgiven } = this;
    const limit = (this.strength = Math.max(this.strength, strength));
    // Rounding leaves a whole offset as it is, so the game rounds just as it would with no shake.
    const is_whole = (this.rounds || this.has_just_rounded) && this.reading !== Reading.PLACES;
    if (!forgiven && !is_whole) return sum;
    const low = Math.min(-limit - forgiven, 0);
    const high = Math.max(limit - forgiven, 0);
    if (!is_whole) return Math.min(Math.max(sum, low), high);
    return Math.min(Math.max(Math.round(sum), Math.ceil(low)), Math.floor(high));
  }

  /** The value beneath, now that the game has left `found` in place of `shown`, which was `base` and an offset. */
  read(found: number, shown: number, base: number): number {
    if (shown === base && this.reading === Reading.NONE) return found;
    const error = Math.max(Math.abs(found), Math.abs(shown), 1) * (this.is_single ? SINGLE_ERROR : DOUBLE_ERROR);
    // Only a nudge moves an untidy number by a round one, and a game that has done so is trusted to again.
    const step = as_round(found - shown, error);
    if (step !== undefined && (this.has_stepped || as_round(shown - base, error) === undefined)) {
      this.has_stepped = true;
      return base + step;
    }

    const pace = found - (this.reading === Reading.NONE ? base : this.last);
    this.reading = this.next_reading(found, shown, base, error);
    const offset = this.reading === Reading.PLACES ? 0 : this.watch_rounding(found, shown, base, error);
    this.last = found;
    this.pace = pace;
    const kept = this.forgiven + offset;
    this.forgiven = this.reading === Reading.MAY_PLACE ? kept : 0;
    return this.reading === Reading.NUDGES ? found - kept : found;
  }

  private next_reading(found: number, shown: number, base: number, error: number): Reading {
    const { reading, last, pace, strength } = this;
    const miss = Math.min(Math.abs(found - last), Math.abs(found - last - pace));
    if (reading === Reading.NUDGES || miss > Math.max(4 * error, 1e-9)) return Reading.NUDGES;
    // A camera that is held at a whole number must not lose a weak shake for seeming to round.
    if (reading === Reading.PLACES || (strength < WEAK && found === base)) return Reading.PLACES;
    // A steady nudge takes the same step each time, but for rounding. Whole numbers can match by chance, so need two signs.
    const is_first = reading === Reading.NONE;
    const is_whole = Number.isInteger(found);
    const step = found - shown;
    const is_sign = is_first ? found === base : Math.abs(step - this.step) > (is_whole ? 1 : Math.min(strength / 8, 1));
    if (is_first || is_sign) this.step = step;
    if (is_sign) this.signs++;
    if (this.signs > (is_whole ? 1 : 0)) return Reading.PLACES;
    return found !== base && this.only_rounds(found, shown) ? Reading.NUDGES : Reading.MAY_PLACE;
  }

  private only_rounds(found: number, shown: number): boolean {
    return Number.isInteger(found) && Math.abs(found - shown) < 1 && this.strength >= WEAK;
  }

  /** Looks for signs of rounding in a write. Returns the offset that is in it, if it is a nudge. */
  private watch_rounding(found: number, shown: number, base: number, error: number): number {
    if (!Number.isInteger(found)) {
      // A game that rounds and then adds a fraction leaves the same fraction each time.
      const gap = found - this.last;
      this.rounds ||= !this.is_single && Math.round(gap) !== 0 && Math.abs(gap - Math.round(gap)) <= error;
      return shown - base;
    }
    const only_rounds = this.only_rounds(found, shown);
    this.rounds ||= this.may_round || (only_rounds && found !== base);
    this.may_round = true;
    // A whole offset would hide the next round step.
    this.has_just_rounded = !this.has_stepped;
    return only_rounds && Number.isInteger(base) ? found - base : Math.round(shown - base);
  }
}
