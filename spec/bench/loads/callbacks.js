import { FRAME } from '../clock.js';
import { BASE, start_each } from './base.js';
import { draw_tweens, MIXED } from './cast.js';

/** Each hook notes the frame, which shows that it ran on the last tick. */
export const on_step = {
  ...BASE,
  name: 'on_step',
  title: 'on_step',
  draw: (context) => draw_tweens(context, MIXED, { extend: () => ({ stepped_at: 0 }) }),
  start(driver, specs) {
    let current_frame = 0;
    for (const spec of specs) {
      driver.on_step(spec, () => {
        spec.stepped_at = current_frame;
      });
    }
    return (frame) => {
      current_frame = frame;
    };
  },
  read: (spec) => [...BASE.read(spec), spec.stepped_at],
  expected: (spec, time) => [...BASE.expected(spec, time), time / FRAME],
};

function draw_sink() {
  const target = { level: 0.5 };
  const set = (value) => {
    target.level = value;
  };
  return { target, key: 'level', set };
}

export const tween_value = {
  ...BASE,
  name: 'tween_value',
  title: 'tween_value',
  draw: (context) => draw_tweens(context, MIXED, { extend: draw_sink }),
  start: start_each('value'),
};
