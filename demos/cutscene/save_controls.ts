import type { Scene } from 'cotween/replay';
import { button, slider } from '../shell/controls.js';

const SLOT = 'cotween.cutscene';
/** About how long the story is. The bar grows if the player takes longer. */
const USUAL_SECONDS = 25;

interface Page {
  story: () => Scene;
  load: (save: string) => void;
  tell: (text: string) => void;
  /** The story is about to go to another moment. */
  on_move: () => void;
}

/** Save, Load, Back and the scrub bar. */
export function save_controls({ story, load, tell, on_move }: Page) {
  /** Says what came of an action. Storage may be full or blocked, and a save may be damaged. */
  const reporting = (failure: string, action: () => string) => () => {
    try {
      tell(action());
    } catch (error) {
      tell(`${failure} ${(error as Error).message}`);
    }
  };
  const now = () => `${story().time.toFixed(1)} s`;

  const save = reporting('Could not save.', () => {
    localStorage.setItem(SLOT, JSON.stringify(story().save()));
    return `Saved at ${now()}.`;
  });

  const load_slot = reporting('Could not load.', () => {
    const saved = localStorage.getItem(SLOT);
    if (saved === null) return 'Nothing has been saved yet.';
    on_move();
    load(saved);
    return `Loaded at ${now()}.`;
  });

  /** The clicks that move a line on are answers too, so this goes back past them to the choice. */
  function back(): void {
    const choices = () => story().answers.filter(({ id }) => id !== 'next').length;
    const made = choices();
    if (!made) return tell('There is no choice to go back to.');
    on_move();
    while (choices() === made) story().back();
  }

  const time = slider('Time', {
    min: 0,
    max: USUAL_SECONDS,
    step: 0.1,
    value: 0,
    format: (value) => `${value.toFixed(1)} s`,
    on_input(value) {
      on_move();
      story().seek(value);
    },
  });
  time.element.classList.add('scrub_bar');
  const input = time.element.querySelector('input')!;
  let is_held = false;
  input.addEventListener('pointerdown', () => (is_held = true));
  for (const name of ['pointerup', 'pointercancel']) addEventListener(name, () => (is_held = false));

  return {
    buttons: [button('Save', save, 'K'), button('Load', load_slot, 'L'), button('Back', back, 'B')],
    scrub_bar: time.element,
    is_scrubbing: () => is_held,
    draw(): void {
      if (is_held) return;
      const max = String(Math.max(USUAL_SECONDS, Math.ceil(story().length)));
      if (input.max !== max) input.max = max;
      time.show(story().time);
    },
  };
}
