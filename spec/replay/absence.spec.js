/** Saves that are made after the player has been away. The work of a load is counted here, and timed in the benchmark. */
import { follow, fork, join, loop, race, skippable, tween, wait } from 'cotween';
import { mark, remember } from 'cotween/replay';
import { beforeEach, describe, expect, test } from 'vitest';
import { CLICK, Novel, READ, SKIP, choice } from './novel.js';

const HOUR = 3600;
/** How many rounds and frames all scenery has had. */
let work;

beforeEach(() => (work = 0));

const flicker = (seconds) => loop(() => (work++, wait(seconds)));
const torches = (count) =>
  function* () {
    for (let index = 0; index < count; index++) yield* fork(flicker(0.1));
  };
const camera = () => fork(follow({ x: 0 }, 'x', () => (work++, 100)));
function* frames() {
  for (;;) work += Math.sign(yield);
}

/** Loads a novel's save, and returns the loaded one with the work that this took. */
function load(novel, steps, options) {
  const from = JSON.stringify(novel.scene.save());
  work = 0;
  return [new Novel(steps, { from, ...options }), work];
}

test('the autosave after ten hours among 30 torches loads, with the work of minutes', () => {
  const steps = [torches(30), 'A', () => mark('on'), 'B'];
  const saves = [];
  const novel = new Novel(steps, { autosave: (save) => saves.push(save) }).play(10 * HOUR, CLICK);
  work = 0;
  const loaded = new Novel(steps, { from: saves[0] });
  expect([novel.errors, loaded.state, loaded.scene.time, loaded.scene.lost]).toEqual([
    [],
    ['near', 'B'],
    10 * HOUR,
    [],
  ]);
  expect(work).toBeLessThan(110_000);
  work = 0;
  loaded.play(1);
  expect(work).toBe(300);
});

test('60 lines over 50 hours, with a camera that follows, load with a minute of frames for each', () => {
  const lines = Array.from({ length: 61 }, (_, index) => `line ${index}`);
  const novel = new Novel([camera, ...lines]).play(lines.slice(1).flatMap(() => [3000, CLICK]));
  const [loaded, taken] = load(novel, [camera, ...lines]);
  expect([loaded.state, loaded.scene.answers]).toEqual([['near', 'line 60'], novel.scene.answers]);
  expect(taken).toBeLessThan(100_000 + 60 * 3700);
});

describe.each([
  ['a line', [camera, 'A']],
  ['a choice with no accepts', [() => fork(frames), choice('door')]],
  ['a line that is raced against a cursor', [(novel) => race([skippable(novel.ask('A')), frames])]],
  [
    'the question of a fork that it has joined',
    [
      camera,
      function* (novel) {
        yield* join(yield* fork(novel.ask('A')));
      },
    ],
  ],
  ['nothing, for ever', [camera, Infinity]],
])('a story that waits for %s', (_, steps) => {
  test('takes the same work to load after ten hours as after a thousand', () => {
    const [short, long] = [10, 1000].map((hours) => load(new Novel(steps).play(hours * HOUR), steps));
    expect([short[0].scene.fit, long[0].scene.fit, long[0].scene.time]).toEqual(['near', 'near', 1000 * HOUR]);
    expect(long[1]).toBe(short[1]);
  });
});

test('every answer is kept, with no accepts, and so are slow timers and the times that the story reads', () => {
  const steps = [
    camera,
    (novel) =>
      fork(function* () {
        yield* wait(5 * HOUR);
        novel.picks.push('midnight');
        novel.picks.push(yield* novel.ask('owl'));
      }),
    choice('door'),
    function* (novel) {
      const { time } = novel.scheduler;
      yield* choice('door', undefined, 20 * HOUR)(novel);
      novel.picks.push(novel.scheduler.time - time);
    },
    'B',
  ];
  const novel = new Novel(steps).play(6 * HOUR).answer('owl', 'hoot');
  novel.play(4 * HOUR, 'left', 30 * HOUR);
  const [loaded] = load(novel, steps);
  expect(loaded.state).toEqual(['near', 'B', 'midnight', 'hoot', 'left', 'late', 20 * HOUR]);
  expect(load(loaded, steps)[0].state).toEqual(loaded.state);
});

test('a countdown that needs frames still runs out', () => {
  function* countdown() {
    for (let left = HOUR; left > 0;) left -= yield;
    return 'late';
  }
  const steps = [
    function* (novel) {
      novel.picks.push(yield* race([novel.ask('door'), countdown]));
    },
    'B',
  ];
  const [loaded] = load(new Novel(steps).play(HOUR, 1), steps);
  expect(loaded.state.slice(1)).toEqual(['B', 'late']);
});

test('a fork that keeps rolling is not scenery', () => {
  function* bird() {
    for (;;) {
      yield* remember('perch', () => 1);
      yield* loop(() => wait(0.01), 3000);
    }
  }
  const steps = [() => fork(bird), 'A'];
  expect(load(new Novel(steps).play(HOUR), steps)[0].state).toEqual(['exact', 'A']);
});

test('a quiet scene is exact however long the wait, and so is a busy one that is quick to replay', () => {
  const quiet = [() => fork(tween({ x: 0 }, 'x', 1, 1, { repeat: Infinity })), 'A', 'B'];
  const busy = [camera, 'A', 'B'];
  expect(load(new Novel(quiet).play(1000 * HOUR, CLICK), quiet)[0].state).toEqual(['exact', 'B']);
  expect(load(new Novel(busy).play(600, CLICK), busy)[0].state).toEqual(['exact', 'B']);
});

test('a skip, a patch, a back and a seek all get past a long absence', () => {
  const steps = [camera, 'A', choice('toll', ['pay']), 'B', 'C'];
  const novel = new Novel(steps).play(100 * HOUR, SKIP, 100 * HOUR, 'pay', READ, 1);
  const [patched, taken] = load(novel, ['New', ...steps]);
  expect([patched.state, taken < 400_000]).toEqual([['near', 'C', 'pay'], true]);
  work = 0;
  novel.scene.back();
  expect([novel.state.slice(1), work < 110_000]).toEqual([['B', 'pay'], true]);
  novel.scene.seek(150 * HOUR);
  expect([novel.state.slice(1), novel.scene.time]).toEqual([['toll'], 150 * HOUR]);
});

describe('a scene that is past a limit of loading is not saved', () => {
  test('by the frames of its story', () => {
    const saves = [];
    const steps = [camera, 50 * HOUR, () => mark('late'), 'A'];
    const novel = new Novel(steps, { autosave: (save) => saves.push(save) }).play(50 * HOUR);
    expect(() => novel.scene.save()).toThrow(/^save: the scene is too long to load/);
    expect([saves, novel.errors]).toEqual([[], [expect.stringContaining('ten million')]]);
  });

  test('by its skips of forks', () => {
    let bird;
    const steps = [
      function* () {
        bird = yield* fork(wait(100 * HOUR));
      },
      'A',
    ];
    const novel = new Novel(steps).play(1);
    for (let count = 0; count < 24; count++) bird.skip();
    const [loaded] = load(novel, steps);
    expect([loaded.scene.fit, bird.time]).toEqual(['exact', 24 * HOUR + 1]);
    bird.skip();
    expect(() => loaded.scene.save()).toThrow('24 hours');
  });
});
