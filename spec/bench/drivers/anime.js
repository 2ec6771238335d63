import { FRAME, to_milliseconds as ms } from '../clock.js';
import { BACK_OVERSHOOT } from '../loads/curves.js';
import { complete_driver } from './peer.js';

export const SMALLEST_IMPORT = `export { animate } from 'animejs';`;

/** anime.js starts each animation this far in. A clock that reads as much ahead makes it start at 0, like the rest. */
const HEAD_START = 12;
let now = 0;

// anime.js binds performance.now as it loads, so it keeps the simulated clock after the real one is put back.
performance.now = () => now + HEAD_START;
const { animate, createAnimatable, createTimeline, engine, forEachChildren, spring, stagger } = await import('animejs');
delete performance.now;

engine.useDefaultMainLoop = false;
// Its advice for many animations: do not look for others on the same property.
engine.defaults.composition = 'none';

/** A name, which it caches. Given a function, it first calls it on each target, in case that returns the easing. */
export function native_easing({ family, mode }) {
  const name = `${mode === 'in_out' ? 'inOut' : mode}${family[0].toUpperCase()}${family.slice(1)}`;
  return family === 'back' ? `${name}(${BACK_OVERSHOOT})` : name;
}

function make_timeline(entries, options) {
  // Here each entry has to find the one before it, for its start value.
  const timeline = createTimeline({ ...options, defaults: { composition: 'replace' } });
  for (const { children, target, key, to, duration, ease, at } of entries) {
    if (children) timeline.sync(make_timeline(children, { autoplay: false }), ms(at));
    else timeline.add(target, { duration: ms(duration), ease, [key]: to }, ms(at));
  }
  return timeline;
}

function make_sections(sections, options) {
  const timeline = createTimeline(options);
  for (const { at, panel, items, icon, slide, pop, bobs, gap, cycles } of sections) {
    const arrival = ms(at + slide.duration);
    // Keyframes, which it plays faster than a child timeline.
    const y = bobs.map(({ to, duration, ease }) => ({ to, duration: ms(duration), ease }));
    timeline
      .add(panel, { x: slide.to, alpha: 1, duration: ms(slide.duration), ease: slide.ease }, ms(at))
      .add(items, { y: pop.to, alpha: 1, duration: ms(pop.duration), ease: pop.ease, delay: stagger(ms(gap)) }, arrival)
      .add(icon, { y, loop: cycles - 1, alternate: true }, arrival);
  }
  return timeline;
}

export function create_driver() {
  const stop = (animation) => animation.cancel();
  const props = ({ target, to, duration, ease }) => animate(target, { duration: ms(duration), ease, ...to });

  return complete_driver({
    tick(_dt, frame) {
      now = ms(frame * FRAME);
      engine.update(now);
    },
    clear: () => forEachChildren(engine, stop),
    stop,

    tween: ({ target, key, to, duration, ease }) => animate(target, { duration: ms(duration), ease, [key]: to }),
    yoyo: ({ target, key, to, duration, ease }) =>
      animate(target, { duration: ms(duration), ease, loop: true, alternate: true, [key]: to }),
    on_step: ({ target, key, to, duration, ease }, onUpdate) =>
      animate(target, { duration: ms(duration), ease, onUpdate, [key]: to }),
    delayed: ({ target, key, to, duration, ease, delay }, onComplete) =>
      animate(target, { duration: ms(duration), ease, delay: ms(delay), onComplete, [key]: to }),
    props,
    array: (spec) => props({ ...spec, target: spec.target[spec.key] }),
    follower: ({ target, key, duration, ease }) => createAnimatable(target, { ease, [key]: ms(duration) })[key],
    keyframes: ({ target, key, from, values, duration }) =>
      animate(target, { duration: ms(duration), ease: 'linear', loop: true, [key]: [from, ...values] }),
    string: ({ target, key, to, duration, ease }) => animate(target, { duration: ms(duration), ease, [key]: to }),
    rounded: ({ target, key, to, duration, ease }) =>
      animate(target[key], { duration: ms(duration), ease, modifier: Math.round, ...to }),
    // Its velocity is in whole distances a second.
    spring: ({ target, key, from, to, stiffness, damping, velocity }) =>
      animate(target, { ease: spring({ stiffness, damping, velocity: velocity / (to - from) }), [key]: to }),

    to_point: (target, x, y, { duration, ease }) => animate(target, { x, y, duration: ms(duration), ease }),
    to_alpha: (target, alpha, { duration, ease }) => animate(target, { alpha, duration: ms(duration), ease }),
    to_alpha_later: (target, alpha, { duration, ease, delay, on_complete }) =>
      animate(target, { alpha, duration: ms(duration), ease, delay: ms(delay), onComplete: on_complete }),

    // A blended tween is given the total so far, and adds the difference.
    additive({ target, key, from, moves }) {
      let total = from;
      for (const { amount, duration, ease } of moves)
        animate(target, { duration: ms(duration), ease, composition: 'blend', [key]: (total += amount) });
    },

    // Keyframes, which it plays faster than a timeline.
    chain({ target, key, steps }) {
      const keyframes = steps.map(({ to, duration, ease, wait }) => ({
        to,
        duration: ms(duration),
        ease,
        delay: ms(wait),
      }));
      animate(target, { loop: true, [key]: keyframes });
    },

    looping_timeline: (entries, length) => make_timeline(entries, { loop: true }).add({ duration: 0 }, ms(length)),

    looping_sections: (sections, length) => make_sections(sections, { loop: true }).add({ duration: 0 }, ms(length)),

    sections(sections) {
      const timeline = make_sections(sections, { autoplay: false });
      return (time) => timeline.seek(ms(time));
    },

    timeline(entries) {
      const timeline = make_timeline(entries, { autoplay: false });
      return (time) => timeline.seek(ms(time));
    },
  });
}
