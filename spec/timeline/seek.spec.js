import { Timeline, lerp_colour } from 'cotween';
import { describe, expect, it, vi } from 'vitest';
import { expect_refusal } from '../support/assertions.js';

const seek_each = (timeline, times, read) => times.map((time) => (timeline.seek(time), read()));

describe('seeking a timeline', () => {
  it('lays entries end to end, or at a time or a label', () => {
    const node = { x: 0, y: 0, z: 0 };
    const timeline = new Timeline()
      .add(node, 'x', 10, 1)
      .label('rise')
      .add(node, 'y', 10, 2)
      .add(node, 'z', 10, 1, { at: 'rise', delay: 0.5 });
    const values = seek_each(timeline, [2, 'rise', 99, -1], () => [timeline.time, node.x, node.y, node.z]);
    expect(values).toEqual([
      [2, 10, 5, 5],
      [1, 10, 0, 0],
      [3, 10, 10, 10],
      [0, 0, 0, 0],
    ]);
  });

  it('makes no calls', () => {
    const action = vi.fn();
    new Timeline().call(action, 1).label('end', 2).seek(2).seek(1).seek(0);
    expect(action).not.toHaveBeenCalled();
  });

  it('lets the entry that starts later take over for good, whichever was added first', () => {
    const node = { x: 0 };
    const timeline = new Timeline().add(node, 'x', 0, 1, { at: 2 }).add(node, 'x', 100, 10, { at: 0 });
    expect(seek_each(timeline, [9, 1, 2.5, 2], () => node.x)).toEqual([0, 10, 10, 20]);
  });

  it('takes over only the channels that overlap', () => {
    const node = { position: { x: 0, y: 0 } };
    const timeline = new Timeline().add(node, 'position', 40, 4).add(node, 'position.x', 0, 2, { at: 2 });
    expect(seek_each(timeline, [3, 1], () => node.position)).toEqual([
      { x: 10, y: 30 },
      { x: 10, y: 10 },
    ]);
  });

  it('reads a start value once, at the first use after it is added', () => {
    const node = { x: 0, y: 0 };
    const timeline = new Timeline().add(node, 'x', 10, 1);
    node.x = 2;
    timeline.seek(1);
    node.y = 4;
    timeline.add(node, 'y', 0, 1).add(node, 'x', 5, 1, { relative: true }).seek(3);
    expect(node).toEqual({ x: 15, y: 0 });
    timeline.seek(0);
    expect(node).toEqual({ x: 2, y: 4 });
  });

  it('writes from at the entry, and holds it through the delay', () => {
    const node = { x: 7 };
    const timeline = new Timeline().add(node, 'x', 4, 1, { at: 1, from: 2, delay: 1 });
    expect(seek_each(timeline, [2.5, 1.5, 0.5], () => node.x)).toEqual([3, 2, 7]);
  });

  it('measures a speed from where the entry will start', () => {
    const node = { x: 0 };
    expect(new Timeline().add(node, 'x', 10, { speed: 5 }).add(node, 'x', 7, { speed: 1 }).length).toBe(5);
  });

  it('never changes a vector that it finds, is given, or has handed out', () => {
    const [home, goal] = [Object.freeze([0, 0]), [8, 8]];
    const node = { position: home };
    const timeline = new Timeline().add(node, 'position', goal, 1);
    goal[0] = 99;
    expect(seek_each(timeline, [0.5, 1, 0], () => node.position).flat()).toEqual([4, 4, 8, 8, 0, 0]);
  });

  it('mixes colours, typed arrays and values behind setters', () => {
    let size = { x: 0, y: 0 };
    const node = { tint: 0xff0000, fill: 'red', data: new Float32Array(20) };
    Object.defineProperty(node, 'size', {
      get: () => ({ ...size }),
      set(value) {
        size = { ...value };
      },
    });
    new Timeline()
      .add(node, 'tint', 0x0000ff, 1)
      .add(node, 'fill', 'blue', 1, { at: 0, lerp: lerp_colour })
      .add(node, 'data', 2, 1, { at: 0 })
      .add(node, 'size.y', 2, 1, { at: 0 })
      .seek(0.5);
    expect([node.tint, node.fill, node.data[19], size]).toEqual([0x800080, 'rgb(128, 0, 128)', 1, { x: 0, y: 1 }]);
  });

  it('leaves a dead object alone', () => {
    const [dead, living] = [{ x: 0 }, { x: 0 }];
    const timeline = new Timeline().add(dead, 'x', 1, 1).add(living, 'x', 1, 1).seek(0.5);
    dead.destroyed = true;
    timeline.seek(2);
    expect([dead.x, living.x]).toEqual([0.5, 1]);
  });

  it('moves an object that has come back to life', () => {
    const pooled = { x: 0, isKilled: true };
    const timeline = new Timeline().add(pooled, 'x', 1, 1).seek(0);
    pooled.isKilled = false;
    timeline.seek(0.5);
    expect(pooled.x).toBe(0.5);
  });

  it('keeps to itself a target that a lerp takes whole', () => {
    const [node, goal] = [{ pose: { bones: [0] } }, { bones: [1] }];
    const timeline = new Timeline().add(node, 'pose', goal, 1, { lerp: (_, to) => to }).seek(1);
    goal.bones[0] = node.pose.bones[0] = 99;
    timeline.seek(1);
    expect(node.pose).toEqual({ bones: [1] });
  });

  const node = { x: 0 };
  it.each([
    [(line) => line.add(node, 'x', 1, 1, { on_step: 1 }), TypeError, ["Timeline.add('x')", 'on_step', 'function']],
    [(line) => line.add(node, 'x', () => 1, 1), TypeError, ['fixed value']],
    [(line) => line.add(node, 'y', 1, 1), TypeError, ["'y'"]],
    [(line) => line.add(node, '__proto__.x', 1, 1), TypeError, ['__proto__']],
    [(line) => line.add(node, 'x', 1, 1, { at: -1 }), RangeError, ['at', '-1']],
    [(line) => line.add(node, 'x', 1, 1, { repeat: -1 }).call(() => {}), RangeError, ['endless', 'pass at']],
    [(line) => line.add(node, 'x', 1, 1, { lerp: () => NaN }).seek(0.5), TypeError, ['lerp', 'NaN']],
    [(line) => line.label('intro').seek('outro'), RangeError, ["'outro'", "'intro'"]],
    [(line) => line.label('intro').label('intro'), TypeError, ['already']],
    [(line) => line.seek(NaN), RangeError, ['NaN']],
    [(line) => line.call(1), TypeError, ['a function']],
  ])('refuses %s', (misuse, kind, words) => expect_refusal(() => misuse(new Timeline()), kind, words));
});
