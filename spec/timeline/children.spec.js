/** A nested timeline that repeats, has a speed or runs backwards. */
import { Timeline, punch, tween, tween_value } from 'cotween';
import { beforeEach, describe, expect, it } from 'vitest';
import { expect_refusal } from '../support/assertions.js';
import { strict_scheduler, timed_log } from '../support/schedulers.js';

let node, scheduler, log, note;

beforeEach(() => {
  node = { x: 0, y: 0 };
  scheduler = strict_scheduler();
  ({ log, note } = timed_log(scheduler));
});

/** Takes `x` up to 8 in a second, and back to 4 in another. */
const hop = () => new Timeline().add(node, 'x', 8, 1).add(node, 'x', 4, 1);
const film = (timeline, times, key = 'x') => times.map((time) => (timeline.seek(time), node[key]));

describe('its values', () => {
  it.each([
    [{ repeat: 2 }, 5, [0, 4, 6, 4, 6, 4]],
    [{ repeat: 2, repeat_mode: 'rewind' }, 5, [0, 4, 6, 6, 4, 0]],
    [{ repeat: 2, repeat_delay: 1 }, 6, [0, 4, 6, 4, 4, 6]],
    [{ reversed: true }, 3, [0, 6, 4, 0, 0, 0]],
    [{ reversed: true, repeat: 2, repeat_mode: 'rewind' }, 5, [0, 6, 4, 4, 6, 4]],
    [{ speed: 0.5 }, 5, [0, 2, 6, 7, 5, 4]],
    [{ speed: 4, repeat: 3, repeat_delay: 2 }, 3.5, [0, 4, 4, 4, 4, 4]],
  ])('with %o, in any order', (options, length, values) => {
    const timeline = new Timeline().add(hop(), { ...options, at: 1 });
    const times = [0.5, 1.5, 2.5, 3.5, 4.5, 5.5];
    expect([timeline.length, timeline.seek('>').time]).toEqual([length, length]);
    expect(film(timeline, times.toReversed())).toEqual(values.toReversed());
    expect(film(timeline, times)).toEqual(values);
  });

  it('start as if it played once, forwards, and later entries start from where it ends', () => {
    const late = new Timeline().add(node, 'x', 20, 1, { at: 2 });
    const timeline = new Timeline()
      .add(node, 'x', 10, 2)
      .add(late, { at: 0, repeat: 2, repeat_mode: 'rewind' })
      .add(node, 'x', 4, 1, { relative: true });
    expect(film(timeline, [1, 2.5, 3.25, 5, 7])).toEqual([5, 15, 17.5, 10, 14]);
  });

  it("are taken over for good by a later entry of the parent's", () => {
    const timeline = new Timeline().add(hop(), { repeat: 5 }).add(node, 'x', 0, 1, { at: 4.5 });
    expect(film(timeline, [4.5, 5, 7])).toEqual([4, 2, 0]);
  });

  it('come through several folds', () => {
    const middle = new Timeline().add(hop(), { repeat: 2, speed: 2 }).add(node, 'x', 20, 1);
    const timeline = new Timeline().add(middle, { reversed: true, repeat: 2 });
    expect(film(timeline, [0.5, 1.25, 2.75, 3.5, 4.25, 6])).toEqual([12, 6, 4, 12, 6, 0]);
  });

  it('carry what the parent adds, and add to what the parent moves', () => {
    const kicked = new Timeline().add(hop(), { repeat: 3 }).add(node, 'x', 100, 0.25, { additive: true, at: 0.25 });
    expect(film(kicked, [0.5, 2.5, 3.5])).toEqual([104, 104, 106]);
    const bob = new Timeline().add(node, 'y', -4, 0.5, { additive: true });
    const walk = new Timeline().add(node, 'y', 80, 8).add(bob, { at: 0, repeat: Infinity, repeat_mode: 'rewind' });
    expect(film(walk, [0.5, 1, 7.5, 100.25], 'y')).toEqual([1, 10, 71, 78]);
  });

  it("leave nothing of a child's punch in the next entry's target", () => {
    const timeline = new Timeline()
      .add(new Timeline().add(punch(node, 'x', 5, 1)), { repeat: 3 })
      .add(node, 'x', 8, 1, { at: 1.2 });
    expect(film(timeline, [3])).toEqual([8]);
  });

  it('come from the right one of two tween_values in each cycle', () => {
    const fade = (from, to) => tween_value(from, to, 1, (x) => (node.x = x));
    const timeline = new Timeline().add(new Timeline().add(fade(0, 8)).add(fade(8, 4)), { repeat: 3 });
    expect(film(timeline, [0.5, 1.5, 2.25, 3.5, 4.5])).toEqual([4, 6, 2, 6, 4]);
  });

  it('follow what is added to it later, even in a play', () => {
    const child = new Timeline().add(node, 'x', 8, 1);
    const timeline = new Timeline().add(child, { repeat: 2 });
    scheduler.start(timeline.play());
    scheduler.tick(0.5);
    child.add(node, 'x', 4, 1);
    scheduler.tick(2);
    expect([timeline.length, node.x]).toEqual([4, 4]);
  });

  it('count for a speed that is added after it', () => {
    const timeline = new Timeline()
      .add(hop(), { repeat: 2, repeat_mode: 'rewind' })
      .add(tween(node, 'x', 10, { speed: 2 }));
    expect(timeline.length).toBe(9);
  });
});

describe('one that repeats a million times, or for ever', () => {
  it.each([1e6, Infinity])('%d: is sought with one reading of its easing', (repeat) => {
    let readings = 0;
    const child = new Timeline().add(node, 'x', 8, 1, (t) => (readings++, t)).call(() => note('call'), 0.5);
    const timeline = new Timeline().add(child, { repeat }).seek(999_998.25);
    expect([node.x, readings]).toEqual([2, 1]);
    scheduler.start(timeline.play());
    scheduler.tick(1.5);
    expect(log).toEqual(['call@0.25', 'call@1.25']);
  });

  it("ends its first cycle at '>', and its present one under a skip", () => {
    const timeline = new Timeline()
      .add(
        hop().call(() => note('call')),
        { repeat: Infinity },
      )
      .add(node, 'y', 8, 1, { at: '>' });
    const task = scheduler.start(timeline.play());
    task.skip();
    expect([timeline.length, task.state, task.time, node, log.length]).toEqual([
      Infinity,
      'done',
      4,
      { x: 4, y: 8 },
      2,
    ]);
  });
});

describe('its calls', () => {
  const marked = () =>
    ['start', 'middle', 'end'].reduce((line, name, at) => line.call(() => note(name), at), new Timeline());

  it.each([
    { repeat: 3 },
    { repeat: 3, repeat_delay: 0.5 },
    { repeat: 3, repeat_mode: 'rewind' },
    { repeat: 4, repeat_mode: 'rewind', repeat_delay: 0.3 },
  ])('come as in a play with %o', (options) => {
    scheduler.start(marked().play(options));
    scheduler.tick(20);
    const expected = log.splice(0).map((line) => line.replace(/@(.*)/, (_, time) => `@${Number(time) + 20}`));
    scheduler.start(new Timeline().add(marked(), options).play());
    scheduler.tick(20);
    expect([log, log.length > 6]).toEqual([expected, true]);
  });

  it('come backwards, at its speed, and in the order added among those of the parent', () => {
    const timeline = new Timeline()
      .call(() => note('before'), 0.5)
      .add(marked(), { at: 0, reversed: true, speed: 2, repeat: 2 })
      .call(() => note('after'), 0.5);
    scheduler.start(timeline.play());
    scheduler.tick(2);
    const forwards = ['end@0', 'before@0.5', 'middle@0.5', 'after@0.5', 'start@1', 'end@1', 'middle@1.5', 'start@2'];
    expect(log.splice(0)).toEqual(forwards);
    scheduler.start(timeline.reverse().play());
    scheduler.tick(2);
    expect(log.map((line) => line.split('@')[0])).toEqual(forwards.map((line) => line.split('@')[0]).toReversed());
  });
});

it.each([
  [{ speed: 0 }, RangeError, ['speed']],
  [{ repeat: 1.5 }, RangeError, ['repeat']],
  [{ repeat_mode: 'yoyo' }, TypeError, ["'rewind'"]],
  [{ reversed: 1 }, TypeError, ['reversed']],
])('refuses %o', (options, kind, words) => {
  const timeline = new Timeline();
  expect_refusal(() => timeline.add(hop(), options), kind, ['Timeline.add', ...words]);
  expect(timeline.length).toBe(0);
});
