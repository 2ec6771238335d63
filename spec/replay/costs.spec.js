/** What a patch costs a player: their rolls, their ending, and the answers that `lost` lists. */
import { all } from 'cotween';
import { remember } from 'cotween/replay';
import { beforeEach, describe, expect, test } from 'vitest';
import { Novel, READ, choice } from './novel.js';

let dice;

beforeEach(() => (dice = 0));

const roll = (id) =>
  function* (novel) {
    novel.picks.push(yield* remember(id, () => ++dice));
  };
const loot = roll('loot');
const toll = choice('toll', ['pay', 'run']);

describe('a roll that was saved', () => {
  test.each([
    ['a longer wait', [3, loot, 5], 4],
    ['a new line', [1, 'New', loot, 5], 2.3],
    ['a longer wait and two lines', [3, 'New', 'Newer', loot, 5], 4.8],
  ])('is reached past %s, and the seconds after it are played', (_, patched, time) => {
    const loaded = new Novel([1, loot, 5]).play(2).load(patched);
    expect([loaded.state, loaded.scene.time]).toEqual([['near', '', 1], time]);
  });

  test('is reached when it has moved past the saved line', () => {
    expect(new Novel(['A', loot, 'B', 'C']).play(READ, 1).load(['A', 'B', loot, 'C']).state).toEqual(['near', 'C', 1]);
  });

  test('makes the fit partial if a new question bars the way to it', () => {
    expect(new Novel([1, loot, 5]).play(2).load([3, toll, loot, 5]).scene.fit).toBe('partial');
  });

  test('and then removed costs nothing', () => {
    expect(new Novel([1, loot, 5, 'A']).play(2).load([1, 5, 'A']).state).toEqual(['near', '']);
    expect(new Novel([loot, 'A', 'B', toll]).play(1).load(['A', 'B', toll]).state).toEqual(['near', 'A']);
  });

  test('under a shared id does not take the player past unread lines', () => {
    const loaded = new Novel([loot, loot, 'A', 'B', loot]).play(1).load([loot, 'A', 'B', loot]);
    expect(loaded.state).toEqual(['partial', 'A', 1]);
  });
});

describe('a save after the end', () => {
  const reward = function* (novel) {
    novel.picks.push('reward');
  };
  const saved = () => new Novel(['A', 1, reward]).play(READ, 5);

  test.each([
    ['no patch', ['A', 1, reward], 'exact'],
    ['a longer last wait', ['A', 3, reward], 'near'],
    ['new lines', ['A', 1, 'B', 'C', reward], 'near'],
    ['its last line removed', [1, reward], 'near'],
  ])('has ended after %s, and saves so again', (_, steps, fit) => {
    const loaded = saved().load(steps);
    expect([loaded.state, loaded.scene.task.state]).toEqual([[fit, '', 'reward'], 'done']);
    expect(loaded.load([9, ...steps, 9]).scene.task.state).toBe('done');
  });

  test('stops at a new question', () => {
    expect(saved().load(['A', 1, toll, reward]).state).toEqual(['partial', 'toll']);
  });
});

describe('lost', () => {
  const steps = ['A', toll, 'B', 'C', 'D'];
  const saved = () => new Novel(steps).play(READ, 1, 'run', READ, READ, 1);

  test('lists the answers from where the load had to stop, as they were saved', () => {
    expect(saved().load(['A', choice('toll', ['pay']), 'B', 'C', 'D']).scene.lost).toEqual([
      { id: 'toll', time: 3, value: 'run' },
      { id: 'B', time: 5, value: undefined },
      { id: 'C', time: 7, value: undefined },
    ]);
  });

  test('lists the answers of one instant in the order given, and not the order asked', () => {
    const both = (novel) => all([novel.ask('left'), novel.ask('right')]);
    const novel = new Novel([both, 'A']).answer('right', 1).answer('left', 2);
    expect(novel.load([toll, both, 'A']).scene.lost.map(({ id }) => id)).toEqual(['right', 'left']);
  });

  test('lists only a removed choice, if the place is kept', () => {
    expect(saved().load(['A', 'B', 'C', 'D']).scene.lost).toEqual([{ id: 'toll', time: 3, value: 'run' }]);
  });

  test('is empty with no load, with a near fit, and after a reload that fits', () => {
    const novel = saved();
    expect([novel.scene.lost, novel.load(['A', toll, 'C', 'D']).scene.lost]).toEqual([[], []]);
    novel.scene.reload(novel.script([choice('new', ['x']), ...steps]));
    expect(novel.scene.lost.map(({ id }) => id)).toEqual(['A', 'toll', 'B', 'C']);
    novel.scene.reload(novel.script(steps));
    expect(novel.scene.lost).toEqual([]);
  });
});
