import { MultiMap } from '../multimap.js';
import type { Binding } from '../property/binding.js';
import type { Layout } from '../property/layout.js';
import type { Key } from '../property/shape.js';
import type { Animation } from './animation.js';
import { Backlogs } from './backlog.js';
import { ALL, Claim, each_shared, type Output } from './output.js';
import { Sums } from './sums.js';

const names_of = (output: Output): readonly Key[] => output.layout.names;

const has_claim = (output: Output, claim: Claim): boolean => output.claim === claim;

const shares_channels = ({ layout }: Output, other: Layout): boolean => layout === other || layout.overlaps(other);

/** Who holds each channel, who is waiting for it, and who adds to it. The rules of takeover are here. */
export class Claims {
  /** By anchor. */
  private readonly holding = new MultiMap<object, Output>(names_of);
  private readonly waiting = new MultiMap<object, Output>(names_of);
  private readonly adding = new MultiMap<object, Output>(names_of);
  /** Those that reach through the object that the user named, by that object and their property's key. */
  private readonly reaching = new MultiMap<object, Output>((output) => [output.key]);
  /** How many outputs are waiting or adding. */
  private contenders = 0;
  readonly backlogs = new Backlogs();
  /** Made by the first additive tween. */
  sums: Sums | undefined = undefined;

  private map_of(claim: Claim): MultiMap<object, Output> {
    return claim === Claim.WAITING ? this.waiting : claim === Claim.ADDING ? this.adding : this.holding;
  }

  /** Returns whether others have the same kind of claim on its anchor. */
  private file(output: Output, claim: Claim): boolean {
    output.claim = claim;
    if (claim !== Claim.HOLDING) this.contenders++;
    if (output.anchor !== output.root) this.reaching.add(output.root, output);
    if (claim === Claim.WAITING) {
      const { anchor, layout, animation } = output;
      for (const name of layout.names) this.backlogs.get(anchor, name)?.add(animation.started, animation.begins);
    }
    return this.map_of(claim).add(output.anchor, output);
  }

  /** Whether anything is waiting for an anchor's channels, or adds to them. */
  is_contested(anchor: object): boolean {
    return this.contenders > 0 && (this.waiting.has(anchor) || this.adding.has(anchor));
  }

  /** A holder or a spare that has any of these channels of an anchor. */
  rival_for(anchor: object, layout: Layout): Output | undefined {
    return this.holding.search(anchor, shares_channels, layout, layout.names);
  }

  /** Files an output that has no rival as a holder, and has attached. */
  hold(output: Output): void {
    this.file(output, Claim.HOLDING);
  }

  /** Forgets an output's claim, if it has one. */
  remove(output: Output): void {
    if (output.claim === Claim.NONE) return;
    if (output.claim === Claim.WAITING || output.claim === Claim.ADDING) this.contenders--;
    if (output.claim === Claim.ADDING && output.terms) this.sums!.remove(output);
    this.map_of(output.claim).delete(output.anchor, output);
    if (output.anchor !== output.root) this.reaching.delete(output.root, output);
    output.claim = Claim.NONE;
  }

  /** Makes a claim. One to hold the channels takes them over from whoever holds them now. */
  add(output: Output, claim: Claim): void {
    if (output.follows && !this.attach(output, claim)) return;
    const sums = claim === Claim.HOLDING ? this.sums : undefined;
    // What has been added up to this instant belongs to the value that it finds.
    sums?.catch_up(output);
    if (sums && output.is_lost) return;
    const has_rivals = this.file(output, claim);
    sums?.hold(output);
    if (has_rivals && claim === Claim.HOLDING) this.each_rival(output, take_over);
  }

  /** Has an output that is filed as adding keep what it adds, and pass that on to the holders of its channels. */
  add_up(output: Output): void {
    (this.sums ??= new Sums()).add(output, this.holding.find(output.anchor, output.layout.names));
  }

  /** Calls `visit` for the outputs of other animations that may hold an output's channels. Spares that do are removed. */
  private each_rival(output: Output, visit: (rival: Output, output: Output) => void): void {
    for (const rival of this.holding.find(output.anchor, output.layout.names)) {
      if (rival.claim === Claim.SPARE) each_shared(rival, output, () => this.remove(rival));
      else if (rival.animation !== output.animation) visit(rival, output);
    }
  }

  /** Readies a vector for an output. Returns whether the output still wants it, since this may run a user's setter. */
  attach(output: Output, claim: Claim): boolean {
    if (this.catch_up(output)) output.follow();
    if (claim !== Claim.WAITING && output.attach(this.is_moving(output.anchor))) this.catch_up(output);
    return !output.is_lost;
  }

  private is_moving(anchor: object): boolean {
    return !!this.holding.search(anchor, has_claim, Claim.HOLDING) || this.adding.has(anchor);
  }

  /**
   * The game may have put a new vector in a property since its tweens last looked. This moves them to it, so that they are
   * found there. Returns whether there were any to look at.
   */
  catch_up({ root, key, anchor }: Pick<Binding, 'root' | 'key' | 'anchor'>): boolean {
    if (!this.reaching.has(root) || this.is_moving(anchor) || this.waiting.has(anchor)) return false;
    for (const other of this.reaching.find(root, [key])) if (other.key === key) other.animation.keep_up(other);
    return true;
  }

  /** Moves a stale output to the vector that its property holds now. It loses the channels that others hold there. */
  follow(output: Output): void {
    const { claim } = output;
    this.remove(output);
    output.follow();
    if (claim !== Claim.WAITING) output.attach(this.is_moving(output.anchor));
    if (output.is_lost) return;
    const has_rivals = this.file(output, claim);
    if (claim === Claim.ADDING && output.terms) {
      this.add_up(output);
      // The holder has to be there before any more is added.
      for (const other of this.reaching.find(output.root, [output.key])) other.animation.keep_up(other);
    }
    if (claim !== Claim.HOLDING) return;
    this.sums?.hold(output);
    if (has_rivals) this.each_rival(output, yield_to);
  }

  /** Silences the delayed tweens that other tasks started at an earlier instant, and that would begin later than this one. */
  overrule_waiting(output: Output): void {
    if (this.waiting.is_empty) return;
    if (output.follows) this.catch_up(output);
    const { animation, anchor } = output;
    if (!this.waiting.has(anchor)) return;
    for (const name of output.layout.names) {
      const known = this.backlogs.get(anchor, name);
      if (known && known.last_before(animation.started) <= animation.begins) continue;
      const backlog = this.backlogs.renew(anchor, name);
      for (const older of this.waiting.find(anchor, [name])) {
        const index = older.layout.index_of(name);
        if (older.claim !== Claim.WAITING || index < 0) continue;
        if (animation.overrules(older.animation)) older.animation.lose(older, index, output);
        else backlog.add(older.animation.started, older.animation.begins);
      }
    }
  }

  /** Every output, whatever its claim, that may have some of these channels of an anchor. With no names, any of them. */
  on(anchor: object, names?: readonly Key[]): Output[] {
    return [this.holding, this.waiting, this.adding]
      .flatMap((map) => map.find(anchor, names))
      .filter(({ claim }) => claim !== Claim.SPARE);
  }

  /** Every output that reaches through an object to another. */
  through(root: object): readonly Output[] {
    return this.reaching.find(root);
  }
}

/** The winner takes what it needs from the loser, who then writes this instant's values and gives the channels up. */
function take_over(loser: Output, winner: Output): void {
  const heir: Animation = winner.animation;
  if (loser.layout.names === winner.layout.names && winner.is_intact && !heir.inherits) {
    return loser.animation.lose(loser, ALL, winner);
  }
  each_shared(loser, winner, (theirs, ours) => {
    if (!loser.holds(theirs) || !winner.holds(ours)) return;
    if (heir.inherits) heir.motion.inherit(winner, ours, loser, theirs);
    loser.animation.lose(loser, theirs, winner);
  });
}

/** An output gives up the channels that a rival holds. */
function yield_to(rival: Output, output: Output): void {
  if (rival.claim !== Claim.HOLDING) return;
  each_shared(output, rival, (index, theirs) => rival.holds(theirs) && output.animation.give_up(output, index, rival));
}
