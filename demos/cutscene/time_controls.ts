import { button, slider } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { dialogue } from './dialogue.js';
import { tell } from './hint.js';
import type { Story } from './story.js';

/** About how long the story is. The bar grows if the player takes longer. */
const USUAL_SECONDS = 25;
const STEP = 0.1;
/** The seconds that an arrow key moves. One step would be less than the story plays between two taps. */
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** Back, the time bar and Forward. `on_move` is called once the story has gone to another moment. */
export function time_controls(story: Story, on_move: () => void) {
  function roll(way: 'back' | 'forward'): void {
    story.scene[way]();
    on_move();
  }

  function seek(to: number): void {
    const { scene } = story;
    // A seek goes by the recording, so what Back has undone is put back first.
    while (scene.can_forward) scene.forward();
    scene.seek(to);
    on_move();
    time.show(scene.time);
    if (scene.time > to - STEP) tell('');
    else tell(dialogue.is_asking() ? 'The story waits here for your answer.' : 'The story ends here.');
  }

  const back = button('Back', () => roll('back'), 'B');
  const forward = button('Forward', () => roll('forward'), 'F');
  const time = slider('Time', {
    min: 0,
    max: USUAL_SECONDS,
    step: STEP,
    value: 0,
    format: (value) => `${value.toFixed(1)} s`,
    on_input: seek,
  });
  time.element.classList.add('scrub_bar');

  const input = time.element.querySelector('input')!;
  let is_held = false;
  input.addEventListener('pointerdown', () => (is_held = true));
  input.addEventListener('keydown', (event) => {
    if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    is_held = true;
    input.valueAsNumber += ARROWS[event.key];
    input.dispatchEvent(new Event('input', { bubbles: true }));
  });
  for (const name of ['pointerup', 'pointercancel', 'keyup', 'blur']) addEventListener(name, () => (is_held = false));

  return {
    element: h('div', { class: 'time_controls' }, back, time.element, forward),
    bar: time.element,
    is_held: () => is_held,
    draw(): void {
      const { scene } = story;
      back.disabled = !scene.can_back;
      forward.disabled = !scene.can_forward;
      if (is_held) return;
      const least = scene.can_forward ? Number(input.max) : USUAL_SECONDS;
      const max = String(Math.max(least, Math.ceil(scene.length)));
      if (input.max !== max) input.max = max;
      time.show(scene.time);
    },
  };
}
