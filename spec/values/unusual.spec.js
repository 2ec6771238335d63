import { Tween, all, lerp_colour, lerp_oklab, lerp_round, sequence, tween, tween_props } from 'cotween';
import { describe, expect, it } from 'vitest';
import { expect_refusal, near } from '../support/assertions.js';
import { played, strict_scheduler, tick_times } from '../support/schedulers.js';

describe('unusual values', () => {
  it('moves only the named indices of a long array', () => {
    const node = { list: Array(40).fill(0) };
    const evens = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [index * 2, 10]));
    played(tween(node, 'list', evens, 1), 0.5);
    expect(node.list).toEqual(Array.from({ length: 40 }, (_, index) => (index % 2 ? 0 : 5)));
  });

  it('moves every public number of an instance target', () => {
    class Circle {
      constructor(x, y, radius) {
        Object.assign(this, { x, y, radius });
      }
    }
    const node = { area: new Circle(0, 0, 0) };
    played(tween(node, 'area', new Circle(2, 4, 6), 1), 0.5);
    expect(node.area).toEqual(new Circle(1, 2, 3));
  });

  it('moves thousands of properties of one object, among thousands of other tweens that come and go', () => {
    const scheduler = strict_scheduler();
    const fill = (value) => Object.fromEntries(Array.from({ length: 2500 }, (_, index) => [`p${index}`, value]));
    const [wide, first, second] = [fill(0), fill(0), fill(0)];
    for (const key in first) scheduler.start(tween(first, key, 8, 1));
    scheduler.start(tween_props(wide, fill(8), 4));
    tick_times(scheduler, 2, 1);
    for (const key in second) scheduler.start(tween(second, key, 8, 4));
    scheduler.tick(1);
    expect([wide, first, second]).toEqual([fill(6), fill(8), fill(2)]);
  });

  it('leaves a shared { x, y, w, h } alone', () => {
    const home = { x: 0, y: 0, w: 2, h: 2 };
    const node = { box: home };
    played(tween(node, 'box', { h: 4 }, 1), 1);
    expect([node.box.h, home.h]).toEqual([4, 2]);
  });

  it.each([
    [[1, 0, 0], 'blue', lerp_colour, [0, 0, 1]],
    [[1, 0, 0, 0.5], [0, 0, 1], lerp_oklab, [0, 0, 1, 1]],
    [{ x: 1, y: 2 }, { x: 5 }, (from, to, t) => ({ x: from.x + (to.x - from.x) * t, y: -1 }), { x: 5, y: 2 }],
  ])('keeps the form of %j when a lerp takes it to %j', (value, target, lerp, end) => {
    const node = { value };
    played(tween(node, 'value', target, 1, { lerp }), 1);
    expect(node.value).toEqual(near(end, 5));
  });

  it.each([
    ['a path into a tuple', (node) => tween(node, 'colour.0', 0, 1, 'back.out'), (node) => node.colour[0]],
    ['a colour given directly', (node) => tween(node.rgb, 'r', 0, 1, 'back.out'), (node) => node.rgb.r],
    ['tween_props', (node) => tween_props(node.rgb, { r: 0 }, 1, 'back.out'), (node) => node.rgb.r],
  ])('clamps a colour channel reached by %s', (_name, make, read) => {
    const node = { colour: [1, 1, 1], rgb: { r: 1, g: 1, b: 1 } };
    played(make(node), 0.6);
    expect(read(node)).toBe(0);
  });

  it.each([
    [1, 0],
    [0, 3],
  ])('takes the true distance from %d to %d under a speed and lerp_round', (x, target) => {
    expect(played(tween({ x }, 'x', target, { speed: 1 }, { lerp: lerp_round }), 9).time).toBe(Math.abs(target - x));
  });

  it('refuses options inside a speed', () => {
    expect_refusal(() => tween({ x: 0 }, 'x', 1, { speed: 1, easing: 'quad.out' }), TypeError, ['easing']);
  });
});

describe('fades and recolours together', () => {
  it.each([all, sequence])('share an RGB tuple', (combine) => {
    const node = { colour: [1, 1, 1] };
    played(combine([Tween.alpha(node, 0.25, 1), Tween.colour(node, [1, 0, 0], 1)]), 2);
    expect(node.colour).toEqual([1, 0, 0, 0.25]);
  });

  it('share a colour object under OKLab', () => {
    const node = { colour: { r: 1, g: 1, b: 1, a: 1 } };
    played(all([Tween.alpha(node, 0.2, 1), Tween.colour(node, { r: 1, g: 0, b: 0 }, 1, { space: 'oklab' })]), 1);
    expect(node.colour).toEqual({ r: 1, g: 0, b: 0, a: 0.2 });
  });

  it('fade the CSS colour that is there when the fade starts', () => {
    const node = { color: '#fff' };
    played(sequence([Tween.colour(node, 'red', 1), Tween.alpha(node, 1, 1, { from: 0 })]), 1.5);
    expect(node.color).toBe('rgba(255, 0, 0, 0.5)');
  });

  it.each(['', '1'])('fade a style whose opacity is %j', (opacity) => {
    const style = { opacity };
    played(Tween.alpha(style, 0, 1), 0.25);
    expect(style.opacity).toBe('0.75');
  });
});
