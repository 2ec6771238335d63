/** The other specs run on V8. These run on the engines of Safari and Firefox. */
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { near } from '../support/assertions.js';
import { alias } from '../vitest.config.js';
import { bundle, open_runtime } from './launch/index.js';

const LIMIT_SECONDS = 300;
const { PROPERTY_RUNS = '1000', PROPERTY_SEED = '1' } = process.env;

/** With stiffness 100, damping 12 and mass 1, a swing decays at 6 a second and turns at 8 radians a second. */
const swing = (t) => Math.exp(-6 * t) * (Math.cos(8 * t) + (6 / 8) * Math.sin(8 * t));

/** What the cutscene must show at each stop, from the formulas of its curves. */
function expected_stops(answer) {
  const pan = (1 - Math.cos(Math.PI / 4)) / 2;
  const walking = {
    hero: { x: 100 * (1 - 0.75 ** 2), alpha: 0.25, gold: 10 },
    camera: { position: { x: 80 * pan, y: -40 * pan }, zoom: 1 },
    gate: { y: 0, glow: 0 },
    heard: [],
    events: [],
    errors: [],
    state: 'running',
  };
  const position = { x: 80, y: -40 };
  const zooming = {
    ...walking,
    hero: { x: 100, alpha: 1, gold: 10 },
    camera: { position, zoom: 2 - swing(0.25) },
    heard: ['halt'],
  };
  const opening = { ...zooming, camera: { position, zoom: 2 }, gate: { y: 60 * 0.5 ** 3, glow: 0.25 } };
  // A skip makes the timeline's call, leaves out the cue, and stops at the choice.
  const asked = { ...opening, gate: { y: 60, glow: 1 }, events: ['gate open'] };
  const hero = answer === 'pay' ? { x: 150, alpha: 1, gold: 5 } : { x: 200, alpha: 1, gold: 10 };
  const crossing = { ...asked, hero, events: ['gate open', answer] };
  const ended = { ...crossing, hero: { ...hero, x: 300 }, state: 'done' };
  return { walking, zooming, opening, asked, waiting: asked, crossing, ended };
}

describe.each(['jsc', 'firefox'])('on %s', (name) => {
  let runtime;
  beforeAll(async () => {
    runtime = await open_runtime(name);
  });
  afterAll(() => runtime?.close());

  async function call(source, input) {
    const define = { 'process.env': JSON.stringify({ PROPERTY_RUNS, PROPERTY_SEED }) };
    return runtime.call(await bundle(source, new URL('.', import.meta.url), { alias, define }), input, LIMIT_SECONDS);
  }

  test.each([
    { hertz: 60, answer: 'pay' },
    { hertz: 144, answer: 'run' },
  ])('a cutscene at $hertz Hz, where the player chooses to $answer', async (input) => {
    expect(await call(`export { default } from './cutscene.js';`, input)).toEqual(near(expected_stops(input.answer)));
  });

  test('frame rate does not change the story', async () => {
    const source = `export { check_frame_rates as default } from '../properties/programs/frame_rate.js';`;
    expect(await call(source)).toBe(Number(PROPERTY_RUNS));
  });

  test('an error in the runtime fails the test', async () => {
    await expect(call(`export default () => { throw new Error('planned'); };`)).rejects.toThrow('planned');
  });
});
