import { Tween, ease_in_back, ease_out_back, lerp_colour, lerp_oklab, tween, tween_props } from 'cotween';
import { describe, expect, it } from 'vitest';
import { TYPE_OR_RANGE, css_channels, expect_refusal, near } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';
import { played } from '../support/schedulers.js';

describe.each(drivers)('colours %s', (_, play) => {
  function halfway(key, value, target, opts) {
    const node = { [key]: value };
    play(tween(node, key, target, 1, opts)).tick(0.5);
    return node[key];
  }

  function colour_halfway(colour, target, opts) {
    const node = { colour };
    play(Tween.colour(node, target, 1, opts)).tick(0.5);
    return node.colour;
  }

  describe('a number', () => {
    it.each(['tint', 'color', 'colour', 'backgroundColor', 'fill_colour'])('is a packed colour in %s', (key) => {
      expect(halfway(key, 0xc90000, 0x000064, () => 1 / 3)).toBe(0x860021);
    });

    it('is a packed colour under any key with space', () => {
      expect(halfway('fill', 0xc90000, 0x000064, { space: 'rgb', easing: () => 1 / 3 })).toBe(0x860021);
    });

    it.each([
      ['under another key', 'score', 0x010000, 0, 0x008000],
      ['when an end is fractional', 'color', 0.5, 1000, 500.25],
    ])('is only a number %s', (_, key, value, target, expected) => {
      expect(halfway(key, value, target)).toBeCloseTo(expected);
    });

    it('is a packed colour in tint when neither end is above 255', () => {
      expect(halfway('tint', 0, 0xff, () => 0.37)).toBe(94);
    });

    it('goes from red to blue with no green on the way', () => {
      const node = { tint: 0xff0000 };
      const seen = trace(play(tween(node, 'tint', 0x0000ff, 1)), Array(15).fill(0.07), () => node.tint);
      expect(seen.filter((tint) => !Number.isInteger(tint) || tint & 0x00ff00)).toEqual([]);
      expect(seen.at(-1)).toBe(0x0000ff);
    });
  });

  it.each([
    ['a tuple, for a packed target', [0, 0, 0], 0xff0000, [0.5, 0, 0]],
    ['a tuple, for a CSS target', [0, 0, 0, 1], 'blue', [0, 0, 0.5, 1]],
    ['a packed number, for a tuple target', 0x000000, [0.8, 0, 0.4], 0x660033],
    ['a packed number, for a CSS target', 0x000000, '#804020', 0x402010],
    ['an object', { r: 0, g: 1, b: 0 }, { r: 1, g: 0, b: 0 }, { r: 0.5, g: 0.5, b: 0 }],
    [
      'an object with alpha',
      { r: 0, g: 0, b: 0, a: 0 },
      { r: 200, g: 100, b: 0, a: 1 },
      { r: 100, g: 50, b: 0, a: 0.5 },
    ],
  ])('the property keeps its form as %s', (_, colour, target, expected) => {
    expect(colour_halfway(colour, target)).toEqual(near(expected));
  });

  it.each([
    ['a tuple', [0.2, 0.2, 0.2], [0.8, 0.8, 0.8]],
    ['an object', { r: 0.2, g: 0.2, b: 0.2 }, { r: 0.8, g: 0.8, b: 0.8 }],
    ['a packed number', 0x202020, 0x808080],
  ])('%s never overshoots either end', (_, colour, target) => {
    expect(colour_halfway(colour, target, ease_out_back)).toEqual(near(target));
    expect(colour_halfway(colour, target, ease_in_back)).toEqual(near(colour));
  });

  it('a hex target for an object of unknown range is refused with the form to pass', () => {
    const action = () => colour_halfway({ r: 0, g: 0, b: 0 }, 0xff0000);
    expect_refusal(action, TypeError, ['Tween.colour', 'r, g, b']);
  });

  it.each([
    ['a packed number', 0x000000],
    ['a CSS string', 'black'],
  ])('a tuple target above 1 is refused for %s', (_, colour) => {
    expect_refusal(() => colour_halfway(colour, [255, 128, 0]), TYPE_OR_RANGE, ['Tween.colour', '255']);
  });

  it.each([
    ['CSS', 'blue'],
    ['a packed target', 0x0000ff],
  ])('a Uint8ClampedArray counts to 255, for %s', (_, target) => {
    const pixel = new Uint8ClampedArray([255, 0, 0, 255]);
    const player = play(Tween.colour({ colour: pixel }, target, 1));
    expect(trace(player, [0.2, 0.8], () => [...pixel])).toEqual([
      [204, 0, 51, 255],
      [0, 0, 255, 255],
    ]);
  });

  describe('a CSS string', () => {
    it.each([
      ['#000', '#c86400', 'rgb(100, 50, 0)'],
      ['black', 'rgb(20 40 60)', 'rgb(10, 20, 30)'],
      ['black', 'color(srgb 0.8 0 40%)', 'rgb(102, 0, 51)'],
      ['hsl(0 0% 0%)', 0x804020, 'rgb(64, 32, 16)'],
      ['rgba(200, 0, 0, 0)', 'rgba(0, 0, 200, 1)', 'rgba(0, 0, 200, 0.5)'],
    ])('halfway from %s to %s is %s', (colour, target, expected) => {
      expect(colour_halfway(colour, target)).toBe(expected);
    });

    it('ends as the target string itself', () => {
      const node = { style: { fill: 'red' } };
      play(Tween.colour(node, 'rebeccapurple', 1, { attr: 'style.fill' })).tick(1);
      expect(node.style.fill).toBe('rebeccapurple');
    });

    it('works in any tween with lerp_colour', () => {
      expect(halfway('fill', '#000', '#c86400', { lerp: lerp_colour })).toBe('rgb(100, 50, 0)');
    });

    it('is refused by a plain tween, which points to Tween.colour', () => {
      expect_refusal(() => halfway('fill', '#000', '#fff'), TypeError, ['fill', 'Tween.colour']);
    });

    it.each(['rgb(10px 0 0)', 'hsl(10px 0% 0%)', 'rgb(0 0', 'rgb()'])('is refused by name when it is %s', (css) => {
      expect_refusal(() => colour_halfway('#000', css), TYPE_OR_RANGE, ['Tween.colour', css]);
    });

    it('is refused when it is not a colour', () => {
      expect_refusal(() => colour_halfway('#000', 'blurple'), TYPE_OR_RANGE, ['Tween.colour', 'blurple']);
    });
  });

  // Oklab lightness 0.5 is linear light 0.125, which sRGB encodes as 0.3886, or 99 of 255.
  describe('in Oklab, halfway from black to white is a perceptual middle grey', () => {
    it.each([
      ['a tuple', [0, 0, 0], [1, 1, 1], near([0.3886, 0.3886, 0.3886], 3)],
      ['a packed number', 0x000000, 0xffffff, 0x636363],
      ['a CSS string', 'black', 'white', 'rgb(99, 99, 99)'],
    ])('as %s', (_, black, white, grey) => {
      expect(colour_halfway(black, white, { space: 'oklab' })).toEqual(grey);
      expect(halfway('fill', black, white, { lerp: lerp_oklab })).toEqual(grey);
    });
  });

  it('in Oklab, red and blue meet at a light purple', () => {
    expect(css_channels(colour_halfway('red', 'blue', { space: 'oklab' }))).toEqual([140, 83, 162, 1]);
  });

  it('a plain tween refuses Oklab, and points to Tween.colour', () => {
    expect_refusal(() => halfway('tint', 0, 0xffffff, { space: 'oklab' }), TypeError, ['oklab', 'Tween.colour']);
  });

  it('an unknown space is refused', () => {
    expect_refusal(() => colour_halfway(0, 0xffffff, { space: 'cmyk' }), TYPE_OR_RANGE, ['Tween.colour', 'cmyk']);
  });
});

describe('an easing that overshoots', () => {
  it.each([
    ['a path into a tuple', (node) => tween(node, 'colour.0', 0, 1, 'back.out'), (node) => node.colour[0]],
    ['a colour given directly', (node) => tween(node.rgb, 'r', 0, 1, 'back.out'), (node) => node.rgb.r],
    ['tween_props', (node) => tween_props(node.rgb, { r: 0 }, 1, 'back.out'), (node) => node.rgb.r],
  ])('clamps a colour channel reached by %s', (_name, make, read) => {
    const node = { colour: [1, 1, 1], rgb: { r: 1, g: 1, b: 1 } };
    played(make(node), 0.6);
    expect(read(node)).toBe(0);
  });
});
