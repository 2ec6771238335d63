import * as cotween from '../../../dist/index.js';

const { Scheduler, Timeline, TweenChain, all, loop, stagger, tween, tween_props, tween_value, wait } = cotween;
const { curve, follow, keyframes, lerp_round, lerp_string, spring } = cotween;

export const SMALLEST_IMPORT = `export { tween, Scheduler } from '../../../dist/index.js';`;

export const easing_name = ({ family, mode }) => `ease_${mode}_${family}`;

export const native_easing = (curve) => cotween.EASING_FUNCTIONS[easing_name(curve)];

export const make_tween = ({ target, key, to, duration, ease }) => tween(target, key, to, duration, ease);

function* there_and_back({ target, key, steps }) {
  const there = steps[0];
  const back = steps[1];
  yield* tween(target, key, there.to, there.duration, there.ease);
  yield* wait(back.wait);
  yield* tween(target, key, back.to, back.duration, back.ease);
}

function* patrol(track) {
  while (true) yield* there_and_back(track);
}

/** Three `yield*` lie between the scheduler and each tween: this one, patrol's and there_and_back's. */
function* behave(track) {
  yield* patrol(track);
}

function* then_call(coroutine, on_end) {
  yield* coroutine;
  on_end();
}

function* sleep({ target, key, to, duration }) {
  try {
    yield* wait(duration);
  } finally {
    target[key] = to;
  }
}

function make_timeline(entries) {
  const timeline = new Timeline();
  for (const { children, target, key, to, duration, at, ease } of entries) {
    if (children) timeline.add(make_timeline(children), { at });
    else timeline.add(target, key, to, duration, { at, easing: ease });
  }
  return timeline;
}

function make_sections(sections) {
  const timeline = new Timeline();
  for (const { at, panel, items, icon, slide, pop, bobs, gap, cycles } of sections) {
    const pops = items.map((item) => tween_props(item, { y: pop.to, alpha: 1 }, pop.duration, pop.ease));
    const idle = new Timeline();
    for (const { to, duration, ease } of bobs) idle.to(icon, { y: to }, duration, ease);
    timeline
      .to(panel, { x: slide.to, alpha: 1 }, slide.duration, { easing: slide.ease, at })
      .add(stagger(gap, pops), { at: '>' })
      .add(idle, { at: '<', repeat: cycles, repeat_mode: 'rewind' });
  }
  return timeline;
}

export function create_driver() {
  const scheduler = new Scheduler();
  const start_tween = (spec) => scheduler.start(make_tween(spec));

  return {
    scheduler,
    tick: (dt) => scheduler.tick(dt),
    clear: () => scheduler.cancel_all(),

    tween: start_tween,
    vector: start_tween,
    array: start_tween,
    colour: start_tween,
    yoyo: ({ target, key, to, duration, ease }) =>
      scheduler.start(tween(target, key, to, duration, { easing: ease, repeat: Infinity, repeat_mode: 'yoyo' })),
    on_step: ({ target, key, to, duration, ease }, on_step) =>
      scheduler.start(tween(target, key, to, duration, { easing: ease, on_step })),
    props: ({ target, to, duration, ease }) => scheduler.start(tween_props(target, to, duration, ease)),
    value: ({ from, to, duration, set, ease }) => scheduler.start(tween_value(from, to, duration, set, ease)),
    owned: (spec, owner) => scheduler.start(make_tween(spec), { owner }),
    cancel: (owner) => scheduler.cancel(owner),
    sleeper: (spec, owner) => scheduler.start(sleep(spec), { owner }),
    script: (track) => scheduler.start(behave(track)),

    cancel_piece: ({ piece }) => scheduler.cancel(piece),
    slide: ({ piece, duration, ease }, { x, y }) => scheduler.to(piece, { x, y }, duration, ease),
    pop: ({ piece, duration, ease }, { scale_x, scale_y, alpha }) =>
      scheduler.to(piece, { scale: { x: scale_x, y: scale_y }, alpha }, duration, ease),
    fade: ({ piece, duration, ease, delay, on_complete }, { alpha }) =>
      scheduler.to(piece, { alpha }, duration, { easing: ease, delay, on_complete }),

    chain({ target, key, steps }) {
      let chain = new TweenChain(target, key);
      for (const { to, duration, ease } of steps) chain = chain.to(to, duration, ease);
      scheduler.start(loop(() => chain.build()));
    },

    follower({ target, key, duration, ease }) {
      return (to) => scheduler.start(tween(target, key, to, duration, ease));
    },

    keyframes({ target, key, values, duration }) {
      const keys = values.map((value, index) => ({ at: (index + 1) / values.length, value }));
      scheduler.start(keyframes(target, key, keys, duration, { repeat: Infinity }));
    },

    drawn_easing: ({ points }) => curve(points),

    additive({ target, key, moves }) {
      for (const { amount, duration, ease } of moves)
        scheduler.start(tween(target, key, amount, duration, { easing: ease, additive: true }));
    },

    chaser({ target, key, to, frequency }) {
      const goal = { value: to };
      scheduler.start(follow(target, key, () => goal.value, { stiffness: frequency ** 2, damping: 2 * frequency }));
      return (value) => {
        goal.value = value;
      };
    },

    spring: ({ target, key, to, stiffness, damping, velocity }) =>
      scheduler.start(spring(target, key, to, { stiffness, damping, velocity })),
    string: ({ target, key, to, duration, ease }) =>
      scheduler.start(tween(target, key, to, duration, { easing: ease, lerp: lerp_string })),
    rounded: ({ target, key, to, duration, ease }) =>
      scheduler.start(tween(target, key, to, duration, { easing: ease, lerp: lerp_round })),

    group(specs, gap, on_end) {
      const tweens = specs.map(make_tween);
      scheduler.start(then_call(gap > 0 ? stagger(gap, tweens, specs[0].spread) : all(tweens), on_end));
    },

    looping_timeline: (entries, length) =>
      scheduler.start(make_timeline(entries).label('end', length).play({ repeat: Infinity })),

    looping_sections: (sections, length) =>
      scheduler.start(make_sections(sections).label('end', length).play({ repeat: Infinity })),

    sections(sections) {
      const timeline = make_sections(sections);
      return (time) => timeline.seek(time);
    },

    timeline(entries) {
      const timeline = make_timeline(entries);
      return (time) => timeline.seek(time);
    },
  };
}
