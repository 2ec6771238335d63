/** Random programs of the calls that games make most, with a game that interferes. Any build can play them. */
import fc from 'fast-check';
import { amount, few, kind, positive_seconds, repeat_mode, seconds, sometimes, speed, weighted } from './grammar.js';
import { ACTORS, PLACES, SWAPS, numbers_of } from './plain_stage.js';

const key_of = (table) => fc.constantFrom(...Object.keys(table));
const index = fc.nat(5);
const place = key_of(PLACES);

const control = fc.oneof(
  kind('control', { task: index, method: fc.constantFrom('cancel', 'pause', 'resume', 'skip') }),
  kind('speed', { task: index, speed }),
  kind('release', { actor: index, place, whole: fc.boolean() }),
  kind('cancel_owner', { actor: index }),
  kind('destroy', { actor: index }),
  kind('swap', { actor: index, vector: key_of(SWAPS) }),
  kind('write', { actor: index, amount }),
  kind('punch', { actor: index, place, amount, seconds }),
);

const hook = sometimes(3, few(control, 0, 2));
const move = fc.record({
  actor: index,
  place,
  to: amount,
  target: sometimes(4, fc.constantFrom('function', 'moving')),
  duration: fc.oneof(...weighted([9, seconds], [1, fc.constant({ speed: 200 })])),
  options: fc.record({
    easing: sometimes(2, fc.constantFrom('in_quad', 'out_back', 'out_bounce', 'ease-in-out')),
    delay: sometimes(3, seconds),
    relative: sometimes(8, fc.constant(true)),
    additive: sometimes(10, fc.constant(true)),
    repeat: sometimes(4, fc.constantFrom(2, 3)),
    repeat_mode: sometimes(2, repeat_mode),
    repeat_delay: sometimes(6, seconds),
  }),
  hooks: fc.record({ on_step: sometimes(3, hook), on_repeat: hook, on_complete: hook }),
});

const owner = sometimes(3, index);
const start = fc.oneof(kind('to', { move, owner }), kind('script', { moves: few(move, 1, 3), owner }));
const action = fc.oneof(start, control);

export const plain_programs = fc.record({
  actors: few(key_of(ACTORS), 1, 2),
  has_deaths: fc.boolean(),
  opening: few(start, 1, 3),
  frames: few(fc.record({ dt: positive_seconds, between: few(action, 0, 2) }), 1, 12),
});

const pick = (list, at) => list[at % list.length];

const ACTIONS = {
  control: (game, { task, method }) => pick(game.tasks, task)?.[method](),
  speed: (game, { task, speed }) => Object.assign(pick(game.tasks, task) ?? {}, { speed }),
  cancel_owner: (game, { actor }) => game.scheduler.cancel(game.actor(actor)),
  destroy: (game, { actor }) => (game.actor(actor).destroyed = game.has_deaths),
  swap: (game, { actor, vector }) => (game.actor(actor).position = SWAPS[vector]()),
  write: (game, { actor, amount }) => (game.actor(actor).x = amount),

  release(game, { actor, place, whole }) {
    const { find, prop } = PLACES[place];
    game.scheduler.release(find(game.actor(actor)), whole ? undefined : prop);
  },

  punch(game, { actor, place, amount, seconds }) {
    const { find, prop, shape } = PLACES[PLACES[place].prop ? place : 'x'];
    game.scheduler.start(game.cotween.punch(find(game.actor(actor)), prop, shape(amount), seconds));
  },

  to(game, { move, owner }) {
    const { obj, prop, target, duration, options } = game.call_of(move);
    const named = (value) => (prop === undefined ? value : { [prop]: value });
    const targets = typeof target === 'function' ? () => named(target()) : named(target);
    game.tasks.push(game.scheduler.to(obj, targets, duration, { ...options, owner: game.actor(owner) }));
  },

  /** Every tween is made at once, so the game can change its object between the call and the start. */
  script(game, { moves, owner }) {
    const { tween, tween_props } = game.cotween;
    const tweens = moves.map((move) => {
      const { obj, prop, target, duration, options } = game.call_of(move);
      return prop === undefined
        ? tween_props(obj, target, duration, options)
        : tween(obj, prop, target, duration, options);
    });
    const label = game.label('script');
    function* script() {
      for (const each of tweens) game.note(`${label} got ${yield* each}`);
    }
    game.tasks.push(game.scheduler.start(script(), { owner: game.actor(owner) }));
  },
};

/** One playing of a program. Its `log` and `faults` are as a `Run`'s. */
export class Game {
  log = [];
  faults = [];
  tasks = [];
  frame = 0;
  #labels = 0;

  constructor(cotween, { actors, has_deaths, opening, frames }) {
    this.has_deaths = has_deaths;
    this.cotween = cotween;
    this.actors = actors.map((name) => ACTORS[name]());
    this.scheduler = new cotween.Scheduler({ on_error: (error) => this.note(`on_error ${error.message}`) });
    this.perform(opening);
    for (const { dt, between } of frames) {
      this.frame++;
      this.scheduler.tick(dt / 3);
      this.note_state();
      this.perform(between);
    }
    this.scheduler.tick(10);
    this.note_state();
  }

  actor(at) {
    return pick(this.actors, at);
  }

  label(name) {
    return `${name}#${++this.#labels}`;
  }

  /** A call that is refused must be refused in the same words. */
  perform(actions) {
    for (const action of actions) {
      try {
        ACTIONS[action.kind](this, action);
      } catch (error) {
        this.note(`${action.kind} threw ${error.message}`);
      }
    }
  }

  call_of({ actor, place, to, target, duration, options, hooks }) {
    const { find, prop, shape } = PLACES[place];
    const given = Object.entries(hooks).filter(([, actions]) => actions);
    return {
      obj: find(this.actor(actor)),
      prop,
      target: target ? () => shape(target === 'moving' ? to + this.frame : to) : shape(to),
      duration: this.has_deaths ? this.untied(duration) : duration,
      options: {
        ...options,
        // A tween that follows a swap would keep this one's last frame or not, by the order of that frame's writes.
        additive: place === 'vector_itself' ? undefined : options.additive,
        ...Object.fromEntries(given.map(([name, actions]) => [name, this.hook(name, actions)])),
      },
    };
  }

  /** Tweens notice a death as they write, in no set order, and those that end together then go on in that order. */
  untied(duration) {
    const extra = Math.sqrt(++this.#labels + Math.PI) / 1000;
    return duration.speed ? { speed: duration.speed * (1 + extra) } : duration + extra;
  }

  hook(name, actions) {
    const label = this.label(name);
    return (argument) => {
      this.note(label, { argument: argument ?? 0 });
      this.perform(actions);
    };
  }

  /** Every entry has every value, so a hook must see the same ones too. */
  note(text, numbers = {}) {
    for (const [at, actor] of this.actors.entries()) {
      for (const [path, number] of Object.entries(numbers_of(actor))) numbers[`actor ${at} ${path}`] = number;
    }
    this.log.push({ text, numbers: { time: this.scheduler.time, ...numbers } });
  }

  note_state() {
    this.note(`states ${this.tasks.map(({ state, result }) => `${state} ${result}`).join()}`);
  }
}
