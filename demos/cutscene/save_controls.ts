import type { Save, Scene } from 'cotween/replay';
import { button } from '../shell/controls.js';
import { hint, tell } from './hint.js';
import { store, stored } from './storage.js';
import type { Story } from './story.js';

/** How a load went, in a player's words. Only an exact fit says anything of the place. */
function fit_in_words({ fit, lost }: Scene): string {
  if (fit === 'exact') return 'You are just where you were.';
  if (fit === 'near') return 'Lines or timing may differ, but nothing is lost.';
  // A click on a line is an answer too, but has no value.
  const { length } = lost.filter(({ value }) => value !== undefined);
  if (length === 0) return 'The story has changed, so some progress is lost, but none of your choices.';
  return `The story has changed, so ${length} of your choices ${length === 1 ? 'is' : 'are'} lost.`;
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
    tell(`Loaded the autosave. ${fit_in_words(story.scene)}`);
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
    tell(`${news} ${fit_in_words(story.scene)}`);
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
