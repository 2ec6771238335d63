import { expected } from '../errors.js';
import { Precision, after } from '../timing/time.js';
import { time_within } from './checks.js';
import { Seekable } from './seekable.js';
import { count_until } from './sorted.js';
import { Track } from './track.js';

/**
 * Tracks one after another, read as one. It never moves the tracks, so they can be shared. While it is empty, its
 * value is `undefined`.
 * @example
 * const hop = new TrackSequence().append(new Track(0, -40, 0.3)).append(new Track(-40, 0, 0.3));
 * coin.y = hop.step(dt);
 */
export class TrackSequence<V = undefined> extends Seekable<V> {
  private readonly tracks: Track<V>[] = [];
  private readonly ends: number[] = [];

  /** Adds a track at the end. The first one settles the type of the value. */
  append<T extends ([V] extends [undefined] ? unknown : V)>(
    track: Track<T>,
  ): TrackSequence<[V] extends [undefined] ? T : V> {
    if (!(track instanceof Track)) expected('TrackSequence.append', 'the track', 'a Track', track);
    this.ends.push(after(this.length, track.length));
    this.tracks.push(track as unknown as Track<V>);
    return this as never;
  }

  get length(): number {
    return this.ends.at(-1) ?? 0;
  }

  /** The index of the first track that has not ended. It is the last one's at the end, and -1 if there are none. */
  get current(): number {
    return Math.min(count_until(this.ends, this.time + Precision.SLACK), this.tracks.length - 1);
  }

  at(seconds: number): V {
    const { tracks, ends } = this;
    const time = seconds < 0 ? seconds : time_within(seconds, this.length, 'TrackSequence.at');
    const ended = count_until(ends, time + Precision.SLACK);
    const start = ended ? ends[ended - 1] : 0;
    // As with cycles, a boundary has the end value of what has just finished.
    if (ended && time <= start + Precision.SLACK) return tracks[ended - 1].at(Infinity);
    return tracks[ended]?.at(time - start);
  }
}
