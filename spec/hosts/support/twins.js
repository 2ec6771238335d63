/** Plays a scene in another library and its twin in cotween, and holds them to the same values on every frame. */
import { Scheduler } from 'cotween';
import { gsap } from 'gsap/gsap-core.js';
import { afterAll, afterEach, expect } from 'vitest';
import { read } from '../../docs/pages.js';

// The tests keep GSAP's time.
gsap.ticker.remove(gsap.updateRoot);
afterEach(() => void gsap.globalTimeline.clear());
afterAll(() => gsap.ticker.sleep());

/** Lets async code run, as it does between two frames. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** A function that moves GSAP on by some seconds. */
export function gsap_ticker() {
  let time = gsap.globalTimeline.time();
  return (dt) => gsap.updateRoot((time += dt));
}

/** A scheduler whose errors fail the test. */
export const strict_scheduler = () => new Scheduler({ on_error: (error) => expect.soft(error).toBeUndefined() });

const FRAME = 1 / 16;

/**
 * The state of an object on each frame of four seconds.
 * @param scene Is given the object. It may return a function, which is called half a second in.
 */
export async function film(scene, tick) {
  const obj = { x: 0, y: 0, z: 0 };
  const interrupt = scene(obj);
  const frames = [];
  for (let frame = 1; frame * FRAME <= 4; frame++) {
    await settle();
    tick(FRAME);
    if (frame * FRAME === 0.5) interrupt?.();
    await settle();
    // GSAP keeps a cache on its targets.
    frames.push(Object.fromEntries(Object.entries(obj).filter(([key]) => key !== '_gsap')));
  }
  return frames;
}

export async function film_gsap(scene) {
  const frames = await film(scene, gsap_ticker());
  gsap.globalTimeline.clear();
  return frames;
}

export function film_ours(scene) {
  const scheduler = strict_scheduler();
  return film(
    (obj) => scene(obj, scheduler),
    (dt) => scheduler.tick(dt),
  );
}

/** The frame of a film at some time. */
export const at = (frames, seconds) => frames[seconds / FRAME - 1];

/** `value`, with each number in it matching any within 0.0005. GSAP rounds its times and values. */
export function roughly(value) {
  if (typeof value === 'number') return expect.closeTo(value, 3);
  if (Array.isArray(value)) return value.map(roughly);
  if (typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, roughly(each)]));
}

export function expect_same_film(ours, theirs) {
  expect(theirs, 'something moves').not.toEqual(theirs.map(() => theirs[0]));
  expect(ours).toEqual(roughly(theirs));
}

/** The greatest difference between two easings. */
export const gap = (ours, theirs, times = Array.from({ length: 401 }, (_, index) => index / 400)) =>
  Math.max(...times.map((t) => Math.abs(ours(t) - theirs(t))));

/** The first cells of the table under a heading of the migration page. */
export function rows_under(heading) {
  const [section] = read('docs/migrating.md').split(`# ${heading}\n`)[1].split('\n#');
  return [...section.matchAll(/^\| (.*?) +\|/gm)].slice(2).map(([, cell]) => cell);
}
