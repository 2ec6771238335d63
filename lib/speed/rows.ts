import type { Animation } from '../animation/animation.js';
import { Curve } from '../easing/curve.js';
import { quick_test_of } from '../property/alive.js';
import type { Timebase } from '../scheduler/timebase.js';
import { Sheet } from './sheet.js';
import { span_of } from './span.js';

/** How many rows each frame looks at for a death flag that their object has gained. */
const REVIEWED = 16;

/** The sheets of one timebase. They are a cache: an animation with no rows writes the same values by itself. */
export class Rows {
  private readonly sheets: Sheet[] = [];
  /** By curve, and by whether their rows have guards. */
  private readonly by_kind: (Sheet | undefined)[] = [];
  private reviewed_sheet = 0;

  constructor(private readonly timebase: Timebase) {}

  /** Gives a steady animation rows for the cycle under way, in place of any that it has. Returns false if it cannot have any. */
  lay(animation: Animation): boolean {
    const life_test = quick_test_of(animation.mortal, animation.life_test);
    let suits_rows = animation.fiber.clock.rate > 0;
    let is_guarded = life_test !== undefined;
    let width = 0;
    for (const channel of animation.channels) {
      if (!channel.is_moving) continue;
      const { vector } = channel;
      width++;
      if (vector === undefined) continue;
      if (vector.assigns) suits_rows = false;
      is_guarded ||= vector.follows;
    }
    if (!suits_rows || width === 0) {
      animation.sheet?.remove(animation);
      return false;
    }
    const span = span_of(animation);
    const sheet = this.sheet_for(span.curve, is_guarded);
    if (animation.sheet !== sheet) {
      animation.sheet?.remove(animation);
      sheet.add(animation, width);
    }
    sheet.fill(animation, span, life_test);
    return true;
  }

  private sheet_for(curve: Curve, is_guarded: boolean): Sheet {
    const { by_kind } = this;
    const kind = 2 * curve + (is_guarded ? 1 : 0);
    while (by_kind.length <= kind) by_kind.push(undefined);
    if (by_kind[kind] === undefined)
      this.sheets.push((by_kind[kind] = new Sheet(curve, is_guarded || curve === Curve.CUSTOM)));
    return by_kind[kind];
  }

  write(): void {
    const { sheets } = this;
    // Looking for every flag on every row would cost more than the rest of the row, so the rows take turns.
    for (let left = REVIEWED, laps = sheets.length; left > 0 && laps > 0; laps--) {
      left = sheets[this.reviewed_sheet].review(left);
      if (left > 0) this.reviewed_sheet = (this.reviewed_sheet + 1) % sheets.length;
    }
    for (let index = 0; index < sheets.length; index++) sheets[index].write(this.timebase);
  }
}
