/** What the page keeps between visits. An autosave has a slot of its own, so it never replaces the visitor's save. */
const KEYS = { save: 'cotween.cutscene', autosave: 'cotween.cutscene.auto', is_patched: 'cotween.cutscene.patched' };

type Slot = keyof typeof KEYS;

/** Writes a value as JSON, and says whether that worked, since storage may be full or blocked. */
export function store(slot: Slot, value: unknown): boolean {
  try {
    localStorage.setItem(KEYS[slot], JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The JSON text in a slot. Storage that is blocked holds nothing. */
export function stored(slot: Slot): string | null {
  try {
    return localStorage.getItem(KEYS[slot]);
  } catch {
    return null;
  }
}
