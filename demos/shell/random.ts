/** Numbers from 0 to 1 that are the same on every visit, so the scenery is too. */
export function seeded_random(seed: number): () => number {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
