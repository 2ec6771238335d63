import { ease_in_quad, tween } from 'cotween';
import { describe, expect, it, vi } from 'vitest';
import { near } from '../support/assertions.js';
import { drivers } from '../support/drivers.js';
import { strict_scheduler, tick_times } from '../support/schedulers.js';
import { throwing } from '../support/scripts.js';

describe.each(drivers)('the hooks of a tween %s', (_, play) => {
  /** Plays x from 0 to 100, logging each hook with its argument and the value that it finds. */
  function start(duration, opts) {
    const node = { x: 0 };
    const log = [];
    const player = play(
      tween(node, 'x', 100, duration, {
        on_step: (progress) => log.push(['step', progress, node.x]),
        on_repeat: (index) => log.push(['repeat', index, node.x]),
        on_complete: () => log.push(['complete', node.x]),
        ...opts,
      }),
    );
    return { node, log, player };
  }

  it('give on_step the un-eased progress after each write, and end with on_complete', () => {
    const { log, player } = start(1, { easing: ease_in_quad });
    tick_times(player, 4, 0.5);
    expect(log).toEqual(
      near([
        ['step', 0.5, 25],
        ['step', 1, 100],
        ['complete', 100],
      ]),
    );
  });

  it('are silent during the delay', () => {
    const { log, player } = start(1, { delay: 1, from: 0 });
    tick_times(player, 2, 0.4);
    expect(log).toEqual([]);
    player.tick(0.4);
    expect(log).toEqual(near([['step', 0.2, 20]]));
  });

  it('do not step during repeat_delay', () => {
    const { log, player } = start(1, { repeat: 2, repeat_delay: 1 });
    player.tick(1.25);
    expect(log).toContainEqual(['repeat', 0, 100]);
    log.length = 0;
    tick_times(player, 2, 0.25);
    expect(log).toEqual([]);
  });

  it.each(['yoyo', 'rewind'])('count progress upwards on the way back of a %s', (repeat_mode) => {
    const { log, player } = start(1, { repeat: 2, repeat_mode });
    player.tick(1.25);
    player.tick(1);
    expect(log).toEqual(
      near([
        ['repeat', 0, 100],
        ['step', 0.25, 75],
        ['step', 1, 0],
        ['complete', 0],
      ]),
    );
  });

  it('fire every on_repeat but one on_step in a tick that spans many cycles', () => {
    const { log, player } = start(1, { repeat: Infinity });
    player.tick(3.5);
    expect(log).toEqual(
      near([
        ['repeat', 0, 100],
        ['repeat', 1, 100],
        ['repeat', 2, 100],
        ['step', 0.5, 50],
      ]),
    );
  });

  it('fire on_repeat once for a boundary that a tick ends on', () => {
    const { log, player } = start(1, { repeat: 2, on_step: undefined });
    player.tick(1);
    expect(log).toEqual([['repeat', 0, 100]]);
    tick_times(player, 2, 0.5);
    expect(log).toEqual([
      ['repeat', 0, 100],
      ['complete', 100],
    ]);
  });

  it('all fire at the start when the duration is zero', () => {
    const { log, player } = start(0, { repeat: 2 });
    expect(log).toEqual([
      ['repeat', 0, 100],
      ['step', 1, 100],
      ['complete', 100],
    ]);
    expect(player.result).toBe(true);
  });

  it('wait for the delay when the duration is zero', () => {
    const { node, log, player } = start(0, { delay: 1 });
    player.tick(0.5);
    expect([node.x, log]).toEqual([0, []]);
    player.tick(0.5);
    expect(log).toEqual([
      ['step', 1, 100],
      ['complete', 100],
    ]);
    expect(player.done).toBe(true);
  });

  it('stop when the tween is cancelled', () => {
    const { node, log, player } = start(1);
    player.tick(0.5);
    player.cancel();
    player.tick(1);
    expect(log).toEqual(near([['step', 0.5, 50]]));
    expect(node.x).toBeCloseTo(50);
  });

  it.each(['on_step', 'on_repeat', 'on_complete', 'easing', 'lerp'])(
    'throw an error from %s into the script',
    (name) => {
      const error = new Error('broken');
      const caught = vi.fn();
      function* script() {
        try {
          yield* tween({ x: 0 }, 'x', 1, 1, { repeat: 2, [name]: throwing(error) });
        } catch (thrown) {
          caught(thrown);
        }
        return 'recovered';
      }
      const player = play(script());
      tick_times(player, 6, 0.4);
      expect(caught).toHaveBeenCalledExactlyOnceWith(error);
      expect(player.result).toBe('recovered');
    },
  );
});

describe('hooks in a scheduler', () => {
  it('nothing is written or stepped after on_complete', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0, y: 0 };
    const log = [];
    const on_complete = () => {
      log.push('complete');
      node.x = 99;
    };
    scheduler.start(tween(node, 'x', 10, 1, { on_step: (progress) => log.push(progress), on_complete }));
    tick_times(scheduler, 3, 0.6);
    expect([log, node.x]).toEqual([near([0.6, 1, 'complete']), 99]);
  });
});
