import { describe, expect, test } from 'vitest';
import { advance, button, is_in_view, use_gallery } from './gallery.js';

const open = use_gallery();
const FIRST_LINE = 'A ship is due, and the lamp is gone.';

const open_cutscene = (options) => open('cutscene/', { stopped: true, ...options });
const control = (page, name) => button(page.locator('.column > .controls'), name);
const panel = (page) => page.locator('.cotween-inspector');
const toolbar = (page, name) => button(panel(page).locator('.bar'), name);
const typed = (page) => page.locator('.speech p span').first().textContent();
const focused = (page) => page.locator(':focus > span').allTextContents();

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await advance(page, 0);
  }
}

/** Plays on until the line that begins with these words is fully typed. */
async function play_to(page, words) {
  const line = page.locator('.speech:not([hidden]):has(.untyped:empty)', { hasText: words });
  while (!(await line.count())) await advance(page, 0.5);
}

/** A double click, with a frame between its halves. Returns the name of the button under the second. */
async function double_click(page, target) {
  await target.click();
  await advance(page, 0.25);
  const under = await page.locator('button:hover > span').allTextContents();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await advance(page, 0);
  return under;
}

describe('the dialogue', () => {
  test('a click finishes a half-typed line, and the next moves on', async () => {
    const page = await open_cutscene();
    await advance(page, 0.25);
    expect((await typed(page)).length).toBeLessThan(FIRST_LINE.length);
    await page.locator('.speech').click();
    await advance(page, 0);
    expect(await typed(page)).toBe(FIRST_LINE);
    expect(await page.locator('.speech').isVisible()).toBe(true);
    await press(page, 'n');
    expect(await page.locator('.speech').isVisible()).toBe(false);
  });

  test('a double click on Next neither answers the choice nor plays again', async () => {
    const page = await open_cutscene();
    await play_to(page, 'I only borrowed');
    expect(await double_click(page, button(page, 'Next'))).toEqual(['Shout']);
    expect(await page.locator('.choices button').count()).toBe(2);

    await button(page, 'Shout').click();
    await play_to(page, 'Come home safe');
    expect(await double_click(page, button(page, 'Next'))).toEqual(['Play again']);
    expect(await page.locator('.ending').isVisible()).toBe(true);
  });

  test('the focus moves on from button to button, and a held Enter presses only the first', async () => {
    const page = await open_cutscene();
    await button(page, 'Next').focus();
    await press(page, 'Enter', 'Enter');
    await play_to(page, 'I only borrowed');
    expect(await focused(page)).toEqual(['Next']);

    for (let repeat = 0; repeat < 3; repeat++) {
      await page.keyboard.down('Enter');
      await advance(page, 0);
    }
    await page.keyboard.up('Enter');
    expect(await focused(page)).toEqual(['Offer a trade']);

    await press(page, 'Enter');
    expect(await focused(page)).toEqual(['Next']);
    await press(page, 's');
    expect(await focused(page)).toEqual(['Play again']);
    await press(page, 'Enter');
    expect(await focused(page)).toEqual(['Next']);
  });
});

describe('the controls', () => {
  test('a held P pauses once', async () => {
    const page = await open_cutscene();
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('p');
    await advance(page, 0.5);
    expect(await control(page, 'Resume').count()).toBe(1);
    expect(await typed(page)).toBe('');
  });

  test('Skip lifts a pause, and says so when it can do nothing', async () => {
    const page = await open_cutscene();
    const hint = () => page.locator('.hint').textContent();
    await press(page, 'p', 's');
    await advance(page, 0.5);
    expect(await page.getByRole('dialog').count()).toBe(0);
    expect(await control(page, 'Pause').count()).toBe(1);
    await press(page, 's');
    expect(await hint()).toBe('A choice cannot be skipped. Pick an answer.');
    await press(page, '1', 's');
    expect(await hint()).toBe('Autosaved.');
    await press(page, 's');
    expect(await hint()).toBe('There is nothing left to skip.');
  });

  test('under reduced motion, Play starts from the first line', async () => {
    const page = await open_cutscene({ reducedMotion: 'reduce' });
    await button(page, 'Play').press('Enter');
    await advance(page, 1.25);
    expect(await typed(page)).toBe(FIRST_LINE);
    expect(await page.locator('.dialogue:focus-within').count()).toBe(1);
  });
});

describe('the inspector', () => {
  test.each([
    [390, 844],
    [1280, 800],
  ])('opens in view, with the stage, at %i by %i', async (width, height) => {
    const page = await open_cutscene({ viewport: { width, height } });
    await control(page, 'Inspect').click();
    expect(await is_in_view(panel(page))).toBe(true);
    expect(await is_in_view(page.locator('.stage'))).toBe(true);
  });

  test('calls the camera and the waves by name', async () => {
    const page = await open_cutscene();
    await press(page, 'i', 'n', 'n');
    const rows = () => panel(page).locator('.tasks').textContent();
    await expect.poll(rows).toContain('camera');
    expect(await rows()).toContain('far_waves');
  });

  test('agrees with the page on speed and on pausing', async () => {
    const page = await open_cutscene();
    await press(page, 'i');
    await panel(page).getByLabel('Speed').selectOption('0.1');
    await advance(page, 0);
    expect(await page.getByRole('slider', { name: 'Speed' }).inputValue()).toBe('0.1');

    await press(page, 'p');
    await toolbar(page, 'Resume').click();
    await advance(page, 0.5);
    expect(await page.getByRole('dialog').count()).toBe(0);

    for (const pause of [toolbar(page, 'Pause'), button(page, 'Pause cutscene')]) {
      await pause.click();
      await advance(page, 0);
      await control(page, 'Resume').click();
      await expect.poll(() => pause.count()).toBe(1);
    }
  });

  test('a skip while paused shows the choice, and an answer plays on', async () => {
    const page = await open_cutscene();
    await press(page, 'i');
    await toolbar(page, 'Pause').click();
    await button(page, 'Skip cutscene').click();
    await advance(page, 0.5);
    const opacities = (buttons) => buttons.map((each) => getComputedStyle(each).opacity);
    expect(await page.locator('.choices button').evaluateAll(opacities)).toEqual(['1', '1']);
    await button(page, 'Shout').click();
    await advance(page, 0.5);
    expect(await typed(page)).toBe('GIVE. IT. BACK!');
  });

  test('a double click on Cancel ends one task, and Restart brings back all', async () => {
    const page = await open_cutscene();
    const live = () => panel(page).locator('.task:not(.ended) > .head b').allTextContents();
    await press(page, 'i');
    await button(page, 'Cancel cutscene').dblclick();
    expect(await live()).toEqual(['ambience']);
    await button(page, 'Cancel ambience').click();
    expect(await live()).toEqual([]);
    await control(page, 'Restart').click();
    await expect.poll(live).toEqual(['cutscene', 'ambience']);
  });

  test('a 2 typed in the Speed list sets the speed, and answers nothing', async () => {
    const page = await open_cutscene();
    await press(page, 'i', 's');
    await panel(page).getByLabel('Speed').focus();
    await press(page, '2');
    expect(await page.getByRole('slider', { name: 'Speed' }).inputValue()).toBe('2');
    expect(await page.locator('.choices button').count()).toBe(2);
  });
});
