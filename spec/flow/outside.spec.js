import { getEventListeners } from 'node:events';
import { race, tween, wait, wait_event, wait_for } from 'cotween';
import { describe, expect, it, vi } from 'vitest';
import { thrown_by } from '../support/assertions.js';
import { drivers } from '../support/drivers.js';
import { strict_scheduler, timed_log } from '../support/schedulers.js';
import { Emitter, flush_promises, followed_by } from '../support/scripts.js';

const error = new Error('broken');

describe.each(drivers)('wait_for %s', (_, play) => {
  it('returns the value of a promise on the tick after it resolves', async () => {
    let resolve;
    const player = play(wait_for(new Promise((settle) => (resolve = settle))));
    player.tick(1);
    resolve('texture');
    await flush_promises();
    expect(player.done).toBe(false);
    player.tick(0.1);
    expect(player.result).toBe('texture');
  });

  it('throws a rejection into the script', async () => {
    const player = play(wait_for(Promise.reject(error)));
    await flush_promises();
    expect(thrown_by(() => player.tick(0.1))).toBe(error);
  });

  it('ignores a promise that settles after a cancel', async () => {
    const after = vi.fn();
    const player = play(followed_by(wait_for(Promise.reject(error)), after));
    player.cancel();
    await flush_promises();
    player.tick(0.1);
    expect(after).not.toHaveBeenCalled();
  });

  it('subscribes when it starts, takes the first value and unsubscribes once', () => {
    const unsubscribe = vi.fn();
    const subscribe = vi.fn(() => unsubscribe);
    const waiting = wait_for(subscribe);
    expect(subscribe).not.toHaveBeenCalled();
    const player = play(waiting);
    const [resolve] = subscribe.mock.calls[0];
    resolve('first');
    resolve('second');
    expect(player.done).toBe(false);
    player.tick(0.1);
    expect(player.result).toBe('first');
    expect(unsubscribe).toHaveBeenCalledOnce();
  });

  it('unsubscribes from a source that answers during the subscription', () => {
    const unsubscribe = vi.fn();
    const player = play(
      wait_for((resolve) => {
        resolve('cached');
        return unsubscribe;
      }),
    );
    player.tick(0.1);
    expect(player.result).toBe('cached');
    expect(unsubscribe).toHaveBeenCalledOnce();
  });

  it('unsubscribes when it is cancelled', () => {
    const unsubscribe = vi.fn();
    play(wait_for(() => unsubscribe)).cancel();
    expect(unsubscribe).toHaveBeenCalledOnce();
  });
});

const SOURCES = [
  [
    'an EventTarget',
    () => {
      const source = new EventTarget();
      return {
        source,
        send: (event) => source.dispatchEvent(event),
        listeners: () => getEventListeners(source, 'click').length,
      };
    },
  ],
  [
    'an emitter',
    () => {
      const source = new Emitter();
      return { source, send: (event) => source.emit(event.type, event), listeners: () => source.listeners.length };
    },
  ],
];

describe.each(SOURCES)('wait_event on %s', (_, make) => {
  describe.each(drivers)('%s', (_, play) => {
    it('returns the first event of that name on the next tick', () => {
      const { source, send, listeners } = make();
      const player = play(wait_event(source, 'click'));
      const click = new Event('click');
      for (const event of [new Event('hover'), click, new Event('click')]) send(event);
      expect(player.done).toBe(false);
      player.tick(0.1);
      expect(player.result).toBe(click);
      expect(listeners()).toBe(0);
    });

    it('listens only from its start until it is cancelled', () => {
      const { source, listeners } = make();
      const waiting = wait_event(source, 'click');
      expect(listeners()).toBe(0);
      const player = play(waiting);
      expect(listeners()).toBe(1);
      player.cancel();
      expect(listeners()).toBe(0);
    });

    it('stops listening when it loses a race', () => {
      const { source, listeners } = make();
      const player = play(race([wait_event(source, 'click'), wait(1)]));
      player.tick(1);
      expect([player.done, listeners()]).toEqual([true, 0]);
    });
  });

  it.each([
    ['task', (task, _, paused) => (paused ? task.pause() : task.resume())],
    ['scheduler', (_, scheduler, paused) => (scheduler.paused = paused)],
  ])('ignores events while the %s is paused', (_, set_paused) => {
    const scheduler = strict_scheduler();
    const { source, send } = make();
    const task = scheduler.start(wait_event(source, 'click'));
    set_paused(task, scheduler, true);
    send(new Event('click'));
    set_paused(task, scheduler, false);
    scheduler.tick(1);
    expect(task.state).toBe('running');
    send(new Event('click'));
    scheduler.tick(1);
    expect(task.state).toBe('done');
  });
});

describe('an outside event', () => {
  it('resumes its script at the start of the tick, which it then has in full', () => {
    const scheduler = strict_scheduler();
    const button = new Emitter();
    const node = { x: 0 };
    scheduler.start(function* () {
      yield* wait_event(button, 'click');
      yield* tween(node, 'x', 10, 1);
    });
    scheduler.tick(3);
    button.emit('click');
    scheduler.tick(0.5);
    expect(node.x).toBeCloseTo(5);
  });

  it('that is sent during a tick waits for the next', () => {
    const scheduler = strict_scheduler();
    const { log, note } = timed_log(scheduler);
    const button = new Emitter();
    scheduler.start(followed_by(wait_event(button, 'click'), note));
    scheduler.start(followed_by(wait(0.25), () => button.emit('click', 'heard')));
    scheduler.tick(1);
    expect(log).toEqual([]);
    scheduler.tick(1);
    expect(log).toEqual(['heard@1']);
  });

  it('from a promise is kept through a pause', async () => {
    const scheduler = strict_scheduler();
    const task = scheduler.start(wait_for(Promise.resolve('texture')));
    task.pause();
    await flush_promises();
    scheduler.tick(1);
    task.resume();
    expect(task.state).toBe('running');
    scheduler.tick(0.1);
    expect(task.result).toBe('texture');
  });
});
