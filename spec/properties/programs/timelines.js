/** The node of a program that builds a timeline and plays it. */
import { Timeline, TweenChain, shake, spring, stagger, tween } from 'cotween';
import { keyframes_of, one_property, timing_of } from './moves.js';

/** What an entry may be besides a tween, given its object, property, target, duration and options. */
const PARTS = {
  spring: (obj, prop, to, seconds, { on_start, on_complete }) =>
    spring(obj, prop, to, { duration: seconds + 0.1, on_start, on_complete }),
  shake: (obj, prop, to, seconds) => shake(obj, prop, to, seconds),
  chain: (obj, prop, to, seconds, options) =>
    new TweenChain(obj, prop)
      .wait(0.1)
      .to(to, seconds, { ...options, additive: undefined })
      .build(),
  stagger: (...given) => stagger(0.1, [tween(...given), tween(...given)]),
};

export function* timeline(node, scope) {
  const { run, thread } = scope;
  const { children, cycles, returns, delay, on_hook } = node;
  const root = new Timeline();
  let repeats = false;

  /** One that cannot come twice in a pass is checked for that. */
  function callback(name, actions, may_repeat) {
    const label = run.label(name);
    return (index = '') => {
      const text = `${label} ${root.reversed ? 'back' : 'forth'} ${index}`;
      if (may_repeat || (repeats && !root.reversed)) run.note(text);
      else run.note_once(text);
      if (name === 'play on_complete') run.check_running_or_complete(thread, label);
      else run.check_running(thread, label);
      run.perform(actions);
    };
  }

  const hooks_of = (name, actions, may_repeat) =>
    actions &&
    Object.fromEntries(
      ['on_start', 'on_repeat', 'on_complete'].map((key) => [key, callback(`${name} ${key}`, actions, may_repeat)]),
    );

  function fill(line, { entries, cues, repeat }) {
    for (const entry of entries) {
      const { at, to, duration, keys, part } = entry;
      const { obj, prop, shape } = one_property(entry.place, scope);
      const options = {
        ...timing_of(entry, shape, scope),
        ...hooks_of('entry', entry.on_hook, repeat || part === 'stagger'),
      };
      if (keys) line.add(keyframes_of(entry, scope), { at });
      else if (part) line.add(PARTS[part](obj, prop, shape(to), duration, options), { at });
      else line.add(obj, prop, shape(to), duration, { ...options, at });
    }
    for (const { at, actions } of cues) line.call(callback('cue', actions, repeat), at);
    return line;
  }

  fill(root, node);
  for (const child of children) {
    const { at, repeat, repeat_mode, repeat_delay, speed, reversed } = child;
    const line = fill(new Timeline(), child);
    root.add(line, { at, speed, ...(line.length < Infinity && { repeat, repeat_mode, repeat_delay, reversed }) });
  }
  // An endless timeline cannot repeat, and an empty one cannot for ever.
  repeats = cycles !== undefined && root.length > 0 && root.length < Infinity;
  const completed = yield* root.play({ ...(repeats && cycles), delay, ...hooks_of('play', on_hook, false) });
  return returns ? yield* root.reverse().play() : completed;
}
