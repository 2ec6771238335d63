import { Timeline, tween } from 'cotween';
import { describe, expect, it } from 'vitest';
import { expect_refusal, near } from '../support/assertions.js';
import { trace } from '../support/drivers.js';
import { strict_scheduler, timed_log } from '../support/schedulers.js';
import { followed_by } from '../support/scripts.js';

describe('a position', () => {
  /** It is 10 s long, 'open' is at 4, and the last entry moves from 2 to 3. */
  const stage = () =>
    new Timeline()
      .add({ x: 0 }, 'x', 1, 10)
      .add({ x: 0 }, 'x', 1, 1, { at: 1.5, delay: 0.5 })
      .label('open', 4)
      .label('a-b', 5);

  const POSITIONS = [
    ['<', 2],
    ['>', 3],
    ['+=0.25', 10.25],
    ['-=2', 8],
    ['<+=0.1', 2.1],
    ['>-=.5', 2.5],
    ['<0.5', 2.5],
    ['>-1', 2],
    ['open-=0.1', 3.9],
    ['open+=-1', 3],
    ['a-b+=1e-1', 5.1],
  ];

  it.each(POSITIONS)('%s is at %d for a label, a call, an entry and a timeline', (at, time) => {
    expect(stage().label('here', at).seek('here').time).toEqual(near(time));
    const scheduler = strict_scheduler();
    const times = [];
    const called = stage().call(() => times.push(scheduler.time), at);
    scheduler.start(called.play());
    scheduler.tick(20);
    expect(times).toEqual(near([time]));
    const [direct, nested] = [{ x: 0 }, { x: 0 }];
    stage().add(direct, 'x', 20, 20, { at }).seek(15);
    stage()
      .add(new Timeline().add(nested, 'x', 20, 20), { at })
      .seek(15);
    expect([direct.x, nested.x]).toEqual(near([15 - time, 15 - time]));
  });

  it('counts a call as the last thing added, and an endless entry as one cycle', () => {
    const time_of = (timeline, at) => timeline.label('here', at).seek('here').time;
    expect(
      time_of(
        stage().call(() => {}, 7),
        '<',
      ),
    ).toBe(7);
    expect(time_of(stage().add({ x: 0 }, 'x', 1, 2, { at: 1, repeat: -1 }), '>')).toBe(3);
    expect(time_of(new Timeline(), '>+=1')).toBe(1);
  });

  it('is a label, if one has that very name', () => {
    expect(stage().label('<', 9).seek('<').time).toBe(9);
  });

  it('can be sought', () => {
    expect([stage().seek('open+=1').time, stage().seek('open-=9').time]).toEqual([5, 0]);
  });

  it.each([
    ['<-=3', ["'<-=3'", '1 s before the start']],
    ['shut+=1', ["no label 'shut'", "'open'"]],
    ['+=50%', ["'+=50%'", 'seconds']],
    ['<<', ["'<<'", 'cannot read']],
    ['+=1e999', ['finite']],
  ])('refuses %s', (at, words) => expect_refusal(() => stage().call(() => {}, at), RangeError, words));
});

describe('a nested timeline', () => {
  it('starts from where the entries before it leave off, at any depth', () => {
    const node = { x: 0 };
    const inner = new Timeline().add(node, 'x', 10, 1, { relative: true });
    const middle = new Timeline().add(inner).add(inner, { at: '+=1' });
    const outer = new Timeline().add(node, 'x', 100, 1).add(middle).add(node, 'x', 0, 2);
    expect([5, 1.5, 3.5, 2.5, 0].map((time) => (outer.seek(time), node.x))).toEqual([60, 105, 115, 110, 0]);
    expect([outer.length, middle.time]).toEqual([6, 0]);
  });

  it('makes its calls at their times in the parent, both ways', () => {
    const scheduler = strict_scheduler();
    const { log, note } = timed_log(scheduler);
    const child = new Timeline().call(() => note('a'), 0).call(() => note('b'), 1);
    const parent = new Timeline().add(child, { at: 2 }).label('end', 4);
    scheduler.start(parent.play({ repeat: 2, repeat_mode: 'rewind' }));
    scheduler.tick(9);
    expect(log).toEqual(['a@2', 'b@3', 'b@5', 'a@6']);
  });

  it('passes on what is added to it later, and moves nothing that follows it', () => {
    const scheduler = strict_scheduler();
    const { log, note } = timed_log(scheduler);
    const node = { x: 0, y: 0, z: 0 };
    const child = new Timeline().add(node, 'x', 1, 1);
    const root = new Timeline().add(new Timeline().add(child, { at: 1 })).add(node, 'y', 4, 2);
    scheduler.start(followed_by(root.play(), note));
    scheduler.tick(1.5);
    child.add(node, 'z', 8, 4).call(() => note('end'));
    expect(trace(scheduler, [1.5, 9], () => ({ ...node }))).toEqual([
      { x: 1, y: 2, z: 2 },
      { x: 1, y: 4, z: 8 },
    ]);
    expect([log, root.length]).toEqual([['end@6', 'true@6'], 6]);
  });

  it('keeps its playhead, direction and labels to itself', () => {
    const node = { x: 0 };
    const child = new Timeline().add(node, 'x', 8, 2, { from: 0 }).label('end').seek(1).reverse();
    const parent = new Timeline().add(child).seek(0.5);
    expect([node.x, child.time]).toEqual([2, 1]);
    expect(() => parent.seek('end')).toThrow('no label');
  });

  it("loses its channels to a newer tween, and to the child's own play", () => {
    const scheduler = strict_scheduler();
    const node = { x: 0, y: 0, z: 0 };
    const child = new Timeline().add(node, 'x', 4, 4, { from: 0 });
    const parent = new Timeline().add(child).add(node, 'y', 4, 4, { at: 0 }).add(node, 'z', 4, 4, { at: 0 });
    scheduler.start(parent.play());
    scheduler.tick(2);
    scheduler.start(child.play());
    scheduler.start(tween(node, 'y', 0, 2));
    scheduler.tick(1);
    expect(node).toEqual({ x: 1, y: 1, z: 3 });
  });

  it('is refused if the parent would contain itself, and nothing changes', () => {
    const inner = new Timeline().label('end', 1);
    const outer = new Timeline().add(new Timeline().add(inner));
    expect_refusal(() => inner.add(outer), TypeError, ['contain itself']);
    expect_refusal(() => inner.add(inner), TypeError, ['contain itself']);
    expect([inner.length, outer.length]).toEqual([1, 1]);
  });

  it('takes its options in an object, and has no end if it is endless', () => {
    const endless = new Timeline().add({ x: 0 }, 'x', 1, 1, { repeat: -1 });
    expect_refusal(() => new Timeline().add(endless, '<'), TypeError, ['{ at:']);
    expect_refusal(() => new Timeline().add(endless, { delay: 2 }), TypeError, ["'delay'"]);
    expect_refusal(() => new Timeline().add(endless, { repeat: 2 }), RangeError, ['endless']);
    expect_refusal(() => new Timeline().add(endless, { reversed: true }), RangeError, ['endless']);
    expect_refusal(() => new Timeline().add(endless).label('after', '>'), RangeError, ['endless']);
  });
});
