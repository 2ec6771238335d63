import { getEventListeners } from 'node:events';
import { Scheduler, TweenChain, loop, tween, tween_value, wait, wait_for } from 'cotween';
import { describe, expect, it, vi } from 'vitest';
import { expect_refusal, near } from '../support/assertions.js';
import { trace } from '../support/drivers.js';
import { strict_scheduler, tick_times, timed_log } from '../support/schedulers.js';
import { followed_by, in_script, with_finally } from '../support/scripts.js';

const states = (tasks) => tasks.map((task) => task.state);

describe('owners and keys', () => {
  function start_cast() {
    const scheduler = strict_scheduler();
    const [hero, boss] = [{}, {}];
    const options = [
      { owner: hero },
      { owner: hero, key: 'move' },
      { owner: hero, key: 'fade' },
      { owner: boss, key: 'move' },
      {},
    ];
    return { scheduler, hero, tasks: options.map((each) => scheduler.start(wait(1), each)) };
  }

  it.each([
    ['cancel(owner) ends all of its tasks', (scheduler, hero) => scheduler.cancel(hero), [0, 1, 2]],
    ['cancel(owner, key) ends one', (scheduler, hero) => scheduler.cancel(hero, 'move'), [1]],
    ['cancel of an unknown key ends none', (scheduler, hero) => scheduler.cancel(hero, 'jump'), []],
    ['cancel of an unknown owner ends none', (scheduler) => scheduler.cancel({}), []],
    ['cancel_all ends every task', (scheduler) => scheduler.cancel_all(), [0, 1, 2, 3, 4]],
    [
      'a new task ends the one with its owner and key',
      (scheduler, owner) => scheduler.start(wait(1), { owner, key: 'move' }),
      [1],
    ],
    ['a new task with no key ends none', (scheduler, owner) => scheduler.start(wait(1), { owner }), []],
  ])('%s', (_, act, cancelled) => {
    const { scheduler, hero, tasks } = start_cast();
    act(scheduler, hero);
    expect(states(tasks)).toEqual(tasks.map((_, index) => (cancelled.includes(index) ? 'cancelled' : 'running')));
  });

  it('the old task is cleaned up before the new one runs', () => {
    const scheduler = strict_scheduler();
    const options = { owner: {}, key: 'slide' };
    const log = [];
    scheduler.start(
      with_finally(wait(1), () => log.push('old ends')),
      options,
    );
    scheduler.start(function* () {
      log.push('new starts');
    }, options);
    expect(log).toEqual(['old ends', 'new starts']);
  });

  it('a task that replaces itself leaves the key with its successor', () => {
    const scheduler = strict_scheduler();
    const options = { owner: {}, key: 'state' };
    let successor;
    const first = scheduler.start(
      followed_by(wait(1), () => (successor = scheduler.start(wait(5), options))),
      options,
    );
    scheduler.tick(2);
    expect(states([first, successor])).toEqual(['cancelled', 'running']);
    scheduler.cancel(options.owner, 'state');
    expect(successor.state).toBe('cancelled');
  });

  it('the scheduler is usable after cancel_all', () => {
    const { scheduler, hero } = start_cast();
    scheduler.cancel_all();
    const task = scheduler.start(wait(1), { owner: hero, key: 'move' });
    scheduler.tick(1);
    expect([task.state, scheduler.size]).toEqual(['done', 0]);
  });

  it('cancel refuses a task in place of an owner, and points to its own cancel', () => {
    const scheduler = strict_scheduler();
    const task = scheduler.start(wait(1));
    expect_refusal(() => scheduler.cancel(task), TypeError, ['task.cancel()']);
    expect(task.state).toBe('running');
  });
});

describe('a signal', () => {
  it('cancels its task when it is aborted', () => {
    const controller = new AbortController();
    const clean_up = vi.fn();
    const task = strict_scheduler().start(with_finally(wait(1), clean_up), { signal: controller.signal });
    controller.abort();
    expect(task.state).toBe('cancelled');
    expect(clean_up).toHaveBeenCalledOnce();
  });

  it('that is already aborted keeps the task from running', () => {
    const node = { x: 0 };
    const task = strict_scheduler().start(tween(node, 'x', 10, 0), { signal: AbortSignal.abort() });
    expect([task.state, node.x]).toEqual(['cancelled', 0]);
  });

  it('is left with no listener when the task ends', () => {
    const scheduler = strict_scheduler();
    const { signal } = new AbortController();
    scheduler.start(wait(1), { signal });
    expect(trace(scheduler, [0.5, 0.5], () => getEventListeners(signal, 'abort').length)).toEqual([1, 0]);
  });
});

describe.each([
  [
    'a destroyed flag',
    (read) => ({
      get destroyed() {
        return read();
      },
    }),
  ],
  [
    'an isDestroyed flag',
    (read) => ({
      get isDestroyed() {
        return read();
      },
    }),
  ],
  [
    'an isDisposed flag',
    (read) => ({
      get isDisposed() {
        return read();
      },
    }),
  ],
  ['an isDisposed method', (read) => ({ isDisposed: read })],
  [
    'an isKilled getter',
    (read) => ({
      get isKilled() {
        return read();
      },
    }),
  ],
  ['an isKilled method', (read) => ({ isKilled: read })],
])('death shown by %s', (_, make) => {
  function spawn() {
    let dead = false;
    return {
      actor: Object.assign(
        make(() => dead),
        { x: 0 },
      ),
      kill: () => (dead = true),
    };
  }

  it('cancels the tasks of an owner before any further write', () => {
    const scheduler = strict_scheduler();
    const { actor, kill } = spawn();
    const shadow = { x: 0 };
    const task = scheduler.start(tween(shadow, 'x', 10, 1), { owner: actor });
    scheduler.tick(0.25);
    kill();
    scheduler.tick(0.25);
    expect([task.state, shadow.x]).toEqual(['cancelled', near(2.5)]);
  });

  it('silences a tween of the object, and its script keeps its timing', () => {
    const scheduler = strict_scheduler();
    const { actor, kill } = spawn();
    const on_complete = vi.fn();
    const task = scheduler.start(in_script(tween(actor, 'x', 10, 1, { on_complete })));
    scheduler.tick(0.25);
    kill();
    expect(trace(scheduler, [0.5, 0.25], () => task.state)).toEqual(['running', 'done']);
    expect([actor.x, task.result, on_complete.mock.calls]).toEqual([near(2.5), false, []]);
  });
});

describe('a dead owner', () => {
  it.each([
    ['a wait', () => wait(1)],
    [
      'a bare yield',
      function* () {
        yield;
      },
    ],
  ])('is noticed before %s resumes, even within the tick', (_, suspend) => {
    const scheduler = strict_scheduler();
    const owner = { destroyed: false };
    const log = [];
    const script = followed_by(suspend(), () => log.push('resumed'));
    const task = scheduler.start(
      with_finally(script, () => log.push('finally')),
      { owner },
    );
    scheduler.start(followed_by(wait(0.5), () => (owner.destroyed = true)));
    scheduler.tick(2);
    expect([task.state, log]).toEqual(['cancelled', ['finally']]);
  });

  it('gets no final write', () => {
    const scheduler = strict_scheduler();
    const [owner, shadow] = [{ destroyed: false }, { x: 0 }];
    const task = scheduler.start(tween(shadow, 'x', 10, 1), { owner });
    owner.destroyed = true;
    scheduler.tick(2);
    expect([task.state, shadow.x]).toEqual(['cancelled', 0]);
  });

  it('keeps a new task from writing', () => {
    const shadow = { x: 0 };
    const task = strict_scheduler().start(tween(shadow, 'x', 10, 0), { owner: { destroyed: true } });
    expect([task.state, shadow.x]).toEqual(['cancelled', 0]);
  });

  it('is whatever is_alive says', () => {
    const living = new Set(['hero', 'boss']);
    const scheduler = strict_scheduler({ is_alive: (entity) => living.has(entity.id) });
    const tasks = ['hero', 'boss'].map((id) => scheduler.start(wait(1), { owner: { id } }));
    living.delete('boss');
    scheduler.tick(1);
    expect(states(tasks)).toEqual(['done', 'cancelled']);
  });

  it('ends 500 sleeping scripts before a pool can reuse their owners', () => {
    const scheduler = strict_scheduler();
    const pool = Array.from({ length: 500 }, () => ({ destroyed: false }));
    const fire = vi.fn();
    for (const owner of pool) scheduler.start(followed_by(wait(1), fire), { owner });
    for (const owner of pool) owner.destroyed = true;
    tick_times(scheduler, 10, 1 / 60);
    for (const owner of pool) owner.destroyed = false;
    tick_times(scheduler, 120, 1 / 60);
    expect([fire.mock.calls.length, scheduler.size]).toEqual([0, 0]);
  });

  it.each([
    ['sleep', (start) => start(wait(60))],
    ['sleep for ever', (start) => start(wait(Infinity))],
    ['wait for a callback', (start) => start(wait_for(() => {}))],
    ['are in a delay', (start) => start(tween({ x: 0 }, 'x', 1, 1, { delay: 60 }))],
    ['are paused', (start) => start(wait(60)).pause()],
  ])('is noticed by the very next tick, among many whose tasks %s', (_, begin) => {
    const scheduler = strict_scheduler();
    const closed = [];
    const owners = Array.from({ length: 300 }, () => ({}));
    owners.forEach((owner, index) =>
      begin((coroutine) =>
        scheduler.start(
          with_finally(coroutine, () => closed.push(index)),
          { owner },
        ),
      ),
    );
    scheduler.tick(1 / 60);
    for (const index of [0, 150, 299]) owners[index].destroyed = true;
    scheduler.tick(1 / 60);
    expect([closed.toSorted((a, b) => a - b), scheduler.size]).toEqual([[0, 150, 299], 297]);
  });

  it('is noticed though a finally block cancels other sleepers and starts new ones', () => {
    const scheduler = strict_scheduler();
    const owners = Array.from({ length: 100 }, () => ({ destroyed: false }));
    const successors = [];
    const tasks = owners.map((owner, index) =>
      scheduler.start(
        with_finally(wait(60), () => {
          if (index % 2 === 0) tasks[index + 1].cancel();
          successors.push(scheduler.start(wait(60), { owner: {} }));
        }),
        { owner },
      ),
    );
    for (const owner of owners) owner.destroyed = true;
    scheduler.tick(1 / 60);
    expect([states(tasks), states(successors)]).toEqual([Array(100).fill('cancelled'), Array(100).fill('running')]);
  });
});

describe('a dead target', () => {
  /** Throws when `x` is touched after its death, as a destroyed PixiJS sprite does. */
  class Sprite {
    destroyed = false;
    position = { x: 0 };

    get x() {
      return this.position.x;
    }

    set x(value) {
      this.position.x = value;
    }

    destroy() {
      this.destroyed = true;
      this.position = null;
    }
  }

  describe.each([
    ['a tween', (sprite) => tween(sprite, 'x', 10, 1)],
    ['a delayed tween', (sprite) => tween(sprite, 'x', 10, 0.5, { delay: 0.5 })],
    ['a tween with from', (sprite) => tween(sprite, 'x', 10, 1, { from: 5 })],
    ['a dotted path', (sprite) => tween(sprite, 'position.x', 10, 1)],
    ['an endless tween', (sprite) => tween(sprite, 'x', 10, 1, { repeat: Infinity })],
    ['a chain', (sprite) => new TweenChain(sprite, 'x').to(10, 1).to(0, 1).build()],
    ['a loop', (sprite) => loop(() => tween(sprite, 'x', 10, 1))],
  ])('is not touched by %s', (_, make) => {
    it.each(['before it is made', 'while it runs'])('when it dies %s', (moment) => {
      const scheduler = strict_scheduler();
      const { log, note } = timed_log(scheduler);
      const sprite = new Sprite();
      if (moment === 'before it is made') sprite.destroy();
      scheduler.start(followed_by(make(sprite), note));
      scheduler.tick(0.25);
      sprite.destroy();
      tick_times(scheduler, 10, 0.25);
      expect(log).toEqual(['false@1']);
    });
  });

  it.each(['cancel', 'pause', 'skip'])('is not touched by %s', (control) => {
    const scheduler = strict_scheduler();
    const sprite = new Sprite();
    const task = scheduler.start(in_script(tween(sprite, 'x', 10, 1)));
    scheduler.start(
      followed_by(wait(0.5), () => {
        sprite.destroy();
        task[control]();
      }),
    );
    scheduler.tick(0.75);
    expect(task.state).toBe({ cancel: 'cancelled', pause: 'paused', skip: 'done' }[control]);
  });

  it('does not ask is_alive about a tween_value', () => {
    let seen;
    const scheduler = new Scheduler({ is_alive: (thing) => thing.active });
    scheduler.start(tween_value(0, 10, 1, (value) => (seen = value)));
    scheduler.tick(0.5);
    expect(seen).toBe(5);
  });

  it.each(['cancel', 'pause', 'skip'])('is not touched by %s of a lone tween', (control) => {
    const scheduler = strict_scheduler();
    const sprite = new Sprite();
    const task = scheduler.start(tween(sprite, 'x', 10, 1));
    scheduler.start(
      followed_by(wait(0.5), () => {
        sprite.destroy();
        task[control]();
        task.resume();
      }),
    );
    scheduler.tick(0.75);
    expect([scheduler.size, task.error]).toEqual([0, undefined]);
  });

  it('makes a tween at a speed return false on the next frame', () => {
    const scheduler = strict_scheduler();
    const sprite = new Sprite();
    sprite.destroy();
    const task = scheduler.start(in_script(tween(sprite, 'x', 100, { speed: 1 })));
    expect(task.state).toBe('running');
    scheduler.tick(1 / 60);
    expect([task.state, task.result]).toEqual(['done', false]);
  });

  it('costs an endless script of tweens at a speed one step a frame, and no error', () => {
    const scheduler = strict_scheduler();
    const sprite = new Sprite();
    let steps = 0;
    const task = scheduler.start(function* () {
      for (;;) yield* tween(sprite, 'x', ++steps % 2 ? 100 : 0, { speed: 100 });
    });
    scheduler.tick(0.5);
    sprite.destroy();
    tick_times(scheduler, 60, 1 / 60);
    const before = steps;
    tick_times(scheduler, 60, 1 / 60);
    expect([task.state, steps - before]).toEqual(['running', 60]);
  });
});
