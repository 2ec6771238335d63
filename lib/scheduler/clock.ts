import { Precision, after } from '../timing/time.js';
import type { Scope } from './scope.js';
import type { Timebase } from './timebase.js';
import type { Writable } from './writable.js';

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
  readonly settings: ClockSettings = { speed: 1, paused: false, detached: undefined };
  /** The clock read `local` when the timebase read `anchor`. */
  private anchor = 0;
  private local = 0;
  /** Its seconds for each of the timebase's, with the speeds of the clocks above it. */
  readonly rate: number = 1;
  /** Whether it, or a clock above it, is paused. */
  readonly held: boolean = false;
  /** The clock that it runs on, scaled by its own speed. A root has none. */
  readonly above: Clock | undefined = undefined;

  /** @param is_root Whether it is the timebase's time itself. */
  constructor(
    readonly scope: Scope,
    readonly timebase: Timebase,
    private readonly is_root: boolean,
  ) {}

  /** A new clock that reads `time` now, and runs as this one does. */
  branch(scope: Scope, time: number): Clock {
    const clock = new Clock(scope, this.timebase, false);
    clock.restart(time, this);
    return clock;
  }

  now(): number {
    return this.is_root === true ? this.timebase.now : this.local_time();
  }

  private local_time(): number {
    return after(this.local, (this.timebase.now - this.anchor) * this.rate);
  }

  /** The timebase's time when this clock reads `time`. */
  base_time(time: number): number {
    return this.is_root === true ? time : this.convert(time);
  }

  private convert(time: number): number {
    if (this.rate) return after(this.anchor, (time - this.local) / this.rate);
    return this.held || (time - this.local) * Precision.INSTANTS > 0.5 ? Infinity : this.timebase.now;
  }

  /** The changes take effect at the next `follow`. */
  set(changes: Partial<ClockSettings>): void {
    (this as Writable<Clock>).settings = { ...this.settings, ...changes };
  }

  /** Goes on from its present reading, under its own settings and the clock above it. */
  follow(above: Clock): void {
    this.restart(this.now(), above);
  }

  private restart(time: number, above: Clock): void {
    const { speed, paused, detached } = this.settings;
    this.local = time;
    (this as Writable<Clock>).above = above;
    (this as Writable<Clock>).timebase = detached ?? above.timebase;
    this.anchor = this.timebase.now;
    (this as Writable<Clock>).held = !detached && (paused || above.held);
    (this as Writable<Clock>).rate = detached ? 1 : this.held ? 0 : speed * above.rate;
  }
}
