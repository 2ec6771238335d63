// Kinds of fault that animation engines are prone to, each as one small scene.
import { Tween, TweenChain, all, ease_out_back, join, loop, sequence, slerp, tween, wait } from 'cotween';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { TYPE_OR_RANGE, css_channels, expect_refusal, near } from './support/assertions.js';
import { trace } from './support/drivers.js';
import { recording_scheduler, strict_scheduler, tick_times } from './support/schedulers.js';
import { throwing } from './support/scripts.js';

let scheduler, node;
beforeEach(() => {
  scheduler = strict_scheduler();
  node = { x: 0, y: 0 };
});

describe('controls', () => {
  it('a tween that cancels itself in on_complete does not disturb its neighbour', () => {
    const [first_hook, second_hook] = [vi.fn(() => first.cancel()), vi.fn()];
    const first = scheduler.start(tween(node, 'x', 10, 1, { on_complete: first_hook }));
    scheduler.start(tween(node, 'y', 10, 2, { on_complete: second_hook }));
    tick_times(scheduler, 4, 0.5);
    expect(node).toEqual({ x: 10, y: 10 });
    expect(first_hook).toHaveBeenCalledOnce();
    expect(second_hook).toHaveBeenCalledOnce();
  });

  it.each(['on_step', 'on_repeat', 'on_complete'])(
    'a tick from %s is a clear error that harms no other task',
    (hook) => {
      const { scheduler, errors } = recording_scheduler();
      scheduler.start(tween(node, 'x', 10, 0.2, { repeat: 2, [hook]: () => scheduler.tick(1) }));
      scheduler.start(tween(node, 'y', 10, 1));
      expect(trace(scheduler, [0.5, 0.5], () => node.y)).toEqual(near([5, 10]));
      expect(errors.map(String)).toEqual([expect.stringContaining('tick')]);
    },
  );

  it('a finally block that waits does not let a cancelled caller carry on', () => {
    const { scheduler, errors } = recording_scheduler();
    function* inner() {
      try {
        yield* wait(1);
      } finally {
        yield* wait(1);
      }
    }
    scheduler
      .start(function* () {
        yield* inner();
        node.x = 99;
      })
      .cancel();
    tick_times(scheduler, 5, 1);
    expect([node.x, errors.length]).toEqual([0, 1]);
  });

  it('a pause keeps the speed and adds no time', () => {
    const task = scheduler.start(tween(node, 'x', 10, 1));
    task.speed = 0.5;
    scheduler.tick(1);
    task.pause();
    scheduler.tick(3);
    expect(node.x).toBeCloseTo(5);
    task.resume();
    scheduler.tick(0.2);
    expect(node.x).toBeCloseTo(6);
  });

  it('joining an ended task returns at once, every time', () => {
    const ended = scheduler.start(wait(1));
    scheduler.tick(1);
    const waiter = scheduler.start(function* () {
      return [yield* join(ended), yield* join(ended)];
    });
    expect(waiter.result).toEqual(['done', 'done']);
  });

  it('a stale handle cannot cancel a later task', () => {
    const stale = scheduler.start(tween(node, 'x', 10, 1));
    scheduler.tick(1);
    const fresh = scheduler.start(tween(node, 'x', 20, 1));
    stale.cancel();
    stale.cancel();
    scheduler.tick(1);
    expect([stale.state, fresh.state, node.x]).toEqual(['done', 'done', 20]);
  });
});

describe('time', () => {
  it('zero duration writes the target and completes once', () => {
    const on_complete = vi.fn();
    scheduler.start(tween(node, 'x', 10, 0, { on_complete }));
    expect(node.x).toBe(10);
    expect(trace(scheduler, [0, 1], () => node.x)).toEqual([10, 10]);
    expect(on_complete).toHaveBeenCalledOnce();
  });

  it('zero duration does not cost a frame', () => {
    const seen = [];
    scheduler.start(function* () {
      yield* tween(node, 'x', 5, 0);
      seen.push(node.x);
      yield* tween(node, 'y', 10, 1);
    });
    scheduler.tick(0.5);
    expect([node, seen]).toEqual(near([{ x: 5, y: 5 }, [5]]));
  });

  it('a yoyo loses no time at its turn', () => {
    scheduler.start(tween(node, 'x', 100, 0.1, { repeat: 2, repeat_mode: 'yoyo' }));
    expect(trace(scheduler, [0.099, 0.021], () => node.x)).toEqual(near([99, 80]));
  });

  it('endless tweens keep their phase through a large dt', () => {
    scheduler.start(tween(node, 'x', 10, 1, { repeat: Infinity }));
    scheduler.start(tween(node, 'y', 10, 1, { repeat: Infinity, delay: 0.25 }));
    scheduler.tick(5.5);
    expect(node).toEqual(near({ x: 5, y: 2.5 }));
  });

  it.each([
    ['a chain', () => new TweenChain(node, 'x').to(1, 0.1).to(2, 0.1).to(3, 0.1).build()],
    ['a sequence', () => sequence([1, 2, 3].map((x) => tween(node, 'x', x, 0.1)))],
    [
      'a script',
      function* () {
        for (const x of [1, 2, 3]) yield* tween(node, 'x', x, 0.1);
      },
    ],
  ])('%s gets through all of its steps in one large dt', (_, make) => {
    scheduler.start(make);
    scheduler.tick(10);
    expect(node.x).toBe(3);
  });

  it.each([30, 60, 144])('100 waits of 0.11 s take 11 s at %d Hz', (rate) => {
    const task = scheduler.start(function* () {
      for (let count = 0; count < 100; count++) yield* wait(0.11);
      return scheduler.time;
    });
    tick_times(scheduler, 11 * rate - 1, 1 / rate);
    expect(task.state).toBe('running');
    scheduler.tick(1 / rate);
    expect(task.result).toBeCloseTo(11, 9);
  });
});

describe('hooks and failures', () => {
  it('nothing is written or stepped after on_complete', () => {
    const log = [];
    const on_complete = () => {
      log.push('complete');
      node.x = 99;
    };
    scheduler.start(tween(node, 'x', 10, 1, { on_step: (progress) => log.push(progress), on_complete }));
    tick_times(scheduler, 3, 0.6);
    expect([log, node.x]).toEqual([near([0.6, 1, 'complete']), 99]);
  });

  it('a setter that starts to throw fails one task, once', () => {
    const { scheduler, errors } = recording_scheduler();
    const sprite = {
      get x() {
        return 0;
      },
      set x(_) {
        if (scheduler.time >= 0.5) throw new Error('destroyed');
      },
    };
    scheduler.start(tween(sprite, 'x', 10, 1));
    scheduler.start(tween(node, 'y', 10, 1));
    tick_times(scheduler, 4, 0.25);
    expect([errors.length, node.y]).toEqual([1, 10]);
  });

  it('an on_step that always throws is reported once and never completes', () => {
    const { scheduler, errors } = recording_scheduler();
    const on_complete = vi.fn();
    scheduler.start(tween(node, 'x', 10, 1, { on_step: throwing(new Error('broken')), on_complete }));
    const other = scheduler.start(tween(node, 'y', 10, 1));
    tick_times(scheduler, 4, 0.25);
    expect([errors.length, on_complete.mock.calls, other.state, node.y]).toEqual([1, [], 'done', 10]);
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

  it('two gems that tween to each other swap exactly', () => {
    const [ruby, opal] = [{ position: { x: 0.1, y: 0.2 } }, { position: { x: 0.7, y: 0.9 } }];
    scheduler.start(all([tween(ruby, 'position', opal.position, 1), tween(opal, 'position', ruby.position, 1)]));
    tick_times(scheduler, 60, 1 / 60);
    expect([ruby.position, opal.position]).toEqual([
      { x: 0.7, y: 0.9 },
      { x: 0.1, y: 0.2 },
    ]);
  });
});

describe('values', () => {
  it('arrays of different lengths are refused with both lengths', () => {
    const start = () => tween({ points: [0, 0] }, 'points', [0, 100, 200], 1).next();
    expect_refusal(start, TYPE_OR_RANGE, ['points']);
    expect(start).toThrow(/\b2\b.*\b3\b|\b3\b.*\b2\b/s);
  });

  it.each([
    ['an object', { r: 255, g: 0, b: 0 }, { r: 0, g: 0, b: 0 }, (colour) => colour.r],
    ['a packed number', 0xff0000, 0x000000, (colour) => colour >> 16],
    ['a tuple', [1, 0, 0], [0, 0, 0], (colour) => colour[0]],
  ])('an overshoot never takes red below 0 in %s', (_, colour, target, red) => {
    const sprite = { colour };
    scheduler.start(tween(sprite, 'colour', target, 1, ease_out_back));
    expect(Math.min(...trace(scheduler, Array(20).fill(0.05), () => red(sprite.colour)))).toBe(0);
  });

  it('a fade in from transparent does not pass through a darker colour', () => {
    const style = { color: 'transparent' };
    scheduler.start(Tween.colour(style, '#ccc', 1));
    scheduler.tick(0.5);
    expect(css_channels(style.color)).toEqual([204, 204, 204, 0.5]);
  });

  describe('a quaternion', () => {
    function about_z(degrees) {
      const half = (degrees * Math.PI) / 360;
      return { x: 0, y: 0, z: Math.sin(half), w: Math.cos(half) };
    }

    // q and -q are the same rotation, so two unit quaternions agree when their dot product is 1 or -1.
    it.each([
      ['from 350° to 10° passes through 0°', 350, 10, 0],
      ['from q to -q does not move', 70, 430, 70],
    ])('%s, at unit length', (_, from, to, halfway) => {
      const mesh = { rotation: about_z(from) };
      scheduler.start(tween(mesh, 'rotation', about_z(to), 1, { lerp: slerp }));
      scheduler.tick(0.5);
      const { x, y, z, w } = mesh.rotation;
      const expected = about_z(halfway);
      expect([Math.hypot(x, y, z, w), Math.abs(z * expected.z + w * expected.w)]).toEqual(near([1, 1], 9));
    });
  });
});
