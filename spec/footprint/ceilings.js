/** The most bytes that each of these loads of the benchmark may measure. Lower a ceiling when its figure falls. */
export const CEILINGS = {
  // Minified and gzipped.
  bundle: 34_500,
  bundle_readme: 41_000,
  // Kept alive by each playing tween.
  memory: 790,
  memory_vector: 1615,
  // Allocated by a whole tick of 10,000 tweens. One boxed number for each would be over 100,000.
  alloc_uniform: 100,
  alloc_mixed: 100,
  alloc_vectors: 100,
};
