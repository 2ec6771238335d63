import { all, fork, skippable, until, wait } from 'cotween';
import { ask, mark, remember } from 'cotween/replay';
import { describe, expect, test } from 'vitest';
import { Novel, READ, SKIP, TAP, choice } from './novel.js';

const toll = choice('toll', ['pay', 'run']);

/** The ask that is open after each `back`, until there is no way back. */
function walk_back(novel) {
  const reopened = [];
  while (novel.scene.can_back && reopened.length < 20) {
    expect(novel.scene.back()).toBe(true);
    reopened.push(novel.play(0).state[1]);
  }
  expect(novel.scene.back()).toBe(false);
  return reopened;
}

describe('back goes one line at a time', () => {
  const steps = ['A', 'B', 1, 'C', toll, 'D'];

  test.each([
    ['for a reader', [READ, READ, 1, READ, 'pay']],
    ['for a player who taps to finish lines', [TAP, TAP, 1, TAP, 'pay']],
    ['after a skip', [SKIP, 'pay']],
  ])('%s, and after a load', (_, moves) => {
    const novel = new Novel(steps).play(...moves);
    for (const each of [novel.load(steps), novel]) expect(walk_back(each)).toEqual(['toll', 'C', 'B', 'A']);
  });

  test('through a choice that timed out, and a line that a load passed', () => {
    const arrow = choice('arrow', ['duck'], 1);
    const loaded = new Novel(['A', arrow, 'B']).play(READ, 2).load(['A', 'New', arrow, 'B']);
    expect(walk_back(loaded)).toEqual(['arrow', 'New', 'A']);
  });

  test("past an until, a timer, an instant answer and a fork's ask", () => {
    let is_ready = false;
    const between = [
      (novel) => fork(novel.ask('dog')),
      () => ask('ready', () => until(() => is_ready)),
      () => ask('pause', wait(1)),
      () =>
        ask(
          'name',
          remember('name', () => 'Ann'),
        ),
    ];
    const novel = new Novel(['A', ...between, 'B']).play(READ, 1, 'pet');
    is_ready = true;
    expect(walk_back(novel.play(1, 2))).toEqual(['A']);
  });

  test('but to a line that goes on by itself', () => {
    const novel = new Novel([() => skippable(ask('caption', wait(2))), 'A']).play(3);
    expect([novel.scene.back(), novel.scene.time]).toEqual([true, 0]);
  });

  test('and never past a final mark', () => {
    const steps = [toll, () => mark('crossed', { final: true }), 'A', () => mark('plain'), 'B'];
    const novel = new Novel(steps).play('pay', READ, 1);
    for (const each of [novel.load(steps), novel]) expect([walk_back(each), each.picks]).toEqual([['A'], ['pay']]);
    expect(() => mark('crossed', { final: 1 })).toThrow('mark: final must be true or false');
  });
});

test('a skip, a back, a save and a load give the story that was playing', () => {
  function* aside(novel) {
    yield* skippable(wait(5));
    novel.picks.push('aside');
  }
  const steps = [1, (novel) => all([aside(novel), novel.ask('question')]), 'A'];
  const novel = new Novel(steps).play(SKIP, 1, 'yes');
  while (novel.scene.back());
  const loaded = novel.play(1).load(steps);
  for (const each of [novel, loaded]) {
    expect([each.state, each.play(4).state]).toEqual([
      ['exact', 'question'],
      ['exact', 'question', 'aside'],
    ]);
  }
});

describe('forward', () => {
  let rolls = 0;
  function* roll(novel) {
    novel.picks.push(yield* remember('die', () => ++rolls));
  }
  const start = () => ((rolls = 0), new Novel(['A', toll, roll, 'B']).play(READ, 1, 'pay', 1));

  test('undoes one back at a time, however long the player looks', () => {
    const novel = start();
    const { scene } = novel;
    const save = scene.save();
    expect([scene.can_forward, scene.forward()]).toEqual([false, false]);
    scene.back();
    scene.back();
    novel.play(30);
    expect([scene.forward(), novel.state]).toEqual([true, ['exact', 'toll']]);
    expect([scene.forward(), novel.state, scene.can_forward]).toEqual([true, ['exact', 'B', 'pay', 1], false]);
    expect(scene.save()).toEqual(save);
  });

  test('is gone once the player plays on, which rolls afresh', () => {
    const novel = start();
    novel.scene.back();
    novel.play('pay');
    expect([novel.scene.can_forward, novel.scene.forward(), novel.picks]).toEqual([false, false, ['pay', 2]]);
    novel.scene.back();
    novel.scene.forward();
    expect([novel.scene.can_forward, novel.picks]).toEqual([false, ['pay', 2]]);
  });
});

test('a seek into a skipped part keeps the answer and the ending', () => {
  const novel = new Novel([5, toll, 5]).play(SKIP, 1, 'pay', SKIP);
  for (const time of [2, 8]) {
    novel.scene.seek(time);
    novel.play(0.5).scene.seek(11);
    expect([novel.scene.task.state, novel.picks]).toEqual(['done', ['pay']]);
  }
});

test('forward brings back what a seek had left ahead', () => {
  const novel = new Novel(['A', 'B', 'C', 'D']).play(READ, READ, READ, 1);
  const { scene } = novel;
  scene.seek(3);
  scene.back();
  scene.forward();
  expect([scene.time, scene.length]).toEqual([3, 7]);
  scene.seek(7);
  expect(novel.state).toEqual(['exact', 'D']);
});
