/** Awaiting the tasks of `start` and `fork`, and the rules that keep an `await` from hanging or freezing a game. */
import { Timeline, TweenChain, fork, spring, tween, wait } from 'cotween';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { recording_scheduler } from '../support/schedulers.js';
import { awaiting, flush_promises, followed_by, throwing } from '../support/scripts.js';

const error = new Error('boom');
let scheduler, errors, box;

beforeEach(() => {
  ({ scheduler, errors } = recording_scheduler());
  box = { x: 0, y: 0, destroyed: false };
});

async function play(seconds) {
  scheduler.tick(seconds);
  await flush_promises();
}

describe('a task from start', () => {
  function* answer() {
    yield* wait(1);
    return 'answer';
  }

  it.each([
    ['a timeline', () => new Timeline().add(box, 'x', 1, 1).play(), true],
    ['a tween', () => tween(box, 'x', 1, 1), true],
    ['a script', () => answer, 'answer'],
  ])('of %s is waited for, and gives its result', async (_, make, result) => {
    const heard = awaiting(scheduler.start(make()));
    await play(0.75);
    expect(heard).toEqual([]);
    await play(0.25);
    expect(heard).toEqual([result]);
  });

  it('is waited for by an async function that returns it', async () => {
    const heard = awaiting((async () => scheduler.start(tween(box, 'x', 1, 1)))());
    await play(0.5);
    expect(heard).toEqual([]);
    await play(0.5);
    expect(heard).toEqual([true]);
  });

  it('rejects in place of telling on_error, and never goes on after a cancel', async () => {
    const failing = awaiting(scheduler.start(followed_by(wait(1), throwing(error))));
    const cancelled = awaiting(scheduler.start(wait(1), { owner: box }));
    scheduler.cancel(box);
    await play(2);
    expect([failing, cancelled, errors]).toEqual([[error], [], []]);
  });

  it('that fails within the call tells on_error at once, and rejects too', async () => {
    const heard = awaiting(scheduler.start(followed_by(wait(0), throwing(error))));
    expect(errors).toEqual([error]);
    await play(0);
    expect([heard, errors]).toEqual([[error], [error]]);
  });
});

it('a fork can be awaited, and stays a fork', async () => {
  let heard;
  const task = scheduler.start(function* () {
    heard = awaiting(yield* fork(tween(box, 'x', 1, 1)));
    yield* wait(2);
  });
  await play(1);
  expect([heard, task.state]).toEqual([[true], 'running']);
});

describe.each([
  ['to', (on_complete) => scheduler.to(box, { x: 100 }, 1, { on_complete })],
  ['a tween', (on_complete) => scheduler.start(tween(box, 'x', 100, 1, { on_complete }), { owner: box })],
  ['a spring', (on_complete) => scheduler.start(spring(box, 'x', 100, { on_complete }), { owner: box })],
  ['a chain', (hook) => scheduler.start(new TweenChain(box, 'x').to(100, 1).on_complete(hook).build(), { owner: box })],
  ['after', (hook) => scheduler.after(1, () => ((box.x = 100), hook()), { owner: box })],
])('%s, whose last hook', (_, start) => {
  it.each([
    ['destroys the object', () => (box.destroyed = true)],
    ['cancels its tasks', () => scheduler.cancel(box)],
    ['pauses them', () => scheduler.pause(box)],
    ['cancels everything', () => scheduler.cancel_all()],
    ['disposes of the scheduler', () => scheduler.dispose()],
    ['pauses the scheduler', () => (scheduler.paused = true)],
  ])('%s, is done', async (__, tidy_up) => {
    const task = start(tidy_up);
    const heard = awaiting(task);
    await play(1);
    expect([box.x, task.state, heard, errors, scheduler.size]).toEqual([100, 'done', [true], [], 0]);
  });

  it('cancels it and then throws, fails', async () => {
    const task = start(() => (task.cancel(), throwing(error)()));
    const heard = awaiting(task);
    await play(1);
    expect([task.state, heard, await task.finished, errors]).toEqual(['failed', [error], 'failed', []]);
  });

  it('looks, no longer counts', () => {
    const seen = [];
    const task = start(() => seen.push(task.state, scheduler.has(box), scheduler.size));
    scheduler.tick(1);
    expect(seen).toEqual(['done', false, 0]);
  });
});

it('an on_complete can start the next tween under its own key', async () => {
  const next = () => scheduler.to(box, { x: 0 }, 1, { key: 'move' });
  const heard = awaiting(scheduler.to(box, { x: 100 }, 1, { key: 'move', on_complete: next }));
  await play(1.25);
  expect([heard, box.x]).toEqual([[true], 75]);
});

describe('a task that ends as it starts', () => {
  const instant_tasks = [
    ['a speed with nowhere to go', () => scheduler.to(box, { x: 0 }, { speed: 100 })],
    ['no duration', () => scheduler.start(tween(box, 'x', 1, 0))],
    ['after(0)', () => scheduler.after(0)],
    ['an empty script', () => scheduler.start(function* () {})],
    ['an error', () => scheduler.after(0, throwing(error)).then(null, () => {})],
    ['a takeover', () => [scheduler.to(box, { x: 1 }, 1), scheduler.to(box, { x: 2 }, 1)][0]],
  ];

  it.each(instant_tasks)('by %s lets a loop of awaits go round once a frame', async (_, start) => {
    let rounds = 0;
    void (async () => {
      for (; rounds < 100; rounds++) await start();
    })();
    await flush_promises();
    expect(rounds).toBe(0);
    for (let frame = 0; frame < 3; frame++) await play(1 / 60);
    scheduler.paused = true;
    await play(1 / 60);
    expect(rounds).toBe(4);
  });

  it('is not waited for again once that tick has come', async () => {
    const task = scheduler.after(0);
    scheduler.tick(0);
    expect(await task).toBe(true);
  });

  it('within a tick waits for the next', async () => {
    let heard;
    scheduler.after(0.5, () => void (heard = awaiting(scheduler.after(0))));
    await play(1);
    expect(heard).toEqual([]);
    await play(0);
    expect(heard).toEqual([true]);
  });
});

describe.each([
  ['to', () => scheduler.to(box, { x: 100 }, 1)],
  ['start', () => scheduler.start(tween(box, 'x', 100, 1))],
])('a tween from %s that is taken over', (_, start) => {
  it('ends at once if nobody awaits it', async () => {
    const task = start();
    await play(0.25);
    scheduler.to(box, { x: 0 }, 5);
    expect([task.state, scheduler.size, await task]).toEqual(['done', 1, false]);
  });

  it('keeps its timing if it is awaited', async () => {
    const heard = awaiting(start());
    await play(0.25);
    scheduler.to(box, { x: 0 }, 5);
    await play(0.5);
    expect(heard).toEqual([]);
    await play(0.25);
    expect(heard).toEqual([false]);
  });
});

it('retargeting with to keeps one task for each object', () => {
  const objects = Array.from({ length: 500 }, () => ({ x: 0 }));
  for (let frame = 0; frame < 20; frame++) {
    for (const obj of objects) scheduler.to(obj, { x: frame }, 10);
    scheduler.tick(1 / 60);
  }
  expect(scheduler.size).toBe(500);
});

describe("after's function", () => {
  it('tells on_error of a promise that rejects', async () => {
    const heard = awaiting(scheduler.after(1, async () => throwing(error)()));
    await play(1);
    expect([heard, errors]).toEqual([[true], [error]]);
  });

  it('may return a task, which is not thereby awaited', () => {
    const on_complete = vi.fn(throwing(error));
    scheduler.after(1, () => scheduler.to(box, { x: 1 }, 1, { on_complete }));
    scheduler.tick(2);
    expect(errors).toEqual([error]);
  });
});
