import fc from 'fast-check';

/**
 * Checks a property of random programs. It is quick and repeatable by default; for a longer or another search, set
 * `PROPERTY_RUNS` and `PROPERTY_SEED`.
 */
export function check_property(arbitrary, predicate) {
  const { PROPERTY_RUNS = 1000, PROPERTY_SEED = 1 } = process.env;
  fc.assert(fc.property(arbitrary, predicate), {
    numRuns: Number(PROPERTY_RUNS),
    seed: Number(PROPERTY_SEED),
    includeErrorInReport: true,
  });
}

/** For a test's options: a long search takes as long as it takes. */
export const NO_TIMEOUT = { timeout: 0 };
