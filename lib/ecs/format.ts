import { Curve } from '../easing/curve.js';
import { check_finite, expected, refuse, show } from '../errors.js';
import { read_repeat, read_repeat_mode } from '../timing/options.js';
import { is_list, is_object } from '../property/shape.js';
import { STORED_EASINGS, curve_for, type StoredTween, type TweenComponent } from './component.js';

const FIELDS = 'target propertyKey from to duration elapsed easing loop playing repeat repeat_mode'.split(' ');

const simplified = (name: string): string => name.replace(/[_-]/g, '').toLowerCase();

function check_component(given: unknown, where: string): TweenComponent {
  if (typeof given === 'string') expected(where, 'the component', 'an object (give text to JSON.parse first)', given);
  if (!is_object(given) || is_list(given)) expected(where, 'the component', 'an object', given);
  for (const name of Object.keys(given)) {
    if (FIELDS.includes(name)) continue;
    const meant = FIELDS.find((field) => simplified(field) === simplified(name));
    const fix = meant ? `did you mean ${meant}?` : `remove it, or use ${FIELDS.join(', ')}`;
    refuse(where, `unknown field ${show(name)}; ${fix}`);
  }
  const { target, propertyKey, elapsed, easing, repeat, repeat_mode } = given;
  if (target !== null && typeof target !== 'string')
    expected(where, 'target', "an entity's string id, or null", target);
  if (typeof propertyKey !== 'string') expected(where, 'propertyKey', "a string such as 'position.x'", propertyKey);
  for (const name of ['from', 'to', 'duration']) check_finite(given[name], name, where);
  if (elapsed !== undefined) check_finite(elapsed, 'elapsed', where);
  if (curve_for(easing) === undefined) {
    expected(where, 'easing', `${STORED_EASINGS.join(', ')} or a name such as 'ease_out_back'`, easing);
  }
  for (const name of ['loop', 'playing']) {
    const flag = given[name];
    if (flag !== undefined && typeof flag !== 'boolean') expected(where, name, 'true or false', flag);
  }
  if (repeat === null) expected(where, 'repeat', 'a whole number, or -1 (JSON turns Infinity into null)', repeat);
  if (repeat !== undefined) read_repeat(repeat, where);
  if (repeat_mode !== undefined) read_repeat_mode(repeat_mode, where);
  return given as unknown as TweenComponent;
}

/**
 * Checks one stored tween, and returns a new component with the format's defaults filled in. An error names the field.
 * @example const tweens = (JSON.parse(saved) as unknown[]).map(parse_tween);
 */
export function parse_tween(json: unknown): TweenComponent {
  const given = check_component(json, 'parse_tween');
  const { target, propertyKey, from, to, duration, repeat, repeat_mode } = given;
  const { elapsed = 0, easing = 'linear', loop = false, playing = true } = given;
  // One literal gives all components one shape, which is what the system reads fastest.
  const component: TweenComponent = { target, propertyKey, from, to, duration, elapsed, easing, loop, playing };
  if (repeat !== undefined) component.repeat = repeat === Infinity ? -1 : repeat;
  if (repeat_mode !== undefined) component.repeat_mode = repeat_mode;
  return component;
}

const SERIALISE = 'serialise_tween';

function cannot_hold(name: string, value: unknown, allowed: string): never {
  const fix = `use ${allowed}, or save the component itself as JSON`;
  refuse(SERIALISE, `the rig.anim.tween format cannot hold ${name} ${show(value)}; ${fix}`, RangeError);
}

function stored_easing(easing: string): StoredTween['easing'] {
  const curve = curve_for(easing)!;
  const stored =
    typeof curve === 'number' ? STORED_EASINGS[curve === Curve.LINEAR ? 0 : curve - Curve.QUAD] : undefined;
  return stored ?? cannot_hold('easing', easing, STORED_EASINGS.join(', '));
}

/**
 * A new object in the strict `rig.anim.tween` format, for other tools to read. If the format cannot hold what a field
 * means, an error names it.
 * @example const saved = JSON.stringify(tweens.map(serialise_tween));
 */
export function serialise_tween(component: Readonly<TweenComponent>): StoredTween {
  const { repeat = 1, repeat_mode = 'restart' } = check_component(component, SERIALISE);
  const plays = component.loop ? Infinity : read_repeat(repeat, SERIALISE);
  if (plays > 1 && plays < Infinity) cannot_hold('repeat', repeat, '1 or loop: true');
  if (plays > 1 && repeat_mode !== 'restart') cannot_hold('repeat_mode', repeat_mode, "'restart'");
  const { target, propertyKey, from, to, duration, elapsed, easing, loop, playing } = component;
  const stored: StoredTween = { target, propertyKey, from, to, duration };
  if (elapsed !== undefined) stored.elapsed = elapsed;
  if (easing !== undefined) stored.easing = stored_easing(easing);
  if (loop !== undefined || plays > 1) stored.loop = plays > 1;
  if (playing !== undefined) stored.playing = playing;
  return stored;
}
