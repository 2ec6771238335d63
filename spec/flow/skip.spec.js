import {
  Timeline,
  TweenChain,
  all,
  fork,
  join,
  loop,
  race,
  sequence,
  skippable,
  spring,
  tween,
  unskippable,
  until,
  wait,
  wait_event,
  wait_for,
} from 'cotween';
import { beforeEach, describe, expect, it } from 'vitest';
import { TYPE_OR_RANGE, expect_refusal, near } from '../support/assertions.js';
import { drivers } from '../support/drivers.js';
import { recording_scheduler, strict_scheduler, tick_times } from '../support/schedulers.js';
import { Emitter, followed_by, throwing, with_finally } from '../support/scripts.js';

let scheduler, node, log, button;
beforeEach(() => {
  scheduler = strict_scheduler();
  node = { x: 0, y: 0 };
  log = [];
  button = new Emitter();
});

const note = (label) => () => void log.push(label);

describe('skip()', () => {
  it.each([
    ['watched', () => tick_times(scheduler, 600, 1 / 60)],
    ['skipped', (task) => task.skip()],
    [
      'half watched, then skipped',
      (task) => {
        scheduler.tick(1.25);
        task.skip();
      },
    ],
  ])('a scene that is %s has every hook and statement in order', (_, run) => {
    const task = scheduler.start(function* () {
      yield* fork(followed_by(wait(1.5), note('fork')));
      yield* all([
        tween(node, 'x', 10, 1, { repeat: 3, on_repeat: note('repeat'), on_complete: note('complete') }),
        new TweenChain(node, 'y').to(5, 0.5).call(note('call')).to(7, 2).on_complete(note('chain')).build(),
      ]);
      log.push(`statement ${node.x} ${node.y}`);
      yield* race([tween(node, 'x', 20, 2), wait(1)]);
      return 'end';
    });
    run(task);
    expect(log).toEqual(['call', 'repeat', 'fork', 'repeat', 'chain', 'complete', 'statement 10 7']);
    expect([node, task.result, task.time]).toEqual(near([{ x: 15, y: 7 }, 'end', 4]));
  });

  it('moves neither other tasks nor the clock', () => {
    scheduler.start(tween(node, 'y', 10, 1));
    scheduler.start(tween(node, 'x', 10, 5)).skip();
    expect([node, scheduler.time]).toEqual([{ x: 10, y: 0 }, 0]);
    scheduler.tick(0.5);
    expect(node.y).toBeCloseTo(5);
  });

  it.each([
    ['the task is paused', (task) => task.pause()],
    ['the scheduler is paused', () => (scheduler.paused = true)],
    ['the speed is 0', (task) => (task.speed = 0)],
  ])('works when %s', (_, hold) => {
    const task = scheduler.start(tween(node, 'x', 10, 5));
    hold(task);
    task.skip();
    expect([node.x, task.state]).toEqual([10, 'done']);
  });

  it('moves a fork only as far as the script goes', () => {
    scheduler
      .start(function* () {
        yield* fork(tween(node, 'y', 10, 10));
        yield* wait(4);
      })
      .skip();
    expect(node.y).toBeCloseTo(4);
  });

  it('feeds a bare yield 1/60 s', () => {
    const task = scheduler.start(function* () {
      return [yield, yield, yield];
    });
    task.skip();
    expect(task.result).toEqual(near([1 / 60, 1 / 60, 1 / 60]));
  });

  it.each(['on_step', 'on_repeat', 'on_complete'])('can be called from %s of the task itself', (hook) => {
    const task = scheduler.start(function* () {
      yield* tween(node, 'x', 10, 0.25, { repeat: 2, [hook]: () => task.skip() });
      yield* tween(node, 'y', 10, 60, { on_complete: note('complete') });
    });
    tick_times(scheduler, 2, 0.3);
    expect([node, log, task.state]).toEqual([{ x: 10, y: 10 }, ['complete'], 'done']);
  });

  it('stops where a hook cancels the task', () => {
    const task = scheduler.start(all([tween(node, 'x', 10, 10), followed_by(wait(3), () => task.cancel())]));
    task.skip();
    expect([node.x, task.state]).toEqual([near(3), 'cancelled']);
  });

  it('reports an error on the way as a failure of the task', () => {
    const recording = recording_scheduler();
    const error = new Error('broken');
    const task = recording.scheduler.start(followed_by(wait(5), throwing(error)));
    task.skip();
    expect([task.state, recording.errors]).toEqual(['failed', [error]]);
  });

  it('ends an endless tween that alone holds up the task, with its current cycle', () => {
    const task = scheduler.start(tween(node, 'x', 10, 1, { repeat: Infinity, repeat_mode: 'yoyo' }));
    scheduler.tick(1.25);
    task.skip();
    expect([node.x, task.result, task.time]).toEqual([0, true, near(2)]);
  });

  it('lets an endless tween run while something else is still to come', () => {
    const endless = tween(node, 'x', 10, 1, { repeat: Infinity, repeat_mode: 'incremental' });
    const task = scheduler.start(race([endless, followed_by(wait(3.5), () => 'timer')]));
    task.skip();
    expect([node.x, task.result]).toEqual([near(35), 'timer']);
  });

  it('gives up after an hour of task time, and the task plays on', () => {
    const task = scheduler.start(loop(() => wait(7)));
    task.skip();
    expect([task.state, task.time]).toEqual(['running', near(3600)]);
    scheduler.tick(1);
    expect(task.time).toBeCloseTo(3601);
  });

  it('lets a setter cancel the task during the last write of a skipped race', () => {
    const node = {
      get x() {
        return 0;
      },
      set x(_) {
        task.cancel();
      },
    };
    const task = scheduler.start(sequence([wait(1), race([tween(node, 'x', 1, 2), wait(1)])]));
    task.skip();
    expect([task.state, scheduler.size]).toEqual(['cancelled', 0]);
  });

  it('goes on with a skip that waited on many things', () => {
    let ready = false;
    const task = scheduler.start(sequence([all(Array.from({ length: 200 }, () => until(() => ready))), wait(60)]));
    task.skip();
    tick_times(scheduler, 3, 0.1);
    expect(task.state).toBe('running');
    ready = true;
    scheduler.tick(0.1);
    expect(task.state).toBe('done');
  });

  it("a skip from the finally block of a race's loser waits for the race to end", () => {
    const task = scheduler.start(function* () {
      yield* race([wait(1), with_finally(wait(5), () => task.skip())]);
      yield* wait(2);
    });
    scheduler.tick(1);
    expect([task.state, task.time]).toEqual(['done', 3]);
  });
});

describe('skip(seconds)', () => {
  it('goes only that far, in task time, and the task plays on from there', () => {
    const task = scheduler.start(function* () {
      yield* wait(1);
      yield* tween(node, 'x', 10, 10);
    });
    task.speed = 2;
    task.skip(3);
    expect([node.x, task.time]).toEqual(near([2, 3]));
    scheduler.tick(1);
    expect(node.x).toBeCloseTo(4);
  });

  it('leaves a paused task paused', () => {
    const task = scheduler.start(tween(node, 'x', 10, 10));
    task.pause();
    task.skip(3);
    scheduler.tick(1);
    expect([node.x, task.state]).toEqual([near(3), 'paused']);
  });

  it('does not end an endless tween', () => {
    const task = scheduler.start(tween(node, 'x', 10, 1, { repeat: Infinity }));
    task.skip(5.5);
    expect([node.x, task.state]).toEqual([near(5), 'running']);
  });

  it.each([-1, NaN])('refuses %d', (seconds) => {
    const task = scheduler.start(wait(1));
    expect_refusal(() => task.skip(seconds), TYPE_OR_RANGE, ['skip', String(seconds)]);
  });

  it('a chain that is skipped to a step with no on_step, between its write and its hook, goes on', () => {
    scheduler.start(tween({ x: 0 }, 'x', 1, 1, { on_step: () => task.skip(1) }));
    const task = scheduler.start(
      new TweenChain({ x: 0 }, 'x')
        .to(1, 1, { on_step: () => {} })
        .to(2, 1)
        .build(),
    );
    scheduler.tick(0.5);
    expect([task.state, task.time]).toEqual(['running', 1.5]);
  });
});

describe.each([
  [
    'until',
    () => {
      let ready = false;
      return { outside: until(() => ready), answer: () => (ready = true) };
    },
  ],
  [
    'wait_for',
    () => ({ outside: wait_for((resolve) => button.on('click', resolve)), answer: () => button.emit('click') }),
  ],
  ['wait_event', () => ({ outside: wait_event(button, 'click'), answer: () => button.emit('click') })],
  [
    'a join of another task',
    () => {
      const other = scheduler.start(wait(Infinity));
      return { outside: join(other), answer: () => other.cancel() };
    },
  ],
])('a skip that meets %s', (_, make) => {
  it('plays at normal speed until the answer comes, then goes on', () => {
    const { outside, answer } = make();
    const task = scheduler.start(function* () {
      yield* fork(tween(node, 'y', 100, 100));
      yield* wait(5);
      yield* outside;
      yield* tween(node, 'x', 10, 60);
    });
    task.skip();
    expect(node).toEqual(near({ x: 0, y: 5 }));
    scheduler.tick(1);
    expect(node).toEqual(near({ x: 0, y: 6 }));
    answer();
    scheduler.tick(0.1);
    expect([node.x, task.state]).toEqual([10, 'done']);
  });

  it('does not fire a timeout that races it', () => {
    const task = scheduler.start(race([make().outside, followed_by(wait(5), () => 'timeout')]));
    task.skip();
    scheduler.tick(4);
    expect(task.state).toBe('running');
    scheduler.tick(1);
    expect(task.result).toBe('timeout');
  });

  it('is not held up when only a fork waits', () => {
    const task = scheduler.start(function* () {
      yield* fork(make().outside);
      yield* wait(60);
    });
    task.skip();
    expect(task.state).toBe('done');
  });
});

describe('a skip that meets a join of its own fork', () => {
  it('goes straight through', () => {
    const task = scheduler.start(function* () {
      return yield* join(yield* fork(tween(node, 'x', 10, 60)));
    });
    task.skip();
    expect([node.x, task.result]).toEqual([10, 'done']);
  });
});

describe.each([
  ['skippable', skippable],
  ['unskippable', unskippable],
])('%s with no skip', (_, wrap) => {
  it.each(drivers)('passes on the result %s', (_, play) => {
    const player = play(wrap(() => followed_by(wait(1), () => 'answer')));
    player.tick(1);
    expect(player.result).toBe('answer');
  });
});

describe('skippable', () => {
  it('is cancelled where it is by a skip, and returns undefined', () => {
    const line = with_finally(all([tween(node, 'x', 10, 1), wait_event(button, 'click')]), note('finally'));
    const task = scheduler.start(function* () {
      log.push(yield* skippable(line));
      yield* tween(node, 'y', 10, 60);
    });
    scheduler.tick(0.5);
    task.skip();
    expect([log, node, button.listeners, task.state]).toEqual([
      ['finally', undefined],
      near({ x: 5, y: 10 }),
      [],
      'done',
    ]);
  });

  it('entered during a skip, starts and is cancelled at its first suspension', () => {
    function* line() {
      log.push('shown');
      yield* with_finally(wait_event(button, 'click'), note('hidden'));
      log.push('answered');
    }
    const task = scheduler.start(function* () {
      yield* wait(1);
      return [yield* skippable(line)];
    });
    task.skip();
    expect([log, task.result]).toEqual([['shown', 'hidden'], [undefined]]);
  });
});

describe('unskippable', () => {
  function* scene() {
    yield* wait(5);
    yield* unskippable(tween(node, 'x', 10, 1));
    yield* tween(node, 'y', 10, 10);
  }

  it('ends the skip for good', () => {
    const task = scheduler.start(scene);
    task.skip();
    expect([node.x, task.time]).toEqual(near([0, 5]));
    scheduler.tick(2);
    expect(node).toEqual(near({ x: 10, y: 1 }));
  });

  it('ignores a skip from inside it, but allows one afterwards', () => {
    const task = scheduler.start(scene);
    scheduler.tick(5.5);
    task.skip();
    expect(node.x).toBeCloseTo(5);
    scheduler.tick(1.5);
    expect(node.y).toBeCloseTo(1);
    task.skip();
    expect([node.y, task.state]).toEqual([10, 'done']);
  });

  it('protects a skippable inside it', () => {
    const task = scheduler.start(unskippable(skippable(wait_event(button, 'click'))));
    task.skip();
    button.emit('click', 'chosen');
    scheduler.tick(0.1);
    expect(task.result).toBe('chosen');
  });

  it('stops protecting the task once it has lost a race', () => {
    const task = scheduler.start(function* () {
      yield* race([unskippable(wait(9)), wait(1)]);
      yield* wait(60);
    });
    scheduler.tick(2);
    task.skip();
    expect(task.state).toBe('done');
  });
});

describe('moving values under a skip', () => {
  it('a frame that would end within a microsecond after an event snaps to it, as a tick does', () => {
    const event = 1 / 60 - 5e-7;
    const task = scheduler.start(function* () {
      yield* fork(wait(event));
      return yield;
    });
    task.skip();
    expect(task.result).toBeCloseTo(event, 12);
  });

  /** The hero covers 150 a second, which is 2.5 a frame. */
  const walk = (hero) => tween(hero, 'x', 600, 4);
  const expect_within_a_frame = (actual, expected) => expect(Math.abs(actual - expected)).toBeLessThan(2.5 + 1e-6);

  describe.each([
    ['from the start', (task) => task.skip()],
    ['after a second', (task) => (tick_times(scheduler, 60, 1 / 60), task.skip())],
    ['in two parts', (task) => (task.skip(1.7), task.skip(60))],
  ])('%s', (_, skip) => {
    it('are seen by a function target', () => {
      const coin = { x: 0 };
      skip(scheduler.start(all([walk(node), tween(coin, 'x', () => node.x, 3)])));
      expect_within_a_frame(coin.x, 450);
    });

    it('are chased by a spring', () => {
      const camera = { x: 0 };
      const task = scheduler.start(all([walk(node), spring(camera, 'x', () => node.x)]));
      skip(task);
      expect_within_a_frame(camera.x, 600);
      expect(task.result).toEqual([true, true]);
    });

    it.each([
      ['a statement', (read) => followed_by(wait(3), read)],
      ['a hook', (read) => tween({ x: 0 }, 'x', 1, 3, { on_complete: read })],
      ["a timeline's call", (read) => new Timeline().call(read, 3).play()],
    ])('of a fork are seen by %s', (_, make) => {
      const task = scheduler.start(function* () {
        yield* fork(walk(node));
        yield* make(() => log.push(node.x));
      });
      skip(task);
      expect(log).toHaveLength(1);
      expect_within_a_frame(log[0], 450);
    });
  });

  it('are seen by a script that looks on every frame', () => {
    function* pass_the_gate() {
      while (node.x < 300) yield;
      return node.x;
    }
    const task = scheduler.start(race([pass_the_gate, walk(node)]));
    task.skip();
    expect_within_a_frame(task.result, 300);
  });

  it('are not moved for another task', () => {
    scheduler.start(walk(node));
    scheduler.tick(1);
    const task = scheduler.start(followed_by(wait(2), () => node.x));
    task.skip();
    expect([task.result, node.x]).toEqual([150, 150]);
  });
});

describe('scheduler.skipping', () => {
  const look = () => void log.push(scheduler.skipping);

  it.each([
    ['watched', false, () => scheduler.tick(60)],
    ['skipped', true, (task) => task.skip()],
  ])('in the statements and hooks of a scene that is %s, is %s', (_, expected, play) => {
    const task = scheduler.start(function* () {
      yield* fork(followed_by(wait(0.5), look));
      yield* tween(node, 'x', 10, 1, { repeat: 2, on_repeat: look, on_complete: look });
      yield* new TweenChain(node, 'y').to(1, 1).call(look).build();
      yield* new Timeline().call(look, 1).play();
      look();
    });
    expect(scheduler.skipping).toBe(false);
    play(task);
    expect([log, scheduler.skipping]).toEqual([Array(6).fill(expected), false]);
  });

  it('is false again past the end of skip(seconds)', () => {
    scheduler.start(loop(() => followed_by(wait(1), look), 4)).skip(2.5);
    scheduler.tick(2);
    expect(log).toEqual([true, true, false, false]);
  });

  it('is false while a skip waits, and true when it goes on', () => {
    const task = scheduler.start(function* () {
      yield* fork(followed_by(wait(1.5), look));
      yield* wait(1);
      look();
      yield* wait_event(button, 'click');
      look();
      yield* wait(60);
      look();
    });
    task.skip();
    expect(scheduler.skipping).toBe(false);
    scheduler.tick(1);
    button.emit('click');
    scheduler.tick(0.1);
    expect([log, scheduler.skipping]).toEqual([[true, false, true, true], false]);
  });

  it('is false in and after an unskippable part', () => {
    const task = scheduler.start(function* () {
      yield* wait(1);
      look();
      yield* unskippable(function* () {
        look();
        yield* wait(1);
      });
      look();
    });
    task.skip();
    scheduler.tick(1);
    expect(log).toEqual([true, false, false]);
  });

  it('is false in the script that asked for the skip, and in one that joined the scene', () => {
    const scene = scheduler.start(followed_by(wait(60), look));
    scheduler.start(followed_by(join(scene), look));
    scheduler.start(followed_by(wait(1), () => (scene.skip(), look())));
    scheduler.tick(2);
    expect(log).toEqual([true, false, false]);
  });

  it('is false after a skip in which the scene failed', () => {
    const recording = recording_scheduler();
    recording.scheduler.start(followed_by(wait(1), throwing(new Error('broken')))).skip();
    expect([recording.errors.length, recording.scheduler.skipping]).toEqual([1, false]);
  });

  it('is true in a child scheduler whose task is skipped', () => {
    const child = scheduler.child();
    const task = child.start(followed_by(wait(1), () => child.skipping));
    task.skip();
    expect([task.result, child.skipping]).toEqual([true, false]);
  });
});
