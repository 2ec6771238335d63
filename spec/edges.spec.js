import { Scheduler, Tween, TweenChain, all, lerp_colour, lerp_oklab, lerp_round, punch, race, sequence } from 'cotween';
import { shake, spring, tween, tween_props, tween_value, until, wait, wait_for } from 'cotween';
import { TweenSystem } from 'cotween/ecs';
import { describe, expect, it } from 'vitest';
import { expect_refusal, near } from './support/assertions.js';
import { recording_scheduler, strict_scheduler, tick_times } from './support/schedulers.js';

function played(coroutine, seconds) {
  const scheduler = strict_scheduler();
  const task = scheduler.start(coroutine);
  scheduler.tick(seconds);
  return task;
}

describe('unusual values', () => {
  it('moves only the named indices of a long array', () => {
    const node = { list: Array(40).fill(0) };
    const evens = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [index * 2, 10]));
    played(tween(node, 'list', evens, 1), 0.5);
    expect(node.list).toEqual(Array.from({ length: 40 }, (_, index) => (index % 2 ? 0 : 5)));
  });

  it('moves every public number of an instance target', () => {
    class Circle {
      constructor(x, y, radius) {
        Object.assign(this, { x, y, radius });
      }
    }
    const node = { area: new Circle(0, 0, 0) };
    played(tween(node, 'area', new Circle(2, 4, 6), 1), 0.5);
    expect(node.area).toEqual(new Circle(1, 2, 3));
  });

  it('moves thousands of properties of one object, among thousands of other tweens that come and go', () => {
    const scheduler = strict_scheduler();
    const fill = (value) => Object.fromEntries(Array.from({ length: 2500 }, (_, index) => [`p${index}`, value]));
    const [wide, first, second] = [fill(0), fill(0), fill(0)];
    for (const key in first) scheduler.start(tween(first, key, 8, 1));
    scheduler.start(tween_props(wide, fill(8), 4));
    tick_times(scheduler, 2, 1);
    for (const key in second) scheduler.start(tween(second, key, 8, 4));
    scheduler.tick(1);
    expect([wide, first, second]).toEqual([fill(6), fill(8), fill(2)]);
  });

  it('leaves a shared { x, y, w, h } alone', () => {
    const home = { x: 0, y: 0, w: 2, h: 2 };
    const node = { box: home };
    played(tween(node, 'box', { h: 4 }, 1), 1);
    expect([node.box.h, home.h]).toEqual([4, 2]);
  });

  it.each([
    [[1, 0, 0], 'blue', lerp_colour, [0, 0, 1]],
    [[1, 0, 0, 0.5], [0, 0, 1], lerp_oklab, [0, 0, 1, 1]],
    [{ x: 1, y: 2 }, { x: 5 }, (from, to, t) => ({ x: from.x + (to.x - from.x) * t, y: -1 }), { x: 5, y: 2 }],
  ])('keeps the form of %j when a lerp takes it to %j', (value, target, lerp, end) => {
    const node = { value };
    played(tween(node, 'value', target, 1, { lerp }), 1);
    expect(node.value).toEqual(near(end, 5));
  });

  it.each([
    ['a path into a tuple', (node) => tween(node, 'colour.0', 0, 1, 'back.out'), (node) => node.colour[0]],
    ['a colour given directly', (node) => tween(node.rgb, 'r', 0, 1, 'back.out'), (node) => node.rgb.r],
    ['tween_props', (node) => tween_props(node.rgb, { r: 0 }, 1, 'back.out'), (node) => node.rgb.r],
  ])('clamps a colour channel reached by %s', (_name, make, read) => {
    const node = { colour: [1, 1, 1], rgb: { r: 1, g: 1, b: 1 } };
    played(make(node), 0.6);
    expect(read(node)).toBe(0);
  });

  it.each([
    [1, 0],
    [0, 3],
  ])('takes the true distance from %d to %d under a speed and lerp_round', (x, target) => {
    expect(played(tween({ x }, 'x', target, { speed: 1 }, { lerp: lerp_round }), 9).time).toBe(Math.abs(target - x));
  });

  it('refuses options inside a speed', () => {
    expect_refusal(() => tween({ x: 0 }, 'x', 1, { speed: 1, easing: 'quad.out' }), TypeError, ['easing']);
  });
});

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

  it.each(['', '1'])('fade a style whose opacity is %j', (opacity) => {
    const style = { opacity };
    played(Tween.alpha(style, 0, 1), 0.25);
    expect(style.opacity).toBe('0.75');
  });
});

describe('a chain', () => {
  it('does not ask a function target before its step', () => {
    const node = { x: 0 };
    let enemy = null;
    played(
      new TweenChain(node, 'x')
        .to(5, 1)
        .call(() => (enemy = { x: 9 }))
        .to(() => enemy.x, 1)
        .build(),
      1.5,
    );
    expect(node.x).toBe(7);
  });

  it('follows its path afresh for each step', () => {
    const node = { material: { shine: 0 } };
    played(
      new TweenChain(node, 'material.shine')
        .to(1, 1)
        .call(() => (node.material = { shine: 4 }))
        .to(8, 1)
        .build(),
      1.5,
    );
    expect(node.material.shine).toBe(6);
  });
});

describe('a spring with a function target', () => {
  it('moves as one that is started afresh at each change', () => {
    const scheduler = strict_scheduler();
    const [chasing, restarted] = [{ x: 0 }, { x: 0 }];
    let goal = 50;
    const task = scheduler.start(spring(chasing, 'x', () => goal, { bounce: 0.4 }));
    scheduler.start(spring(restarted, 'x', goal, { bounce: 0.4 }));
    goal = -100;
    scheduler.tick(0.1);
    scheduler.start(spring(restarted, 'x', goal, { bounce: 0.4 }));
    scheduler.tick(0.05);
    expect(chasing.x).toBeCloseTo(restarted.x, 5);
    scheduler.tick(0.45);
    expect([chasing.x, task.result]).toEqual([-100, true]);
  });
});

describe('shakes and the game', () => {
  it.each([
    ['is nudged once', (node, frame) => frame === 5 && (node.x += 32), 32],
    ['starts to walk', (node, frame) => frame > 10 && (node.x += 5), 250],
    ['falls', (node, frame) => (node.x += frame * 0.1), 183],
  ])('leave nothing on an object that %s', (_name, update, end) => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    scheduler.start(all([punch(node, 'x', 10, 0.5), shake(node, 'x', 4, 0.7)]));
    for (let frame = 1; frame <= 60; frame++) {
      scheduler.tick(1 / 60);
      update(node, frame);
    }
    expect(node.x).toBeCloseTo(end, 9);
  });

  it('leave in place a vector that a tween was given', () => {
    const node = { position: { x: 0, y: 0 } };
    const scheduler = strict_scheduler();
    scheduler.start(all([tween(node.position, 'x', 10, 1), shake(node, 'position', { y: 1 }, 0.2)]));
    tick_times(scheduler, 10, 0.1);
    expect(node.position).toEqual({ x: 10, y: 0 });
  });
});

describe('the scheduler', () => {
  it('does not ask is_alive about a tween_value', () => {
    let seen;
    const scheduler = new Scheduler({ is_alive: (thing) => thing.active });
    scheduler.start(tween_value(0, 10, 1, (value) => (seen = value)));
    scheduler.tick(0.5);
    expect(seen).toBe(5);
  });

  it.each([true, false])('keeps what the game wrote after the last frame (paused: %s)', (paused) => {
    const scheduler = strict_scheduler();
    const node = { x: 0, y: 0 };
    const tasks = ['x', 'y'].map((key) => scheduler.start(tween(node, key, 10, 1)));
    scheduler.tick(0.5);
    if (paused) tasks.forEach((task) => task.pause());
    node.x = node.y = 100;
    tasks[1].cancel();
    scheduler.start(tween(node, 'x', 110, 1));
    scheduler.tick(0.5);
    expect(node).toEqual({ x: 105, y: 100 });
  });

  it('lets an instant tween in a finally block take over', () => {
    const scheduler = strict_scheduler();
    const node = { x: 0 };
    scheduler.start(tween(node, 'x', 100, 1));
    const task = scheduler.start(function* () {
      try {
        yield* wait(9);
      } finally {
        yield* tween(node, 'x', 5, 0);
      }
    });
    task.cancel();
    scheduler.tick(0.5);
    expect(node.x).toBe(5);
  });

  it('releases the colours of a material with it, and refuses a property that is not there', () => {
    const scheduler = strict_scheduler();
    const mesh = { material: { opacity: 1, color: { r: 1, g: 1, b: 1 } } };
    scheduler.start(tween(mesh, 'material', { opacity: 0, color: { r: 0 } }, 1));
    scheduler.tick(0.5);
    scheduler.release(mesh, 'material');
    scheduler.tick(0.5);
    expect([mesh.material.opacity, mesh.material.color.r]).toEqual([0.5, 0.5]);
    expect_refusal(() => scheduler.release(mesh, 'materail'), TypeError, ['release', 'materail']);
  });

  it('lets a setter cancel the task during the last write of a skipped race', () => {
    const scheduler = strict_scheduler();
    const node = {
      get x() {
        return 0;
      },
      set x(_) {
        task.cancel();
      },
    };
    const task = scheduler.start(sequence([wait(1), race([tween(node, 'x', 1, 2), wait(1)])]));
    task.skip();
    expect([task.state, scheduler.size]).toEqual(['cancelled', 0]);
  });

  it('goes on with a skip that waited on many things', () => {
    const scheduler = strict_scheduler();
    let ready = false;
    const task = scheduler.start(sequence([all(Array.from({ length: 200 }, () => until(() => ready))), wait(60)]));
    task.skip();
    tick_times(scheduler, 3, 0.1);
    expect(task.state).toBe('running');
    ready = true;
    scheduler.tick(0.1);
    expect(task.state).toBe('done');
  });
});

describe('wait_for', () => {
  it('says what to do with an async function', () => {
    const { scheduler, errors } = recording_scheduler();
    scheduler.start(wait_for(async () => 5));
    expect(errors.map(String)).toEqual([expect.stringContaining('pass the promise itself')]);
  });

  it('keeps a rejection that comes before its turn for the script', async () => {
    const { scheduler, errors } = recording_scheduler();
    const broken = new Error('broken');
    scheduler.start(sequence([wait(1), wait_for(Promise.reject(broken))]));
    for (let frame = 0; frame < 2; frame++) {
      await new Promise(setImmediate);
      scheduler.tick(1);
    }
    expect(errors).toEqual([broken]);
  });
});

it('lists a component as unresolved when its path leads through a getter that copies', () => {
  const entity = {
    get position() {
      return { x: 0, y: 0 };
    },
  };
  const component = { target: 'hero', propertyKey: 'position.x', from: 0, to: 1, duration: 1 };
  const system = new TweenSystem({ tweens: () => [component], resolve: () => entity });
  system.update(2);
  expect([system.finished, system.unresolved]).toEqual([[], [component]]);
});
