import { Track, TrackSequence, lerp_colour, lerp_degrees } from 'cotween';
import { describe, expect, it } from 'vitest';
import { expect_refusal, near } from '../support/assertions.js';

describe('Track', () => {
  it('holds from before the delay, and the last end value after', () => {
    const track = new Track(10, 20, 2, { delay: 1, easing: 'ease_in_quad' });
    expect([-5, 0, 1, 2, 3, 99, Infinity].map((time) => track.at(time))).toEqual([10, 10, 10, 12.5, 20, 20, 20]);
    expect([track.length, track.time, track.value, track.finished]).toEqual([3, 0, 10, false]);
  });

  it.each([
    ['restart', [2.5, 10, 10, 2.5, 10]],
    ['yoyo', [2.5, 10, 10, 7.5, 0]],
    ['rewind', [2.5, 10, 10, 2.5, 0]],
    ['incremental', [2.5, 10, 10, 12.5, 20]],
  ])('repeats as %s', (repeat_mode, values) => {
    const track = new Track(0, 10, 1, { easing: 'quad.in', repeat: 2, repeat_mode, repeat_delay: 1 });
    expect([0.5, 1, 1.5, 2.5, 3].map((time) => track.at(time))).toEqual(values);
  });

  it('steps, seeks, turns round and resets', () => {
    const track = new Track(0, 8, 2);
    expect([track.step(0.5), track.step(NaN), track.seek(1.5), track.reverse().step(1)]).toEqual([2, 2, 6, 2]);
    expect([track.step(9), track.time, track.finished, track.reversed]).toEqual([0, 0, true, true]);
    expect([track.reset().finished, track.step(9), track.time, track.finished]).toEqual([false, 8, 2, true]);
  });

  it('is never finished if it is endless, and at once if it takes no time', () => {
    const endless = new Track(0, 4, 1, { repeat: -1 });
    expect([endless.step(1000.25), endless.length, endless.finished]).toEqual([1, Infinity, false]);
    expect(new Track(0, 4, 0)).toMatchObject({ value: 4, finished: true });
  });

  it('ends on its last cycle when cycles take no time', () => {
    expect(new Track(0, 4, 0, { repeat: 2, repeat_mode: 'yoyo', repeat_delay: 1 }).step(1)).toBe(0);
  });

  it('takes a speed, and a relative target', () => {
    expect(new Track({ x: 0, y: 0 }, { x: 30, y: 40 }, { speed: 10 }).length).toBe(5);
    expect(new Track(5, 2, 1, { relative: true }).at(1)).toBe(7);
  });

  it.each([
    ['a tuple', [0, 2], [4, 4], undefined, [2, 3]],
    ['a typed array', Float32Array.of(0, 2), 4, undefined, Float32Array.of(2, 3)],
    ['a partial vector', Object.freeze({ x: 0, y: 7 }), { x: 4 }, undefined, { x: 2, y: 7 }],
    ['a nested object', { hp: 0, at: { x: 0, y: 0 } }, { hp: 2, at: 4 }, undefined, { hp: 1, at: { x: 2, y: 2 } }],
    ['a packed colour', 0xff0000, 0x0000ff, { space: 'rgb' }, 0x800080],
    ['a CSS colour', 'red', 'blue', { lerp: lerp_colour }, 'rgb(128, 0, 128)'],
    ['an angle', 350, 10, { lerp: lerp_degrees }, 360],
  ])('mixes %s, and leaves its ends alone', (_, from, to, options, halfway) => {
    const before = structuredClone([from, to]);
    const track = new Track(from, to, 1, options);
    const value = track.at(0.5);
    track.at(0.75);
    expect(value).toEqual(halfway);
    expect([from, to]).toEqual(before);
  });

  it.each([undefined, { lerp: (from) => from }])('shares no object with its user, given %o', (options) => {
    const [from, to] = [0, 1].map((hp) => ({ hp, at: { x: hp, y: hp } }));
    const track = new Track(from, to, 1, options);
    from.at.x = to.at.x = track.at(0).at.y = track.at(1).at.y = 99;
    expect([track.at(0), track.at(1)]).toEqual([0, 1].map((hp) => ({ hp, at: { x: hp, y: hp } })));
  });

  it.each([
    [() => new Track(0, 1, 1, { on_complete() {} }), TypeError, ['Track', 'on_complete', 'finished']],
    [() => new Track(0, 1, 1, { from: 2 }), TypeError, ['from', 'first argument']],
    [() => new Track(0, () => 1, 1), TypeError, ['fixed value']],
    [() => new Track(null, 1, 1), TypeError, ['from', 'null']],
    [() => new Track(NaN, 1, 1), RangeError, ['NaN']],
    [() => new Track([0, 0], [1, 1, 1], 1), TypeError, ['same shape']],
    [() => new Track(0, 1, -1), RangeError, ['duration']],
    [() => new Track(0, 1, 1).at(NaN), RangeError, ['time', 'NaN']],
    [() => new Track(0, 1, 1, () => NaN).at(0.5), RangeError, ['easing']],
    [() => new TrackSequence().append(5), TypeError, ['Track', '5']],
  ])('refuses %s', expect_refusal);
});

describe('TrackSequence', () => {
  it('has length 0 and no value while it is empty', () => {
    expect(new TrackSequence()).toMatchObject({ length: 0, value: undefined, finished: true, current: -1 });
  });

  it('carries leftover time from track to track, in both directions', () => {
    const first = new Track(0, 10, 1);
    const both = new TrackSequence().append(first).append(new Track(20, 40, 2));
    const step = (dt) => [both.step(dt), both.current];
    expect([0.5, 0.5, 0.5, 9].flatMap(step)).toEqual([5, 0, 10, 1, 25, 1, 40, 1]);
    both.reverse();
    expect([...step(2.5), first.time]).toEqual([5, 0, 0]);
  });

  it('passes through a track of no length, and stays in an endless one', () => {
    const tracks = [new Track(0, 1, 1), new Track(1, 5, 0), new Track(0, 2, 1, { repeat: -1 }), new Track(7, 8, 1)];
    const all = tracks.reduce((sequence, track) => sequence.append(track), new TrackSequence());
    expect([all.at(1), all.seek(100.25), all.current, all.length]).toEqual(near([5, 0.5, 2]).concat(Infinity));
  });
});
