import { Tween, ease_in_quad } from 'cotween';
import { describe, expect, it, vi } from 'vitest';
import { css_channels, near } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';

const WHITE = Object.freeze([1, 1, 1, 1]);

/** For each key, a row with a node that has that key and all the later ones, added in reverse order. */
function nodes_by_preference(values) {
  const entries = Object.entries(values);
  return entries.map(([key], index) => [key, Object.fromEntries(entries.slice(index).reverse())]);
}

describe.each(drivers)('Tween.alpha %s', (_, play) => {
  it.each(nodes_by_preference({ modulate: WHITE, alpha: 1, opacity: 1, colour: WHITE, color: WHITE }))(
    'picks %s ahead of the names that follow it',
    (key, before) => {
      const node = { ...before };
      play(Tween.alpha(node, 0, 1)).tick(0.5);
      expect(node).toEqual(near({ ...before, [key]: before[key] === 1 ? 0.5 : [1, 1, 1, 0.5] }));
    },
  );

  it.each([
    ['an RGBA tuple', [0.2, 0.4, 0.6, 0.8], [0.2, 0.4, 0.6, 0.4]],
    ['an RGB tuple, widened from 1', [0.2, 0.4, 0.6], [0.2, 0.4, 0.6, 0.5]],
    ['a colour object', { r: 0.2, g: 0.4, b: 0.6, a: 1 }, { r: 0.2, g: 0.4, b: 0.6, a: 0.5 }],
  ])('moves only the alpha of %s', (_, colour, halfway) => {
    const before = structuredClone(colour);
    const node = { colour };
    play(Tween.alpha(node, 0, 1)).tick(0.5);
    expect(node.colour).toEqual(near(halfway));
    expect(colour).toEqual(before);
  });

  it('fades a CSS colour', () => {
    const node = { color: '#ff8000' };
    play(Tween.alpha(node, 0, 1)).tick(0.5);
    expect(css_channels(node.color)).toEqual(near([255, 128, 0, 0.5], 2));
  });

  it('takes a key or a dotted path as attr', () => {
    const node = { alpha: 1, glow: 1, material: { opacity: 1 } };
    play(Tween.alpha(node, 0, 1, { attr: 'glow' })).tick(0.5);
    play(Tween.alpha(node, 0, 1, { attr: 'material.opacity' })).tick(0.75);
    expect(node).toEqual(near({ alpha: 1, glow: 0.5, material: { opacity: 0.25 } }));
  });

  it('takes the options of a tween', () => {
    const node = { modulate: WHITE };
    const on_complete = vi.fn();
    const opts = { from: 0, delay: 1, easing: ease_in_quad, repeat: 2, repeat_mode: 'yoyo', on_complete };
    const player = play(Tween.alpha(node, 1, 1, opts));
    expect(trace(player, [0.5, 1, 1, 1], () => node.modulate[3])).toEqual(near([0, 0.25, 0.75, 0]));
    expect(on_complete).toHaveBeenCalledOnce();
    expect(player.result).toBe(true);
  });

  it('takes an easing in place of the options', () => {
    const node = { alpha: 0 };
    play(Tween.alpha(node, 1, 1, ease_in_quad)).tick(0.5);
    expect(node.alpha).toBeCloseTo(0.25);
  });
});

describe.each(drivers)('Tween.colour %s', (_, play) => {
  it.each(nodes_by_preference({ modulate: WHITE, colour: WHITE, tint: WHITE, color: WHITE }))(
    'picks %s ahead of the names that follow it',
    (key, before) => {
      const node = { ...before };
      play(Tween.colour(node, [1, 0, 0, 1], 1)).tick(0.5);
      expect(node).toEqual(near({ ...before, [key]: [1, 0.5, 0.5, 1] }));
    },
  );

  it.each([
    ['widens an RGB target with alpha 1', [0, 0, 0, 0], [1, 0, 1], [0.5, 0, 0.5, 0.5], [1, 0, 1, 1]],
    ['drops the alpha of a target for an RGB source', [0, 0, 0], [1, 0, 1, 0.2], [0.5, 0, 0.5], [1, 0, 1]],
  ])('%s', (_, colour, target, halfway, end) => {
    const node = { colour };
    const player = play(Tween.colour(node, target, 1));
    expect(trace(player, [0.5, 0.5], () => [...node.colour])).toEqual([near(halfway), end]);
  });

  it('treats any number as a packed colour', () => {
    const node = { style: { fill: 0xc80000 } };
    play(Tween.colour(node, 0x000064, 1, { attr: 'style.fill' })).tick(0.5);
    expect(node.style.fill).toBe(0x640032);
  });

  it('takes the options of a tween', () => {
    const node = { tint: 0xffffff };
    const opts = { from: 0x000000, delay: 1, easing: ease_in_quad, repeat: 2, repeat_mode: 'yoyo' };
    const player = play(Tween.colour(node, 0x804020, 1, opts));
    expect(trace(player, [0.5, 1, 1, 1], () => node.tint)).toEqual([0x000000, 0x201008, 0x603018, 0x000000]);
  });
});
