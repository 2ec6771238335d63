import { Tween, all, sequence } from 'cotween';
import { describe, expect, it } from 'vitest';
import { TYPE_OR_RANGE, expect_refusal } from '../support/assertions.js';
import { played } from '../support/schedulers.js';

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
});

describe("a style's opacity", () => {
  it('fades from its text', () => {
    const style = { opacity: '1' };
    played(Tween.alpha(style, 0, 1), 0.25);
    expect(style.opacity).toBe('0.75');
  });

  it('is refused when it is empty, since a stylesheet may have set it', () => {
    const style = { opacity: '' };
    expect_refusal(() => Tween.alpha(style, 1, 1).next(), TYPE_OR_RANGE, ['Tween.alpha', 'from']);
    expect(style.opacity).toBe('');
  });

  it('fades from empty when from is given', () => {
    const style = { opacity: '' };
    played(Tween.alpha(style, 1, 1, { from: 0 }), 0.25);
    expect(style.opacity).toBe('0.25');
  });
});
