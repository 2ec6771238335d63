/** Judges a load or a rollback from the states of the game before and after it. It knows nothing of the journal. */
import { all_steps } from './grammar.js';
import { TIMEOUT } from './script.js';

const is_question = ({ kind }) => kind === 'choice' || kind === 'aside';
const has_ended = (beat) => beat?.ended !== undefined;
const is_decision = (beat) => is_question(beat) && has_ended(beat);
const by_key = ({ beats }) => Object.fromEntries(beats.map((beat) => [beat.key, beat]));

export function check(holds, message) {
  if (!holds) throw new Error(message);
}

function assert_close(expected, actual, path, tolerance) {
  if (expected === actual) return;
  if (expected && actual && typeof expected === 'object') {
    for (const key in { ...expected, ...actual }) assert_close(expected[key], actual[key], `${path}.${key}`, tolerance);
  } else if (typeof expected !== 'number' || !(Math.abs(expected - actual) <= tolerance)) {
    throw new Error(`${path} is ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`);
  }
}

export function assert_same_state(expected, actual, when) {
  const [left, right] = [expected, actual].map((state) => ({ ...state, beats: by_key(state) }));
  assert_close(left, right, `${when}: state`, 1e-6);
}

/** Each answer and timeout is one that the player had at that question, and each roll that they saw has its value. */
export function assert_nothing_invented(saved, loaded) {
  const before = by_key(saved);
  for (const beat of loaded.beats) {
    const had = before[beat.key]?.outcome;
    if (is_decision(beat) || (beat.kind === 'roll' && had !== undefined)) {
      check(beat.outcome === had, `${beat.key} gave ${beat.outcome}, but the player had ${had}`);
    }
  }
}

export function assert_answers_kept(saved, loaded) {
  const after = by_key(loaded);
  for (const { key, outcome } of saved.beats.filter(is_decision)) {
    if (outcome !== TIMEOUT) check(after[key]?.outcome === outcome, `the answer to ${key} is lost`);
  }
}

/** Each roll that the player had seen has its value, whenever the story comes to it. */
export function assert_rolls_kept(saved, later, patched) {
  if (is_move_hidden(saved, patched)) return;
  const after = by_key(later);
  for (const { kind, key, outcome } of saved.beats) {
    if (kind === 'roll' && after[key]) check(after[key].outcome === outcome, `${key} was rolled again`);
  }
}

/** `lost` has the saved answers that the loaded scene lacks, in order, if the fit is partial. */
export function assert_lost_listed(saved_answers, { fit, answers, lost }) {
  if (fit !== 'partial') return check(!lost.length, `a fit that is ${fit} has lost answers`);
  const name = ({ id, value }) => JSON.stringify([id, value]);
  const [had, has] = [saved_answers, [...answers, ...lost]].map((list) => list.map(name).toSorted().join());
  // A line that has moved in a loop may be given one click twice.
  const is_repeated =
    answers.length + lost.length > saved_answers.length && answers.some(({ value }) => value === undefined);
  check(had === has || is_repeated, `the answers were ${had}, and with those lost are ${has}`);
  const places = lost.map((answer) =>
    saved_answers.findIndex((each) => JSON.stringify(each) === JSON.stringify(answer)),
  );
  check(
    places.every((place, index) => place >= (places[index - 1] ?? 0)),
    'lost is not a part of the saved answers',
  );
}

/**
 * A load goes to the line that was saved on, even if that has moved earlier. It cannot then tell whether the points that
 * it missed are gone or come later, if a new question bars the way to them, or a loop says that line again.
 */
function is_move_hidden(saved, { story, edits }) {
  const current = saved.beats.findLast(({ kind }) => kind === 'line');
  const is_current = ({ name }) => name === current?.name;
  if (!edits.some(({ kind, step }) => kind === 'move' && is_current(step))) return false;
  return (
    edits.some(({ kind, step }) => kind === 'insert' && step.kind === 'choice') ||
    all_steps(story).some(({ kind, body }) => kind === 'loop' && all_steps(body).some(is_current))
  );
}

/** The player need not see again what they had seen, unless the patch has moved it. */
export function assert_progress_kept(saved, loaded, { story, edits }) {
  if (is_move_hidden(saved, { story, edits })) return;
  const unmoved = new Set(all_steps(story).map(({ name }) => name));
  for (const { kind, step } of edits) if (kind === 'move') unmoved.delete(step.name);
  const after = by_key(loaded);
  for (const beat of saved.beats) {
    if (!unmoved.has(beat.name) || beat.kind === 'roll' || beat.kind === 'aside') continue;
    check(after[beat.key], `${beat.key} is no longer reached`);
    check(has_ended(after[beat.key]) || !has_ended(beat), `${beat.key} is open again`);
  }
}

/** A load may pass lines that the patch has added, but not an old one that the player had yet to read. */
export function assert_nothing_missed(saved, loaded, original, { edits }) {
  if (edits.some(({ kind }) => kind === 'move')) return;
  const old = new Set(all_steps(original).map(({ name }) => name));
  const before = by_key(saved);
  for (const beat of loaded.beats) {
    if (beat.kind !== 'line' || !old.has(beat.name) || !has_ended(beat)) continue;
    check(has_ended(before[beat.key]), `${beat.key} was passed unread`);
  }
}

/**
 * Every point up to the save is as it was, to the millisecond. What follows the last of them may differ: a save cannot
 * tell that a walk under way has changed, and a point added at the saved instant is in its future.
 */
export function assert_same_points(saved, loaded) {
  const [before, after] = [saved, loaded].map(by_key);
  for (const [key, { kind, began }] of Object.entries({ ...after, ...before })) {
    if (kind === 'roll' || (!before[key] && began > saved.time - 1e-3)) continue;
    assert_close(before[key], after[key], `an exact fit: ${key}`, 1e-3);
  }
  // A shortened walk may end the story at that instant, and a fork's question closes with it.
  const open = saved.open.filter((button) => !(loaded.is_over && button.endsWith(' aside')));
  for (const button of open) check(loaded.open.includes(button), `an exact fit: ${button} is not open`);
  if (!saved.is_over) assert_close(saved.time, loaded.time, 'an exact fit: time', 1e-3);
}

/** Whether a patch is of a kind that must keep this player's place, in a script written to the recipe. */
export function is_harmless(saved, { edits }) {
  const seen = (name) => saved.beats.filter((beat) => beat.name === name);
  const is_behind = (name) => saved.beats.findLast(({ kind }) => kind === 'line' || kind === 'choice')?.name !== name;
  // A fork's answer keeps its delay, so a story that has become shorter may be over before it comes.
  const fork_answers = saved.beats.filter((beat) => beat.kind === 'aside' && has_ended(beat));
  // Nor does a load go past a new line after the story's last point, to reach a fork's answer.
  const points = saved.beats.filter(({ kind }) => kind !== 'roll' && kind !== 'aside');
  const last_time = Math.max(0, ...points.map(({ began, ended }) => ended ?? began));
  const last_point = Math.max(0, ...points.map(({ began }) => began));
  const is_fork_last = fork_answers.some(({ ended }) => ended > last_time - 1e-3);
  const last_rolls = saved.beats.filter(({ kind, began }) => kind === 'roll' && began > last_point - 1e-3);
  return edits.every(({ kind, step, keeps_key, limit }) => {
    if (kind === 'insert') return step.kind === 'line' ? !is_fork_last : step.kind !== 'choice';
    if (fork_answers.length) return kind === 'add_option';
    if (kind === 'retime' || kind === 'add_option' || (kind === 'reword' && keeps_key)) return true;
    // A roll after the last point may be gone, or may lie behind the next question.
    if (kind === 'remove' && step.kind === 'remember') return !last_rolls.some(({ name }) => name === step.name);
    if (kind === 'move') return false;
    if (step.kind === 'line') return is_behind(step.name);
    if (step.kind === 'mark')
      return saved.beats.findLast(({ kind }) => kind !== 'roll' && kind !== 'aside')?.name !== step.name;
    if (kind === 'remove') return !seen(step.name).length;
    return seen(step.name).every(({ began, ended = saved.time, outcome }) => {
      if (kind === 'remove_option')
        return [undefined, TIMEOUT, ...step.options.map(({ key }) => key)].includes(outcome);
      return outcome === TIMEOUT ? limit : !limit || limit > ended - began + 1e-3;
    });
  });
}

/** The line or choice that `back` must reopen: the last to have ended, unless a final mark has come since. */
export function rollback_target({ beats }) {
  const last = beats.findLast(
    (beat) => beat.final || ((beat.kind === 'line' || beat.kind === 'choice') && has_ended(beat)),
  );
  return last?.final ? undefined : last;
}

/** `target` is open again, all before it is as it was, and nothing after it has happened. */
export function assert_reopened(before, after, target) {
  const story_of = ({ beats }) => beats.filter(({ kind }) => kind !== 'aside');
  const expected = story_of(before).slice(0, story_of(before).indexOf(target));
  expected.push({ ...target, ended: undefined, outcome: undefined });
  assert_close(expected, story_of(after), 'after back: beats', 1e-6);
  check(after.open.includes(`${target.key} ${target.kind}`), `after back, ${target.key} is not open`);
}
