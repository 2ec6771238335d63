/** A hero walks about while others look at where he is. A skip must show them what watching does, give or take a frame. */
import { Timeline, TweenChain, all, fork, race, sequence, spring, tween, tween_props, wait } from 'cotween';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recording_scheduler, tick_times } from '../support/schedulers.js';
import { followed_by } from '../support/scripts.js';
import { NO_TIMEOUT, check_property } from './programs/check.js';

const FRAME = 1 / 60;

/** The greatest slope of each easing. */
const STEEPEST = { linear: 1, in_quad: 2, out_cubic: 3, in_out_sine: Math.PI / 2 };

const seconds = fc.integer({ min: 50, max: 1500 }).map((milliseconds) => milliseconds / 1000);
const easing = fc.constantFrom(...Object.keys(STEEPEST));
/** Never 0: a spring ends once its target has stood still for a time, and a frame could tip that either way. */
const distance = fc.integer({ min: -30, max: 29 }).map((tens) => tens * 10 + 5);

const options_of = (leg) => ({ easing: leg.easing, relative: true });

const WALKS = {
  tweens: (hero, legs) => sequence(legs.map((leg) => tween(hero, 'x', leg.by, leg.duration, options_of(leg)))),
  chain(hero, legs) {
    const chain = new TweenChain(hero, 'x');
    for (const leg of legs) chain.to(leg.by, leg.duration, options_of(leg));
    return chain.build();
  },
  timeline(hero, legs) {
    const timeline = new Timeline();
    for (const leg of legs) timeline.add(hero, 'x', leg.by, leg.duration, options_of(leg));
    return timeline.play();
  },
  /** These are written after the plain tweens, in the order started. */
  function_targets: (hero, legs) =>
    sequence(legs.map((leg) => tween(hero, 'x', () => leg.by, leg.duration, options_of(leg)))),
};

/** Each leaves what it made of the hero's place in `seen.x`. None overshoots, so none can magnify a difference. */
const ONLOOKERS = {
  read: (hero, seen, { duration }) => followed_by(wait(duration), () => (seen.x = hero.x)),
  hook: (hero, seen, { duration }) => tween({ y: 0 }, 'y', 1, duration, { on_complete: () => (seen.x = hero.x) }),
  fixed_target: (hero, seen, { duration }) => sequence([wait(duration), () => tween(seen, 'x', hero.x, 0.1)]),
  function_target: (hero, seen, { duration, easing }) => tween(seen, 'x', () => hero.x, duration, easing),
  props: (hero, seen, { duration, easing }) =>
    tween_props(seen, () => ({ x: hero.x }), duration, { easing, delay: 0.1 }),
  chain: (hero, seen, { duration }) =>
    new TweenChain(seen, 'x')
      .wait(0.1)
      .to(() => hero.x, duration)
      .build(),
  /** It is faster than the hero, since a frame could tip a near miss either way. */
  chase: (hero, seen, { duration }, top_speed) =>
    tween(seen, 'x', () => hero.x, { speed: 4 * top_speed }, { delay: duration, from: -900 }),
  chain_chase: (hero, seen, { duration }, top_speed) =>
    new TweenChain(seen, 'x')
      .to(900, duration)
      .to(() => hero.x, { speed: 4 * top_speed })
      .build(),
  spring: (hero, seen, { duration }) => race([spring(seen, 'x', () => hero.x, { bounce: 0 }), wait(duration)]),
};

const programs = fc.record({
  walk: fc.constantFrom(...Object.keys(WALKS)),
  legs: fc.array(fc.record({ by: distance, duration: seconds, easing }), { minLength: 1, maxLength: 3 }),
  onlookers: fc.array(fc.record({ kind: fc.constantFrom(...Object.keys(ONLOOKERS)), duration: seconds, easing }), {
    minLength: 1,
    maxLength: 3,
  }),
  forks: fc.boolean(),
  lead_in_frames: fc.nat(30),
  first_skip: fc.option(seconds, { nil: undefined }),
});

const top_speed_of = (legs) => Math.max(...legs.map((leg) => (Math.abs(leg.by) / leg.duration) * STEEPEST[leg.easing]));

/** Watches the lead-in, lets `finish(scheduler, task)` play the rest, and returns what each onlooker saw. */
function play({ walk, legs, onlookers, forks, lead_in_frames }, finish) {
  const { scheduler, errors } = recording_scheduler();
  const hero = { x: 0 };
  const sights = onlookers.map(() => ({ x: -50 }));
  const task = scheduler.start(function* () {
    const walking = WALKS[walk](hero, legs);
    const looking = onlookers.map((each, index) => ONLOOKERS[each.kind](hero, sights[index], each, top_speed_of(legs)));
    if (forks) yield* fork(walking);
    yield* all(forks ? looking : [walking, ...looking]);
  });
  tick_times(scheduler, lead_in_frames, FRAME);
  finish(scheduler, task);
  expect([task.state, errors]).toEqual(['done', []]);
  return sights.map((seen) => seen.x);
}

/** Watches at 60 Hz, after some seconds that end with a short frame. */
const watching = (seconds) => (scheduler) => {
  const frames = Math.ceil(seconds / FRAME - 1e-6);
  for (let frame = 0; frame < frames; frame++) scheduler.tick(Math.min(FRAME, seconds - frame * FRAME));
  while (scheduler.size) scheduler.tick(FRAME);
};

test('function targets, springs and scripts see moving values under a skip as they do at 60 Hz', NO_TIMEOUT, () => {
  check_property(programs, (program) => {
    const skipped = play(program, (_, task) => {
      if (program.first_skip) task.skip(program.first_skip);
      task.skip();
    });
    const in_step = play(program, watching(program.first_skip ?? 0));
    const out_of_step = play(program, watching(0));
    const frame_of_walk = top_speed_of(program.legs) * FRAME;
    program.onlookers.forEach(({ kind }, index) => {
      const frames_apart = (watched) => (Math.abs(skipped[index] - watched[index]) - 1e-6) / frame_of_walk;
      // A chase ends where the hero was up to a frame ago, and at four times his speed it would need a third of a frame
      // more to catch him. So two watchers whose frames fall at different times differ by that much.
      const is_chase = kind.endsWith('chase');
      expect(frames_apart(in_step), kind).toBeLessThan(is_chase ? 0 : 1);
      expect(frames_apart(out_of_step), kind).toBeLessThan(is_chase ? 4 / 3 : 1);
    });
  });
});
