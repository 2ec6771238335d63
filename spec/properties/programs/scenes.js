/** Random branching scenes for `cotween/replay`, and a player who answers and interferes at random. */
import { Scheduler, all, cue, fork, join, loop, race, skip_on, skippable, unskippable } from 'cotween';
import { Timeline, curve, follow, keyframes, shake, spring, stagger, tween, until, wait, wait_for } from 'cotween';
import { ask, mark, record, remember } from 'cotween/replay';
import fc from 'fast-check';

const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const kind = (name, fields = {}) => fc.record({ kind: fc.constant(name), ...fields }, { noNullPrototype: true });
const few = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength, size: 'max' });

/** The player acts on sixths of a second, where frames end at every rate. So do most events, which makes ties common. */
export const BEAT = 1 / 6;
const seconds = weighted(
  [8, fc.integer({ min: 1, max: 4 }).map((beats) => beats * BEAT)],
  [1, fc.constantFrom(0, 0.1, 0.25)],
  [1, fc.integer({ min: 1, max: 999 }).map((count) => count / 997)],
);
const key = fc.constantFrom('x', 'y', 'z');
const amount = fc.integer({ min: -10, max: 10 }).map((tens) => tens * 10);
const id = fc.constantFrom('a', 'b');
const speed = fc.constantFrom(2, 0.5, 0, 1, 3);
const fork_control = { action: fc.constantFrom('pause', 'resume', 'cancel', 'skip', 'speed'), index: fc.nat(3), speed };

const question = kind('ask', {
  id,
  body: fc.constantFrom('click', 'click', 'click', 'nested', 'skippable', 'unskippable', 'until', 'ready', 'throws'),
});
const timed_question = kind('ask', {
  id,
  body: fc.constantFrom('timeout', 'late', 'late_unskippable', 'timed'),
  seconds,
});

/** The other ways to move a number. */
const FEATURES = {
  additive: (stage, key, to, seconds) => tween(stage, key, to, seconds, { additive: true }),
  keyframes: (stage, key, to, seconds) =>
    keyframes(
      stage,
      key,
      [
        { at: 0.25, value: -to, easing: 'ease-out' },
        { at: 1, value: to },
      ],
      seconds,
    ),
  follow: (stage, key, to, seconds) => race([follow(stage, key, () => to, { duration: 0.3 }), wait(seconds)]),
  timeline(stage, key, to, seconds) {
    const child = new Timeline().add(stage, key, to, seconds + BEAT).add(stage, 'z', -to, BEAT, { at: '<' });
    return new Timeline().add(child, { at: BEAT }).play({ repeat: 2, repeat_mode: 'rewind' });
  },
  ripple(stage, _key, to, seconds) {
    const tweens = ['x', 'y', 'z'].map((key) => tween(stage, key, to, seconds, curve([[0.6, 1.2]])));
    return stagger(BEAT, tweens, { from: 'center', grid: [3, 1] });
  },
};

function nodes(depth, asks) {
  const leaf = weighted(
    [4, kind('wait', { seconds })],
    [
      6,
      kind('tween', {
        key,
        to: amount,
        seconds,
        relative: fc.boolean(),
        repeat: fc.constantFrom(1, 1, 1, 2, Infinity),
      }),
    ],
    [1, kind('spring', { key, to: amount })],
    [1, kind('shake', { seconds })],
    [2, kind('feature', { name: fc.constantFrom(...Object.keys(FEATURES)), key, to: amount, seconds })],
    [7, asks],
    [1, kind('remember', { id })],
    [1, kind('mark', { id })],
    [1, kind('control', fork_control)],
  );
  if (!depth) return leaf;
  const node = nodes(depth - 1, asks);
  const children = few(node, 2, 3);
  return weighted(
    [4, leaf],
    [4, kind('script', { children })],
    [2, kind('all', { children })],
    [2, kind('race', { children })],
    [2, kind('timeout', { body: asks, seconds })],
    [3, kind('branch', { on: weighted([3, asks], [1, kind('remember', { id })]), children })],
    [1, kind('loop', { body: node })],
    [3, kind('fork', { body: node, rest: node, joins: fc.boolean() })],
    [2, kind('skip_on', { trigger: fc.oneof(asks, kind('wait', { seconds })), body: node })],
    [2, kind('skippable', { body: node })],
    [1, kind('unskippable', { body: node })],
  );
}

const move = weighted(
  [8, kind('answer', { index: fc.nat(3), value: fc.nat(5) })],
  [2, kind('skip', { seconds: fc.option(seconds, { nil: undefined, freq: 2 }) })],
  [2, kind('control', fork_control)],
  [1, kind('pace', { of: fc.constantFrom('task', 'child'), speed: fc.constantFrom(1, 2, 0.5, 0, 'pause') })],
);

/** What the player does on each beat. */
export const beats = (most) => few(few(move, 0, 2), 0, most);

/** With `timed`, some asks have timers in their bodies. Those start again after a load, which changes what follows. */
export const scenes = (timed) => few(nodes(2, timed ? weighted([1, question], [1, timed_question]) : question), 1, 4);

function control(forks, { action, index, speed }) {
  const task = forks[index % forks.length];
  if (action !== 'speed') task?.[action](action === 'skip' && speed ? speed / 2 : undefined);
  else if (task) task.speed = speed;
}

function* click(game, name) {
  const question = { name };
  try {
    return yield* wait_for((resolve) => void game.open.add(Object.assign(question, { resolve })));
  } finally {
    game.open.delete(question);
    // A skip answers a question too, if it cuts it short.
    game.answered.add(name);
  }
}

const BODIES = {
  click,
  nested: (game, name) => ask('a', () => click(game, name)),
  skippable: (game, name) => skippable(click(game, name)),
  unskippable: (game, name) => unskippable(click(game, name)),
  *until(game, name) {
    let answer;
    const question = { name, resolve: (value) => (answer ??= value), is_polled: true };
    game.open.add(question);
    try {
      yield* until(() => answer);
    } finally {
      game.open.delete(question);
    }
    return answer;
  },
  ready: () => until(() => true),
  *throws(game, name) {
    throw new Error(`refused ${(yield* click(game, name)).pick}`);
  },
  timed: (_game, _name, seconds) => wait(seconds),
  timeout: (game, name, seconds) => race([click(game, name), wait(seconds)]),
  *late(game, name, seconds) {
    yield* wait(seconds);
    return yield* click(game, name);
  },
  *late_unskippable(game, name, seconds) {
    yield* wait(seconds);
    return yield* unskippable(click(game, name));
  },
};

const NODES = {
  wait: ({ seconds }) => wait(seconds),
  tween: ({ key, to, seconds, relative, repeat }, { stage }) =>
    tween(stage, key, to, repeat > 2 ? seconds + 0.5 : seconds, { relative, repeat, easing: 'in_out_sine' }),
  spring: ({ key, to }, { stage }) => spring(stage, key, to, { duration: 0.3 }),
  shake: ({ seconds }, { stage }) => shake(stage, 'w', 5, seconds),
  feature: ({ name, key, to, seconds }, { stage }) => FEATURES[name](stage, key, to, seconds),
  mark: ({ id }) => mark(id),
  remember: ({ id }, { game }) => remember(id, () => ({ pick: game.dice++ })),
  *ask({ id, body, seconds }, world) {
    const name = world.asks++;
    try {
      return yield* ask(id, () => BODIES[body](world.game, name, seconds));
    } catch (error) {
      return error.message;
    } finally {
      world.closed.add(name);
    }
  },
  *control(node, { forks }) {
    control(forks, node);
  },
  *script({ children }, world) {
    for (const child of children) yield* run(child, world);
  },
  all: ({ children }, world) => all(children.map((child) => run(child, world))),
  race: ({ children }, world) => race(children.map((child) => run(child, world))),
  timeout: ({ body, seconds }, world) => race([run(body, world), wait(seconds)]),
  *branch({ on, children }, world) {
    const answer = yield* run(on, world);
    yield* run(children[(answer?.pick ?? 0) % children.length], world);
    // The journal must have a copy of its own.
    if (answer?.pick !== undefined) answer.pick = -1;
  },
  loop: ({ body }, world) => loop(() => run(body, world), 2),
  *fork({ body, rest, joins }, world) {
    const task = yield* fork(run(body, world));
    world.forks.push(task);
    yield* run(rest, world);
    if (joins) return yield* join(task);
  },
  skip_on: ({ trigger, body }, world) => skip_on(run(trigger, world), run(body, world)),
  skippable: ({ body }, world) => skippable(run(body, world)),
  unskippable: ({ body }, world) => unskippable(run(body, world)),
};

/** Runs a node, and writes in the world's log what came of it and when. */
function* run(node, world) {
  const name = `${node.kind} ${world.steps++}`;
  const note = (text) => world.log.push({ text: `${name} ${text}`, numbers: { time: world.time() } });
  try {
    yield* cue(() => world.game.sounds++);
    const result = yield* NODES[node.kind](node, world);
    note(`gave ${JSON.stringify(result)}`);
    return result;
  } finally {
    note('ended');
  }
}

/** A scene in a scheduler of its own. */
export class Game {
  open = new Set();
  answered = new Set();
  faults = [];
  dice = 0;
  sounds = 0;

  /** `lead_in` is how long the scheduler has run before, and `paused` whether it is paused while the scene is made. */
  constructor(program, { from, hertz = 60, lead_in = 0, in_child = false, paused = false }) {
    this.hertz = hertz;
    this.root = new Scheduler({ on_error: (error) => this.faults.push(error.stack) });
    this.child = this.root.child();
    this.scheduler = in_child ? this.child.child() : this.child;
    this.root.tick(lead_in);
    this.child.paused = paused;
    const setup = () => {
      const stage = { x: 0, y: 0, z: 0, w: 0 };
      return (this.world = { game: this, stage, log: [], forks: [], closed: new Set(), steps: 0, asks: 0 });
    };
    this.story = (world) => this.script(program, world);
    this.scene = record(this.scheduler, this.story, { setup, from });
    this.child.paused = false;
  }

  *script(children, world) {
    // A fork that is never controlled tells the scene's time, even before `record` has returned.
    const clock = yield* fork(wait(Infinity));
    world.time = () => clock.time;
    yield* NODES.script({ children }, world);
  }

  /** The story so far, and the state of things now. */
  get log() {
    const { scene, world } = this;
    const marks = scene.marks.map(({ name, time }) => ({ text: `mark ${name}`, numbers: { time } }));
    const state = scene.task.state === 'paused' ? 'running' : scene.task.state;
    return [...world.log, ...marks, { text: state, numbers: { time: scene.time, ...world.stage } }];
  }

  play(beats) {
    for (const moves of beats) {
      this.act(moves);
      this.tick(this.hertz * BEAT);
    }
  }

  tick(frames) {
    for (let frame = 0; frame < frames; frame++) this.root.tick(1 / this.hertz);
  }

  act(moves) {
    for (const move of moves) {
      if (move.kind === 'skip') this.scene.task.skip(move.seconds);
      else if (move.kind === 'control') control(this.world.forks, move);
      else if (move.kind === 'pace') this.set_pace(move);
      else this.answer(move);
    }
  }

  answer({ index, value }) {
    // A poll comes at the end of a frame, so when it is heard depends on the frame rate.
    const open = [...this.open].filter(({ is_polled }) => !is_polled || this.answers_polls);
    const question = open.sort((a, b) => a.name - b.name)[index % open.length];
    question?.resolve({ pick: value });
    if (question) this.answered.add(question.name);
  }

  /** How many answers the player has given that the script has not yet been handed. */
  get unheard() {
    return [...this.answered].filter((name) => !this.world.closed.has(name)).length;
  }

  set_pace({ of, speed }) {
    const { task } = this.scene;
    if (of === 'child') this.child.paused = speed === 'pause';
    else if (speed === 'pause') task.pause();
    else task.resume();
    if (speed !== 'pause') (of === 'child' ? this.child : task).speed = speed;
  }

  /** Has it run at its normal pace, which is not part of a save. */
  reset_pace() {
    for (const of of ['task', 'child']) this.set_pace({ of, speed: 1 });
  }
}
