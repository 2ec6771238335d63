/** The Phaser table of the migration page, row by row, against Phaser's own tween manager. */
import './support/page.js';
import { easing_by_name, follow_path, sequence, spline_path, stagger, tween, tween_value, wait } from 'cotween';
import * as Phaser from 'phaser';
import { beforeAll, expect, it } from 'vitest';
import { import_recipe } from '../docs/sandbox.js';
import { at, film, film_ours, gap, rows_under, strict_scheduler } from './support/twins.js';
import { boot_scene } from './support/phaser.js';

let scene, tweens;

beforeAll(async () => {
  scene = await boot_scene(Phaser);
  tweens = scene.tweens;
});

/** One frame of the manager, which would otherwise read the wall clock. */
function step(milliseconds) {
  tweens.getDelta = () => milliseconds;
  tweens.update();
}

/** Phaser loses up to a frame at each start, so it is played in frames that are too short for that to show. */
const SHORT_FRAME = 1 / 32;

async function film_phaser(play, after_tick) {
  const frames = await film(play, (dt) => {
    for (let left = dt * 1000; left > 0; left -= SHORT_FRAME) step(SHORT_FRAME);
    after_tick?.();
  });
  tweens.killAll().resumeAll().setGlobalTimeScale(1);
  return frames;
}

function expect_close(ours, theirs, tolerance = 0.005) {
  expect(theirs, 'something moves').not.toEqual(theirs.map(() => theirs[0]));
  ours.forEach((frame, index) => {
    for (const key of Object.keys(frame))
      expect(Math.abs(frame[key] - theirs[index][key]), `${key} on frame ${index}`).toBeLessThan(tolerance);
  });
}

const same = async (theirs, ours) => expect_close(await film_ours(ours), await film_phaser(theirs));
const near = (value) => expect.closeTo(value, 2);

// No cycle of 0.71 s ends on a frame of the film, where the two could be on either side of a jump.
const add = (obj, config) => tweens.add({ targets: obj, x: 5, duration: 710, ...config });
const to = (obj, scheduler, opts) => scheduler.to(obj, { x: 5 }, 0.71, opts);

/** The films of one tween of `x` to 5: with our `opts`, then with Phaser's `config`. */
const films = async (config, opts) => [
  await film_ours((obj, scheduler) => void to(obj, scheduler, opts)),
  await film_phaser((obj) => void add(obj, config)),
];
const same_tween = async (config, opts) => expect_close(...(await films(config, opts)));
const same_yoyo = (config, opts) =>
  same_tween({ ease: 'Quad', yoyo: true, ...config }, { easing: 'quad.out', repeat_mode: 'rewind', ...opts });

/** One tween, with something done to it half a second in. */
const same_control = (theirs, ours) =>
  same(
    (obj) => theirs.bind(null, add(obj, { repeat: 1 }), obj),
    (obj, scheduler) => ours.bind(null, to(obj, scheduler, { repeat: 2 }), scheduler, obj),
  );

async function same_easings(names) {
  for (const [ease, easing] of Object.entries(names)) {
    expect(gap(easing_by_name(easing), Phaser.Tweens.Builders.GetEaseFunction(ease)), ease).toBeLessThan(0.001);
    await same_tween({ ease }, { easing });
  }
}

const make_path = () => new Phaser.Curves.Path(20, 30).splineTo([120, 90, 220, 10]).lineTo(320, -60);

/** The films of a sprite that starts at (7, 9), with its rotation in `z`: ours, then a PathFollower's. */
async function path_films(config, points, opts) {
  const follower = scene.add.follower(make_path(), 7, 9, '__WHITE');
  let shown;
  const theirs = await film_phaser(
    (obj) => void ((shown = obj), follower.startFollow(config)),
    () => {
      follower.pathUpdate();
      Object.assign(shown, { x: follower.x, y: follower.y, z: follower.rotation });
    },
  );
  const ours = await film_ours((obj, scheduler) => {
    const sprite = scene.add.sprite(7, 9, '__WHITE');
    const on_step = () => Object.assign(obj, { x: sprite.x, y: sprite.y, z: sprite.rotation });
    scheduler.start(follow_path(sprite, ['x', 'y'], spline_path(points), 2, { ...opts, on_step }));
  });
  return [ours, theirs];
}

const ROWS = {
  '`tweens.add({ targets: obj, x: 5, duration: 700 })`': () =>
    same(
      (obj) => void tweens.add({ targets: obj, x: 5, duration: 700 }),
      (obj, scheduler) => void scheduler.to(obj, { x: 5 }, 0.7),
    ),
  '`targets: [a, b], delay: tweens.stagger(100)`'() {
    const parts = (obj) =>
      ['x', 'y', 'z'].map((key) =>
        Object.defineProperty({}, 'x', {
          get: () => obj[key],
          set(value) {
            obj[key] = value;
          },
        }),
      );
    return same(
      (obj) => void add(parts(obj), { delay: tweens.stagger(100) }),
      (obj, scheduler) =>
        void scheduler.start(
          stagger(
            0.1,
            parts(obj).map((part) => tween(part, 'x', 5, 0.71)),
          ),
        ),
    );
  },
  "`x: '+=5'`": () =>
    same(
      (obj) => void add(Object.assign(obj, { x: 3 }), { x: '+=5' }),
      (obj, scheduler) => void to(Object.assign(obj, { x: 3 }), scheduler, { relative: true }),
    ),
  async '`x: { from: 2, to: 5 }`'() {
    await same_tween({ x: { from: 2, to: 5 } }, { from: { x: 2 } });
    const delayed = await films({ x: { from: 2, to: 5 }, delay: 600 }, { from: { x: 2 }, delay: 0.6 });
    expect(delayed.map((frames) => at(frames, 0.5).x)).toEqual([2, 0]);
    expect_close(...delayed.map((frames) => frames.slice(10)));
  },
  async '`x: () => goal`'() {
    const moving_goal = (start) => (obj, scheduler) => {
      let goal = 5;
      start(obj, () => goal, scheduler);
      return () => (goal = 9);
    };
    const theirs = await film_phaser(moving_goal((obj, x) => add(obj, { x })));
    expect_close(await film_ours(moving_goal((obj, x, scheduler) => scheduler.to(obj, { x: x() }, 0.71))), theirs);
    expect(() => strict_scheduler().to({ x: 0 }, { x: () => 5 }, 1)).toThrow('got a function');
    const followed = await film_ours(moving_goal((obj, x, scheduler) => scheduler.start(tween(obj, 'x', x, 0.71))));
    expect(at(followed, 4).x).toBe(9);
  },
  "`ease: 'Linear'`, `'Power2'`, `'Sine.easeInOut'`": () =>
    same_easings({ Linear: 'linear', Power2: 'power2', 'Sine.easeInOut': 'sine.inOut' }),
  "`ease: 'Back'`, `'Bounce'`, `'Elastic'`": () =>
    same_easings({ Back: 'back.out', Bounce: 'bounce.out', Elastic: 'elastic.out(1, 0.1)' }),
  async '`repeat: 1`, `repeat: -1`'() {
    await same_tween({ repeat: 1 }, { repeat: 2 });
    await same_tween({ repeat: -1 }, { repeat: -1 });
  },
  '`yoyo: true`': () => same_yoyo({}, { repeat: 2 }),
  '`yoyo: true, repeat: 2`': () =>
    same(
      (obj) => void add(obj, { duration: 500, ease: 'Quad', yoyo: true, repeat: 2 }),
      (obj, scheduler) =>
        void scheduler.to(obj, { x: 5 }, 0.5, { easing: 'quad.out', repeat: 6, repeat_mode: 'rewind' }),
    ),
  '`yoyo: true, hold: 200`': () => same_yoyo({ hold: 200 }, { repeat: 2, repeat_delay: 0.2 }),
  async '`yoyo: true, repeatDelay: 300`'() {
    const { hop } = await import_recipe('docs/migrating.md', 'function* hop');
    const config = { y: -5, duration: 400, ease: 'Quad', yoyo: true, hold: 200, repeat: -1, repeatDelay: 330 };
    await same(
      (obj) => void tweens.add({ targets: obj, ...config }),
      (obj, scheduler) => void scheduler.start(hop(obj)),
    );
    // To rest at both ends, Phaser needs a hold as well.
    await same_yoyo({ repeat: -1, repeatDelay: 300, hold: 300 }, { repeat: -1, repeat_delay: 0.3 });
    const [ours, theirs] = await films(
      { yoyo: true, repeat: -1, repeatDelay: 300 },
      { repeat_mode: 'rewind', repeat: -1, repeat_delay: 0.3 },
    );
    expect([at(ours, 1).x, at(theirs, 1).x]).toEqual([5, near(5 * (2 - 1 / 0.71))]);
  },
  '`hold: 200`, with no `yoyo`': () =>
    same(
      (obj) => void add(obj, { hold: 200, repeat: 1, onComplete: () => obj.z++ }),
      (obj, scheduler) =>
        void scheduler.start(function* () {
          yield* tween(obj, 'x', 5, 0.71, { repeat: 2, repeat_delay: 0.2 });
          yield* wait(0.2);
          obj.z++;
        }),
    ),
  async '`repeatDelay: 300`, with no `yoyo`'() {
    const both = await films({ repeat: 1, repeatDelay: 300 }, { repeat: 2, repeat_delay: 0.3 });
    expect(both.map((frames) => at(frames, 1).x)).toEqual([5, 0]);
    expect_close(...both.map((frames) => frames.slice(16)));
  },
  async '`onUpdate`, `onComplete`'() {
    await same(
      (obj) => void add(obj, { onUpdate: () => (obj.y = obj.x), onComplete: () => obj.z++ }),
      (obj, scheduler) => void to(obj, scheduler, { on_step: () => (obj.y = obj.x), on_complete: () => obj.z++ }),
    );
    const [scheduler, calls] = [strict_scheduler(), { theirs: 0, ours: 0 }];
    add({ x: 0, y: 0 }, { y: 5, onUpdate: () => calls.theirs++ });
    step(100);
    scheduler.to({ x: 0, y: 0 }, { x: 5, y: 5 }, 1, { on_step: () => calls.ours++ });
    step(100);
    scheduler.tick(0.1);
    tweens.killAll();
    expect(calls).toEqual({ theirs: 2, ours: 1 });
  },
  '`onYoyo`, `onRepeat`': () =>
    same(
      (obj) => void add(obj, { yoyo: true, repeat: 1, onYoyo: () => obj.y++, onRepeat: () => obj.z++ }),
      (obj, scheduler) =>
        void to(obj, scheduler, {
          repeat: 4,
          repeat_mode: 'rewind',
          on_repeat: (index) => (index % 2 ? obj.z++ : obj.y++),
        }),
    ),
  '`tweens.chain({ targets, tweens })`': () =>
    same(
      (obj) =>
        void tweens.chain({
          targets: obj,
          tweens: [
            { x: 5, duration: 700 },
            { y: 5, duration: 1000 },
          ],
        }),
      (obj, scheduler) => void scheduler.start(sequence([tween(obj, 'x', 5, 0.7), tween(obj, 'y', 5, 1)])),
    ),
  '`tweens.addCounter({ from: 2, to: 5 })`': () =>
    same(
      (obj) => void tweens.addCounter({ from: 2, to: 5, onUpdate: (counter) => (obj.x = counter.getValue()) }),
      (obj, scheduler) => void scheduler.start(tween_value(2, 5, 1, (value) => (obj.x = value))),
    ),
  '`tweens.killTweensOf(obj)`': () =>
    same_control(
      (_, obj) => tweens.killTweensOf(obj),
      (_, scheduler, obj) => scheduler.cancel(obj),
    ),
  async '`stop()`, `pause()`, `resume()`, `setTimeScale(2)`'() {
    await same_control(
      (each) => each.stop(),
      (task) => task.cancel(),
    );
    await same_control(
      (each) => [each.pause(), tweens.addCounter({ onComplete: () => each.resume() })],
      (task, scheduler) => [task.pause(), scheduler.after(1, () => task.resume())],
    );
    await same_control(
      (each) => each.setTimeScale(2),
      (task) => (task.speed = 2),
    );
  },
  async '`complete()`'() {
    const theirs = await film_phaser((obj) => {
      const each = add(obj, { duration: 1000, onComplete: () => obj.z++ });
      return () => each.complete();
    });
    const ours = await film_ours((obj, scheduler) => {
      const task = scheduler.to(obj, { x: 5 }, 1, { on_complete: () => obj.z++ });
      return () => task.skip();
    });
    expect([at(ours, 0.5), at(theirs, 0.5), at(theirs, 4)]).toMatchObject([
      { x: 5, z: 1 },
      { x: near(2.5), z: 1 },
      { x: near(2.5), z: 1 },
    ]);
  },
  async '`tweens.pauseAll()`, `tweens.timeScale = 2`'() {
    await same_control(
      () => tweens.pauseAll(),
      (_, scheduler) => (scheduler.paused = true),
    );
    await same_control(
      () => (tweens.timeScale = 2),
      (_, scheduler) => (scheduler.speed = 2),
    );
  },
  async "`updateTo('x', goal)`"() {
    const theirs = await film_phaser((obj) => {
      const each = add(obj, { duration: 1000 });
      return () => each.updateTo('x', -5);
    });
    const ours = await film_ours((obj, scheduler) => {
      let goal = 5;
      scheduler.start(tween(obj, 'x', () => goal, 1));
      return () => (goal = -5);
    });
    expect_close(ours, theirs);
    const turned = await film_ours((obj, scheduler) => {
      scheduler.to(obj, { x: 5 }, 1);
      return () => scheduler.to(obj, { x: -5 }, 0.5);
    });
    const next_frame = (frames) => at(frames, 0.5625).x - at(frames, 0.5).x;
    expect([next_frame(ours), next_frame(turned)]).toEqual([near(-5.3125), near(-7.5 / 8)]);
  },
  // The path is some 380 pixels long, and each library measures it in its own way.
  async '`startFollow({ duration: 2000, positionOnPath: true })`'() {
    expect_close(
      ...(await path_films({ duration: 2000, positionOnPath: true }, make_path().getSpacedPoints(100))),
      0.5,
    );
  },
  async '`startFollow(2000)`, from where the follower stands'() {
    const points = make_path().getSpacedPoints(100);
    const offsets = points.map(({ x, y }) => ({ x: x - points[0].x, y: y - points[0].y }));
    expect_close(...(await path_films(2000, offsets, { relative: true })), 0.5);
  },
  async '`rotateToPath: true`'() {
    const config = { duration: 2000, positionOnPath: true, rotateToPath: true };
    const both = await path_films(config, make_path().getSpacedPoints(100), { face: 'rotation' });
    // Phaser faces along the last frame's move, so its angle lies between ours on that frame and this.
    const [ours, theirs] = both.map((frames) => frames.slice(0, 31).map(({ z }) => z));
    expect(Math.max(...theirs) - Math.min(...theirs)).toBeGreaterThan(1);
    for (let frame = 1; frame < ours.length; frame++) {
      expect(theirs[frame]).toBeGreaterThan(Math.min(ours[frame - 1], ours[frame]) - 0.03);
      expect(theirs[frame]).toBeLessThan(Math.max(ours[frame - 1], ours[frame]) + 0.03);
    }
  },
};

it.each(Object.entries(ROWS))('%s', (_, check) => check());

it('every row has a test', () => {
  expect(Object.keys(ROWS)).toEqual(rows_under('From Phaser'));
});

it.each([
  ['its first frame', {}, {}, [4, 5]],
  ['the end of a delay', { delay: 150 }, { delay: 0.15 }, [2, 3.5]],
])('Phaser loses time at %s', (_, config, opts, values) => {
  const [scheduler, theirs, ours] = [strict_scheduler(), { x: 0 }, { x: 0 }];
  add(theirs, { x: 10, duration: 1000, ...config });
  scheduler.to(ours, { x: 10 }, 1, opts);
  for (let frame = 0; frame < 5; frame++) {
    step(100);
    scheduler.tick(0.1);
  }
  tweens.killAll();
  expect([theirs.x, ours.x]).toEqual(values.map(near));
});

it('Phaser loses time at the end of a hold', () => {
  const obj = { x: 0 };
  add(obj, { x: 4, duration: 400, hold: 150, yoyo: true });
  // One frame to start, four to get there, two to hold, and one back.
  for (let frame = 0; frame < 8; frame++) step(100);
  tweens.killAll();
  expect(obj.x).toEqual(near(3));
});

it('an older tween shows again in Phaser, and not in cotween', async () => {
  const theirs = await film_phaser((obj) => {
    add(obj, { duration: 3000 });
    return () => add(obj, { x: -5 });
  });
  const ours = await film_ours((obj, scheduler) => {
    scheduler.to(obj, { x: 5 }, 3);
    return () => scheduler.to(obj, { x: -5 }, 0.71);
  });
  expect([at(theirs, 4).x, at(ours, 4).x]).toEqual([5, -5]);
});
