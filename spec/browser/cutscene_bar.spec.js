/** The time bar, seen while it is still held. */
import { describe, expect, test } from 'vitest';
import { bar, hint, press, typed } from './cutscene.js';
import { advance, button, use_gallery } from './gallery.js';

const open = use_gallery();

const readout = async (page) => parseFloat(await page.locator('.scrub_bar .readout').textContent());
const ending = (page) => page.locator('.ending:not([hidden]) h2').allTextContents();
const inspector_bar = (page) => page.getByRole('slider', { name: 'Time in cutscene' });

/** Presses a bar at its start, drags it this far along, and does not let go. */
async function hold_at(page, fraction, slider = bar(page)) {
  await slider.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + 8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 8 + (width - 16) * fraction, y + height / 2, { steps: 4 });
  await advance(page, 0);
}

describe.each(['no-preference', 'reduce'])('with a motion preference of %s', (reducedMotion) => {
  const open_cutscene = () => open('cutscene/', { stopped: true, reducedMotion });

  test('the pause menu goes, and the story stands still', async () => {
    const page = await open_cutscene();
    await button(page, 'Pause').click();
    await advance(page, 0.5);
    expect(await page.locator('.pause_menu').isVisible()).toBe(true);
    await hold_at(page, 0.1);
    expect(await page.locator('.pause_menu').isVisible()).toBe(false);
    await advance(page, 1);
    expect(await readout(page)).toBeCloseTo(2.5, 0);
  });

  test('a drag past the choice shows its buttons, its time, and why it stopped', async () => {
    const page = await open_cutscene();
    await hold_at(page, 0.8);
    const opacities = (buttons) => buttons.map((each) => getComputedStyle(each).opacity);
    expect(await page.locator('.choices button').evaluateAll(opacities)).toEqual(['1', '1']);
    expect(await hint(page)).toBe('The story waits here for your answer.');
    const held = await readout(page);
    expect(held).toBeLessThan(10);
    await page.mouse.up();
    await advance(page, 0);
    expect([await readout(page), await hint(page)]).toEqual([held, 'The story waits here for your answer.']);
  });

  test('a drag past the end shows the ending and its time', async () => {
    const page = await open_cutscene();
    for (const label of ['Skip', 'Shout', 'Skip']) {
      await button(page, label).click();
      await advance(page, 0);
    }
    const end = await readout(page);
    await hold_at(page, 1);
    expect([await readout(page), await hint(page)]).toEqual([end, 'The story ends here.']);
    expect(await page.locator('.ending').isVisible()).toBe(true);
  });
});

describe.each([
  ["the page's bar", bar, '', []],
  ["the inspector's bar", inspector_bar, ' in cutscene', ['Inspect']],
])('%s', (_, slider, suffix, first) => {
  async function open_cutscene() {
    const page = await open('cutscene/', { stopped: true, viewport: { width: 620, height: 900 } });
    await press(page, ...first);
    return page;
  }

  async function roll(page, way) {
    await button(page, way + suffix).click();
    await advance(page, 0);
  }

  test('scrubs through what was watched, after Back', async () => {
    const page = await open_cutscene();
    await press(page, 'Skip', 'Shout', 'Skip');
    for (let count = 0; count < 4; count++) await roll(page, 'Back');
    expect(await typed(page)).toMatch(/^I only borrowed/);
    await hold_at(page, 1, slider(page));
    expect(await ending(page)).toEqual(['A fright in the night']);
  });

  test('has a Back that waits and says so, and a Forward that plays on', async () => {
    const page = await open_cutscene();
    await advance(page, 3);
    await roll(page, 'Back');
    const back = await readout(page);
    await advance(page, 2);
    expect([await readout(page), await hint(page)]).toEqual([
      back,
      'Paused while you look back. Press Resume to go on.',
    ]);
    await roll(page, 'Forward');
    await advance(page, 0.5);
    expect([await readout(page), await hint(page)]).toEqual([3.5, '']);
  });

  test('is not covered by the pause menu, and leaves the story paused', async () => {
    const page = await open_cutscene();
    await advance(page, 3);
    await press(page, 'Pause');
    await advance(page, 0.5);
    await hold_at(page, 0.05, slider(page));
    expect(await page.locator('.pause_menu').isVisible()).toBe(false);
    const held = await readout(page);
    expect(held).toBeLessThan(2);
    await page.mouse.up();
    await advance(page, 0.5);
    expect(await readout(page)).toBe(held);
  });
});

test.each([
  ['Load', (page) => press(page, 'Load')],
  ['Patch', (page) => press(page, 'Patch')],
  ['a seek', (page) => bar(page).press('ArrowLeft')],
  ["the inspector's Step", (page) => button(page, 'Step').click()],
  ["the inspector's Resume", (page) => button(page.locator('.cotween-inspector'), 'Resume').click()],
])('after Back, the story moves on %s', async (name, act) => {
  const page = await open('cutscene/', { stopped: true, viewport: { width: 620, height: 900 } });
  const clock = async () => Number(/([\d.]+) of/.exec(await page.locator('.scene .tags').textContent())[1]);
  await advance(page, 3);
  await press(page, 'Save', 'Inspect', 'Back');
  await act(page);
  await page.waitForTimeout(250);
  const before = await clock();
  if (name.endsWith('Step')) await act(page);
  else await advance(page, 0.25);
  await expect.poll(clock, { timeout: 5000 }).toBeGreaterThan(before);
});

test("taps of the left arrow on the inspector's bar rewind a story that is playing", async () => {
  const page = await open('cutscene/', { stopped: true });
  await press(page, 'Inspect');
  await advance(page, 3);
  for (const time of [2.25, 1.5, 0.75]) {
    await inspector_bar(page).press('ArrowLeft');
    await advance(page, 0.25);
    expect(Math.abs((await readout(page)) - time)).toBeLessThan(0.1);
  }
});

test('taps of the left arrow rewind a story that is playing', async () => {
  const page = await open('cutscene/', { stopped: true });
  await advance(page, 3);
  for (const time of [2.25, 1.5, 0.75]) {
    await bar(page).press('ArrowLeft');
    await advance(page, 0.25);
    expect(Math.abs((await readout(page)) - time)).toBeLessThan(0.2);
  }
  expect(await typed(page)).toMatch(/^A ship is due.{0,18}$/);
});
