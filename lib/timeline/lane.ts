import type { Channel } from '../animation/channel.js';
import { can_die, life_test_of } from '../property/alive.js';
import { deep_copy } from '../property/value.js';
import type { Entry, Lives } from './entry.js';
import { Strip, type Segment } from './segment.js';

/** One channel through the whole of a timeline, and the way to write it. */
export class Lane extends Strip {
  /** Puts back what it overlaps, as that was when its base was read. */
  restore_overlapped: (() => void) | undefined = undefined;
  readonly root: object;
  readonly life_test: (obj: object) => boolean;
  /** Whether the object that it writes is a part of the root that may die first. */
  private readonly writes_a_part: boolean;
  /** Whether it is no property, but the function of a `tween_value`. */
  readonly is_a_setter: boolean;
  /** If other lanes change the same thing under other names: all of those and itself, oldest first. */
  aliases: Lane[] | undefined = undefined;
  /** These belong to `Changes`: whether it is in the queue to be written, is listed as moving, and has shown an entry. */
  is_due = false;
  is_listed = false;
  has_begun = false;

  /**
   * @param channel How it is reached, as the first entry to move it found.
   * @param founder That entry.
   * @param index Its place among the lanes of its timeline.
   */
  constructor(
    readonly channel: Channel,
    readonly founder: Entry,
    readonly index: number,
  ) {
    super();
    this.root = founder.tween.obj;
    this.life_test = life_test_of(this.root);
    this.writes_a_part = channel.object !== this.root && can_die(channel.object);
    this.is_a_setter = founder.tween.mortal === undefined;
  }

  /** Whether it is written through a channel to a part that has died. One that the game has replaced does not count. */
  has_dead_part({ object, vector }: Channel, lives: Lives): boolean {
    return this.writes_a_part && !lives(object) && !vector?.is_stale;
  }

  /** Its value at a time at which it belongs to a segment, or to none yet. */
  value_in(segment: Segment | undefined, time: number): unknown {
    const value = segment === undefined ? this.base : segment.value_at(time);
    // A lerp may return one of its ends, which the game must not get to change.
    return typeof value === 'object' ? deep_copy(value) : value;
  }
}
