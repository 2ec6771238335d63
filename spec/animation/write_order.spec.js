/** Function targets are written, and `on_step` hooks called, in the order started. No control changes that order. */
import { all, sequence, tween, wait } from 'cotween';
import { describe, expect, it } from 'vitest';
import { strict_scheduler } from '../support/schedulers.js';

const CONTROLS = {
  'a skip of part of the task': (task) => task.skip(0.25),
  'a pause': (task) => {
    task.pause();
    task.resume();
  },
  'a change of speed': (task) => (task.speed = 2),
};

const NOTERS = {
  'function targets': (note) => tween({ x: 0 }, 'x', () => (note(), 1), 10),
  hooks: (note) => tween({ x: 0 }, 'x', 1, 10, { on_step: note }),
};

describe.each(Object.entries(NOTERS))('%s', (_, noter) => {
  it.each(Object.entries(CONTROLS))('keep their order after %s', (_name, control) => {
    const scheduler = strict_scheduler();
    const log = [];
    const noting = (name) => noter(() => log.push(name));
    const task = scheduler.start(all([sequence([wait(0.5), noting('third')]), noting('first')]));
    scheduler.start(noting('second'));
    scheduler.tick(1);
    scheduler.start(noting('fourth'));
    control(task);
    log.length = 0;
    scheduler.tick(0.1);
    expect(log).toEqual(['first', 'second', 'third', 'fourth']);
  });
});
