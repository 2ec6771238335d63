import { EASING_FUNCTIONS, Timeline, Track, TrackSequence, all, tween } from 'cotween';
import { TweenSystem } from 'cotween/ecs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { near } from '../support/assertions.js';
import { strict_scheduler, tick_times } from '../support/schedulers.js';

const holds = (...args) => fc.assert(fc.property(...args), { seed: 5, numRuns: 300 });

// Times in twentieths, so that they often land on boundaries.
const seconds = (min, max) => fc.integer({ min: min * 20, max: max * 20 }).map((count) => count / 20);
const number = fc.integer({ min: -100, max: 100 });
const duration = seconds(0.05, 2);
const shared = {
  easing: fc.constantFrom(...Object.keys(EASING_FUNCTIONS)),
  repeat: fc.constantFrom(0, 1, 2, 3, 4, -1),
  repeat_mode: fc.constantFrom('restart', 'yoyo', 'rewind', 'incremental'),
};
const options = fc.record(
  { ...shared, delay: seconds(0, 1), repeat_delay: seconds(0, 1), relative: fc.boolean() },
  { requiredKeys: [] },
);
const cycles = fc.record(shared, { requiredKeys: [] });

describe('a track, a tween, a timeline and a component', () => {
  it('agree at any time', () => {
    holds(number, number, seconds(0, 2), options, seconds(0, 8), (from, to, length, opts, time) => {
      fc.pre(length > 0 || opts.repeat !== -1);
      const expected = near(new Track(from, to, length, opts).at(time), 6);
      const [tweened, sought, played] = [{ x: from }, { x: from }, { x: from }];
      const scheduler = strict_scheduler();
      scheduler.start(tween(tweened, 'x', to, length, opts));
      scheduler.start(new Timeline().add(played, 'x', to, length, opts).play());
      scheduler.tick(time);
      const timeline = new Timeline().add(sought, 'x', to, length, opts);
      const after_seeking_from = (side) => (timeline.seek(side).seek(time), sought.x);
      const values = [tweened.x, played.x, after_seeking_from(0), after_seeking_from(99)];
      expect(values).toEqual(values.map(() => expected));
    });
  });

  it('agree on the options that a component has, however time is sliced', () => {
    holds(
      number,
      number,
      duration,
      cycles,
      fc.array(seconds(0, 2), { minLength: 1 }),
      (from, to, length, opts, steps) => {
        const entity = { x: 0 };
        const component = { target: 'it', propertyKey: 'x', from, to, duration: length, ...opts };
        const system = new TweenSystem({ tweens: () => [component], resolve: () => entity });
        const track = new Track(from, to, length, opts);
        for (const dt of steps) {
          system.update(dt);
          expect(entity.x).toEqual(near(track.step(dt), 6));
          expect(component.playing === false).toBe(track.finished);
        }
      },
    );
  });
});

it('gives the very bits of at(length) after steps that add up to the length', () => {
  const awkward = fc.double({ min: 0.01, max: 3, noNaN: true });
  holds(awkward, awkward, options, fc.integer({ min: 1, max: 240 }), (to, length, opts, frames) => {
    fc.pre(opts.repeat !== -1);
    const track = new Track(0.1, to, length, opts);
    for (const each of [track, new TrackSequence().append(track).append(track)]) {
      for (let frame = 0; frame < frames; frame++) each.step(each.length / frames);
      expect([each.value, each.time, each.finished]).toEqual([each.at(each.length), each.length, true]);
    }
  });
});

describe('entries that overlap', () => {
  const entry = fc.record({
    prop: fc.constantFrom('position', 'position.x', 'position.y'),
    to: number,
    length: duration,
    at: seconds(0, 3),
    opts: options,
    from: fc.option(number, { nil: undefined }),
  });
  // Each is a little later than the last, since the order of two that begin at one instant is not what is tested.
  const entries = fc
    .array(entry, { minLength: 2, maxLength: 6 })
    .map((list) => list.map((each, index) => ({ ...each, at: each.at + (index + 1) / 1000 })));

  function build(list) {
    const node = { position: { x: 1, y: 2 } };
    const timeline = new Timeline();
    for (const { prop, to, length, at, opts, from } of list)
      timeline.add(node, prop, to, length, { ...opts, from, at });
    return { node, timeline };
  }

  function as_tweens(list, time) {
    const node = { position: { x: 1, y: 2 } };
    const scheduler = strict_scheduler();
    function* play_entry({ prop, to, length, at, opts, from }) {
      yield* tween({ x: 0 }, 'x', 1, at);
      yield* tween(node, prop, to, length, { ...opts, from });
    }
    // One task, as a timeline is. A tween of another task would silence those that are still in their delays.
    scheduler.start(all(list.map(play_entry)));
    scheduler.tick(time);
    return node.position;
  }

  it('give what tweens would, whatever was sought before', () => {
    holds(entries, fc.array(seconds(0, 6), { minLength: 1, maxLength: 4 }), (list, times) => {
      const { node, timeline } = build(list);
      for (const time of times) {
        timeline.seek(time);
        expect(node.position).toEqual(near(as_tweens(list, time), 5));
        const fresh = build(list);
        fresh.timeline.seek(time);
        expect(node).toEqual(fresh.node);
      }
    });
  });

  it('play there and back with the same calls and values at any frame rate', () => {
    holds(entries, fc.array(seconds(0, 4)), fc.integer({ min: 2, max: 60 }), (list, cues, frames) => {
      const story = (ticks) => {
        const { node, timeline } = build(list);
        const scheduler = strict_scheduler();
        const log = [];
        for (const at of cues) timeline.call(() => log.push([at, scheduler.time, { ...node.position }]), at);
        timeline.call(() => timeline.reverse(), 5);
        scheduler.start(timeline.play());
        tick_times(scheduler, ticks, 10 / ticks);
        return log;
      };
      const there = cues.toSorted((a, b) => a - b).map((at) => [at, at]);
      const back = there.toReversed().map(([at]) => [at, 10 - at]);
      expect(story(frames).map((line) => line.slice(0, 2))).toEqual(near([...there, ...back]));
      expect(story(frames)).toEqual(story(1));
    });
  });
});
