import { Precision, after, frame_time } from '../timing/time.js';
import { progress_at, time_at_progress, time_within } from './checks.js';

/** A value that is a function of time, with a position on it that can be stepped, sought and turned round. */
export abstract class Seekable<V> {
  private position = 0;
  private direction = 1;

  /** Seconds from start to end, with delays and repeats. `Infinity` if it is endless. */
  abstract get length(): number;

  /** The value at any time. It changes nothing, and a vector that it returns is yours to keep. */
  abstract at(seconds: number): V;

  /** With a tag of its own, Vue and its like do not wrap a track in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Track';
  }

  /** The position, from 0 to `length`. */
  get time(): number {
    return this.position;
  }

  /** `time` as a share of `length`, from 0 to 1. Setting it seeks. */
  get progress(): number {
    return progress_at(this.position, this.length);
  }

  set progress(progress: number) {
    this.seek(time_at_progress(progress, this.length, 'progress'));
  }

  /** The value at `time`. */
  get value(): V {
    return this.at(this.position);
  }

  /** Whether `step` goes backwards. */
  get reversed(): boolean {
    return this.direction < 0;
  }

  /** Whether it has reached the end that it is heading for. */
  get finished(): boolean {
    return this.reversed ? this.position <= Precision.SLACK : this.position >= this.length - Precision.SLACK;
  }

  /** Moves on by `dt` seconds, and returns the value there. */
  step(dt: number): V {
    this.position = after(this.position, this.direction * frame_time(dt, 'step'));
    if (this.finished) this.position = this.reversed ? 0 : this.length;
    return this.value;
  }

  /** Jumps to a time, and returns the value there. */
  seek(seconds: number): V {
    this.position = time_within(seconds, this.length, 'seek');
    return this.value;
  }

  /** Goes back to time 0, facing forwards. */
  reset(): this {
    this.position = 0;
    this.direction = 1;
    return this;
  }

  /** Turns round where it is. */
  reverse(): this {
    this.direction = -this.direction;
    return this;
  }
}
