/** The tween.js table of the migration page, row by row. */
import { Easing, Group, Tween } from '@tweenjs/tween.js';
import { ease_in_out_sine, ease_out_quad, easing_by_name, keyframes, sequence, tween } from 'cotween';
import { expect, it } from 'vitest';
import { at, expect_same_film, film, film_ours, gap, rows_under } from './support/twins.js';

/** The scene is given a function that makes a tween of its object. */
function film_theirs(scene) {
  const group = new Group();
  let time = 0;
  const tween_of =
    (obj) =>
    (targets, milliseconds = 1000) => {
      const made = new Tween(obj).to(targets, milliseconds);
      group.add(made);
      return made;
    };
  return film(
    (obj) => scene(tween_of(obj), obj),
    (dt) => group.update((time += dt * 1000)),
  );
}

const same = async (theirs, ours) => expect_same_film(await film_ours(ours), await film_theirs(theirs));

/** One tween of `x` to 5, set up by `configure` there and by `opts` here. No cycle ends on a frame. */
const same_tween = (configure, opts, target = 5) =>
  same(
    (to) => void configure(to({ x: target }, 710)).start(0),
    (obj, scheduler) => void scheduler.to(obj, { x: 5 }, 0.71, opts),
  );

/** The same, where the second cycle has new ends. On its first frame, tween.js still mixes the old ones. */
async function same_but_for_turn(configure, opts, target = 5) {
  const theirs = await film_theirs((to) => void configure(to({ x: target }, 710)).start(0));
  const ours = await film_ours((obj, scheduler) => void scheduler.to(obj, { x: 5 }, 0.71, opts));
  const turn = theirs.indexOf(at(theirs, 0.75));
  expect([theirs[turn].x < 1, ours[turn].x > 4]).toEqual([true, true]);
  expect_same_film(ours.toSpliced(turn, 1), theirs.toSpliced(turn, 1));
}

const ROWS = {
  '`new Tween(obj).to({ x: 5 }, 1000).start()`': () => same_tween((each) => each),
  async '`group.update(time)`, with the time in milliseconds'() {
    const theirs = await film_theirs((to) => void to({ x: 8 }).start(0));
    const ours = await film_ours((obj, scheduler) => void scheduler.to(obj, { x: 8 }, 1));
    expect([at(theirs, 0.25).x, at(ours, 0.25).x]).toEqual([2, 2]);
  },
  '`Easing.Quadratic.Out`, `Easing.Sinusoidal.InOut`'() {
    expect(gap(ease_out_quad, Easing.Quadratic.Out)).toBeLessThan(1e-9);
    expect(gap(ease_in_out_sine, Easing.Sinusoidal.InOut)).toBeLessThan(1e-9);
    const families = {
      Cubic: 'cubic',
      Quartic: 'quart',
      Quintic: 'quint',
      Exponential: 'expo',
      Circular: 'circ',
      Back: 'back',
      Bounce: 'bounce',
    };
    for (const [theirs, ours] of Object.entries(families)) {
      for (const way of ['In', 'Out', 'InOut'])
        expect(gap(easing_by_name(ours + way), Easing[theirs][way]), ours + way).toBeLessThan(1e-9);
    }
  },
  '`Easing.Elastic.Out`'() {
    for (const way of ['In', 'Out', 'InOut'])
      expect(gap(easing_by_name(`elastic.${way}(1, 0.4)`), Easing.Elastic[way]), way).toBeLessThan(1e-9);
  },
  '`.repeat(1)`': () => same_tween((each) => each.repeat(1), { repeat: 2 }),
  '`.delay(500).repeat(1)`, which waits before every cycle': () =>
    same_tween((each) => each.delay(500).repeat(1), { delay: 0.5, repeat: 2, repeat_delay: 0.5 }),
  "`.to({ x: '+5' }).repeat(1)`, which adds up": () =>
    same_but_for_turn((each) => each.repeat(1), { relative: true, repeat: 2, repeat_mode: 'incremental' }, '+5'),
  '`.yoyo(true)`': () =>
    same_but_for_turn((each) => each.repeat(1).yoyo(true).easing(Easing.Quadratic.Out), {
      repeat: 2,
      repeat_mode: 'yoyo',
      easing: 'quad.out',
    }),
  '`.chain(next)`': () =>
    same(
      (to) =>
        void to({ x: 5 }, 710)
          .chain(to({ y: 5 }))
          .start(0),
      (obj, scheduler) => void scheduler.start(sequence([tween(obj, 'x', 5, 0.71), tween(obj, 'y', 5, 1)])),
    ),
  '`.dynamic(true)`': () =>
    same(
      (to) => {
        const hero = { x: 5 };
        to(hero).dynamic(true).start(0);
        return () => (hero.x = 9);
      },
      (obj, scheduler) => {
        const hero = { x: 5 };
        scheduler.start(tween(obj, 'x', () => hero.x, 1));
        return () => (hero.x = 9);
      },
    ),
  '`.to({ x: [5, 0] })`': () =>
    same(
      (to) =>
        void to({ x: [5, 0] })
          .easing(Easing.Quadratic.Out)
          .start(0),
      (obj, scheduler) =>
        void scheduler.start(
          keyframes(
            obj,
            'x',
            [
              { at: 0.5, value: 5 },
              { at: 1, value: 0 },
            ],
            1,
            'quad.out',
          ),
        ),
    ),
  '`.onUpdate((obj, elapsed) => ...)`': () =>
    same(
      (to) =>
        void to({ x: 5 })
          .easing(Easing.Quadratic.Out)
          .onUpdate((obj, elapsed) => (obj.y = elapsed))
          .start(0),
      (obj, scheduler) =>
        void scheduler.to(obj, { x: 5 }, 1, { easing: 'quad.out', on_step: (progress) => (obj.y = progress) }),
    ),
  async '`.stop()`, `.end()`'() {
    for (const [theirs, ours] of [
      ['stop', 'cancel'],
      ['end', 'skip'],
    ]) {
      await same(
        (to) => {
          const started = to({ x: 5 }).start(0);
          return () => started[theirs]();
        },
        (obj, scheduler) => {
          const task = scheduler.to(obj, { x: 5 }, 1);
          return () => task[ours]();
        },
      );
    }
  },
};

it.each(Object.entries(ROWS))('%s', (_, check) => check());

it('every row has a test', () => {
  expect(Object.keys(ROWS)).toEqual(rows_under('From tween.js'));
});

it('end() finishes one cycle, and a skip all of them', async () => {
  const theirs = await film_theirs((to) => {
    const started = to({ x: '+5' }).repeat(2).start(0);
    return () => started.end();
  });
  const ours = await film_ours((obj, scheduler) => {
    const task = scheduler.to(obj, { x: 5 }, 1, { relative: true, repeat: 3, repeat_mode: 'incremental' });
    return () => task.skip();
  });
  expect([at(theirs, 0.5).x, at(ours, 0.5).x]).toEqual([5, 15]);
});
