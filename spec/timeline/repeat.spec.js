import { Timeline, Track, TrackSequence, tween } from 'cotween';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expect_refusal, near } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';
import { strict_scheduler, tick_times, timed_log } from '../support/schedulers.js';
import { followed_by } from '../support/scripts.js';

/** Moves `x` by 10 a second for 4 seconds, with a call at each of `times` that logs `x`. */
function stage(times = []) {
  const scheduler = strict_scheduler();
  const { log, note } = timed_log(scheduler);
  const node = { x: 0 };
  const timeline = new Timeline().add(node, 'x', 40, 4);
  for (const time of times) timeline.call(() => note(node.x), time);
  const play = (options) => scheduler.start(followed_by(timeline.play(options), note));
  return { scheduler, log, node, timeline, play };
}

describe.each(drivers)('a play that repeats %s', (_, play) => {
  it('agrees with a track that has the same options', () => {
    const quarters = (max) => fc.nat(4 * max).map((count) => count / 4);
    const options = fc.record({
      repeat: fc.constantFrom(1, 2, 3, 4, Infinity),
      repeat_mode: fc.constantFrom('restart', 'rewind'),
      repeat_delay: quarters(1),
    });
    const property = fc.property(
      options,
      fc.array(quarters(5), { minLength: 1 }),
      fc.boolean(),
      (opts, steps, calls) => {
        const node = { x: 0 };
        const timeline = new Timeline().add(node, 'x', 8, 2, 'quad.in');
        if (calls) timeline.call(() => {}, 0.5).call(() => {}, 2);
        const track = new Track(0, 8, 2, { ...opts, easing: 'quad.in' });
        const player = play(timeline.play(opts));
        for (const dt of steps) {
          player.tick(dt);
          expect([node.x, player.done]).toEqual([near(track.step(dt)), track.finished]);
        }
      },
    );
    fc.assert(property, { seed: 3, numRuns: 300 });
  });
});

describe('a play that repeats', () => {
  describe.each([1, 7, 600])('over %i ticks', (ticks) => {
    it.each([
      [[0, 1, 4], { repeat: 2 }, '0@0 10@1 40@4 0@4 10@5 40@8 true@8'],
      [[0, 1, 4], { repeat: 2, repeat_delay: 1 }, '0@0 10@1 40@4 0@5 10@6 40@9 true@9'],
      [[0, 1, 4], { repeat: 3, repeat_mode: 'rewind' }, '0@0 10@1 40@4 10@7 0@8 10@9 40@12 true@12'],
      [[4], { repeat: 4, repeat_mode: 'rewind', repeat_delay: 1 }, '40@4 40@14 true@19'],
    ])('makes calls at %j on each crossing, with %j', (times, options, expected) => {
      const { scheduler, log, play } = stage(times);
      play(options);
      tick_times(scheduler, ticks, 20 / ticks);
      expect(log.join(' ')).toBe(expected);
    });
  });

  it('counts what is left as its first cycle, and restarts from the end when reversed', () => {
    const { scheduler, log, timeline, play } = stage([1]);
    timeline.seek(2).reverse();
    play({ repeat: 2 });
    scheduler.tick(9);
    expect(log).toEqual(['10@1', '10@5', 'true@6']);
  });

  it('leaves the timeline facing as it was, ready to play again', () => {
    const { scheduler, log, timeline, play } = stage([0]);
    play({ repeat: 2, repeat_mode: 'rewind' });
    expect(trace(scheduler, [5, 3], () => [timeline.time, timeline.reversed]).flat()).toEqual([3, false, 0, false]);
    play();
    scheduler.tick(4);
    expect(log).toEqual(['0@0', '0@8', 'true@8', '0@8', 'true@12']);
  });

  it('keeps its count through a seek, a turn and an entry that is added', () => {
    const { scheduler, log, node, timeline, play } = stage();
    play({ repeat: 3, repeat_mode: 'rewind' });
    scheduler.tick(5);
    timeline.seek(2);
    expect(trace(scheduler, [1], () => node.x)).toEqual([10]);
    timeline.reverse().add(node, 'x', 0, 1);
    expect(trace(scheduler, [3.5, 2.5, 9], () => node.x)).toEqual([20, 30, 0]);
    expect(log).toEqual(['true@15']);
  });

  it('goes on with its rest if the timeline is changed then', () => {
    const { scheduler, log, timeline, play } = stage([1]);
    play({ repeat: 2, repeat_delay: 2 });
    scheduler.tick(5);
    timeline.label('middle', 2);
    scheduler.tick(9);
    expect(log).toEqual(['10@1', '10@7', 'true@10']);
  });

  it('crosses any number of cycles in one tick', () => {
    const { scheduler, node, play } = stage();
    play({ repeat: Infinity, repeat_mode: 'rewind' });
    scheduler.tick(8e7 + 5);
    expect(node.x).toEqual(near(30, 5));
  });

  it('makes the calls of a timeline with no length once a cycle', () => {
    const scheduler = strict_scheduler();
    const { log, note } = timed_log(scheduler);
    const timeline = new Timeline().call(() => note('beat'));
    scheduler.start(timeline.play({ repeat: 2 }));
    scheduler.start(timeline.seek(0).play({ repeat: Infinity, repeat_delay: 2 }));
    scheduler.tick(5);
    expect(log).toEqual(['beat@0', 'beat@0', 'beat@0', 'beat@2', 'beat@4']);
  });

  it.each([
    [{ repeat: 3 }, '10@1 10@5 10@5 true@5', 40],
    [{ repeat: Infinity }, '10@1 10@5 true@5', 40],
    [{ repeat: Infinity, repeat_mode: 'rewind' }, '10@1 10@5 true@5', 0],
    [{ repeat: Infinity, repeat_delay: 2 }, '10@1 true@5', 40],
  ])('is skipped with %j', (options, expected, x) => {
    const { scheduler, log, node, play } = stage([1]);
    const task = play(options);
    scheduler.tick(5);
    task.skip();
    expect([log.join(' '), node.x]).toEqual([expected, x]);
  });

  it.each([
    [3, 'false@12'],
    [Infinity, 'false@8'],
  ])('keeps the timing of %d cycles after a takeover, or else ends with its cycle', (repeat, end) => {
    const { scheduler, log, node, play } = stage([3]);
    play({ repeat });
    scheduler.tick(6);
    scheduler.start(tween(node, 'x', -1, 1));
    scheduler.tick(20);
    expect([log, node.x]).toEqual([['30@3', end], -1]);
  });

  const start = (timeline, options) => timeline.play(options).next();
  it.each([
    [(line) => line.play({ repeat_mode: 'yoyo' }), TypeError, ["'rewind'", "'yoyo'"]],
    [(line) => line.play({ repeat: 1.5 }), RangeError, ['repeat', '1.5']],
    [(line) => line.play({ repeat_delay: -1 }), RangeError, ['repeat_delay']],
    [(line) => line.play({ repeatDelay: 1 }), TypeError, ['did you mean repeat_delay']],
    [(line) => line.play(2), TypeError, ['options']],
    [(line) => start(line, { repeat: -1 }), RangeError, ['length above 0']],
    [(line) => start(line.add({ x: 0 }, 'x', 1, 1, { repeat: -1 }), { repeat: 2 }), RangeError, ['endless entry']],
  ])('refuses %s', (misuse, kind, words) => expect_refusal(() => misuse(new Timeline()), kind, words));
});

describe('progress', () => {
  const track = () => new Track(0, 8, 1, { delay: 1, repeat: 3 });
  it.each([
    ['a track', track],
    ['a sequence', () => new TrackSequence().append(track())],
    ['a timeline', () => stage().timeline],
  ])('of %s is its time over its length, and can be set', (_, make) => {
    const subject = make();
    subject.seek(1);
    expect(subject.progress).toBe(0.25);
    expect([0.625, 2, -1].map((progress) => ((subject.progress = progress), subject.time))).toEqual([2.5, 4, 0]);
    expect_refusal(() => (subject.progress = NaN), RangeError, ['progress', 'NaN']);
  });

  it('is 1 with no length, and 0 with no end', () => {
    const endless = new Track(0, 1, 1, { repeat: -1 });
    endless.seek(5);
    expect([new Timeline().progress, new Track(0, 1, 0).progress, endless.progress]).toEqual([1, 1, 0]);
    expect_refusal(() => (endless.progress = 0.5), RangeError, ['endless']);
  });

  it('can be tweened, to ease a whole timeline', () => {
    const { node, timeline } = stage();
    new Timeline().add(timeline, 'progress', 1, 2, 'quad.in').seek(1);
    expect(node.x).toBe(10);
  });
});

it('a track shows its ends in full, as copies', () => {
  const track = new Track({ x: 1, y: 2 }, { x: 4 }, 1, { relative: true, repeat: 2, repeat_mode: 'yoyo' });
  track.from.x = track.to.x = 99;
  expect([track.from, track.to, track.at(0.5)]).toEqual([
    { x: 1, y: 2 },
    { x: 5, y: 2 },
    { x: 3, y: 2 },
  ]);
});
