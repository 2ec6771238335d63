/** The code in lib/speed changes no result: the build that ships tells the same story as one with that code off. */
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { GENERAL, make_general_build } from '../general/build.js';
import { NO_TIMEOUT, check_property } from './programs/check.js';
import { assert_same_story } from './programs/compare.js';
import { ALL_ACTIONS, few, grammar, positive_seconds } from './programs/grammar.js';
import { Game, plain_programs } from './programs/plain.js';
import { adapt_stage } from './programs/plain_stage.js';

async function load() {
  const cotween = await import('cotween');
  const { Run } = await import('./programs/run.js');
  adapt_stage(cotween);
  return { cotween, Run };
}

const fast = await load();
make_general_build();
vi.resetModules();
vi.doMock('cotween', () => import(`${GENERAL}index.js`));
const general = await load();

const HOW = 'with the switches off';

test('the programs are played by two builds', async () => {
  const { Scheduler } = await import(`${GENERAL}index.js`);
  expect(general.cotween.Scheduler).toBe(Scheduler);
  expect(new general.Run().scheduler).toBeInstanceOf(Scheduler);
  expect(new fast.Run().scheduler).not.toBeInstanceOf(Scheduler);
});

test('plain tweens do the same either way', NO_TIMEOUT, () => {
  check_property(plain_programs, (program) => {
    assert_same_story(new Game(fast.cotween, program), new Game(general.cotween, program), HOW);
  });
});

// No setter or easing acts, since the order of one frame's writes is not promised.
const { task, action } = grammar({ actions: ALL_ACTIONS, endless: true });
const between = few(
  action.filter(({ kind }) => kind !== 'throw'),
  0,
  1,
);
const programs = fc.record({
  tasks: few(task, 1, 3),
  frames: few(fc.record({ dt: positive_seconds, between }), 1, 12),
});

function play({ Run }, { tasks, frames }) {
  const run = new Run();
  for (const each of tasks) run.start(each);
  for (const frame of frames) {
    run.scheduler.tick(frame.dt / 2);
    run.note_state();
    run.perform(frame.between);
  }
  return run;
}

test('any program does the same either way', NO_TIMEOUT, () => {
  check_property(programs, (program) => assert_same_story(play(fast, program), play(general, program), HOW));
});
