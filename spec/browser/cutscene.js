/** Reads and works the cutscene's page, which has to be opened `stopped`. */
import { advance, button } from './gallery.js';

export const bar = (page) => page.getByRole('slider', { name: 'Time', exact: true });
export const hint = (page) => page.locator('.hint').textContent();
export const typed = (page) => page.locator('.speech p span').first().textContent();
export const choices = (page) => page.locator('.choices button').count();

export async function press(page, ...labels) {
  for (const label of labels) {
    await button(page.locator('.column'), label).click();
    await advance(page, 0);
  }
}

export async function scrub(page, time) {
  await bar(page).fill(String(time));
  await advance(page, 0);
}

export async function reload(page) {
  await page.reload();
  await page.locator('body[data-ready]').waitFor();
}
