/** An additive tween that ends where it began rides on top of the main animation, whichever of them starts first. */
import {
  Timeline,
  TweenChain,
  all,
  bezier_path,
  follow,
  follow_path,
  keyframes,
  sequence,
  spring,
  tween,
  wait,
} from 'cotween';
import { describe, expect, it } from 'vitest';
import { near } from '../support/assertions.js';
import { strict_scheduler, tick_times } from '../support/schedulers.js';

const additive = true;
const YOYO = { additive, repeat: 2, repeat_mode: 'yoyo' };
const hop = (node, opts) => tween(node, 'x', -40, 1, { ...YOYO, ...opts });
const later = (seconds, script) => sequence([wait(seconds), script]);

/** Each is at -40 after 1 s, and back at 0 after 2 s. */
const HOPS = {
  yoyo: hop,
  rewind: (node) => hop(node, { repeat_mode: 'rewind' }),
  keyframes: (node) =>
    keyframes(
      node,
      'x',
      [
        { at: 0.5, value: -40 },
        { at: 1, value: 0 },
      ],
      2,
      { additive },
    ),
  'pair of yoyos': (node) => all([-0.1, -39.9].map((amount) => tween(node, 'x', amount, 1, YOYO))),
};

const line = bezier_path([
  [0, 0],
  [100, 0],
]);
const PHYSICS = { stiffness: 100, damping: 20 };
const straight = (t) => 50 * t;
const swing = (t) => 100 - 100 * (1 + 10 * t) * Math.exp(-10 * t);

/** Each goes from 0 to 100 within 2 s, and comes with its own value after some seconds. */
const MAINS = {
  tween: [(node) => tween(node, 'x', 100, 2), straight],
  'tween with from': [(node) => tween(node, 'x', 100, 2, { from: 0 }), straight],
  'relative tween': [(node) => tween(node, 'x', 100, 2, { relative: true }), straight],
  'tween at a speed': [(node) => tween(node, 'x', 100, { speed: 50 }), straight],
  chase: [(node) => tween(node, 'x', () => 100, { speed: 50 }), straight],
  chain: [(node) => new TweenChain(node, 'x').to(10, 0.2).to(100, 1.8).build(), straight],
  'chain that waits': [(node) => new TweenChain(node, 'x').wait(0.25).to(100, 1).build(), (t) => 100 * (t - 0.25)],
  keyframes: [(node) => keyframes(node, 'x', [{ at: 1, value: 100 }], 2), straight],
  path: [(node) => follow_path(node, ['x', 'y'], line, 2), straight],
  'relative path': [(node) => follow_path(node, ['x', 'y'], line, 2, { relative: true }), straight],
  timeline: [(node) => new Timeline().add(node, 'x', 10, 0.2).add(node, 'x', 100, 1.8).play(), straight],
  spring: [(node) => spring(node, 'x', 100, PHYSICS), swing],
  follow: [(node) => follow(node, 'x', () => 100, PHYSICS), swing],
};

describe.each([2, 30, 144])('at %i Hz', (rate) => {
  function stage(node = { x: 0, y: 0 }) {
    const scheduler = strict_scheduler();
    const after = (seconds) => (tick_times(scheduler, seconds * rate, 1 / rate), node.x);
    return { scheduler, node, after };
  }

  describe.each(Object.entries(MAINS))('a %s', (_, [main, value_at]) => {
    it.each(Object.keys(HOPS))('begun at the peak of a %s does not jump, and ends on its target', (name) => {
      const { scheduler, node, after } = stage();
      scheduler.start(HOPS[name](node));
      after(1);
      scheduler.start(main(node));
      scheduler.tick(0);
      expect([node.x, after(0.5), after(3)]).toEqual([near(-40), near(value_at(0.5) - 20, 6), 100]);
    });

    it('begun in mid-tick is the same', () => {
      const { scheduler, node, after } = stage();
      scheduler.start(all([hop(node), later(0.9, () => main(node))]));
      expect([after(1.5), after(3)]).toEqual([near(value_at(0.6) - 20, 6), near(100)]);
    });

    it('has an endless yoyo swing from its target', () => {
      const { scheduler, node, after } = stage();
      scheduler.start(hop(node, { repeat: Infinity }));
      after(1);
      scheduler.start(main(node));
      expect([after(3), after(1), after(1)]).toEqual(near([100, 60, 100]));
    });

    it.each([0, 1])('begun %i s into a yoyo keeps what that has added when it is cancelled', (seconds) => {
      const { scheduler, node, after } = stage();
      const task = scheduler.start(hop(node));
      after(seconds);
      scheduler.start(main(node));
      after(1.5 - seconds);
      task.cancel();
      expect(after(3)).toBeCloseTo(100 - 20, 9);
    });
  });

  it('a yoyo with an odd count is a move like any other', () => {
    const { scheduler, node, after } = stage();
    scheduler.start(all([hop(node, { repeat: 3 }), later(0.5, tween(node, 'x', 100, 1))]));
    expect(after(3)).toBeCloseTo(100 - 20, 9);
  });

  it('a move beside a yoyo still shifts the target by what is left of it', () => {
    const { scheduler, node, after } = stage();
    scheduler.start(all([hop(node), tween(node, 'x', 32, 2, { additive }), later(1, tween(node, 'x', 100, 2))]));
    // The tween goes from 16, and 16 more is added.
    expect([after(1), after(1), after(1)]).toEqual(near([-24, 58 + 16, 116]));
  });

  it('a takeover starts beneath the yoyo', () => {
    const { scheduler, node, after } = stage();
    scheduler.start(all([tween(node, 'x', 80, 4), hop(node), later(1, tween(node, 'x', 100, 2))]));
    expect([after(1), after(0.5), after(1.5)]).toEqual(near([20 - 40, 40 - 20, 100]));
  });

  it('a flash that is retriggered during a yoyo comes to rest where it began', () => {
    const { scheduler, node, after } = stage();
    const flash = () => tween(node, 'x', 100, 0.5, { repeat: 2, repeat_mode: 'yoyo' });
    scheduler.start(all([hop(node), later(0.5, flash), later(0.9, flash)]));
    expect(after(3)).toBeCloseTo(0, 9);
  });

  it.each(['hop', 'walk'])('a vector that the game replaces ends on its target, with the %s first', (first) => {
    const { scheduler, node, after } = stage({ position: { x: 0, y: 0 } });
    const both = [tween(node, 'position.x', -40, 1, YOYO), tween(node, 'position.x', 100, 3)];
    scheduler.start(all(first === 'hop' ? both : both.reverse()));
    after(0.5);
    node.position = { ...node.position };
    after(3);
    expect(node.position.x).toBeCloseTo(100, 9);
  });
});

it('is seen by hooks, scripts and followers, as a shake is not', () => {
  const scheduler = strict_scheduler();
  const [node, shadow] = [{ x: 0 }, { x: 0 }];
  const seen = [];
  scheduler.start(hop(node));
  scheduler.tick(1);
  scheduler.start(tween(node, 'x', 100, 2, { on_step: () => seen.push(node.x) }));
  scheduler.start(follow(shadow, 'x', () => node.x, { duration: 0.1 }));
  scheduler.tick(0.5);
  scheduler.start(function* () {
    seen.push(node.x);
    yield;
  });
  expect([...seen, shadow.x]).toEqual([25 - 20, 5, 5]);
});
