import { INSTANTS, after } from '../timing/time.js';
import type { Scope } from './scope.js';
import type { Timebase } from './timebase.js';

/** What can be set on a clock. */
export interface ClockSettings {
  readonly speed: number;
  readonly paused: boolean;
  /** The timebase that it runs on while it is being fast-forwarded, where its speed and pause do not count. */
  readonly detached: Timebase | undefined;
}

/**
 * Local time, as a straight line over a timebase's. A task shares its parent's clock, in the end its scheduler's, until it
 * is paused, skipped or given a speed.
 */
export class Clock {
  private own: ClockSettings = { speed: 1, paused: false, detached: undefined };
  /** The clock read `local` when the timebase read `anchor`. */
  private anchor = 0;
  private local = 0;
  private slope = 1;
  private is_held = false;

  /** @param is_root Whether it is the timebase's time itself. */
  constructor(
    readonly scope: Scope,
    private base: Timebase,
    private readonly is_root: boolean,
  ) {}

  /** A new clock that reads `time` now, and runs as this one does. */
  branch(scope: Scope, time: number): Clock {
    const clock = new Clock(scope, this.base, false);
    clock.restart(time, this);
    return clock;
  }

  get timebase(): Timebase {
    return this.base;
  }

  get settings(): ClockSettings {
    return this.own;
  }

  /** Its seconds for each of the timebase's, with the speeds of the clocks above it. */
  get rate(): number {
    return this.slope;
  }

  /** Whether it, or a clock above it, is paused. */
  get held(): boolean {
    return this.is_held;
  }

  now(): number {
    return this.is_root ? this.base.now : after(this.local, (this.base.now - this.anchor) * this.slope);
  }

  /** The timebase's time when this clock reads `time`. */
  base_time(time: number): number {
    if (this.is_root) return time;
    if (this.slope) return after(this.anchor, (time - this.local) / this.slope);
    return this.is_held || (time - this.local) * INSTANTS > 0.5 ? Infinity : this.base.now;
  }

  /** The changes take effect at the next `follow`. */
  set(changes: Partial<ClockSettings>): void {
    this.own = { ...this.own, ...changes };
  }

  /** Goes on from its present reading, under its own settings and the clock above it. */
  follow(above: Clock): void {
    this.restart(this.now(), above);
  }

  private restart(time: number, above: Clock): void {
    const { speed, paused, detached } = this.own;
    this.local = time;
    this.base = detached ?? above.base;
    this.anchor = this.base.now;
    this.is_held = !detached && (paused || above.is_held);
    this.slope = detached ? 1 : this.is_held ? 0 : speed * above.slope;
  }
}
