/** The hooks of entries and of plays, `to`, and `invalidate`. */
import { Timeline, TweenChain, shake } from 'cotween';
import { beforeEach, describe, expect, it } from 'vitest';
import { recording_scheduler, timed_log } from '../support/schedulers.js';
import { throwing } from '../support/scripts.js';

let node, scheduler, errors, log, note;

beforeEach(() => {
  node = { x: 0, y: 0, destroyed: false };
  ({ scheduler, errors } = recording_scheduler());
  ({ log, note } = timed_log(scheduler));
});

const hooks = () => ({
  on_start: () => note('start'),
  on_repeat: (index) => note(`repeat ${index}`),
  on_complete: () => note(`complete ${node.x}`),
});

function play(timeline, options, seconds = 20) {
  const task = scheduler.start(timeline.play(options));
  scheduler.tick(seconds);
  return task;
}

describe("an entry's hooks", () => {
  const one = (options) => new Timeline().to(node, { x: 8 }, 1, { ...hooks(), ...options });

  it('come at their exact times, after the write', () => {
    play(one({ at: 0.25, delay: 0.25, repeat: 3, repeat_delay: 0.5 }));
    expect(log).toEqual(['start@0.5', 'repeat 0@1.5', 'repeat 1@3', 'complete 8@4.5']);
  });

  it('are not called by a seek, nor going backwards, nor by a play from the end', () => {
    const timeline = one({ on_step: () => note('step') })
      .seek(0.5)
      .seek(1);
    play(timeline);
    play(timeline.reverse(), {}, 0.5);
    scheduler.tick(1);
    expect([log, node.x]).toEqual([[], 0]);
  });

  it.each([
    ['a play', (timeline, options) => play(timeline, options)],
    ['a child', (timeline, options) => play(new Timeline().add(timeline, options))],
  ])('come in each forward cycle of %s that rewinds', (_, repeat) => {
    repeat(one(), { repeat: 5, repeat_mode: 'rewind' });
    expect(log).toEqual([0, 2, 4].flatMap((time) => [`start@${time}`, `complete 8@${time + 1}`]));
  });

  it('come when a reversed child is played backwards', () => {
    const timeline = new Timeline().add(one(), { reversed: true });
    play(timeline, {}, 1);
    play(timeline.reverse());
    expect(log).toEqual(['start@1', 'complete 8@2']);
  });

  it('of an entry with no duration come once', () => {
    play(new Timeline().to(node, { x: 8 }, 0, hooks()), { repeat: 2, repeat_delay: 1 });
    expect(log).toEqual(['start@0', 'complete 8@0', 'start@1', 'complete 8@1']);
  });

  it('include on_step, once a tick within the entry and once at its end', () => {
    const child = new Timeline().to(node, { x: 8 }, 2, { at: 1, on_step: (progress) => log.push([progress, node.x]) });
    scheduler.start(new Timeline().add(child, { speed: 2, repeat: 2, repeat_mode: 'rewind' }).play());
    for (let tick = 0; tick < 10; tick++) scheduler.tick(0.375);
    expect(log).toEqual([
      [0.25, 2],
      [0.625, 5],
      [1, 8],
    ]);
  });

  it("include a chain's calls", () => {
    const chain = new TweenChain(node, 'x')
      .to(8, 1)
      .call(() => note('call'))
      .wait(1)
      .on_complete(() => note('end'));
    const timeline = new Timeline().add(chain.build());
    play(timeline);
    play(timeline.reverse());
    expect(log).toEqual(['call@1', 'end@2']);
  });

  it('are left out for a dead object, and an error in one fails the play', () => {
    const error = new Error('boom');
    const timeline = one().to({ x: 0 }, { x: 1 }, 1, { on_complete: throwing(error) });
    const task = play(timeline, {}, 0.5);
    node.destroyed = true;
    scheduler.tick(5);
    expect([log, task.state, errors]).toEqual([['start@0'], 'failed', [error]]);
  });
});

describe("a play's options", () => {
  const slide = () => new Timeline().to(node, { x: 8 }, 1);

  it('give it a delay and hooks', () => {
    play(
      slide().call(() => note('call')),
      { ...hooks(), delay: 0.5, repeat: 3, repeat_mode: 'rewind', repeat_delay: 1 },
    );
    expect(log).toEqual(['start@0.5', 'call@1.5', 'repeat 0@1.5', 'repeat 1@3.5', 'call@5.5', 'complete 8@5.5']);
  });

  it('are called, as the calls are made, if the only entry is a shake of no strength', () => {
    play(
      new Timeline().add(shake(node, 'x', 0, 1)).call(() => note('call')),
      hooks(),
    );
    expect(log).toEqual(['start@0', 'call@1', 'complete 0@1']);
  });

  it('read the start values after the delay and on_start', () => {
    play(slide(), { delay: 1, on_start: () => (node.x = 4) }, 1.5);
    expect(node.x).toBe(6);
  });

  it.each([1, 7])(
    'read the start value of a property that was taken in the delay as it is then, in %d ticks',
    (ticks) => {
      const timeline = new Timeline().to(node, { x: 8, y: 8 }, 1);
      play(timeline, { delay: 1 }, 0.5);
      scheduler.to(node, { y: 40 }, 2);
      for (let tick = 0; tick < ticks; tick++) scheduler.tick(3 / ticks);
      timeline.seek(0);
      expect(node.y).toBeCloseTo(10, 9);
    },
  );

  it('call on_step after each write, but not in a rest', () => {
    const on_step = (progress) => log.push([progress, node.x]);
    scheduler.start(slide().play({ on_step, repeat: 2, repeat_mode: 'rewind', repeat_delay: 0.75 }));
    for (let tick = 0; tick < 5; tick++) scheduler.tick(0.75);
    expect(log).toEqual([
      [0.75, 6],
      [0.5, 4],
      [1, 0],
    ]);
  });

  it('let on_complete play the timeline again', () => {
    const timeline = slide();
    const task = play(timeline, { on_complete: () => scheduler.start(timeline.reverse().play()) }, 1.25);
    expect([task.result, node.x]).toEqual([true, 6]);
  });

  it('call on_repeat once, though it changes the timeline', () => {
    const timeline = slide();
    play(timeline, {
      repeat: 3,
      on_repeat: (index) => (note(index), index === 1 && timeline.add(node, 'y', 1, 0, { at: 0 })),
    });
    expect(log).toEqual(['0@1', '1@2']);
  });

  it('call no hook once the play is taken over', () => {
    play(slide(), { ...hooks(), repeat: 2 }, 0.5);
    scheduler.to(node, { x: 0 }, 1);
    scheduler.tick(5);
    expect(log).toEqual(['start@0']);
  });
});

describe('invalidate', () => {
  const attack = () =>
    new Timeline().to(node, { x: 10 }, 1, { relative: true }).to(node, { x: -10 }, 1, { relative: true });

  it('has a kept timeline start from where its object is now, and writes nothing itself', () => {
    const timeline = attack();
    play(timeline);
    node.x = 100;
    expect([timeline.invalidate().time, node.x]).toEqual([2, 100]);
    play(timeline.seek(0), {}, 0.5);
    expect(node.x).toBe(105);
  });

  it('leaves a play alone until the next seek', () => {
    const timeline = attack();
    play(timeline, {}, 0.5);
    timeline.invalidate().call(() => {});
    scheduler.tick(0.25);
    expect(node.x).toBe(7.5);
    timeline.seek(0);
    scheduler.tick(0.5);
    expect(node.x).toBe(12.5);
  });

  it('reaches the entries of children, and a speed that is added afterwards', () => {
    const timeline = new Timeline().add(attack(), { repeat: 2 }).seek(0);
    node.x = 50;
    timeline.invalidate().to(node, { x: 0 }, { speed: 10 }).seek(2.5);
    expect([timeline.length, node.x]).toEqual([9, 55]);
  });
});
