import {
  Tween,
  all,
  shake,
  tween,
  tween_props,
  type Coroutine,
} from 'cotween';
import { mark } from 'cotween/replay';
import { choose, say } from './dialogue.js';
import { toss, walk } from './moves.js';
import {
  CHIN,
  LAMP,
  SNOUT,
  beam,
  camera,
  keeper,
  lantern,
  serpent,
  star,
} from './scene.js';
import { music, play_sound } from './sounds.js';

export function* the_last_light(): Coroutine<string> {
  yield* say('Wren', 'A ship is due, and the lamp is gone.');
  yield* all([walk(keeper, 440), look(500, 275, 1.2)]);

  music.theme = 'deep';
  yield* mark('serpent'); // Autosaves.
  yield* play_sound('rumble');
  yield* all([
    shake(camera, 'y', 5, 1.2),
    tween(serpent, 'y', 430, 1.6, 'back.out'),
    tween_props(star, { ...SNOUT, alpha: 1 }, 1.6, 'back.out'),
  ]);
  yield* say('Serpent', 'I only borrowed it. It is dark down there.');

  // A skip stops here. A save keeps the key.
  const answer = yield* choose('offer', {
    trade: 'Offer a trade',
    shout: 'Shout',
  });
  yield* answer === 'shout' ? scare() : trade();

  yield* all([toss(star, LAMP), look(470, 265, 1)]);
  music.theme = 'home';
  yield* mark('light');
  yield* play_sound('chime');
  yield* Tween.alpha(beam, 1, 0.8);
  yield* say('Wren', 'There. Come home safe, all of you.');
  return answer === 'shout'
    ? 'A fright in the night'
    : 'A light for a light';
}

export function* trade(): Coroutine {
  yield* say('Wren', 'Take mine. It is just your size.');
  yield* toss(lantern, CHIN);
  yield* say('Serpent', 'Oh! It even has a handle.');
}

export function* scare(): Coroutine {
  yield* all([
    say('Wren', 'GIVE. IT. BACK!'),
    shake(camera, 'x', 14, 0.9),
  ]);
  yield* tween(serpent, 'y', 720, 0.7, 'back.in');
}

export function look(x: number, y: number, zoom: number, seconds = 2) {
  return tween_props(camera, { x, y, zoom }, seconds, 'sine.inOut');
}
