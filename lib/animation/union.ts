import type { Sampler } from '../property/binding.js';
import { Overlap, each_shared, type Output } from './output.js';

/** The indices of an output's channels that none of some other outputs has. */
function new_indices(output: Output, others: Iterable<Output>): number[] {
  const is_new = output.layout.keys.map(() => true);
  for (const other of others) if (other.main === other) each_shared(output, other, (index) => (is_new[index] = false));
  return is_new.flatMap((each, index) => (each ? index : []));
}

/** A copy of an output for some of its channels, followed by copies of its overlaps. */
export function copy_with_overlaps<S extends Sampler>(output: Output<S>, indices?: readonly number[]): Output<S>[] {
  const main = output.copy(indices?.length === output.layout.keys.length ? undefined : indices);
  const copies = [main];
  for (let overlap = output.next; overlap?.main === output; overlap = overlap.next)
    copies.push(new Overlap(overlap, main));
  return copies;
}

/** Outputs with no samplers, for the channels of a list that some others do not have. */
export function new_channels_of<S extends Sampler>(
  first: Output<S> | undefined,
  others: readonly Output[],
): Output<S>[] {
  const added: Output<S>[] = [];
  for (let output = first; output; output = output.next) {
    const indices = output.main === output ? new_indices(output, others) : [];
    if (indices.length) added.push(...copy_with_overlaps(output, indices));
  }
  return added;
}
