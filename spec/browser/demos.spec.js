import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { advance, button, frames, picture, still_picture, use_gallery } from './gallery.js';

const open = use_gallery();

test('game feel comes back to rest after the buttons are mashed', async () => {
  const page = await open('game_feel/');
  for (const key of 'hclzb') await page.keyboard.press(key);
  // A burst on every frame, which is faster than presses sent from outside the page can be.
  await page.locator('.controls button:not(:last-child)').evaluateAll(async (buttons) => {
    for (let press = 1; press <= 150; press++) {
      buttons[(press + (press >> 3)) % buttons.length].click();
      if (press % 7 === 0) await new Promise(requestAnimationFrame);
    }
  });
  await frames(page, 1);
  await expect
    .poll(() => page.locator('.state').textContent())
    .toBe('tasks 1 · nodes 0 · slime.x 410.0 · camera.x 0.0 · zoom 1.00 · #5fe0c8');
});

test("a critical hit's number passes in front of the health bar", async () => {
  const page = await open('game_feel/', { stopped: true, viewport: { width: 700, height: 700 } });
  await button(page, 'Critical').click();
  await advance(page, 0.6);
  const amber_pixels_on_bar = await page.locator('.stage canvas').evaluate((canvas) => {
    const inside_of_bar = [331, 40, 178, 8].map((units) => (units * canvas.width) / 640);
    const { data } = canvas.getContext('2d').getImageData(...inside_of_bar);
    return data.filter((_, index) => index % 4 === 0 && data.subarray(index, index + 3).join() === '255,193,94').length;
  });
  expect(amber_pixels_on_bar).toBeGreaterThan(40);
});

test('every easing and repeat mode is plotted', async () => {
  const page = await open('easings/');
  expect(await page.locator('.curve').count()).toBe(31);
  expect(await page.locator('.mode').allTextContents()).toEqual(['restart', 'yoyo', 'rewind', 'incremental']);
  await page.getByRole('slider', { name: 'Target' }).press('End');
  await frames(page, 3);
});

test('a new bounce sets the spring going, even after the pointer has brought it to rest', async () => {
  const page = await open('easings/', { stopped: true });
  const spring = page.locator('.spring');
  await spring.hover();
  await page.mouse.move(0, 0);
  await advance(page, 8);
  const at_rest = await still_picture(spring);
  await page.getByRole('slider', { name: 'Bounce' }).fill('0.9');
  await advance(page, 0.25);
  await expect.poll(async () => (await picture(spring)) === at_rest).toBe(false);
});

test('a label plays its part forwards, whether the timeline was reversed or paused', async () => {
  const page = await open('timeline/', { stopped: true });
  const time = page.getByRole('slider', { name: 'Time' });
  for (const first of ['Reverse', 'Pause']) {
    await button(page, first).click();
    await button(page, 'turn').click();
    await advance(page, 0.5);
    expect(await time.inputValue()).toBe('6.5');
  }
});

test('under reduced motion the timeline plays from the start, or from where it was scrubbed to', async () => {
  for (const [scrubbed, reached] of [
    [undefined, '0.5'],
    ['3', '3.5'],
  ]) {
    const page = await open('timeline/', { stopped: true, reducedMotion: 'reduce' });
    const time = page.getByRole('slider', { name: 'Time' });
    if (scrubbed) await time.fill(scrubbed);
    await button(page, 'Play').click();
    await advance(page, 0.5);
    expect(await time.inputValue()).toBe(reached);
  }
});

test('the logs at 5, 30 and 144 ticks a second are identical', async () => {
  const page = await open('frame_rate/');
  // Read in the page, at the moment of the verdict, since the next run clears the logs.
  const result = await page.waitForFunction(
    () =>
      document.querySelector('.verdict').dataset.result !== 'pending' && {
        verdict: document.querySelector('.verdict').textContent,
        ticks: [...document.querySelectorAll('.lane header span')].map((span) => parseInt(span.textContent)),
        logs: [...document.querySelectorAll('.log')].map((log) => [...log.children].map((line) => line.textContent)),
      },
  );
  const { verdict, ticks, logs } = await result.jsonValue();
  expect(ticks).toEqual([16, 94, 451]);
  expect(logs[0].slice(-3)).toEqual(['1.990000 stop', '2.361000 fox', '3.131000 done']);
  expect(logs).toEqual([logs[0], logs[0], logs[0]]);
  expect(verdict).toBe('The three logs are identical.');
});

test('the timeline scrubs back to the same picture, and plays in reverse', async () => {
  const page = await open('timeline/');
  const scrubber = page.getByRole('slider', { name: 'Time' });
  const scrub = async (seconds) => {
    await scrubber.fill(seconds);
    return still_picture(page.locator('.stage'));
  };
  await scrubber.fill('9');
  const turning = await scrub('7');
  expect((await scrub('1')) === turning).toBe(false);
  expect((await scrub('7')) === turning).toBe(true);

  await button(page, 'Reverse').click();
  const moved = await page.waitForFunction((input) => input.valueAsNumber - 7, await scrubber.elementHandle());
  expect(await moved.jsonValue()).toBeLessThan(0);
});

test('the swarm runs 100,000 tweens and shows what a tick costs', async () => {
  const page = await open('swarm/');
  await page.keyboard.press('4');
  await expect.poll(() => page.locator('.count').textContent()).toBe('100,000');
  await expect.poll(() => page.locator('.cost').textContent()).toMatch(/^\d+\.\d\d ms$/);
});

test('the terminal demo ends by itself when piped, with no escape codes', async () => {
  const script = fileURLToPath(new URL('../../demos/terminal.js', import.meta.url));
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [script]);
  expect(stdout).toContain('No DOM here. Just a tick.');
  expect(stdout).not.toContain('\x1b');
  expect(stderr).toBe('');
});
