import { all, tween, tween_props } from 'cotween';
import { describe, expect, it } from 'vitest';
import { near } from '../support/assertions.js';
import { drivers } from '../support/drivers.js';
import { tick_times } from '../support/schedulers.js';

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
        ['a plain vector', () => ({ x: 0, y: 3 })],
        ['a frozen constant', () => Object.freeze({ x: 0, y: 3 })],
        ['an instance of a vector class', () => new Vector(0, 3)],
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
