import { Scheduler, race, skip_on, skippable, unskippable, wait, wait_for } from 'cotween';
import { ask, record } from 'cotween/replay';

/**
 * A visual novel, whose script is a list of steps. A string is a line, typed at ten letters a second. A number is a walk of
 * that many seconds. A function is given the novel and returns a coroutine.
 */
export class Novel {
  errors = [];
  setups = 0;
  /** The ways to answer the open asks, by id. */
  open = new Map();
  scheduler = new Scheduler({ on_error: (error) => this.errors.push(error.message) });

  /** With `line_id`, all lines share that id. The other options are those of `record`. */
  constructor(steps, { line_id, ...options } = {}) {
    this.line_id = line_id;
    const setup = () => {
      this.setups++;
      this.line = undefined;
      this.picks = [];
    };
    this.scene = record(this.scheduler, this.script(steps), { setup, ...options });
  }

  script(steps) {
    return () => this.run(steps);
  }

  *run(steps) {
    for (const step of steps) {
      yield* typeof step === 'string' ? this.say(step) : typeof step === 'number' ? wait(step) : step(this);
    }
  }

  ask(id, options) {
    const listen = (resolve) => {
      this.open.set(id, resolve);
      return () => this.open.delete(id);
    };
    return ask(id, () => wait_for(listen), options);
  }

  *say(line, typing = wait(line.length / 10)) {
    const click = () => this.ask(this.line_id ?? line);
    this.line = line;
    yield* skip_on(click, typing);
    yield* skippable(click);
  }

  /** Plays: a number is seconds to wait, `CLICK` answers the latest ask with nothing, and a string answers it with that. */
  play(...moves) {
    for (const move of moves.flat()) {
      if (move === SKIP) this.scene.task.skip();
      else if (typeof move === 'number') this.scheduler.tick(move);
      else this.answer([...this.open.keys()].at(-1), move === CLICK ? undefined : move);
    }
    return this;
  }

  answer(id, value) {
    this.open.get(id)(value);
    this.scheduler.tick(0);
    return this;
  }

  /** Loads its save in a new game. */
  load(steps, options) {
    return new Novel(steps, { line_id: this.line_id, from: JSON.stringify(this.scene.save()), ...options });
  }

  /** The fit, the open asks and the choices made. */
  get state() {
    return [this.scene.fit, [...this.open.keys()].join(), ...this.picks];
  }
}

export const CLICK = Symbol('click');
export const SKIP = Symbol('skip');
/** Reads a line for two seconds. */
export const READ = [2, CLICK];
/** Taps to finish the typing, and again to go on. */
export const TAP = [0.05, CLICK, 1, CLICK];

/** A choice. With `keys` it has an `accepts`, and with `limit` it times out and picks 'late'. */
export const choice = (id, keys, limit = Infinity) =>
  function* (novel) {
    const question = novel.ask(id, keys && { accepts: (key) => keys.includes(key) });
    const key = yield* unskippable(race([question, wait(limit)]));
    novel.picks.push(key ?? 'late');
  };
