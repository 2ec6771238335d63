import type { Lane } from '../runtime/lane.js';
import { Pace, State } from '../runtime/operation.js';
import { Routine } from '../runtime/routine.js';
import { Mark, type Player } from '../runtime/sheet.js';
import { after, instant } from '../timing/time.js';
import { Hold, type Holder } from './hold.js';
import type { Mover, Playhead } from './playhead.js';

/**
 * One play of a timeline. It sleeps from call to call, and between them has one table row, through which it writes
 * all its channels on each tick.
 */
export class Play extends Routine<boolean> implements Player, Mover, Holder {
  readonly where = 'Timeline.play';
  row = -1;
  /** Where its row writes. Nobody looks. */
  weight = 0.5;
  /** By anchor. */
  private holds = new Map<object, Hold>();
  private entries_held = 0;
  /** The fiber's time when the playhead was at `head.time`. */
  private stamp = 0;
  /** The time that it is sleeping until, on the timeline. */
  private goal = 0;
  /** Where a skip has told an endless timeline to stop. */
  private limit = Infinity;
  /** While it makes calls, it looks for changes to the timeline by itself. */
  private is_awake = false;

  constructor(private readonly head: Playhead) {
    super();
  }

  /** Once this is false it writes and calls no more, and only waits to return `outcome`. */
  private get is_moving(): boolean {
    return this.head.mover === this;
  }

  private get end(): number {
    const { head } = this;
    return head.direction < 0 ? 0 : Math.min(head.length, Math.max(this.limit, head.time));
  }

  get time(): number {
    const { head, end } = this;
    const time = after(head.time, (this.fiber.clock.now() - this.stamp) * head.direction);
    return head.direction < 0 ? Math.max(time, end) : Math.min(time, end);
  }

  get is_due(): boolean {
    return instant(this.time) === instant(this.end);
  }

  /** When the playhead reaches a time, on the fiber's clock. */
  private due_at(time: number): number {
    return after(this.stamp, Math.abs(time - this.head.time));
  }

  private move_to(time: number): void {
    this.head.move_to(time);
    this.stamp = this.fiber.clock.now();
  }

  begin(): void {
    const { head } = this;
    head.mover?.resign();
    if (this.state !== State.RUNNING) return;
    head.mover = this;
    head.set_out();
    this.move_to(head.time);
    this.mount();
    this.claim();
    this.go_on(false);
  }

  private claim(): void {
    const { score } = this.head;
    const replaced = this.holds;
    const groups = score.arrange(this.fiber.engine.is_alive);
    this.entries_held = score.entries.length;
    for (const hold of replaced.values()) hold.unclaim();
    this.holds = new Map(Array.from(groups, (group) => [group.part.anchor, new Hold(group, this)]));
    for (const [anchor, hold] of this.holds) if (this.is_moving) hold.claim(replaced.get(anchor));
    score.read();
    if (!this.holds.size && this.entries_held) this.hold_lost();
  }

  override wake(): void {
    if (!this.is_moving) return super.wake();
    this.move_to(this.goal);
    this.go_on(true);
  }

  /** Writes this instant's values and makes its calls; then sleeps, or ends. */
  private go_on(was_asleep: boolean): void {
    const { head, fiber } = this;
    this.is_awake = true;
    this.sample();
    while (this.is_moving) {
      const cue = head.next_cue;
      if (!cue && this.is_due) {
        this.outcome = true;
        this.stop();
        const was_final = was_asleep && fiber.clock.lane.order < 0;
        if (!(was_final && fiber.give_way())) this.settle(true);
        break;
      }
      const is_paused = was_asleep && (fiber.clock.held || fiber.clock.lane.is_paused);
      if (!cue || is_paused || instant(cue.time) !== instant(head.time)) {
        this.schedule();
        break;
      }
      if (fiber.spend()) head.fire(cue);
    }
    this.is_awake = false;
  }

  private schedule(): void {
    const { end } = this;
    this.goal = this.head.next_cue?.time ?? end;
    if (this.goal < Infinity) this.fiber.sleep(this.due_at(this.goal), instant(this.goal) === instant(end));
    else this.fiber.clock.lane.queue.delete(this.fiber);
  }

  amend(change: () => void): void {
    this.fiber.engine.control(Play.apply_change, this, change);
  }

  private static apply_change(this: void, play: Play, change: () => void): void {
    const { head, fiber } = play;
    play.move_to(play.time);
    change();
    play.limit = Infinity;
    fiber.clock.lane.unsettled = true;
    try {
      if (play.entries_held < head.score.entries.length) play.claim();
      play.sample();
    } catch (error) {
      fiber.fail_soon(error);
    }
    if (play.is_moving && !play.is_awake) play.schedule();
  }

  hold_lost(): void {
    if (!this.is_moving || (this.is_due && this.holds.size)) return;
    for (const hold of this.holds.values()) if (!hold.port.is_lost) return;
    this.go_silent();
  }

  resign(): void {
    try {
      this.sample();
    } catch (error) {
      this.fiber.fail_soon(error);
    }
    if (this.is_moving) this.go_silent();
  }

  /** Leaves the playhead where it is, and returns when it would have ended. */
  private go_silent(): void {
    this.outcome = this.is_due && this.holds.size > 0;
    this.stop();
    this.fiber.sleep(this.due_at(this.end < Infinity ? this.end : this.head.resting_time));
  }

  override sample(): void {
    if (!this.is_moving || !this.fiber.is_owner_alive()) return;
    const { time } = this;
    for (const hold of this.holds.values()) if (this.is_moving) hold.write(time);
  }

  override stop(): void {
    if (!this.is_moving) return;
    this.move_to(this.time);
    this.head.mover = undefined;
    if (this.row >= 0) this.fiber.clock.lane.table.remove(this);
    for (const hold of this.holds.values()) hold.unclaim();
    this.holds.clear();
  }

  override pace(): Pace {
    return this.is_moving && this.end === Infinity ? Pace.ENDLESS : Pace.TIMED;
  }

  override finish_early(): void {
    this.move_to(this.time);
    this.limit = this.head.resting_time;
    this.schedule();
  }

  override retime(lane: Lane): void {
    if (this.row < 0) return;
    if (lane !== this.fiber.clock.lane) lane.table.remove(this);
    this.mount();
  }

  private mount(): void {
    const { lane, held } = this.fiber.clock;
    if (this.row < 0) lane.table.add(this, 1, 0);
    lane.table.bind(this.row, this, 'weight', held ? Mark.IDLE : Mark.OPEN);
  }

  open(): void {
    if (this.fiber.has_live_owner()) this.sample();
  }

  close(): void {}
  watch(): void {}
}
