import {
  Scheduler,
  Timeline,
  Track,
  Tween,
  easing_by_name,
  easing_name,
  keyframes,
  shake,
  stagger,
  tween,
} from 'cotween';
import { TweenSystem, parse_tween, serialise_tween } from 'cotween/ecs';
import { afterEach, describe, expect, it, vi } from 'vitest';

afterEach(() => vi.restoreAllMocks());

const STORED = { target: 'hero', propertyKey: 'x', from: 0, to: 1, duration: 1 };

function after(seconds, script_of) {
  const [scheduler, obj] = [new Scheduler(), { x: 0, alpha: 0 }];
  scheduler.start(script_of(obj));
  scheduler.tick(seconds);
  return obj;
}

describe.each([
  ['none', (t) => t],
  ['linear.inOut', (t) => t],
  ['Linear.easeNone', (t) => t],
  ['strong.out', (t) => 1 - (1 - t) ** 5],
  ['quad', (t) => 1 - (1 - t) ** 2],
  ['back.out()', (t) => 1 - (1 - t) ** 3],
  ['power2', (t) => 1 - (1 - t) ** 3],
  ['Power3.easeIn', (t) => t ** 4],
  ['back.in(2)', (t) => 3 * t ** 3 - 2 * t ** 2],
  ['back.out(3)', (t) => 1 + 4 * (t - 1) ** 3 + 3 * (t - 1) ** 2],
  ['elastic.out(1, 0.5)', (t) => 1 - 2 ** (-10 * t) * Math.cos(4 * Math.PI * t)],
])('%s', (easing, formula) => {
  const height = formula(0.7);

  it('eases a tween, a key, a track and a timeline', () => {
    expect(after(0.7, (obj) => tween(obj, 'x', 1, 1, easing)).x).toBeCloseTo(height, 9);
    expect(after(0.7, (obj) => keyframes(obj, 'x', [{ at: 1, value: 1, easing }], 1)).x).toBeCloseTo(height, 9);
    const track = new Track(0, 1, 1, easing);
    track.seek(0.7);
    expect(track.value).toBeCloseTo(height, 9);
    const obj = { x: 0 };
    new Timeline().add(obj, 'x', 1, 1, { easing }).seek(0.7);
    expect(obj.x).toBeCloseTo(height, 9);
  });

  it('eases a fade, which stays in range', () => {
    expect(after(0.7, (obj) => Tween.alpha(obj, 1, 1, easing)).alpha).toBeCloseTo(Math.min(height, 1), 9);
  });

  it('eases a shake and a stagger as its formula does', () => {
    const shaken = (given) => after(0.7, (obj) => shake(obj, 'x', 10, 1, { seed: 1, easing: given })).x;
    expect(shaken(easing)).toBeCloseTo(shaken(formula), 9);
    const staggered = (given) => {
      const items = Array.from({ length: 5 }, () => ({ x: 0 }));
      after(0.9, () =>
        stagger(
          0.1,
          items.map((item) => tween(item, 'x', 1, 1)),
          given,
        ),
      );
      return items.map(({ x }) => x);
    };
    expect(staggered(easing)).toEqual(staggered(formula).map((x) => expect.closeTo(x, 9)));
  });

  it('eases a component that went through JSON, in every cycle', () => {
    const hero = { x: 0 };
    const component = parse_tween(JSON.parse(JSON.stringify({ ...STORED, easing, repeat: 2 })));
    const system = new TweenSystem({ tweens: () => [component], resolve: () => hero });
    for (const [dt, x] of [
      [0.7, height],
      [1, height],
      [1, 1],
    ]) {
      system.update(dt);
      expect(hero.x).toBeCloseTo(x, 9);
    }
  });

  it('survives easing_name', () => {
    expect(easing_by_name(easing_name(easing_by_name(easing)))(0.7)).toBeCloseTo(height, 9);
  });
});

it('gives one canonical name to the spellings of a name with parameters', () => {
  const names = ['elastic(1.50,.4)', 'Elastic.easeOut( 1.5, 0.4 )'].map((name) => easing_name(easing_by_name(name)));
  expect(names).toEqual(['ease_out_elastic(1.5, 0.4)', 'ease_out_elastic(1.5, 0.4)']);
});

it("does not take a function called power2 for GSAP's", () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const power2 = (t) => t ** 2;
  expect(easing_name(power2)).toBe('ease_linear');
  expect(warn).toHaveBeenCalledOnce();
});

it.each(['bounce', 'easeBack', 'strongOut'])('does not guess at a function called %s', (name) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  expect(easing_name(Object.defineProperty((t) => t ** 2, 'name', { value: name }))).toBe('ease_linear');
  expect(warn).toHaveBeenCalledOnce();
});

it("stores only the format's own names", () => {
  const stored = (easing) => serialise_tween({ ...STORED, easing }).easing;
  expect(['none', 'power0.in', 'power1', 'power1.inOut'].map(stored)).toEqual([
    'linear',
    'linear',
    'ease-out',
    'ease-in-out',
  ]);
  for (const easing of ['power2', 'back.out(2)'])
    expect(() => stored(easing)).toThrow(`cannot hold easing '${easing}'`);
});

it.each([
  'power',
  'power5',
  'power22',
  'power2.outIn',
  'in.power2.out',
  'power2.out(2)',
  'none.out',
  'none(1)',
  'quad.easeNone',
  'linear(0, 1)',
  'strong.outIn',
  '(2)',
  'back.out(',
  'back.out(2',
  'elastic.out()',
  'back.out(big)',
  'back.out(2x)',
  'back.out(1, 2)',
  'back.out(2)x',
  'back.out(2)(3)',
  'back.out(Infinity)',
  'elastic.out(1,)',
  'elastic.out(0)',
  'elastic.out(-1, -1)',
  'elastic.out(1, 0)',
  'elastic.out(1, 2, 3)',
  'elastic.out(1e-320)',
])('refuses %s, and quotes it', (easing) => {
  expect(() => tween({ x: 0 }, 'x', 1, 1, easing)).toThrow(`got '${easing}'`);
  expect(() => parse_tween({ ...STORED, easing })).toThrow(`got '${easing}'`);
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  expect(easing_by_name(easing)(0.3)).toBe(0.3);
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(`'${easing}'`));
});
