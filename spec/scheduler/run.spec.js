import { all, tween, wait } from 'cotween';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { recording_scheduler, strict_scheduler } from '../support/schedulers.js';
import { flush_promises, followed_by, throwing, with_finally } from '../support/scripts.js';

const ABORTED = { name: 'AbortError' };

let scheduler, node;
beforeEach(() => {
  // Being strict, it also shows that on_error hears nothing of a run.
  scheduler = strict_scheduler();
  node = { x: 0, y: 0 };
});

describe('run', () => {
  it('starts at once, and gives the result when the script ends', async () => {
    const settled = vi.fn();
    const promise = scheduler.run(followed_by(tween(node, 'x', 10, 1, { from: 2 }), () => 'arrived'));
    void promise.then(settled);
    expect([node.x, scheduler.size]).toEqual([2, 1]);
    scheduler.tick(0.5);
    await flush_promises();
    expect(settled).not.toHaveBeenCalled();
    scheduler.tick(0.5);
    expect(await promise).toBe('arrived');
  });

  it('gives the result of a script that never suspends', async () => {
    const promise = scheduler.run(function* () {
      return 7;
    });
    expect(promise).toBeInstanceOf(Promise);
    expect(await promise).toBe(7);
  });

  it('gives false for a tween that is taken over', async () => {
    const promise = scheduler.run(tween(node, 'x', 10, 1));
    scheduler.start(tween(node, 'x', 0, 1));
    expect(await promise).toBe(false);
  });

  it.each([
    ['at once', (fail) => followed_by(wait(0), fail)],
    ['later', (fail) => followed_by(wait(1), fail)],
    ['in a hook', (fail) => tween(node, 'x', 10, 1, { on_complete: fail })],
    ['in a branch', (fail) => all([wait(5), followed_by(wait(1), fail)])],
  ])('rejects with an error thrown %s, in place of on_error', async (_, make) => {
    const error = new Error('broken');
    const promise = scheduler.run(make(throwing(error)));
    scheduler.tick(1);
    await expect(promise).rejects.toBe(error);
  });

  it('leaves on_error the errors of tasks that its script starts', async () => {
    const recording = recording_scheduler();
    const error = new Error('broken');
    const promise = recording.scheduler.run(function* () {
      return recording.scheduler.start(followed_by(wait(0), throwing(error))).state;
    });
    expect([await promise, recording.errors]).toEqual(['failed', [error]]);
  });

  it.each([
    ['cancel_all', () => scheduler.cancel_all()],
    ['dispose', () => scheduler.dispose()],
    ['a cancel of its owner', () => scheduler.cancel(node)],
    ['a new task under its key', () => scheduler.start(wait(1), { owner: node, key: 'move' })],
    ['its signal', (controller) => controller.abort()],
    ["its owner's death", () => (node.destroyed = true)],
  ])('rejects with an AbortError after %s', async (_, cancel) => {
    const controller = new AbortController();
    const clean_up = vi.fn();
    const options = { owner: node, key: 'move', signal: controller.signal };
    const promise = scheduler.run(with_finally(wait(60), clean_up), options);
    cancel(controller);
    scheduler.tick(1);
    await expect(promise).rejects.toBeInstanceOf(Error);
    await expect(promise).rejects.toMatchObject(ABORTED);
    expect(clean_up).toHaveBeenCalledOnce();
  });

  it('rejects with an AbortError, and runs nothing, if its signal is already aborted', async () => {
    await expect(scheduler.run(tween(node, 'x', 10, 0), { signal: AbortSignal.abort() })).rejects.toMatchObject(
      ABORTED,
    );
    expect(node.x).toBe(0);
  });

  it.each(['cancel_all', 'dispose'])('stops async code with its scene, on %s', async (stop) => {
    const scene = scheduler.child();
    async function intro() {
      await scene.run(tween(node, 'x', 10, 1));
      await scene.run(tween(node, 'y', 10, 1, { from: 5 }));
    }
    const playing = intro();
    scheduler.tick(0.5);
    scene[stop]();
    await expect(playing).rejects.toMatchObject(ABORTED);
    scheduler.tick(5);
    expect(node).toEqual({ x: 5, y: 0 });
  });

  it('stops async code whose scene is disposed between two runs', async () => {
    const scene = scheduler.child();
    async function intro() {
      await scene.run(tween(node, 'x', 10, 1));
      await scene.run(tween(node, 'y', 10, 0));
    }
    const playing = intro();
    scheduler.tick(1);
    scene.dispose();
    await expect(playing).rejects.toMatchObject(ABORTED);
    expect(node).toEqual({ x: 10, y: 0 });
  });
});
