/** Random patches. A patch is a list of edits, and each edit picks its place in whatever story it is given. */
import fc from 'fast-check';
import { all_steps, bodies_of, choice, few, kind, letters, limit, line, mark, named, seconds } from './grammar.js';

const at = fc.nat(59);
const insert = (step) => kind('insert', { at, step });
const remove = (what) => kind('remove', { at, what: fc.constant(what) });

const edit = fc.oneof(
  insert(line),
  insert(line),
  insert(choice(few(line, 0, 1))),
  insert(mark),
  insert(kind('remember')),
  remove('line'),
  remove('choice'),
  remove('mark'),
  remove('remember'),
  kind('reword', { at, letters, keeps_key: fc.boolean() }),
  kind('move', { at, to: at }),
  kind('retime', { at, seconds }),
  kind('retime', { at, seconds }),
  kind('limit', { at, limit }),
  kind('add_option', { at }),
  kind('remove_option', { at, option: fc.nat(2) }),
);

export const patches = fc.oneof(few(edit, 1, 1), few(edit, 2, 4));

/** The lists whose steps run one after another. */
const sequences = (story) => [story, ...all_steps(story).flatMap((step) => (step.branches ? [] : bodies_of(step)))];
const pick = (list, index) => list[index % list.length];
const find = (story, index, test) => pick(all_steps(story).filter(test), index);
const is_choice = (step) => step.kind === 'choice';

function put(story, index, step) {
  const gaps = sequences(story).flatMap((list) => [...list.keys(), list.length].map((place) => ({ list, place })));
  const { list, place } = pick(gaps, index);
  list.splice(place, 0, step);
  return step;
}

function take(story, index, what) {
  const lists = sequences(story);
  const candidates = lists.flat().filter((step) => step.kind === what);
  const step = pick(candidates, index);
  const list = lists.find((steps) => steps.includes(step));
  list?.splice(list.indexOf(step), 1);
  return step;
}

/** Each changes the story, and returns the step that it touched, if it found one. `fresh` is a name not yet in use. */
const EDITS = {
  insert: (story, { at, step }, fresh) => put(story, at, named([step], fresh)[0]),
  remove: (story, { at, what }) => take(story, at, what),
  move(story, { at, to }) {
    const step = take(story, at, 'line');
    return step && put(story, to, step);
  },
  reword(story, { at, letters, keeps_key }, fresh) {
    const step = find(story, at, ({ kind }) => kind === 'line');
    const before = step && { ...step };
    if (step) Object.assign(step, { letters, name: keeps_key ? step.name : `${fresh}line` });
    return before;
  },
  retime(story, { at, seconds }) {
    const step = find(story, at, (each) => each.seconds);
    return step && Object.assign(step, { seconds });
  },
  limit(story, { at, limit }) {
    const step = find(story, at, is_choice);
    return step && Object.assign(step, { limit });
  },
  add_option(story, { at }, fresh) {
    const step = find(story, at, is_choice);
    step?.options.unshift({ key: `${fresh}option`, body: [] });
    return step;
  },
  remove_option(story, { at, option }) {
    const step = find(story, at, (each) => each.options?.length > 1);
    step?.options.splice(option % step.options.length, 1);
    return step;
  },
};

/** Returns a patched copy of a named story, and the edits that found a place, each with the `step` that it touched. */
export function apply_patch(original, patch) {
  const story = JSON.parse(JSON.stringify(original));
  const edits = patch.map((each, index) => ({ ...each, step: EDITS[each.kind](story, each, `new${index}_`) }));
  return { story, edits: edits.filter(({ step }) => step) };
}
