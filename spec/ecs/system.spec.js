import { ease_in_quad } from 'cotween';
import { TweenSystem, parse_tween, serialise_tween } from 'cotween/ecs';
import { describe, expect, it } from 'vitest';
import { expect_refusal, near } from '../support/assertions.js';
import { throwing } from '../support/scripts.js';

const component = (fields) => ({ target: 'hero', propertyKey: 'x', from: 0, to: 8, duration: 1, ...fields });

function world_of(entities, tweens, options) {
  const system = new TweenSystem({ tweens: () => tweens, resolve: (id) => entities[id], ...options });
  const run = (steps, read) => steps.map((dt) => (system.update(dt), read()));
  return { system, run };
}

describe('a component', () => {
  it.each([
    [undefined, 2],
    ['ease-in', 0.5],
    ['ease-out', 3.5],
    ['ease-in-out', 1],
    ['cubic.in', 0.125],
  ])('eases by %s', (easing, x) => {
    const hero = { x: 0 };
    world_of({ hero }, [component({ easing })]).system.update(0.25);
    expect(hero.x).toBe(x);
  });

  it('finishes exactly, is listed until the next update, and is removed after the pass', () => {
    const hero = { x: 0, y: 0 };
    const tweens = [component({ to: 0.3 }), component({ propertyKey: 'y', duration: 2 })];
    const removed = [];
    const { system } = world_of({ hero }, tweens, { remove: (tween) => removed.push([tween, hero.y]) });
    for (let frame = 0; frame < 60; frame++) system.update(1 / 60);
    expect([hero.x, tweens[0].elapsed, tweens[0].playing, system.finished]).toEqual([0.3, 1, false, [tweens[0]]]);
    system.update(0.5);
    expect([system.finished, removed]).toEqual([[], [[tweens[0], 4]]]);
  });

  it.each([{ duration: 0 }, { duration: -1 }, { duration: 0, loop: true }])('finishes at once with %o', (fields) => {
    const hero = { x: 0 };
    const { system } = world_of({ hero }, [component(fields)]);
    system.update(0);
    expect([hero.x, system.finished.length]).toEqual([8, 1]);
  });

  it.each([
    ['restart', 2, 0.25],
    ['yoyo', 6, 1.25],
    ['incremental', 26, 3.25],
  ])('loops as %s, and wraps elapsed where it can', (repeat_mode, x, elapsed) => {
    const [hero, tween] = [{ x: 0 }, component({ loop: true, repeat_mode })];
    world_of({ hero }, [tween]).system.update(3.25);
    expect([hero.x, tween.elapsed]).toEqual([x, elapsed]);
  });

  it('holds from while elapsed is below 0', () => {
    const hero = { x: 5 };
    expect(world_of({ hero }, [component({ elapsed: -1 })]).run([0.5, 1], () => hero.x)).toEqual([0, 4]);
  });

  it('may be edited between updates, and so may its entity', () => {
    const entities = { hero: { x: 0, y: 0 }, boss: { y: 0 } };
    const tween = component();
    const { system } = world_of(entities, [tween]);
    const edit = (fields) => (Object.assign(tween, fields), system.update(0.25));
    edit({});
    edit({ playing: false });
    edit({ playing: true, propertyKey: 'y', to: 16 });
    edit({ target: 'boss', easing: 'ease-in', elapsed: 0 });
    expect(entities).toEqual({ hero: { x: 2, y: 8 }, boss: { y: 1 } });
    entities.boss.y = [0, 0];
    edit({});
    expect(entities.boss.y).toEqual([4, 4]);
    delete entities.boss.y;
    edit({});
    expect([entities.boss, system.unresolved]).toEqual([{}, [tween]]);
  });

  it.each([
    ['position.y', { position: [0, 0, 0] }, { position: [0, 4, 0] }],
    ['colour.a', { colour: new Float32Array(4) }, { colour: Float32Array.of(0, 0, 0, 4) }],
    ['bones.1.z', { bones: [{ z: 0 }, { z: 0 }] }, { bones: [{ z: 0 }, { z: 4 }] }],
    ['scale', { scale: { x: 0, y: 1 } }, { scale: { x: 4, y: 4 } }],
    ['scale', { scale: [0, 1, 2] }, { scale: [4, 4, 4] }],
  ])('writes %s of %o', (propertyKey, hero, written) => {
    world_of({ hero }, [component({ propertyKey })]).system.update(0.5);
    expect(hero).toEqual(written);
  });

  it('writes its own value through a getter that runs an easing', () => {
    const hero = {
      base: 0,
      get x() {
        return this.base + ease_in_quad(0.5);
      },
      set x(x) {
        this.base = x;
      },
    };
    expect(world_of({ hero }, [component()]).run([0.25, 0.75], () => hero.base)).toEqual([2, 8]);
  });

  it('takes a vector as it is on each update', () => {
    const hero = { scale: { x: 0, y: 0 }, size: [0, 0] };
    const tweens = [component({ propertyKey: 'scale' }), component({ propertyKey: 'size' })];
    const { system } = world_of({ hero }, tweens);
    system.update(0.25);
    hero.scale.x = 'auto';
    hero.size[1] = 'auto';
    system.update(0.25);
    expect([hero, system.unresolved]).toEqual([{ scale: { x: 'auto', y: 4 }, size: [2, 'auto'] }, [tweens[1]]]);
  });

  it('mixes colours as a tween does', () => {
    const hero = { tint: 0, colour: { r: 0, g: 0, b: 0 } };
    const tweens = [
      component({ propertyKey: 'tint', from: 0xff0000, to: 0x0000ff }),
      component({ propertyKey: 'colour.r', to: 1, easing: 'back.out' }),
    ];
    world_of({ hero }, tweens).system.update(0.5);
    expect([hero.tint, hero.colour.r]).toEqual([0x800080, 1]);
  });
});

describe('a bad component', () => {
  it.each([
    { target: null },
    { target: 'ghost' },
    { target: 'cursed' },
    { propertyKey: 'nothing' },
    { propertyKey: 'nothing.x' },
    { propertyKey: 'name' },
    { propertyKey: 'pair.z' },
    { propertyKey: 'pair.length' },
    { propertyKey: 'frozen.x' },
    { propertyKey: '__proto__.x' },
    { propertyKey: 'constructor.prototype.x' },
    { propertyKey: 5 },
    { to: NaN },
    { from: '1' },
    { duration: undefined },
    { from: -1e308, to: 1e308 },
    { easing: 'wobbly' },
    { repeat: 1.5 },
    { repeat_mode: 'pingpong' },
  ])('with %o is listed and left as it is, and harms nothing', (fields) => {
    const make = () => ({ x: 0, y: 0, z: 0, name: 'Ada', pair: [0, 0], frozen: Object.freeze({ x: 0 }) });
    const hero = make();
    const bad = component(fields);
    const tweens = [component({ propertyKey: 'y' }), bad, null, component({ propertyKey: 'z' })];
    const entities = Object.defineProperty({ hero }, 'cursed', { get: throwing(new Error('cursed')) });
    const { system, run } = world_of(entities, tweens);
    run([0.25, 0.25], () => expect(system.unresolved).toEqual([component(fields)]));
    expect(hero).toEqual({ ...make(), y: 4, z: 4 });
    expect({}.x).toBeUndefined();
  });

  it('starts once its entity is there', () => {
    const entities = {};
    const { system } = world_of(entities, [component()]);
    system.update(5);
    entities.hero = { x: 0 };
    system.update(0.5);
    expect([entities.hero.x, system.unresolved]).toEqual([4, []]);
  });
});

describe('TweenSystem', () => {
  it.each([
    ['as it is', (tween) => tween, { easing: 'elastic.out', repeat: -1, repeat_mode: 'rewind' }],
    ['in the strict format', serialise_tween, { easing: 'quad.inOut', repeat: -1 }],
  ])('resumes with the same bits a world that was saved %s', (_, save, fields) => {
    const steps = Array.from({ length: 50 }, (_, index) => 0.013 + Math.sin(index) ** 2 / 17);
    const [hero, tweens] = [{ x: 0 }, [component({ duration: 0.7, ...fields })]];
    const first = world_of({ hero }, tweens);
    first.run(steps, () => {});
    const saved = JSON.parse(JSON.stringify({ hero, tweens: tweens.map(save) }));
    const second = world_of(saved, saved.tweens.map(parse_tween));
    expect(second.run(steps, () => saved.hero.x)).toEqual(first.run(steps, () => hero.x));
  });

  it('advances each component once while the list changes under it', () => {
    const entities = Array.from({ length: 300 }, () => ({ x: 0 }));
    const tweens = entities.map((_, target) => component({ target }));
    const resolve = (id) => (tweens.shift(), entities[id]);
    world_of(entities, tweens, { resolve }).system.update(0.5);
    expect(entities).toEqual(near(entities.map(() => ({ x: 4 }))));
  });

  it('removes the rest before it throws an error of remove', () => {
    const tweens = new Set([component(), component()]);
    const remove = (tween) => (tweens.delete(tween), system.update(0));
    const { system } = world_of({ hero: { x: 0 } }, tweens, { remove });
    expect_refusal(() => system.update(1), TypeError, ['inside an update']);
    system.update(1);
    expect([tweens.size, system.finished]).toEqual([0, []]);
  });

  it.each([
    [() => new TweenSystem({ tweens: [], resolve() {} }), TypeError, ['tweens', 'a function']],
    [() => world_of({}, [], { on_complete() {} }), TypeError, ['on_complete']],
    [() => world_of({}, undefined).system.update(1), TypeError, ['iterable']],
    [() => world_of({}, []).system.update(), TypeError, ['dt']],
  ])('refuses %s', expect_refusal);
});
