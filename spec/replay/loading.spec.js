import { all, fork, loop, race, skippable, tween, wait } from 'cotween';
import { ask, mark, remember } from 'cotween/replay';
import { describe, expect, test } from 'vitest';
import { CLICK, Novel, READ, SKIP, TAP, choice } from './novel.js';

const toll = choice('toll', ['pay', 'run']);
const marked = (name) => () => mark(name);
const lines = (count, prefix) => Array.from({ length: count }, (_, index) => `${prefix} ${index}`);

function* fail() {
  throw new Error('no bridge');
}

/** A line that is typed at one letter a frame. */
const framed = (line) => (novel) =>
  novel.say(line, function* () {
    for (const _ of line) yield;
  });

describe('the fit', () => {
  const steps = ['A', 2, toll, 'B', 'C'];
  const saved = () => new Novel(steps).play(READ, 3, 'pay', TAP, 1);

  test('is exact for an unchanged script, after one run', () => {
    const loaded = saved().load(steps);
    expect([loaded.state, loaded.setups, loaded.scene.time]).toEqual([['exact', 'C', 'pay'], 1, 7.05]);
  });

  test.each([
    ['a new line', ['A', 'New', 2, toll, 'B', 'C'], ['near', 'C', 'pay']],
    ['a deleted line', [2, toll, 'B', 'C'], ['near', 'C', 'pay']],
    ['the line before the saved one, deleted', ['A', 2, toll, 'C', 'D'], ['near', 'C', 'pay']],
    ['a longer walk', ['A', 9, toll, 'B', 'C'], ['near', 'C', 'pay']],
    ['a walk that is 2 ms shorter', ['A', 1.998, toll, 'B', 'C'], ['near', 'C', 'pay']],
    ['a new mark', ['A', marked('gate'), 2, toll, 'B', 'C'], ['near', 'C', 'pay']],
    ['a line moved past the save', [2, toll, 'B', 'C', 'D', 'A'], ['partial', 'C', 'pay']],
    ['an early copy of the saved line', ['C', 'A', 2, toll, 'B', 'C'], ['near', 'C', 'pay']],
    ['a change after the save', [...steps, choice('new', ['x'])], ['exact', 'C', 'pay']],
    ['a new question', ['A', choice('new', ['pay']), 2, toll, 'B', 'C'], ['partial', 'new']],
    ['an option that is gone', ['A', 2, choice('toll', ['bribe']), 'B', 'C'], ['partial', 'toll']],
    ['a timeout that comes before the answer', ['A', 2, choice('toll', ['pay'], 0.5), 'B', 'C'], ['partial', 'toll']],
    ['a deleted question', ['A', 2, 'B', 'C'], ['partial', 'C']],
    ['the saved line, deleted', ['A', 2, toll, 'B', 'D', 'E', choice('far', ['x'])], ['partial', 'B', 'pay']],
    ['the saved line, moved to the start', ['C', 'A', 2, toll, 'B', 'D'], ['partial', 'C']],
    ['another story', ['X', 'Y'], ['partial', 'X']],
  ])('after %s', (_, patched, state) => {
    const loaded = saved().load(patched);
    expect([loaded.state, loaded.errors, loaded.scheduler.size]).toEqual([state, [], 1]);
    expect(loaded.setups).toBeLessThanOrEqual(3);
    expect(loaded.load(patched).state).toEqual(['exact', ...state.slice(1)]);
  });
});

describe('new asks', () => {
  const saved = () => new Novel(['A', 'B']).play(READ, 1);

  test('100 lines in a row are passed, with no answer made up, and 101 are not', () => {
    const loaded = saved().load(['A', ...lines(100, 'New'), 'B']);
    expect([loaded.state, loaded.scene.answers.map(({ id }) => id)]).toEqual([['near', 'B'], ['A']]);
    expect(saved().load(['A', ...lines(101, 'New'), 'B']).state).toEqual(['partial', 'A']);
  });

  test.each([
    ['in a race in a skippable is passed', (novel) => skippable(race([novel.ask('new'), wait(9)])), ['near', 'B']],
    ['with accepts stops it', (novel) => skippable(novel.ask('new', { accepts: () => true })), ['partial', 'new']],
    [
      'with a generator around it stops it',
      (novel) => skippable(novel.run([() => novel.ask('new')])),
      ['partial', 'new'],
    ],
    ['in no skippable stops it', (novel) => novel.ask('new'), ['partial', 'new']],
    ['in a fork stays open', (novel) => fork(novel.ask('new')), ['near', 'new,B']],
  ])('one %s', (_, step, state) => {
    expect(saved().load(['A', step, 'B']).state).toEqual(state);
  });

  test('the seconds since the last point are played, but not past one', () => {
    const walking = new Novel(['A', 5, 'B']).play(READ, 3);
    expect(walking.load([1, 'A', 5, 'B']).scene.time).toBe(6);
    const loaded = walking.load(['A', 1, 'B', 'C']);
    expect([loaded.state, loaded.scene.time]).toEqual([['near', 'B'], 3]);
  });
});

describe('timed choices', () => {
  const arrow = (limit) => choice('arrow', ['duck'], limit);

  test('an open one keeps the time that it had left, when an earlier walk is shortened', () => {
    const loaded = new Novel([10, arrow(5)]).play(11).load([2, arrow(5)]);
    expect(loaded.play(3.99).state).toEqual(['near', 'arrow']);
    expect(loaded.play(0.01).state).toEqual(['near', '', 'late']);
  });

  test.each([2, 3])('an open one is asked again when its limit is cut to %d s', (limit) => {
    const loaded = new Novel([arrow(5)]).play(3).load([arrow(limit)]);
    expect([loaded.state, loaded.scene.time]).toEqual([['near', 'arrow'], 0]);
  });

  test('one that timed out does so again, or is asked if it no longer can', () => {
    const saved = new Novel([arrow(3), 'A']).play(4);
    expect(saved.load([arrow(8), 'A']).state).toEqual(['near', 'A', 'late']);
    expect(saved.load([arrow(Infinity), 'A']).state).toEqual(['partial', 'arrow']);
  });
});

describe('a decision with no accepts', () => {
  const plain = choice('toll');
  const saved = () => new Novel(['A', plain, 1, 'B', 'C']).play(READ, 1, 'pay', 1, READ, 1);

  test.each([
    ['is kept after a change before it', ['New', 'A', plain, 1, 'B', 'C'], ['near', 'C', 'pay']],
    ['is kept after a change beyond the next name', ['A', plain, 1, 'B', 'New', 'C'], ['near', 'C', 'pay']],
    ['is asked again if another line follows', ['A', plain, 1, 'Other', 'B', 'C'], ['partial', 'toll']],
    ['is asked again if other timing follows', ['A', plain, 2, 'B', 'C'], ['partial', 'toll']],
  ])('%s', (_, patched, state) => {
    expect(saved().load(patched).state).toEqual(state);
  });

  test('is asked again if the script then fails, and on_error is told once', () => {
    const loaded = saved().load(['A', plain, fail]);
    expect([loaded.state, loaded.errors]).toEqual([['partial', 'toll'], ['no bridge']]);
  });

  test.each([0, 1, 2])('is not given to a new choice that shares its id, at place %d', (at) => {
    const one = choice('choice');
    const parts = ['Q0', 'Q1', 'Q2'].map((line) => [line, one]);
    const played = new Novel([...parts.flat(), 5]).play(READ, 'a', READ, 'b', READ, 'c', 1);
    const loaded = played.load([...parts.toSpliced(at, 0, ['New', one]).flat(), 5]);
    expect(loaded.scene.fit).toBe('partial');
    // The choice before the new line is asked again too, since what follows it differs.
    expect(loaded.picks).toEqual(['a', 'b'].slice(0, Math.max(at - 1, 0)));
  });

  test.each([['Other'], [5]])('is asked again if what followed it now comes first, and %s follows', (next) => {
    const played = new Novel([plain, marked('gate'), 5]).play('pay');
    expect(played.load([marked('gate'), plain, next]).state).toEqual(['partial', 'toll']);
  });

  test('a timeout is one too', () => {
    const played = new Novel([choice('choice', undefined, 3), 'A', choice('choice', undefined, 1), 'B']).play(3.5);
    expect(played.load([choice('choice', undefined, 1), 'B']).state).toEqual(['partial', 'choice']);
  });

  test('with a shared id, it goes back to the first use after a change if the load stops', () => {
    const one = choice('choice');
    const played = new Novel([one, 'A', 1, one, 'B', 'C']).play('a', READ, 1, 'b', READ, 1);
    expect(played.load([one, 'A', 2, one, 'B', 'C']).state).toEqual(['near', 'C', 'a', 'b']);
    expect(played.load([one, 'A', 2, one, 'B', toll, 'C']).state).toEqual(['partial', 'choice', 'a']);
  });
});

test('lines that share an id are counted from the last name', () => {
  const saved = new Novel(['A', 'B', toll, 'C', 'D'], { line_id: 'next' }).play(READ, READ, 'pay', READ, 1);
  for (const start of [['A'], ['A', 'New', 'B'], ['A', ...lines(5, 'New'), 'B']]) {
    const loaded = saved.load([...start, toll, 'C', 'D']);
    expect([loaded.state, loaded.line]).toEqual([['near', 'next', 'pay'], 'D']);
  }
});

test('a line that takes the last saved point too soon does not end the load', () => {
  const steps = ['First', toll, 'Second', 5];
  for (const line_id of ['next', undefined]) {
    const saved = new Novel(steps, { line_id }).play(READ, 1, 'pay', READ, 0.25);
    const loaded = saved.load([line_id ? 'Zeroth' : 'Second', ...steps]);
    expect([loaded.state, loaded.play(4.7).scene.task.state]).toEqual([['near', '', 'pay'], 'running']);
    expect(loaded.play(0.05).scene.task.state).toBe('done');
  }
});

test('lines that change order in a loop lose no round', () => {
  const rounds = (...round) => [...round, ...round, ...round, 5];
  const saved = new Novel(rounds('A', 'B', 'C')).play(...Array(9).fill(READ), 1);
  const loaded = saved.load(rounds('B', 'A', 'C'));
  expect([loaded.state, loaded.line]).toEqual([['near', ''], 'C']);
});

test('a line that was read and is now still to come makes the fit partial', () => {
  expect(new Novel(['A', 'B']).play(READ, 0.05).load(['B', 'A']).state).toEqual(['partial', 'B']);
});

test('a line that was tapped to finish may lose three letters', () => {
  const saved = new Novel(['Five gold.', 'B', 'C'], { line_id: 'next' }).play(0.9, CLICK, READ, READ, 1);
  const named = new Novel([(novel) => novel.say('key', wait(1)), 'B']).play(0.9, CLICK, READ, 1);
  expect(saved.load(['Five go', 'B', 'C']).line).toBe('C');
  expect(named.load([(novel) => novel.say('key', wait(0.7)), 'B']).state).toEqual(['near', 'B']);
});

test.each([undefined, 'next'])('a typewriter that counts frames, saved at 144 Hz with the id %s', (line_id) => {
  const steps = [choice('toll'), ...['The first of the lines', 'The second of them', 'The third'].map(framed)];
  const frames = Array(72).fill(1 / 144);
  const loaded = new Novel(steps, { line_id }).play('pay', frames, CLICK, frames, CLICK, frames).load(steps);
  expect([loaded.scene.fit, loaded.line, loaded.picks]).toEqual(['near', 'The third', ['pay']]);
});

test.each([
  ['32-bit floats', Math.fround],
  ['3 decimals', (number) => Number(number.toFixed(3))],
])('a save whose numbers went through %s loads on its line', (_, round) => {
  const steps = lines(40, 'Line').flatMap((line, index) => (index % 5 ? [line, 1 / 3] : [choice(`q${index}`), line]));
  const novel = new Novel(steps, { line_id: 'next' });
  while (novel.scene.task.state === 'running') {
    novel.play(73 / 144);
    if (novel.open.size) novel.play(novel.open.has('next') ? CLICK : 'yes');
    const from = JSON.stringify(novel.scene.save(), (_, value) => (typeof value === 'number' ? round(value) : value));
    const loaded = novel.load(steps, { from });
    expect([loaded.line, loaded.picks, loaded.scene.fit === 'partial']).toEqual([novel.line, novel.picks, false]);
  }
});

describe('controls keep their distance from the point before', () => {
  test('a skip', () => {
    const hero = { x: 0 };
    const walk = () => skippable(tween(Object.assign(hero, { x: 0 }), 'x', 100, 10));
    const saved = new Novel([1, 'A', walk, 'B', toll, 'C', 'D']).play(1, READ, 3, SKIP, 1, 'pay', 1);
    const loaded = saved.load([7, 'A', walk, 'New', 'B', toll, 'C', 'D']);
    expect([loaded.state, hero.x]).toEqual([['near', 'C', 'pay'], 30]);
  });

  test('a skip by seconds, which no longer reaches a line that it passed', () => {
    const saved = new Novel([1, 'A', 5, 'B']);
    saved.scene.task.skip(2);
    expect(saved.play(5).load([4, 'A', 5, 'B']).state).toEqual(['near', 'B']);
  });

  test("a fork's pause", () => {
    function* rain(novel) {
      novel.rain = yield* fork(wait(100));
    }
    const saved = new Novel([rain, 1, 'A', 'B']).play(2);
    saved.rain.pause();
    const { rain: task } = saved.play(READ, 1).load([rain, 4, 'A', 'B']);
    expect([task.state, task.time]).toEqual(['paused', 5]);
  });
});

test("a fork's answer is kept when the story's timing moves around it, and its loss is told", () => {
  const dog = (novel) => fork(novel.run([3, choice('dog', ['pet'])]));
  const saved = new Novel([dog, 2, 'A']).play(4, 'pet', 1);
  for (const walk of [0, 9]) expect(saved.load([dog, walk, 'A']).state).toEqual(['near', 'A', 'pet']);
  expect(saved.load([2, 'A']).state).toEqual(['partial', 'A']);
});

test('questions that are open together may change places', () => {
  const both = (first, second) => (novel) => all([choice(first, ['x'])(novel), choice(second, ['y'])(novel)]);
  const swapped = (novel) => all([choice('b', ['y'])(novel), choice('a', ['x'])(novel)]);
  const saved = new Novel([both('a', 'b')]).play(1).answer('a', 'x').play(1);
  expect(saved.load([swapped]).state).toEqual(['near', 'b', 'x']);
});

test('remember matches by id and order, also where a load lands on the start', () => {
  let rolls = 0;
  const roll = (id) =>
    function* (novel) {
      novel.picks.push(yield* remember(id, () => (id === 'new' ? id : ++rolls)));
    };
  const saved = new Novel([roll('state'), roll('gone'), 'A', roll('state'), 'B']).play(READ, 1);
  expect(saved.load([roll('new'), roll('state'), 'A', roll('state'), 'B']).state).toEqual(['near', 'B', 'new', 1, 3]);
  expect(saved.load([roll('state'), 'X']).state).toEqual(['partial', 'X', 1]);
});

test('a scene that was skipped to its end loads at its end, with what it remembered', () => {
  function* roll(novel) {
    novel.picks.push(yield* remember('die', Math.random));
  }
  const saved = new Novel(['A', 1, roll, 'B'], { line_id: 'next' }).play(SKIP);
  const loaded = saved.load(['B', 'A', 1, roll]);
  expect([loaded.scene.task.state, loaded.picks]).toEqual(['done', saved.picks]);
});

test('a failure before the saved place throws, and one beyond it is not heard of', () => {
  const saved = new Novel(['A', 'B', 'C']).play(READ, READ, 1);
  expect(() => saved.load(['A', fail, 'B', 'C'])).toThrow('the script failed at 2 s of the save: no bridge');
  const [ahead, overshot] = [saved.load(['B', 'C', fail]), saved.load(['A', 'B', 'D', fail])];
  expect([ahead.state, overshot.state, ahead.errors, overshot.errors]).toEqual([
    ['near', 'C'],
    ['partial', 'B'],
    [],
    [],
  ]);
});

test('a save of more than four months is steered, and no wait for the player lasts over an hour', () => {
  const steps = ['A', 'B', 'C'];
  const loaded = new Novel(steps).play(1e5, CLICK, 1e7).load(steps);
  expect([loaded.state, loaded.scene.time]).toEqual([['near', 'B'], 7200.2]);
  expect(new Novel([4e7, 'A']).play(2e7).load([4e7, 'A']).scene.time).toBe(2e7);
});

test('an absurd time is not played out', () => {
  const from = { format: 2, version: 1, time: 1e300, journal: [] };
  expect(new Novel([() => loop(() => wait(0.1))], { from }).scene.fit).toBe('partial');
});

test('a save of format 1 is steered too', () => {
  const saved = new Novel(['A', marked('gate'), choice('arrow', ['duck'], 1), 'B', toll, 'C']);
  const { journal, ...rest } = saved.play(READ, 1.5, SKIP, 1, 'pay', 1).scene.save();
  const from = { ...rest, format: 1, journal: journal.filter(({ kind }) => kind !== 'mark' && kind !== 'drop') };
  const patched = ['New', 'A', marked('gate'), choice('arrow', ['duck'], 2), 'B', 3, toll, 'C'];
  expect(saved.load(patched, { from }).state).toEqual(['near', 'C', 'late', 'pay']);
});

describe('reload', () => {
  test('regains the place when a new ask is taken out again, however long it was open', () => {
    const novel = new Novel(['A', 'B', 'C']).play(READ, READ, 1);
    novel.scene.reload(novel.script(['A', choice('new', ['x'], 5), 'B', 'C']));
    expect(novel.state).toEqual(['partial', 'new']);
    novel.play(10).scene.reload(novel.script(['A', 'B', 'C']));
    expect([novel.state, novel.scene.time]).toEqual([['exact', 'C'], 5]);
  });

  test('gives up the old place once the player acts', () => {
    const steps = ['A', toll, 'B', 'C'];
    const novel = new Novel(['A', 'B', 'C']).play(READ, READ, 1).load(steps).play('pay', 1);
    novel.scene.reload(novel.script(steps));
    expect(novel.state).toEqual(['exact', 'B', 'pay']);
  });
});

test('an illegal live answer throws, in a recording and outside one', () => {
  const novel = new Novel([toll]).play('fly');
  novel.scheduler.start(toll(novel));
  expect(novel.play('swim').errors).toEqual(
    ['fly', 'swim'].map((key) => `ask('toll'): the answer '${key}' is not one that it accepts`),
  );
  expect(() => ask('toll', wait(1), { accepts: ['pay'] })).toThrow("ask('toll'): accepts must be a function");
});
