import { chromium } from 'playwright-core';
import { find_program } from './find.js';
import { ISOLATION, open_site, send } from './server.js';
import { within } from './time_limit.js';

/** Headless Chromium. Each call gets a page in a new context, and so a new process. */
export async function open() {
  const executablePath = find_program(['chromium', 'chromium-browser'], 'chromium');
  const browser = await chromium.launch({ executablePath, args: ['--js-flags=--expose-gc'] });
  const site = await open_site({ '/': (_, response) => send(response, 'text/html', '<!doctype html>', ISOLATION) });

  return {
    title: `Chromium ${browser.version()}`,
    async call(files, input, limit_seconds) {
      site.files = files;
      const page = await browser.newPage();
      try {
        await page.goto(site.url);
        const call = `import('/main.js').then((main) => main.default(${JSON.stringify(input)}))`;
        return await within(limit_seconds, page.evaluate(call));
      } finally {
        await page.close();
      }
    },
    async close() {
      await browser.close();
      site.close();
    },
  };
}
