/** What scrubbing the Timeline page shows, measured in its pixels. Each part is scrubbed backwards. */
import { expect, test } from 'vitest';
import { advance, picture, use_gallery } from './gallery.js';

const open = use_gallery();

/** Runs in the page: where the gem and the grass are, and how large two of the trees, in pixels. */
async function measure(png) {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const pixels = Array.from({ length: width * height }, (_, index) => {
    const [r, g, b] = data.subarray(index * 4);
    return { x: index % width, y: Math.floor(index / width), r, g, b };
  });
  const mean = (list, axis) => list.reduce((sum, pixel) => sum + pixel[axis], 0) / list.length;
  const ring = pixels.filter(({ y, r, g, b }) => y < height * 0.42 && r > 150 && g > 130 && b > 140 && r >= b - 5);
  const grass = pixels.filter(({ r, g }) => g > r + 40);
  const coral = pixels.filter(({ r, g, b }) => r > 160 && r > g + 80 && Math.abs(g - b) < 25);
  return {
    gem: height - mean(ring, 'y'),
    island: mean(grass, 'x'),
    first_tree: coral.filter(({ x }) => x < width * 0.45).length,
    last_tree: coral.filter(({ x, y }) => x > width * 0.55 && y > height * 0.48).length,
  };
}

/** The measurements at some times, which are visited from the last to the first. */
async function scrub(times) {
  const page = await open('timeline/', { stopped: true, viewport: { width: 520, height: 740 } });
  const seen = [];
  for (const time of times.toReversed()) {
    await page.getByRole('slider', { name: 'Time' }).fill(String(time));
    await advance(page, 0);
    seen.unshift(await page.evaluate(measure, await picture(page.locator('.stage'))));
  }
  return seen;
}

test('the spring throws the gem past its place, and back below it, before it rests', async () => {
  const [before, over, under, rest] = (await scrub([6.8, 7, 7.15, 8.5])).map(({ gem }) => gem);
  expect(over).toBeGreaterThan(rest + 2);
  expect(under).toBeLessThan(rest - 0.5);
  expect(before).toBeLessThan(under - 5);
});

test('the shake throws the island both ways, and leaves it where it was', async () => {
  const [home, ...places] = (await scrub([8.5, 8.55, 8.6, 8.65, 8.7, 8.75, 9.1])).map(({ island }) => island);
  expect(places.pop()).toBeCloseTo(home, 1);
  expect(Math.min(...places)).toBeLessThan(home - 1);
  expect(Math.max(...places)).toBeGreaterThan(home + 1);
});

test('the stagger grows the first tree before the last', async () => {
  // The fourth tree is coral too, and starts to grow at 9.55.
  const [before, during, after] = await scrub([9.1, 9.5, 11.1]);
  expect(during.first_tree).toBeGreaterThan(before.first_tree * 3);
  expect(during.last_tree).toBe(before.last_tree);
  expect(after.last_tree).toBeGreaterThan(before.last_tree * 3);
});

test('the idle loop lifts the gem and lowers it, again and again', async () => {
  const [low, high, ...later] = (await scrub([11.1, 11.85, 12.6, 13.35, 14.1])).map(({ gem }) => gem);
  expect(high).toBeGreaterThan(low + 5);
  expect(later).toEqual([low, high, low].map((height) => expect.closeTo(height, 1)));
});
