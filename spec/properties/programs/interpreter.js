/** Turns the nodes of a program into coroutines. A scope is the `run`, and the `thread` (a task or a fork) within it. */
import {
  all,
  cue,
  fork,
  join,
  loop,
  race,
  sequence,
  skip_on,
  skippable,
  stagger,
  unskippable,
  until,
  wait,
  wait_for,
} from 'cotween';
import { MOVES } from './moves.js';
import { timeline } from './timelines.js';

const USERS_OWN = new Set(['act', 'script', 'fork', 'join', 'try', 'sound']);

const each = (children, scope) => children.map((child) => coroutine_of(child, scope));

const NODES = {
  ...MOVES,
  timeline,
  wait: ({ seconds }) => wait(seconds),
  all: ({ children }, scope) => all(each(children, scope)),
  race: ({ children }, scope) => race(each(children, scope)),
  sequence: ({ children }, scope) => sequence(each(children, scope)),
  stagger: ({ gap, children, spread }, scope) => stagger(gap, each(children, scope), spread),
  loop: ({ times, body }, scope) => loop(() => coroutine_of(body, scope), times),
  skip_rule: (node, scope) => (node.skippable ? skippable : unskippable)(coroutine_of(node.body, scope)),
  skip_on: ({ trigger, body }, scope) => skip_on(coroutine_of(trigger, scope), coroutine_of(body, scope)),

  /** Waits for an answer from outside that never comes. */
  silence: () => wait_for(() => {}),

  *sound(_, { run, thread }) {
    const label = run.label('sound');
    const { skipping } = thread.scheduler;
    let calls = 0;
    yield* cue(() => calls++);
    run.check(calls === (skipping ? 0 : 1), `${label} played ${calls} times while skipping was ${skipping}`);
    if (run.logs_sounds) run.note_once(label, skipping ? 'silent' : 'heard');
  },

  until: ({ polls, on_poll }, { run }) =>
    until(() => {
      run.perform(on_poll);
      return polls-- <= 0;
    }),

  *frame() {
    yield;
  },

  *act({ actions }, { run }) {
    run.note(run.label('act'));
    run.perform(actions);
  },

  *script({ children }, scope) {
    const label = scope.run.label('script');
    for (const [index, child] of children.entries()) {
      const result = yield* coroutine_of(child, scope);
      scope.run.note_once(`${label} step ${index}`, JSON.stringify(result));
      // A task that cancels itself goes on as far as its next library coroutine.
      if (!USERS_OWN.has(child.kind)) scope.run.check_running(scope.thread, label);
    }
  },

  *fork({ body, children, joins }, scope) {
    const { run } = scope;
    const thread = run.add_thread(scope.thread.scheduler);
    thread.task = yield* fork(coroutine_of(body, { run, thread }));
    yield* NODES.script({ children }, scope);
    if (joins) return yield* join(thread.task);
  },

  /** Only a younger task is joined, so that no two wait for each other. */
  *join({ task }, { run, thread }) {
    const younger = run.threads.slice(thread.index + 1);
    const found = younger[task % younger.length]?.task;
    if (found) return yield* join(found);
  },

  *try({ body, catches, on_finally }, scope) {
    const { run } = scope;
    const label = run.label('try');
    run.open_blocks++;
    try {
      return yield* coroutine_of(body, scope);
    } catch (error) {
      run.note_error(`${label} caught`, error);
      if (!catches) throw error;
    } finally {
      run.open_blocks--;
      run.note_once(`${label} finally`);
      run.perform(on_finally);
    }
  },
};

export function coroutine_of(node, scope) {
  return NODES[node.kind](node, scope);
}
