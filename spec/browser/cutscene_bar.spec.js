/** The time bar, seen while it is still held. */
import { describe, expect, test } from 'vitest';
import { advance, button, use_gallery } from './gallery.js';

const open = use_gallery();

const bar = (page) => page.getByRole('slider', { name: 'Time', exact: true });
const readout = async (page) => parseFloat(await page.locator('.scrub_bar .readout').textContent());
const hint = (page) => page.locator('.hint').textContent();
const typed = (page) => page.locator('.speech p span').first().textContent();

/** Presses the bar at its start, drags it this far along, and does not let go. */
async function hold_at(page, fraction) {
  await bar(page).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await bar(page).boundingBox();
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
