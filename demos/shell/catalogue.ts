/** The demos, in the order shown. Each key is a folder. */
export const CATALOGUE = {
  cutscene: {
    title: 'Cutscene',
    host: 'PixiJS',
    summary:
      'Actors, camera, dialogue and a choice, written like a screenplay. Skip it, save it, patch it or wind it back.',
  },
  game_feel: {
    title: 'Game feel',
    host: 'Canvas',
    summary: 'Knockback, hit flash, shake, damage numbers and loot. Mash the buttons: everything comes back to rest.',
  },
  easings: {
    title: 'Easings',
    host: 'Canvas',
    summary: 'All 31 curves, the four repeat modes, and a spring that keeps its speed when you change its mind.',
  },
  frame_rate: {
    title: 'Frame rate',
    host: 'Canvas',
    summary: 'One script at 5, 30 and 144 ticks a second. The same things happen at the same times.',
  },
  timeline: {
    title: 'Timeline',
    host: 'three.js',
    summary: 'A flight, a spring, a shake, a stagger and an idle loop, on a timeline that you can scrub and reverse.',
  },
  swarm: {
    title: 'Swarm',
    host: 'Pixels',
    summary: 'Up to 100,000 tweens at once, with the cost of each tick measured on your machine.',
  },
  terminal: {
    title: 'Terminal',
    host: 'Node.js',
    summary: 'No DOM and no engine. A scheduler needs only something to call its tick.',
  },
};

export type DemoName = keyof typeof CATALOGUE;

export const DEMO_NAMES = Object.keys(CATALOGUE) as DemoName[];
