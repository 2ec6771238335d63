/** A seeded source of choices (mulberry32), so that every engine is given the same data. */
export function create_random(seed) {
  let state = seed;

  function fraction() {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  const between = (low, high) => low + fraction() * (high - low);
  const integer = (low, high) => Math.floor(between(low, high));

  return {
    between,
    integer,
    value: () => between(0, 1000),
    /** Whole milliseconds, which every engine can represent. */
    seconds: (low, high) => Math.round(between(low, high) * 1000) / 1000,
    pick: (list) => list[integer(0, list.length)],
    /** Up to `count` different members, in a random order. */
    sample(list, count) {
      const rest = [...list];
      return Array.from({ length: Math.min(count, list.length) }, () => rest.splice(integer(0, rest.length), 1)[0]);
    },
  };
}
