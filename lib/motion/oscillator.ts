import { check_finite, check_positive, expected, refuse } from '../errors.js';

/** A spring by its physics. */
export interface SpringPhysics {
  /** The pull for each unit of distance. 170 by default. */
  stiffness?: number;
  /** The drag for each unit of speed, above 0. 26 by default. */
  damping?: number;
  /** 1 by default. */
  mass?: number;
}

/** A spring by how it looks. */
export interface SpringFeel {
  /** Seconds until it is at rest. 0.5 by default. */
  duration?: number;
  /** From 0, which does not overshoot, up to nearly 1. Below 0, down to nearly -1, it creeps in. 0 by default. */
  bounce?: number;
}

/** A spring is at rest when no more than this share of its first swing is left. */
const REST = 1e-4;

/** Radians of natural swing until a spring with this damping ratio is at rest, however it was set off. */
function radians_to_rest(ratio: number): number {
  const spread = Math.sqrt(Math.abs(1 - ratio * ratio));
  const slowest_decay = ratio > 1 ? 1 / (ratio + spread) : ratio;
  let radians = 0;
  // What is left is at most (1 + ratio * min(radians, 1 / spread)) * exp(-slowest_decay * radians).
  for (let round = 0; round < 12; round++) {
    radians = Math.log((1 + ratio * Math.min(radians, 1 / spread)) / REST) / slowest_decay;
  }
  return radians;
}

/** A damped spring in closed form. After `move_to`, its distance from rest is `of_offset * x0 + of_velocity * v0`. */
export class Oscillator {
  of_offset = 1;
  of_velocity = 0;
  /** The seconds that those two are for. */
  private seconds = 0;
  readonly duration: number;
  /** Whether it has promised never to pass its target, as a `bounce` of 0 or less does. */
  readonly never_passes: boolean = false;
  /** Radians a second, undamped. */
  private readonly frequency: number;
  /** 1 is critical damping. */
  private readonly ratio: number;

  constructor({ stiffness, damping, mass, duration, bounce }: SpringPhysics & SpringFeel, where: string) {
    if ((duration ?? bounce) === undefined) {
      const weight = check_positive(mass ?? 1, 'mass', where);
      this.frequency = Math.sqrt(check_positive(stiffness ?? 170, 'stiffness', where) / weight);
      this.ratio = check_positive(damping ?? 26, 'damping', where) / (2 * weight * this.frequency);
      this.duration = check_finite(radians_to_rest(this.ratio) / this.frequency, 'the time to come to rest', where);
      return;
    }
    if ((stiffness ?? damping ?? mass) !== undefined) {
      refuse(where, 'give either stiffness, damping and mass, or duration and bounce, not some of each');
    }
    const springiness = check_finite(bounce ?? 0, 'bounce', where);
    if (Math.abs(springiness) >= 1) expected(where, 'bounce', 'a number between -1 and 1', bounce);
    this.never_passes = springiness <= 0;
    this.ratio = springiness < 0 ? 1 / (1 + springiness) : 1 - springiness;
    this.duration = check_positive(duration ?? 0.5, 'duration', where);
    this.frequency = radians_to_rest(this.ratio) / this.duration;
  }

  /**
   * For one that would break that promise, set off this far from rest at this velocity: the rate at which its distance has
   * to decay instead, so as to keep the velocity and stop in time. Otherwise 0.
   */
  braking_rate(offset: number, velocity: number): number {
    if (!this.never_passes || !offset) return 0;
    const { ratio, frequency } = this;
    const rate = -velocity / offset;
    return rate > frequency * (ratio + Math.sqrt(ratio * ratio - 1)) ? rate : 0;
  }

  /** The velocity at the last `move_to`, of a spring that set off this far from rest, at this velocity. */
  velocity(offset: number, velocity: number): number {
    const { frequency, of_offset, of_velocity } = this;
    return velocity * of_offset - (offset * frequency + 2 * this.ratio * velocity) * frequency * of_velocity;
  }

  move_to(seconds: number): void {
    // Each channel of a vector asks for the same moment.
    if (seconds === this.seconds) return;
    this.seconds = seconds;
    const { ratio, frequency } = this;
    const radians = frequency * seconds;
    const spread = Math.sqrt(Math.abs(1 - ratio * ratio));
    let even: number;
    let odd: number;
    if (ratio > 1) {
      // cosh and sinh, with the decay folded in so that neither overflows.
      const slow = Math.exp(-radians / (ratio + spread));
      const gap = -Math.expm1(-2 * spread * radians);
      even = slow * (1 - gap / 2);
      odd = (slow * gap) / (2 * spread);
    } else {
      const decay = Math.exp(-ratio * radians);
      even = spread ? decay * Math.cos(spread * radians) : decay;
      odd = decay * (spread ? Math.sin(spread * radians) / spread : radians);
    }
    this.of_offset = even + ratio * odd;
    this.of_velocity = odd / frequency;
  }
}
