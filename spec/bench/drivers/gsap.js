import { gsap } from 'gsap/gsap-core.js';
import { CustomEase } from 'gsap/CustomEase.js';
import { FRAME } from '../clock.js';
import { complete_driver } from './peer.js';

export const SMALLEST_IMPORT = `export { gsap } from 'gsap/gsap-core.js';`;

gsap.registerPlugin(CustomEase);
gsap.ticker.remove(gsap.updateRoot);
gsap.updateRoot(0);
// Lazy rendering defers first writes to spare the DOM a layout. On plain objects it is only overhead.
gsap.defaults({ lazy: false });

export const native_easing = ({ family, mode }) => gsap.parseEase(`${family}.${mode === 'in_out' ? 'inOut' : mode}`);

function make_timeline(entries, options) {
  const timeline = gsap.timeline(options);
  for (const { children, target, key, to, duration, ease, at } of entries) {
    if (children) timeline.add(make_timeline(children), at);
    else timeline.to(target, { duration, ease, [key]: to }, at);
  }
  return timeline;
}

function make_sections(sections, options) {
  const timeline = gsap.timeline(options);
  for (const { at, panel, items, icon, slide, pop, bobs, gap, cycles } of sections) {
    const idle = gsap.timeline({ repeat: cycles - 1, yoyo: true });
    for (const { to, duration, ease } of bobs) idle.to(icon, { y: to, duration, ease });
    timeline
      .to(panel, { x: slide.to, alpha: 1, duration: slide.duration, ease: slide.ease }, at)
      .to(items, { y: pop.to, alpha: 1, duration: pop.duration, ease: pop.ease, stagger: gap }, '>')
      .add(idle, '<');
  }
  return timeline;
}

/** Records every start value up front, as GSAP advises before seeking. */
function seeker_of(timeline) {
  timeline.progress(1).progress(0);
  return (time) => timeline.seek(time);
}

export function create_driver() {
  return complete_driver({
    tick: (_dt, frame) => gsap.updateRoot(frame * FRAME),
    clear: () => gsap.globalTimeline.clear(),
    stop: (tween) => tween.kill(),

    tween: ({ target, key, to, duration, ease }) => gsap.to(target, { duration, ease, [key]: to }),
    yoyo: ({ target, key, to, duration, ease }) =>
      gsap.to(target, { duration, ease, repeat: -1, yoyo: true, [key]: to }),
    on_step: ({ target, key, to, duration, ease }, onUpdate) =>
      gsap.to(target, { duration, ease, onUpdate, [key]: to }),
    delayed: ({ target, key, to, duration, ease, delay }, onComplete) =>
      gsap.to(target, { duration, ease, delay, onComplete, [key]: to }),
    props: ({ target, to, duration, ease }) => gsap.to(target, { duration, ease, ...to }),
    array: ({ target, key, to, duration, ease }) => gsap.to([target[key]], { duration, ease, endArray: to }),
    follower: ({ target, key, duration, ease }) => gsap.quickTo(target, key, { duration, ease }),
    chaser: ({ target, key, lag }) => gsap.quickTo(target, key, { duration: lag + FRAME, ease: 'none' }),
    keyframes: ({ target, key, from, values, duration }) =>
      gsap.to(target, {
        duration,
        repeat: -1,
        ease: 'none',
        keyframes: { [key]: [from, ...values], easeEach: 'none' },
      }),
    drawn_easing: ({ path }) => CustomEase.create('', path),
    string: ({ target, key, to, duration, ease }) => gsap.to(target, { duration, ease, [key]: to }),
    rounded: ({ target, key, to, duration, ease }) => gsap.to(target[key], { duration, ease, snap: 'x,y', ...to }),

    to_point: (target, x, y, { duration, ease }) => gsap.to(target, { x, y, duration, ease }),
    to_alpha: (target, alpha, { duration, ease }) => gsap.to(target, { alpha, duration, ease }),
    to_alpha_later: (target, alpha, { duration, ease, delay, on_complete }) =>
      gsap.to(target, { alpha, duration, ease, delay, onComplete: on_complete }),

    chain({ target, key, steps }) {
      const timeline = gsap.timeline({ repeat: -1 });
      for (const { to, duration, ease, at } of steps) timeline.to(target, { duration, ease, [key]: to }, at);
    },

    looping_timeline: (entries, length) => make_timeline(entries, { repeat: -1 }).set({}, {}, length),

    timeline: (entries) => seeker_of(make_timeline(entries, { paused: true })),

    looping_sections: (sections, length) => make_sections(sections, { repeat: -1 }).set({}, {}, length),
    sections: (sections) => seeker_of(make_sections(sections, { paused: true })),
  });
}
