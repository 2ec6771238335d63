const BLANKS: readonly unknown[][] = [[undefined], [undefined, undefined], [undefined, undefined, undefined]];

/**
 * A list of up to three items. An array that has grown by `push` keeps room for twenty. V8 may make a literal's arrays in the
 * old heap, from where each would keep a whole ended tween alive until the next full collection.
 */
export function short_list<T extends object>(first: T, second?: T, third?: T): T[] {
  const list = BLANKS[second === undefined ? 0 : third === undefined ? 1 : 2].slice() as T[];
  list[0] = first;
  if (second !== undefined) list[1] = second;
  if (third !== undefined) list[2] = third;
  return list;
}
