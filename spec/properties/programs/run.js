import { Scheduler } from 'cotween';
import { ACTIONS, Planned } from './actions.js';
import { coroutine_of } from './interpreter.js';
import { make_stage, read_stage } from './stage.js';

/** Hooks that start tasks whose hooks start tasks have to stop somewhere. */
const MOST_ACTIONS = 60;

/** The parent of each scheduler in the family. The root, 0, has the children 1 and 3, and the grandchild 2. */
const PARENTS = [undefined, 0, 1, 0];

export const is_live = (task) => task.state === 'running' || task.state === 'paused';

/** One playing of a program, with its own schedulers and stage. It keeps a `log`, and the `faults` that it sees. */
export class Run {
  log = [];
  faults = [];
  /** Tasks and forks, in the order started. Each gets its `task` when `start` or `fork` has returned. */
  threads = [];
  owners = [{ destroyed: false }, { destroyed: false }];
  actions_left = MOST_ACTIONS;
  errors_thrown = 0;
  open_blocks = 0;
  writes = 0;
  hurries = false;
  logs_sounds = true;
  /** The schedulers made so far, by their numbers. */
  family = new Map();
  #labels = 0;
  #seen = new Set();
  #reported = [];

  /** `on_set` and `on_error` are the actions of the stage's setters and of the scheduler's hook. */
  constructor({ on_set, on_error = [] } = {}) {
    const error_actions = on_error.filter(({ kind }) => kind !== 'throw');
    this.stage = make_stage(() => {
      this.writes++;
      this.perform(on_set);
    });
    this.scheduler = new Scheduler({
      on_error: (error, task) => {
        this.note_error('on_error', error);
        this.check_once(`on_error ${error.message} of task ${this.#number_of(task)}`);
        this.perform(error_actions);
      },
    });
    this.family.set(0, this.scheduler);
  }

  /** A scheduler of the family. Each is made when it is first named, which may be from any hook. */
  member(number = 0) {
    if (!this.family.has(number)) this.family.set(number, this.member(PARENTS[number]).child());
    return this.family.get(number);
  }

  /** How many tasks from `start` have not ended, in the whole family. */
  get size() {
    return [...this.family.values()].reduce((sum, { size }) => sum + size, 0);
  }

  /** The time that the log goes by. */
  get time() {
    return this.scheduler.time;
  }

  /** Tells apart the tasks given to `on_error`, which may come before `start` has returned them. */
  #number_of(task) {
    if (!this.#reported.includes(task)) this.#reported.push(task);
    return this.#reported.indexOf(task);
  }

  add_thread(scheduler, controller) {
    const thread = { index: this.threads.length, scheduler, controller, task: undefined };
    this.threads.push(thread);
    return thread;
  }

  start({ body, member, owner, key }) {
    const thread = this.add_thread(this.member(member), new AbortController());
    const options = { owner: this.owners[owner], key, signal: thread.controller.signal };
    thread.task = thread.scheduler.start(coroutine_of(body, { run: this, thread }), options);
    return thread.task;
  }

  task_at(index) {
    return this.threads[index % this.threads.length].task;
  }

  /** A task for the program to pause, resume or give a speed. */
  retimable_task_at(index) {
    return this.task_at(index);
  }

  perform(actions = []) {
    for (const action of actions) {
      if (this.actions_left-- <= 0) return;
      try {
        ACTIONS[action.kind](this, action);
      } catch (error) {
        this.check(action.kind === 'throw', `${action.kind} threw ${error.stack}`);
        throw error;
      }
    }
  }

  /** Undoes every pause and change of speed. */
  let_everything_play() {
    for (const scheduler of this.family.values()) {
      scheduler.paused = false;
      scheduler.speed = 1;
    }
    for (const { task } of this.threads) {
      task?.resume();
      if (task) task.speed = 1;
    }
  }

  label(name) {
    return `${name}#${++this.#labels}`;
  }

  note(text, numbers) {
    this.log.push({ text, numbers: { time: this.time, ...numbers } });
  }

  note_once(label, detail = '') {
    this.check_once(label);
    this.note(`${label} ${detail}`);
  }

  note_error(label, error) {
    this.check(error instanceof Planned, `${label} got ${error.stack}`);
    this.note(`${label} ${error.message}`);
  }

  /** Logs every value, and the state and time of every task. */
  note_state() {
    const numbers = read_stage(this.stage);
    for (const { task, index } of this.threads) if (task) numbers[`time of task ${index}`] = task.time;
    this.note(`states ${this.threads.map(({ task }) => task?.state).join()}`, numbers);
  }

  check(holds, fault) {
    if (!holds) this.faults.push(fault);
  }

  check_once(label) {
    this.check(!this.#seen.has(label), `${label} came twice`);
    this.#seen.add(label);
  }

  /** A task that is only a tween is done by the time of its last hooks. */
  check_running_or_complete(thread, label) {
    if (thread.task?.result !== true) this.check_running(thread, label);
  }

  check_running({ task }, label) {
    this.check(!task || is_live(task), `${label} ran in a task that had ended`);
  }
}
