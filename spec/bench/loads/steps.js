import { FRAME } from '../clock.js';
import { faster } from '../goals.js';
import { BASE, endless, floor_of, SHORT_STEP_TOLERANCE, start_each, value_at } from './base.js';
import { draw_cast, MIXED, repeat, short_duration } from './cast.js';

/**
 * Draws `count` tracks: steps of one property that end where they began. `waits` says which steps have a wait before
 * them. Each step knows the time `at` which it starts to move.
 */
function draw_tracks(context, count, waits) {
  const { random } = context;
  const cast = draw_cast(context, MIXED);
  return repeat(count, () => {
    const from = random.value();
    let length = 0;
    const steps = waits.map((has_wait, index) => {
      const wait = has_wait ? short_duration(context) : 0;
      const duration = short_duration(context);
      const at = length + wait;
      length = at + duration;
      const { curve, ease } = cast.easing();
      return { wait, at, duration, to: index === waits.length - 1 ? from : random.value(), curve, ease };
    });
    return { target: cast.target(), key: cast.key(), from, steps, length };
  });
}

function track_value({ from, steps }, time) {
  let value = from;
  for (const step of steps) {
    if (time >= step.at) value = value_at(step, value, step.to, time - step.at);
  }
  return value;
}

const LOOPING = {
  ...BASE,
  // Ticks of 0.1 s take every loop once round, so that the peers' set-up of each step on first play is not timed.
  schedule: endless(repeat(15, () => 6)),
  has_cycles: true,
  tolerance: SHORT_STEP_TOLERANCE,
  expected: (track, time) => [track_value(track, time % track.length)],
};

export const chains = {
  ...LOOPING,
  name: 'chains',
  title: 'Looping chains',
  goals: floor_of(faster(2.5)),
  draw: (context) => draw_tracks(context, context.size, [false, false, false]),
  start: start_each('chain'),
};

export const scripts = {
  ...LOOPING,
  name: 'scripts',
  title: 'Generator scripts',
  goals: floor_of(faster(1.2)),
  draw: (context) => draw_tracks(context, context.size, [false, true]),
  start: start_each('script'),
};

const ENTRIES_PER_TRACK = 10;
const SEEK_SPAN = 6;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** Jumps back and forth all over the timeline, and never to the same time twice. */
const seek_time = (frame) => ((frame * GOLDEN_RATIO) % 1) * SEEK_SPAN;

export const seek = {
  ...BASE,
  name: 'seek',
  title: 'Seeking a timeline',
  unit: 'ns per entry per seek',
  sizes: [1000],
  cannot: { tweenjs: 'it has no timeline' },
  schedule: endless([1]),
  tolerance: SHORT_STEP_TOLERANCE,
  draw(context) {
    const waits = repeat(ENTRIES_PER_TRACK, () => true);
    return draw_tracks(context, Math.ceil(context.size / ENTRIES_PER_TRACK), waits);
  },
  start(driver, tracks) {
    const entries = tracks.flatMap(({ target, key, steps }) => steps.map((step) => ({ target, key, ...step })));
    const seek_to = driver.timeline(entries.toSorted((a, b) => a.at - b.at));
    return (frame) => seek_to(seek_time(frame));
  },
  expected: (track, time) => [track_value(track, seek_time(Math.round(time / FRAME)))],
};
