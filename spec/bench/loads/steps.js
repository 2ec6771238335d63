import { FRAME } from '../clock.js';
import { faster } from '../goals.js';
import { BASE, endless, SHORT_STEP_TOLERANCE, start_each, value_at } from './base.js';
import { draw_cast, MIXED, repeat, short_duration } from './cast.js';
import { sprite_maker } from './vectors.js';

/**
 * Draws `count` tracks: steps of one property that end where they began. `waits` says which steps have a wait before
 * them. Each step knows the time `at` which it starts to move.
 */
function draw_tracks(context, count, waits, draw_duration = short_duration) {
  const { random } = context;
  const cast = draw_cast(context, MIXED);
  return repeat(count, () => {
    const from = random.value();
    let length = 0;
    const steps = waits.map((has_wait, index) => {
      const wait = has_wait ? draw_duration(context) : 0;
      const duration = draw_duration(context);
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
  draw: (context) => draw_tracks(context, context.size, [false, false, false]),
  start: start_each('chain'),
};

export const scripts = {
  ...LOOPING,
  name: 'scripts',
  title: 'Generator scripts',
  draw: (context) => draw_tracks(context, context.size, [false, true]),
  start: start_each('script'),
};

const SCRIPTS_VARIANT = { ...scripts, sizes: [1000] };

/** Twentieths of a second, as people write them. At 60 ticks a second, each such step ends on a frame. */
const round_duration = ({ random }) => random.integer(2, 11) / 20;

export const scripts_on_frames = {
  ...SCRIPTS_VARIANT,
  name: 'scripts_on_frames',
  title: 'Scripts whose steps end on frames',
  draw: (context) => draw_tracks(context, context.size, [false, true], round_duration),
};

export const scripts_pixi = {
  ...SCRIPTS_VARIANT,
  name: 'scripts_pixi',
  title: "Scripts on PixiJS sprites' x",
  library: 'pixi.js',
  async draw(context) {
    const make = await sprite_maker();
    return scripts.draw(context).map((track) => Object.assign(track, { target: make(), key: 'x' }));
  },
};

const ENTRIES_PER_TRACK = 10;
const SEEK_SPAN = 6;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** Jumps back and forth all over the timeline, and never to the same time twice. */
export const seek_time = (frame) => ((frame * GOLDEN_RATIO) % 1) * SEEK_SPAN;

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
  expected: (track, time, offset = 0) => [track_value(track, seek_time(Math.round(time / FRAME)) - offset)],
};

const TRACKS_PER_SCENE = 10;

/**
 * Three levels: each track is a timeline, ten of those make a scene, and the scenes make the whole. Each level starts its
 * members at `at`, and a track's `offset` is where that puts it in the whole.
 */
function draw_nested(context) {
  return seek.draw(context).map((track, index) => {
    const [at, scene] = [(index % TRACKS_PER_SCENE) / 20, Math.floor(index / TRACKS_PER_SCENE)];
    const scene_at = (scene % 10) / 20;
    return { ...track, at, scene, scene_at, offset: scene_at + at };
  });
}

function nested_tree(tracks) {
  const scenes = [];
  for (const { target, key, steps, at, scene, scene_at } of tracks) {
    scenes[scene] ??= { at: scene_at, children: [] };
    scenes[scene].children.push({ at, children: steps.map((step) => ({ target, key, ...step })) });
  }
  return scenes;
}

export const nested_seek = {
  ...seek,
  name: 'nested_seek',
  title: 'Seeking nested timelines',
  goals: { 1000: [faster(2)] },
  draw: draw_nested,
  start(driver, tracks) {
    const seek_to = driver.timeline(nested_tree(tracks));
    return (frame) => seek_to(seek_time(frame));
  },
  expected: (track, time) => seek.expected(track, time, track.offset),
};

/** Every track is over by then. */
const LOOP_SECONDS = 9.001;

export const nested_play = {
  ...nested_seek,
  name: 'nested_play',
  title: 'Playing nested timelines on a loop',
  unit: 'ns per entry per tick',
  // It goes once round, so that the peers' set-up of each entry on first play is not timed.
  schedule: endless(repeat(100, () => 6)),
  has_cycles: true,
  start(driver, tracks) {
    driver.looping_timeline(nested_tree(tracks), LOOP_SECONDS);
  },
  expected: (track, time) => [track_value(track, (time % LOOP_SECONDS) - track.offset)],
};
