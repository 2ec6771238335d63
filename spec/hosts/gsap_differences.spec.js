/** Where the migration page says that GSAP and cotween part, and what it advises there. */
import { Scheduler, curve, easing_by_name, steps, tween, tween_value } from 'cotween';
import { transformSync } from 'esbuild';
import { CustomEase } from 'gsap/CustomEase.js';
import { gsap } from 'gsap/gsap-core.js';
import { expect, it } from 'vitest';
import { examples_of } from '../docs/pages.js';
import {
  at,
  expect_same_film,
  film_gsap,
  film_ours,
  gap,
  gsap_ticker,
  roughly,
  rows_under,
  settle,
} from './support/twins.js';

CustomEase.register(gsap);

const LINEAR = { duration: 1, ease: 'none' };

/** The object at one time: in GSAP, then in cotween. */
const both_at = async (seconds, theirs, ours) => [
  at(await film_gsap(theirs), seconds),
  at(await film_ours(ours), seconds),
];

const TIMING = {
  async 'A tween is started in a delayed call or `onComplete`'() {
    const states = await both_at(
      1,
      (obj) => {
        gsap.delayedCall(0.45, () => void gsap.to(obj, { x: 1, ...LINEAR }));
        gsap.to({ x: 0 }, { x: 1, duration: 0.45, onComplete: () => void gsap.to(obj, { y: 1, ...LINEAR }) });
        void gsap.delayedCall(0.45, () => {}).then(() => void gsap.to(obj, { z: 1, ...LINEAR }));
      },
      (obj, scheduler) => {
        scheduler.after(0.45, () => void scheduler.to(obj, { x: 1 }, 1));
        scheduler.to({ x: 0 }, { x: 1 }, 0.45, { on_complete: () => void scheduler.to(obj, { y: 1 }, 1) });
        void scheduler.after(0.45).then(() => void scheduler.to(obj, { z: 1 }, 1));
      },
    );
    expect(states).toEqual(
      roughly([
        { x: 0.5, y: 0.5, z: 0.5 },
        { x: 0.55, y: 0.55, z: 0.5 },
      ]),
    );
  },
  async 'The game sets a property just after starting its tween'() {
    const states = await both_at(
      0.5,
      (obj) => {
        gsap.to(obj, { x: 10, ...LINEAR });
        obj.x = 4;
      },
      (obj, scheduler) => {
        scheduler.to(obj, { x: 10 }, 1);
        obj.x = 4;
      },
    );
    expect(states).toMatchObject([{ x: 7 }, { x: 5 }]);
  },
  async 'Two tweens move one property, with no `overwrite`'() {
    const states = await both_at(
      4,
      (obj) => {
        gsap.to(obj, { x: 5, duration: 3, onComplete: () => obj.z++ });
        return () => gsap.to(obj, { x: -5, duration: 1 });
      },
      (obj, scheduler) => {
        scheduler.to(obj, { x: 5 }, 3, { on_complete: () => obj.z++ });
        return () => scheduler.to(obj, { x: -5 }, 1);
      },
    );
    expect(states).toMatchObject([
      { x: 5, z: 1 },
      { x: -5, z: 0 },
    ]);
  },
  async 'A tween starts while an older one is in its `delay`'() {
    const states = await both_at(
      4,
      (obj) => {
        gsap.to(obj, { x: 5, y: 5, duration: 1, delay: 2 });
        gsap.to(obj, { y: -5, duration: 1, overwrite: 'auto' });
        return () => gsap.to(obj, { x: -5, duration: 1, overwrite: 'auto' });
      },
      (obj, scheduler) => {
        scheduler.to(obj, { x: 5, y: 5 }, 1, { delay: 2 });
        scheduler.to(obj, { y: -5 }, 1);
        return () => scheduler.to(obj, { x: -5 }, 1);
      },
    );
    expect(states).toMatchObject([
      { x: 5, y: 5 },
      { x: -5, y: 5 },
    ]);
  },
  async 'A repeat has a `repeatDelay`'() {
    const repeats_at = async (seconds) => {
      const states = await both_at(
        seconds,
        (obj) => void gsap.to(obj, { x: 5, duration: 1, repeat: 1, repeatDelay: 1, onRepeat: () => obj.z++ }),
        (obj, scheduler) =>
          void scheduler.to(obj, { x: 5 }, 1, { repeat: 2, repeat_delay: 1, on_repeat: () => obj.z++ }),
      );
      return states.map(({ z }) => z);
    };
    expect([await repeats_at(1.125), await repeats_at(2.125)]).toEqual([
      [0, 1],
      [1, 1],
    ]);
  },
  async 'A delayed call has no delay'() {
    const [calls, tick, scheduler] = [[], gsap_ticker(), new Scheduler()];
    gsap.delayedCall(0, () => calls.push('theirs'));
    void scheduler.after(0, () => calls.push('ours')).then(() => calls.push('awaited'));
    await settle();
    expect(calls).toEqual(['ours']);
    tick(0.1);
    scheduler.tick(0.1);
    await settle();
    expect(calls).toEqual(['ours', 'theirs', 'awaited']);
  },
  'Several callbacks fall due in one frame'() {
    const [theirs, ours, tick, scheduler] = [[], [], gsap_ticker(), new Scheduler()];
    for (const seconds of [0.5, 0.25]) {
      gsap.delayedCall(seconds, () => theirs.push(seconds));
      scheduler.after(seconds, () => ours.push(seconds));
    }
    gsap.to({ x: 0 }, { x: 1, duration: 0.5, lazy: false, onComplete: () => theirs.push('tween') });
    scheduler.to({ x: 0 }, { x: 1 }, 0.5, { on_complete: () => ours.push('tween') });
    tick(1);
    scheduler.tick(1);
    expect([theirs, ours]).toEqual([
      [0.5, 0.25, 'tween'],
      [0.25, 'tween', 0.5],
    ]);
  },
  async 'A callback kills a tween or a delayed call'() {
    const states = await both_at(
      0.5,
      (obj) => {
        const kill = () => gsap.killTweensOf(obj, 'x');
        gsap.delayedCall(0.5, kill);
        gsap.to(obj, { x: 16, ...LINEAR });
        gsap.to(obj, { y: 16, ...LINEAR });
      },
      (obj, scheduler) => {
        scheduler.after(0.5, () => scheduler.release(obj, 'x'));
        scheduler.to(obj, { x: 16 }, 1);
        scheduler.to(obj, { y: 16 }, 1);
      },
    );
    expect(states).toMatchObject([
      { x: 7, y: 7 },
      { x: 8, y: 8 },
    ]);
  },
};

const EASINGS = {
  '`back.inOut`'() {
    const theirs = gsap.parseEase('back.inOut');
    expect(gap(easing_by_name('back.inOut(1.70158)'), theirs)).toBeLessThan(1e-12);
    expect(easing_by_name('back.inOut')(0.8)).toBeGreaterThan(theirs(0.8) + 0.01);
  },
  '`steps(4)`'() {
    const theirs = gsap.parseEase('steps(4)');
    expect(gap((t) => Math.min(Math.floor(t * 5), 4) / 4, theirs)).toBe(0);
    expect([theirs(0.9), steps(4)(0.9)]).toEqual([1, 0.75]);
  },
  '`expo.in`, `expo.out`, `expo.inOut`'() {
    for (const name of ['expo.in', 'expo.out', 'expo.inOut'])
      expect(gap(easing_by_name(name), gsap.parseEase(name))).toBeLessThan(0.008);
  },
  async 'A `CustomEase` that ends at 0, as a wiggle does'() {
    const path = 'M0,0 0.25,1 0.75,-1 1,0';
    const wiggle = curve(path);
    const theirs = await film_gsap(
      (obj) => void gsap.to(obj, { x: 5, duration: 1, ease: CustomEase.create('', path) }),
    );
    const ours = await film_ours((obj, scheduler) => {
      scheduler.start(tween_value(0, 1, 1, (t) => (obj.x = 5 * wiggle(t))));
    });
    expect_same_film(ours, theirs);
    expect(at(await film_ours((obj, scheduler) => void scheduler.to(obj, { x: 5 }, 1, wiggle)), 1).x).toBe(5);
  },
};

it.each(Object.entries({ ...TIMING, ...EASINGS }))('%s', (_, check) => check());

it('every row has a test', () => {
  expect([Object.keys(TIMING), Object.keys(EASINGS)]).toEqual([rows_under('Timing'), rows_under('Easings')]);
});

it("in both, a kill of an object leaves its scale's tween", async () => {
  const states = await both_at(
    4,
    (obj) => {
      gsap.to((obj.scale = { x: 0 }), { x: 5, duration: 1 });
      return () => gsap.killTweensOf(obj);
    },
    (obj, scheduler) => {
      scheduler.to((obj.scale = { x: 0 }), { x: 5 }, 1);
      return () => scheduler.cancel(obj);
    },
  );
  expect(states.map(({ scale }) => scale.x)).toEqual([5, 5]);
});

it("killTweensOf reaches a timeline's steps, as a cancel reaches those of an owned script", async () => {
  const theirs = await film_gsap((obj) => {
    gsap.timeline({ defaults: LINEAR }).to(obj, { x: 5 }).to(obj, { y: 5 });
    return () => gsap.killTweensOf(obj);
  });
  const stopped_by = (method) =>
    film_ours((obj, scheduler) => {
      function* script() {
        yield* tween(obj, 'x', 5, 1);
        yield* tween(obj, 'y', 5, 1);
      }
      scheduler.start(script, { owner: obj });
      return () => scheduler[method](obj);
    });
  expect_same_film(await stopped_by('cancel'), theirs);
  expect(at(await stopped_by('release'), 4)).toMatchObject({ x: 2.5, y: 5 });
});

it("the page's delays are those of GSAP's stagger", async () => {
  const example = examples_of('docs/migrating.md').find(({ code }) => code.includes('function drop'));
  const { drop } = await import(
    `data:text/javascript,${encodeURIComponent(transformSync(example.code, { loader: 'ts' }).code)}`
  );
  const [theirs, ours] = [0, 1].map(() => Array.from({ length: 24 }, () => ({ y: 0 })));
  const [tick, scheduler] = [gsap_ticker(), new Scheduler()];
  gsap.to(theirs, { y: 100, ...LINEAR, stagger: { each: 0.1, from: 'center', grid: [3, 8] } });
  drop(scheduler, ours);
  tick(0.9);
  scheduler.tick(0.9);
  expect(ours).toEqual(roughly(theirs.map(({ y }) => ({ y }))));
});
