import type { Animation } from '../animation/animation.js';
import { Motion } from '../animation/motion.js';
import { ALL, Claim, type Output } from '../animation/output.js';
import type { Subject } from '../scheduler/description.js';
import { SLACK, after, instant } from '../timing/time.js';
import type { Mover, Playhead } from './playhead.js';

/** How many of a timeline's entries are looked at to describe it. */
const MOST_DESCRIBED = 20;

/** One play of a timeline. Its animation lasts from where the playhead is to the end that it faces. */
export class Play extends Motion implements Mover {
  readonly where = 'Timeline.play';
  /** Each object is looked at by itself, before each write. */
  readonly mortal = undefined;
  private animation: Animation = undefined!;
  private entries_claimed = 0;
  /** Where the playhead was at the animation's start, and the way that it was facing. */
  private origin = 0;
  private direction = 1;
  /** The time that it last wrote. */
  private written = NaN;

  constructor(private readonly head: Playhead) {
    super();
  }

  /** Once this is false it writes and calls no more. */
  private get is_moving(): boolean {
    return this.head.mover === this;
  }

  get time(): number {
    const { elapsed, duration } = this.animation;
    const end = this.direction < 0 ? 0 : after(this.origin, duration);
    return elapsed >= duration - SLACK ? Math.min(end, this.head.length) : after(this.origin, elapsed * this.direction);
  }

  /** Has the animation run from where the playhead is now. */
  private set_out(): void {
    const { time, direction, length } = this.head;
    this.origin = time;
    this.direction = direction;
    this.animation.restart(direction < 0 ? time : length - time);
  }

  plan(animation: Animation): Output | undefined {
    const { score } = this.head;
    this.animation = animation;
    if (!this.is_moving) this.set_out();
    const outputs = score.outputs((obj) => animation.mixer.is_alive(obj));
    this.entries_claimed = score.entries.length;
    if (!outputs && this.entries_claimed) animation.silence(false);
    return outputs;
  }

  read(animation: Animation): void {
    const { head } = this;
    head.mover?.resign();
    if (!animation.is_running) return;
    head.mover = this;
    head.set_out();
    this.set_out();
    head.score.read();
  }

  override get writes_at_start(): boolean {
    return true;
  }

  override before_write(animation: Animation): number {
    for (let output = animation.outputs; output; output = output.next) {
      if (!output.is_lost && !animation.mixer.is_alive(output.root)) animation.give_up(output, ALL);
    }
    return (this.written = this.time);
  }

  override next_call(): number | undefined {
    const cue = this.is_moving ? this.head.next_cue : undefined;
    return cue && (instant(cue.time) === instant(this.origin) ? 0 : Math.abs(cue.time - this.origin));
  }

  override make_call(animation: Animation): void {
    const { head } = this;
    const cue = head.next_cue!;
    head.move_to(cue.time);
    if (instant(this.written) !== instant(cue.time)) animation.write_now();
    // A setter may have changed the timeline.
    if (this.is_moving && head.next_cue === cue && instant(head.time) === instant(cue.time)) head.fire(cue);
  }

  amend(change: () => void): void {
    const { head, animation } = this;
    const { fiber } = animation;
    fiber.runtime.control(() => {
      head.move_to(this.time);
      change();
      this.set_out();
      try {
        if (this.entries_claimed < head.score.entries.length) {
          animation.claim(Claim.HOLDING, false);
          head.score.read();
        }
        if (fiber.is_owner_alive()) animation.write_now();
      } catch (error) {
        fiber.fail_soon(error);
      }
    }, undefined);
  }

  resign(): void {
    const { animation } = this;
    const is_due = animation.elapsed >= animation.duration - SLACK;
    if (animation.is_running) animation.silence(is_due && animation.outputs !== undefined);
    this.stop();
  }

  /** Leaves the playhead where it is. */
  override stop(): void {
    if (!this.is_moving) return;
    this.head.move_to(this.time);
    this.head.mover = undefined;
  }

  override finish_early(): number {
    if (this.is_moving) this.head.move_to(this.time);
    return Math.max(this.head.resting_time - this.origin, 0);
  }

  describe(): Subject {
    const { score, length, direction } = this.head;
    const entries = score.entries.slice(0, MOST_DESCRIBED);
    return {
      name: 'timeline',
      objects: entries.map(({ obj }) => obj),
      properties: entries.flatMap(({ motion }) => motion.describe().properties ?? []),
      playhead: { time: (this.is_moving ? this : this.head).time, length, reversed: direction < 0 },
    };
  }
}
