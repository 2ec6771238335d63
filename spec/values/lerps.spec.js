import { Timeline, TweenChain, lerp_angle, lerp_round, lerp_string, tween, tween_props, tween_value } from 'cotween';
import { describe, expect, it } from 'vitest';
import { expect_refusal } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';
import { recording_scheduler } from '../support/schedulers.js';

describe('lerp_string', () => {
  it.each([
    ['100%', '40%', 0.5, '70%'],
    ['translate3d(0px, -8px, .5em)', 'translate3d(10px, 8px, 1.5em)', 0.25, 'translate3d(2.5px, -4px, 0.75em)'],
    ['0 0 2px #102030', '0 0 4px #102030', 0.5, '0 0 3px #102030'],
    ['0px', '-1px', 0.0007, '-0.0007px'],
    ['0px', '1000001px', 0.5, '500000.5px'],
    ['0deg', '1deg', 1 / 3, '0.3333deg'],
    ['0', '1e-5', 0.5, '0.000005'],
    ['Level 007: 0.', 'Level 007: 10.', 1.5, 'Level 007: 15.'],
    ['1.0s', '2.50s', 1, '2.50s'],
  ])('mixes %s and %s', (from, to, t, mixed) => expect(lerp_string(from, to, t)).toBe(mixed));

  it.each([
    ['10px', '50%', 'one pattern'],
    ['#112233', '#445566', 'one pattern'],
    [5, '5px', 'a string'],
  ])('refuses %s and %s', (from, to, words) => expect_refusal(() => lerp_string(from, to, 0.5), TypeError, [words]));

  it('fails a tween of two patterns before it writes', () => {
    const { scheduler, errors } = recording_scheduler();
    const style = { width: 'auto' };
    scheduler.start(tween(style, 'width', '5px', 1, { lerp: lerp_string }));
    expect([style.width, errors.map(String)]).toEqual([
      'auto',
      [expect.stringContaining("tween('width'): 'auto' and '5px'")],
    ]);
  });

  it('is sought in a timeline', () => {
    const style = { width: '0px' };
    const lerp = lerp_string;
    const timeline = new Timeline().add(style, 'width', '8px', 1, { lerp }).add(style, 'width', '4px', 1, { lerp });
    expect([1.5, 0.25].map((time) => (timeline.seek(time), style.width))).toEqual(['6px', '2px']);
  });
});

class Rectangle {
  type = 'rectangle';
  x = 0;
  y = 0;
  width = 10;
  height = 10;
}

describe.each(drivers)('%s', (_, play) => {
  it('lerp_string plays in chains, on several properties, and to a function target', () => {
    const style = { top: '0px', left: '0%', width: '0em' };
    const opts = { lerp: lerp_string };
    let goal = '8em';
    const players = [
      play(new TweenChain(style, 'top').to('4px', 0.25, opts).to('0px', 1, opts).build()),
      play(tween_props(style, { left: '50%' }, 1, opts)),
      play(tween(style, 'width', () => goal, 1, opts)),
    ];
    for (const player of players) player.tick(0.25);
    goal = '20em';
    for (const player of players) player.tick(0.25);
    expect(style).toEqual({ top: '3px', left: '25%', width: '10em' });
  });

  it.each([
    ['a literal', () => ({ x: 0, y: 0 }), { x: 10, y: -7 }, { x: 3, y: -2 }],
    ['an array', () => [0, 0], [10, 5], [3, 2]],
    ['a rectangle', () => new Rectangle(), { x: 10, width: 15 }, { type: 'rectangle', x: 3, y: 0, width: 12 }],
  ])('lerp_round rounds each channel of %s', (_, make, target, expected) => {
    const node = { value: make() };
    const player = play(tween(node, 'value', target, 3, { lerp: lerp_round }));
    player.tick(1);
    expect(node.value).toMatchObject(expected);
    expect(lerp_round(make(), target, 1 / 3)).toMatchObject(expected);
    player.tick(2);
    expect(node.value).toMatchObject(target);
    expect(node.value).toBeInstanceOf(make().constructor);
  });

  it('lerp_round keeps a colour between its ends, and serves tween_value', () => {
    const node = { colour: { r: 0, g: 0, b: 0 } };
    play(tween(node, 'colour', { r: 255 }, 1, { lerp: lerp_round, easing: 'back.out' })).tick(0.6);
    let seen;
    const player = play(tween_value({ x: 0 }, { x: 10 }, 3, (value) => (seen = value), { lerp: lerp_round }));
    expect([node.colour.r, ...trace(player, [1, 1], () => seen.x)]).toEqual([255, 3, 7]);
  });
});

it('lerp_round refuses what is not made of numbers', () => {
  expect_refusal(() => lerp_round({ x: 0 }, 5, 0.5), TypeError, ['lerp_round', 'a vector']);
  expect_refusal(() => tween({ s: 'a' }, 's', 'b', 1, { lerp: lerp_round }), TypeError, ['lerp_round', 'numbers']);
});

it('a lerp of two numbers fails on a vector, and writes nothing', () => {
  const { scheduler, errors } = recording_scheduler();
  const ship = { angles: new Float32Array([1, 2]) };
  scheduler.start(tween(ship, 'angles', [3, 4], 1, { lerp: lerp_angle }));
  scheduler.tick(0.5);
  expect(errors.map(({ message }) => message)).toEqual([expect.stringMatching(/tween\('angles'\): what lerp returns/)]);
  expect([...ship.angles]).toEqual([1, 2]);
});
