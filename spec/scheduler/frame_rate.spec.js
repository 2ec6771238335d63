import { TweenChain, all, fork, loop, race, sequence, stagger, tween, wait } from 'cotween';
import { describe, expect, it } from 'vitest';
import { near } from '../support/assertions.js';
import { strict_scheduler, tick_times, timed_log } from '../support/schedulers.js';
import { followed_by } from '../support/scripts.js';

function play_scene(ticks) {
  const scheduler = strict_scheduler();
  const { log, note } = timed_log(scheduler);
  const stage = { hero: 0, boss: 0, coin: 0, cloud: 0 };
  scheduler.start(function* () {
    yield* fork(loop(() => tween(stage, 'cloud', 1, 0.7, { relative: true })));
    yield* all([
      tween(stage, 'hero', 10, 0.3),
      new TweenChain(stage, 'coin')
        .to(4, 0.1)
        .call(() => note('coin'))
        .to(0, 0.2)
        .build(),
    ]);
    note('met');
    yield* race([tween(stage, 'boss', 100, 2), wait(0.5)]);
    note('raced');
    yield* stagger(0.1, [
      followed_by(tween(stage, 'hero', 20, 1), note),
      followed_by(tween(stage, 'hero', 2, 0.4, { relative: true }), note),
    ]);
    yield* tween(stage, 'coin', 8, 1, { repeat: 3, repeat_mode: 'yoyo', repeat_delay: 0.2, on_repeat: note });
  });
  for (const dt of ticks) scheduler.tick(dt);
  return { log, stage };
}

const at_rate = (rate) => Array(rate * 5).fill(1 / rate);

describe('five seconds of a scene', () => {
  it.each([
    ['one tick', [5]],
    ['10 Hz', at_rate(10)],
    ['30 Hz', at_rate(30)],
    ['60 Hz', at_rate(60)],
    ['144 Hz', at_rate(144)],
    ['uneven ticks', [0.013, 0.287, 0, 0.61, 2.5, 0.001, 1.589]],
  ])('tell the same story in %s', (_, ticks) => {
    const { log, stage } = play_scene(ticks);
    expect(log).toEqual(['coin@0.1', 'met@0.3', 'raced@0.8', 'true@1.3', 'false@1.8', '0@2.8', '1@4']);
    expect(stage).toEqual(near({ hero: 13, boss: 25, coin: 6.4, cloud: 5 / 0.7 }));
  });

  it('give the same bits for the same ticks', () => {
    expect(play_scene(at_rate(144))).toEqual(play_scene(at_rate(144)));
  });
});

describe('leftover time', () => {
  it.each([
    ['a chain', (node) => new TweenChain(node, 'x').to(1, 0.1).to(2, 0.1).to(3, 0.1).build()],
    ['a sequence', (node) => sequence([1, 2, 3].map((x) => tween(node, 'x', x, 0.1)))],
    [
      'a script',
      function* (node) {
        for (const x of [1, 2, 3]) yield* tween(node, 'x', x, 0.1);
      },
    ],
  ])('%s gets through all of its steps in one large dt', (_, make) => {
    const scheduler = strict_scheduler();
    const node = { x: 0, y: 0 };
    scheduler.start(() => make(node));
    scheduler.tick(10);
    expect(node.x).toBe(3);
  });

  it.each([30, 60, 144])('100 waits of 0.11 s take 11 s at %d Hz', (rate) => {
    const scheduler = strict_scheduler();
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
