import { Tween, all, shake, tween, tween_props, type Coroutine } from 'cotween';
import { mark } from 'cotween/replay';
import { choose, say } from './dialogue.js';
import { toss, walk } from './moves.js';
import { LAMP, SNOUT, beam, camera, keeper, serpent, star } from './scene.js';
import { look, scare, trade } from './script.js';
import { music, play_sound } from './sounds.js';

export function* the_last_light(): Coroutine<string> {
  yield* say('Wren', 'A ship is due, and the lamp is gone.');
  // Patched: a new line, and a slower camera.
  yield* say('Wren', 'Wet tracks. They lead to the edge.');
  yield* all([walk(keeper, 440), look(500, 275, 1.2, 3)]);

  music.theme = 'deep';
  yield* mark('serpent'); // Autosaves.
  yield* play_sound('rumble');
  yield* all([
    shake(camera, 'y', 5, 1.2),
    tween(serpent, 'y', 430, 1.6, 'back.out'),
    tween_props(star, { ...SNOUT, alpha: 1 }, 1.6, 'back.out'),
  ]);
  yield* say('Serpent', 'I only borrowed it. It is dark down there.');

  // Patched: new labels, with the same keys.
  const answer = yield* choose('offer', {
    trade: 'Offer your lantern',
    shout: 'Roar at it',
  });
  yield* answer === 'shout' ? scare() : trade();

  // Patched: a new question, which no old save answers.
  const throw_it = yield* choose('throw', {
    now: 'Throw it up',
    wish: 'Make a wish first',
  });
  if (throw_it === 'wish') yield* say('Wren', 'Calm seas, please.');

  yield* all([toss(star, LAMP), look(470, 265, 1)]);
  music.theme = 'home';
  yield* mark('light');
  yield* play_sound('chime');
  yield* Tween.alpha(beam, 1, 0.8);
  yield* say('Wren', 'There. Come home safe, all of you.');
  return answer === 'shout' ? 'A fright in the night' : 'A light for a light';
}
