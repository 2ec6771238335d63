import { Timeline, Tween, TweenChain, all, loop, sequence, spring, tween, tween_props, wait } from 'cotween';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { near } from '../support/assertions.js';
import { trace } from '../support/drivers.js';
import { strict_scheduler, tick_times, timed_log } from '../support/schedulers.js';
import { followed_by, in_script } from '../support/scripts.js';

let scheduler, log, note, node;
beforeEach(() => {
  scheduler = strict_scheduler();
  ({ log, note } = timed_log(scheduler));
  node = { x: 0, y: 0, position: { x: 0, y: 0 } };
});

describe('the newest tween', () => {
  it('starts from the value of that instant, even in the middle of a tick', () => {
    scheduler.start(tween(node, 'x', 100, 1));
    scheduler.start(tween(node, 'x', 0, 1, { delay: 0.4 }));
    expect(trace(scheduler, [0.2, 0.7, 0.5], () => node.x)).toEqual(near([20, 20, 0]));
  });

  it('silences the older one, which returns false when it would have ended', () => {
    const hook = vi.fn();
    const opts = { repeat: 2, on_step: hook, on_repeat: hook, on_complete: hook };
    scheduler.start(followed_by(tween(node, 'x', 100, 1, opts), note));
    scheduler.tick(0.5);
    hook.mockClear();
    scheduler.start(followed_by(tween(node, 'x', -1, 0.25), note));
    tick_times(scheduler, 10, 0.25);
    expect([node.x, log, hook.mock.calls]).toEqual([-1, ['true@0.75', 'false@2'], []]);
  });

  it('ends an endless one with its current cycle', () => {
    scheduler.start(followed_by(tween(node, 'x', 100, 1, { repeat: Infinity }), note));
    scheduler.tick(2.25);
    scheduler.start(tween(node, 'x', -1, 0));
    scheduler.tick(10);
    expect([node.x, log]).toEqual([-1, ['false@3']]);
  });

  it('claims at once when it has from, in spite of a delay', () => {
    const older = scheduler.start(tween(node, 'x', 100, 1));
    scheduler.start(tween(node, 'x', 0, 1, { from: -10, delay: 2 }));
    expect(trace(scheduler, [0.5, 1, 1], () => node.x)).toEqual(near([-10, -10, -5]));
    expect(older.result).toBe(false);
  });

  it('is the one made last, though an older one is still in its delay', () => {
    const delayed = scheduler.start(tween(node, 'x', -1, 1, { delay: 1 }));
    scheduler.tick(0.25);
    const prompt = scheduler.start(tween(node, 'x', 100, 5));
    scheduler.tick(10);
    expect([node.x, delayed.result, prompt.result]).toEqual([100, false, true]);
  });

  it('cannot take over a tween that is due at that instant', () => {
    scheduler.start(followed_by(wait(1), () => scheduler.start(tween(node, 'x', 20, 1))));
    const due = scheduler.start(tween(node, 'x', 10, 1));
    scheduler.tick(1.5);
    expect([due.result, node.x]).toEqual([true, near(15)]);
  });

  it('cannot take over a due tween from a hook that runs just before it', () => {
    scheduler.start(tween(node, 'y', 1, 1, { on_complete: () => scheduler.start(tween(node, 'x', 20, 1)) }));
    const due = scheduler.start(tween(node, 'x', 10, 1));
    scheduler.tick(1.5);
    expect([due.result, node.x]).toEqual([true, near(15)]);
  });

  it('takes over from a paused task', () => {
    const older = scheduler.start(tween(node, 'x', 100, 1));
    older.pause();
    scheduler.start(tween(node, 'x', -1, 0));
    older.resume();
    scheduler.tick(1);
    expect([node.x, older.result]).toEqual([-1, false]);
  });

  it('does not hand the property back when it is cancelled', () => {
    scheduler.start(tween(node, 'x', 100, 1));
    scheduler.tick(0.5);
    scheduler.start(tween(node, 'x', 0, 1)).cancel();
    scheduler.tick(1);
    expect(node.x).toBeCloseTo(50);
  });

  it('keeps its claim when the one it silenced ends', () => {
    scheduler.start(tween(node, 'x', 100, 1));
    const second = scheduler.start(tween(node, 'x', 50, 5));
    scheduler.tick(2);
    scheduler.start(tween(node, 'x', -1, 1));
    scheduler.tick(5);
    expect([node.x, second.result]).toEqual([-1, false]);
  });

  it.each([true, false])('keeps what the game wrote after the last frame (paused: %s)', (paused) => {
    const node = { x: 0, y: 0 };
    const tasks = ['x', 'y'].map((key) => scheduler.start(tween(node, key, 10, 1)));
    scheduler.tick(0.5);
    if (paused) tasks.forEach((task) => task.pause());
    node.x = node.y = 100;
    tasks[1].cancel();
    scheduler.start(tween(node, 'x', 110, 1));
    scheduler.tick(0.5);
    expect(node).toEqual({ x: 105, y: 100 });
  });
});

describe('channels are taken one by one', () => {
  it.each([
    ['a partial target', 'position', { x: 0 }],
    ['a dotted path', 'position.x', 0],
  ])('by %s, and the older tween completes with the rest', (_, prop, target) => {
    const older = scheduler.start(tween(node, 'position', { x: 100, y: 100 }, 1));
    scheduler.tick(0.5);
    scheduler.start(tween(node, prop, target, 1));
    expect(trace(scheduler, [0.25, 0.25, 0.5], () => ({ ...node.position }))).toEqual(
      near([
        { x: 37.5, y: 75 },
        { x: 25, y: 100 },
        { x: 0, y: 100 },
      ]),
    );
    expect(older.result).toBe(true);
  });

  it('by a whole vector from a dotted path', () => {
    const older = scheduler.start(tween(node, 'position.x', 100, 2));
    scheduler.start(tween(node, 'position', { x: 1, y: 2 }, 1));
    scheduler.tick(2);
    expect([node.position, older.result]).toEqual([{ x: 1, y: 2 }, false]);
  });

  it.each([
    [['x'], true, { x: -1, y: 100 }],
    [['x', 'y'], false, { x: -1, y: -1 }],
  ])('from tween_props: losing %j, it returns %s', (lost, result, expected) => {
    const older = scheduler.start(tween_props(node, { x: 100, y: 100 }, 1));
    for (const key of lost) scheduler.start(tween(node, key, -1, 0.5));
    scheduler.tick(1);
    expect(node).toMatchObject(expected);
    expect(older.result).toBe(result);
  });

  it('under an index, whether it is given as a number or a string', () => {
    const store = new Float64Array(2);
    const tasks = [0, 1, '1'].map((index) => scheduler.start(tween(store, index, 1, 1)));
    scheduler.tick(1);
    expect(tasks.map((task) => task.result)).toEqual([true, false, true]);
  });

  it('by a fade from a change of colour', () => {
    const sprite = { modulate: [0, 0, 0, 1] };
    scheduler.start(Tween.colour(sprite, [1, 1, 1, 1], 1));
    scheduler.start(Tween.alpha(sprite, 0, 0.5));
    expect(trace(scheduler, [0.25, 0.75], () => [...sprite.modulate])).toEqual(
      near([
        [0.25, 0.25, 0.25, 0.5],
        [1, 1, 1, 0],
      ]),
    );
  });
});

describe('steps that are taken over', () => {
  it.each([
    ['a move', 0.5, 'false@1'],
    ['a wait', 1.5, 'false@2'],
  ])('a chain, during %s, drops the rest and returns at the end of that step', (_, moment, expected) => {
    const hook = vi.fn();
    const chain = new TweenChain(node, 'x').to(10, 1).wait(1).call(hook).to(20, 1).on_complete(hook);
    scheduler.start(followed_by(chain.build(), note));
    scheduler.tick(moment);
    scheduler.start(tween(node, 'x', -1, 0.1));
    scheduler.tick(10);
    expect([node.x, log, hook.mock.calls]).toEqual([-1, [expected], []]);
  });

  it.each([
    ['a sequence', () => sequence([tween(node, 'x', 10, 1), tween(node, 'y', 10, 1)])],
    ['a loop', () => loop((index) => tween(node, index === 0 ? 'x' : 'y', 10, 1))],
  ])('%s stops and returns false', (_, make) => {
    scheduler.start(followed_by(make(), note));
    scheduler.start(tween(node, 'x', -1, 0.1));
    scheduler.tick(10);
    expect([node.x, node.y, log]).toEqual([-1, 0, ['false@1']]);
  });

  it("a channel that a chain has lost adds nothing to a later step's distance", () => {
    const hero = { position: { x: 0, y: 0 } };
    const chain = new TweenChain(hero, 'position').wait(1).to({ x: 30, y: 40 }, { speed: 10 });
    const task = scheduler.start(all([chain.build(), tween(hero, 'position.y', -100, 2)]));
    tick_times(scheduler, 40, 0.25);
    expect(task.time).toBe(4);
  });
});

describe('a there-and-back tween', () => {
  const yoyo = { repeat: 2, repeat_mode: 'yoyo' };

  it.each([
    ['a yoyo, rests where that began', yoyo, yoyo, 0],
    ['a rewind, rests where that began', { repeat: 4, repeat_mode: 'rewind' }, yoyo, 0],
    [
      'an endless yoyo, rests where that began',
      { repeat: Infinity, repeat_mode: 'yoyo' },
      { repeat: 2, repeat_mode: 'rewind' },
      0,
    ],
    ['a one-way tween, rests where it took over', {}, yoyo, 5],
    ['a yoyo of an odd count, rests where it took over', { repeat: 3, repeat_mode: 'yoyo' }, yoyo, 5],
    ['a yoyo, rests at its own from', yoyo, { ...yoyo, from: 2 }, 2],
  ])('that takes over %s', (_, older, newer, rest) => {
    scheduler.start(tween(node, 'x', 10, 1, older));
    scheduler.tick(0.5);
    scheduler.start(tween(node, 'x', 10, 1, newer));
    scheduler.tick(10);
    expect(node.x).toBeCloseTo(rest);
  });

  it('comes home however often it is retriggered', () => {
    const sprite = { tint: 0x336699, scale: { x: 1, y: 2 } };
    for (let hit = 0; hit < 10; hit++) {
      scheduler.start(tween(sprite, 'tint', 0xff0000, 0.1, yoyo));
      scheduler.start(tween(sprite, 'scale', 3, 0.1, yoyo));
      scheduler.tick(0.07);
    }
    scheduler.tick(1);
    expect(sprite).toEqual({ tint: 0x336699, scale: { x: 1, y: 2 } });
  });

  it('does not lend its start value to a one-way tween', () => {
    scheduler.start(tween(node, 'x', 10, 1, yoyo));
    scheduler.tick(0.5);
    scheduler.start(tween(node, 'x', 15, 1));
    scheduler.tick(0.5);
    expect(node.x).toBeCloseTo(10);
  });
});

describe('start values and conflicts', () => {
  const toast = () => new TweenChain(node, 'x').to(1, 0.2).wait(2).to(0, 0.2).build();

  it('a delayed tween starts from where the one before it ended', () => {
    const task = scheduler.start(all([tween(node, 'x', 10, 1), tween(node, 'x', 20, 1, { delay: 1 })]));
    expect(trace(scheduler, [1.5, 0.5], () => node.x)).toEqual(near([15, 20]));
    expect(task.result).toEqual([true, true]);
  });

  it('the step after a wait starts from the step before it', () => {
    scheduler.start(toast);
    scheduler.tick(2.3);
    expect(node.x).toBeCloseTo(0.5);
  });

  it('a long tween does not come back after a short one that replaced it', () => {
    const button = { scale: 1 };
    scheduler.start(tween(button, 'scale', 2, 0.5));
    scheduler.tick(0.1);
    scheduler.start(tween(button, 'scale', 1, 0.1));
    tick_times(scheduler, 4, 0.1);
    expect(button.scale).toBe(1);
  });

  it('a chain started again is not faded out by its earlier run', () => {
    scheduler.start(toast);
    scheduler.tick(1.5);
    scheduler.start(toast);
    expect(trace(scheduler, Array(22).fill(0.1), () => node.x)).toEqual(Array(22).fill(1));
    scheduler.tick(0.2);
    expect(node.x).toBe(0);
  });

  it('a flash started again at its peak comes to rest where it began', () => {
    const flash = () => tween(node, 'x', 1, 0.1, { repeat: 2, repeat_mode: 'yoyo' });
    scheduler.start(flash);
    scheduler.tick(0.1);
    scheduler.start(flash);
    scheduler.tick(1);
    expect(node.x).toBe(0);
  });

  it('an idle loop does not take its property back from a fall', () => {
    const idle = scheduler.start(loop(() => tween(node, 'y', 5, 0.25, { repeat: 2, repeat_mode: 'yoyo' })));
    scheduler.tick(1.1);
    const fall = scheduler.start(tween(node, 'y', 500, 2));
    tick_times(scheduler, 30, 0.1);
    expect([node.y, fall.result, idle.result]).toEqual([500, true, false]);
  });

  it('lets an instant tween in a finally block take over', () => {
    const node = { x: 0 };
    scheduler.start(tween(node, 'x', 100, 1));
    const task = scheduler.start(function* () {
      try {
        yield* wait(9);
      } finally {
        yield* tween(node, 'x', 5, 0);
      }
    });
    task.cancel();
    scheduler.tick(0.5);
    expect(node.x).toBe(5);
  });

  it('an easing that skips its own task during a takeover leaves no stale write', () => {
    const dot = { x: 0 };
    const task = scheduler.start(tween(dot, 'x', 10, 1, (t) => (task.skip(), t)));
    scheduler.start(tween(dot, 'x', 20, 1));
    scheduler.tick(0.5);
    expect(dot.x).toBe(15);
  });
});

describe('replacing a task by its key', () => {
  const yoyo = { repeat: 2, repeat_mode: 'yoyo' };
  const start_keyed = (coroutine) => scheduler.start(coroutine, { owner: node, key: 'move' });

  describe.each([
    ['a lone tween', (coroutine) => coroutine],
    ['a script', in_script],
    ['a branch', (coroutine) => all([coroutine, wait(1)])],
  ])('is a takeover for %s', (_, wrap) => {
    it('so five hit flashes come to rest on the first colour', () => {
      const sprite = { tint: 0x336699 };
      for (let hit = 0; hit < 5; hit++) {
        start_keyed(wrap(tween(sprite, 'tint', 0xffffff, 0.1, yoyo)));
        tick_times(scheduler, 6, 1 / 60);
        expect(sprite.tint).toBe(0xffffff);
      }
      scheduler.tick(1);
      expect(sprite.tint).toBe(0x336699);
    });

    it('so a spring that is started again on every frame keeps its velocity', () => {
      // Critically damped from rest, at 10 radians a second: 100 (1 - (1 + 10 t) e^(-10 t)).
      for (let frame = 0; frame < 12; frame++) {
        start_keyed(wrap(spring(node, 'x', 100, { stiffness: 100, damping: 20 })));
        scheduler.tick(1 / 60);
      }
      expect(node.x).toBeCloseTo(100 * (1 - 3 * Math.exp(-2)), 3);
    });
  });

  it('moves a spring to a new target on every frame as it does with no key', () => {
    for (let frame = 1; frame <= 30; frame++) {
      start_keyed(spring(node, 'x', 10 * frame));
      scheduler.start(spring(node, 'y', 10 * frame));
      scheduler.tick(1 / 60);
      expect(node.x).toBeCloseTo(node.y, 7);
    }
    expect(node.x).toBeGreaterThan(150);
  });

  it('carries a resting value over in the middle of a tick', () => {
    const flash = () => start_keyed(tween(node, 'position', { x: 10, y: 20 }, 1, yoyo));
    flash();
    scheduler.start(followed_by(wait(0.5), flash));
    scheduler.tick(10);
    expect(node.position).toEqual({ x: 0, y: 0 });
  });

  it('still cancels the old task, with the rest of its script', () => {
    const old = start_keyed(followed_by(tween(node, 'x', 10, 1), note));
    scheduler.tick(0.5);
    start_keyed(tween(node, 'x', 0, 1));
    expect(old.state).toBe('cancelled');
    scheduler.tick(0.5);
    expect([node.x, log]).toEqual([near(2.5), []]);
  });

  it('leaves a channel that the new task does not move where it was, and keeps nothing for later', () => {
    start_keyed(tween(node, 'x', 10, 1, yoyo));
    scheduler.tick(0.5);
    start_keyed(tween(node, 'y', 10, 1));
    scheduler.tick(1);
    expect(node.x).toBeCloseTo(5);
    scheduler.start(tween(node, 'x', 10, 1, yoyo));
    scheduler.tick(2);
    expect(node.x).toBeCloseTo(5);
  });

  it('differs from a cancel, which leaves nothing to take over', () => {
    start_keyed(tween(node, 'x', 10, 1, yoyo));
    scheduler.tick(0.5);
    scheduler.cancel(node, 'move');
    start_keyed(tween(node, 'x', 10, 1, yoyo));
    scheduler.tick(2);
    expect(node.x).toBeCloseTo(5);
  });
});

describe('an older tween that is still in its delay', () => {
  it('does not show a tooltip that has since been hidden', () => {
    const tooltip = { alpha: 0 };
    const fade_in = scheduler.start(Tween.alpha(tooltip, 1, 0.2, { delay: 0.3 }));
    tick_times(scheduler, 6, 1 / 60);
    scheduler.start(Tween.alpha(tooltip, 0, 0.1));
    expect(trace(scheduler, Array(60).fill(1 / 60), () => tooltip.alpha)).toEqual(Array(60).fill(0));
    expect(fade_in.result).toBe(false);
  });

  it.each([
    ['a tween', () => tween(node, 'x', -1, 0.25)],
    ['a tween with a shorter delay', () => tween(node, 'x', -1, 0.25, { delay: 0.25 })],
    ['a tween that takes no time', () => tween(node, 'x', -1, 0)],
    ['a spring', () => spring(node, 'x', -1, { duration: 0.25 })],
    ['a chain', () => new TweenChain(node, 'x').to(-1, 0.25).build()],
    ['a timeline', () => new Timeline().add(node, 'x', -1, 0.25).play()],
  ])('is silenced by %s, and its script keeps its timing', (_, make) => {
    const hook = vi.fn();
    scheduler.start(followed_by(tween(node, 'x', 100, 1, { delay: 1, on_step: hook, on_complete: hook }), note));
    scheduler.tick(0.25);
    const newer = scheduler.start(make());
    tick_times(scheduler, 12, 0.25);
    expect([node.x, newer.result, log, hook.mock.calls]).toEqual([-1, true, ['false@2'], []]);
  });

  it('is silenced along with every other that would begin later', () => {
    const tasks = [1, 2, 3, 4].map((delay) => scheduler.start(tween(node, 'x', delay, 0.25, { delay })));
    scheduler.tick(0.25);
    scheduler.start(tween(node, 'x', -1, 0.25, { delay: 2.25 }));
    scheduler.tick(10);
    expect([node.x, tasks.map((task) => task.result)]).toEqual([-1, [true, true, false, false]]);
  });

  it('plays when the newer tween is started at the same instant, so that a toast comes and goes', () => {
    const toast = { alpha: 0 };
    const tasks = [scheduler.to(toast, { alpha: 0 }, 1, { delay: 3 }), scheduler.to(toast, { alpha: 1 }, 1)];
    expect(trace(scheduler, [0.5, 2, 1, 1], () => toast.alpha)).toEqual([0.5, 1, 0.5, 0]);
    expect(tasks.map((task) => task.result)).toEqual([true, true]);
  });

  it('is silenced only if it is from an earlier instant, among many of both kinds', () => {
    const start = (delay) => scheduler.start(tween(node, 'x', delay, 0.25, { delay }));
    const first = [2, 6, 4].map(start);
    scheduler.tick(1);
    const second = [9, 7, 4].map(start);
    scheduler.tick(1);
    const third = start(7);
    scheduler.tick(10);
    expect([...first, ...second, third].map((task) => task.result)).toEqual([
      true,
      false,
      true,
      false,
      true,
      true,
      true,
    ]);
  });

  it('is silenced once a slower clock has put it after the newer tween', () => {
    const start = (delay) => scheduler.start(tween(node, 'x', delay, 0.25, { delay }));
    const older = start(2);
    scheduler.tick(1);
    start(2);
    older.speed = 0.25;
    start(3);
    scheduler.tick(10);
    expect(older.result).toBe(false);
  });

  it('is silenced on a vector that the newer tween replaces', () => {
    const { position } = node;
    const older = scheduler.start(tween(position, 'y', 10, 1, { delay: 1 }));
    scheduler.tick(0.25);
    scheduler.start(tween(node, 'position', { x: 1, y: 2 }, 0.25));
    scheduler.tick(2);
    expect([older.result, position, node.position]).toEqual([false, { x: 0, y: 0 }, { x: 1, y: 2 }]);
  });

  it('plays when delays are given in rising order', () => {
    const tasks = [1, 2, 3].map((delay) => scheduler.start(tween(node, 'x', 10 * delay, 1, { delay })));
    expect(trace(scheduler, [1.5, 1, 1, 1], () => node.x)).toEqual(near([5, 15, 25, 30]));
    expect(tasks.map((task) => task.result)).toEqual([true, true, true]);
  });

  it('is judged by what is left of its delay', () => {
    const older = scheduler.start(tween(node, 'x', 10, 0.25, { delay: 2 }));
    scheduler.tick(1.5);
    const newer = scheduler.start(tween(node, 'x', 20, 1, { delay: 1 }));
    expect(trace(scheduler, [1, 1], () => node.x)).toEqual([10, 20]);
    expect([older.result, newer.result]).toEqual([true, true]);
  });

  it('plays when the newer tween is of the same task', () => {
    const task = scheduler.start(all([tween(node, 'x', 20, 1, { delay: 1 }), tween(node, 'x', 10, 0.5)]));
    expect(trace(scheduler, [0.5, 1, 0.5], () => node.x)).toEqual(near([10, 15, 20]));
    expect(task.result).toEqual([true, true]);
  });

  it('loses only the channels that the newer tween moves', () => {
    const older = scheduler.start(tween(node, 'position', { x: 10, y: 10 }, 1, { delay: 1 }));
    scheduler.tick(0.25);
    scheduler.start(tween(node, 'position.x', -1, 0.25));
    scheduler.tick(2);
    expect([node.position, older.result]).toEqual([{ x: -1, y: 10 }, true]);
  });
});
