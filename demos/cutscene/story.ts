import type { Coroutine } from 'cotween';
import { record, type Save, type Scene } from 'cotween/replay';
import { hide_ending, show_ending } from './dialogue.js';
import * as patched from './patched.js';
import { reset_scene } from './scene.js';
import { scheduler } from './schedulers.js';
import * as original from './script.js';
import { music } from './sounds.js';

/** Runs before each run of the script: at the start, and for each load, seek, Back and Forward. */
function setup(): void {
  hide_ending();
  reset_scene();
  music.theme = 'dusk';
}

/** The scene that is playing, in either edition of the story. */
export class Story {
  scene!: Scene;
  /** False while the autosave that is there has to be kept. */
  can_autosave = true;

  constructor(
    public is_patched: boolean,
    private readonly autosave: (save: Save) => void,
  ) {}

  restart(): void {
    this.start(this.is_patched);
  }

  /** Goes to a save. One that cannot be loaded throws, and leaves the story where it was. */
  load(save: Save | string, is_patched = this.is_patched): void {
    const before = this.scene.save();
    const was_paused = this.scene.task.state === 'paused';
    try {
      this.start(is_patched, save);
    } catch (error) {
      this.start(this.is_patched, before);
      if (was_paused) this.scene.task.pause();
      throw error;
    }
  }

  private start(is_patched: boolean, from?: Save | string): void {
    const { the_last_light } = is_patched ? patched : original;
    function* cutscene(): Coroutine {
      show_ending(yield* the_last_light());
    }
    this.scene?.task.cancel();
    const autosave = (save: Save) => this.can_autosave && this.autosave(save);
    this.scene = record(scheduler, cutscene, { setup, from, autosave });
    this.is_patched = is_patched;
  }
}
