import { cell } from '../cell.js';
import type { Lerp } from '../timing/options.js';
import type { Part } from './part.js';
import { Way } from './port.js';
import type { Bag, Key } from './shape.js';
import { site_for, store } from './store.js';

/**
 * Writes a part that is one number with a `lerp`, such as an angle. It has in one small object what the part
 * keeps in seven, which makes a tick of many such tweens twice as fast.
 */
export class Dial {
  private readonly holder: Bag;
  private readonly key: Key;
  private readonly site: number;
  private readonly from: number;
  private readonly to: number;
  private readonly lerp: Lerp<number>;

  constructor(private readonly part: Part) {
    this.holder = part.holder;
    this.key = part.keys[0];
    this.site = site_for(this.holder, this.key);
    this.from = part.from[0];
    this.to = part.to[0];
    this.lerp = part.lerp!;
  }

  static suits({ lerp, way, from, is_colour }: Part): boolean {
    return !!lerp && way === Way.IN_PLACE && typeof from[0] === 'number' && !is_colour;
  }

  set weight(weight: number) {
    const { lerp } = this;
    const value = weight === 0 || weight === 1 ? NaN : lerp(this.from, this.to, weight);
    // The part sees to exact ends, and to whatever is not a number.
    if (Number.isFinite(value)) {
      cell.value = value;
      store(this.site, this.holder, this.key);
    } else this.part.write(weight);
  }
}
