/** Random programs, as plain data that fast-check can print and shrink. `interpreter.js` runs them. */
import fc from 'fast-check';
import { PLACES } from './stage.js';

export const weighted = (...pairs) => pairs.map(([weight, arbitrary]) => ({ weight, arbitrary }));
export const kind = (name, fields = {}) => fc.record({ kind: fc.constant(name), ...fields }, { noNullPrototype: true });
export const few = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength, size: 'max' });

/** Present once in `odds` times. It shrinks to nothing. */
export const sometimes = (odds, arbitrary) =>
  fc.oneof({ withCrossShrink: true }, ...weighted([odds - 1, fc.constant(undefined)], [1, arbitrary]));

/** Mostly tenths, so that events tie, and do so through sums that round differently. */
export const positive_seconds = fc.oneof(
  ...weighted(
    [8, fc.integer({ min: 1, max: 6 }).map((tenths) => tenths * 0.1)],
    [1, fc.constantFrom(0.25, 1 / 3, 1 / 60, 1)],
    [1, fc.integer({ min: 1, max: 999 }).map((count) => count / 997)],
  ),
);
export const seconds = fc.oneof(...weighted([1, fc.constant(0)], [7, positive_seconds]));
export const amount = fc.integer({ min: -10, max: 10 }).map((tens) => tens * 10);
const place = fc.constantFrom(...Object.keys(PLACES));
/** Whether the target is a function. Its answer never changes, so it is within the frame-rate promise. */
const by_function = sometimes(5, fc.constant(true));
const index = fc.nat(5);
export const speed = fc.constantFrom(2, 0.5, 0, 1, 3, 0.7);
export const easing = fc.constantFrom(
  'linear',
  'in_quad',
  'out_back',
  'in_out_sine',
  'out_bounce',
  'custom',
  'ease-in-out',
  'drawn',
);
export const repeat_mode = fc.constantFrom('restart', 'yoyo', 'rewind', 'incremental');
const spread = fc.record({
  from: fc.constantFrom('start', 'center', 'end', 0),
  grid: sometimes(2, fc.constant([2, 2])),
  easing: sometimes(2, fc.constantFrom('ease-in', 'out_back')),
});
/** A scheduler of the family: one of the root's descendants, or else the root. */
const member = sometimes(2, fc.constantFrom(1, 2, 3));
const start_options = { member, owner: sometimes(2, fc.nat(1)), key: sometimes(3, fc.nat(1)) };

/** What each action needs to be told. */
const ACTION_FIELDS = {
  cancel: { task: index },
  pause: { task: index },
  resume: { task: index },
  speed: { task: index, speed },
  skip: { task: index, seconds: sometimes(2, positive_seconds) },
  hurry: { seconds: sometimes(2, positive_seconds) },
  release: { member, place, whole: fc.boolean() },
  throw: {},
  cancel_owner: start_options,
  cancel_all: { member },
  // Seldom the root, since nothing happens after that.
  dispose: { member: fc.constantFrom(1, 2, 3, 1, 2, 3, 0) },
  pause_scheduler: { member },
  resume_scheduler: { member },
  scheduler_speed: { member, speed },
  abort: { task: index },
  destroy: { owner: fc.nat(1) },
};

/** The actions that reach no further than one task and its forks. */
export const LOCAL_ACTIONS = ['cancel', 'pause', 'resume', 'speed', 'release', 'throw'];

/** When a death is noticed depends on the frame rate, so these leave out `destroy`. */
export const TIMED_ACTIONS = [
  ...LOCAL_ACTIONS,
  'skip',
  'abort',
  'start',
  'cancel_owner',
  'cancel_all',
  'dispose',
  'pause_scheduler',
  'resume_scheduler',
  'scheduler_speed',
];

export const ALL_ACTIONS = [...TIMED_ACTIONS, 'destroy'];

/**
 * The arbitraries `task` and `action`, for programs that use the named `actions`.
 * `endless` allows tweens that repeat for ever, and `per_frame` what happens once a frame by nature.
 */
export function grammar({ actions, endless = false, per_frame = false }) {
  const leaf_action = fc.oneof(
    ...actions.filter((name) => name !== 'start').map((name) => kind(name, ACTION_FIELDS[name])),
  );
  const action = actions.includes('start')
    ? fc.oneof(...weighted([5, leaf_action], [1, kind('start', { ...start_options, body: nodes(leaf_action, 1) })]))
    : leaf_action;

  function nodes(an_action, depth) {
    const hook = sometimes(3, few(an_action, 0, 2));
    const frame_hook = per_frame ? sometimes(6, few(an_action, 1, 2)) : fc.constant(undefined);
    const timing = {
      to: amount,
      duration: seconds,
      easing: sometimes(2, easing),
      delay: sometimes(4, seconds),
      from: sometimes(6, amount),
      relative: sometimes(5, fc.constant(true)),
      repeat: sometimes(2, endless ? fc.constantFrom(2, 3, 4, 2, -1) : fc.constantFrom(2, 3, 4)),
      repeat_mode: sometimes(2, repeat_mode),
      repeat_delay: sometimes(5, seconds),
    };
    const move = {
      ...timing,
      duration: fc.oneof(...weighted([8, seconds], [1, fc.constant({ speed: 200 })])),
      by_function,
      on_start: sometimes(2, hook),
      on_repeat: hook,
      on_complete: hook,
      on_step: frame_hook,
      on_ease: frame_hook,
    };
    const wait = kind('wait', { seconds });
    const link = fc.oneof(kind('to', move), wait, kind('call', { actions: few(an_action, 0, 1) }));
    const key = kind('key', { at: fc.nat(7), to: amount, easing: sometimes(2, easing) });
    const additive = sometimes(4, fc.constant(true));
    const part = sometimes(3, fc.constantFrom('spring', 'shake', 'chain', 'stagger'));
    const entry = kind('entry', {
      place,
      at: seconds,
      keys: sometimes(4, few(key, 1, 3)),
      ...timing,
      additive,
      part,
      on_hook: hook,
    });
    const cue = kind('cue', { at: seconds, actions: few(an_action, 0, 1) });
    const contents = { entries: few(entry, 0, 3), cues: few(cue, 0, 2) };
    const position = fc.oneof(seconds, fc.constantFrom('<', '<+=0.25'));
    const fold = {
      repeat: timing.repeat,
      repeat_mode: fc.constantFrom('restart', 'rewind'),
      repeat_delay: sometimes(3, seconds),
      speed: sometimes(2, fc.constantFrom(2, 0.5, 0.7)),
      reversed: sometimes(3, fc.constant(true)),
    };
    const child = kind('child', { entries: few(entry, 0, 2), cues: few(cue, 0, 1), at: position, ...fold });
    const cycles = fc.option(
      fc.record({ repeat: timing.repeat, repeat_mode: fc.constantFrom('restart', 'rewind'), repeat_delay: seconds }),
      { nil: undefined, freq: 2 },
    );
    const feel = { duration: positive_seconds, bounce: fc.constantFrom(0, 0.5, -0.3), velocity: sometimes(3, amount) };
    // What has no end of its own is raced against a wait, unless the program may be endless.
    const lasts = endless ? sometimes(2, seconds) : seconds;
    const leaf = fc.oneof(
      ...weighted(
        [4, wait],
        [8, kind('tween', { place, ...move, additive })],
        [2, kind('keyframes', { place, keys: few(key, 1, 4), ...move, additive })],
        [1, kind('rounded', { place, ...move })],
        [1, kind('text', move)],
        [1, kind('follow', { place, to: amount, delay: sometimes(4, seconds), ...feel, lasts })],
        [1, kind('rumble', { place, amount, lasts })],
        [2, kind('chain', { place, start: sometimes(4, amount), links: few(link, 0, 4), on_complete: hook })],
        [
          2,
          kind('spring', {
            place,
            to: amount,
            by_function,
            ...feel,
          }),
        ],
        [1, kind('path', { route: fc.nat(2), faces: fc.boolean(), ...move })],
        [1, kind('shake', { place, amount, duration: seconds, easing: sometimes(2, easing) })],
        [1, kind('punch', { place, amount, duration: seconds })],
        [
          2,
          kind('timeline', {
            ...contents,
            children: few(child, 0, 2),
            cycles,
            returns: fc.boolean(),
            delay: timing.delay,
            on_hook: hook,
          }),
        ],
        [3, kind('act', { actions: few(an_action, 1, 2) })],
        [1, kind('sound')],
        [1, kind('join', { task: index })],
        [per_frame ? 1 : 0, kind('frame')],
        [per_frame ? 1 : 0, kind('until', { polls: fc.nat(3), on_poll: frame_hook })],
      ),
    );
    // A trigger that ends is a skip, so the programs that have no skips get one that never does.
    const silence = kind('silence');
    const trigger = actions.includes('skip') ? fc.oneof(...weighted([1, silence], [3, wait], [1, leaf])) : silence;
    let node = leaf;
    for (let level = 0; level < depth; level++) {
      const children = few(node, 1, 3);
      node = fc.oneof(
        { withCrossShrink: true },
        ...weighted(
          [level === depth - 1 ? 2 : 10, leaf],
          [5, kind('script', { children: few(node, 1, 4) })],
          [2, kind('all', { children })],
          [2, kind('race', { children })],
          [1, kind('sequence', { children })],
          [1, kind('stagger', { gap: seconds, children, spread: sometimes(2, spread) })],
          [1, kind('loop', { times: fc.nat(3), body: node })],
          [2, kind('fork', { body: node, children, joins: fc.boolean() })],
          [2, kind('try', { body: node, catches: fc.boolean(), on_finally: hook })],
          [1, kind('skip_on', { trigger, body: node })],
          [actions.includes('skip') ? 1 : 0, kind('skip_rule', { skippable: fc.boolean(), body: node })],
        ),
      );
    }
    return node;
  }

  return { action, task: kind('start', { ...start_options, body: nodes(action, 3) }) };
}
