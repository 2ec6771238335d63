/** The rule for delayed tweens: a new tween silences those that are older, of another task, and would begin later. */
import { MultiMap } from '../multimap.js';
import type { Key } from '../property/shape.js';
import { instant } from '../timing/time.js';
import type { Animation } from './animation.js';
import { Claim, name_of, type Channel } from './channel.js';

/** With more delayed tweens than this on one channel, it gets a backlog. */
const FEW = 8;

/** The instant at which an animation's delay ends. It is the root timebase's, so that different clocks can be compared. */
function begins({ fiber: { clock }, claims, start_time, elapsed }: Animation): number {
  return instant(claims.now + (elapsed < 0 ? clock.base_time(start_time) - clock.timebase.now : 0));
}

/** When the last of a channel's delayed tweens begins, at the latest. A new tween that begins no sooner need not look at them. */
class Backlog {
  private last_started = -Infinity;
  /** Of them all, and of those started before `last_started`. */
  private all = -Infinity;
  private earlier = -Infinity;

  add(animation: Animation): void {
    const [started, time] = [animation.started, begins(animation)];
    if (started > this.last_started) [this.last_started, this.earlier] = [started, this.all];
    if (started < this.last_started) this.earlier = Math.max(this.earlier, time);
    this.all = Math.max(this.all, time);
  }

  /** Of those that were started before a moment. */
  last_before(started: number): number {
    return started > this.last_started ? this.all : this.earlier;
  }
}

/** The channels of the animations that are in their delay. */
export class Delays extends MultiMap<object, Channel> {
  private backlogs: WeakMap<object, Map<Key, Backlog>> | undefined = undefined;

  constructor() {
    super(name_of);
  }

  override add(anchor: object, channel: Channel): boolean {
    this.backlogs?.get(anchor)?.get(channel.name)?.add(channel.animation);
    return super.add(anchor, channel);
  }

  /** A delayed animation's clock has changed, and so has the time at which it begins. */
  retime(): void {
    this.backlogs = undefined;
  }

  /** Applies the rule for a channel of a new animation. */
  overrule(channel: Channel): void {
    const { animation, anchor, name } = channel;
    if (!this.has(anchor)) return;
    const [started, time] = [animation.started, begins(animation)];
    const known = this.backlogs?.get(anchor)?.get(name);
    if (known && known.last_before(started) <= time) return;
    const waiting = this.find(anchor, name);
    const backlog = new Backlog();
    if (known || waiting.length > FEW) {
      const backlogs = (this.backlogs ??= new WeakMap());
      backlogs.set(anchor, (backlogs.get(anchor) ?? new Map<Key, Backlog>()).set(name, backlog));
    }
    for (const rival of waiting) {
      const older = rival.animation;
      if (rival.claim !== Claim.WAITING || older.full_claim !== Claim.HOLDING) continue;
      const is_older = older.fiber.root !== animation.fiber.root && older.started < started;
      if (is_older && begins(older) > time) older.lose(rival, channel);
      else backlog.add(older);
    }
  }
}
