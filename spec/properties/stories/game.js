/** A game that records a story, and the player's hands. */
import { Scheduler } from 'cotween';
import { record } from 'cotween/replay';
import { new_world, run_story } from './script.js';

/** A longer stretch of watching ends with one long frame, to keep each program cheap. */
const MOST_FRAMES = 4;

export class Game {
  errors = [];
  scheduler = new Scheduler({ on_error: (error) => this.errors.push(error) });

  /** `dice` is the next roll. It only rises, so a roll that was made afresh is never taken for a remembered one. */
  constructor(story, { style, hertz, from, dice = 0 }) {
    Object.assign(this, { style, hertz, dice });
    this.scene = record(this.scheduler, this.script(story), { setup: () => (this.world = new_world()), from });
  }

  script(story) {
    return (world) => run_story(story, this.style, world, this);
  }

  /** Saves, and returns a new game that has loaded the save into `story`. */
  load_into(story) {
    const { style, hertz, dice } = this;
    return new Game(story, { style, hertz, dice, from: JSON.stringify(this.scene.save()) });
  }

  /** A copy of all that the player has seen and can see. */
  state() {
    const { beats, open, ...values } = this.world;
    return {
      ...values,
      time: this.scene.time,
      beats: [...beats.values()].map((beat) => ({ ...beat })),
      open: [...open].map(({ beat, role }) => `${beat.key} ${role}`).toSorted(),
    };
  }

  play(moves) {
    for (const { kind, pick, seconds } of moves) {
      if (kind === 'watch' || kind === 'away') this.watch(seconds);
      else if (kind === 'skip') this.scene.task.skip(seconds);
      else if (kind === 'back') this.scene.back();
      else if (kind === 'forward') this.scene.forward();
      else this.press(kind === 'poke', pick);
    }
    return this;
  }

  /** Answers whatever comes, until the story is over. */
  play_to_the_end() {
    for (let presses = 0; presses < 200 && !this.world.is_over; presses++) {
      this.scheduler.tick(5);
      this.press(false, 0);
    }
    return this;
  }

  press(is_aside, pick) {
    const buttons = [...this.world.open].filter(({ role }) => (role === 'aside') === is_aside);
    buttons.toSorted((a, b) => a.beat.key.localeCompare(b.beat.key))[0]?.press(pick);
    this.scheduler.tick(1 / this.hertz);
  }

  watch(seconds) {
    const frames = Math.ceil(seconds * this.hertz);
    for (let frame = 0; frame < Math.min(frames, MOST_FRAMES); frame++) this.scheduler.tick(1 / this.hertz);
    if (frames > MOST_FRAMES) this.scheduler.tick((frames - MOST_FRAMES) / this.hertz);
  }
}
