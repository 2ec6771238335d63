/** Plays the recipes as they are printed, at several frame rates, and tries what their pages warn against. */
import { Scheduler, shake, spring, steps, tween, wait } from 'cotween';
import { describe, expect, it } from 'vitest';
import { strict_scheduler, tick_times, timed_log } from '../support/schedulers.js';
import { read } from './pages.js';
import { import_recipe } from './sandbox.js';

const RATES = [10, 30, 60, 144];
const near = (value) => expect.closeTo(value, 9);
const play = (scheduler, seconds, rate) => tick_times(scheduler, Math.round(seconds * rate), 1 / rate);

describe('a looping sprite sheet', () => {
  const load = () => import_recipe('docs/recipes.md', 'function animate', ['animate', 'scheduler']);

  it.each(RATES)('shows the frame that is due, for a minute at %i Hz', async (rate) => {
    const { animate, scheduler } = await load();
    const sheets = [
      [22, 12],
      [4, 10],
      [7, 60],
      [1, 24],
    ].map(([count, fps]) => ({ count, fps, frame: -1 }));
    for (const sheet of sheets) animate(sheet, [...Array(sheet.count).keys()], sheet.fps);
    for (let tick = 1; tick <= 60 * rate; tick++) {
      scheduler.tick(1 / rate);
      for (const { count, fps, frame } of sheets) expect(frame).toBe(Math.floor((tick * fps) / rate) % count);
    }
  });

  it.each(RATES)('is replaced by a single play, which ends on time at %i Hz', async (rate) => {
    const { animate, scheduler } = await load();
    const sprite = { frame: 0 };
    const walk = animate(sprite, [0, 1, 2], 12);
    play(scheduler, 0.5, rate);
    const strike = animate(sprite, [8, 9, 10], 4, 1);
    expect([walk.state, sprite.frame]).toEqual(['cancelled', 8]);
    play(scheduler, 2, rate);
    expect([strike.state, strike.time, sprite.frame]).toEqual(['done', near(0.75), 10]);
  });

  it('goes wrong with `steps`', () => {
    const [scheduler, sprite] = [strict_scheduler(), { frame: 0 }];
    scheduler.start(tween(sprite, 'frame', 22, 1, { easing: steps(22), repeat: Infinity }));
    const frames = Array.from({ length: 60 }, () => (scheduler.tick(1 / 60), sprite.frame));
    expect(frames).toEqual(expect.arrayContaining([22, 14.999999999999998]));
  });
});

describe.each(RATES)('hit stop at %i Hz', (rate) => {
  async function load(setting) {
    const names = ['scheduler', 'game', 'world', 'slowed', 'slow_motion', 'hit_stop'];
    const recipe = await import_recipe('docs/patterns.md', 'function* slowed', names);
    recipe.game.speed = setting;
    /** How much of the world's time passes in some real seconds. */
    function played(seconds) {
      const before = recipe.world.time;
      play(recipe.scheduler, seconds, rate);
      return recipe.world.time - before;
    }
    return { ...recipe, played };
  }

  it.each([0.5, 1, 2])('keeps a setting of %f, through hits that overlap', async (setting) => {
    const { world, game, hit_stop, played } = await load(setting);
    // The first is struck from the world. The second ends within it, and the third outlasts it.
    world.after(0.03, () => hit_stop(0.21));
    game.after(0.07, () => hit_stop(0.05));
    game.after(0.2, () => hit_stop(0.13));
    expect(played(1)).toEqual(near(setting - 0.3));
    expect(played(1)).toEqual(near(setting));
  });

  it('goes back to slow motion after a hit', async () => {
    const { game, hit_stop, slow_motion, played } = await load(2);
    slow_motion(0.25, 1);
    game.after(0.33, () => hit_stop(0.2));
    expect(played(1)).toEqual(near(0.8 * 0.25 + 1));
  });

  it('keeps a setting that is changed during the hit', async () => {
    const { scheduler, game, hit_stop, played } = await load(1);
    hit_stop(0.3);
    scheduler.after(0.1, () => (game.speed = 2));
    expect([played(1), played(1)]).toEqual([near(1.6), near(2)]);
  });

  it('waits behind the pause menu, and ends if it is cancelled', async () => {
    const { game, hit_stop, played } = await load(1);
    hit_stop(0.25);
    game.paused = true;
    expect(played(1)).toBe(0);
    game.paused = false;
    expect(played(1)).toEqual(near(0.75));
    hit_stop(10).cancel();
    expect(played(1)).toEqual(near(1));
  });

  it('lasts real seconds in the root', async () => {
    const { scheduler, slowed, played } = await load(2);
    scheduler.start(slowed(0, 0.25));
    expect(played(1)).toEqual(near(1.5));
  });
});

describe('reduced motion', () => {
  const load = () =>
    import_recipe('docs/patterns.md', 'function* cut', ['scheduler', 'settings', 'draw', 'cut', 'attack', 'actor']);

  /** Plays two attacks. `is_reduced` gives the setting for each frame. */
  async function battle(rate, is_reduced) {
    const { scheduler, settings, draw, attack, actor } = await load();
    const [hero, slime] = [actor(0), actor(100)];
    // A child's time starts at 0.
    const { log, note } = timed_log(scheduler.child());
    Object.defineProperty(slime, 'health', {
      get: () => 10,
      set(_health) {
        note('blow');
      },
    });
    scheduler.start(function* () {
      for (let round = 0; round < 2; round++) {
        yield* attack(hero, slime);
        note('home');
      }
    });
    const seen = { hero: [], shake: [], bob: [] };
    for (let frame = 0; frame < 6 * rate; frame++) {
      settings.reduced_motion = is_reduced(frame);
      scheduler.tick(1 / rate);
      [hero, slime].forEach(draw);
      for (const [name, value] of Object.entries({ hero: hero.sprite.x, shake: slime.sprite.x, bob: slime.sprite.y }))
        if (seen[name].at(-1) !== value) seen[name].push(value);
    }
    return { log, seen };
  }

  it.each(RATES)('keeps the timing, and shows only cuts, at %i Hz', async (rate) => {
    const full = await battle(60, () => false);
    expect(full.log).toEqual(['blow@0.5', expect.any(String), expect.any(String), expect.stringMatching(/^home/)]);
    for (const values of Object.values(full.seen)) expect(values.length).toBeGreaterThan(20);

    const reduced = await battle(rate, () => true);
    expect(reduced).toEqual({ log: full.log, seen: { hero: [0, 80, 0, 80, 0], shake: [100], bob: [0] } });

    const switched = await battle(rate, (frame) => (frame < 0.3 * rate ? false : frame % 7 > 0 || frame > rate));
    expect([switched.log, switched.seen.hero.at(-1)]).toEqual([full.log, 0]);
  });

  it('puts the sprite in place after a cancel or a skip, and passes on the result', async () => {
    const { scheduler, cut, actor } = await load();
    const hero = actor(0);
    const walk = () => scheduler.start(cut(hero, 'x', tween(hero.pose, 'x', 80, 1)));
    const cancelled = walk();
    scheduler.tick(0.5);
    cancelled.cancel();
    expect([hero.sprite.x, hero.pose.x]).toEqual([hero.pose.x, near(40)]);
    const skipped = walk();
    skipped.skip();
    expect([hero.sprite.x, skipped.result]).toEqual([80, true]);
  });

  it('does not cut to a shaken value', async () => {
    const { scheduler, cut, actor } = await load();
    const hero = actor(0);
    scheduler.start(shake(hero.pose, 'x', 6, 2));
    scheduler.start(cut(hero, 'x', tween(hero.pose, 'x', 80, 0.5)));
    play(scheduler, 1, 60);
    expect(hero.sprite.x).toBe(80);
    const back = scheduler.start(cut(hero, 'x', tween(hero.pose, 'x', 0, 1)));
    play(scheduler, 0.25, 60);
    back.cancel();
    expect(hero.sprite.x).toEqual(near(60));
  });

  it('cannot be had with durations of 0', () => {
    expect(() => spring({ x: 0 }, 'x', 1, { duration: 0 })).toThrow(RangeError);
    expect(() => tween({ x: 0 }, 'x', 1, 0, { repeat: Infinity })).toThrow(RangeError);
  });
});

describe.each(RATES)('cancel, assign, start at %i Hz', (rate) => {
  it('starts from the assigned value, in a hook and between ticks', async () => {
    const { scheduler, ball, serve } = await import_recipe('docs/patterns.md', 'function serve', [
      'scheduler',
      'ball',
      'serve',
    ]);
    serve();
    scheduler.after(0.33, serve);
    play(scheduler, 0.5, rate);
    expect(ball.x).toEqual(near(17));
    serve();
    play(scheduler, 0.5, rate);
    expect(ball.x).toEqual(near(50));
  });

  it.each([
    ['assign, cancel', 50, (scheduler, ball) => [(ball.x = 0), scheduler.cancel(ball)]],
    ['assign, start', 75, (scheduler, ball) => [(ball.x = 0), scheduler.to(ball, { x: 100 }, 1)]],
    ['release, assign', 0, (scheduler, ball) => [scheduler.release(ball, 'x'), (ball.x = 0)]],
    ['`from`', 50, (scheduler, ball) => scheduler.to(ball, { x: 100 }, 1, { from: { x: 0 } })],
  ])('%s gives %i', (_, x, hook) => {
    const [scheduler, ball] = [strict_scheduler(), { x: 0 }];
    scheduler.to(ball, { x: 100 }, 1);
    scheduler.after(0.5, () => void hook(scheduler, ball));
    play(scheduler, 1, rate);
    expect(ball.x).toEqual(near(x));
  });
});

describe.each(RATES)('a loop that is cancelled in the frame in which a tween ends, at %i Hz', (rate) => {
  const settle = () => new Promise((resolve) => setImmediate(resolve));

  async function cancel_at_the_turn(scheduler, guard) {
    play(scheduler, 1, rate);
    scheduler.cancel(guard);
    await settle();
    play(scheduler, 0.5, rate);
    return guard.x;
  }

  it('stops if it is a script', async () => {
    const { scheduler, guard, patrol } = await import_recipe('docs/patterns.md', 'function* patrol', [
      'scheduler',
      'guard',
      'patrol',
    ]);
    guard.x = 0;
    scheduler.start(patrol, { owner: guard });
    expect(await cancel_at_the_turn(scheduler, guard)).toBe(100);
  });

  it('goes on if it is async', async () => {
    const [scheduler, guard] = [strict_scheduler(), { x: 0 }];
    void (async () => {
      for (;;) for (const x of [100, 0]) await scheduler.to(guard, { x }, 1);
    })();
    await settle();
    expect(await cancel_at_the_turn(scheduler, guard)).toEqual(near(50));
  });
});

describe('slowing down', () => {
  it('by a tween of `speed` plays the times that the page gives', () => {
    const [slow, fast] = [30, 144].map((rate) => {
      const scheduler = new Scheduler();
      const world = scheduler.child();
      scheduler.start(tween(world, 'speed', 0, 1));
      play(scheduler, 1, rate);
      return world.time.toFixed(3);
    });
    expect(slow).not.toBe(fast);
    expect(read('docs/time.md')).toContain(`${slow} s at 30 frames a second, and ${fast} s at 144`);
  });

  it("by a tween of a task's `speed` depends on the frame rate too", () => {
    const [slow, fast] = [30, 144].map((rate) => {
      const scheduler = strict_scheduler();
      const task = scheduler.start(wait(10));
      scheduler.start(tween(task, 'speed', 0, 1));
      play(scheduler, 1, rate);
      return task.time;
    });
    expect(slow - fast).toBeGreaterThan(0.01);
  });

  it.each(RATES)('in steps plays the same time at %i Hz', async (rate) => {
    const { scheduler, world, slow_down } = await import_recipe('docs/time.md', 'slow_down', [
      'scheduler',
      'world',
      'slow_down',
    ]);
    const before = world.time;
    scheduler.start(slow_down);
    play(scheduler, 1, rate);
    expect(world.time - before).toEqual(near(0.4375));
  });
});
