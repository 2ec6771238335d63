import './support/stage.js';
import { Tween, adapt, is_alive, tween, wait_event } from 'cotween';
import kaplay from 'kaplay';
import { beforeAll, describe, expect, it } from 'vitest';
import { strict_scheduler } from '../support/schedulers.js';
import { death_cases, takeover_cases } from './support/cases.js';
import { expect_near, play } from './support/frames.js';

const k = kaplay({ global: false });
const make = () => k.add([k.pos(0, 0), k.color(255, 0, 0), k.opacity(1)]);
const place_of = (node) => [node.worldPos().x, node.worldPos().y];

describe('with no set-up', () => {
  it('pos', () => {
    const node = make();
    play(tween(node, 'pos', k.vec2(8, 4), 1), (t) => expect_near(place_of(node), [8 * t, 4 * t]));
  });

  it('color and opacity, without changing RED', () => {
    const node = make();
    node.color = k.RED;
    play([Tween.colour(node, k.BLUE, 1), Tween.alpha(node, 0, 1)], (t) =>
      expect_near([...node.color.toArray(), node.opacity], [255 - 255 * t, 0, 255 * t, 1 - t]),
    );
    expect(k.RED.toArray()).toEqual([255, 0, 0]);
  });

  takeover_cases({ make, place_of, prop: 'pos' });
});

describe('with adapt', () => {
  let listeners = 0;

  beforeAll(() => {
    adapt((thing) => typeof thing.exists === 'function' && typeof thing.use === 'function', {
      is_alive: (node) => node.exists(),
      subscribe(node, name, listener) {
        const controller = node.on(name, listener);
        listeners++;
        return () => {
          controller.cancel();
          listeners--;
        };
      },
    });
  });

  death_cases({
    make,
    move: (node) => tween(node, 'pos', 9, 1),
    kill: (node) => k.destroy(node),
    read: (node) => node.pos.x,
  });

  it('a child dies with its parent', () => {
    const parent = make();
    const child = parent.add([k.pos(0, 0)]);
    expect(is_alive(child)).toBe(true);
    parent.destroy();
    expect(is_alive(child)).toBe(false);
  });

  it('wait_event returns what was sent, and unsubscribes', () => {
    const scheduler = strict_scheduler();
    const node = make();
    const task = scheduler.start(wait_event(node, 'hurt'));
    node.trigger('heal', 1);
    scheduler.tick(1);
    expect([task.state, listeners]).toEqual(['running', 1]);
    node.trigger('hurt', 3);
    scheduler.tick(1);
    expect([task.result, listeners]).toEqual([3, 0]);
  });
});
