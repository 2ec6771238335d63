import { at_most } from '../../goals.js';
import { BASE } from '../base.js';

/**
 * A load that shows how a cost grows with its size. `job` is a function of this folder's `file`. Given a size, it sets up,
 * untimed, and returns `{ work, read, expected }`: what to time, and a number that proves that the work was done.
 */
const growth = (file, job, title) => ({
  ...BASE,
  name: `grow_${job}`,
  title: `Growth: ${title}`,
  measure: 'growth',
  unit: 'times the cost, at 10 times the size',
  // A smaller scene fits in the young heap and the caches, and the step out of those would pass for growth.
  sizes: [10_000],
  engines: ['cotween'],
  goals: {},
  // From 10,000 to 100,000, n log n comes to 12.5.
  other_goals: [at_most(15)],
  load_job: async () => (await import(`./${file}.js`))[job],
});

/** A save of 100,000 answers would be past the limit on its size. */
const save_growth = (job, title) => ({ ...growth('saves', job, title), sizes: [1000] });

export const GROWTH_LOADS = [
  growth('timeline', 'speeds', 'timeline entries with a speed'),
  growth('timeline', 'add_playing', 'adding to a timeline that is playing'),
  growth('timeline', 'calls', 'a call for each entry, played'),
  growth('timeline', 'calls_skip', 'a call for each entry, skipped'),
  growth('timeline', 'calls_back', 'calls added in reverse'),
  growth('timeline', 'calls_same', 'calls at one time'),
  growth('timeline', 'takeover', "taking over each of a timeline's channels"),
  growth('timeline', 'indices', 'timeline entries on the indices of one list'),
  growth('timeline', 'amounts', 'additive timeline entries'),
  growth('timeline', 'nesting', 'nested timelines'),
  growth('tasks', 'list_indices', 'a tween on each index of one list'),
  growth('tasks', 'spring_retargets', 'retargeting a spring, whole and then channel by channel'),
  growth('tasks', 'props_retargets', 'retargeting `tween_props`, whole and then property by property'),
  growth('tasks', 'shakes', 'shakes on one channel, cancelled'),
  growth('tasks', 'shakes_skip', 'shakes on one channel, skipped'),
  growth('tasks', 'skippables', 'a skip over `skippable` branches'),
  growth('tasks', 'joins', 'a skip over joins'),
  growth('tasks', 'endless', 'a skip over endless tweens'),
  growth('tasks', 'releases', 'releasing each of many objects'),
  growth('tasks', 'child_owners', 'cancelling owners that have a child scheduler each'),
  growth('tasks', 'delays', 'delayed tweens on one channel'),
  save_growth('restore', 'loading a saved scene'),
  save_growth('restore_patched', 'loading a saved scene after a patch'),
  save_growth('rewritten', 'loading a dialogue with every other line rewritten'),
  save_growth('shared_ids', 'loading a retimed dialogue whose lines share an id'),
];
