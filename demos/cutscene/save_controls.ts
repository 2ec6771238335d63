import type { Save } from 'cotween/replay';
import { button } from '../shell/controls.js';
import { hint, tell } from './hint.js';
import { store, stored } from './storage.js';
import type { Story } from './story.js';

/** A scene's `fit`, in a player's words. */
const FITS = {
  exact: 'You are just where you were.',
  near: 'The story has changed a little, but you kept your place and your choices.',
  partial: 'The story has changed, so you go on from an earlier moment.',
};

function tell_fit(news: string, story: Story): void {
  tell(`${news} ${FITS[story.scene.fit]}`);
}

export function autosave(save: Save): void {
  if (store('autosave', save) && !hint.textContent) tell('Autosaved.', 1.5);
}

/** Goes on from the last visit, before a new game can autosave over it. Says whether there was one to go on from. */
export function load_last_visit(story: Story): boolean {
  const saved = stored('autosave');
  if (saved === null) return false;
  try {
    story.load(saved);
    tell_fit('Loaded the autosave.', story);
    return true;
  } catch (error) {
    console.warn(error);
    story.can_autosave = false;
    tell('The autosave cannot be read. It is kept until you press Restart.');
    return false;
  }
}

/** Save, Load and Patch. `on_load` is called once the story has gone to a save. */
export function save_controls(story: Story, on_load: () => void) {
  const now = () => `${story.scene.time.toFixed(1)} s`;

  function save(): void {
    tell(store('save', story.scene.save()) ? `Saved at ${now()}.` : 'Could not save. The browser has no room for it.');
  }

  function arrive(news: string): void {
    on_load();
    tell_fit(news, story);
  }

  function load(): void {
    const own = stored('save');
    const saved = own ?? stored('autosave');
    if (saved === null) return tell('Nothing has been saved yet.');
    try {
      story.load(saved);
      arrive(own ? 'Loaded.' : 'Loaded the autosave.');
    } catch (error) {
      console.warn(error);
      tell('That save cannot be read, so you are still where you were.');
    }
  }

  /** Does what an update does to a player: the other edition starts from a save of this one, and stays installed. */
  function toggle_patch(): void {
    story.load(story.scene.save(), !story.is_patched);
    store('is_patched', story.is_patched);
    patch.ariaPressed = String(story.is_patched);
    arrive(story.is_patched ? 'Patched.' : 'Patch removed.');
  }

  const patch = button('Patch', toggle_patch, 'U');
  patch.ariaPressed = String(story.is_patched);
  return { save: button('Save', save, 'K'), load: button('Load', load, 'L'), patch };
}
