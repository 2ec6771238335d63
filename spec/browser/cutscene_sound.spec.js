import { expect, test } from 'vitest';
import { press, scrub } from './cutscene.js';
import { advance, button, use_gallery } from './gallery.js';

const open = use_gallery();
const open_cutscene = () => open('cutscene/', { stopped: true });

test('sound is off until it is asked for, and silent in a skip, a load, a seek and Back', async () => {
  const page = await open_cutscene();
  await page.evaluate(() => {
    window.notes = 0;
    // The music has no end, so only the notes of sounds are counted.
    OscillatorNode.prototype.stop = () => window.notes++;
  });
  const notes = () => page.evaluate(() => window.notes);
  await press(page, 'Restart');
  expect(await notes()).toBe(0);
  await press(page, 'Sound', 'Restart');
  expect(await notes()).toBe(3);
  await press(page, 'Skip', 'Shout');
  expect(await notes()).toBe(6);
  await press(page, 'Save', 'Skip', 'Load', 'Back');
  await scrub(page, 5);
  expect(await notes()).toBe(6);
  await press(page, 'Sound', 'Restart');
  expect(await notes()).toBe(6);
});

test('the music is that of the moment, after a skip, a seek and a load', async () => {
  const page = await open_cutscene();
  await page.evaluate(() => {
    OscillatorNode.prototype.start = function () {
      window.bass ??= this;
    };
    OscillatorNode.prototype.stop = () => {};
  });
  const pitch = () => page.evaluate(() => window.bass.frequency.value);
  await press(page, 'Sound', 'Skip', 'Save');
  expect(await pitch()).toBe(110);
  await scrub(page, 0.4);
  expect(await pitch()).toBe(147);
  await press(page, 'Load');
  expect(await pitch()).toBe(110);
});

test('a stretch that sounds when it is played starts no sound when it is skipped or loaded', async () => {
  const page = await open_cutscene();
  await press(page, 'Sound', 'Inspect');
  await page.evaluate(() => {
    window.started = [];
    AudioScheduledSourceNode.prototype.start = function () {
      window.started.push(this.type);
    };
    AudioScheduledSourceNode.prototype.stop = () => {};
  });
  const heard = () => page.evaluate(() => [...new Set(window.started.splice(0))]);
  await advance(page, 9.5);
  expect(await heard()).toEqual(['sawtooth']);
  await press(page, 'Shout');
  await advance(page, 6);
  expect(await heard()).toEqual(['triangle', 'sine']);

  await press(page, 'Save', 'Restart');
  expect(await heard()).toEqual(['triangle']);
  for (const label of ['Skip', 'Load', 'Skip cutscene', 'Load', 'Patch', 'Load', 'Patch']) {
    await button(page, label).click();
    await advance(page, 0);
    expect([label, await heard()]).toEqual([label, []]);
  }
});
