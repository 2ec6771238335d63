/** A game writes two objects in the same way, and only one of them is shaken. They must come to rest close together. */
import { Scheduler, punch, shake } from 'cotween';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_TIMEOUT, check_property } from './programs/check.js';

/** Far from 0, on either side of which an integer array rounds a different way. */
const HOME = 5000;

/** Each gives the next value from the one there now, and a number from -1 to 1. */
const WRITES = {
  nudge: (x, by) => x + 9 * by,
  round_nudge: (x, by) => x + Math.round(40 * by) / 4,
  whole_nudge: (x, by) => x + Math.round(4 * by),
  place: (_, by) => HOME + 300 * by,
  place_near: (_, by) => HOME + 5 * by,
  follow: (x, by) => x + (HOME + 100 - x) * Math.abs(by),
  place_whole: (_, by) => HOME + Math.round(300 * by),
  round: (x) => Math.round(x),
  floor: (x) => Math.floor(x),
  round_sum: (x, by) => Math.round(x + 13 * by),
  ceil_sum: (x, by) => Math.ceil(x + 3 * by),
  round_follow: (x, by) => Math.round(x + (HOME - 100 - x) * Math.abs(by)),
};
const ROUNDING = ['place_whole', 'round', 'floor', 'round_sum', 'ceil_sum', 'round_follow'];
const PLACING = ['place', 'place_near', 'place_whole', 'follow', 'round_follow'];

/**
 * The manual's limits leave out rounding that is followed by an uneven nudge in the same frame. That is any nudge but a steady
 * one by a round number, and a lerp is one too.
 */
const is_uneven = ({ kind, steady }) => ['nudge', 'follow'].includes(kind) || (kind.endsWith('_nudge') && !steady);

const in_list = (List) => () => {
  const list = new List([HOME]);
  return { obj: list, prop: 0, get: () => list[0], set: (x) => (list[0] = x) };
};

const STORES = {
  number() {
    const obj = { x: HOME };
    return { obj, prop: 'x', get: () => obj.x, set: (x) => (obj.x = x) };
  },
  new_vectors() {
    const obj = { position: { x: HOME, y: 0 } };
    return { obj, prop: 'position.x', get: () => obj.position.x, set: (x) => (obj.position = { x, y: 0 }) };
  },
  integers: in_list(Int16Array),
  doubles: in_list(Float64Array),
};

/** A number from -1 to 1 that is not round. */
const noise = (seed) => Math.sin(seed * 12.9898 + 0.5);

/** Some frames in which the game writes in one way. With `steady`, it uses the same number each time. */
const habit = fc.record({
  kind: fc.constantFrom(...Object.keys(WRITES)),
  from: fc.nat(20),
  times: fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 60 })),
  every: fc.constantFrom(1, 1, 1, 2, 3, 7),
  steady: fc.boolean(),
  seed: fc.nat(9999),
});

const wobble = fc.record({
  is_punch: fc.boolean(),
  strength: fc.constantFrom(12, 12, -12, 5, 2, 40),
  frames: fc.constantFrom(30, 30, 9, 60),
  seed: fc.nat(99),
  from: fc.nat(8),
  cancel_after: fc.option(fc.integer({ min: 1, max: 30 }), { nil: undefined }),
  pause_after: fc.oneof({ weight: 7, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: fc.nat(9) }),
});

const programs = fc.record({
  store: fc.constantFrom(...Object.keys(STORES)),
  habits: fc.array(habit, { minLength: 1, maxLength: 3 }),
  wobbles: fc.array(wobble, { minLength: 1, maxLength: 2 }),
});

/** The writes that the game makes in a frame. */
function writes_in(frame, habits) {
  const writes = [];
  let has_rounded = false;
  for (const { kind, from, times, every, steady, seed } of habits) {
    const turn = (frame - from) / every;
    if (!Number.isInteger(turn) || turn < 0 || turn >= times) continue;
    if (has_rounded && is_uneven({ kind, steady })) continue;
    has_rounded ||= ROUNDING.includes(kind) && kind !== 'place_whole';
    writes.push({ kind, write: (x) => WRITES[kind](x, noise(steady ? seed : seed + turn ** 2)) });
  }
  return writes;
}

/** Whether a value repeats the last of a series, or keeps its pace. */
function is_steady(series, x) {
  const [last, before = last] = series.slice(-2).reverse();
  return Math.min(Math.abs(x - last), Math.abs(x - 2 * last + before)) < 1e-9;
}

/** Whether the shaken object's next value is steady only because of its offset. Each pair has the plain object first. */
function cancels_offset(series, next) {
  const steps = next.map((x, index) => x - series[index].at(-1));
  return is_steady(series[1], next[1]) && !(is_steady(series[0], next[0]) && Math.abs(steps[0] - steps[1]) < 1e-9);
}

/**
 * The manual's "unit or two of rounding". It takes two frames of rounding to see that a game rounds, and each may cost a unit.
 * The second shows only where placements or lerps are mixed with other writes, since misreading those can use up the strength.
 */
function rounding_allowance(frames) {
  const kinds = new Set(frames.flat().map(({ kind }) => kind));
  const is_mixed = kinds.size > 1 && PLACING.some((kind) => kinds.has(kind));
  const roundings = frames.filter((writes) => writes.some(({ kind }) => ROUNDING.includes(kind))).length;
  return Math.min(roundings, is_mixed ? 2 : 1) || 1e-9;
}

function start(scheduler, { obj, prop }, { is_punch, strength, frames, seed }) {
  const duration = frames / 60;
  return scheduler.start(
    is_punch ? punch(obj, prop, strength, duration) : shake(obj, prop, strength, duration, { seed }),
  );
}

test('no pattern of writes leaves a property further than the strength from its unshaken course', NO_TIMEOUT, () => {
  check_property(programs, ({ store, habits, wobbles }) => {
    const scheduler = new Scheduler();
    const [plain, shaken] = [STORES[store](), STORES[store]()];
    const as_stored = store === 'integers' ? Math.trunc : (x) => x;
    const written = [[HOME], [HOME]];
    const between_steps = [[HOME], [HOME]];
    const made = [];
    const tasks = [];
    for (let frame = 0; frame < 70; frame++) {
      const writes = writes_in(frame, habits);
      const next = [plain, shaken].map(({ get }) => writes.reduce((x, { write }) => as_stored(write(x)), get()));
      // A change by a round number is always a nudge, so a series also goes on across those.
      const series = writes.every(({ kind }) => kind.endsWith('_nudge')) ? [written] : [written, between_steps];
      // The limits also leave out nudges that happen to cancel the offset, and a placement at the very value that is shown.
      const is_hidden = writes.some(({ kind }) => kind.startsWith('place'))
        ? next[1] === shaken.get() && next[0] !== plain.get()
        : series.some((each) => cancels_offset(each, next));
      if (writes.length && !is_hidden) {
        // A write that changes nothing cannot be seen, and so is no part of a series.
        if (next[1] !== shaken.get()) for (const each of series) next.forEach((x, index) => each[index].push(x));
        for (const { write } of writes) for (const { get, set } of [plain, shaken]) set(write(get()));
        made.push(writes);
      }
      wobbles.forEach((each, index) => {
        if (frame === each.from) tasks[index] = start(scheduler, shaken, each);
        if (frame === each.from + each.pause_after) tasks[index].pause();
        if (frame === each.from + each.cancel_after || frame === 69) tasks[index].cancel();
      });
      scheduler.tick(1 / 60);
      if (scheduler.size || tasks.filter(Boolean).length < wobbles.length) continue;
      const strength = wobbles.reduce((sum, each) => sum + Math.abs(each.strength), 0);
      expect(Math.abs(shaken.get() - plain.get())).toBeLessThanOrEqual(strength + rounding_allowance(made));
      return;
    }
    expect.unreachable('the shakes never ended');
  });
});
