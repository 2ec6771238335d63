import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_TIMEOUT, check_property } from './programs/check.js';
import { apply_patch, patches } from './stories/edits.js';
import { Game } from './stories/game.js';
import { all_steps, hertz, moves, named, stories } from './stories/grammar.js';
import * as oracle from './stories/oracle.js';

const { assert_same_state, check } = oracle;

const any_style = fc.constantFrom('recipe', 'recipe', 'shared_lines', 'shared_choices');
const sessions = (style, more) => fc.record({ story: stories, style, hertz, before: moves(30), ...more });
const patched_sessions = (style) => sessions(style, { patch: patches, is_reload: fc.boolean(), after: moves(4) });

/** Counts outcomes, so that a property cannot pass by never meeting the case that it is about. */
function tally(...outcomes) {
  const counts = Object.fromEntries(outcomes.map((outcome) => [outcome, 0]));
  return {
    add: (outcome) => counts[outcome]++,
    expect_all: () => expect(Object.keys(counts).filter((outcome) => !(counts[outcome] > 0))).toEqual([]),
  };
}

function assert_no_errors({ errors }) {
  if (errors.length) throw errors[0];
}

/** Saves a game and loads it into the same story, where only scenery in a long absence may differ. Returns the loaded game. */
function load_exactly(game, story, when) {
  const loaded = game.load_into(story);
  const { fit, time } = loaded.scene;
  const may_be_cut = time > 1000 && all_steps(story).some(({ kind }) => kind === 'scenery');
  check(fit === 'exact' || (fit === 'near' && may_be_cut), `${when}: the fit is ${fit}`);
  assert_same_state(game.state(), loaded.state(), when);
  assert_no_errors(loaded);
  return loaded;
}

/** Plays a story, and brings the player into its patched version, by a load or a reload. */
function play_and_patch(session) {
  const original = named(session.story);
  const patched = apply_patch(original, session.patch);
  let game = new Game(original, session).play(session.before);
  const saved = game.state();
  const { answers } = game.scene;
  if (session.is_reload) game.scene.reload(game.script(patched.story));
  else game = game.load_into(patched.story);
  oracle.assert_lost_listed(answers, game.scene);
  return { original, patched, game, saved, loaded: game.state(), fit: game.scene.fit };
}

function assert_saves_again(game, story, after) {
  load_exactly(game, story, 'saved after the patch');
  load_exactly(game.play(after), story, 'played on after the patch, and saved');
}

test('with no patch, a load plays on as the unbroken run does, however long the player was away', NO_TIMEOUT, () => {
  const outcomes = tally('exact', 'near');
  check_property(sessions(any_style, { after: moves(8) }), (session) => {
    const story = named(session.story);
    const unbroken = new Game(story, session).play(session.before);
    const loaded = load_exactly(unbroken, story, 'loaded');
    outcomes.add(loaded.scene.fit);
    // A save does not hold what `back` has undone.
    const can_redo = unbroken.scene.can_forward;
    const after = session.after.filter(({ kind }) => !can_redo || kind !== 'forward');
    assert_same_state(unbroken.play(after).state(), loaded.play(after).state(), 'played on');
    load_exactly(loaded, story, 'saved a second time');
    assert_no_errors(unbroken);
    assert_no_errors(loaded);
  });
  outcomes.expect_all();
});

test('by the recipe, a patch refuses no save, invents no decision, and has the fit that it says', NO_TIMEOUT, () => {
  const outcomes = tally('exact', 'near', 'partial', 'harmless and near');
  check_property(patched_sessions(fc.constant('recipe')), (session) => {
    const { original, patched, game, saved, loaded, fit } = play_and_patch(session);
    outcomes.add(fit);
    oracle.assert_nothing_invented(saved, loaded);
    if (fit === 'exact') oracle.assert_same_points(saved, loaded);
    if (fit !== 'partial') {
      oracle.assert_answers_kept(saved, loaded);
      oracle.assert_progress_kept(saved, loaded, patched);
      oracle.assert_nothing_missed(saved, loaded, original, patched);
      oracle.assert_rolls_kept(saved, game.load_into(patched.story).play_to_the_end().state(), patched);
      check(loaded.is_over || !saved.is_over, 'a scene that had ended is running');
    }
    if (oracle.is_harmless(saved, patched)) {
      check(fit !== 'partial', 'a harmless patch lost progress');
      if (fit === 'near') outcomes.add('harmless and near');
    }
    assert_saves_again(game, patched.story, session.after);
    assert_no_errors(game);
  });
  outcomes.expect_all();
});

test('with shared ids, a patch refuses no save, invents no decision, and loses no answer silently', NO_TIMEOUT, () => {
  const styles = ['shared_lines', 'shared_choices'];
  const outcomes = tally(...styles.flatMap((style) => ['exact', 'near', 'partial'].map((fit) => `${style} ${fit}`)));
  check_property(patched_sessions(fc.constantFrom(...styles)), (session) => {
    const { patched, game, saved, loaded, fit } = play_and_patch(session);
    outcomes.add(`${session.style} ${fit}`);
    oracle.assert_nothing_invented(saved, loaded);
    if (fit !== 'partial') oracle.assert_answers_kept(saved, loaded);
    assert_saves_again(game, patched.story, session.after);
  });
  outcomes.expect_all();
});

test('back reopens one line or choice at a time, never passes a final mark, and forward undoes it', NO_TIMEOUT, () => {
  const outcomes = tally('line', 'choice', 'the start', 'a final mark');
  check_property(sessions(any_style, { steps: fc.integer({ min: 1, max: 3 }) }), (session) => {
    const game = new Game(named(session.story), session).play(session.before);
    const { scene } = game;
    const undone = [];
    while (undone.length < session.steps) {
      const before = game.state();
      const target = oracle.rollback_target(before);
      outcomes.add(target?.kind ?? (before.beats.some(({ final }) => final) ? 'a final mark' : 'the start'));
      check(scene.can_back === Boolean(target), `can_back is ${scene.can_back}`);
      check(scene.back() === Boolean(target), 'back did not do as can_back said');
      if (!target) {
        assert_same_state(before, game.state(), 'after a back that was refused');
        break;
      }
      oracle.assert_reopened(before, game.state(), target);
      undone.push(before);
    }
    for (const state of undone.toReversed()) {
      check(scene.can_forward, 'can_forward is false after a back');
      scene.forward();
      assert_same_state(state, game.state(), 'after forward');
    }
    assert_no_errors(game);
  });
  outcomes.expect_all();
});
