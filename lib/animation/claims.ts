import { MultiMap } from '../multimap.js';
import { is_alive, type LifeTest } from '../property/alive.js';
import type { Key } from '../property/shape.js';
import type { Runtime, ValueLayer } from '../scheduler/runtime.js';
import { instant } from '../timing/time.js';
import type { Animation } from './animation.js';
import { Claim, name_of, type Channel } from './channel.js';
import { Delays } from './delays.js';
import { Sums } from './sums.js';
import type { Vector } from './vector.js';

/** The offsets that shakes show on top of channels. They are off while tweens read and write, and go back on afterwards. */
export interface Overlays {
  begin_frame(): void;
  lift_all(): void;
  lift(channel: Channel): void;
  /** A shake has lost a channel. */
  remove(channel: Channel): void;
  restore(): void;
}

/** Who holds each channel, who waits for it and who adds to it, in a scheduler and its children. Takeover is decided here. */
export class Claims implements ValueLayer {
  // These three have channels, by anchor.
  readonly delays = new Delays();
  private readonly holding = new MultiMap<object, Channel>(name_of);
  private readonly adding = new MultiMap<object, Channel>(name_of);
  /** By the object that the user named. */
  readonly vectors = new MultiMap<object, Vector>((vector) => vector.key);
  /** Made by the first additive tween. */
  private sums: Sums | undefined = undefined;
  /** Shakes put theirs here, while there are any. */
  overlays: Overlays | undefined = undefined;
  /** The scheduler's `is_alive` option, which stands in for adapters' tests and for flags. */
  readonly custom_life_test: LifeTest | undefined;
  /** For the inspector. There is no winner after a `release`. */
  on_takeover: ((loser: Animation, winner: Animation | undefined, key: Key) => void) | undefined = undefined;
  /** While a task is being replaced under its key, its animations that have stopped. */
  private leaving: Animation[] | undefined = undefined;

  /** The last `moment`, and what it was worked out from. */
  private moments = 0;
  private moment_key = NaN;

  constructor(readonly runtime: Runtime) {
    // oxlint-disable-next-line typescript/unbound-method -- options are functions, declared as methods for looser types
    this.custom_life_test = runtime.options.is_alive;
  }

  /** A tween in a `finally` block runs outside the scheduler, but still takes over its tweens. */
  static of(runtime: Runtime): Claims {
    return runtime.host === undefined ? runtime.use_values(Claims) : Claims.of(runtime.host);
  }

  /** The time on the root timebase. */
  get now(): number {
    return this.runtime.timebase.now;
  }

  /** A count that tells which of two starts is the older. It rises when time passes, and with each tick in which none does. */
  get moment(): number {
    const key = instant(this.now) + this.runtime.idle_ticks;
    if (key !== this.moment_key) this.moments++;
    this.moment_key = key;
    return this.moments;
  }

  before_time_moves(): void {
    this.overlays?.begin_frame();
  }

  before_script(): void {
    this.overlays?.lift_all();
  }

  before_return(): void {
    this.overlays?.restore();
  }

  sweep(): void {
    for (const filed of [this.delays, this.holding, this.adding, this.vectors, this.sums?.by_anchor]) filed?.sweep();
  }

  is_alive(obj: object): boolean {
    return (this.custom_life_test ?? is_alive)(obj as never);
  }

  /** Every channel of an anchor that has a claim, or those with one name. */
  claims_on(anchor: object, name?: Key): Channel[] {
    return [this.holding, this.delays, this.adding].flatMap((register) =>
      name === undefined ? register.all(anchor) : register.find(anchor, name),
    );
  }

  /**
   * Makes a claim on a channel, and on what it overlaps. One to hold it takes it over from whoever holds it now.
   * @param overrules Whether its animation is new, and so may silence delayed ones.
   */
  claim(channel: Channel, claim: Claim, overrules: boolean): void {
    const { vector, overlap, animation } = channel;
    if (vector?.is_filed === false && channel.claim === Claim.NONE) this.attach(vector, claim, overrules);
    if (overrules && channel.claim === Claim.NONE) this.delays.overrule(channel);
    // What has been added up to this instant belongs to the value that a holder finds.
    if (claim === Claim.HOLDING) this.sums?.catch_up(channel);
    else if (claim === Claim.ADDING) this.sums?.take_back(channel);
    // Each of those may have run a user's setter, which may have ended the animation.
    if (channel.claim !== Claim.NONE) return;
    if (this.file(channel, claim) && claim === Claim.HOLDING) this.take_over(channel);
    if (overlap?.written[0] !== channel) return;
    for (const other of overlap.claimed) {
      other.animation = animation;
      this.claim(other, claim, overrules);
    }
  }

  private take_over(channel: Channel): void {
    const { animation } = channel;
    for (const rival of this.holding.find(channel.anchor, channel.name)) {
      if (rival.animation === animation || !rival.is_filed || !channel.is_filed) continue;
      if (channel.is_moving && rival.is_moving) animation.inherit?.(channel, rival);
      rival.animation.lose(rival, channel);
    }
  }

  private register_of(claim: Claim): MultiMap<object, Channel> {
    return claim === Claim.HOLDING ? this.holding : claim === Claim.WAITING ? this.delays : this.adding;
  }

  /** Returns whether another has the same kind of claim on the channel. */
  private file(channel: Channel, claim: Claim): boolean {
    const { anchor, name } = channel;
    channel.claim = claim;
    if (claim === Claim.HOLDING) this.sums?.hold(channel);
    else if (claim === Claim.ADDING && !channel.is_overlapped)
      (this.sums ??= new Sums()).add(channel, this.holding.find(anchor, name));
    return this.register_of(claim).add(anchor, channel);
  }

  /** @param then `NONE` if the channel may be claimed again, and otherwise `LOST`. */
  private unfile(channel: Channel, then: Claim): void {
    const { claim } = channel;
    if (claim === Claim.LOST) return;
    channel.claim = then;
    if (claim === Claim.NONE) return;
    this.register_of(claim).delete(channel.anchor, channel);
    if (claim === Claim.ADDING && channel.term) this.sums!.remove(channel);
    else if (claim === Claim.OFFSET && then === Claim.LOST) this.overlays?.remove(channel);
  }

  /** Gives up a channel for good, along with those that are tied to it by an overlap. */
  drop(channel: Channel): void {
    const { overlap } = channel;
    if (overlap === undefined) this.unfile(channel, Claim.LOST);
    else for (const each of [...overlap.written, ...overlap.claimed]) this.unfile(each, Claim.LOST);
  }

  /** Forgets all of an animation's channels and vectors. */
  withdraw(channels: readonly Channel[], then: Claim): void {
    for (const channel of channels) {
      const { vector, overlap } = channel;
      this.unfile(channel, then);
      if (vector?.is_filed === true) {
        vector.is_filed = false;
        this.vectors.delete(vector.root, vector);
      }
      if (overlap?.written[0] === channel) this.withdraw(overlap.claimed, then);
    }
  }

  /** Files a vector, and readies it for writing. */
  private attach(vector: Vector, claim: Claim, overrules: boolean): void {
    vector.follow();
    this.gather(vector);
    // A delayed tween that was given the object itself would be left behind on it.
    if (overrules && this.delays.has(vector.object))
      for (const channel of vector.channels) this.delays.overrule(channel);
    if (this.replace(vector, claim)) this.gather(vector);
    if (vector.channels.every((channel) => channel.claim === Claim.LOST)) return;
    vector.is_filed = true;
    this.vectors.add(vector.root, vector);
  }

  /** No copy is put in a property while something else moves its object, which would be left with the old one. */
  private replace(vector: Vector, claim: Claim): boolean {
    return claim !== Claim.WAITING && !this.is_animated(vector.object) && vector.replace();
  }

  private is_animated(anchor: object): boolean {
    return this.holding.has(anchor) || this.adding.has(anchor);
  }

  /** Moves the other animations of a vector's property to the object that it holds now, so that they are found there. */
  gather(vector: Vector): void {
    const { root, key, object, follows } = vector;
    // If any is there already, that one has gathered the rest.
    if (!follows || !this.vectors.has(root) || this.is_animated(object) || this.delays.has(object)) return;
    for (const other of this.vectors.find(root, key)) this.move(other);
    // One of them may have put a copy in the property as it arrived.
    vector.follow();
  }

  /** If the game has put another object in a vector's property, moves it there, and then all the property's other vectors. */
  keep_up(vector: Vector): void {
    if (!vector.is_filed || !vector.is_stale) return;
    this.move(vector);
    for (const other of this.vectors.find(vector.root, vector.key)) this.move(other);
  }

  /** Moves one vector. It loses the channels that others hold on the new object. */
  private move(vector: Vector): void {
    if (!vector.is_filed || !vector.is_stale) return;
    const channels = vector.channels.filter((channel) => channel.is_filed);
    if (!channels[0]?.animation.is_live) return;
    const [{ animation, claim }] = channels;
    for (const channel of channels) this.unfile(channel, Claim.NONE);
    vector.follow();
    this.replace(vector, claim);
    for (const channel of channels) {
      if (channel.claim !== Claim.NONE || !this.file(channel, claim) || claim !== Claim.HOLDING) continue;
      const rival = this.holding.find(channel.anchor, channel.name).find((other) => other.animation !== animation);
      if (rival) animation.give_up(channel, rival);
    }
    animation.table?.hand_back(animation);
  }

  /** Runs `cancel` and then `start`. The animations that the first stops keep their claims for the second to take over. */
  hand_over<T>(cancel: () => void, start: () => T): T {
    const outer = this.leaving;
    const leaving = (this.leaving = [] as Animation[]);
    try {
      cancel();
      this.leaving = outer;
      return start();
    } finally {
      this.leaving = outer;
      for (const animation of leaving) animation.let_go();
    }
  }

  /** Returns whether an animation that has stopped is to keep its claims, until the hand-over ends. */
  keeps(animation: Animation): boolean {
    return this.leaving !== undefined && this.leaving.push(animation) > 0;
  }
}
