import { all, cue, follow, fork, join, race, skip_on, skippable, tween, unskippable, until } from 'cotween';
import { wait, wait_event, wait_for } from 'cotween';
import { ask, mark, record, remember } from 'cotween/replay';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { make_game, paid } from './toll.js';

/** `question(id)` is an ask, which `resolvers[id](value)` answers. */
function make_questions() {
  const resolvers = {};
  const question = (id) => ask(id, () => wait_for((resolve) => void (resolvers[id] = resolve)));
  return { question, resolvers };
}

/** Loads a scene's save in another game. `script_for` makes the script for a game. */
function load(scene, script_for = (game) => game.toll) {
  const game = make_game();
  return { game, scene: game.record(script_for(game), { from: JSON.stringify(scene.save()) }) };
}

describe('save and load', () => {
  test('in mid-tween, with no body run and no cue heard', () => {
    const first = paid();
    const { game, scene } = load(first.scene);
    expect(game.world).toEqual({ x: 125, gold: 5, mood: first.game.world.mood });
    expect([scene.time, game.asked, game.sounds, game.scheduler.time]).toEqual([4, 0, [], 0]);
    expect(scene.marks).toEqual([{ name: 'gate', time: 2 }]);
    expect(scene.answers).toEqual([{ id: 'toll', time: 3, value: 'Pay' }]);
    game.tick(5);
    expect([scene.task.result, scene.time, game.world.x]).toEqual(['Pay', 7, 200]);
    expect(load(scene).scene.task.result).toBe('Pay');
  });

  test('an open ask is asked again, with its own cues', () => {
    const script_for = (game) => () =>
      ask('toll', function* () {
        yield* cue(() => game.sounds.push('well?'));
        return yield* game.choose();
      });
    const first = make_game();
    const saved = first.record(script_for(first));
    first.tick(2);
    const { game, scene } = load(saved, script_for);
    expect([game.asked, game.sounds]).toEqual([1, ['well?']]);
    game.tick(1);
    game.answer('Run');
    expect(load(scene, script_for).scene.answers).toEqual([{ id: 'toll', time: 3, value: 'Run' }]);
  });

  test('an ask that lost a race does not take the answer of the next', () => {
    const script_for = (game) => () =>
      (function* () {
        return [yield* race([ask('toll', game.choose), wait(1)]), yield* ask('toll', game.choose)];
      })();
    const game = make_game();
    const scene = game.record(script_for(game));
    game.tick(1.5);
    game.answer('Pay');
    expect(load(scene, script_for).scene.task.result).toEqual([undefined, 'Pay']);
  });

  test('an answer comes after the other events of its instant', () => {
    const script = () =>
      race([
        ask('slow', () => wait(1)),
        (function* () {
          yield* wait(1);
          return 'timeout';
        })(),
      ]);
    const game = make_game();
    const scene = game.record(script);
    game.tick(1);
    expect([scene.task.result, load(scene, () => script).scene.task.result]).toEqual(['timeout', 'timeout']);
  });

  test('an answer to a fork at speed 0 keeps its time, and its turn', () => {
    const game = make_game();
    const { question, resolvers } = make_questions();
    function* script() {
      (yield* fork(question('stopped'))).speed = 0;
      yield* question('moving');
      yield* wait(5);
    }
    const scene = game.record(script);
    game.tick(1);
    resolvers.moving(1);
    resolvers.stopped(2);
    game.tick(1);
    const answers = [
      { id: 'moving', time: 1, value: 1 },
      { id: 'stopped', time: 1, value: 2 },
    ];
    expect([scene.answers, load(scene, () => script).scene.answers]).toEqual([answers, answers]);
  });

  test('an answer to a fork that has just been skipped ahead keeps its turn', () => {
    const game = make_game();
    const { question, resolvers } = make_questions();
    let side;
    function* aside() {
      yield* fork(question('skipped'));
      yield* wait(5);
    }
    function* script() {
      side = yield* fork(aside);
      yield* question('main');
      yield* wait(5);
    }
    const scene = game.record(script);
    game.tick(1);
    side.skip(2);
    resolvers.main(1);
    resolvers.skipped(2);
    game.tick(1);
    const answers = [
      { id: 'main', time: 1, value: 1 },
      { id: 'skipped', time: 1, value: 2 },
    ];
    expect([scene.answers, load(scene, () => script).scene.answers]).toEqual([answers, answers]);
  });

  test("an ask that changes in the middle of its fork's skip loads exactly", () => {
    let side;
    function* script() {
      side = yield* fork(ask('timer', wait(1)));
      yield* wait(5);
    }
    const scene = make_game().record(script);
    side.skip();
    expect([load(scene, () => script).scene.fit, side.state, side.time]).toEqual(['exact', 'done', 1]);
  });

  test('a save at the instant of a takeover from a paused fork has all of that instant', () => {
    const game = make_game();
    function* script() {
      const node = { x: 0 };
      (yield* fork(follow(node, 'x', () => 1))).pause();
      yield* wait(1);
      yield* fork(tween(node, 'x', 5, 1));
      yield* mark('taken');
      yield* wait(5);
    }
    const scene = game.record(script);
    game.tick(1);
    expect(load(scene, () => script).scene.marks).toEqual([{ name: 'taken', time: 1 }]);
  });

  test('answers are values: nothing shares them with the journal', () => {
    const game = make_game();
    const scene = game.record(function* (world) {
      const bag = yield* ask('bag', game.choose);
      world.count = bag.items.push('sword');
    });
    const given = { items: ['map'] };
    game.answer(given);
    expect(given).toEqual({ items: ['map'] });
    given.items.push('rope');
    scene.answers[0].value.items.push('rope');
    scene.save().journal.at(-1).value.items.push('rope');
    for (const _ of [1, 2]) scene.seek(0);
    expect([game.world.count, scene.answers[0].value]).toEqual([2, { items: ['map'] }]);
  });

  test('an error that the script caught is thrown again', async () => {
    let calls = 0;
    function* script() {
      try {
        yield* ask('load', () => wait_for(Promise.reject(new RangeError(`404 on call ${++calls}`))));
      } catch (error) {
        return String(error);
      }
    }
    const game = make_game();
    const scene = game.record(script);
    await Promise.resolve();
    game.tick(1);
    expect(load(scene, () => script).scene.task.result).toBe('RangeError: 404 on call 1');
  });

  test('a script that waits for frames loads, though it keeps other time at 60 Hz', () => {
    const script_for = (game) =>
      function* () {
        for (let round = 0; round < 20; round++) for (let time = 0; time < 0.02;) time += yield;
        return yield* ask('toll', game.choose);
      };
    const game = make_game();
    const scene = game.record(script_for(game));
    while (!game.resolve) game.tick(1 / 144);
    game.answer('Pay');
    const loaded = load(scene, script_for).scene;
    expect([loaded.task.result, loaded.time]).toEqual(['Pay', expect.closeTo(40 / 60)]);
  });

  test('on a paused child scheduler, it loads and then stands still', () => {
    const game = make_game();
    const child = game.scheduler.child();
    child.paused = true;
    const scene = record(child, game.toll, { setup: game.setup, from: paid().scene.save() });
    game.tick(1);
    expect([scene.time, game.world.x, child.size]).toEqual([4, 125, 1]);
    child.paused = false;
    game.tick(1);
    expect(game.world.x).toBe(150);
  });

  test("a script that times the player with its scheduler's time measures the same in a replay", () => {
    const script_for = (game) =>
      function* () {
        yield* wait(1);
        const start = game.scheduler.time;
        yield* ask('toll', game.choose);
        return game.scheduler.time - start;
      };
    const game = make_game();
    game.tick(7);
    const scene = game.record(script_for(game));
    game.tick(2);
    scene.task.pause();
    game.tick(10);
    scene.task.resume();
    game.tick(1.5);
    game.answer('Pay');
    expect([scene.task.result, load(scene, script_for).scene.task.result]).toEqual([2.5, 2.5]);
    expect(game.scheduler.time).toBe(20.5);
  });

  test('a script can save from a cue', () => {
    const saves = [];
    const game = make_game();
    function* script(world) {
      yield* tween(world, 'x', 100, 2);
      yield* cue(() => saves.push(scene.save()));
      yield* tween(world, 'x', 0, 2);
    }
    const scene = game.record(script);
    game.tick(3);
    scene.task.cancel();
    expect([game.record(script, { from: saves[0] }).time, game.world.x, saves.length]).toEqual([2, 100, 1]);
  });
});

describe('skips', () => {
  test('a skip that has ended by itself does not hold up a later control at its last instant', () => {
    const script_for = (game) =>
      function* () {
        const node = { x: 0 };
        game.log = [];
        yield* wait(1);
        game.guard = yield* fork(function* () {
          yield* unskippable(follow(node, 'x', () => 5));
          game.log.push('taken over');
        });
        yield* remember('die', () => 4);
        yield* tween(node, 'x', 1, 1);
      };
    const first = make_game();
    const original = first.record(script_for(first));
    // The skip stops at the fork, which is then due to go on. It is cancelled before it can.
    original.task.skip();
    first.guard.cancel();
    const { game, scene } = load(original, script_for);
    expect([original.time, first.log, first.guard.state]).toEqual([1, [], 'cancelled']);
    expect([scene.time, game.log, game.guard.state]).toEqual([1, [], 'cancelled']);
  });

  function* script(world) {
    yield* skippable(tween(world, 'x', 100, 10));
    yield* unskippable(wait(1));
    yield* tween(world, 'gold', 0, 10);
  }

  test('a replay is not a skip', () => {
    const game = make_game();
    const scene = game.record(script);
    game.tick(12);
    expect(load(scene, () => script).game.world).toEqual({ x: 100, gold: 9 });
  });

  test("the player's skip is repeated", () => {
    const game = make_game();
    const scene = game.record(script);
    game.tick(2);
    scene.task.skip();
    game.tick(2);
    expect(load(scene, () => script).game.world).toEqual({ x: 20, gold: 9 });
  });

  test('a skip that waits for an answer still does after a load', () => {
    const first = make_game().record();
    first.task.skip();
    const { game, scene } = load(first);
    game.answer('Pay');
    expect([scene.task.state, scene.time]).toEqual(['done', 6]);
  });

  test('a skip passes an ask whose body it can pass', () => {
    const script_for = (game) => () => all([ask('a', () => skippable(game.choose)), ask('b', () => wait(3))]);
    const game = make_game();
    const scene = game.record(script_for(game));
    scene.task.skip();
    expect([scene.task.state, scene.time, load(scene, script_for).scene.time]).toEqual(['done', 3, 3]);
  });

  test('a waiting skip of the whole task lets a skip of one part finish first', () => {
    const game = make_game();
    function* line() {
      yield* game.choose();
      yield* wait(1);
      yield* wait(1);
    }
    const task = game.scheduler.start(skip_on(wait(0), line));
    task.skip(100);
    game.answer('Next');
    expect([task.state, task.time]).toEqual(['done', 0]);
  });
});

describe('seek', () => {
  test('goes either way, by time or by mark, in silence', () => {
    const { game, scene } = paid();
    const xs = [1, 3.5, 'gate', 0, 4].map((to) => (scene.seek(to), [game.world.x, game.world.gold, scene.length]));
    expect(xs).toEqual([50, 112.5, 100, 0, 125].map((x) => [x, x > 100 ? 5 : 10, 4]));
    expect([game.sounds, game.scheduler.size]).toEqual([['halt'], 1]);
  });

  test('cancels the old task before setup, and its finally blocks are silent', () => {
    const game = make_game();
    const log = [];
    function* script() {
      try {
        yield* wait(5);
      } finally {
        log.push(`finally ${game.scheduler.skipping}`);
        yield* cue(() => log.push('sound'));
      }
    }
    game.record(script, { setup: () => log.push('setup') }).seek(1);
    expect([log, game.scheduler.skipping]).toEqual([['setup', 'finally true', 'setup'], false]);
  });

  test('play that goes on after a seek back asks afresh', () => {
    const { game, scene } = paid();
    scene.seek(1);
    game.tick(1.5);
    expect([game.asked, game.sounds, scene.length]).toEqual([2, ['halt', 'halt'], 4]);
    game.answer('Run', 0.5);
    expect(scene.length).toBe(3);
    scene.seek(2.75);
    expect([game.world.x, game.world.gold]).toEqual([125, 10]);
  });

  test('past the recording it stops at an ask, and does not go on after the answer', () => {
    const game = make_game();
    const scene = game.record();
    scene.seek(100);
    expect([scene.time, game.sounds]).toEqual([2, []]);
    game.answer('Pay', 1);
    expect(game.world.x).toBe(125);
  });

  test('finds a mark that has not been passed', () => {
    const game = make_game();
    function* script(world) {
      yield* all([
        tween(world, 'x', 100, 10),
        (function* () {
          yield* wait(4);
          yield* mark('here');
        })(),
      ]);
    }
    const scene = game.record(script);
    scene.seek('here');
    expect([scene.time, game.world.x]).toEqual([4, 40]);
    game.tick(1);
    expect(load(scene, () => script).game.world.x).toBe(50);
  });

  test('refuses a mark that the scene does not have, and stays where it was', () => {
    const { game, scene } = paid();
    scene.seek(1);
    expect(() => scene.seek('brigde')).toThrow("no mark 'brigde'; it has 'gate', 'bridge'");
    expect([scene.time, scene.length, game.world.x]).toEqual([1, 4, 50]);
  });

  test("keeps the task's pause and speed, also by way of its end", () => {
    const { scene } = paid();
    scene.task.speed = 2;
    scene.task.pause();
    scene.seek(100);
    expect(scene.task.state).toBe('done');
    scene.seek(1);
    expect([scene.task.state, scene.task.speed]).toEqual(['paused', 2]);
  });
});

test('back asks the last question again, and then the one before', () => {
  const game = make_game();
  const scene = game.record(function* () {
    for (;;) {
      yield* wait(1);
      yield* ask('toll', game.choose);
      yield* ask('ready', () => until(() => true));
    }
  });
  const state = () => [
    scene.time,
    scene.length,
    scene.answers.filter(({ id }) => id === 'toll').map(({ value }) => value),
  ];
  game.tick(2);
  game.answer('one', 2);
  game.answer('two', 0.5);
  expect([scene.back(), ...state()]).toEqual([true, 3, 3, ['one']]);
  expect([scene.back(), ...state()]).toEqual([true, 1, 1, []]);
  expect([scene.back(), ...state()]).toEqual([false, 1, 1, []]);
  game.answer('three');
  expect(state()).toEqual([1, 1, ['three']]);
});

describe('reload', () => {
  const edited = (game, id) =>
    function* (world) {
      yield* wait(1);
      world.answer = yield* ask(id, game.choose);
      yield* tween(world, 'x', 400, 4);
    };

  test('runs to the same place, and each answer takes as long as it took', () => {
    const { game, scene } = paid();
    scene.reload(edited(game, 'toll'));
    expect([scene.time, game.world, game.asked]).toEqual([3, { x: 100, gold: 10, answer: 'Pay' }, 1]);
  });

  test('goes live at the first ask that is new', () => {
    const { game, scene } = paid();
    scene.reload(edited(game, 'fee'));
    expect([scene.time, game.asked]).toEqual([1, 2]);
    game.answer('Run', 1);
    expect(load(scene, (other) => edited(other, 'fee')).game.world).toEqual({ x: 100, gold: 10, answer: 'Run' });
  });

  test('keeps its place through an edit that fails', () => {
    const { game, scene } = paid();
    scene.reload((world) => all([wait(1), () => tween(world, 'y', 1, 1)]));
    expect([scene.task.state, game.errors.length]).toEqual(['failed', 1]);
    expect(() => scene.reload(() => 5)).toThrow('reload: the script must be a coroutine');
    scene.reload(game.toll);
    expect([scene.time, game.world.x]).toEqual([4, 125]);
  });
});

describe('errors', () => {
  const cycle = {};
  cycle.self = cycle;

  test.each([
    [new Event('click'), 'it is an instance of Event'],
    [{ at: [1, NaN] }, 'its at[1] is NaN'],
    [[undefined], 'its [0] is undefined'],
    [{ go() {} }, 'its go is a function'],
    [1n, 'it is the BigInt 1'],
    [cycle, 'its self contains itself'],
  ])('answer %# is not JSON, and there is then no save to overwrite the last', (value, problem) => {
    const game = make_game();
    const scene = game.record();
    game.tick(2);
    game.answer(value);
    expect(game.errors[0].message).toContain(`ask('toll'): the answer is not JSON: ${problem}`);
    expect(() => scene.save()).toThrow('save: the scene has failed');
    scene.reload(game.toll);
    game.answer('Run', 1);
    expect(scene.task.result).toBe('Run');
  });

  test.each([
    ['wait_event', () => wait_event(new EventTarget(), 'click')],
    ['wait_for', () => wait_for(Promise.resolve())],
    ['until', () => until(() => true)],
    ['join', ({ scheduler }) => join(scheduler.start(wait(1)))],
  ])('%s is refused outside an ask, in a fork too', (name, make) => {
    const game = make_game();
    game.record(function* () {
      yield* fork(make(game));
    });
    expect(game.errors.map(({ message }) => message)).toEqual([
      expect.stringMatching(new RegExp(`^${name}: a recorded scene cannot replay .*put it in an ask`)),
    ]);
  });

  test.each([
    [(game) => record({}, game.toll, game), 'the scheduler must be a Scheduler'],
    [(game) => game.record(game.toll({})), 'pass intro, not intro()'],
    [(game) => record(game.scheduler, game.toll), 'options must be an object'],
    [(game) => record(game.scheduler, game.toll, {}), 'setup must be a function'],
    [(game) => game.record(game.toll, { save: {} }), "unknown option 'save'"],
    [(game) => game.record(game.toll, { version: NaN }), 'version must be'],
    [(game) => game.record().seek(-1), 'seek: the time must be a finite number, 0 or more'],
    [(game) => game.record().reload(), 'reload: the script must be a function'],
    [(game) => ask(game.choose), 'ask: the id must be a string'],
    [() => ask('toll', 5), "ask('toll'): the script must be a coroutine"],
    [() => remember('mood', 0.5), "remember('mood'): the second argument must be a function"],
    [() => mark(), 'mark: the name must be a string'],
  ])('bad call %#', (call, message) => {
    expect(() => call(make_game())).toThrow(message);
  });

  test('a scene cannot seek from inside itself', () => {
    const game = make_game();
    const scene = game.record(function* () {
      yield* wait(1);
      scene.seek(0);
    });
    game.tick(1);
    expect(game.errors[0].message).toContain('seek: called from inside the scene');
  });
});

test('outside a recording, ask, remember and mark just run', () => {
  const game = make_game();
  game.record(() => wait(10));
  const task = game.scheduler.start(game.toll(game.setup()));
  const event = new Event('click');
  game.tick(2);
  game.answer(event, 1);
  expect([task.result, game.world.x, typeof game.world.mood]).toEqual([event, 200, 'number']);
});

test('a scene on a disposed scheduler runs nothing', () => {
  const { game, scene } = paid();
  game.scheduler.dispose();
  scene.seek(1);
  expect([scene.task.state, game.record().task.state, game.setups]).toEqual(['cancelled', 'cancelled', 1]);
  expect(() => scene.save()).toThrow('save: the scene has not run');
});

test('the other entries bring none of it', async () => {
  const { metafile } = await build({
    entryPoints: ['lib/index.ts', 'lib/inspector/index.ts', 'lib/ecs/index.ts'],
    outdir: 'unused',
    bundle: true,
    metafile: true,
    write: false,
  });
  expect(Object.keys(metafile.inputs)).toContain('lib/scheduler.ts');
  expect(Object.keys(metafile.inputs).filter((path) => path.includes('replay/'))).toEqual([]);
});
