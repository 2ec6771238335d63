import { Timeline, TweenChain, all, punch, shake, spring, stagger, tween, tween_props, wait } from 'cotween';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { expect_refusal, near } from '../support/assertions.js';
import { trace } from '../support/drivers.js';
import { strict_scheduler, tick_times, timed_log } from '../support/schedulers.js';
import { followed_by, in_script } from '../support/scripts.js';

let scheduler, log, note, node;
beforeEach(() => {
  scheduler = strict_scheduler();
  ({ log, note } = timed_log(scheduler));
  node = { x: 0, y: 0, position: { x: 0, y: 0 } };
});

describe('release', () => {
  it.each([
    [undefined, [false, false, false], { x: 5, y: 5, position: { x: 5, y: 5 } }],
    ['x', [false, true, true], { x: 5, y: 10, position: { x: 10, y: 10 } }],
    ['position', [true, true, false], { x: 10, y: 10, position: { x: 5, y: 5 } }],
    ['position.y', [true, true, true], { x: 10, y: 10, position: { x: 10, y: 5 } }],
  ])('with the property %s silences those channels at that instant', (prop, results, expected) => {
    const tasks = ['x', 'y', 'position'].map((key) => scheduler.start(tween(node, key, 10, 1)));
    scheduler.start(followed_by(wait(0.5), () => scheduler.release(node, prop)));
    scheduler.tick(0.75);
    expect(scheduler.size).toBe(results.filter(Boolean).length);
    scheduler.tick(0.25);
    expect([tasks.map((task) => task.result), node]).toEqual([results, near(expected)]);
  });

  it('leaves other objects alone', () => {
    const task = scheduler.start(tween(node, 'x', 10, 1));
    scheduler.release({ x: 0 });
    scheduler.tick(1);
    expect([node.x, task.result]).toEqual([10, true]);
  });

  it('releases the colours of a material with it, and refuses a property that is not there', () => {
    const mesh = { material: { opacity: 1, color: { r: 1, g: 1, b: 1 } } };
    scheduler.start(tween(mesh, 'material', { opacity: 0, color: { r: 0 } }, 1));
    scheduler.tick(0.5);
    scheduler.release(mesh, 'material');
    scheduler.tick(0.5);
    expect([mesh.material.opacity, mesh.material.color.r]).toEqual([0.5, 0.5]);
    expect_refusal(() => scheduler.release(mesh, 'materail'), TypeError, ['release', 'materail']);
  });
});

describe.each([
  ['the object', undefined],
  ['the property', 'x'],
])('a release of %s', (_, prop) => {
  it.each([
    ['a tween in its delay', () => tween(node, 'x', 400, 1, { delay: 1 })],
    ['a tween that holds its from through a delay', () => tween(node, 'x', 400, 1, { delay: 1, from: 5 })],
    ['a tween between two cycles', () => tween(node, 'x', 400, 0.25, { repeat: 2, repeat_delay: 1 })],
    ['a spring in its delay', () => spring(node, 'x', 400, { delay: 1 })],
    ['a chain in its first wait', () => new TweenChain(node, 'x').wait(1).to(400, 1).build()],
    ['a timeline before its entry', () => new Timeline().add(node, 'x', 400, 1, { at: 1 }).play()],
    ['a member of a stagger that has not begun', () => stagger(1, [wait(1), tween(node, 'x', 400, 1)])],
    ['a delayed tween in a script', () => in_script(tween(node, 'x', 400, 1, { delay: 1 }))],
    ['a shake', () => shake(node, 'x', 12, 2)],
    ['a punch', () => punch(node, 'x', 12, 2)],
  ])('leaves it to the game for good, in spite of %s', (_, make) => {
    const task = scheduler.start(make());
    scheduler.tick(0.5);
    scheduler.release(node, prop);
    node.x = 50;
    expect(trace(scheduler, Array(12).fill(0.25), () => node.x)).toEqual(Array(12).fill(50));
    expect(task.state).toBe('done');
  });

  it('gives false to the script of a delayed tween when it would have ended, with no hooks', () => {
    const hook = vi.fn();
    scheduler.start(followed_by(tween(node, 'x', 400, 1, { delay: 1, on_step: hook, on_complete: hook }), note));
    scheduler.release(node, prop);
    tick_times(scheduler, 12, 0.25);
    expect([node.x, log, hook.mock.calls]).toEqual([0, ['false@2'], []]);
  });

  it('leaves a stagger its timing and its other members', () => {
    const cards = [{ x: 0 }, node, { x: 0 }];
    scheduler.start(
      followed_by(
        stagger(
          1,
          cards.map((card) => tween(card, 'x', 400, 1)),
        ),
        note,
      ),
    );
    scheduler.tick(0.5);
    scheduler.release(node, prop);
    scheduler.tick(5);
    expect([cards.map((card) => card.x), log]).toEqual([[400, 0, 400], ['true,false,true@3']]);
  });

  it('reaches a delayed tween whose task is paused', () => {
    const task = scheduler.start(in_script(tween(node, 'x', 400, 1, { delay: 1 })));
    task.pause();
    scheduler.release(node, prop);
    task.resume();
    scheduler.tick(5);
    expect([node.x, task.result]).toEqual([0, false]);
  });

  it.each([
    ['shake', shake],
    ['punch', punch],
  ])('takes the offset of a %s off at once, and its script keeps its timing', (_, wobble) => {
    node.x = 0.3;
    scheduler.start(followed_by(wobble(node, 'x', 12, 1), note));
    scheduler.tick(0.13);
    expect(node.x).not.toBe(0.3);
    scheduler.release(node, prop);
    expect(node.x).toBe(0.3);
    tick_times(scheduler, 10, 0.13);
    expect([node.x, log]).toEqual([0.3, ['false@1']]);
  });

  it('in the middle of a tick leaves the value of the tween beneath a shake', () => {
    scheduler.start(all([tween(node, 'x', 10, 1), shake(node, 'x', 12, 1)]));
    scheduler.start(followed_by(wait(0.5), () => scheduler.release(node, prop)));
    tick_times(scheduler, 5, 0.3);
    expect(node.x).toBeCloseTo(5, 9);
  });

  it('does not hold back a tween that is started afterwards', () => {
    scheduler.start(tween(node, 'x', 400, 1, { delay: 1 }));
    scheduler.release(node, prop);
    const later = scheduler.start(tween(node, 'x', 10, 1, { delay: 2 }));
    expect(trace(scheduler, [2, 0.5, 0.5], () => node.x)).toEqual(near([0, 5, 10]));
    expect(later.result).toBe(true);
  });
});

describe('a release of one property', () => {
  it('leaves the delayed tweens of the others', () => {
    for (const key of ['x', 'y']) scheduler.start(tween(node, key, 10, 1, { delay: 1 }));
    scheduler.release(node, 'x');
    scheduler.tick(2);
    expect([node.x, node.y]).toEqual([0, 10]);
  });

  it('takes only that channel from a delayed vector tween', () => {
    const task = scheduler.start(tween(node, 'position', { x: 10, y: 10 }, 1, { delay: 1 }));
    scheduler.release(node, 'position.x');
    scheduler.tick(2);
    expect([node.position, task.result]).toEqual([{ x: 0, y: 10 }, true]);
  });

  it('leaves the punches of the others', () => {
    const twin = { y: 0 };
    scheduler.start(all([punch(node, 'x', 12, 1), punch(node, 'y', 12, 1), punch(twin, 'y', 12, 1)]));
    scheduler.release(node, 'x');
    scheduler.tick(0.1);
    expect([node.x, node.y]).toEqual([0, twin.y]);
    expect(node.y).not.toBe(0);
  });
});

describe("a release of an object's own vectors", () => {
  class Point {
    x = 1;
    y = 1;
  }

  class Sprite {
    x = 0;
    parent = null;
    children = [];
    scale = new Point();
  }

  class SpriteWithGetter {
    #scale = new Point();

    get scale() {
      return this.#scale;
    }
  }

  describe.each([
    ['an object literal', () => ({ scale: { x: 1, y: 1 } })],
    ['a class instance', () => new Sprite()],
    ['a class with a getter', () => new SpriteWithGetter()],
  ])('on %s', (_, make_sprite) => {
    it.each([
      ['a tween of one channel', (sprite) => tween(sprite.scale, 'x', 3, 1)],
      ['tween_props', (sprite) => tween_props(sprite.scale, { x: 3, y: 3 }, 1)],
      ['a delayed tween', (sprite) => tween(sprite.scale, 'x', 3, 1, { delay: 0.5 })],
      ['a punch of the vector', (sprite) => punch(sprite, 'scale', 0.4, 1)],
      ['a punch of one channel', (sprite) => punch(sprite.scale, 'x', 0.4, 1)],
    ])('stops %s', (_, make) => {
      for (const prop of [undefined, 'scale']) {
        const sprite = make_sprite();
        const task = scheduler.start(make(sprite));
        tick_times(scheduler, 6, 1 / 60);
        scheduler.release(sprite, prop);
        sprite.scale.x = sprite.scale.y = 0.5;
        tick_times(scheduler, 120, 1 / 60);
        expect([sprite.scale.x, sprite.scale.y, task.result]).toEqual([0.5, 0.5, false]);
      }
    });
  });

  it('does not reach its parent or its children', () => {
    const [parent, sprite, child] = [new Sprite(), new Sprite(), new Sprite()];
    Object.assign(sprite, { parent, children: [child] });
    for (const each of [parent, sprite, child]) scheduler.start(tween(each, 'x', 10, 1));
    scheduler.release(sprite);
    scheduler.tick(1);
    expect([parent.x, sprite.x, child.x]).toEqual([10, 0, 10]);
  });
});
