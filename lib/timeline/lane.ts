import type { Channel } from '../animation/channel.js';
import { can_die, life_test_of } from '../property/alive.js';
import { deep_copy } from '../property/value.js';
import type { Entry, Lives } from './entry.js';
import { Strip, type Segment } from './segment.js';

/** A lerp may return one of its ends, which the game must not get to change. */
const given_out = (value: unknown): unknown => (typeof value === 'object' ? deep_copy(value) : value);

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
  /** The time from which it holds one value for good, and that value, once it has been asked for. */
  rests_from = Infinity;
  private final: unknown = undefined;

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

  /** An entry has been laid in it, or in a fold of its. */
  note_change(): void {
    const { last } = this;
    this.rests_from = last === undefined ? Infinity : Math.max((last.sum ?? last).end, this.last_claim);
    this.final = undefined;
  }

  override clear(): void {
    super.clear();
    this.note_change();
  }

  get final_value(): unknown {
    return given_out((this.final ??= this.value_at(this.rests_from)));
  }

  /** Its value at a time at which it belongs to a segment, or to none yet. */
  value_in(segment: Segment | undefined, time: number): unknown {
    return given_out(segment === undefined ? this.base : segment.value_at(time));
  }
}
