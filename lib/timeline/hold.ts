import { drop_channels, for_copies, lift_offsets, take_channels, type PartHolder } from '../runtime/channels.js';
import type { Claimant } from '../runtime/claims.js';
import type { Fiber } from '../runtime/fiber.js';
import type { Key } from '../values/shape.js';
import { Outlet, type Group } from './score.js';

/** The play that a hold belongs to. */
export interface Holder {
  readonly fiber: Fiber;
  readonly time: number;
  /** Whether it has reached its end, and so cannot be taken over. */
  readonly is_due: boolean;
  /** One of its holds has lost its last channel. */
  hold_lost(): void;
}

/** A play's claim on the channels of one object or vector. */
export class Hold extends Outlet implements PartHolder {
  readonly where: string;
  /** The time that it last wrote. A takeover may come channel after channel, and one write does for them all. */
  private written = NaN;

  constructor(
    group: Group,
    private readonly play: Holder,
  ) {
    super(group);
    this.where = group.part.where;
  }

  get fiber(): Fiber {
    return this.play.fiber;
  }

  /** Takes the channels, except those that the hold which it replaces had lost. */
  claim(replaced: Hold | undefined): void {
    const { port } = this;
    replaced?.port.lost?.forEach((is_lost, index) => is_lost && port.lose(index));
    if (!this.is_writable()) return;
    take_channels(this, port);
    port.attach();
    for_copies(take_channels, this, port);
  }

  unclaim(): void {
    drop_channels(this, this.port);
    for_copies(drop_channels, this, this.port);
  }

  /** Gives up every channel if the object has died. */
  private is_writable(): boolean {
    const { port } = this;
    if (port.is_lost) return false;
    if (this.fiber.engine.is_alive(this.obj)) return true;
    for (let index = 0; index < port.keys.length; index++) port.lose(index);
    this.unclaim();
    this.play.hold_lost();
    return false;
  }

  override write(time: number): void {
    if (!this.is_writable()) return;
    lift_offsets(this, this.port);
    this.written = time;
    super.write(time);
  }

  lose(anchor: object, key: Key, winner?: Claimant): void {
    const { port, play, fiber } = this;
    try {
      if (this.written !== play.time && fiber.is_owner_alive()) this.write(play.time);
    } catch (error) {
      fiber.fail_soon(error);
    }
    if (!port.lose(port.index_of(anchor, key))) return;
    if (!play.is_due) fiber.engine.on_takeover?.(this, winner, key);
    if (port.is_lost) play.hold_lost();
  }
}
