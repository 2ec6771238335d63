/** What a function target sees of the values that others move. */
import { Scheduler, Timeline, TweenChain, follow, shake, tween, wait } from 'cotween';
import { describe, expect, it } from 'vitest';

const MOVERS = [
  ['a tween', (hero) => tween(hero, 'x', 2200, 2)],
  ['a timeline', (hero) => new Timeline().add(hero, 'x', 2200, 2).play()],
];

describe.each(MOVERS)('beside a hero that %s moves', (_, move) => {
  const CAMERAS = [
    ['a tween', (camera, target) => tween(camera, 'x', target, 1)],
    ['a chain', (camera, target) => new TweenChain(camera, 'x').to(0, 0.5).to(target, 0.5).build()],
  ];

  it.each(CAMERAS)('%s lands where he is at that instant', (__, pan) => {
    for (const rate of [0.5, 7, 30, 47.5, 144]) {
      for (const is_camera_first of [true, false]) {
        const [scheduler, hero, camera] = [new Scheduler(), { x: 1000 }, { x: 0 }];
        const both = [move(hero), pan(camera, () => hero.x)];
        for (const each of is_camera_first ? both.reverse() : both) scheduler.start(each);
        for (let frame = 0; frame < 2 * rate; frame++) scheduler.tick(1 / rate);
        expect(camera.x).toBeCloseTo(1600, 9);
      }
    }
  });

  it("a follow that was started first reads this frame's value", () => {
    const [scheduler, hero, seen] = [new Scheduler(), { x: 1000 }, []];
    scheduler.start(follow({ x: 0 }, 'x', () => (seen.push(hero.x), hero.x)));
    scheduler.start(move(hero));
    scheduler.tick(0.5);
    expect(seen.at(-1)).toBe(1300);
  });
});

it('a finally block sees the value beneath a shake, when the cancel comes between ticks', () => {
  const [scheduler, box, seen] = [new Scheduler(), { x: 3 }, []];
  scheduler.start(shake(box, 'x', 6, 2));
  const task = scheduler.start(function* () {
    try {
      yield* wait(9);
    } finally {
      seen.push(box.x);
    }
  });
  scheduler.tick(0.25);
  const shaken = box.x;
  task.cancel();
  expect([seen, box.x, shaken === 3]).toEqual([[3], shaken, false]);
});
