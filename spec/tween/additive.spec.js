import {
  Timeline,
  Tween,
  TweenChain,
  all,
  bezier_path,
  follow_path,
  keyframes,
  sequence,
  shake,
  spring,
  tween,
  tween_props,
  tween_value,
  wait,
} from 'cotween';
import { describe, expect, it } from 'vitest';
import { expect_refusal, near } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';
import { recording_scheduler, strict_scheduler, tick_times } from '../support/schedulers.js';

const add = (obj, amount, seconds, opts) => tween(obj, 'x', amount, seconds, { additive: true, ...opts });
const later = (seconds, coroutine) => sequence([wait(seconds), coroutine]);
const RATES = [1, 7, 60, 144];

/** Plays a coroutine for some whole seconds, and returns `node.x` after each. */
function each_second(make, seconds, rate, play = drivers[0][1]) {
  const node = { x: 0, y: 0 };
  const player = play(make(node));
  return Array.from({ length: seconds }, () => (tick_times(player, rate, 1 / rate), node.x));
}

describe.each(drivers)('additive tweens %s', (_, play) => {
  it.each(RATES)('add three quick moves of 32 up to exactly 96, at %i Hz', (rate) => {
    const moves = (node) => all([0, 0.07, 0.13].map((delay) => add(node, 32, 0.3, { delay, easing: 'sine.out' })));
    expect(each_second(moves, 1, rate, play)).toEqual([96]);
  });

  it('show the sum on the way', () => {
    const moves = (node) => all([add(node, 40, 4), later(0.5, add(node, -8, 2, { easing: 'ease-in' }))]);
    expect(each_second(moves, 4, 1, play)).toEqual(near([9.5, 15.5, 22, 32]));
  });
});

describe.each(RATES)('an additive tween and a holder, at %i Hz', (rate) => {
  const line = bezier_path([
    [0, 0],
    [100, 0],
  ]);
  const HOLDERS = {
    tween: (node) => tween(node, 'x', 100, 2),
    chain: (node) => new TweenChain(node, 'x').to(20, 0.4).to(60, 0.8).to(80, 0.4).to(100, 0.4).build(),
    path: (node) => follow_path(node, ['x', 'y'], line, 2),
    keyframes: (node) =>
      keyframes(
        node,
        'x',
        [
          { at: 0.25, value: 25 },
          { at: 1, value: 100 },
        ],
        2,
      ),
    timeline: (node) => new Timeline().add(node, 'x', 25, 0.5).add(node, 'x', 100, 1.5).play(),
  };

  it.each(Object.keys(HOLDERS))('add up, for a %s', (name) => {
    const [half, end] = each_second((node) => all([HOLDERS[name](node), later(0.25, add(node, 32, 1))]), 2, rate);
    expect([half, end]).toEqual([near(50 + 24), 132]);
  });

  it('add up, for a spring', () => {
    const both = (node) => all([spring(node, 'x', 100, { duration: 0.9 }), add(node, 32, 0.5)]);
    expect(each_second(both, 1, rate)).toEqual([132]);
  });

  it('goes on after the holder has ended', () => {
    const both = (node) => all([tween(node, 'x', 100, 0.37), add(node, 32, 2)]);
    expect(each_second(both, 2, rate)).toEqual([near(116), 132]);
  });

  it('gives a holder that starts in mid-move only the rest', () => {
    // The holder goes from 8 to 100, and 24 is added after its start.
    const both = (node) => all([add(node, 32, 2), later(0.5, tween(node, 'x', 100, 1))]);
    expect(each_second(both, 2, rate)).toEqual(near([54 + 8, 124]));
  });

  it('carries on through a takeover', () => {
    // At 0.5 s the value is 25 + 8.
    const three = (node) => all([tween(node, 'x', 100, 2), add(node, 32, 2), later(0.5, tween(node, 'x', 1, 1))]);
    expect(each_second(three, 2, rate)).toEqual(near([17 + 8, 1 + 24]));
  });

  it("leaves the script's next tween to reach its own target", () => {
    const script = (node) => all([sequence([tween(node, 'x', 10, 1), tween(node, 'x', 50, 1)]), add(node, 5, 0.5)]);
    expect(each_second(script, 2, rate)).toEqual([15, 50]);
  });

  it('moves the resting value that a retriggered yoyo inherits', () => {
    const flash = (node) => tween(node, 'x', 100, 0.5, { repeat: 2, repeat_mode: 'yoyo' });
    const three = (node) => all([flash(node), add(node, 8, 0.8), later(0.4, flash(node))]);
    expect(each_second(three, 2, rate)[1]).toBeCloseTo(8, 9);
  });
});

describe('an additive tween', () => {
  it.each([
    ['cancelled', (task) => task.cancel()],
    ['released', (_, scheduler, node) => scheduler.release(node)],
  ])('keeps what it has added when it is %s in mid-tick', (_, stop) => {
    const scheduler = strict_scheduler();
    const node = { x: 1 };
    const task = scheduler.start(add(node, 32, 1));
    scheduler.start(function* () {
      yield* wait(0.25);
      stop(task, scheduler, node);
    });
    scheduler.tick(2);
    expect(node.x).toBe(9);
  });

  it('leaves what it had added on a holder when it is cancelled', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    scheduler.start(tween(node, 'x', 100, 2));
    const task = scheduler.start(add(node, 32, 1));
    scheduler.tick(0.5);
    task.cancel();
    scheduler.tick(2);
    expect(node.x).toBe(116);
  });

  it('stays on a timeline that gains an entry while it plays', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0, y: 0 };
    const timeline = new Timeline().add(node, 'x', 100, 2);
    scheduler.start(timeline.play());
    scheduler.start(add(node, 32, 1));
    scheduler.tick(0.5);
    timeline.add(node, 'y', 5, 1);
    scheduler.tick(3);
    expect(node).toEqual({ x: 132, y: 5 });
  });

  it("adds to the game's own writes", () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    scheduler.start(add(node, 32, 1));
    scheduler.tick(0.5);
    node.x += 1000;
    scheduler.tick(0.5);
    expect(node.x).toBe(1032);
  });

  it('acts as a += on each frame, so a game that sets the value on each frame undoes it', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    scheduler.start(add(node, 32, 1));
    const shown = [1, 2, 3, 4].map(() => {
      node.x = 100;
      scheduler.tick(0.25);
      return node.x;
    });
    expect(shown).toEqual([108, 108, 108, 108]);
  });

  it('loses nothing to a setter that rounds', () => {
    let stored = 0;
    const node = {
      get x() {
        return stored;
      },
      set x(value) {
        stored = Math.round(value);
      },
    };
    const scheduler = strict_scheduler();
    scheduler.start(add(node, 10, 1));
    tick_times(scheduler, 100, 0.01);
    expect(stored).toBe(10);
  });

  it('neither takes over, nor silences a tween in its delay, nor is silenced', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    const tasks = [
      tween(node, 'x', 10, 1, { delay: 1 }),
      add(node, 1, 0.5),
      add(node, 2, 1, { delay: 3 }),
      tween(node, 'x', 20, 1, { delay: 2 }),
    ].map((each) => scheduler.start(each));
    scheduler.tick(4);
    expect([node.x, ...tasks.map(({ result }) => result)]).toEqual([22, true, true, true, true]);
  });

  it('adds to some channels of a vector, also after the game has replaced it', () => {
    const scheduler = strict_scheduler();
    const node = { position: { x: 0, y: 0 } };
    scheduler.start(tween(node, 'position', { x: 100, y: 100 }, 2));
    scheduler.start(tween(node, 'position.y', 8, 1, { additive: true }));
    scheduler.tick(0.5);
    node.position = { ...node.position };
    expect(trace(scheduler, [0.25, 2], () => ({ ...node.position }))).toEqual([
      { x: 37.5, y: 43.5 },
      { x: 100, y: 108 },
    ]);
  });

  it('repeats, goes at a speed, and comes as tween_props, keyframes and Tween.alpha', () => {
    const scheduler = strict_scheduler();
    const node = { x: 1, y: 1, z: 1, alpha: 0.5 };
    const additive = true;
    scheduler.start(add(node, 10, { speed: 10 }, { repeat: 3, repeat_mode: 'incremental' }));
    scheduler.start(tween_props(node, { x: 4, y: 4 }, 1, { additive, repeat: 2, repeat_mode: 'yoyo' }));
    scheduler.start(
      keyframes(
        node,
        'z',
        [
          { at: 0.5, value: 8 },
          { at: 1, value: 2 },
        ],
        2,
        { additive },
      ),
    );
    scheduler.start(Tween.alpha(node, 0.25, 3, { additive }));
    expect(trace(scheduler, [1.5, 1.5], () => ({ ...node }))).toEqual([
      { x: 18, y: 3, z: 6, alpha: 0.625 },
      { x: 31, y: 1, z: 3, alpha: 0.75 },
    ]);
  });

  it('keeps nothing of a shake, and is skipped to its end', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    const task = scheduler.start(all([shake(node, 'x', 9, 1), add(node, 32, 2), tween(node, 'x', 100, 3)]));
    tick_times(scheduler, 10, 1 / 60);
    task.skip();
    expect(node.x).toBe(132);
  });

  it('fails, and writes no NaN, if the property stops being a number', () => {
    const { scheduler, errors } = recording_scheduler();
    const node = { x: 0 };
    scheduler.start(add(node, 32, 1));
    node.x = undefined;
    scheduler.tick(0.5);
    expect([node.x, errors.map(String)]).toEqual([undefined, [expect.stringContaining("the value of 'x'")]]);
  });

  const additive = { additive: true };
  it.each([
    ['from', () => add({ x: 0 }, 1, 1, { from: 2 })],
    ['true or false', () => add({ x: 0 }, 1, 1, { additive: 1 })],
    ['speed', () => add({ x: 0 }, () => 1, { speed: 1 })],
    ['can be added', () => tween({ tint: 0xff0000 }, 'tint', 0xff, 1, additive)],
    ['only for a tween', () => tween_value(0, 1, 1, () => {}, additive)],
    ['only for a tween', () => new TweenChain({ x: 0 }, 'x').to(1, 1, additive)],
  ])('refuses bad input: %s', (words, call) => expect_refusal(call, TypeError, [words]));
});
