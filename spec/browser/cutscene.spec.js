import { expect, test } from 'vitest';
import { button, still_picture, use_gallery } from './gallery.js';

const open = use_gallery();

/** Collects each line as it is announced, so that none is missed between polls. */
async function listen(page) {
  await page.locator('.announcer').evaluate((announcer) => {
    window.heard = [];
    const note = ({ addedNodes }) => window.heard.push(addedNodes[0].textContent);
    new MutationObserver((records) => records.forEach(note)).observe(announcer, { childList: true });
  });
  return () => page.evaluate(() => window.heard.map((line) => line.replace(/^\w+: /, '')));
}

test.each([
  ['Offer a trade', 'A light for a light', ['Take mine. It is just your size.', 'Oh! It even has a handle.']],
  ['Shout', 'A fright in the night', ['GIVE. IT. BACK!']],
])('plays through "%s" to its ending', async (answer, ending, lines) => {
  const page = await open('cutscene/');
  await page.getByRole('slider', { name: 'Speed' }).press('End');
  await button(page, answer).waitFor();
  const heard = await listen(page);
  await button(page, answer).click();
  await page.getByRole('heading', { name: ending }).waitFor();
  expect(await heard()).toEqual([...lines, 'There. Come home safe, all of you.']);
});

test('a skip stops at the choice, and the next goes to the end, all from the keyboard', async () => {
  const page = await open('cutscene/');
  await page.keyboard.press('s');
  expect(await button(page, 'Shout').count()).toBe(1);
  await page.keyboard.press('s');
  expect(await button(page, 'Shout').count()).toBe(1);

  await page.keyboard.press('2');
  await button(page, 'Shout').waitFor({ state: 'detached' });
  await page.keyboard.press('s');
  expect(await page.locator('.ending h2').textContent()).toBe('A fright in the night');

  await page.keyboard.press('r');
  expect(await page.locator('.ending').isVisible()).toBe(false);
});

test('the pause menu moves while the world is frozen', async () => {
  const page = await open('cutscene/');
  await button(page, 'Inspect').click();
  const clock = () => page.locator('.cotween-inspector .status').textContent();
  await button(page.locator('.controls'), 'Pause').first().click();
  await button(page.locator('.cotween-inspector .bar'), 'Resume').waitFor();
  const frozen = await clock();

  const letter = () => page.locator('.pause_menu h2 span').first().getAttribute('style');
  for (let change = 0; change < 5; change++) await expect.poll(letter).not.toBe(await letter());
  expect(await clock()).toBe(frozen);

  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await expect.poll(clock).not.toBe(frozen);
});

test('the inspector pauses, skips and cancels the story', async () => {
  const page = await open('cutscene/');
  await page.keyboard.press('i');
  const inspector = page.locator('.cotween-inspector');
  await button(inspector, 'Skip cutscene').click();
  await button(page, 'Shout').waitFor();

  await button(inspector, 'Cancel cutscene').click();
  expect(await button(page, 'Shout').count()).toBe(0);

  await button(inspector.locator('.bar'), 'Pause').click();
  await still_picture(page.locator('.stage'));

  await button(page, 'Inspect').click();
  expect(await inspector.count()).toBe(0);
});
