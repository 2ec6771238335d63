/** Rules last for good, so each test adapts a class, or a mark, of its own. */
import {
  Timeline,
  Tween,
  TweenChain,
  adapt,
  follow_path,
  is_alive,
  punch,
  spline_path,
  spring,
  tween,
  tween_props,
  wait_event,
} from 'cotween';
import { describe, expect, it } from 'vitest';
import { TYPE_OR_RANGE, expect_refusal, near } from '../support/assertions.js';
import { drivers, trace } from '../support/drivers.js';
import { played, strict_scheduler, tick_times } from '../support/schedulers.js';

/** A new class, whose instances start with a deep copy of `fields`. */
const class_with = (fields) =>
  class {
    constructor(changes) {
      Object.assign(this, structuredClone(fields), changes);
    }
  };

/** A new class that keeps its `x` behind methods. */
function adapted_label() {
  class Label {
    #x = 0;
    parent = {};
    getX() {
      return this.#x;
    }
    setX(x) {
      this.#x = x;
    }
  }
  adapt(Label, {
    is_alive: (label) => label.parent !== null,
    properties: { x: { get: (label) => label.getX(), set: (label, x) => label.setX(x) } },
  });
  return Label;
}

/** Plays one second of `older`, which takes four, then `newer`, and on until both are over. Returns their results. */
function contest(older, newer) {
  const scheduler = strict_scheduler();
  const first = scheduler.start(older);
  scheduler.tick(1);
  const second = scheduler.start(newer);
  tick_times(scheduler, 8, 0.5);
  return [first.result, second.result];
}

describe.each(drivers)('get and set %s', (_, play) => {
  it.each([
    ['tween', (label) => tween(label, 'x', 8, 1)],
    ['tween_props', (label) => tween_props(label, { x: 8 }, 1)],
    ['a path', (label) => tween({ label }, 'label.x', 8, 1)],
    ['a timeline', (label) => new Timeline().add(label, 'x', 8, 1).play()],
  ])('move a number by %s', (_, move) => {
    const label = new (adapted_label())();
    label.setX(4);
    expect(trace(play(move(label)), [0.5, 0.5], () => label.getX())).toEqual([6, 8]);
    expect('x' in label).toBe(false);
  });

  it.each([
    ['a spring', (label) => spring(label, 'x', 8, { duration: 1 }), 8],
    ['a punch', (label) => punch(label, 'x', 8, 1), 0],
  ])('move a number by %s', (_, move, end) => {
    const label = new (adapted_label())();
    const [early, last] = trace(play(move(label)), [0.125, 5], () => label.getX());
    expect(early).toBeGreaterThan(0);
    expect(early).toBeLessThan(8);
    expect(last).toBe(end);
  });

  it.each([
    ['place', { x: 8, y: 6 }, [4, 4]],
    ['place', { x: 8 }, [4, 2]],
    ['place.y', 6, [0, 4]],
    ['place', 4, [2, 3]],
  ])('move a vector, for %s to %j', (prop, target, halfway) => {
    const Body = class_with({ kept: [0, 2] });
    adapt(Body, {
      properties: { place: { get: ({ kept: [x, y] }) => ({ x, y }), set: (body, { x, y }) => (body.kept = [x, y]) } },
    });
    const body = new Body();
    play(tween(body, prop, target, 1)).tick(0.5);
    expect(body.kept).toEqual(halfway);
  });

  it('leave the vector that get returns for set to change', () => {
    const Body = class_with({ position: { x: 0, y: 0 }, travelled: 0 });
    function set(body, { x }) {
      body.travelled += x - body.position.x;
      body.position.x = x;
    }
    adapt(Body, { properties: { position: { get: (body) => body.position, set } } });
    const body = new Body();
    expect(trace(play(tween(body, 'position.x', 8, 1)), [0.5, 0.5], () => body.travelled)).toEqual([4, 8]);
  });
});

describe('is_alive', () => {
  it('stops a tween and an owned task', () => {
    const label = new (adapted_label())();
    const scheduler = strict_scheduler();
    const move = scheduler.start(tween(label, 'x', 8, 1));
    const owned = scheduler.start(tween({ x: 0 }, 'x', 8, 1), { owner: label });
    scheduler.tick(0.5);
    expect(is_alive(label)).toBe(true);
    label.parent = null;
    scheduler.tick(0.5);
    expect([is_alive(label), label.getX(), move.result, owned.state]).toEqual([false, 4, false, 'cancelled']);
  });

  it('overrides the usual flags', () => {
    const Wreck = class_with({ x: 0, destroyed: true });
    adapt(Wreck, { is_alive: () => true });
    const wreck = new Wreck();
    expect([played(tween(wreck, 'x', 8, 1), 1).result, wreck.x]).toEqual([true, 8]);
  });
});

describe('which objects have the rules', () => {
  const doubled = { get: (node) => node.raw / 2, set: (node, x) => (node.raw = 2 * x) };
  const tripled = { get: (node) => node.raw / 3, set: (node, x) => (node.raw = 3 * x) };
  const raw_after = (node, prop) => (played(tween(node, prop, 10, 1), 1), node.raw);

  it('a subclass inherits them', () => {
    const Base = class_with({ raw: 0 });
    adapt(Base, { properties: { x: doubled } });
    expect(raw_after(new (class extends Base {})(), 'x')).toBe(20);
  });

  it.each(['before', 'after'])('a subclass adapted %s its base overrides it key by key', (order) => {
    const Base = class_with({ raw: 0 });
    class Derived extends Base {}
    const calls = [
      () => adapt(Derived, { properties: { x: tripled } }),
      () => adapt(Base, { is_alive: (node) => node.raw >= 0, properties: { x: doubled, y: doubled } }),
    ];
    for (const call of order === 'before' ? calls : calls.toReversed()) call();
    expect([raw_after(new Derived(), 'x'), raw_after(new Derived(), 'y'), raw_after(new Base(), 'x')]).toEqual([
      30, 20, 20,
    ]);
    expect(is_alive(new Derived({ raw: -1 }))).toBe(false);
  });

  it('a later call overrides key by key, even for a class that has been tweened', () => {
    const Node = class_with({ raw: 0 });
    adapt(Node, { is_alive: (node) => node.raw >= 0, properties: { x: doubled, y: doubled } });
    expect(raw_after(new Node(), 'x')).toBe(20);
    adapt(Node, { properties: { x: tripled } });
    expect([raw_after(new Node(), 'x'), raw_after(new Node(), 'y')]).toEqual([30, 20]);
    expect(is_alive(new Node({ raw: -1 }))).toBe(false);
  });

  it('an arrow function picks out literals, one by one', () => {
    adapt((thing) => thing.kind === 'doubler', { properties: { x: doubled } });
    const nodes = ['other', 'doubler', 'other'].map((kind) => ({ kind, x: 0, raw: 0 }));
    expect(nodes.map((node) => [raw_after(node, 'x'), node.x])).toEqual([
      [0, 10],
      [20, 0],
      [0, 10],
    ]);
  });

  it('an arrow function picks out a class by a mark on its instances', () => {
    adapt((thing) => thing.is_tripler === true, { properties: { x: tripled } });
    expect(raw_after(new (class_with({ is_tripler: true, raw: 0 }))(), 'x')).toBe(30);
  });

  it('a plain function is a predicate', () => {
    function is_doubler(thing) {
      return thing.kind === 'plain doubler';
    }
    adapt(is_doubler, { properties: { x: doubled } });
    expect(['other', 'plain doubler'].map((kind) => raw_after({ kind, x: 0, raw: 0 }, 'x'))).toEqual([0, 20]);
  });

  it('a constructor function with methods is a class', () => {
    function Node() {
      this.raw = 0;
    }
    Node.prototype.draw = () => {};
    adapt(Node, { properties: { x: doubled } });
    expect(raw_after(new Node(), 'x')).toBe(20);
  });
});

describe('write', () => {
  const Point = class_with({ x: 0, y: 0 });

  it("'in_place' keeps a literal", () => {
    const Node = class_with({ weights: [0, 0] });
    adapt(Node, { properties: { weights: { write: 'in_place' } } });
    const node = new Node();
    const { weights } = node;
    played(tween(node, 'weights', [8, 4], 1), 0.5);
    expect(weights).toEqual([4, 2]);
  });

  it.each([
    ['position', { x: 8 }],
    ['position.x', 8],
  ])("'replace' leaves a class instance alone, for %s", (prop, target) => {
    const Node = class_with({});
    adapt(Node, { properties: { position: { write: 'replace' } } });
    const home = new Point();
    const node = new Node({ position: home });
    played(tween(node, prop, target, 1), 0.5);
    expect([node.position, home]).toStrictEqual([new Point({ x: 4 }), new Point()]);
  });

  it.each([
    ['target', { x: 8 }],
    ['target.x', 8],
  ])("'assign' calls the setter on every write, for %s", (prop, target) => {
    class Camera {
      #target = new Point();
      aim = 0;
      get target() {
        return this.#target;
      }
      set target(point) {
        this.#target = point;
        this.aim = point.x;
      }
    }
    adapt(Camera, { properties: { target: { write: 'assign' } } });
    const camera = new Camera();
    const scheduler = strict_scheduler();
    scheduler.start(tween(camera, prop, target, 1));
    expect(trace(scheduler, [0.25, 0.25, 0.5], () => camera.aim)).toEqual([2, 4, 8]);
  });
});

describe('a subclass that overrides an accessor', () => {
  function classes() {
    class Dial {
      rotation = 0;
      get turns() {
        return this.rotation / 360;
      }
      set turns(turns) {
        this.rotation = turns * 360;
      }
    }
    class Counter extends Dial {
      turns = 0;
    }
    class Relay extends Dial {
      get turns() {
        return super.turns;
      }
      set turns(turns) {
        super.turns = turns;
      }
    }
    const rules = { properties: { turns: { overlaps: ['rotation'] } } };
    adapt(Dial, rules);
    return { Counter, Relay, rules };
  }

  function results_on(dial) {
    const scheduler = strict_scheduler();
    const tasks = [tween(dial, 'turns', 2, 1), tween(dial, 'rotation', 90, 1)].map((move) => scheduler.start(move));
    scheduler.tick(1);
    return [...tasks.map((task) => task.result), dial.turns, dial.rotation];
  }

  it("loses the base class's ties to other properties", () => {
    expect(results_on(new (classes().Counter)())).toEqual([true, true, 2, 90]);
  });

  it('can state them again', () => {
    const { Relay, rules } = classes();
    adapt(Relay, rules);
    expect(results_on(new Relay())).toEqual([false, true, 0.25, 90]);
  });
});

describe('two names', () => {
  function make() {
    class Sprite {
      position = { x: 0, y: 0 };
      rotation = 0;
      get x() {
        return this.position.x;
      }
      set x(x) {
        this.position.x = x;
      }
      get turns() {
        return this.rotation / 360;
      }
      set turns(turns) {
        this.rotation = turns * 360;
      }
    }
    adapt(Sprite, { properties: { x: { same_as: 'position.x' }, turns: { overlaps: ['rotation'] } } });
    return new Sprite();
  }

  it.each([
    ['x', 'position.x'],
    ['position.x', 'x'],
    ['turns', 'rotation'],
    ['rotation', 'turns'],
  ])('the newest tween wins, from %s to %s', (older, newer) => {
    const sprite = make();
    expect(contest(tween(sprite, older, 40, 4), tween(sprite, newer, 2, 1))).toEqual([false, true]);
    expect(newer === 'position.x' ? sprite.position.x : sprite[newer]).toBe(2);
  });

  it('same_as takes one channel of a whole vector', () => {
    const sprite = make();
    contest(tween(sprite, 'position', { x: 40, y: 40 }, 4), tween(sprite, 'x', 2, 1));
    expect(sprite.position).toEqual({ x: 2, y: 40 });
  });

  it('same_as is released under either name', () => {
    const sprite = make();
    const scheduler = strict_scheduler();
    scheduler.start(tween(sprite, 'position', { x: 8, y: 8 }, 1));
    scheduler.tick(0.5);
    scheduler.release(sprite, 'x');
    scheduler.tick(0.5);
    expect(sprite.position).toEqual({ x: 4, y: 8 });
  });

  it('overlaps starts the newer tween from the value in its own units', () => {
    const sprite = make();
    const scheduler = strict_scheduler();
    scheduler.start(tween(sprite, 'rotation', 720, 4));
    scheduler.tick(1);
    scheduler.start(tween(sprite, 'turns', 0, 1));
    scheduler.tick(0.5);
    expect(sprite.rotation).toBe(90);
  });
});

it('packed mixes a number by channel', () => {
  const Lamp = class_with({ glow: 0xc80000, power: 0xc80000 });
  adapt(Lamp, { properties: { glow: { packed: true } } });
  const lamp = new Lamp();
  played(tween_props(lamp, { glow: 0x000064, power: 0x000064 }, 1), 1 / 3);
  expect([lamp.glow, lamp.power]).toEqual([0x850021, near((2 * 0xc80000 + 0x64) / 3, 3)]);
});

it('wrap brings an angle back the way that it went', () => {
  class Dial {
    #angle = 0;
    get angle() {
      return this.#angle;
    }
    set angle(angle) {
      this.#angle = ((angle % 360) + 360) % 360;
    }
  }
  adapt(Dial, { properties: { angle: { wrap: 360 } } });
  const dial = new Dial();
  const scheduler = strict_scheduler();
  const angles = [-20, 0, 300].map((target) => {
    scheduler.start(tween(dial, 'angle', target, 1));
    return trace(scheduler, [0.5, 0.5], () => dial.angle);
  });
  expect(angles).toEqual(
    near([
      [350, 340],
      [350, 0],
      [150, 300],
    ]),
  );
});

describe('alpha', () => {
  it('names the property that Tween.alpha moves', () => {
    const Ghost = class_with({ alpha: 1, presence: 1 });
    adapt(Ghost, { alpha: 'presence' });
    const ghost = new Ghost();
    played(Tween.alpha(ghost, 0, 1), 0.25);
    expect([ghost.presence, ghost.alpha]).toEqual([0.75, 1]);
  });

  it('false refuses Tween.alpha, but not a tween of the property', () => {
    const Orbit = class_with({ alpha: 1 });
    adapt(Orbit, { alpha: false });
    const orbit = new Orbit();
    expect_refusal(() => Tween.alpha(orbit, 0, 1).next(), TYPE_OR_RANGE, ['Tween.alpha']);
    played(tween(orbit, 'alpha', 3, 1), 0.5);
    expect(orbit.alpha).toBe(2);
  });
});

it.each([
  ['+z', 1],
  ['-z', -1],
])('forward %s is the axis that face points along a path', (forward, sign) => {
  const Ship = class_with({ position: { x: 0, y: 0, z: 0 }, quaternion: { x: 0, y: 0, z: 0, w: 1 } });
  adapt(Ship, { forward });
  const ship = new Ship();
  const path = spline_path([
    { x: 0, y: 0, z: 0 },
    { x: 3, y: 0, z: 4 },
  ]);
  played(follow_path(ship, 'position', path, 1, { face: 'quaternion' }), 0.5);
  const { x, y, z, w } = ship.quaternion;
  const z_axis = [2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)];
  expect(z_axis).toEqual(near([0.6 * sign, 0, 0.8 * sign], 5));
});

describe('events', () => {
  function make(rules) {
    class Signal {
      listeners = new Map();
      send(event) {
        for (const listener of this.listeners.keys()) listener(event);
      }
    }
    function subscribe(signal, name, listener) {
      signal.listeners.set(listener, name);
      return () => signal.listeners.delete(listener);
    }
    adapt(Signal, { subscribe, ...rules });
    return new Signal();
  }

  it.each([[['hit']], [[]]])('subscribe gets the name in %j, and is undone by the event', (name) => {
    const signal = make();
    const scheduler = strict_scheduler();
    const task = scheduler.start(wait_event(signal, ...name));
    expect([...signal.listeners.values()]).toEqual([name[0]]);
    signal.send(7);
    scheduler.tick(1);
    expect([task.result, signal.listeners.size]).toEqual([7, 0]);
  });

  it('subscribe is undone by a cancel', () => {
    const signal = make();
    const task = strict_scheduler().start(wait_event(signal, 'hit'));
    expect(signal.listeners.size).toBe(1);
    task.cancel();
    expect(signal.listeners.size).toBe(0);
  });

  it('copy_event keeps a pooled event as it was', () => {
    const signal = make({ copy_event: (event) => ({ ...event }) });
    const scheduler = strict_scheduler();
    const task = scheduler.start(wait_event(signal, 'hit'));
    const pooled = { damage: 3 };
    signal.send(pooled);
    pooled.damage = 0;
    scheduler.tick(1);
    expect(task.result).toEqual({ damage: 3 });
  });
});

describe('value', () => {
  it('channels names the numbers that move', () => {
    const Span = class_with({ id: 1, low: 0, high: 0 });
    adapt(Span, { value: { channels: ['low', 'high'] } });
    const node = { span: new Span() };
    played(tween(node, 'span', new Span({ id: 9, low: 4, high: 8 }), 1), 0.5);
    expect(node.span).toEqual(new Span({ low: 2, high: 4 }));
  });

  it("kind 'quaternion' turns at a constant rate", () => {
    const Turn = class_with({ x: 0, y: 0, z: 0, w: 1 });
    adapt(Turn, { value: { kind: 'quaternion' } });
    const node = { turn: new Turn() };
    played(tween(node, 'turn', new Turn({ z: Math.sin(1), w: Math.cos(1) }), 1), 0.25);
    expect(node.turn).toEqual(near({ x: 0, y: 0, z: Math.sin(0.25), w: Math.cos(0.25) }));
  });

  it("kind 'colour' is replaced and clamped, whatever its channels are called", () => {
    const Ink = class_with({ red: 1, green: 1, blue: 1 });
    adapt(Ink, { value: { kind: 'colour', channels: ['red', 'green', 'blue'] } });
    const WHITE = new Ink();
    const node = { ink: WHITE };
    played(tween(node, 'ink', new Ink({ red: 0.5 }), 1, 'back.out'), 0.6);
    expect([node.ink, WHITE]).toStrictEqual([new Ink({ red: 0.5 }), new Ink()]);
  });

  // Oklab lightness 0.5 is linear light 0.125, which sRGB encodes as 0.3886. Below 0.04, sRGB is linear too.
  it.each([
    [{ range: 1 }, 1, 0.3886],
    [{ range: 1, linear: true }, 1, 0.125],
    [{ range: 255 }, 255, 0.3886 * 255],
    [{ range: 255 }, 1, 0.125],
  ])('a colour with %j, halfway in OKLab from black to %d, is %d', (rules, white, grey) => {
    const Ink = class_with({ r: 0, g: 0, b: 0 });
    adapt(Ink, { value: { kind: 'colour', ...rules } });
    const node = { colour: new Ink() };
    played(Tween.colour(node, new Ink({ r: white, g: white, b: white }), 1, { space: 'oklab' }), 0.5);
    expect(node.colour.g / white).toBeCloseTo(grey / white, 3);
  });

  it.each([1, 255])('alpha_range %d scales Tween.alpha', (alpha_range) => {
    const Ink = class_with({ r: 255, g: 0, b: 0, a: alpha_range });
    adapt(Ink, { value: { kind: 'colour', range: 255, alpha_range } });
    const node = { colour: new Ink() };
    played(Tween.alpha(node, 0.2, 1), 0.5);
    expect(node.colour.a).toBeCloseTo(0.6 * alpha_range);
  });

  it("write 'in_place' keeps a colour, unless its property says otherwise", () => {
    const [Ink, Stamp] = [class_with({ r: 1, g: 1, b: 1 }), class_with({})];
    adapt(Ink, { value: { kind: 'colour', write: 'in_place' } });
    adapt(Stamp, { properties: { colour: { write: 'replace' } } });
    const inks = [new Ink(), new Ink()];
    const nodes = [{ colour: inks[0] }, new Stamp({ colour: inks[1] })];
    for (const node of nodes) played(Tween.colour(node, new Ink({ r: 0 }), 1), 0.5);
    expect([...nodes.map((node) => node.colour.r), ...inks.map((ink) => ink.r)]).toEqual([0.5, 0.5, 0.5, 1]);
  });

  it.each([
    ['a whole tween', (node) => tween(node, 'position', { x: 8 }, 1)],
    ['a path', (node) => tween(node, 'position.x', 8, 1)],
    ['a punch', (node) => punch(node, 'position', 8, 1)],
  ])('is_constant keeps a singleton from %s, and no other instance', (_, move) => {
    const Point = class_with({ x: 0, y: 0 });
    const [ZERO, own] = [new Point(), new Point()];
    adapt(Point, { value: { is_constant: (point) => point === ZERO } });
    const nodes = [{ position: ZERO }, { position: own }];
    for (const node of nodes) played(move(node), 0.125);
    expect(ZERO).toEqual(new Point());
    expect(own.x).toBeGreaterThan(0);
    expect(nodes[0].position).toStrictEqual(own);
  });

  it('copy makes the replacement for a class that a shallow copy would break', () => {
    class Level {
      #gain;
      constructor(gain) {
        this.#gain = gain;
      }
      get gain() {
        return this.#gain;
      }
      set gain(gain) {
        this.#gain = gain;
      }
    }
    adapt(Level, { value: { channels: ['gain'], write: 'replace', copy: (level) => new Level(level.gain) } });
    const silence = new Level(0);
    const mixer = { level: silence };
    played(tween(mixer, 'level', new Level(8), 1), 0.5);
    expect([mixer.level.gain, silence.gain]).toEqual([4, 0]);
  });
});

describe('refusals', () => {
  it.each([
    ['isAlive', { isAlive: () => true }],
    ['sameAs', { properties: { x: { sameAs: 'position.x' } } }],
    ['chanels', { value: { chanels: ['x'] } }],
    ['inplace', { properties: { x: { write: 'inplace' } } }],
    ['matrix', { value: { kind: 'matrix' } }],
    ['forward', { forward: 'up' }],
    ['is_alive', { is_alive: true }],
  ])('rules with a mistake at %s', (word, rules) => {
    expect_refusal(() => adapt(class_with({}), rules), TYPE_OR_RANGE, ['adapt', word]);
  });

  it.each([null, 'Sprite', { x: 0 }])('%j in place of a class', (subject) => {
    expect_refusal(() => adapt(subject, {}), TypeError, ['adapt', 'class']);
  });

  it('a refused call changes nothing', () => {
    const Node = class_with({});
    expect_refusal(() => adapt(Node, { is_alive: () => false, colour: true }), TYPE_OR_RANGE, ['colour']);
    expect(is_alive(new Node())).toBe(true);
  });
});

describe('same_as into a permanent vector', () => {
  /** Its `x` and `y` are those of whatever is in `key`. */
  function wrapper_class(key) {
    class Wrapper {
      alpha = 0;
      constructor(inner) {
        this[key] = inner;
      }
      get x() {
        return this[key].x;
      }
      set x(x) {
        this[key].x = x;
      }
      get y() {
        return this[key].y;
      }
      set y(y) {
        this[key].y = y;
      }
    }
    const properties = { [key]: { permanent: true }, x: { same_as: `${key}.x` }, y: { same_as: `${key}.y` } };
    adapt(Wrapper, { properties });
    // The first tween of a class is checked more fully than later ones.
    tween_props(new Wrapper({ x: 0, y: 0 }), { x: 1, y: 1 }, 1);
    return Wrapper;
  }

  const Sprite = wrapper_class('position');
  const Hero = wrapper_class('sprite');

  const WAYS = Object.entries({
    x: ({ sprite }, x, seconds) => tween(sprite, 'x', x, seconds),
    props: ({ sprite }, x, seconds) => tween_props(sprite, { x }, seconds),
    chain: ({ sprite }, x, seconds) => new TweenChain(sprite, 'x').to(x, seconds).wait(0.5).build(),
    path: ({ sprite }, x, seconds) => tween(sprite, 'position.x', x, seconds),
    vector: ({ sprite }, x, seconds) => tween(sprite.position, 'x', x, seconds),
    'outer x': (hero, x, seconds) => tween(hero, 'x', x, seconds),
    'outer props': (hero, x, seconds) => tween_props(hero, { x }, seconds),
  });

  describe.each(WAYS)('a tween by %s', (_, older) => {
    it.each(WAYS)('is taken over by %s', (_name, newer) => {
      const hero = new Hero(new Sprite({ x: 0, y: 0 }));
      const scheduler = strict_scheduler();
      const first = scheduler.start(older(hero, 40, 4));
      scheduler.tick(1);
      const second = scheduler.start(newer(hero, 2, 1));
      expect(trace(scheduler, [0.5, 0.5, 1, 2], () => hero.x)).toEqual([6, 2, 2, 2]);
      expect([first.result, second.result]).toEqual([false, true]);
    });

    it.each([
      ['the sprite', (sprite) => [sprite]],
      ['x', (sprite) => [sprite, 'x']],
      ['position', (sprite) => [sprite, 'position']],
      ['the vector', (sprite) => [sprite.position]],
    ])('is stopped by a release of %s', (_name, released) => {
      const hero = new Hero(new Sprite({ x: 0, y: 0 }));
      const scheduler = strict_scheduler();
      scheduler.start(older(hero, 40, 4));
      scheduler.tick(1);
      scheduler.release(...released(hero.sprite));
      scheduler.tick(1);
      expect(hero.x).toBe(10);
    });
  });

  it('tween_props keeps the properties that are not taken over', () => {
    const sprite = new Sprite({ x: 0, y: 0 });
    const scheduler = strict_scheduler();
    const task = scheduler.start(tween_props(sprite, { x: 40, alpha: 1, y: 80 }, 4, { from: { y: 40 } }));
    scheduler.tick(1);
    scheduler.start(tween(sprite, 'position.x', 2, 1));
    expect(trace(scheduler, [1, 2], () => [sprite.x, sprite.y, sprite.alpha])).toEqual([
      [2, 60, 0.5],
      [2, 80, 1],
    ]);
    expect(task.result).toBe(true);
  });

  it('two objects that share the vector share its channels', () => {
    const position = { x: 0, y: 0 };
    const tweens = [tween(new Sprite(position), 'x', 40, 4), tween(new Sprite(position), 'x', 2, 1)];
    expect([...contest(...tweens), position.x]).toEqual([false, true, 2]);
  });
});
