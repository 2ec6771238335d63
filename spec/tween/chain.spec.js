import { TweenChain, ease_in_quad, tween_props, tween_value } from 'cotween';
import { describe, expect, it, vi } from 'vitest';
import { near } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';

describe.each(drivers)('TweenChain %s', (_, play) => {
  it('starts each step where the last ended, carrying leftover time', () => {
    const node = { x: 0 };
    const player = play(new TweenChain(node, 'x').to(10, 1).wait(1).to(30, 1).build());
    expect(trace(player, [0.75, 0.75, 0.75, 0.75], () => node.x)).toEqual(near([7.5, 10, 15, 30]));
    expect(player.result).toBe(true);
  });

  it('writes its start value when it starts, even before a wait', () => {
    const node = { x: 50 };
    const chain = new TweenChain(node, 'x', 0).wait(1).to(10, 1).build();
    expect(node.x).toBe(50);
    const player = play(chain);
    expect(node.x).toBe(0);
    player.tick(1.5);
    expect(node.x).toBeCloseTo(5);
  });

  it('runs calls and hooks in order, however long the tick', () => {
    const node = { x: 0 };
    const log = [];
    const note = (label) => () => log.push(`${label} ${node.x}`);
    const chain = new TweenChain(node, 'x')
      .call(note('first'))
      .to(1, 1, { on_complete: note('step') })
      .call(note('between'))
      .to(2, 1)
      .on_complete(note('complete'));
    const player = play(chain.build());
    expect(log).toEqual(['first 0']);
    player.tick(10);
    expect(log).toEqual(['first 0', 'step 1', 'between 1', 'complete 2']);
  });

  it('gives each step its own options', () => {
    const node = { x: 0 };
    const chain = new TweenChain(node, 'x')
      .to(100, 1, ease_in_quad)
      .to(20, 1, { relative: true, delay: 1, repeat: 2, repeat_mode: 'yoyo' })
      .to(0, { speed: 50 });
    const player = play(chain.build());
    expect(trace(player, [0.5, 1, 1, 1.25, 1.25, 1], () => node.x)).toEqual(near([25, 100, 110, 105, 50, 0]));
    expect(player.done).toBe(true);
  });

  it('moves a vector through a dotted path, one part at a time', () => {
    const node = { body: { position: { x: 0, y: 0 } } };
    play(new TweenChain(node, 'body.position').to({ x: 10 }, 1).to({ y: 10 }, 1).build()).tick(1.5);
    expect(node.body.position).toEqual(near({ x: 10, y: 5 }));
  });

  it('builds a fresh coroutine each time', () => {
    const node = { x: 0 };
    const on_complete = vi.fn();
    const chain = new TweenChain(node, 'x').to(10, 1, { relative: true }).on_complete(on_complete);
    const [first, second] = [chain.build(), chain.build()];
    play(first).tick(1);
    play(second).tick(1);
    expect(node.x).toBe(20);
    expect(on_complete).toHaveBeenCalledTimes(2);
  });

  it('does not add later steps to a coroutine that is already built', () => {
    const node = { x: 0 };
    const chain = new TweenChain(node, 'x').to(10, 1);
    const built = chain.build();
    chain.to(99, 1);
    play(built).tick(5);
    expect(node.x).toBe(10);
  });

  it('completes at once when it is empty', () => {
    const on_complete = vi.fn();
    expect(play(new TweenChain({ x: 0 }, 'x').on_complete(on_complete).build()).result).toBe(true);
    expect(on_complete).toHaveBeenCalledOnce();
  });

  it('drops the remaining steps when it is cancelled', () => {
    const node = { x: 0 };
    const hook = vi.fn();
    const player = play(new TweenChain(node, 'x').to(10, 1).call(hook).to(0, 1).on_complete(hook).build());
    player.tick(0.5);
    player.cancel();
    player.tick(5);
    expect(node.x).toBeCloseTo(5);
    expect(hook).not.toHaveBeenCalled();
  });

  it('gets through 100,000 steps of zero length', () => {
    const node = { x: 0 };
    const chain = new TweenChain(node, 'x');
    for (let step = 1; step <= 100_000; step++) chain.to(step, 0);
    expect([play(chain.build()).result, node.x]).toEqual([true, 100_000]);
  });
});

describe.each(drivers)('tween_props %s', (_, play) => {
  it('moves several properties on one clock, with one call of each hook', () => {
    const node = { x: 0, alpha: 1, size: [0, 0], y: 7 };
    const [on_step, on_complete] = [vi.fn(), vi.fn()];
    const player = play(
      tween_props(node, { x: 100, alpha: 0, size: [4, 8] }, 1, { easing: ease_in_quad, on_step, on_complete }),
    );
    player.tick(0.5);
    expect(node).toEqual(near({ x: 25, alpha: 0.75, size: [1, 2], y: 7 }));
    player.tick(0.5);
    expect(node).toEqual({ x: 100, alpha: 0, size: [4, 8], y: 7 });
    expect([on_step.mock.calls.length, on_complete.mock.calls.length, player.result]).toEqual([2, 1, true]);
  });

  it.each([
    ['from', { from: { x: 4, y: 10 } }, 0.5, { x: 7, y: 15 }],
    ['relative', { relative: true }, 0.5, { x: 7, y: 14 }],
    ['delay', { delay: 1 }, 1.5, { x: 6, y: 12 }],
    ['a yoyo', { repeat: 2, repeat_mode: 'yoyo' }, 1.75, { x: 4, y: 8 }],
  ])('applies %s to every property', (_, opts, dt, expected) => {
    const node = { x: 2, y: 4 };
    play(tween_props(node, { x: 10, y: 20 }, 1, opts)).tick(dt);
    expect(node).toEqual(near(expected));
  });
});

describe.each(drivers)('tween_value %s', (_, play) => {
  it.each([
    ['numbers', 10, 20, 15],
    ['arrays', [0, 10], [10, 30], [5, 20]],
    ['vectors', { x: 0, y: 2 }, { x: 4, y: 4 }, { x: 2, y: 3 }],
  ])('hands %s to a function, leaving both ends unchanged', (_, from, to, halfway) => {
    const ends = structuredClone([from, to]);
    let latest;
    const player = play(tween_value(from, to, 1, (value) => (latest = structuredClone(value))));
    expect(trace(player, [0.5, 0.5], () => latest)).toEqual([near(halfway), to]);
    expect([from, to]).toEqual(ends);
    expect(player.result).toBe(true);
  });

  it('takes the options of a tween', () => {
    let latest;
    const opts = { easing: 'quad.in', delay: 1, repeat: 2, repeat_mode: 'rewind' };
    const player = play(tween_value(0, 100, 1, (value) => (latest = value), opts));
    expect(trace(player, [1.5, 0.75, 1], () => latest)).toEqual(near([25, 56.25, 0]));
  });
});
