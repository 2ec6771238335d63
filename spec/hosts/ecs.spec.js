import { addComponent, addEntity, createWorld, entityExists, query, removeEntity } from 'bitecs';
import { TweenSystem, parse_tween } from 'cotween/ecs';
import { World } from 'miniplex';
import { describe, expect, it } from 'vitest';

describe('miniplex', () => {
  function create_world(on_removed) {
    const world = new World();
    const tweening = world.with('tween');
    const owners = new Map();
    const spawn = (id) => world.add({ id, position: [0, 0] });
    const find = (id) => world.entities.find((entity) => entity.id === id);
    const slide = (id, from, to, duration) => {
      const tween = parse_tween({ target: id, propertyKey: 'position.y', from, to, duration });
      owners.set(tween, find(id));
      world.addComponent(find(id), 'tween', tween);
    };
    const system = new TweenSystem({
      *tweens() {
        for (const entity of tweening) yield entity.tween;
      },
      resolve: find,
      remove(tween) {
        world.removeComponent(owners.get(tween), 'tween');
        on_removed?.(tween);
      },
    });
    return { world, tweening, system, spawn, slide };
  }

  it('takes components that come and go between updates', () => {
    const { world, tweening, system, spawn, slide } = create_world();
    const entities = ['a', 'b', 'c'].map(spawn);
    slide('a', 0, 8, 1);
    slide('b', 0, 8, 2);
    system.update(0.5);
    world.remove(entities[1]);
    slide('c', 0, 8, 2);
    system.update(0.5);
    expect(entities.map(({ position }) => position[1])).toEqual([8, 2, 2]);
    expect(tweening.entities).toEqual([entities[2]]);
  });

  it('starts a component that is added during an update on the next one', () => {
    const { system, spawn, slide } = create_world(({ target, from, to }) => slide(target, to, from, 1));
    const entities = ['a', 'b', 'c'].map(spawn);
    for (const { id } of entities) slide(id, 0, 8, 1);
    system.update(1);
    system.update(0.25);
    expect(entities.map(({ position }) => position[1])).toEqual([6, 6, 6]);
  });
});

describe('bitECS', () => {
  it('writes a structure of arrays, while tweens are removed between and during updates', () => {
    const world = createWorld();
    const Position = { x: new Float32Array(64) };
    const Tween = [];
    const slide = (target, duration) => {
      const holder = addEntity(world);
      addComponent(world, holder, Tween);
      Tween[holder] = { target, propertyKey: `x.${target}`, from: 0, to: 8, duration };
      return holder;
    };
    const system = new TweenSystem({
      tweens: () => Array.from(query(world, [Tween]), (holder) => Tween[holder]),
      resolve: (id) => (entityExists(world, id) ? Position : undefined),
      remove: (tween) => removeEntity(world, Tween.indexOf(tween)),
    });
    const ids = [1, 2, 3, 4].map(() => addEntity(world));
    const holders = ids.map((id, index) => slide(id, index ? 2 : 1));
    system.update(0.5);
    removeEntity(world, holders[1]);
    removeEntity(world, ids[2]);
    system.update(0.5);
    system.update(0.5);
    expect(ids.map((id) => Position.x[id])).toEqual([8, 2, 2, 6]);
    expect(system.unresolved.map(({ target }) => target)).toEqual([ids[2]]);
    expect(query(world, [Tween])).toHaveLength(2);
  });
});
