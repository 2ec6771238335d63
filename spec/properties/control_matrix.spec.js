/** Every control, from every place where a user's code runs. `controls.spec.js` mixes them at random. */
import { expect, test } from 'vitest';
import { Run } from './programs/run.js';
import { cancel_everything, check_size, play_out } from './programs/wind_down.js';

const wait = (seconds) => ({ kind: 'wait', seconds });
const act = (...actions) => ({ kind: 'act', actions });
const script = (...children) => ({ kind: 'script', children });
const move = (options) => ({ kind: 'tween', place: 'setter', to: 10, duration: 0.2, repeat: 3, ...options });
const chain = (links, on_complete) => ({ kind: 'chain', place: 'setter', links, on_complete });
const step = { kind: 'to', to: 10, duration: 0.2 };
const guarded = (body, on_finally) => ({ kind: 'try', body, on_finally });

/** Each puts some actions in one place: in the `body` of a script, or in a hook of the run. */
const SITES = {
  'a statement': (actions) => ({ body: act(...actions) }),
  on_step: (on_step) => ({ body: move({ on_step, on_complete: [] }) }),
  on_repeat: (on_repeat) => ({ body: move({ on_repeat, on_complete: [] }) }),
  on_complete: (on_complete) => ({ body: move({ on_complete }) }),
  'the hooks of a zero-length tween': (hook) => ({ body: move({ duration: 0, on_repeat: hook, on_complete: hook }) }),
  "a chain's call": (actions) => ({ body: chain([step, { kind: 'call', actions }, step], []) }),
  "a chain's on_complete": (actions) => ({ body: chain([step], actions) }),
  'an easing': (on_ease) => ({ body: move({ on_ease, on_complete: [] }) }),
  'an easing, during a takeover': (on_ease) => ({ body: { kind: 'all', children: [move({ on_ease }), move()] } }),
  'an easing, during a cancel': (on_ease) => ({ body: { kind: 'race', children: [move({ on_ease }), wait(0.01)] } }),
  'a setter': (on_set) => ({ body: move({ from: 5, on_repeat: [], on_complete: [] }), on_set }),
  "a vector's setter": (on_set) => ({ body: move({ place: 'vector_setter', on_complete: [] }), on_set }),
  'a setter under a shake': (on_set) => ({ body: { kind: 'shake', place: 'setter', amount: 5, duration: 1 }, on_set }),
  "until's predicate": (on_poll) => ({ body: { kind: 'until', polls: 2, on_poll } }),
  'a finally block': (actions) => ({ body: guarded(move(), actions) }),
  'a finally block, during a cancel': (actions) => ({
    body: { kind: 'race', children: [guarded(move(), actions), wait(0.1)] },
  }),
  on_error: (on_error) => ({ body: move({ on_repeat: [{ kind: 'throw' }] }), on_error }),
};

/** Task 0 is a bystander, task 1 has the site, and 2 is its fork if it has one. */
const on_each_task = (control) => [0, 1, 2].map((task) => ({ ...control, task }));

const CONTROLS = [
  ...['cancel', 'abort', 'pause', 'resume', 'skip'].flatMap((kind) => on_each_task({ kind })),
  ...on_each_task({ kind: 'skip', seconds: 0.1 }),
  ...[0, 3].flatMap((speed) => [...on_each_task({ kind: 'speed', speed }), { kind: 'scheduler_speed', speed }]),
  ...[false, true].map((whole) => ({ kind: 'release', place: 'setter', whole })),
  ...[undefined, 0].map((key) => ({ kind: 'cancel_owner', owner: 0, key })),
  ...[undefined, 0].map((key) => ({ kind: 'start', owner: 0, key, body: move({ on_complete: [] }) })),
  ...['cancel_all', 'dispose', 'pause_scheduler', 'resume_scheduler', 'throw'].map((kind) => ({ kind })),
  { kind: 'destroy', owner: 0 },
];

const SETTINGS = {
  'in a task': (body) => body,
  'in a branch': (body) => ({ kind: 'all', children: [body, guarded(wait(1))] }),
  'in a fork': (body) => ({ kind: 'fork', body, children: [guarded(wait(0.5))], joins: true }),
};

const DRIVES = {
  'in frames': (run) => Array.from({ length: 20 }, () => run.scheduler.tick(0.06)),
  'in long ticks': (run) => [0.15, 2].forEach((dt) => run.scheduler.tick(dt)),
  'under a skip': (run) => [0.1, undefined].forEach((seconds) => run.task_at(1).skip(seconds)),
};

function play({ body, ...hooks }, setting, drive, wind_down) {
  const run = new Run(hooks);
  run.start({ body: guarded(move({ place: 'number', repeat: 9, on_repeat: [], on_complete: [] })) });
  // The wait lets `start` and `fork` return their tasks before a control asks for them.
  run.start({ owner: 0, key: 0, body: guarded(setting(script(wait(0.05), body, wait(0.1)))) });
  drive(run);
  check_size(run);
  wind_down(run);
}

test.each(Object.entries(SITES))('every control is safe from %s', (_, site) => {
  for (const control of CONTROLS) {
    for (const [where, setting] of Object.entries(SETTINGS)) {
      for (const [how, drive] of Object.entries(DRIVES)) {
        for (const wind_down of [play_out, cancel_everything]) {
          const attempt = () => play(site([control]), setting, drive, wind_down);
          expect(attempt, `${JSON.stringify(control)} ${where}, ${how}`).not.toThrow();
        }
      }
    }
  }
});
