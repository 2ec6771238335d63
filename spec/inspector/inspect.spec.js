import * as cotween from 'cotween';
import { format_tree, inspect, mount_inspector } from 'cotween/inspector';
import { describe, expect, it } from 'vitest';
import { strict_scheduler } from '../support/schedulers.js';
import { in_script } from '../support/scripts.js';

const { Timeline, TweenChain, all, fork, join, loop, race, sequence, stagger, tween, tween_props, tween_value } =
  cotween;
const { follow_path, punch, shake, spline_path, spring, unskippable, until, wait, wait_event, wait_for } = cotween;

const make_hero = () => ({ name: 'hero', x: 0, y: 0, position: { x: 0, y: 0 } });

/** The node of a lone task, some seconds in. */
function node_of(script, seconds = 0.25) {
  const scheduler = strict_scheduler();
  scheduler.start(script);
  scheduler.tick(seconds);
  return inspect(scheduler).tasks[0];
}

describe('what a task waits for', () => {
  const door_is_open = () => false;
  const waits = (count) => Array.from({ length: count }, (_, index) => wait(0.2 + index));
  function* each_frame() {
    for (;;) yield;
  }

  it.each([
    ['wait, 0.75 s left of 1 s', () => wait(1)],
    ['wait, for ever', () => wait(Infinity)],
    ['the next frame', each_frame],
    ['until door_is_open', () => until(door_is_open)],
    ['until () => waits.length > 5', () => until(() => waits.length > 5)],
    ['a promise', () => wait_for(new Promise(() => {}))],
    ['a callback', () => wait_for(() => {})],
    ['the event click', () => wait_event(new EventTarget(), 'click')],
    ['all, 2 of 3 left', () => all(waits(3))],
    ['stagger, 2 of 3 left', () => stagger(1, waits(3))],
    ['sequence, step 2 of 3', () => sequence(waits(3))],
    ['loop, round 3', () => loop(() => wait(0.1))],
    ['race', () => race([wait(1), wait(2)])],
    ['unskippable', () => unskippable(wait(1))],
  ])('%s', (words, script) => expect(node_of(script).waits_for).toBe(words));

  it('shows no branch under until', () =>
    expect(node_of(until(door_is_open))).toMatchObject({ children: [], omitted: 0 }));
});

describe('what is moving', () => {
  const line = () =>
    spline_path([
      { x: 0, y: 0 },
      { x: 9, y: 0 },
    ]);

  it.each([
    ['tween hero.x', 0.25, (hero) => tween(hero, 'x', 9, 1, 'ease_in_quad')],
    ['tween hero.position.x', 0.25, (hero) => tween(hero, 'position.x', 9, { speed: 9 })],
    ['tween hero.x, starts in 0.75 s', 0, (hero) => tween(hero, 'x', 9, { speed: 9 }, { delay: 1 })],
    ['tween hero.x, cycle 2 of 3', 0.25, (hero) => tween(hero, 'x', 9, 0.2, { repeat: 3 })],
    ['tween hero.x, cycle 2', 0.25, (hero) => tween(hero, 'x', 9, 0.2, { repeat: Infinity })],
    ['tween hero.x, holding', 0.25, (hero) => new TweenChain(hero, 'x').wait(1).to(1, 1).build()],
    ['tween_props hero (x, y)', 0.25, (hero) => tween_props(hero, { x: 1, y: 1 }, 1)],
    ['tween_value a setter', 0.25, () => tween_value(0, 1, 1, () => {})],
    ['spring hero.x', expect.any(Number), (hero) => spring(hero, 'x', 9)],
    ['follow_path hero.position', 0.25, (hero) => follow_path(hero, 'position', line(), 1)],
    ['follow_path hero (x, y)', 0.25, (hero) => follow_path(hero, ['x', 'y'], line(), 1)],
    [
      'timeline hero, at 0.25 s of 2 s',
      0.125,
      (hero) => new Timeline().add(hero, 'x', 1, 1).add(hero, 'y', 1, 1).play(),
    ],
    [
      'timeline hero, at 0.75 s of 1 s, reversed',
      0.75,
      (hero) => new Timeline().add(hero, 'x', 1, 1).seek(1).reverse().play(),
    ],
    ['timeline hero, at 0.25 s', 0, (hero) => new Timeline().add(hero, 'x', 1, 1, { repeat: -1 }).play()],
    ['shake hero.position', 0.25, (hero) => shake(hero, 'position', 3, 1)],
    ['punch hero.x', 0.25, (hero) => punch(hero, 'x', 3, 1)],
  ])('%s', (waits_for, progress, make) => {
    const near = typeof progress === 'number' ? expect.closeTo(progress) : progress;
    expect(node_of(make(make_hero()))).toMatchObject({ waits_for, motion: { progress: near } });
  });

  it('gives the target and the property', () => {
    const { motion } = node_of(tween(make_hero(), 'position', 4, 1));
    expect(motion).toEqual({ kind: 'tween', target: 'hero', property: 'position', progress: 0.25 });
  });

  it('names a target by its label, name, class or keys', () => {
    class Coin {
      x = 0;
    }
    class Touchy extends Coin {
      get label() {
        throw new Error('destroyed');
      }
    }
    const things = [{ label: 'door', x: 0 }, new Coin(), { x: 0, y: 0 }, new Touchy()];
    const names = things.map((thing) => node_of(tween(thing, 'x', 1, 1)).motion.target);
    expect(names).toEqual(['door', 'Coin', '{ x, y }', 'an object']);
    expect(node_of(tween(new Float32Array(3), 1, 1, 1)).waits_for).toBe('tween Float32Array(3).1');
  });

  it('marks a tween that has been taken over', () => {
    const scheduler = strict_scheduler();
    const hero = make_hero();
    scheduler.start(in_script(tween(hero, 'x', 1, 1)));
    scheduler.start(tween(hero, 'x', 2, 1));
    expect(inspect(scheduler).tasks.map((task) => task.waits_for)).toEqual(['tween hero.x, silenced', 'tween hero.x']);
  });
});

function play_intro() {
  const scheduler = strict_scheduler();
  const hero = make_hero();
  const rain = () => wait(9);
  function* intro() {
    const weather = yield* fork(rain);
    yield* all([tween(hero, 'x', 9, 2), join(weather)]);
  }
  const task = scheduler.start(intro, { owner: hero, key: 'walk' });
  scheduler.start(wait(3));
  scheduler.tick(0.5);
  return { scheduler, task };
}

describe('inspect', () => {
  it('gives tasks, forks and branches as plain data', () => {
    const tree = inspect(play_intro().scheduler);
    expect(JSON.parse(JSON.stringify(tree))).toStrictEqual(tree);
    expect(tree).toMatchObject({ time: 0.5, paused: false, speed: 1, size: 2, omitted: 0 });
    expect(tree.tasks[0]).toMatchObject({ kind: 'task', name: 'intro', state: 'running', time: 0.5, owner: 'hero' });
    expect(tree.tasks[0].children.map((child) => child.kind)).toEqual(['fork', 'branch', 'branch']);
  });

  it('shows all below a paused task as paused, on its own clock', () => {
    const { scheduler, task } = play_intro();
    task.pause();
    scheduler.tick(1);
    const [rain] = inspect(scheduler).tasks[0].children;
    expect(rain).toMatchObject({ state: 'paused', waits_for: 'wait, 8.5 s left of 9 s' });
  });

  it('shows a skip that waits for the player', () => {
    const scheduler = strict_scheduler();
    scheduler.start(wait_event(new EventTarget(), 'key')).skip();
    expect(inspect(scheduler).tasks[0].skipping).toBe(true);
  });

  it('can be called from a script and from a hook', () => {
    const scheduler = strict_scheduler();
    const seen = [];
    const look = () => seen.push(inspect(scheduler).tasks[0].waits_for);
    scheduler.start(function* () {
      look();
      yield* tween(make_hero(), 'x', 1, 1, { on_complete: look });
    });
    scheduler.tick(1);
    expect(seen).toEqual(['nothing', 'tween hero.x']);
  });

  it('lists no more than the limit, and counts the rest', () => {
    const scheduler = strict_scheduler();
    for (let index = 0; index < 100_000; index++) scheduler.start(wait(1));
    const { tasks, omitted } = inspect(scheduler, { limit: 10 });
    expect([tasks.length, omitted]).toEqual([10, 99_990]);
  });

  it('refuses bad input', () => {
    const scheduler = strict_scheduler();
    expect(() => inspect({})).toThrow(/inspect: the scheduler must be a Scheduler/);
    expect(() => inspect(scheduler, { limit: -1 })).toThrow(RangeError);
    expect(() => inspect(scheduler, { max: 1 })).toThrow(/unknown option/);
    expect(() => format_tree(scheduler)).toThrow(/what inspect\(scheduler\) returns/);
    expect(() => mount_inspector(scheduler, null)).toThrow(/a DOM element of a page, got null/);
  });
});

describe('format_tree', () => {
  it('prints a line for each node', () => {
    const { scheduler, task } = play_intro();
    task.speed = 2;
    expect(format_tree(inspect(scheduler)).split('\n')).toEqual([
      '2 tasks at 0.5 s',
      '├─ intro [speed 2, owner hero, key walk]: all, 2 of 2 left',
      '│  ├─ fork rain: wait, 8.5 s left of 9 s',
      '│  ├─ tween hero.x, 25%',
      "│  └─ the end of 'rain'",
      '└─ task: wait, 2.5 s left of 3 s',
    ]);
  });

  it('says what was left out', () => {
    const lines = format_tree(inspect(play_intro().scheduler, { limit: 2 })).split('\n');
    expect(lines.slice(-2)).toEqual(['│  └─ … 2 more', '└─ … 1 more']);
  });

  it('prints an idle scheduler', () => {
    const scheduler = Object.assign(strict_scheduler(), { paused: true, speed: 0.5 });
    expect(format_tree(inspect(scheduler))).toBe('0 tasks at 0 s, paused, speed 0.5');
  });
});
