/** Short tweens hand their rows and outputs on to later ones. None of that may show in a value. */
import { TweenChain, tween } from 'cotween';
import { expect, it } from 'vitest';
import { strict_scheduler, tick_times } from '../support/schedulers.js';

it('tweens that come and go on every frame each keep to their own line, and end exactly', () => {
  const scheduler = strict_scheduler();
  const lives = [];
  for (let frame = 0; frame < 60; frame++) {
    for (let index = 0; index < (frame * 7) % 5; index++) {
      const [frames, to] = [2 + ((frame + 3 * index) % 9), 0.1 * frame + index];
      const object = { x: -0.7, point: { x: -0.7, y: 0.3 } };
      const tasks = [tween(object, 'x', to, frames / 8), tween(object, 'point', { x: to, y: 1 }, frames / 8)].map(
        (each) => scheduler.start(each),
      );
      lives.push({ object, tasks, frames, to, played: 0 });
    }
    // A pause takes a tween's row away, with the ends that it had in it.
    const paused = lives[(frame * 13) % lives.length];
    for (const task of paused?.tasks ?? []) task.pause();
    scheduler.tick(1 / 8);
    for (const task of paused?.tasks ?? []) task.resume();
    for (const life of lives) {
      const { object, frames, to } = life;
      if (life !== paused) life.played++;
      if (life.played >= frames) expect(object).toEqual({ x: to, point: { x: to, y: 1 } });
      else
        for (const { x } of [object, object.point])
          expect(x).toBeCloseTo(-0.7 + ((to + 0.7) * life.played) / frames, 9);
    }
  }
  expect(lives.length).toBe(120);
});

class Rounding {
  #x = 0;
  get x() {
    return Math.round(this.#x);
  }
  set x(x) {
    this.#x = x;
  }
  get exact() {
    return this.#x;
  }
}

it.each([
  ['with a start value', (object) => new TweenChain(object, 'x', 0)],
  ['with none', (object) => new TweenChain(object, 'x')],
])("each step of a chain %s goes on from the last one's target, not from what the setter made of it", (_, chain) => {
  const scheduler = strict_scheduler();
  const object = new Rounding();
  const steps = chain(object).to(0.25, 1).to(1.25, 1).wait(1).to(2.25, 1).to(1, 1, { relative: true }).to(4.25, 1);
  scheduler.start(steps.build());
  const seen = [];
  tick_times({ tick: (dt) => (scheduler.tick(dt), seen.push(object.exact)) }, 12, 0.5);
  expect(seen).toEqual([0.125, 0.25, 0.75, 1.25, 1.25, 1.25, 1.75, 2.25, 2.75, 3.25, 3.75, 4.25]);
});
