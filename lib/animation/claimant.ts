import { life_test_of, type LifeTest } from '../property/alive.js';
import { Role } from '../scheduler/fiber_node.js';
import { Routine } from '../scheduler/routine.js';
import type { Animation } from './animation.js';
import { Claim, type Channel } from './channel.js';
import { match } from './channel_lists.js';
import type { Claims } from './claims.js';
import type { Table } from './table.js';

/** How an animation stands with its channels. It only ever goes down this list. */
export const enum Standing {
  /** It has some, or has yet to claim them. */
  LIVE,
  /** It has lost the last at the very instant of its end, and so still counts as complete. */
  LOST_AT_END,
  /** It has lost the last sooner, or its object is dead. It calls no hooks, and returns false. */
  SILENT,
}

/**
 * An animation's dealings with its channels: it claims them, and loses them to newer animations, to `release` or to its
 * object's death. `Animation` builds the phases on this, and sets the fields, so that making one runs few constructors.
 */
export abstract class Claimant extends Routine<boolean> {
  abstract channels: readonly Channel[];
  abstract claims: Claims;
  abstract standing: Standing;
  /** How many it has left of the channels that it needs. */
  protected abstract needed: number;
  abstract life_test: LifeTest | undefined;
  /** What writes it on each frame, while it plays. */
  abstract table: Table | undefined;

  // What a kind of animation supplies.

  /** The object whose death silences it. */
  abstract readonly mortal: object | undefined;
  /** Finds its channels, and changes nothing. If it waits for them in a delay, it is asked again when that is over. */
  protected abstract plan(): readonly Channel[];

  /** The objects on the way to its values whose death silences it too, if there are any. */
  find_parts(): readonly object[] | undefined {
    return undefined;
  }

  /** One of its channels is about to take over from a rival, and may take something from it. */
  inherit?(channel: Channel, rival: Channel): void;

  /** Whether it goes on for this channel's sake, when it has lost the others. */
  protected needs(_channel: Channel): boolean {
    return true;
  }

  // What it asks of the phases.

  /** The claim that it makes now, and the one that it has once any delay is over. */
  protected abstract readonly present_claim: Claim;
  abstract readonly full_claim: Claim;
  /** Whether it is to end at this very instant. */
  protected abstract readonly is_due: boolean;
  /** Writes this instant's values, for another animation's sake. */
  abstract catch_up(): void;
  /** It has gone silent, and has to keep its timing all the same. */
  protected abstract go_on_silently(): void;

  /** Whether it has been neither ended nor taken over. */
  get is_live(): boolean {
    return this.is_running && this.standing === Standing.LIVE;
  }

  // Claiming.

  /** Plans its channels, and claims those that it has not lost while it waited. */
  protected claim(is_new: boolean): void {
    this.choose_life_test(this.find_parts());
    if (!this.check_life()) return;
    const channels = this.plan();
    if (!this.is_live) return;
    if (!is_new) this.stop_waiting(channels);
    this.channels = channels;
    this.needed = 0;
    this.add_claims(channels, is_new);
  }

  private stop_waiting(fresh: readonly Channel[]): void {
    const { channels, claims } = this;
    claims.withdraw(channels, Claim.NONE);
    if (fresh === channels) return;
    const lost = channels.filter(({ claim }) => claim === Claim.LOST);
    for (const channel of match(lost, fresh)) if (channel) claims.drop(channel);
  }

  /** Claims some of its channels. */
  protected add_claims(channels: readonly Channel[], is_new: boolean): void {
    const { present_claim, full_claim } = this;
    for (const channel of channels) {
      channel.animation = this as Claimant as Animation;
      if (channel.claim !== Claim.LOST && this.needs(channel)) this.needed++;
    }
    if (this.needed === 0 && channels.length > 0) return this.silence(false);
    for (const channel of channels) this.claims.claim(channel, present_claim, is_new && full_claim === Claim.HOLDING);
  }

  // Losing.

  /** Writes this instant's values, and gives up a channel. There is no winner after a `release`. */
  lose(channel: Channel, winner?: Channel): void {
    if (channel.claim === Claim.LOST) return;
    this.catch_up();
    this.give_up(channel, winner);
  }

  /** Gives up a channel, with no last write. */
  give_up(channel: Channel, winner?: Channel): void {
    if (channel.claim === Claim.LOST) return;
    this.claims.drop(channel);
    if (!this.is_live) return;
    const { is_due, fiber } = this;
    if (!is_due) this.claims.on_takeover?.(channel.animation, winner?.animation, channel.key);
    const written = channel.overlap?.written;
    if (this.needs(written?.[0] ?? channel)) this.needed -= written?.length ?? 1;
    if (this.needed > 0) this.table?.hand_back(channel.animation);
    else if (!is_due && fiber.is_lone && winner && winner.animation.fiber.role & Role.OVERWRITING)
      fiber.end('cancelled');
    else this.silence(is_due);
  }

  /** Stops writing for good. It goes on until it would have ended, but a lone task that nobody awaits ends now. */
  protected silence(is_due: boolean): void {
    const { fiber } = this;
    if (this.standing !== Standing.SILENT) this.standing = is_due ? Standing.LOST_AT_END : Standing.SILENT;
    if (is_due) this.let_go();
    else if (fiber.is_lone && !fiber.is_awaited) fiber.finish(false);
    else this.go_on_silently();
  }

  /** Gives up all its claims. */
  let_go(): void {
    this.table?.remove(this as Claimant as Animation);
    this.claims.withdraw(this.channels, Claim.LOST);
  }

  // Its object's death.

  protected choose_life_test(parts?: readonly object[]): void {
    const { mortal, claims } = this;
    if (mortal === undefined) return;
    const own = claims.custom_life_test ?? life_test_of(mortal);
    this.life_test = parts === undefined ? own : along_with(own, parts, claims);
  }

  /** Goes silent if the object has died, and returns whether it may still write. */
  check_life(): boolean {
    if (this.standing !== Standing.LIVE) return false;
    if (this.life_test === undefined || this.life_test(this.mortal as never)) return true;
    this.silence(false);
    return false;
  }
}

const along_with =
  (own: LifeTest, parts: readonly object[], claims: Claims): LifeTest =>
  (obj) =>
    own(obj) && parts.every((part) => claims.is_alive(part));
