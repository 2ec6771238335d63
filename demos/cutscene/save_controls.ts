import type { Save } from 'cotween/replay';
import { button } from '../shell/controls.js';
import { hint, tell } from './hint.js';
import type { Story } from './story.js';

const SLOT = 'cotween.cutscene';
/** An autosave has a slot of its own, so it never replaces a save that the visitor made. */
const AUTO_SLOT = 'cotween.cutscene.auto';

/** A scene's `fit`, in a player's words. */
const FITS = {
  exact: 'You are just where you were.',
  near: 'The story has changed a little, but you kept your place and your choices.',
  partial: 'The story has changed, so you go on from an earlier moment.',
};

/** Says whether it worked, since storage may be full or blocked. */
function store(slot: string, save: Save): boolean {
  try {
    localStorage.setItem(slot, JSON.stringify(save));
    return true;
  } catch {
    return false;
  }
}

export function autosave(save: Save): void {
  if (store(AUTO_SLOT, save) && !hint.textContent) tell('Autosaved.', 1.5);
}

/** Save, Load and Patch. `on_move` is called once the story has gone to another moment. */
export function save_controls(story: Story, on_move: () => void): HTMLElement[] {
  const now = () => `${story.scene.time.toFixed(1)} s`;

  function save(): void {
    tell(store(SLOT, story.scene.save()) ? `Saved at ${now()}.` : 'Could not save. The browser has no room for it.');
  }

  function arrive(news: string): void {
    on_move();
    tell(`${news} ${FITS[story.scene.fit!]}`);
  }

  function load(): void {
    try {
      const own = localStorage.getItem(SLOT);
      const saved = own ?? localStorage.getItem(AUTO_SLOT);
      if (saved === null) return tell('Nothing has been saved yet.');
      story.load(saved);
      arrive(own ? 'Loaded.' : 'Loaded the autosave.');
    } catch (error) {
      console.warn(error);
      tell('That save cannot be read, so you are still where you were.');
    }
  }

  /** Does what an update does to a player: the other edition starts from a save of this one. */
  function toggle_patch(): void {
    story.load(story.scene.save(), !story.is_patched);
    patch.ariaPressed = String(story.is_patched);
    arrive(story.is_patched ? 'Patched.' : 'Patch removed.');
  }

  const patch = button('Patch', toggle_patch, 'U');
  patch.ariaPressed = 'false';
  return [button('Save', save, 'K'), button('Load', load, 'L'), patch];
}
