import { expect, test } from 'vitest';
import { advance, button, use_gallery } from './gallery.js';

const open = use_gallery();
const LAST_LINE = 'There. Come home safe, all of you.';

const open_cutscene = (options) => open('cutscene/', { stopped: true, ...options });
const bar = (page) => page.getByRole('slider', { name: 'Time', exact: true });
const hint = (page) => page.locator('.hint').textContent();
const typed = (page) => page.locator('.speech p span').first().textContent();
const choices = (page) => page.locator('.choices button').count();

async function press(page, ...labels) {
  for (const label of labels) {
    await button(page.locator('.column'), label).click();
    await advance(page, 0);
  }
}

async function scrub(page, time) {
  await bar(page).fill(String(time));
  await advance(page, 0);
}

test('Load, after the page is reloaded, returns to the same letter of the same branch', async () => {
  const page = await open_cutscene();
  await press(page, 'Next', 'Skip', 'Offer a trade');
  await advance(page, 0.25);
  await press(page, 'Save');
  const time = await bar(page).inputValue();
  expect(await typed(page)).toBe('Take min');

  await page.reload();
  await page.locator('body[data-ready]').waitFor();
  await press(page, 'Load');
  expect([await typed(page), await bar(page).inputValue()]).toEqual(['Take min', time]);
  await press(page, 'Skip');
  expect(await page.locator('.ending h2').textContent()).toBe('A light for a light');
});

test('with no save or a damaged one, Load says so and the story stays where it was', async () => {
  const page = await open_cutscene();
  await advance(page, 0.25);
  await press(page, 'Load');
  expect(await hint(page)).toBe('Nothing has been saved yet.');
  await page.evaluate(() => localStorage.setItem('cotween.cutscene', '{"format":1,"vers'));
  await press(page, 'Load');
  expect(await hint(page)).toBe('That save cannot be read, so you are still where you were.');
  expect(await typed(page)).toBe('A ship i');
  expect(await page.evaluate(() => localStorage.getItem('cotween.cutscene'))).toBe('{"format":1,"vers');
});

test('Back and Forward go a line at a time, and are disabled where they cannot', async () => {
  const page = await open_cutscene();
  const enabled = () => Promise.all(['Back', 'Forward'].map((name) => button(page, name).isEnabled()));
  expect(await enabled()).toEqual([false, false]);
  await press(page, 'Skip', 'Shout', 'Next', 'Skip', 'Back');
  expect([await typed(page), await page.locator('.ending').isVisible()]).toEqual([LAST_LINE, false]);
  await press(page, 'Back');
  await advance(page, 3);
  expect([await typed(page), await enabled()]).toEqual(['GIVE. IT. BACK!', [true, true]]);
  await press(page, 'Forward');
  expect(await typed(page)).toBe(LAST_LINE);
  await press(page, 'Back', 'Back');
  expect(await choices(page)).toBe(2);
  await press(page, 'Offer a trade');
  expect(await enabled()).toEqual([true, false]);
  await press(page, 'Skip');
  expect(await page.locator('.ending h2').textContent()).toBe('A light for a light');
});

test('a mark autosaves, and Load falls back on that', async () => {
  const page = await open_cutscene();
  await press(page, 'Skip');
  expect(await hint(page)).toBe('Autosaved.');
  await press(page, 'Restart', 'Load');
  expect([await hint(page), await choices(page)]).toEqual(['Loaded the autosave. You are just where you were.', 2]);
});

test('an old save keeps its place and its answer in the patched story', async () => {
  const page = await open_cutscene();
  await press(page, 'Skip', 'Offer a trade');
  await advance(page, 0.25);
  await press(page, 'Save', 'Restart', 'Patch', 'Load');
  expect(await typed(page)).toBe('Take min');
  expect(await hint(page)).toBe('Loaded. The story has changed a little, but you kept your place and your choices.');
  expect(await page.locator('.listing').textContent()).toContain('Wet tracks');
});

test('a finished story goes back to the question that the patch adds, and says so', async () => {
  const page = await open_cutscene();
  await press(page, 'Skip', 'Shout', 'Skip', 'Save', 'Patch');
  expect(await hint(page)).toBe('Patched. The story has changed, so you go on from an earlier moment.');
  await press(page, 'Throw it up', 'Skip');
  expect(await page.locator('.ending h2').textContent()).toBe('A fright in the night');
  await press(page, 'Patch', 'Load');
  expect(await hint(page)).toBe('Loaded. You are just where you were.');
});

test('messages are readable over the pause menu, and a damaged save leaves the story paused', async () => {
  const page = await open_cutscene();
  const is_on_top = () =>
    page.locator('.hint').evaluate((element) => {
      element.scrollIntoView();
      const { x, y, width, height } = element.getBoundingClientRect();
      element.style.pointerEvents = 'auto';
      return document.elementFromPoint(x + width / 2, y + height / 2) === element;
    });
  await advance(page, 0.25);
  await press(page, 'Pause');
  await advance(page, 0.5);
  await press(page, 'Save');
  expect([await hint(page), await is_on_top()]).toEqual(['Saved at 0.3 s.', true]);
  await page.evaluate(() => localStorage.setItem('cotween.cutscene', '{"format":1,]'));
  await press(page, 'Load');
  await advance(page, 1);
  expect(await hint(page)).toBe('That save cannot be read, so you are still where you were.');
  expect([await is_on_top(), await page.getByRole('dialog').isVisible()]).toEqual([true, true]);
  expect(await typed(page)).toBe('A ship i');
});

test("the cutscene's row keeps its place in the inspector, through a load and from the ending", async () => {
  const page = await open_cutscene({ viewport: { width: 1100, height: 800 } });
  const rows = () => page.locator('.cotween-inspector .task > .head b').allTextContents();
  await press(page, 'Save', 'Inspect');
  const cancel = await button(page, 'Cancel cutscene').elementHandle();
  const place = await cancel.boundingBox();
  await press(page, 'Load');
  await page.waitForTimeout(300);
  expect([await rows(), await cancel.boundingBox()]).toEqual([['cutscene', 'ambience'], place]);

  await press(page, 'Skip', 'Shout', 'Skip');
  await expect.poll(rows).toEqual(['ambience']);
  await press(page, 'Load');
  await expect.poll(rows).toEqual(['cutscene', 'ambience']);
  await press(page, 'Load');
  await button(page, 'Cancel cutscene').click();
  expect(await page.locator('.speech').isVisible()).toBe(false);
});

test('the scrub bar goes either way, and stops at a choice that has not been made', async () => {
  const page = await open_cutscene();
  await scrub(page, 20);
  expect(await choices(page)).toBe(2);
  expect(Number(await bar(page).inputValue())).toBeLessThan(10);
  await press(page, 'Shout', 'Skip');
  await scrub(page, 0.4);
  expect([await typed(page), await page.locator('.ending').isVisible()]).toEqual(['A ship is due', false]);
  await scrub(page, 25);
  expect(await page.locator('.ending:not([hidden]) h2').textContent()).toBe('A fright in the night');
});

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
