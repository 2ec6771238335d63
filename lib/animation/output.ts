import { Binding, type Sampler } from '../property/binding.js';
import type { Animation } from './animation.js';
import type { Sheet } from './sheet.js';
import type { Terms } from './sums.js';

/** How an output stands towards its channels. */
export const enum Claim {
  NONE,
  /** Its animation is in its delay. */
  WAITING,
  /** It holds them, and no other output does. */
  HOLDING,
  /** It adds to them, on top of whatever holds them. */
  ADDING,
  /** Its animation is over, and it is filed as a holder only so that the script's next tween can use it again. */
  SPARE,
}

/** For `drop` and its callers: every channel. */
export const ALL = -1;

/**
 * One value that an animation writes: a binding, the sampler that drives it, and which of its channels have been lost. An
 * animation's outputs are a linked list, since most have one.
 */
export class Output<S extends Sampler = Sampler> extends Binding {
  /** In a plain step it has none, since its row has the ends. */
  private own_sampler: S | undefined = undefined;
  next: Output<S> | undefined = undefined;
  animation: Animation = undefined!;
  claim = Claim.NONE;
  /** The sheet of its row in the write table, or of the one that it had last. */
  last_sheet: Sheet | undefined = undefined;
  /** Once it has given the row up, this is `~row`. */
  row = ~0;
  /** Its part in what additive tweens add to its channels, if it is one of them or has met one. */
  terms: Terms | undefined = undefined;
  /** True once it has lost every channel. In between, the indices of those that it has lost. */
  private lost: boolean | Set<number> = false;

  /** With none, it claims its channels and writes nothing. */
  get sampler(): S | undefined {
    return this.recover_sampler();
  }

  set sampler(sampler: S | undefined) {
    this.own_sampler = sampler;
  }

  /** Its sampler, which is made again if its row has stood in for it. */
  recover_sampler(): S | undefined {
    return (this.own_sampler ??= this.sheet?.sampler_at(this.row) as S | undefined);
  }

  /** The output that writes, which it stands or falls with. That is itself, unless it is an `Overlap`. */
  get main(): Output {
    return this;
  }

  /** The sheet in which it has a row now. */
  get sheet(): Sheet | undefined {
    return this.row < 0 ? undefined : this.last_sheet;
  }

  get is_intact(): boolean {
    return this.lost === false;
  }

  get is_lost(): boolean {
    return this.lost === true;
  }

  override holds(index: number): boolean {
    const { lost } = this;
    return lost === false || (lost !== true && !lost.has(index));
  }

  /** A holder reads the value beneath what has been added to it. */
  override read(index: number): unknown {
    const value = super.read(index);
    return this.terms && typeof value === 'number' ? value - this.terms.shift(index) : value;
  }

  read_shown(index: number): unknown {
    return super.read(index);
  }

  override write(sampler: Sampler, at: number): void {
    const { terms } = this;
    super.write(terms ? terms.over(sampler) : sampler, at);
    terms?.read_back();
  }

  /** Gives up a channel, or `ALL`, for good. */
  drop(index: number): void {
    const { length } = this.layout.keys;
    if (this.lost === true) return;
    const lost = index === ALL || length === 1 ? undefined : (this.lost || new Set<number>()).add(index);
    this.lost = !lost || lost.size === length || lost;
  }

  /** A new output for some of its channels, or all of them, with no sampler. */
  copy(indices?: readonly number[]): Output<S> {
    const { root, object, anchor, layout, mode, host, key } = this;
    return new Output(root, object, anchor, indices ? layout.pick(object, indices) : layout, mode, host, key);
  }
}

/** A claim on what another output changes under another name, such as the `rotation` behind an `angle`. */
export class Overlap<S extends Sampler = Sampler> extends Output<S> {
  constructor(
    { root, object, anchor, layout, mode, host, key }: Binding,
    private readonly of: Output,
  ) {
    super(root, object, anchor, layout, mode, host, key);
  }

  override get main(): Output {
    return this.of;
  }

  /** It writes nothing, and so needs no copy. */
  override attach(): boolean {
    return false;
  }
}

/** A linked list of outputs as an array. */
export function list_of<S extends Sampler>(first: Output<S> | undefined): Output<S>[] {
  const outputs: Output<S>[] = [];
  for (let output = first; output; output = output.next) outputs.push(output);
  return outputs;
}

/** An array of outputs as a linked list. */
export function link<S extends Sampler>(outputs: readonly Output<S>[]): Output<S> | undefined {
  outputs.forEach((output, index) => (output.next = outputs[index + 1]));
  return outputs[0];
}

/** Calls `visit` with the index, in each, of every channel that two bindings have in common. */
export function each_shared(one: Binding, other: Binding, visit: (in_one: number, in_other: number) => void): void {
  if (one.anchor !== other.anchor) return;
  const is_shorter = one.layout.names.length <= other.layout.names.length;
  const [short, long] = is_shorter ? [one.layout, other.layout] : [other.layout, one.layout];
  short.names.forEach((name, index) => {
    const found = long.index_of(name);
    if (found >= 0) visit(is_shorter ? index : found, is_shorter ? found : index);
  });
}
