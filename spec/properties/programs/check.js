import fc from 'fast-check';

/** A search is quick and repeatable by default. For a longer or another one, set `PROPERTY_RUNS` and `PROPERTY_SEED`. */
function search() {
  const { PROPERTY_RUNS = 1000, PROPERTY_SEED = 1 } = process.env;
  return { numRuns: Number(PROPERTY_RUNS), seed: Number(PROPERTY_SEED), includeErrorInReport: true };
}

/** Checks a property of random programs. */
export const check_property = (arbitrary, predicate) => fc.assert(fc.property(arbitrary, predicate), search());

export const check_async_property = (arbitrary, predicate) =>
  fc.assert(fc.asyncProperty(arbitrary, predicate), search());

/** For a test's options: a long search takes as long as it takes. */
export const NO_TIMEOUT = { timeout: 0 };
