/** The game's own code writes a shaken property between ticks. Each unshaken course is worked out by hand. */
import { Timeline, punch, shake, tween } from 'cotween';
import { describe, expect, it } from 'vitest';
import { near } from '../support/assertions.js';
import { strict_scheduler, tick_times } from '../support/schedulers.js';

const FRAME = 1 / 60;

/** Plays 60 frames, with `update(frame)` before each tick. Returns the value after each. */
function play(node, key, wobble, update, scheduler = strict_scheduler()) {
  scheduler.start(wobble);
  return Array.from({ length: 60 }, (_, index) => {
    update(index + 1);
    scheduler.tick(FRAME);
    return node[key];
  });
}

/** What a punch of 1 for 0.5 s adds after some frames. */
const punched = (frames) =>
  frames < 30 ? (Math.sin((Math.PI * frames) / 10) * (1 - frames / 30) ** 2) / 0.716_397 : 0;

const WOBBLES = [
  ['a punch', (node, key) => punch(node, key, 12, 0.5)],
  ['a punch the other way', (node, key) => punch(node, key, -12, 0.5)],
  ...[0, 1, 2, 3, 4].map((seed) => [`a shake with seed ${seed}`, (node, key) => shake(node, key, 12, 0.5, { seed })]),
];

it('a punch of 12 on a sprite that snaps to pixels peaks at 12, and rests where it began', () => {
  const node = { x: 0 };
  const values = play(node, 'x', punch(node, 'x', 12, 0.5), () => (node.x = Math.round(node.x)));
  expect([Math.max(...values), node.x]).toEqual([12, near(0)]);
});

describe.each(WOBBLES)('under %s', (_, wobble) => {
  it.each([
    ['Math.round(x + 2)', (x) => Math.round(x + 2), 120, 0],
    ['Math.round(x - 12)', (x) => Math.round(x - 12), -720, 0],
    ['Math.round(x + 1.3)', (x) => Math.round(x + 1.3), 60, 1],
    ['Math.floor(x)', (x) => Math.floor(x), 0, 1],
    ['Math.floor(x + 2)', (x) => Math.floor(x + 2), 120, 1],
    ['Math.ceil(x + 0.2)', (x) => Math.ceil(x + 0.2), 60, 1],
    ['Math.floor(x) + 2.5', (x) => Math.floor(x) + 2.5, 120.5, 2],
    ['x + π', (x) => x + Math.PI, 60 * Math.PI, 1e-9],
  ])('x = %s on each frame keeps to its course', (_name, write, end, error) => {
    const node = { x: 0 };
    play(node, 'x', wobble(node, 'x'), () => (node.x = write(node.x)));
    expect(Math.abs(node.x - end)).toBeLessThanOrEqual(error);
  });

  it.each([Int16Array, Uint8Array, Float32Array])('+= 2 on each frame keeps to its course in a %o', (List) => {
    const list = new List([20]);
    play(list, 0, wobble(list, 0), () => (list[0] += 2));
    expect(list[0]).toBeCloseTo(140, 3);
  });

  it('one += 32 is exact in a Float32Array', () => {
    const list = new Float32Array([20]);
    play(list, 0, wobble(list, 0), (frame) => frame === 5 && (list[0] += 32));
    expect(list[0]).toBe(52);
  });

  describe.each(['is cancelled at once', 'is cancelled later', 'ends'])('that %s', (ending) => {
    it.each([
      ['x = 160.5', () => 160.5, 160.5],
      ['x = 160', () => 160, 160],
      ['x = 100π', () => 100 * Math.PI, 100 * Math.PI],
      ['x += 32', (x) => x + 32, 39],
      ['x -= 0.25', (x) => x - 0.25, 6.75],
    ])('one %s is exact', (_name, write, end) => {
      const scheduler = strict_scheduler();
      const node = { x: 7 };
      const task = scheduler.start(wobble(node, 'x'));
      tick_times(scheduler, 4, FRAME);
      node.x = write(node.x);
      if (ending !== 'is cancelled at once') tick_times(scheduler, ending === 'ends' ? 30 : 3, FRAME);
      task.cancel();
      expect(node.x).toBe(end);
    });
  });

  it('a placement among round steps is exact', () => {
    const node = { x: 0 };
    play(node, 'x', wobble(node, 'x'), (frame) => (node.x = frame === 6 ? 400 : node.x + 1.5));
    expect(node.x).toBe(400 + 54 * 1.5);
  });

  it('nudges keep to their course while it is paused', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    const task = scheduler.start(wobble(node, 'x'));
    tick_times(scheduler, 4, FRAME);
    task.pause();
    for (let frame = 0; frame < 100; frame++) {
      node.x += Math.PI;
      scheduler.tick(FRAME);
    }
    task.cancel();
    expect(node.x).toBeCloseTo(100 * Math.PI, 9);
  });

  it('nudges keep to their course when it is cancelled and started again on each frame', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    for (let frame = 0; frame < 100; frame++) {
      const task = scheduler.start(wobble(node, 'x'));
      scheduler.tick(FRAME);
      node.x += Math.PI;
      task.cancel();
    }
    expect(node.x).toBeCloseTo(100 * Math.PI, 9);
  });
});

it.each([
  ['is held at a whole number', 12, () => 400, 400],
  ['is held at a whole number', 0.3, () => 5, 5],
  ['is held at a whole number', 1, () => 5, 5],
  ['is held at a fraction', 0.3, () => Math.E, Math.E],
  ['follows at an even pace', 12, (frame) => 3 * frame, 0],
  ['follows at an even pace', 0.3, (frame) => frame / 7, 0],
])('a camera that %s shows the whole of a punch of %d', (_name, amount, place, start) => {
  const camera = { x: start };
  const values = play(camera, 'x', punch(camera, 'x', amount, 0.5), (frame) => (camera.x = place(frame)));
  const expected = values.map((_, index) => place(index + 1) + amount * punched(index + 1));
  // It takes up to three writes to tell these from nudges.
  expect(values.slice(3)).toEqual(near(expected.slice(3)));
});

describe('a new vector in a shaken property', () => {
  it('leaves nothing on vectors that take turns there', () => {
    const spots = [{ x: 10 }, { x: 500 }, { x: 70 }];
    const node = { position: spots[0] };
    play(node, 'position', punch(node, 'position', { x: 12 }, 0.5), (frame) => (node.position = spots[frame % 3]));
    expect(spots).toEqual(near([{ x: 10 }, { x: 500 }, { x: 70 }]));
  });

  it('shows both a shake that began before it came and one that began after', () => {
    const scheduler = strict_scheduler();
    const node = { position: { x: 0 } };
    scheduler.start(punch(node, 'position.x', 12, 0.5));
    tick_times(scheduler, 3, FRAME);
    node.position = { x: 200.5 };
    scheduler.start(punch(node, 'position.x', 1, 0.5));
    tick_times(scheduler, 10, FRAME);
    expect(node.position.x).toBeCloseTo(200.5 + 12 * punched(13) + punched(10), 9);
    scheduler.tick(1);
    expect(node.position.x).toBe(200.5);
  });
});

it('a tween starts from where the game has just placed the property', () => {
  const scheduler = strict_scheduler();
  const node = { x: 0 };
  scheduler.start(punch(node, 'x', 12, 0.5));
  tick_times(scheduler, 4, FRAME);
  node.x = 160.5;
  scheduler.start(tween(node, 'x', 10, 1, { relative: true }));
  scheduler.tick(1);
  expect(node.x).toBe(170.5);
});

describe.each([
  ['a number', 'x', (x) => x, (node) => node.x],
  ['a vector', 'position', (x) => ({ x, y: 0 }), (node) => node.position.x],
])('a timeline of %s that is being punched', (_, prop, shape, read) => {
  function punching() {
    const scheduler = strict_scheduler();
    const node = { x: 10, position: { x: 10, y: 0 } };
    scheduler.start(punch(node, prop, shape(12), 0.5));
    tick_times(scheduler, 4, FRAME);
    return { scheduler, node };
  }

  it('takes its start value from beneath at its first seek, and leaves the offset on top', () => {
    const { scheduler, node } = punching();
    const timeline = new Timeline().add(node, prop, shape(110), 1).seek(0);
    expect(read(node)).toBeCloseTo(10 + 12 * punched(4), 9);
    scheduler.tick(1);
    expect(read(node)).toBe(10);
    timeline.seek(0.5);
    expect(read(node)).toBe(60);
  });

  it('measures a speed from beneath', () => {
    const { node } = punching();
    expect(new Timeline().add(node, prop, shape(110), { speed: 50 }).length).toBe(2);
  });

  it('can be scrubbed unevenly under the whole punch', () => {
    const { scheduler, node } = punching();
    const timeline = new Timeline().add(node, prop, shape(110), 1);
    [0.31, 0.07, 0.9, 0.55].forEach((time, index) => {
      timeline.seek(time);
      scheduler.tick(FRAME);
      expect(read(node)).toBeCloseTo(10 + 100 * time + 12 * punched(5 + index), 9);
    });
    scheduler.tick(1);
    expect(read(node)).toBeCloseTo(65, 9);
  });

  it('reads from beneath for an entry that is added while it plays', () => {
    const { scheduler, node } = punching();
    const timeline = new Timeline().add({ y: 0 }, 'y', 1, 1);
    scheduler.start(timeline.play());
    timeline.add(node, prop, shape(110), 1, { at: 0 });
    scheduler.tick(0.5);
    expect(read(node)).toBeCloseTo(60, 9);
  });
});
