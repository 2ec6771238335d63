/** The nodes of a program that move something, as `(node, scope) => coroutine`. */
import {
  TweenChain,
  bezier_path,
  curve,
  follow,
  follow_path,
  keyframes,
  lerp_round,
  lerp_string,
  punch,
  race,
  shake,
  spline_path,
  spring,
  tween,
  tween_props,
  wait,
} from 'cotween';
import { PLACES } from './stage.js';

/** A hook that must fire at most once. */
function once(name, actions, { run, thread }) {
  const label = run.label(name);
  return () => {
    run.note_once(label);
    if (name === 'on_start') run.check_running(thread, label);
    else run.check_running_or_complete(thread, label);
    run.perform(actions);
  };
}

function on_repeat(actions, { run, thread }) {
  const label = run.label('on_repeat');
  let expected = 0;
  return (index) => {
    run.note(`${label} ${index}`);
    run.check(index === expected++, `${label} got ${index} out of turn`);
    run.check_running(thread, label);
    run.perform(actions);
  };
}

function on_step(actions, { run, thread }) {
  return (progress) => {
    run.check(progress >= 0 && progress <= 1, `on_step got ${progress}`);
    if (progress < 1) run.check_running(thread, 'on_step');
    else run.check_running_or_complete(thread, 'on_step');
    run.perform(actions);
  };
}

const DRAWN = curve([
  [0.3, -0.2],
  [0.6, 1.1],
]);

function easing_of({ easing, on_ease }, { run }) {
  if (easing === 'drawn' && !on_ease) return DRAWN;
  if (easing !== 'custom' && !on_ease) return easing;
  return (t) => {
    run.perform(on_ease);
    return t * t * t;
  };
}

export function timing_of(move, shape, scope) {
  const takes_time = move.duration > 0;
  return {
    easing: easing_of(move, scope),
    delay: move.delay,
    additive: move.additive,
    from: move.from === undefined || move.additive ? undefined : shape(move.from),
    relative: move.relative,
    // An endless tween whose cycle takes no time is refused.
    repeat: move.repeat === -1 && !takes_time ? 2 : move.repeat,
    // At a fixed speed, incremental tweens that follow one another would take exponential time.
    repeat_mode: move.duration.speed && move.repeat_mode === 'incremental' ? 'yoyo' : move.repeat_mode,
    repeat_delay: move.repeat_delay,
  };
}

function options_of(move, shape, scope) {
  return {
    ...timing_of(move, shape, scope),
    on_start: move.on_start && once('on_start', move.on_start, scope),
    on_step: move.on_step && on_step(move.on_step, scope),
    on_repeat: move.on_repeat && on_repeat(move.on_repeat, scope),
    on_complete: move.on_complete && once('on_complete', move.on_complete, scope),
  };
}

const target_of = ({ to, by_function }, shape) => (by_function ? () => shape(to) : shape(to));

/** The target, duration and options of a tween or a chain's step. */
function arguments_of(move, shape, scope) {
  // A chase takes no easing and no repeat.
  const refused =
    move.by_function && move.duration.speed ? ['easing', 'on_ease', 'repeat', 'on_repeat', 'additive'] : [];
  const allowed = Object.fromEntries(Object.entries(move).filter(([name]) => !refused.includes(name)));
  return [target_of(move, shape), move.duration, options_of(allowed, shape, scope)];
}

/** The object, property and shape of a place, for what takes only one property. */
export function one_property(place, { run }) {
  const { find, prop, shape } = PLACES[PLACES[place].prop ? place : 'number'];
  return { obj: find(run.stage), prop, shape };
}

const points = (...numbers) => numbers.map((number, index) => ({ x: number, y: 20 * index }));

/** Each is an object's name, a property and a path. */
const ROUTES = [
  ['hero', 'position', bezier_path(points(0, 80, 10))],
  ['hero', ['x', 'y'], spline_path(points(-30, 0, 50, 20))],
  ['node', 'position', spline_path(points(10, 40, -20), { closed: true })],
];

const wobble = (make) => (node, scope) => {
  const { obj, prop, shape } = one_property(node.place, scope);
  return make(obj, prop, shape(node.amount), node.duration, { easing: easing_of(node, scope) });
};

const for_a_while = (seconds, endless) => (seconds === undefined ? endless : race([endless, wait(seconds)]));

/** Keys at sevenths, where no tick ends. No two share a time, since a jump is outside the frame-rate promise. */
export function keyframes_of({ place, keys, ...move }, scope) {
  const { obj, prop, shape } = one_property(place, scope);
  const by_time = new Map(keys.map((key) => [move.relative || move.additive ? key.at || 1 : key.at, key]));
  const list = [...by_time]
    .sort(([one], [other]) => one - other)
    .map(([at, key]) => ({ at: at / 7, value: shape(key.to), easing: easing_of(key, scope) }));
  const from = list[0].at ? move.from : undefined;
  return keyframes(obj, prop, list, move.duration, options_of({ ...move, from }, shape, scope));
}

export const MOVES = {
  shake: wobble(shake),
  punch: wobble(punch),

  keyframes: keyframes_of,
  rumble: (node, scope) => for_a_while(node.lasts, wobble(shake)({ ...node, duration: Infinity }, scope)),

  follow({ place, to, delay, duration, bounce, velocity, lasts }, scope) {
    const { obj, prop, shape } = one_property(place, scope);
    const opts = { delay, duration, bounce, velocity: velocity && shape(velocity) };
    return for_a_while(
      lasts,
      follow(obj, prop, () => shape(to), opts),
    );
  },

  rounded(move, scope) {
    const { obj, prop, shape } = one_property(move.place, scope);
    const options = { ...options_of(move, shape, scope), lerp: lerp_round };
    return tween(obj, prop, shape(move.to), move.duration, options);
  },

  text(given, scope) {
    const shape = (amount) => `${amount + Math.PI}px`;
    const repeat_mode = given.repeat_mode === 'incremental' ? 'yoyo' : given.repeat_mode;
    const move = { ...given, duration: given.duration.speed ? 0.3 : given.duration, relative: undefined, repeat_mode };
    const options = { ...options_of(move, shape, scope), lerp: lerp_string };
    return tween(scope.run.stage.label, 'width', target_of(move, shape), move.duration, options);
  },

  spring({ place, duration, bounce, velocity, ...move }, scope) {
    const { obj, prop, shape } = one_property(place, scope);
    return spring(obj, prop, target_of(move, shape), { duration, bounce, velocity: velocity && shape(velocity) });
  },

  path({ route, faces, ...move }, scope) {
    const [name, prop, path] = ROUTES[route];
    const repeat_mode = move.repeat_mode === 'incremental' ? 'restart' : move.repeat_mode;
    const options = options_of({ ...move, repeat_mode, from: undefined }, undefined, scope);
    const face = faces && name === 'hero' ? 'list.0' : undefined;
    return follow_path(scope.run.stage[name], prop, path, move.duration, { ...options, face });
  },

  tween(move, scope) {
    const { find, prop, shape } = PLACES[move.place];
    const obj = find(scope.run.stage);
    const rest = arguments_of(move, shape, scope);
    return prop ? tween(obj, prop, ...rest) : tween_props(obj, ...rest);
  },

  chain({ place, start, links, on_complete }, scope) {
    const { obj, prop, shape } = one_property(place, scope);
    const chain = new TweenChain(obj, prop, start === undefined ? undefined : shape(start));
    for (const link of links) {
      if (link.kind === 'to') chain.to(...arguments_of(link, shape, scope));
      else if (link.kind === 'wait') chain.wait(link.seconds);
      else chain.call(once('call', link.actions, scope));
    }
    if (on_complete) chain.on_complete(once('chain on_complete', on_complete, scope));
    return chain.build();
  },
};
