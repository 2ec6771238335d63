import { tween } from 'cotween';
import fc from 'fast-check';
import { test } from 'vitest';
import { NO_TIMEOUT, check_property } from './programs/check.js';
import { assert_same_story } from './programs/compare.js';
import { LOCAL_ACTIONS, grammar, positive_seconds } from './programs/grammar.js';
import { Run, is_live } from './programs/run.js';
import { at_rate } from './programs/slicings.js';

/** A run of one task, beside a bystander. The log goes by the task's time, since a skip leaves the scheduler's alone. */
class Cutscene extends Run {
  bystander = { x: 0 };
  /** They are the one thing that a skip leaves out. */
  logs_sounds = false;

  constructor({ task, lead_in }, hurries = false) {
    super();
    this.hurries = hurries;
    this.scheduler.start(tween(this.bystander, 'x', 1e4, 1e4));
    this.task = this.start(task);
    this.watch(lead_in);
  }

  get time() {
    return this.task?.time ?? 0;
  }

  /** A skip overrides the task's own pause and speed, so the program changes only those of its forks. */
  retimable_task_at(index) {
    return index % this.threads.length === 0 ? undefined : this.task_at(index);
  }

  watch(seconds) {
    for (const dt of at_rate(30)(seconds)) this.scheduler.tick(dt);
  }

  skip(seconds, paused) {
    const outside = () => `${this.scheduler.time} ${this.bystander.x}`;
    const before = outside();
    if (paused) this.task.pause();
    this.task.skip(seconds);
    this.task.resume();
    this.check(outside() === before, 'the skip moved more than its task');
  }
}

const programs = (options) =>
  fc.record({
    task: grammar({ actions: LOCAL_ACTIONS, ...options }).task,
    lead_in: fc.oneof(fc.constant(0), positive_seconds),
    seconds: positive_seconds.map((seconds) => seconds * 2),
    paused: fc.boolean(),
  });

// A skip to the end cuts an endless tween short, so there are none here.
test('skipping to the end equals watching', NO_TIMEOUT, () => {
  check_property(programs({ endless: false }), (program) => {
    const [watched, skipped] = [new Cutscene(program), new Cutscene(program)];
    watched.watch(3);
    // One that joins a paused fork never ends, and a skip gives up on it after an hour.
    if (is_live(watched.task)) watched.scheduler.tick(3600 - 3);
    skipped.skip(undefined, program.paused);
    for (const run of [watched, skipped]) run.note_state();
    assert_same_story(watched, skipped, 'skipped');
  });
});

test("skipping from the task's own hooks and statements equals watching", NO_TIMEOUT, () => {
  check_property(programs({ actions: [...LOCAL_ACTIONS, 'hurry', 'hurry', 'hurry'] }), (program) => {
    const [watched, skipped] = [new Cutscene(program), new Cutscene(program, true)];
    for (const run of [watched, skipped]) {
      run.watch(1);
      run.scheduler.tick(3600);
      // One that never ends has had more time for being skipped.
      if (!is_live(run.task)) run.note_state();
    }
    assert_same_story(watched, skipped, 'skipped');
  });
});

test('skipping some seconds equals watching them, and so does what follows', NO_TIMEOUT, () => {
  check_property(programs({ endless: true }), (program) => {
    const [watched, skipped] = [new Cutscene(program), new Cutscene(program)];
    watched.watch(program.seconds);
    skipped.skip(program.seconds, program.paused);
    for (const run of [watched, skipped]) {
      run.note_state();
      run.watch(1);
      run.note_state();
    }
    assert_same_story(watched, skipped, 'skipped');
  });
});
