import { expect, test } from 'vitest';
import { bar, choices, hint, press, reload, scrub, typed } from './cutscene.js';
import { advance, button, use_gallery } from './gallery.js';

const open = use_gallery();
const NEAR = 'Lines or timing may differ, but nothing is lost.';
const LAST_LINE = 'There. Come home safe, all of you.';

const open_cutscene = (options) => open('cutscene/', { stopped: true, ...options });

test('Load, after the page is reloaded, returns to the same letter of the same branch', async () => {
  const page = await open_cutscene();
  await press(page, 'Next', 'Skip', 'Offer a trade');
  await advance(page, 0.25);
  await press(page, 'Save');
  const time = await bar(page).inputValue();
  expect(await typed(page)).toBe('Take min');

  await reload(page);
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

test('the page opens at its autosave, so a new visit does not overwrite it', async () => {
  const page = await open_cutscene();
  const ending = () => page.locator('.ending:not([hidden]) h2').allTextContents();
  await press(page, 'Skip', 'Shout', 'Skip');
  await reload(page);
  expect(await hint(page)).toBe('Loaded the autosave. You are just where you were.');
  await advance(page, 5);
  await press(page, 'Load');
  expect(await ending()).toEqual(['A fright in the night']);
  await press(page, 'Restart', 'Skip');
  await reload(page);
  expect([await ending(), await choices(page)]).toEqual([[], 2]);
});

test('an autosave that cannot be read is kept until Restart', async () => {
  const page = await open_cutscene();
  const kept = () => page.evaluate(() => localStorage.getItem('cotween.cutscene.auto'));
  await page.evaluate(() => localStorage.setItem('cotween.cutscene.auto', '{"format":99}'));
  await reload(page);
  expect(await hint(page)).toBe('The autosave cannot be read. It is kept until you press Restart.');
  await press(page, 'Skip');
  expect([await choices(page), await kept()]).toEqual([2, '{"format":99}']);
  await press(page, 'Restart', 'Skip');
  expect(await kept()).toContain('serpent');
});

test('the patch stays installed through a reload, so its save loads on the same line', async () => {
  const page = await open_cutscene();
  await press(page, 'Patch', 'Next', 'Next');
  await advance(page, 0.25);
  await press(page, 'Save');
  await reload(page);
  expect(await button(page, 'Patch').getAttribute('aria-pressed')).toBe('true');
  expect(await page.locator('.listing').textContent()).toContain('Wet tracks');
  await press(page, 'Load');
  expect([await typed(page), await hint(page)]).toEqual(['Wet trac', 'Loaded. You are just where you were.']);
});

test('under reduced motion, Save keeps the still, which is not autosaved and does not start to move', async () => {
  const page = await open_cutscene({ reducedMotion: 'reduce' });
  const still = await typed(page);
  await press(page, 'Save');
  await advance(page, 1);
  expect([await hint(page), await typed(page)]).toEqual(['Saved at 8.6 s.', still]);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(['cotween.cutscene']);
  await press(page, 'Play', 'Load');
  expect([await bar(page).inputValue(), await typed(page)]).toEqual(['8.6', still]);
});

test('under reduced motion, Next goes on from the still, and a later visit shows the autosave', async () => {
  const page = await open_cutscene({ reducedMotion: 'reduce' });
  await press(page, 'Next', 'Shout', 'Skip');
  const end = await bar(page).inputValue();
  await reload(page);
  await press(page, 'Play');
  expect([await bar(page).inputValue(), await page.locator('.ending').isVisible()]).toEqual([end, true]);
});

test('an old save keeps its place and its answer in the patched story', async () => {
  const page = await open_cutscene();
  await press(page, 'Skip', 'Offer a trade');
  await advance(page, 0.25);
  await press(page, 'Save', 'Restart', 'Patch', 'Load');
  expect(await typed(page)).toBe('Take min');
  expect(await hint(page)).toBe(`Loaded. ${NEAR}`);
  expect(await page.locator('.listing').textContent()).toContain('Wet tracks');
});

test('a finished story goes back to the question that the patch adds, and says so', async () => {
  const page = await open_cutscene();
  await press(page, 'Skip', 'Shout', 'Skip', 'Save', 'Patch');
  expect(await hint(page)).toBe('Patched. The story has changed, so some progress is lost, but none of your choices.');
  await press(page, 'Throw it up', 'Skip');
  expect(await page.locator('.ending h2').textContent()).toBe('A fright in the night');
  await press(page, 'Patch', 'Load');
  expect(await hint(page)).toBe('Loaded. You are just where you were.');
});

test('a save in a walk goes back to the line that the patch adds, and does not claim its place', async () => {
  const page = await open_cutscene();
  await advance(page, 3.5);
  expect(await page.locator('.speech').isVisible()).toBe(false);
  await press(page, 'Save', 'Patch', 'Load');
  expect(await hint(page)).toBe(`Loaded. ${NEAR}`);
  expect(await page.locator('.speech:not([hidden])').textContent()).toContain('Wet tracks');
});

test('a finished story stays finished without the patch, and says that the answer to its question is lost', async () => {
  const page = await open_cutscene();
  await press(page, 'Patch', 'Skip', 'Roar at it', 'Skip', 'Throw it up', 'Skip', 'Save', 'Patch', 'Load');
  expect(await hint(page)).toBe('Loaded. The story has changed, so 1 of your choices is lost.');
  expect(await page.locator('.ending:not([hidden]) h2').textContent()).toBe('A fright in the night');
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
