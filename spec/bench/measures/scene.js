import { FRAME } from '../clock.js';
import { create_random } from '../loads/random.js';

/** Frames since the process began. GSAP and anime.js each have one clock for all scenes, which must not go back. */
let total_frames = 0;

/** Draws a load's data and binds it to an engine, which is a module from drivers/. */
export async function create_scene(load, engine, { size, seed }) {
  const { frames, lead_in } = load.schedule(size);
  const specs = await load.draw({ random: create_random(seed), native_easing: engine.native_easing, size, frames });
  let driver;
  let before_tick;
  let frame = 0;

  function tick(frame_count, dt) {
    frame += frame_count;
    total_frames += frame_count;
    before_tick?.(frame);
    driver.tick(dt, total_frames);
  }

  function check_spec(spec, index) {
    const actual = load.read(spec);
    load.expected(spec, frame * FRAME).forEach((expected, channel) => {
      if (Math.abs(actual[channel] - expected) <= load.tolerance) return;
      throw new Error(
        `Wrong value at frame ${frame}: animation ${index}, channel ${channel} is ${actual[channel]}, not ${expected}`,
      );
    });
  }

  const scene = {
    frames_left: () => (driver ? frames - frame : 0),

    /** Stops everything and puts the targets back to their first values. */
    reset() {
      before_tick = undefined;
      if (driver) {
        driver.clear();
        scene.play(1);
      }
      for (const spec of specs) load.reset(spec);
    },

    start() {
      driver ??= engine.create_driver();
      frame = 0;
      before_tick = load.start(driver, specs);
    },

    /** Starts, and plays the load's lead-in. */
    begin() {
      scene.start();
      for (const frame_count of lead_in) scene.jump(frame_count);
    },

    play(ticks) {
      for (let done = 0; done < ticks; done++) tick(1, FRAME);
    },

    /** One long tick. */
    jump: (frame_count) => tick(frame_count, frame_count * FRAME),

    /** Throws unless every target holds the value that the load computes for this frame. */
    check() {
      if (load.has_cycles) driver.catch_up?.();
      specs.forEach(check_spec);
    },
  };
  return scene;
}
