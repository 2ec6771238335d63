// Timelines as games build them. Each ten entries are a section: a panel, a stagger of seven items, and a child that repeats.

import { FRAME } from '../clock.js';
import { faster } from '../goals.js';
import { BASE, endless, SHORT_STEP_TOLERANCE, value_at } from './base.js';
import { draw_cast, MIXED, repeat, short_duration } from './cast.js';
import { seek_time } from './steps.js';

const ENTRIES_PER_SECTION = 10;
const ITEMS = 7;
const GAP = 0.05;
const CYCLES = 4;
/** The sections start within the first of these, and all are over by the second. */
const SPREAD = 4;
const LOOP_SECONDS = 9.001;

function draw_sections(context) {
  const { random, size } = context;
  const cast = draw_cast(context, MIXED);
  const count = size / ENTRIES_PER_SECTION;
  const move = () => ({ to: random.value(), duration: short_duration(context), ...cast.easing() });
  return repeat(count, (index) => ({
    at: Math.round((1000 * SPREAD * index) / count) / 1000,
    panel: { x: 0, alpha: 0 },
    items: repeat(ITEMS, () => ({ y: 0, alpha: 0 })),
    icon: { y: 0 },
    slide: move(),
    pop: move(),
    bobs: [move(), move()],
    gap: GAP,
    cycles: CYCLES,
  }));
}

/** The items and the icon start as the panel arrives. The icon goes through its two moves and back, twice. */
function section_values({ at, slide, pop, bobs }, time) {
  const both = (move, seconds) => [value_at(move, 0, move.to, seconds), value_at(move, 0, 1000, seconds)];
  const since = time - at - slide.duration;
  const period = bobs[0].duration + bobs[1].duration;
  const turns = Math.min(Math.max(since / period, 0), CYCLES);
  const into = period * (1 - Math.abs((turns % 2) - 1));
  const icon =
    into < bobs[0].duration
      ? value_at(bobs[0], 0, bobs[0].to, into)
      : value_at(bobs[1], bobs[0].to, bobs[1].to, into - bobs[0].duration);
  return [...both(slide, time - at), ...repeat(ITEMS, (index) => both(pop, since - index * GAP)).flat(), icon];
}

const SECTIONS = {
  ...BASE,
  sizes: [50, 5000],
  // A menu and a scene are both measured in every runtime.
  has_all_sizes: true,
  cannot: { tweenjs: 'it has no timeline' },
  tolerance: SHORT_STEP_TOLERANCE,
  goals: {},
  other_goals: [faster(4)],
  draw: draw_sections,
  reset({ panel, items, icon }) {
    panel.x = panel.alpha = icon.y = 0;
    for (const item of items) item.y = item.alpha = 0;
  },
  read: ({ panel, items, icon }) => [
    panel.x,
    1000 * panel.alpha,
    ...items.flatMap(({ y, alpha }) => [y, 1000 * alpha]),
    icon.y,
  ],
};

export const timeline_play = {
  ...SECTIONS,
  name: 'timeline_play',
  title: 'Playing a timeline of staggers and loops',
  unit: 'ns per entry per tick',
  // It goes once round, so that the peers' set-up of each entry on first play is not timed.
  schedule: endless(repeat(100, () => 6)),
  has_cycles: true,
  start: (driver, sections) => void driver.looping_sections(sections, LOOP_SECONDS),
  expected: (section, time) => section_values(section, time % LOOP_SECONDS),
};

export const timeline_scrub = {
  ...SECTIONS,
  name: 'timeline_scrub',
  title: 'Scrubbing a timeline of staggers and loops',
  unit: 'ns per entry per seek',
  schedule: endless([1]),
  start(driver, sections) {
    const seek_to = driver.sections(sections);
    return (frame) => seek_to(seek_time(frame));
  },
  expected: (section, time) => section_values(section, seek_time(Math.round(time / FRAME))),
};

/** The peers put off setting an entry up until it first plays, and that is not counted. */
export const timeline_build = {
  ...timeline_play,
  name: 'timeline_build',
  title: 'Building that timeline, and its first tick',
  measure: 'rounds',
  unit: 'ns per entry',
  other_goals: [faster(1)],
  round(scene, timed) {
    timed(() => {
      scene.start();
      scene.play(1);
    });
    scene.check();
  },
};

/** The peers have set every entry up by the end of this. */
export const timeline_first_play = {
  ...timeline_build,
  name: 'timeline_first_play',
  title: 'Building it, and playing it through in ticks of 1 s',
  round(scene, timed) {
    timed(() => {
      scene.start();
      for (let second = 0; second < 8; second++) scene.jump(60);
    });
    scene.check();
  },
};
