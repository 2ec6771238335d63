import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';

export const PHONE = { width: 360, height: 740 };

const FLAGS = ['--disable-quic', '--disable-sync', '--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

export function find_chromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const found = names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error(`The browser tests need one of these on PATH: ${names.join(', ')}`);
  return found;
}

/** Runs in the page. Frames still come, but no time passes between them until a test says so. */
export function stop_clock() {
  const request = requestAnimationFrame;
  window.frame_time = 0;
  window.requestAnimationFrame = (callback) => request(() => callback(window.frame_time));
}

/**
 * Gives a spec file a browser, and returns the way to open a page of the gallery. A test fails if its page logs an
 * error, throws, or asks for anything from elsewhere. With `stopped`, the page's time moves only by `advance`.
 */
export function use_gallery() {
  let browser;
  let faults = [];

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: find_chromium(), args: FLAGS });
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = faults;
    faults = [];
    expect(found).toEqual([]);
  });

  return async function open(path, { stopped, ...options } = {}) {
    const gallery = inject('gallery');
    // A small window keeps software rendering quick.
    const page = await browser.newPage({ viewport: PHONE, ...options });
    page.setDefaultTimeout(60_000);
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('request', (request) => {
      const url = request.url();
      if (url.startsWith('http') && !url.startsWith(gallery)) faults.push(`asked for ${url}`);
    });
    if (stopped) await page.addInitScript(stop_clock);
    await page.goto(gallery + path);
    await page.locator('body[data-ready]').waitFor();
    return page;
  };
}

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** Waits until the page has drawn this many more frames. */
export const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

/** Plays this many seconds of a page that was opened `stopped`, after it has dealt with any input. */
export const advance = (page, seconds) =>
  page.evaluate(async (left) => {
    await new Promise(requestAnimationFrame);
    for (; left > 0; left -= 250) {
      window.frame_time += Math.min(left, 250);
      await new Promise(requestAnimationFrame);
    }
  }, seconds * 1000);

/** Whether the whole of an element is in the window. */
export const is_in_view = (locator) =>
  locator.evaluate((element) => {
    const { top, left, bottom, right, height } = element.getBoundingClientRect();
    return height > 0 && top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  });

/** What the part of an element that is in the window looks like now, in a form that compares quickly. */
export async function picture(locator) {
  const clip = await locator.evaluate((element) => {
    element.scrollIntoView();
    return element.getBoundingClientRect().toJSON();
  });
  return (await locator.page().screenshot({ clip })).toString('base64');
}

/** Waits until an element looks the same across several frames, and returns its picture. */
export async function still_picture(locator) {
  let latest = await picture(locator);
  const is_unchanged = async () => {
    await frames(locator.page(), 6);
    const earlier = latest;
    latest = await picture(locator);
    return latest === earlier;
  };
  await expect.poll(is_unchanged).toBe(true);
  return latest;
}
