import { Timeline, adapt, tween } from 'cotween';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { near } from '../support/assertions.js';
import { strict_scheduler, tick_times } from '../support/schedulers.js';

const quarters = (max) => fc.nat(4 * max).map((count) => count / 4);
const number = fc.integer({ min: -100, max: 100 });
const holds = (...args) => fc.assert(fc.property(...args), { seed: 8, numRuns: 200 });
const list_of = (length, make) => Array.from({ length }, (_, index) => make(index));

describe('a timeline that is used as it is built', () => {
  const step = fc.record({
    prop: fc.constantFrom('x', 'position', 'position.x', 'position.y'),
    to: number,
    duration: quarters(2),
    opts: fc.record(
      {
        at: quarters(6),
        from: number,
        delay: quarters(1),
        relative: fc.boolean(),
        additive: fc.boolean(),
        repeat: fc.nat(3),
        repeat_mode: fc.constantFrom('restart', 'yoyo', 'incremental'),
      },
      { requiredKeys: ['at'] },
    ),
    time: quarters(8),
  });
  const steps = fc.array(step, { minLength: 2, maxLength: 12 });

  /** The crowd makes it large enough for a seek to write only what has changed. */
  function stage(crowd) {
    const timeline = new Timeline().label('end', 100);
    for (let count = 0; count < crowd; count++) timeline.add({ x: 0 }, 'x', 1, 1, { at: 50 });
    const node = { x: 3, position: { x: 1, y: 2 } };
    const add = ({ prop, to, duration, opts }) =>
      timeline.add(node, prop, to, duration, { ...opts, from: opts.additive ? undefined : opts.from });
    return { node, timeline, add };
  }

  function built_at_once(list, time) {
    const { node, timeline, add } = stage(0);
    list.forEach(add);
    timeline.seek(time);
    return near({ x: node.x, position: { ...node.position } });
  }

  it.each([0, 101])('is sought as if it had been built at once, among %i other entries', (crowd) => {
    holds(steps, (list) => {
      const { node, add } = stage(crowd);
      list.forEach((each, index) => {
        add(each).seek(each.time);
        expect(node).toEqual(built_at_once(list.slice(0, index + 1), each.time));
      });
    });
  });

  it('plays as if it had been built at once, whichever way it goes', () => {
    holds(steps, (list) => {
      const { node, timeline, add } = stage(20);
      const scheduler = strict_scheduler();
      scheduler.start(timeline.play({ repeat: Infinity, repeat_mode: 'rewind' }));
      list.forEach((each, index) => {
        add(each);
        if (each.to % 3 === 0) timeline.reverse();
        for (const dt of [0, each.time / 8, 0.25]) {
          scheduler.tick(dt);
          expect(node).toEqual(built_at_once(list.slice(0, index + 1), timeline.time));
        }
      });
    });
  });

  it('measures a speed from the value as it is then, until a seek has read it for good', () => {
    const node = { x: 0 };
    const timeline = new Timeline()
      .add(node, 'x', 10, 1, { relative: true })
      .add(node, 'x', 1, { speed: 1 }, { relative: true });
    node.x = 5;
    expect(timeline.add(node, 'x', 20, { speed: 1 }).length).toBe(6);
    timeline.seek(6);
    expect(timeline.add(node, 'x', 8, { speed: 1 }, { at: 0 }).seek(0.5) && node.x).toBe(5.5);
  });

  it('knows a vector by any path, after a copy has taken its place', () => {
    const node = { position: { x: 0, y: 0 } };
    const timeline = new Timeline().add(node, 'position', 8, 4).seek(1);
    timeline.add(node.position, 'x', 0, 2, { at: 2 }).seek(3);
    expect(node.position).toEqual({ x: 2, y: 6 });
  });

  it('keeps apart two properties that start with the same vector', () => {
    const home = { x: 0, y: 0 };
    const [one, other] = [{ position: home }, { position: home }];
    new Timeline().add(one, 'position', 2, 1).add(other, 'position', 4, 1, { at: 0 }).seek(0.5);
    expect([one.position.x, other.position.x, home.x]).toEqual([1, 2, 0]);
  });

  it('tries again after a start value is refused', () => {
    const node = { x: 0 };
    const timeline = new Timeline().add(node, 'x', 4, 1);
    node.x = NaN;
    expect(() => timeline.seek(0.5)).toThrow('NaN');
    node.x = 2;
    timeline.seek(0.5);
    expect(node.x).toBe(3);
  });
});

describe('the writes of a timeline', () => {
  const SIZE = 1000;

  function counted_nodes() {
    const counts = { writes: 0 };
    class Node {
      value = 0;
      get x() {
        return this.value;
      }
      set x(value) {
        counts.writes++;
        this.value = value;
      }
    }
    return { counts, nodes: list_of(SIZE, () => new Node()) };
  }
  const in_turn = (nodes) =>
    nodes.reduce((timeline, node) => timeline.add(node, 'x', 1, 1).call(() => {}), new Timeline());

  it.each([
    ['played', (nodes, scheduler) => (scheduler.start(in_turn(nodes).play()), tick_times(scheduler, SIZE, 1))],
    ['skipped', (nodes, scheduler) => scheduler.start(in_turn(nodes).play()).skip()],
    [
      'played as it is built',
      (nodes, scheduler) => {
        const timeline = new Timeline().label('end', SIZE);
        scheduler.start(timeline.play());
        nodes.forEach((node, at) => (timeline.add(node, 'x', 1, 1, { at }), scheduler.tick(1)));
      },
    ],
    [
      'taken over',
      (nodes, scheduler) => {
        scheduler.start(in_turn(nodes).play());
        for (const node of nodes.toReversed()) {
          scheduler.start(tween(node, 'x', 1, 0.1, { delay: 0.1 }));
          scheduler.tick(0.25);
        }
      },
    ],
  ])('are a few for each entry when it is %s', (_, use) => {
    const { counts, nodes } = counted_nodes();
    use(nodes, strict_scheduler());
    expect(nodes.filter(({ x }) => x === 1)).toHaveLength(SIZE);
    expect(counts.writes).toBeLessThan(10 * SIZE);
  });

  it("undo the game's own on a seek and at the start of a play, and then leave what is at rest", () => {
    const { nodes } = counted_nodes();
    const [scheduler, timeline, last] = [strict_scheduler(), in_turn(nodes).seek(0), nodes.at(-1)];
    const after = (action) => ((last.x = 7), action(), last.x);
    const actions = [
      () => timeline.seek(0),
      () => scheduler.start(timeline.play()),
      () => scheduler.tick(1),
      () => timeline.seek(1),
    ];
    expect(actions.map(after)).toEqual([0, 0, 7, 0]);
  });

  it('stop for good on an object that dies at rest, and a play that has none left goes silent', () => {
    const scheduler = strict_scheduler();
    const nodes = list_of(50, () => ({ x: 0 }));
    const task = scheduler.start(in_turn(nodes).play());
    nodes[30].destroyed = true;
    tick_times(scheduler, 4, 0.1);
    nodes[30].destroyed = false;
    scheduler.tick(40);
    expect([nodes[29].x, nodes[30].x]).toEqual([1, 0]);
    for (const node of nodes) node.destroyed = true;
    scheduler.tick(0.1);
    expect(task.result).toBe(false);
  });
});

describe('entries under two names of one thing', () => {
  class Dial {
    turns = 0.25;
    get degrees() {
      return this.turns * 360;
    }
    set degrees(degrees) {
      this.turns = degrees / 360;
    }
  }
  adapt(Dial, { properties: { degrees: { overlaps: ['turns'] } } });

  const entry = fc.record({ in_degrees: fc.boolean(), to: number, duration: quarters(2), at: quarters(4) });

  it('give what entries under one name would, sought or played', () => {
    holds(
      fc.array(entry, { minLength: 2, maxLength: 6 }),
      fc.array(quarters(6), { minLength: 6 }),
      (entries, times) => {
        const [sought, played, plain] = [new Dial(), new Dial(), { turns: 0.25 }];
        const [mixed, playing, simple] = list_of(3, () => new Timeline().label('end', 1000));
        const scheduler = strict_scheduler();
        scheduler.start(playing.play());
        entries.forEach(({ in_degrees, to, duration, at }, index) => {
          const move = in_degrees ? ['degrees', to * 360, duration, { at }] : ['turns', to, duration, { at }];
          mixed.add(sought, ...move).seek(times[index]);
          simple.add(plain, 'turns', to, duration, { at }).seek(times[index]);
          expect(sought.turns).toEqual(near(plain.turns));
          playing.add(played, ...move);
          scheduler.tick(times[index] / 4);
          simple.seek(playing.time);
          expect(played.turns).toEqual(near(plain.turns));
        });
      },
    );
  });

  it('measure a speed across the names, and leave the object as it was', () => {
    const dial = new Dial();
    const timeline = new Timeline().add(dial, 'turns', 1, 1).add(dial, 'degrees', 0, { speed: 90 });
    expect([timeline.length, dial.turns]).toEqual([5, 0.25]);
  });
});
