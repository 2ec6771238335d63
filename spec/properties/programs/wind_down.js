/** The two ways to bring a run to its end. Each then checks that nothing is left running. */
import { assert_no_faults } from './compare.js';
import { is_live } from './run.js';
import { read_stage } from './stage.js';

export function check_size(run) {
  const live = run.threads.filter(({ controller, task }) => controller && is_live(task));
  for (const [number, scheduler] of run.family) {
    const own = live.filter((thread) => thread.scheduler === scheduler).length;
    run.check(scheduler.size === own, `the size of scheduler ${number} is ${scheduler.size} with ${own} live tasks`);
  }
}

function assert_at_rest(run) {
  check_size(run);
  for (const { task, index } of run.threads) run.check(!task || !is_live(task), `task ${index} is left running`);
  run.check(run.open_blocks === 0, 'a finally block has not run');
  const values = Object.values(read_stage(run.stage));
  run.check(values.every(Number.isFinite), `the stage holds ${values.join()}`);

  const activity = () => JSON.stringify([run.log.length, run.writes, run.actions_left, read_stage(run.stage)]);
  const before = activity();
  for (const dt of [0.05, 0.05, 10]) run.scheduler.tick(dt);
  run.check(activity() === before, 'something went on after every task had ended');
  assert_no_faults(run);
}

/** With no more interference, every task must reach its end. */
export function play_out(run) {
  run.actions_left = 0;
  run.let_everything_play();
  for (let ticks = 0; ticks < 1000 && run.size > 0; ticks++) run.scheduler.tick(1);
  assert_at_rest(run);
}

/** `finally` blocks may start new tasks, so this takes some rounds. */
export function cancel_everything(run) {
  for (let rounds = 0; rounds < 100 && run.size > 0; rounds++) run.scheduler.cancel_all();
  run.actions_left = 0;
  run.let_everything_play();
  assert_at_rest(run);
}
