/** `to` and `after`, whose tasks async code awaits, and the controls that go by owner. */
import { Scheduler, join, tween, wait } from 'cotween';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { expect_refusal } from '../support/assertions.js';
import { recording_scheduler, timed_log } from '../support/schedulers.js';
import { awaiting, flush_promises, followed_by, throwing } from '../support/scripts.js';

const error = new Error('boom');
let scheduler, errors, box;

beforeEach(() => {
  ({ scheduler, errors } = recording_scheduler());
  box = { x: 0, alpha: 1, scale: { x: 1, y: 1 }, destroyed: false };
});

async function play(seconds) {
  scheduler.tick(seconds);
  await flush_promises();
}

describe('to', () => {
  it('starts at once, and takes an easing or options', () => {
    scheduler.to(box, { x: 100, scale: 3 }, 2, 'ease_in_quad');
    scheduler.to(box, { alpha: 0 }, 1, { from: { alpha: 0.5 }, delay: 0.5, name: 'fade' });
    expect(box.alpha).toBe(0.5);
    scheduler.tick(1);
    expect(box).toEqual({ x: 25, alpha: 0.25, scale: { x: 1.5, y: 1.5 }, destroyed: false });
  });

  it('gives true on completion, to all who await it, then or later', async () => {
    const task = scheduler.to(box, { x: 100 }, 1);
    const heard = [awaiting(task), awaiting(task), awaiting(Promise.all([task, task]))];
    await play(0.75);
    expect(heard).toEqual([[], [], []]);
    await play(0.25);
    expect([...heard, await task, await task.finished]).toEqual([[true], [true], [[true, true]], true, 'done']);
  });

  it.each([
    ['a takeover', () => scheduler.to(box, { x: 0 }, 5)],
    ['a release', () => scheduler.release(box)],
  ])('gives false after %s, when a script would go on', async (_, disturb) => {
    const { log, note } = timed_log(scheduler);
    const heard = awaiting(scheduler.to(box, { x: 100 }, 1));
    scheduler.start(followed_by(tween(box, 'alpha', 0, 1), note));
    await play(0.25);
    disturb();
    scheduler.release(box, 'alpha');
    await play(0.5);
    expect([heard, log]).toEqual([[], []]);
    await play(0.25);
    expect([heard, log]).toEqual([[false], ['false@1']]);
  });

  it.each([
    ['task.cancel', (task) => task.cancel()],
    ['cancel by object', () => scheduler.cancel(box)],
    ['cancel_all', () => scheduler.cancel_all()],
    ['dispose', () => scheduler.dispose()],
    ["the owner's death", () => (box.destroyed = true)],
    ['its signal', (_, controller) => controller.abort()],
    ['a task under its key', () => scheduler.to(box, { alpha: 0 }, 1, { key: 'move' })],
    ['a takeover and then a cancel', () => (scheduler.to(box, { x: 0 }, 1), scheduler.cancel(box))],
  ])('neither goes on nor rejects after %s', async (_, stop) => {
    const controller = new AbortController();
    const task = scheduler.to(box, { x: 100 }, 1, { key: 'move', signal: controller.signal });
    const heard = awaiting(task);
    await play(0.5);
    stop(task, controller);
    const late = awaiting(task);
    await play(5);
    expect([heard, late, task.state, errors]).toEqual([[], [], 'cancelled', []]);
  });

  it('takes another owner', () => {
    const task = scheduler.to(box.scale, { x: 2 }, 1, { owner: box });
    scheduler.cancel(box.scale);
    expect(task.state).toBe('running');
    scheduler.cancel(box);
    expect(task.state).toBe('cancelled');
  });

  it('can be skipped, and joined by a script', async () => {
    const task = scheduler.to(box, { x: 100 }, 60);
    const [heard, joiner] = [awaiting(task), scheduler.start(join(task))];
    task.skip();
    await play(0);
    expect([box.x, heard, joiner.result]).toEqual([100, [true], 'done']);
  });

  it('makes no promise unless it is awaited', () => {
    const made = vi.fn();
    vi.stubGlobal('Promise', new Proxy(Promise, { construct: made, get: made }));
    onTestFinished(() => vi.unstubAllGlobals());
    scheduler.to(box, { x: 100 }, 1);
    scheduler.after(1, () => {});
    scheduler.tick(1);
    vi.unstubAllGlobals();
    expect([box.x, made.mock.calls]).toEqual([100, []]);
  });

  it.each([
    [() => scheduler.to(box, { z: 1 }, 1, { key: 'move' }), TypeError, ['to', "'z'"]],
    [() => scheduler.to(null, { x: 1 }, 1), TypeError, ['to', 'object']],
    [() => scheduler.to(box, { x: 1 }), TypeError, ['to', 'duration']],
    [() => scheduler.to(box, { x: 1 }, 1, { ease: 'quad.out' }), TypeError, ['to', 'did you mean easing']],
    [() => scheduler.to(box, { x: 1 }, 1, { label: 'a' }), TypeError, ['to', 'delay', 'owner']],
    [() => scheduler.to(box, { x: 1 }, 1, { key: 'move', signal: {} }), TypeError, ['to', 'AbortSignal']],
    [() => scheduler.to(box, { x: 1 }, 1, 'linear', {}), TypeError, ['to', 'too many']],
    [() => scheduler.to(box, { x: 1 }, 1, { key: 'move', overwrite: 'all' }), TypeError, ['to', 'overwrite', "'auto'"]],
    [() => scheduler.to(box, { z: 1 }, 1, { overwrite: true }), TypeError, ['to', "'z'"]],
    [() => scheduler.to(box, { x: 1 }, 1, { overwrite: true, signal: {} }), TypeError, ['to', 'AbortSignal']],
    [() => scheduler.to(box, { x: 1 }, 1, { on_start: 1 }), TypeError, ['to', 'on_start']],
    [() => scheduler.after(-1), RangeError, ['after', 'seconds']],
    [() => scheduler.after(1, { owner: box }), TypeError, ['after', 'fn']],
    [() => scheduler.after(1, undefined, { delay: 1 }), TypeError, ['after', 'delay']],
    [() => scheduler.pause(), TypeError, ['pause', 'owner', 'paused']],
    [() => scheduler.resume(scheduler.start(wait(0))), TypeError, ['task.resume()']],
  ])('refuses %s, and harms nothing', (call, kind, words) => {
    const task = scheduler.to(box, { x: 100 }, 1, { key: 'move' });
    expect_refusal(call, kind, words);
    expect([task.state, scheduler.size]).toEqual(['running', 1]);
  });
});

describe.each([
  ['to', (seconds) => scheduler.to(box, { x: 1 }, seconds, { on_complete: throwing(error) })],
  ['after', (seconds) => scheduler.after(seconds, throwing(error))],
])('an error in a task from %s', (_, start) => {
  it.each([1, 0])('rejects the await of one that takes %d s, and is not reported', async (seconds) => {
    const heard = awaiting(start(seconds));
    await play(1);
    expect([heard, errors]).toEqual([[error], []]);
  });

  it('goes to on_error within the tick, if nobody awaits it', () => {
    start(1);
    scheduler.tick(1);
    expect(errors).toEqual([error]);
  });

  it('goes to on_error once, if it comes at the start and nobody awaits it', async () => {
    start(0);
    await play(1);
    expect(errors).toEqual([error]);
  });
});

describe('after', () => {
  it.each([1, 30, 144])('calls at the exact time, at %d Hz', async (rate) => {
    const { log, note } = timed_log(scheduler);
    const heard = awaiting(scheduler.after(0.123, () => scheduler.after(0.5, () => note('second'))));
    for (let frame = 0; frame < rate; frame++) await play(1 / rate);
    expect([log, heard]).toEqual([['second@0.623'], [true]]);
  });

  it('is a plain wait with no function, and calls at once with no seconds', async () => {
    const call = vi.fn();
    const heard = awaiting(scheduler.after(1));
    scheduler.after(0, call);
    expect(call.mock.calls).toEqual([[]]);
    await play(1);
    expect(heard).toEqual([true]);
  });

  it('takes an owner and a key', async () => {
    const calls = [];
    const heard = awaiting(scheduler.after(1, () => calls.push('replaced'), { owner: box, key: 'hint' }));
    scheduler.after(2, () => calls.push('kept'), { owner: box, key: 'hint' });
    scheduler.after(1, () => calls.push('cancelled'), { owner: 7 });
    scheduler.cancel(7);
    await play(2);
    expect([calls, heard]).toEqual([['kept'], []]);
  });
});

describe('pause and resume by owner', () => {
  it('reach the tasks that there are now, in children too, and no later ones', async () => {
    const other = { x: 0 };
    const heard = awaiting(scheduler.child().child().to(box, { x: 100 }, 1));
    scheduler.to(other, { x: 100 }, 1);
    await play(0.25);
    scheduler.pause(box);
    scheduler.to(box, { alpha: 0 }, 1);
    await play(2);
    expect([box.x, box.alpha, other.x, heard]).toEqual([25, 0, 100, []]);
    scheduler.resume(box);
    await play(0.75);
    expect([box.x, heard]).toEqual([100, [true]]);
  });

  it('go by key, and a child does not reach its parent or its sibling', () => {
    const [child, sibling] = [scheduler.child(), scheduler.child()];
    const tasks = [scheduler, child, sibling].flatMap((each) =>
      ['a', 'b'].map((key) => each.after(1, undefined, { owner: box, key })),
    );
    const paused = () => tasks.map((task) => Number(task.state === 'paused'));
    child.pause(box);
    expect(paused()).toEqual([0, 0, 1, 1, 0, 0]);
    scheduler.pause(box, 'a');
    expect(paused()).toEqual([1, 0, 1, 1, 1, 0]);
    scheduler.resume(box, 'b');
    expect(paused()).toEqual([1, 0, 1, 0, 1, 0]);
  });
});

it("has the default on_error tell the task's name", () => {
  const console_error = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => console_error.mockRestore());
  const plain = new Scheduler();
  plain.start(function* open_gate() {
    yield* wait(1);
    throw error;
  });
  plain.to(box, { x: 1 }, 2, { name: 'slide', on_complete: throwing(error) });
  plain.tick(2);
  expect(console_error.mock.calls).toEqual([
    [error, expect.stringContaining("'open_gate'")],
    [error, expect.stringContaining("'slide'")],
  ]);
});
