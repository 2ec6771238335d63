/** Short tweens hand their rows and outputs on to later ones. None of that may show in a value. */
import { EASING_FUNCTIONS, TweenChain, tween } from 'cotween';
import { describe, expect, it } from 'vitest';
import { recording_scheduler, strict_scheduler, tick_times } from '../support/schedulers.js';

it('tweens that come and go on every frame each keep to their own line, and end exactly', () => {
  const scheduler = strict_scheduler();
  const lives = [];
  for (let frame = 0; frame < 60; frame++) {
    for (let index = 0; index < (frame * 7) % 5; index++) {
      const [frames, to] = [2 + ((frame + 3 * index) % 9), 0.1 * frame + index];
      const object = { x: -0.7, point: { x: -0.7, y: 0.3 } };
      const tasks = [tween(object, 'x', to, frames / 8), tween(object, 'point', { x: to, y: 1 }, frames / 8)].map(
        (each) => scheduler.start(each),
      );
      lives.push({ object, tasks, frames, to, played: 0 });
    }
    // A pause takes a tween's row away, with the ends that it had in it.
    const paused = lives[(frame * 13) % lives.length];
    for (const task of paused?.tasks ?? []) task.pause();
    scheduler.tick(1 / 8);
    for (const task of paused?.tasks ?? []) task.resume();
    for (const life of lives) {
      const { object, frames, to } = life;
      if (life !== paused) life.played++;
      if (life.played >= frames) expect(object).toEqual({ x: to, point: { x: to, y: 1 } });
      else
        for (const { x } of [object, object.point])
          expect(x).toBeCloseTo(-0.7 + ((to + 0.7) * life.played) / frames, 9);
    }
  }
  expect(lives.length).toBe(120);
});

class Rounding {
  #x = 0;
  get x() {
    return Math.round(this.#x);
  }
  set x(x) {
    this.#x = x;
  }
  get exact() {
    return this.#x;
  }
}

it.each([
  ['with a start value', (object) => new TweenChain(object, 'x', 0)],
  ['with none', (object) => new TweenChain(object, 'x')],
])("each step of a chain %s goes on from the last one's target, not from what the setter made of it", (_, chain) => {
  const scheduler = strict_scheduler();
  const object = new Rounding();
  const steps = chain(object).to(0.25, 1).to(1.25, 1).wait(1).to(2.25, 1).to(1, 1, { relative: true }).to(4.25, 1);
  scheduler.start(steps.build());
  const seen = [];
  tick_times({ tick: (dt) => (scheduler.tick(dt), seen.push(object.exact)) }, 12, 0.5);
  expect(seen).toEqual([0.125, 0.25, 0.75, 1.25, 1.25, 1.25, 1.75, 2.25, 2.75, 3.25, 3.75, 4.25]);
});

it.each(['before', 'after'])('a tween is written once on the frame when a setter %s it changes its speed', (place) => {
  const scheduler = strict_scheduler();
  const written = [];
  const hurrier = {
    get x() {
      return 0;
    },
    set x(_) {
      task.speed = 2;
    },
  };
  const hurried = {
    get x() {
      return 0;
    },
    set x(x) {
      written.push(x);
    },
  };
  if (place === 'before') scheduler.start(tween(hurrier, 'x', 1, 1));
  const task = scheduler.start(tween(hurried, 'x', 100, 1));
  if (place === 'after') scheduler.start(tween(hurrier, 'x', 1, 1));
  tick_times(scheduler, 2, 0.25);
  expect(written).toEqual([25, 75]);
});

it.each([
  ['cancels its own task', (task) => task.cancel()],
  ['changes its own speed twice', (task) => ((task.speed = 2), (task.speed = 3))],
])('the error of a setter that %s and then throws is reported, and harms no other tween', (_, act) => {
  const { scheduler, errors } = recording_scheduler();
  const failure = new Error('planned');
  const [before, after] = [{ x: 0 }, { x: 0 }];
  const faulty = {
    get x() {
      return 0;
    },
    set x(_) {
      act(task);
      throw failure;
    },
  };
  scheduler.start(tween(before, 'x', 100, 1));
  const task = scheduler.start(tween(faulty, 'x', 100, 1));
  scheduler.start(tween(after, 'x', 100, 1));
  tick_times(scheduler, 2, 0.25);
  expect([before.x, after.x, new Set(errors), scheduler.size]).toEqual([50, 50, new Set([failure]), 2]);
});

describe('a step that starts on a frame', () => {
  /** What a setter is given by the tick that ends one step, and so starts the next. */
  function writes_at_the_join(easing, fields) {
    const writes = [];
    const object = {
      ...fields,
      get x() {
        return writes.at(-1) ?? 0;
      },
      set x(x) {
        writes.push(x);
      },
    };
    const scheduler = strict_scheduler();
    scheduler.start(function* () {
      yield* tween(object, 'x', 0.3, 0.5);
      yield* tween(object, 'x', 8.3, 0.5, easing);
    });
    scheduler.tick(0.5);
    return writes;
  }

  describe.each([
    ['an object', {}],
    ['an object that can die', { destroyed: false }],
  ])('on %s', (_, fields) => {
    it('writes its exact start value, with every built-in easing', () => {
      const easings = Object.values(EASING_FUNCTIONS);
      expect(easings.map((easing) => writes_at_the_join(easing, fields))).toEqual(easings.map(() => [0.3, 0.3]));
    });

    it("asks a user's easing, which may not start at 0", () => {
      expect(writes_at_the_join((t) => 0.25 + t / 2, fields)).toEqual([0.3, expect.closeTo(2.3, 12)]);
    });
  });
});
