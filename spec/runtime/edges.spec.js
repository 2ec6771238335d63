import { Scheduler, all, race, sequence, tween, tween_value, until, wait } from 'cotween';
import { describe, expect, it } from 'vitest';
import { expect_refusal } from '../support/assertions.js';
import { strict_scheduler, tick_times } from '../support/schedulers.js';

describe('the scheduler', () => {
  it('does not ask is_alive about a tween_value', () => {
    let seen;
    const scheduler = new Scheduler({ is_alive: (thing) => thing.active });
    scheduler.start(tween_value(0, 10, 1, (value) => (seen = value)));
    scheduler.tick(0.5);
    expect(seen).toBe(5);
  });

  it.each([true, false])('keeps what the game wrote after the last frame (paused: %s)', (paused) => {
    const scheduler = strict_scheduler();
    const node = { x: 0, y: 0 };
    const tasks = ['x', 'y'].map((key) => scheduler.start(tween(node, key, 10, 1)));
    scheduler.tick(0.5);
    if (paused) tasks.forEach((task) => task.pause());
    node.x = node.y = 100;
    tasks[1].cancel();
    scheduler.start(tween(node, 'x', 110, 1));
    scheduler.tick(0.5);
    expect(node).toEqual({ x: 105, y: 100 });
  });

  it('lets an instant tween in a finally block take over', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    scheduler.start(tween(node, 'x', 100, 1));
    const task = scheduler.start(function* () {
      try {
        yield* wait(9);
      } finally {
        yield* tween(node, 'x', 5, 0);
      }
    });
    task.cancel();
    scheduler.tick(0.5);
    expect(node.x).toBe(5);
  });

  it('releases the colours of a material with it, and refuses a property that is not there', () => {
    const scheduler = strict_scheduler();
    const mesh = { material: { opacity: 1, color: { r: 1, g: 1, b: 1 } } };
    scheduler.start(tween(mesh, 'material', { opacity: 0, color: { r: 0 } }, 1));
    scheduler.tick(0.5);
    scheduler.release(mesh, 'material');
    scheduler.tick(0.5);
    expect([mesh.material.opacity, mesh.material.color.r]).toEqual([0.5, 0.5]);
    expect_refusal(() => scheduler.release(mesh, 'materail'), TypeError, ['release', 'materail']);
  });

  it('lets a setter cancel the task during the last write of a skipped race', () => {
    const scheduler = strict_scheduler();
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

  it('plays the rest of a tick after its speed was set to 0 and back at one instant', () => {
    const scheduler = strict_scheduler();
    for (const speed of [0, 2]) {
      scheduler.start(function* () {
        yield* wait(1);
        scheduler.speed = speed;
      });
    }
    scheduler.tick(3);
    expect(scheduler.time).toBe(5);
  });

  it('goes on with a skip that waited on many things', () => {
    const scheduler = strict_scheduler();
    let ready = false;
    const task = scheduler.start(sequence([all(Array.from({ length: 200 }, () => until(() => ready))), wait(60)]));
    task.skip();
    tick_times(scheduler, 3, 0.1);
    expect(task.state).toBe('running');
    ready = true;
    scheduler.tick(0.1);
    expect(task.state).toBe('done');
  });
});
