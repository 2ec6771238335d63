/** Random stories such as games have, and the moves of a player. A story is a list of steps, as plain data. */
import fc from 'fast-check';

export const weighted = (...pairs) => fc.oneof(...pairs.map(([weight, arbitrary]) => ({ weight, arbitrary })));
export const kind = (name, fields) => fc.record({ kind: fc.constant(name), ...fields }, { noNullPrototype: true });
export const few = (item, minLength, maxLength) => fc.array(item, { minLength, maxLength, size: 'max' });

/** Writers choose round numbers, so a frame often ends just as a step does. */
export const seconds = fc.constantFrom(1, 0.5, 0.1, 0.25, 0.7, 1.5, 2, 3.14);
export const letters = fc.constantFrom(15, 3, 6, 22, 30, 47);
export const limit = fc.constantFrom(undefined, undefined, undefined, 0.5, 1, 3);

export const line = kind('line', { letters });
export const mark = kind('mark', { final: fc.constantFrom(false, false, true) });
const walk = kind('walk', { seconds });

/** Each option leads to a list of steps, and so does running out of time. */
export const choice = (body) =>
  kind('choice', { limit, options: few(fc.record({ body }, { noNullPrototype: true }), 1, 3), late: body });

function steps(depth, least, most) {
  const simple = [
    [8, line],
    [3, walk],
    [1, kind('wait', { seconds })],
    [2, mark],
    [3, kind('remember')],
    [1, kind('scenery', { motion: fc.constantFrom('follow', 'frames', 'torch') })],
    [1, kind('fork', { seconds, asks: fc.boolean() })],
    [1, kind('all', { branches: fc.tuple(line, walk) })],
  ];
  if (!depth) return few(weighted(...simple, [2, choice(fc.constant([]))]), least, most);
  const body = steps(depth - 1, 0, 2);
  const nested = [
    [5, choice(body)],
    [1, kind('all', { branches: fc.tuple(choice(fc.constant([])), walk) })],
    [1, kind('loop', { times: fc.constantFrom(2, 3), body: steps(depth - 1, 1, 3) })],
    [1, kind('chance', { heads: body, tails: body })],
  ];
  return few(weighted(...simple, ...nested), least, most);
}

export const stories = steps(1, 2, 9);

/** The lists of steps that are directly inside a step. */
export const bodies_of = ({ options = [], late, body, heads, tails, branches }) =>
  [...options.map((option) => option.body), late, body, heads, tails, branches].filter(Boolean);

export const all_steps = (story) => story.flatMap((step) => [step, ...bodies_of(step).flatMap(all_steps)]);

/** Copies a story, and gives each step and each option a name of its own. */
export function named(story, prefix = '') {
  const copy = JSON.parse(JSON.stringify(story));
  all_steps(copy).forEach((step, index) => {
    step.name = `${prefix}${step.kind}${index}`;
    step.options?.forEach((option, place) => (option.key = 'abc'[place]));
  });
  return copy;
}

export const hertz = fc.constantFrom(60, 10, 30, 144);

/** `press` taps the line or picks an option, and `poke` answers a fork. Each takes the frame that delivers it. */
const move = weighted(
  [24, kind('press', { pick: fc.nat(5) })],
  [18, kind('watch', { seconds })],
  [1, kind('away', { seconds: fc.constantFrom(90, 4000, 36_000, 100_000) })],
  [4, kind('skip', { seconds: fc.constantFrom(undefined, undefined, 0.6) })],
  [2, kind('poke', { pick: fc.nat(5) })],
  [2, kind('back')],
  [2, kind('forward')],
);

export const moves = (most) => few(move, 0, most);
