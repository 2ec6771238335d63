import fc from 'fast-check';
import { test } from 'vitest';
import { NO_TIMEOUT, check_property } from './programs/check.js';
import { assert_same_story } from './programs/compare.js';
import { Game, beats, scenes } from './programs/scenes.js';

const RATES = [30, 60, 144];

const setting = fc.record({
  hertz: fc.constantFrom(...RATES),
  lead_in: fc.constantFrom(0, 0.5, 7.3),
  in_child: fc.boolean(),
  paused: fc.boolean(),
});

const sessions = fc.boolean().chain((timed) =>
  fc.record({
    timed: fc.constant(timed),
    program: scenes(timed),
    first: setting,
    second: setting,
    before: beats(10),
    frames: fc.nat(4),
    last_moves: beats(1),
    after: beats(6),
  }),
);

/** Plays up to the moment of the save, which may be in mid-beat, or straight after a control. */
function play_first_part({ program, first, before, frames, last_moves }) {
  const game = new Game(program, first);
  game.answers_polls = true;
  game.play(before);
  game.tick(frames);
  // An answer that the next tick has yet to deliver is not part of a save.
  game.act(last_moves.flat().filter(({ kind }) => kind !== 'answer'));
  game.answers_polls = false;
  return game;
}

const snapshot = ({ log, faults }) => ({ log, faults });

function assert_silent({ sounds }, expected) {
  if (sounds !== expected) throw new Error(`${sounds - expected} cues sounded in a replay`);
}

function assert_exact({ scene }) {
  if (scene.fit !== 'exact') throw new Error(`an unchanged script has the fit ${scene.fit}`);
}

test(
  'a scene that is saved and loaded has the values of one that never stopped, and then its story',
  NO_TIMEOUT,
  () => {
    check_property(sessions, (session) => {
      const original = play_first_part(session);
      const text = JSON.stringify(original.scene.save());
      const then = snapshot(original);
      const { dice } = original;
      // An answer may be on its way to a paused task. A load asks again, so the two stories may then part.
      const is_comparable = !session.timed && original.unheard === 0;
      original.reset_pace();
      original.play(session.after);

      for (const hertz of RATES) {
        const loaded = new Game(session.program, { ...session.second, hertz, from: JSON.parse(text) });
        assert_same_story(then, loaded, `loaded at ${hertz} Hz`);
        assert_silent(loaded, 0);
        assert_exact(loaded);
        loaded.dice = dice;
        loaded.play(session.after);
        if (is_comparable) assert_same_story(original, loaded, `played on at ${hertz} Hz`);
        if (hertz !== session.second.hertz) continue;
        const again = new Game(session.program, { from: JSON.stringify(loaded.scene.save()) });
        assert_same_story(loaded, again, 'saved and loaded a second time');
        assert_exact(again);
      }
    });
  },
);

const target = fc.oneof(
  fc.nat(18).map((beats) => beats / 6),
  fc.nat(2999).map((count) => count / 997),
);

test('any order of seeks equals one seek', NO_TIMEOUT, () => {
  check_property(fc.tuple(sessions, fc.array(target, { maxLength: 4 }), target), ([session, detours, last]) => {
    const [direct, wandering] = [play_first_part(session), play_first_part(session)];
    const then = snapshot(direct);
    const { time } = direct.scene;
    const { dice, sounds } = direct;
    const seek = (game, to) => {
      game.dice = dice;
      game.scene.seek(to);
      assert_silent(game, sounds);
    };
    wandering.scene.reload(wandering.story);
    assert_same_story(then, wandering, 'after a reload of the same script');
    assert_exact(wandering);
    for (const to of detours) seek(wandering, to);
    seek(wandering, time);
    assert_same_story(then, wandering, 'after seeking back to where it was');

    for (const game of [direct, wandering]) seek(game, last);
    assert_same_story(direct, wandering, 'after other seeks');
    const loaded = new Game(session.program, { from: JSON.stringify(wandering.scene.save()) });
    assert_same_story(direct, loaded, 'saved after a seek');
    assert_exact(loaded);

    for (const game of [direct, wandering]) game.play(session.after);
    assert_same_story(direct, wandering, 'played on after other seeks');
    const later = new Game(session.program, { from: JSON.stringify(wandering.scene.save()) });
    assert_same_story(direct, later, 'saved after playing on from a seek');
    assert_exact(later);
  });
});
