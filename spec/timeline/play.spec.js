import { Timeline, punch, tween } from 'cotween';
import { describe, expect, it } from 'vitest';
import { near } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';
import { recording_scheduler, strict_scheduler, tick_times, timed_log } from '../support/schedulers.js';
import { followed_by, throwing } from '../support/scripts.js';

/** Moves `x` and `y` by 10 a second for 4 seconds, with a call at each of `times`. */
function stage(note, times = [1, 3]) {
  const node = { x: 0, y: 0 };
  const timeline = new Timeline().add(node, 'x', 40, 4).add(node, 'y', 40, 4, { at: 0 });
  for (const time of times) timeline.call(() => note(node.x), time);
  return { node, timeline };
}

function scheduled(times) {
  const scheduler = strict_scheduler();
  const { log, note } = timed_log(scheduler);
  const { node, timeline } = stage(note, times);
  const play = (options) => scheduler.start(followed_by(timeline.play(), note), options);
  return { scheduler, log, note, node, timeline, play };
}

describe.each(drivers)('playing a timeline %s', (_, play) => {
  it('writes on each tick, makes its calls on their own values, and returns true', () => {
    const log = [];
    const { node, timeline } = stage((x) => log.push(x), [0, 1, 3, 4]);
    const player = play(timeline.play());
    expect(log).toEqual([0]);
    expect(trace(player, [0.5, 3, 9], () => [node.x, timeline.time]).flat()).toEqual([5, 0.5, 35, 3.5, 40, 4]);
    expect([log, player.result]).toEqual([[0, 10, 30, 40], true]);
  });

  it('turns round and seeks in mid-flight', () => {
    const log = [];
    const { node, timeline } = stage((x) => log.push(x));
    const player = play(timeline.play());
    player.tick(2);
    timeline.seek(3.5).reverse();
    expect(trace(player, [0, 1, 9], () => node.x)).toEqual([35, 25, 0]);
    expect([log, player.result]).toEqual([[10, 30, 10], true]);
  });

  it('stays where it is cancelled, and a new play goes on from there', () => {
    const log = [];
    const { node, timeline } = stage((x) => log.push(x));
    const player = play(timeline.play());
    player.tick(1);
    player.cancel();
    play(timeline.play()).tick(1);
    expect([node.x, log]).toEqual([20, [10]]);
  });

  it('returns at once if there is nothing to play', () => {
    expect(play(new Timeline().play()).result).toBe(true);
  });

  it('throws the error of a call', () => {
    const player = play(new Timeline().call(throwing(new Error('cue')), 1).play());
    expect(() => player.tick(2)).toThrow('cue');
  });
});

describe('the calls of a play', () => {
  it.each([1, 7, 600])('come at their exact times over %i ticks', (ticks) => {
    const { scheduler, log, play } = scheduled([0.25, 3]);
    play();
    tick_times(scheduler, ticks, 10 / ticks);
    expect(log).toEqual(['2.5@0.25', '30@3', 'true@4']);
  });

  it('come in the opposite order on the way back, ends included', () => {
    const { scheduler, log, note, timeline, play } = scheduled([0, 4]);
    timeline.call(() => note('a'), 2).call(() => note('b'), 2);
    play();
    scheduler.tick(4);
    play();
    timeline.reverse();
    play();
    scheduler.tick(4);
    expect(log.join(' ')).toBe('0@0 a@2 b@2 40@4 true@4 true@4 40@4 b@6 a@6 0@8 true@8');
  });

  it('may turn it round without being made twice', () => {
    const { scheduler, log, timeline, play } = scheduled([1, 2]);
    timeline.call(() => timeline.reverse(), 2);
    play();
    scheduler.tick(9);
    expect(log).toEqual(['10@1', '20@2', '10@3', 'true@4']);
  });

  it('may seek, to make a loop', () => {
    const { scheduler, log, node, timeline, play } = scheduled([1]);
    timeline.call(() => timeline.seek(1), 2);
    play();
    scheduler.tick(3.5);
    expect([log, node.x]).toEqual([['10@1', '10@2', '10@3'], 15]);
  });

  it('may pause or cancel the task, before the next call at that instant', () => {
    const { scheduler, log, note, timeline, play } = scheduled([]);
    timeline.call(() => task.pause(), 1).call(() => (note('next'), task.cancel()), 1);
    timeline.call(() => note('never'), 1);
    const task = play();
    scheduler.tick(2);
    task.resume();
    scheduler.tick(9);
    expect([log, timeline.time]).toEqual([['next@2'], 1]);
  });

  it('fail as a runaway if they loop in no time', () => {
    const { scheduler, errors } = recording_scheduler();
    const timeline = new Timeline().call(() => timeline.seek(0));
    scheduler.start(timeline.play());
    expect(String(errors)).toContain('runaway');
  });
});

describe('controlling a play', () => {
  it('follows the pause and speed of its task', () => {
    const { scheduler, log, node, play } = scheduled();
    const task = play();
    task.speed = 2;
    scheduler.tick(1);
    task.pause();
    node.x = -1;
    scheduler.tick(5);
    expect(node.x).toBe(-1);
    task.resume();
    scheduler.tick(5);
    expect(log).toEqual(['10@0.5', '30@6.5', 'true@7']);
  });

  it('is skipped with every call', () => {
    const { log, node, play } = scheduled();
    const task = play();
    task.skip(2);
    expect(node.x).toBe(20);
    task.skip();
    expect([log, node.x]).toEqual([['10@0', '30@0', 'true@0'], 40]);
  });

  it('ends an endless entry with its cycle when skipped', () => {
    const { node, timeline, play } = scheduled([]);
    timeline.add(node, 'y', 0, 3, { at: 2, repeat: -1 });
    const task = play();
    task.skip();
    expect([task.state, timeline.time, node]).toEqual(['done', 5, { x: 40, y: 0 }]);
  });

  it('plays an entry that is added on the way', () => {
    const { scheduler, log, timeline, play } = scheduled([]);
    const other = { x: 0 };
    play();
    scheduler.tick(1);
    timeline.add(other, 'x', 2, 2);
    expect(trace(scheduler, [4, 4], () => other.x)).toEqual([1, 2]);
    expect(log).toEqual(['true@6']);
  });

  it('writes no more once its owner is dead', () => {
    const { scheduler, node, play } = scheduled();
    const owner = {};
    const task = play({ owner });
    scheduler.tick(0.25);
    owner.destroyed = true;
    scheduler.tick(0.25);
    expect([node.x, task.state]).toEqual([2.5, 'cancelled']);
  });

  it('carries an offset on top, with no residue', () => {
    const { scheduler, node, play } = scheduled([]);
    scheduler.start(punch(node, 'x', 5, 2));
    scheduler.tick(0.1);
    play();
    tick_times(scheduler, 30, 0.1);
    expect(node.x).toEqual(near(30));
  });
});

describe('a play and takeover', () => {
  it('takes over a tween, and starts from its value at that instant', () => {
    const { scheduler, node, timeline } = scheduled([]);
    const older = scheduler.start(tween(node, 'x', 100, 5));
    scheduler.start(followed_by(tween({ x: 0 }, 'x', 1, 1), () => scheduler.start(timeline.play())));
    expect(trace(scheduler, [3, 9], () => node.x)).toEqual([30, 40]);
    expect(older.result).toBe(false);
  });

  it('goes on with the channels that it keeps', () => {
    const { scheduler, log, node, play } = scheduled([]);
    play();
    scheduler.start(tween(node, 'x', 0, 1, { delay: 2 }));
    expect(trace(scheduler, [2.5, 9], () => [node.x, node.y]).flat()).toEqual([10, 25, 0, 40]);
    expect(log).toEqual(['true@4']);
  });

  it.each([
    ['released', (scheduler, node) => scheduler.release(node)],
    ['dead', (_, node) => (node.destroyed = true)],
  ])('goes silent when its only object is %s, and returns false on time', (_, take) => {
    const { scheduler, log, node, play } = scheduled();
    play();
    scheduler.tick(2);
    take(scheduler, node);
    scheduler.tick(9);
    expect([log, node.x]).toEqual([['10@1', 'false@4'], 20]);
  });

  it('gives way to a newer play of the same timeline', () => {
    const { scheduler, log, timeline, play } = scheduled();
    play();
    scheduler.tick(1.5);
    play();
    timeline.reverse();
    scheduler.tick(9);
    expect(log).toEqual(['10@1', '10@2', 'true@3', 'false@4']);
  });

  it('loses one channel of a vector, even through its own copy', () => {
    const scheduler = strict_scheduler();
    const home = { x: 0, y: 0, z: 0 };
    const node = { position: home };
    scheduler.start(new Timeline().add(node, 'position', 40, 4).play());
    scheduler.tick(1);
    scheduler.start(tween(node.position, 'x', 0, 1));
    scheduler.tick(1);
    scheduler.start(tween(node, 'position.y', 0, 1));
    tick_times(scheduler, 6, 0.5);
    expect([node.position, home.z]).toEqual([{ x: 0, y: 0, z: 40 }, 0]);
  });
});
