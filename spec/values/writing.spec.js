import { Tween, adapt, all, punch, shake, tween, tween_props } from 'cotween';
import { describe, expect, it } from 'vitest';
import { TYPE_OR_RANGE, expect_refusal, near } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';
import { played, strict_scheduler, tick_times } from '../support/schedulers.js';

class Vector {
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }

  clone() {
    return new Vector(this.x, this.y);
  }

  equals(other) {
    return this.x === other.x && this.y === other.y;
  }
}

class Paint {
  constructor(r, g, b, a) {
    Object.assign(this, { r, g, b, a });
  }
}

const coordinates = ({ x, y }) => ({ x, y });

describe.each(drivers)('writing a property %s', (_, play) => {
  describe('assigns, so that', () => {
    it('a shared array is not changed', () => {
      const WHITE = [1, 1, 1, 1];
      const node = { modulate: WHITE };
      tick_times(play(tween(node, 'modulate', [0, 0, 0, 1], 1)), 2, 0.5);
      expect([node.modulate, WHITE]).toEqual([
        [0, 0, 0, 1],
        [1, 1, 1, 1],
      ]);
    });

    describe.each([
      ['the whole vector', 'position', { x: 10, y: 3 }],
      ['a partial target', 'position', { x: 10 }],
      ['a dotted path', 'position.x', 10],
    ])('with %s', (_, prop, target) => {
      it.each([
        ...(prop === 'position' ? [['a plain vector', () => ({ x: 0, y: 3 })]] : []),
        ['a frozen constant', () => Object.freeze({ x: 0, y: 3 })],
        ['a frozen instance of a vector class', () => Object.freeze(new Vector(0, 3))],
      ])('%s read earlier is not changed, and the property keeps its class', (_, make) => {
        const home = make();
        const hero = { position: home };
        const player = play(tween(hero, prop, target, 1));
        player.tick(0.5);
        expect(coordinates(hero.position)).toEqual(near({ x: 5, y: 3 }));
        player.tick(0.5);
        expect([coordinates(hero.position), coordinates(home)]).toEqual([
          { x: 10, y: 3 },
          { x: 0, y: 3 },
        ]);
        expect(hero.position.constructor).toBe(home.constructor);
      });

      it('a getter that returns a copy has its setter called on every tick', () => {
        let stored = { x: 0, y: 3 };
        const hero = {
          get position() {
            return { ...stored };
          },
          set position(value) {
            stored = { ...value };
          },
        };
        const player = play(tween(hero, prop, target, 1));
        tick_times(player, 2, 0.25);
        expect(stored).toEqual(near({ x: 5, y: 3 }));
        player.tick(0.5);
        expect(stored).toEqual({ x: 10, y: 3 });
      });
    });

    it.each([
      ['an array', () => [0, 0], [8, 4]],
      ['an object literal', () => ({ x: 0, y: 0 }), { x: 8, y: 4 }],
    ])('%s is replaced once, at the start', (_, make, target) => {
      const home = make();
      const node = { value: home };
      const player = play(tween(node, 'value', target, 1));
      player.tick(0.25);
      const copy = node.value;
      tick_times(player, 3, 0.25);
      expect(node.value).toBe(copy);
      expect([copy, home]).toEqual([target, make()]);
    });

    describe.each([
      ['a literal', (r, g, b, a) => ({ r, g, b, a })],
      ['a class instance', (r, g, b, a) => new Paint(r, g, b, a)],
      ['a tuple', (...channels) => channels],
    ])('a shared colour that is %s', (_, make) => {
      it.each([
        ['tween', (node) => tween(node, 'colour', make(1, 0, 0, 1), 1), [1, 0.5, 0.5, 1]],
        ['Tween.colour', (node) => Tween.colour(node, make(1, 0, 0, 1), 1), [1, 0.5, 0.5, 1]],
        ['Tween.alpha', (node) => Tween.alpha(node, 0, 1), [1, 1, 1, 0.5]],
      ])('is not changed by %s', (_, move, halfway) => {
        const WHITE = make(1, 1, 1, 1);
        const node = { colour: WHITE };
        play(move(node)).tick(0.5);
        expect([node.colour, WHITE]).toStrictEqual([make(...halfway), make(1, 1, 1, 1)]);
      });
    });

    it('a frozen vector can be shaken', () => {
      const camera = { position: Object.freeze({ x: 1, y: 2 }) };
      const player = play(shake(camera, 'position', 5, 1));
      player.tick(0.125);
      expect(camera.position.x).not.toBe(1);
      player.tick(1);
      expect(camera.position).toEqual({ x: 1, y: 2 });
    });

    it('a setter that keeps a proxy of what it is given sees every write', () => {
      let [kept, seen] = [{ x: 0, y: 0 }, 0];
      const set = (vector, key, value) => Reflect.set(vector, key, value) && ((seen = vector.x), true);
      const node = {
        get position() {
          return kept;
        },
        set position(vector) {
          kept = new Proxy(vector, { set });
          seen = vector.x;
        },
      };
      expect(trace(play(tween(node, 'position', { x: 8 }, 1)), [0.25, 0.25, 0.5], () => seen)).toEqual([2, 4, 8]);
    });

    it('the result of one tween is not changed by the next', () => {
      const hero = { position: { x: 0, y: 0 } };
      let stop;
      function* walk() {
        yield* tween(hero, 'position', { x: 10, y: 10 }, 1);
        stop = hero.position;
        yield* tween(hero, 'position', { x: 20, y: 20 }, 1);
      }
      tick_times(play(walk()), 4, 0.5);
      expect([stop, hero.position]).toEqual([
        { x: 10, y: 10 },
        { x: 20, y: 20 },
      ]);
    });

    it('the property does not end up sharing the target', () => {
      const target = { x: 1, y: 1 };
      const hero = { position: { x: 0, y: 0 } };
      play(tween(hero, 'position', target, 1)).tick(1);
      hero.position.x = 99;
      expect(target).toEqual({ x: 1, y: 1 });
    });
  });

  describe('changes in place', () => {
    it.each([
      ['a literal', 'position.x', 10, () => ({ x: 0, y: 3 }), { x: 5, y: 3 }],
      ['an array', 'position.0', 10, () => [0, 3], [5, 3]],
      ['a colour', 'position.r', 1, () => new Paint(0, 0, 0, 1), new Paint(0.5, 0, 0, 1)],
      ['a class instance', 'position.x', 10, () => new Vector(0, 3), new Vector(5, 3)],
      ['a class instance', 'position', { x: 10 }, () => new Vector(0, 3), new Vector(5, 3)],
      ['a class instance', 'position', new Vector(10, 5), () => new Vector(0, 3), new Vector(5, 4)],
    ])('%s, for %s to %j', (_, prop, target, make, halfway) => {
      const position = make();
      const hero = { position };
      play(tween(hero, prop, target, 1)).tick(0.5);
      expect(hero.position).toBe(position);
      expect(position).toEqual(halfway);
    });

    it.each([
      ['a shake', shake],
      ['a punch', punch],
    ])('a literal under %s', (_, move) => {
      const position = { x: 1, y: 2 };
      const camera = { position };
      const player = play(move(camera, 'position', 5, 1));
      player.tick(0.125);
      expect(position.x).not.toBe(1);
      player.tick(1);
      expect(camera.position).toBe(position);
      expect(position).toEqual({ x: 1, y: 2 });
    });

    it.each([
      ['position', { x: 6, y: 8 }],
      ['position.x', 6],
    ])('a vector with a private field, whose methods still work after %s', (prop, target) => {
      class Measured {
        x = 0;
        y = 0;
        #unit = 10;
        get_x() {
          return this.x * this.#unit;
        }
      }
      const hero = { position: new Measured() };
      expect(trace(play(tween(hero, prop, target, 1)), [0.5, 0.5], () => hero.position.get_x())).toEqual([30, 60]);
    });

    it('a colour in a read-only property', () => {
      const colour = new Paint(1, 1, 1, 1);
      play(Tween.colour(Object.freeze({ colour }), new Paint(1, 0, 0, 1), 1)).tick(0.5);
      expect(colour).toEqual(new Paint(1, 0.5, 0.5, 1));
    });

    it('the object that it was given, even after the property is assigned another', () => {
      const shared = { x: 0, y: 0 };
      const hero = { position: shared };
      const player = play(tween(hero.position, 'x', 10, 1));
      hero.position = { x: -1, y: -1 };
      player.tick(1);
      expect([shared, hero.position]).toEqual([
        { x: 10, y: 0 },
        { x: -1, y: -1 },
      ]);
    });

    it('a colour given to tween_props', () => {
      const colour = { r: 0, g: 0, b: 0 };
      play(tween_props(colour, { r: 1, b: 0.5 }, 1)).tick(1);
      expect(colour).toEqual({ r: 1, g: 0, b: 0.5 });
    });

    it.each([
      ['that is not writable', (value) => ({ value })],
      ['with only a getter', (value) => ({ get: () => value })],
    ])('a vector in a property %s', (_, descriptor) => {
      const position = new Vector(0, 0);
      const mesh = Object.defineProperty({}, 'position', descriptor(position));
      play(tween(mesh, 'position', { x: 10, y: 20 }, 1)).tick(0.5);
      expect(coordinates(position)).toEqual(near({ x: 5, y: 10 }));
    });

    it('a typed array that is a view into a larger buffer', () => {
      const buffer = new Float32Array([9, 0, 0, 9]);
      const view = buffer.subarray(1, 3);
      const node = { position: view };
      play(tween(node, 'position', [10, 20], 1)).tick(0.5);
      expect(node.position).toBe(view);
      expect([...buffer]).toEqual([9, 5, 10, 9]);
    });

    it('the live object that a setter copies into', () => {
      const live = new Vector(0, 0);
      const sprite = {
        get position() {
          return live;
        },
        set position({ x, y }) {
          Object.assign(live, { x, y });
        },
      };
      tick_times(play(tween(sprite, 'position', { x: 10, y: 20 }, 1)), 2, 0.25);
      expect(coordinates(live)).toEqual(near({ x: 5, y: 10 }));
    });

    it.each([
      ['material', { opacity: 0 }],
      ['material.opacity', 0],
    ])('an object with an identity, reached as %s', (prop, target) => {
      class Material {
        name = 'glass';
        opacity = 1;
      }
      const material = new Material();
      const mesh = { material };
      play(tween(mesh, prop, target, 1)).tick(0.5);
      expect(mesh.material).toBe(material);
      expect(material.opacity).toBeCloseTo(0.5);
    });
  });

  it.each([
    ['a literal', (x, y) => ({ x, y })],
    ['a class instance', (x, y) => new Vector(x, y)],
  ])('a path follows the property when the game assigns %s in mid-tween', (_, make) => {
    const first = make(0, 0);
    const hero = { position: first };
    const player = play(tween(hero, 'position.x', 8, 1));
    player.tick(0.25);
    const second = (hero.position = make(-1, 7));
    player.tick(0.25);
    expect([first, second]).toEqual([make(2, 0), make(4, 7)]);
  });

  describe('a target that is the value itself', () => {
    it.each([
      ['a class instance', () => new Vector(0, 0)],
      ['a typed array', () => new Float32Array(2)],
    ])('is refused for %s, with advice to keep a copy', (_, make) => {
      const home = make();
      const hero = { position: home };
      play(tween(hero, 'position', 5, 1)).tick(1);
      expect_refusal(() => play(tween(hero, 'position', home, 1)), TYPE_OR_RANGE, ['position', 'copy']);
    });

    it('is allowed for a literal, which is replaced', () => {
      const home = { x: 0, y: 0 };
      const hero = { position: home };
      play(tween(hero, 'position', home, 1, { from: { x: 8, y: 4 } })).tick(0.5);
      expect([hero.position, home]).toEqual([
        { x: 4, y: 2 },
        { x: 0, y: 0 },
      ]);
    });
  });

  describe('leaves the other channels', () => {
    it('to other tweens', () => {
      const hero = { position: { x: 0, y: 0 } };
      const player = play(all([tween(hero, 'position', { x: 10 }, 1), tween(hero, 'position.y', 20, 2)]));
      tick_times(player, 2, 0.25);
      expect(hero.position).toEqual(near({ x: 5, y: 5 }));
      tick_times(player, 4, 0.25);
      expect(hero.position).toEqual(near({ x: 10, y: 15 }));
    });

    it.each([
      ['changes the vector', (hero) => (hero.position.y = 42)],
      ['assigns a new vector', (hero) => (hero.position = { x: 0, y: 42 })],
    ])('to game code that %s', (_, interfere) => {
      const hero = { position: { x: 0, y: 0 } };
      const player = play(tween(hero, 'position', { x: 10 }, 1));
      player.tick(0.25);
      interfere(hero);
      player.tick(0.25);
      expect(hero.position).toEqual(near({ x: 5, y: 42 }));
    });
  });
});

describe('a shared literal', () => {
  it('leaves a shared { x, y, w, h } alone', () => {
    const home = { x: 0, y: 0, w: 2, h: 2 };
    const node = { box: home };
    played(tween(node, 'box', { h: 4 }, 1), 1);
    expect([node.box.h, home.h]).toEqual([4, 2]);
  });

  it('stays where it is while a whole tween and a path share its copy', () => {
    const home = { x: 0, y: 0 };
    const hero = { position: home, scale: [1, 1] };
    const scheduler = strict_scheduler();
    scheduler.start(tween(hero, 'position', { x: 100 }, 1));
    scheduler.start(tween(hero, 'position.y', 40, 2));
    scheduler.start(tween(hero, 'scale', 2, 1));
    scheduler.tick(1);
    expect(hero).toEqual({ position: { x: 100, y: 20 }, scale: [2, 2] });
    expect(home).toEqual({ x: 0, y: 0 });
  });
});

describe('a literal that something is already moving', () => {
  it.each([
    ['a path, then the vector', (e) => [tween(e, 'pos.x', 60, 1), tween(e.pos, 'y', 60, 1)]],
    ['the vector, then a path', (e) => [tween(e.pos, 'y', 60, 1), tween(e, 'pos.x', 60, 1)]],
    ['the vector, then the whole', (e) => [tween(e.pos, 'y', 60, 1), tween(e, 'pos', { x: 60 }, 1)]],
    ['a path, then the whole', (e) => [tween(e, 'pos.y', 60, 1), tween(e, 'pos', { x: 60 }, 1)]],
  ])('is kept, so both tweens arrive: %s', (_, moves) => {
    const pos = { x: 0, y: 0 };
    const entity = { pos };
    const scheduler = strict_scheduler();
    const task = scheduler.start(all(moves(entity)));
    tick_times(scheduler, 60, 1 / 60);
    expect([entity.pos, task.result]).toEqual([{ x: 60, y: 60 }, [true, true]]);
    expect(entity.pos).toBe(pos);
  });

  describe.each([
    ['the vector', (camera) => tween(camera.pos, 'x', 60, 1)],
    ['the whole', (camera) => tween(camera, 'pos', { x: 60 }, 1)],
  ])('is panned by a tween of %s', (_, pan) => {
    it.each(['before', 'after'])('that starts %s a shake', (order) => {
      const camera = { pos: { x: 0, y: 0 } };
      const scheduler = strict_scheduler();
      const starts = [() => pan(camera), () => shake(camera, 'pos', 5, 0.5)];
      for (const start of order === 'before' ? starts : starts.toReversed()) {
        scheduler.start(start());
        tick_times(scheduler, 6, 1 / 60);
      }
      tick_times(scheduler, 60, 1 / 60);
      expect(camera.pos).toEqual(near({ x: 60, y: 0 }));
    });
  });
});

it('starts a takeover of a vector that its class has assigned from where the older tween has got to', () => {
  class Point {
    x = 0;
  }
  adapt(Point, { value: { write: 'assign' } });
  const node = { at: new Point() };
  const scheduler = strict_scheduler();
  scheduler.start(tween(node, 'at', { x: 8 }, 1));
  scheduler.after(0.5, () => scheduler.to(node, { at: { x: 0 } }, 1));
  scheduler.tick(1);
  expect(node.at.x).toBe(2);
});
