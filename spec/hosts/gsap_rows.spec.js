/** The main GSAP table of the migration page, row by row. */
import {
  Scheduler,
  Timeline,
  cubic_bezier,
  curve,
  easing_by_name,
  follow,
  keyframes,
  lerp_round,
  lerp_string,
  stagger,
  tween,
} from 'cotween';
import { CustomEase } from 'gsap/CustomEase.js';
import { gsap } from 'gsap/gsap-core.js';
import { expect, it, onTestFinished, vi } from 'vitest';
import { at, expect_same_film, film_gsap, film_ours, gap, rows_under } from './support/twins.js';

CustomEase.register(gsap);

const same = async (theirs, ours) => expect_same_film(await film_ours(ours), await film_gsap(theirs));
const LINEAR = { duration: 1, ease: 'none' };

/** One tween of `x` to 5 over a second, with GSAP's `vars` and with our `opts`. */
const same_tween = (vars, opts) =>
  same(
    (obj) => void gsap.to(obj, { x: 5, ...LINEAR, ...vars }),
    (obj, scheduler) => void scheduler.to(obj, { x: 5 }, 1, opts),
  );

/** The same, with something done to it half way. */
const same_control = (theirs, ours) =>
  same(
    (obj) => theirs.bind(null, gsap.to(obj, { x: 5, ...LINEAR, repeat: 1 })),
    (obj, scheduler) => ours.bind(null, scheduler.to(obj, { x: 5 }, 1, { repeat: 2 })),
  );

/** The start times of a stagger's members. */
function gsap_starts(count, options) {
  const items = Array.from({ length: count }, () => ({ x: 0 }));
  const { timeline } = gsap.to(items, { x: 1, duration: 1, stagger: options });
  return items.map((item) => timeline.getTweensOf(item)[0].startTime());
}

function our_starts(count, ...options) {
  const [scheduler, items] = [new Scheduler(), Array.from({ length: count }, () => ({ x: 0 }))];
  scheduler.start(
    stagger(
      0.1,
      items.map((item) => tween(item, 'x', 10, 10)),
      ...options,
    ),
  );
  scheduler.tick(5);
  return items.map(({ x }) => 5 - x);
}

const ROWS = {
  '`gsap.to(obj, { x: 5, duration: 1 })`': () =>
    same(
      (obj) => void gsap.to(obj, { x: 5, duration: 1 }),
      (obj, scheduler) => void scheduler.to(obj, { x: 5 }, 1, 'power1.out'),
    ),
  '`await gsap.to(...)`': () =>
    same(
      (obj) => void gsap.to(obj, { x: 5, ...LINEAR, duration: 0.3 }).then(() => void gsap.to(obj, { y: 5, ...LINEAR })),
      (obj, scheduler) => void scheduler.to(obj, { x: 5 }, 0.3).then(() => void scheduler.to(obj, { y: 5 }, 1)),
    ),
  '`gsap.killTweensOf(obj)`': () =>
    same(
      (obj) => {
        void gsap.to(obj, { x: 5, ...LINEAR }).then(() => (obj.z = 1));
        gsap.to(obj, { y: 5, ...LINEAR, delay: 1 });
        return () => gsap.killTweensOf(obj);
      },
      (obj, scheduler) => {
        void scheduler.to(obj, { x: 5 }, 1).then(() => (obj.z = 1));
        scheduler.to(obj, { y: 5 }, 1, { delay: 1 });
        return () => scheduler.cancel(obj);
      },
    ),
  async "`gsap.killTweensOf(obj, 'x')`"() {
    const theirs = (targets) =>
      film_gsap((obj) => {
        void gsap.to(obj, { ...targets, ...LINEAR }).then(() => (obj.z = 1));
        return () => gsap.killTweensOf(obj, 'x');
      });
    const ours = (targets) =>
      film_ours((obj, scheduler) => {
        void scheduler.to(obj, targets, 1).then((result) => (obj.z = result ? 1 : -1));
        return () => scheduler.release(obj, 'x');
      });
    expect_same_film(await ours({ x: 5, y: 5 }), await theirs({ x: 5, y: 5 }));
    expect(at(await theirs({ x: 5 }), 4)).toEqual({ x: 2.5, y: 0, z: 0 });
    expect(at(await ours({ x: 5 }), 4)).toEqual({ x: 2.5, y: 0, z: -1 });
  },
  async '`gsap.set(obj, { x: 5 })`'() {
    await same(
      (obj) => () => [gsap.set(obj, { x: 5 }), (obj.y = obj.x)],
      (obj, scheduler) => () => [scheduler.to(obj, { x: 5 }, 0), (obj.y = obj.x)],
    );
    const theirs = await film_gsap((obj) => {
      gsap.to(obj, { x: 2, ...LINEAR });
      return () => gsap.set(obj, { x: 5 });
    });
    const ours = await film_ours((obj, scheduler) => {
      scheduler.to(obj, { x: 2 }, 1);
      return () => scheduler.to(obj, { x: 5 }, 0);
    });
    expect([at(theirs, 0.5).x, at(theirs, 4).x]).toEqual([5, 2]);
    expect([at(ours, 0.5).x, at(ours, 4).x]).toEqual([5, 5]);
  },
  async "`x: '5'`, a number in a string"() {
    await same(
      (obj) => void gsap.to(obj, { x: '5', ...LINEAR }),
      (obj, scheduler) => void scheduler.to(obj, { x: Number('5') }, 1),
    );
    expect(() => new Scheduler().to({ x: 0 }, { x: '5' }, 1)).toThrow(TypeError);
  },
  '`gsap.delayedCall(1, fn)`': () =>
    same(
      (obj) => void gsap.delayedCall(1, () => obj.x++),
      (obj, scheduler) => void scheduler.after(1, () => obj.x++),
    ),
  '`gsap.killTweensOf([a, b])`, `gsap.killTweensOf(fn)`': () =>
    same(
      (obj) => {
        const call = () => obj.z++;
        gsap.to(obj, { x: 5, ...LINEAR });
        gsap.delayedCall(1, call);
        return () => [[{}, obj], call].forEach((owner) => gsap.killTweensOf(owner));
      },
      (obj, scheduler) => {
        const call = () => obj.z++;
        scheduler.to(obj, { x: 5 }, 1);
        scheduler.after(1, call);
        return () => [[{}, obj], call].forEach((owner) => scheduler.cancel(owner));
      },
    ),
  '`gsap.getTweensOf(obj).length > 0`': () =>
    same(
      (obj) => {
        const has = () => Number(gsap.getTweensOf(obj).length > 0);
        gsap.to(obj, { x: 5, ...LINEAR, delay: 1, onComplete: () => (obj.z = 5 + has()) });
        return () => (obj.y = has());
      },
      (obj, scheduler) => {
        const has = () => Number(scheduler.has(obj));
        scheduler.to(obj, { x: 5 }, 1, { delay: 1, on_complete: () => (obj.z = 5 + has()) });
        return () => (obj.y = has());
      },
    ),
  '`pause()`, `resume()` on `gsap.getTweensOf(obj)`': () =>
    same(
      (obj) => {
        gsap.to(obj, { x: 5, ...LINEAR });
        gsap.delayedCall(2, () => gsap.getTweensOf(obj).forEach((each) => void each.resume()));
        return () => gsap.getTweensOf(obj).forEach((each) => void each.pause());
      },
      (obj, scheduler) => {
        scheduler.to(obj, { x: 5 }, 1);
        scheduler.after(2, () => scheduler.resume(obj));
        return () => scheduler.pause(obj);
      },
    ),
  async '`kill()`, `timeScale(2)`, `totalProgress(1)`'() {
    await same_control(
      (each) => each.kill(),
      (task) => task.cancel(),
    );
    await same_control(
      (each) => each.timeScale(2),
      (task) => (task.speed = 2),
    );
    await same_control(
      (each) => each.totalProgress(1),
      (task) => task.skip(),
    );
  },
  async "`gsap.fromTo(obj, { x: 2 }, ...)`, `x: '+=5'`"() {
    await same(
      (obj) => void gsap.fromTo(obj, { x: 2 }, { x: 5, ...LINEAR, delay: 0.5 }),
      (obj, scheduler) => void scheduler.to(obj, { x: 5 }, 1, { from: { x: 2 }, delay: 0.5 }),
    );
    await same(
      (obj) => void gsap.to(Object.assign(obj, { x: 3 }), { x: '+=5', ...LINEAR }),
      (obj, scheduler) => void scheduler.to(Object.assign(obj, { x: 3 }), { x: 5 }, 1, { relative: true }),
    );
  },
  '`gsap.from(obj, { x: 2 })`': () =>
    same(
      (obj) => void gsap.from(obj, { x: 2, ease: 'none' }),
      (obj, scheduler) => void scheduler.to(obj, { x: obj.x }, 0.5, { from: { x: 2 } }),
    ),
  async "`ease: 'none'`, `'power2'`, `'back.out(3)'`"() {
    for (const name of ['none', 'power2', 'back.out(3)']) await same_tween({ ease: name }, { easing: name });
  },
  async "`ease: 'quad'`, `'back'`, `'bounce'`"() {
    for (const family of ['quad', 'back', 'bounce']) {
      await same_tween({ ease: family }, family);
    }
    for (const family of ['sine', 'quad', 'cubic', 'quart', 'quint', 'circ', 'back', 'elastic', 'bounce']) {
      const names = ['in', 'out', 'inOut'].map((direction) => `${family}.${direction}`);
      for (const name of names.filter((each) => each !== 'back.inOut'))
        expect(gap(easing_by_name(name), gsap.parseEase(name)), name).toBeLessThan(1e-9);
    }
  },
  '`CustomEase.create(id, path)`'() {
    const path = 'M0,0 C0.3,0 0.5,0.6 0.6,1 0.7,0.8 0.9,0.8 1,1';
    expect(gap(curve(path), CustomEase.create('hop', path))).toBeLessThan(0.002);
    expect(gap(cubic_bezier(0.2, 0, 0.4, 1), CustomEase.create('soft', '0.2,0,0.4,1'))).toBeLessThan(0.002);
  },
  async '`repeat: 1`, `repeat: -1`'() {
    await same_tween({ repeat: 1 }, { repeat: 2 });
    await same_tween({ repeat: -1 }, { repeat: -1 });
  },
  '`yoyo: true`': () =>
    same_tween({ repeat: 2, yoyo: true, ease: 'power2' }, { repeat: 3, repeat_mode: 'rewind', easing: 'power2' }),
  async '`repeatDelay`, `onUpdate`, `onRepeat`, `onComplete`'() {
    await same_tween({ repeat: 1, repeatDelay: 0.3 }, { repeat: 2, repeat_delay: 0.3 });
    await same(
      (obj) => {
        const hooks = { onUpdate: () => (obj.y = obj.x), onRepeat: () => obj.z++, onComplete: () => (obj.z += 10) };
        gsap.to(obj, { x: 5, ...LINEAR, duration: 0.7, repeat: 2, ...hooks });
      },
      (obj, scheduler) => {
        const hooks = { on_step: () => (obj.y = obj.x), on_repeat: () => obj.z++, on_complete: () => (obj.z += 10) };
        scheduler.to(obj, { x: 5 }, 0.7, { repeat: 3, ...hooks });
      },
    );
  },
  '`overwrite: true`, `onStart`': () =>
    same(
      (obj) => {
        gsap.to(obj, { x: 16, y: 16, ...LINEAR });
        return () => gsap.to(obj, { x: 0, ...LINEAR, delay: 0.1, overwrite: true, onStart: () => obj.z++ });
      },
      (obj, scheduler) => {
        scheduler.to(obj, { x: 16, y: 16 }, 1);
        return () => scheduler.to(obj, { x: 0 }, 1, { delay: 0.1, overwrite: true, on_start: () => obj.z++ });
      },
    ),
  async "`overwrite: 'auto'`"() {
    const theirs = await film_gsap((obj) => {
      gsap.to(obj, { x: 16, y: 16, ...LINEAR, duration: 2 });
      return () => gsap.to(obj, { x: 0, ...LINEAR, overwrite: 'auto' });
    });
    const ours = await film_ours((obj, scheduler) => {
      scheduler.to(obj, { x: 16, y: 16 }, 2);
      return () => scheduler.to(obj, { x: 0 }, 1, { overwrite: 'auto' });
    });
    // The older tween was at 4, and GSAP lets it go on to 4.5.
    expect([at(theirs, 1).x, at(ours, 1).x]).toEqual([2.25, 2]);
    expect_same_film(ours.slice(23), theirs.slice(23));
  },
  '`gsap.timeline()`': () =>
    same(
      (obj) =>
        void gsap
          .timeline()
          .to(obj, { x: 5, ...LINEAR, duration: 0.3 })
          .to(obj, { y: 5, ...LINEAR }),
      (obj, scheduler) =>
        void scheduler.start(function* () {
          yield* tween(obj, 'x', 5, 0.3);
          yield* tween(obj, 'y', 5, 1);
        }),
    ),
  "`tl.add(child, '<0.1')`, `tl.to(obj, vars, '-=0.2')`": () =>
    same(
      (obj) => {
        const child = gsap.timeline().to(obj, { y: 5, ...LINEAR });
        gsap
          .timeline()
          .to(obj, { x: 5, ...LINEAR })
          .add(child, '<0.1')
          .to(obj, { z: 5, ...LINEAR }, '-=0.2');
      },
      (obj, scheduler) => {
        const timeline = new Timeline().add(obj, 'x', 5, 1).add(new Timeline().add(obj, 'y', 5, 1), { at: '<0.1' });
        scheduler.start(timeline.to(obj, { z: 5 }, 1, { at: '-=0.2' }).play());
      },
    ),
  "`tl.addLabel('up')`, `tl.call(fn, [], 'up')`": () =>
    same(
      (obj) =>
        void gsap
          .timeline({ defaults: LINEAR })
          .to(obj, { x: 5, duration: 0.7 })
          .addLabel('up')
          .to(obj, { y: 5 })
          .call(() => obj.z++, [], 'up'),
      (obj, scheduler) => {
        const timeline = new Timeline().to(obj, { x: 5 }, 0.7).label('up').to(obj, { y: 5 }, 1);
        scheduler.start(timeline.call(() => obj.z++, 'up').play());
      },
    ),
  '`tl.set(obj, { x: 5 })`': () =>
    same(
      (obj) => void gsap.timeline({ defaults: LINEAR }).to(obj, { x: 1 }).set(obj, { x: 5 }).to(obj, { x: 2 }),
      (obj, scheduler) =>
        void scheduler.start(new Timeline().to(obj, { x: 1 }, 1).to(obj, { x: 5 }, 0).to(obj, { x: 2 }, 1).play()),
    ),
  '`gsap.timeline({ repeat: 1, yoyo: true })`': () =>
    same(
      (obj) => void gsap.timeline({ repeat: 1, yoyo: true }).to(obj, { x: 5, duration: 1 }),
      (obj, scheduler) =>
        void scheduler.start(new Timeline().add(obj, 'x', 5, 1, 'power1').play({ repeat: 2, repeat_mode: 'rewind' })),
    ),
  '`gsap.timeline({ delay, onUpdate, onComplete })`': () =>
    same(
      (obj) => {
        const hooks = { onUpdate: () => (obj.y = obj.x), onComplete: () => obj.z++ };
        gsap.timeline({ delay: 0.3, ...hooks }).to(obj, { x: 5, ...LINEAR });
      },
      (obj, scheduler) => {
        const hooks = { on_step: () => (obj.y = obj.x), on_complete: () => obj.z++ };
        scheduler.start(new Timeline().to(obj, { x: 5 }, 1).play({ delay: 0.3, ...hooks }));
      },
    ),
  '`tl.add(child.repeat(-1).yoyo(true).timeScale(2))`': () =>
    same(
      (obj) => {
        const child = gsap.timeline().to(obj, { x: 5, duration: 1 });
        gsap.timeline().add(child.repeat(-1).yoyo(true).timeScale(2));
      },
      (obj, scheduler) => {
        const child = new Timeline().to(obj, { x: 5 }, 1, 'power1');
        scheduler.start(new Timeline().add(child, { repeat: -1, repeat_mode: 'rewind', speed: 2 }).play());
      },
    ),
  async '`tl.reverse()`'() {
    await same(
      (obj) => {
        const timeline = gsap.timeline().to(obj, { x: 5, ...LINEAR });
        return () => timeline.reverse().reverse();
      },
      (obj, scheduler) => {
        const timeline = new Timeline().to(obj, { x: 5 }, 1);
        scheduler.start(timeline.play());
        return () => [1, 2].forEach(() => timeline.reversed || timeline.reverse());
      },
    );
    expect(new Timeline().reverse().reverse().reversed).toBe(false);
  },
  '`tl.invalidate().restart()`': () =>
    same(
      (obj) => {
        const timeline = gsap.timeline().to(obj, { x: '+=5', ...LINEAR, duration: 0.3 });
        return () => timeline.invalidate().restart();
      },
      (obj, scheduler) => {
        const timeline = new Timeline().to(obj, { x: 5 }, 0.3, { relative: true });
        scheduler.start(timeline.play());
        return () => scheduler.start(timeline.invalidate().seek(0).play());
      },
    ),
  '`tl.progress()`, `tl.progress(0.5)`': () =>
    same(
      (obj) => {
        const timeline = gsap.timeline().to(obj, { x: 5, ...LINEAR, duration: 2 });
        return () => [(obj.y = timeline.progress()), timeline.progress(0.5)];
      },
      (obj, scheduler) => {
        const timeline = new Timeline().add(obj, 'x', 5, 2);
        scheduler.start(timeline.play());
        return () => [(obj.y = timeline.progress), (timeline.progress = 0.5)];
      },
    ),
  '`stagger: 0.1`'() {
    expect(our_starts(5)).toEqual(gsap_starts(5, 0.1).map((time) => expect.closeTo(time, 6)));
  },
  "`stagger: { each: 0.1, from: 'center', grid: [3, 8] }`"() {
    const theirs = gsap_starts(24, { each: 0.1, from: 'center', grid: [3, 8] });
    const ours = our_starts(24, { from: 'center', grid: [8, 3] });
    const [near, far] = [Math.min(...ours), Math.max(...ours)];
    expect(far).toBeCloseTo(0.364, 3);
    expect(theirs).toEqual(ours.map((time) => expect.closeTo((0.8 * (time - near)) / (far - near), 6)));
    expect(gsap_starts(5, { each: 0.1, from: 'center' })).toEqual([0.4, 0.2, 0, 0.2, 0.4]);
  },
  async "`keyframes: { '25%': { x: 5 } }`"() {
    const theirs = await film_gsap((obj) => void gsap.to(obj, { keyframes: { '25%': { x: 5 } }, duration: 1 }));
    const ours = await film_ours((obj, scheduler) => {
      scheduler.start(keyframes(obj, 'x', [{ at: 0.25, value: 5, easing: 'power1.inOut' }], 1));
    });
    // On its first frame alone, GSAP falls short of its own curve.
    expect(ours[0].x).toBeCloseTo(5 * gsap.parseEase('power1.inOut')(0.25), 6);
    expect_same_film(ours.slice(1), theirs.slice(1));
  },
  async "`gsap.quickTo(obj, 'x')`"() {
    const theirs = await film_gsap((obj) => {
      const move = gsap.quickTo(obj, 'x', { duration: 1 });
      move(5);
      return () => move(-5);
    });
    const tweened = await film_ours((obj, scheduler) => {
      scheduler.to(obj, { x: 5 }, 1, 'power1');
      return () => scheduler.to(obj, { x: -5 }, 1, 'power1');
    });
    expect_same_film(tweened, theirs);
    const followed = await film_ours((obj, scheduler) => {
      let goal = 5;
      scheduler.start(follow(obj, 'x', () => goal));
      return () => (goal = -5);
    });
    expect(at(followed, 4).x).toBeCloseTo(at(theirs, 4).x, 3);
  },
  "`width: '40%'`": () =>
    same(
      (obj) => void gsap.to(Object.assign(obj, { width: '8%' }), { width: '40%', ...LINEAR }),
      (obj, scheduler) =>
        void scheduler.to(Object.assign(obj, { width: '8%' }), { width: '40%' }, 1, { lerp: lerp_string }),
    ),
  async "`snap: 'x,y'`"() {
    const theirs = await film_gsap((obj) => void gsap.to(obj, { x: 5, y: 7.3, ...LINEAR, snap: 'x,y' }));
    const ours = await film_ours((obj, scheduler) => void scheduler.to(obj, { x: 5, y: 7.3 }, 1, { lerp: lerp_round }));
    expect_same_film(ours.slice(0, 15), theirs.slice(0, 15));
    expect([at(theirs, 1).y, at(ours, 1).y]).toEqual([7, 7.3]);
  },
  async 'Lag smoothing'() {
    // GSAP keeps the `Date.now` that it finds when it is loaded, so this takes a copy of its own.
    let now = Date.now();
    vi.stubGlobal(
      'Date',
      class extends Date {
        static now = () => now;
      },
    );
    const { ticker } = (await import('gsap/gsap-core.js?lag')).gsap;
    vi.unstubAllGlobals();
    onTestFinished(() => ticker.sleep());
    const counted = [400, 600].map((milliseconds) => {
      const before = ticker.time;
      now += milliseconds;
      ticker.tick();
      return ticker.time - before;
    });
    expect(counted).toEqual([expect.closeTo(0.4, 6), expect.closeTo(0.033, 6)]);
    const schedulers = [new Scheduler(), new Scheduler({ max_dt: 0.1 })];
    for (const scheduler of schedulers) scheduler.tick(0.6);
    expect(schedulers.map(({ time }) => time)).toEqual([0.6, 0.1]);
  },
};

it.each(Object.entries(ROWS))('%s', (_, check) => check());

it('every row has a test', () => {
  expect(Object.keys(ROWS)).toEqual(rows_under('From GSAP'));
});
