/** What a script takes, a timeline takes: sought to a time, it shows what a scheduler shows then. */
import * as cotween from 'cotween';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_TIMEOUT, check_property } from './programs/check.js';
import { amount, few, kind, positive_seconds, repeat_mode, seconds, sometimes, weighted } from './programs/grammar.js';
import { read_stage } from './programs/stage.js';

const { Scheduler, Timeline, TweenChain, all, sequence, stagger } = cotween;

const easing = sometimes(2, fc.constantFrom('in_quad', 'out_back', 'in_out_sine', 'out_bounce'));
const flag = (odds) => sometimes(odds, fc.constant(true));
const move = {
  to: amount,
  duration: fc.oneof(...weighted([6, seconds], [1, fc.constant({ speed: 200 })])),
  easing,
  delay: sometimes(4, seconds),
  from: sometimes(5, amount),
  relative: flag(5),
  repeat: sometimes(3, fc.constantFrom(2, 3)),
  repeat_mode: sometimes(2, repeat_mode),
  repeat_delay: sometimes(5, seconds),
  has_hooks: flag(2),
};
const is_vector = fc.boolean();
const link = fc.oneof(kind('to', move), kind('wait', { seconds }), kind('call'));
const leaf = fc.oneof(
  kind('tween', { ...move, is_vector, additive: flag(4) }),
  kind('props', move),
  kind('value', move),
  kind('keyframes', { ...move, is_vector, middle: amount }),
  kind('chain', { is_vector, start: sometimes(3, amount), links: few(link, 0, 3) }),
  kind('path', { ...move, faces: fc.boolean() }),
  kind('spring', {
    ...move,
    is_vector,
    duration: positive_seconds,
    bounce: fc.constantFrom(0, 0.5),
    velocity: sometimes(3, amount),
  }),
  kind('shake', { is_vector, amount, duration: seconds, easing, seed: fc.nat(3), is_shared: fc.boolean() }),
  kind('punch', { is_vector, amount, duration: seconds, is_shared: fc.boolean() }),
  kind('wait', { seconds }),
);
const spread = sometimes(2, fc.record({ from: fc.constantFrom('center', 'end'), easing }));
const group_of = (node) =>
  fc.oneof(
    { withCrossShrink: true },
    node,
    kind('sequence', { children: few(node, 0, 4) }),
    kind('all', { children: few(node, 0, 3) }),
    kind('stagger', { children: few(node, 1, 3), gap: seconds, spread }),
  );
const trees = group_of(group_of(group_of(leaf)));

const ROUTE = cotween.spline_path([0, 40, -20, 10].map((x, index) => ({ x, y: 20 * index })));

/** Makes a tree's coroutine. Parts that may play at once get actors of their own, so that none takes over from another. */
function build(tree, scheduler) {
  const [actors, hooks] = [[], []];
  const cast = () => actors[actors.push({ x: 3, y: 4, angle: 0, volume: 0, position: { x: 1, y: 2 } }) - 1];
  let labels = 0;
  const hook =
    (name, label = `${name}#${labels++}`) =>
    (...given) =>
      hooks.push(`${label} ${given.join()} ${scheduler.time.toFixed(6)}`);
  const place_of = ({ is_vector }) => (is_vector ? ['position', (x) => ({ x, y: 5 - x })] : ['x', (x) => x]);

  function options_of(node, shape) {
    const { easing, delay, from, relative, additive, repeat, repeat_delay, has_hooks } = node;
    const hooked = has_hooks && { on_start: hook('start'), on_repeat: hook('repeat'), on_complete: hook('complete') };
    const given = from === undefined || additive ? undefined : shape(from);
    return {
      easing,
      delay,
      from: given,
      relative,
      additive,
      repeat,
      repeat_mode: node.repeat_mode,
      repeat_delay,
      ...hooked,
    };
  }

  const PARTS = {
    sequence: ({ children }, actor) => sequence(children.map((child) => part(child, actor))),
    all: ({ children }, actor) => all(side_by_side(children, actor)),
    stagger: ({ children, gap, spread }, actor) => stagger(gap, side_by_side(children, actor), spread),
    wait: ({ seconds }) => cotween.wait(seconds),
    tween: (node, actor, [prop, shape]) =>
      cotween.tween(actor, prop, shape(node.to), node.duration, options_of(node, shape)),
    props(node, actor) {
      const shape = (x) => ({ x, position: { y: -x } });
      return cotween.tween_props(actor, shape(node.to), node.duration, options_of(node, shape));
    },
    value(node, actor, [, shape]) {
      const options = options_of({ ...node, from: undefined }, shape);
      return cotween.tween_value(7, node.to, node.duration, (volume) => (actor.volume = volume), options);
    },
    keyframes(node, actor, [prop, shape]) {
      const keys = [node.middle, node.to].map((value, index) => ({ at: (index + 1) / 2, value: shape(value) }));
      return cotween.keyframes(actor, prop, keys, node.duration, options_of(node, shape));
    },
    chain({ start, links }, actor, [prop, shape]) {
      const chain = new TweenChain(actor, prop, start === undefined ? start : shape(start));
      for (const each of links) {
        if (each.kind === 'to') chain.to(shape(each.to), each.duration, options_of(each, shape));
        else if (each.kind === 'wait') chain.wait(each.seconds);
        else chain.call(hook('call'));
      }
      return chain.on_complete(hook('chain')).build();
    },
    path(node, actor) {
      const options = options_of({
        ...node,
        from: undefined,
        repeat_mode: node.repeat_mode?.replace('incremental', 'yoyo'),
      });
      return cotween.follow_path(actor, 'position', ROUTE, node.duration, {
        ...options,
        face: node.faces ? 'angle' : undefined,
      });
    },
    spring(node, actor, [prop, shape]) {
      const { delay, from, on_start, on_complete } = options_of(node, shape);
      const { duration, bounce, velocity } = node;
      return cotween.spring(actor, prop, shape(node.to), {
        duration,
        bounce,
        velocity,
        delay,
        from,
        on_start,
        on_complete,
      });
    },
    shake: ({ amount, duration, easing, seed }, actor, [prop, shape]) =>
      cotween.shake(actor, prop, shape(amount), duration, { easing, seed }),
    punch: ({ amount, duration }, actor, [prop, shape]) => cotween.punch(actor, prop, shape(amount), duration),
  };
  const part = (node, actor) => PARTS[node.kind](node, actor, place_of(node));
  // A shake takes nothing over, so it may be on top of anything.
  const side_by_side = (nodes, actor) =>
    nodes.map((node, index) => part(node, index && !node.is_shared ? cast() : actor));
  return { coroutine: part(tree, cast()), actors, hooks };
}

function assert_same_values(actual, expected, when) {
  for (const [path, value] of Object.entries(expected)) {
    // A `tween_value` that has been undone leaves its start value, and not what its function had set before.
    if (path.endsWith('volume') && value === 0 && actual[path] === 7) continue;
    if (!(Math.abs(actual[path] - value) < 1e-7 * Math.max(100, Math.abs(value))))
      throw new Error(`${when}, ${path} is ${actual[path]}, and not ${value}`);
  }
}

test('a tree of parts shows the same values, has the same length and calls the same hooks', NO_TIMEOUT, () => {
  check_property(fc.tuple(trees, few(fc.nat(100), 3, 8)), ([tree, shares]) => {
    const [scheduler, player] = [0, 1].map(
      () => new Scheduler({ on_error: (error) => expect.soft(error).toBeUndefined() }),
    );
    const [run, sought, played] = [build(tree, scheduler), build(tree, player), build(tree, player)];
    const timeline = new Timeline().add(sought.coroutine);
    // These fall between events, where a jump has one value.
    const times = shares.map((share) => (share / 97) * timeline.length * (Math.PI / 3.14) + 1.234e-5);
    const task = scheduler.start(run.coroutine);
    const play = player.start(new Timeline().add(played.coroutine).play());
    const seen = new Map();
    let now = 0;
    for (const time of [...times.toSorted((one, other) => one - other), 2 * timeline.length + 1]) {
      for (const each of [scheduler, player]) each.tick(time - now);
      // A tick that ends within a microsecond of an event snaps to it, so that time is not between events after all.
      fc.pre(Math.abs(scheduler.time - time) < 1e-8);
      now = time;
      seen.set(time, read_stage(run.actors));
      assert_same_values(read_stage(played.actors), seen.get(time), `played to ${time}`);
    }
    for (const time of times) {
      timeline.seek(time);
      assert_same_values(read_stage(sought.actors), seen.get(time), `sought to ${time}`);
    }
    expect([task.state, play.state, sought.hooks]).toEqual(['done', 'done', []]);
    expect(timeline.length).toBeCloseTo(task.time, 7);
    expect([played.hooks.length, new Set(played.hooks)]).toEqual([run.hooks.length, new Set(run.hooks)]);
  });
});
