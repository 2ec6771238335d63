import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';

let browser, bundle, page, errors;

beforeAll(async () => {
  const contents =
    "export * from './index.ts'; export * from './inspector/index.ts'; export * from './replay/index.ts';";
  const stdin = { contents, resolveDir: join(import.meta.dirname, '../../lib') };
  bundle = (await build({ stdin, bundle: true, write: false, globalName: 'lib' })).outputFiles[0].text;
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);
  browser = await chromium.launch({ executablePath, args: ['--js-flags=--expose-gc'] });
}, 60_000);

afterAll(() => browser?.close());

beforeEach(async () => {
  page = await browser.newPage({ viewport: { width: 340, height: 640 } });
  errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.setContent('<!doctype html><aside></aside>');
  await page.addScriptTag({ content: bundle });
  await page.evaluate(() => {
    window.scheduler = new lib.Scheduler();
    window.hero = { name: 'hero', x: 0, y: 0 };
    window.unmount = lib.mount_inspector(scheduler, document.querySelector('aside'));
  });
});

afterEach(async () => {
  await page.close();
  expect(errors).toEqual([]);
});

const button = (name) => page.getByRole('button', { name, exact: true });
const texts = (selector) => page.locator(selector).allTextContents();
const soon = (read) => expect.poll(read, { timeout: 10_000 });
const some_refreshes = () => page.waitForTimeout(350);
const start_walk = () => page.evaluate(() => void scheduler.start(lib.tween(hero, 'x', 60, 1), { name: 'walk' }));

const PANEL_COLOUR = 'rgb(21, 24, 35)';

it("is styled under a Content-Security-Policy of default-src 'self'", async () => {
  const headers = { 'Content-Security-Policy': "default-src 'self'" };
  const html = '<!doctype html><aside></aside><script src="game.js"></script>';
  const game = `${bundle}; lib.mount_inspector(new lib.Scheduler(), document.querySelector('aside'));`;
  await page.route('**/*', (route) =>
    route.request().url().endsWith('game.js')
      ? route.fulfill({ contentType: 'text/javascript', body: game })
      : route.fulfill({ contentType: 'text/html', headers, body: html }),
  );
  await page.goto('http://localhost/');
  expect(await page.locator('.panel').evaluate((panel) => getComputedStyle(panel).backgroundColor)).toBe(PANEL_COLOUR);
  expect(errors).toEqual([]);

  // The policy is in force.
  await page.evaluate(() => (document.head.innerHTML = '<style>p { color: red }</style>'));
  await soon(() => errors).toEqual([expect.stringContaining("default-src 'self'")]);
  errors = [];
});

it("is styled in another window's document", async () => {
  const colour = await page.evaluate(() => {
    const { body } = document.body.appendChild(document.createElement('iframe')).contentDocument;
    lib.mount_inspector(scheduler, body);
    return getComputedStyle(body.firstChild.shadowRoot.querySelector('.panel')).backgroundColor;
  });
  expect(colour).toBe(PANEL_COLOUR);
});

it('refuses an element whose document has no window', async () => {
  const mount = page.evaluate(() => lib.mount_inspector(scheduler, document.implementation.createHTMLDocument().body));
  await expect(mount).rejects.toThrow('a DOM element of a page');
});

it('pauses, steps and slows the scheduler', async () => {
  await start_walk();
  await button('Pause').click();
  await page.evaluate(() => scheduler.tick(0.5));
  await button('Step').click();
  expect(await page.evaluate(() => [scheduler.paused, hero.x])).toEqual([true, expect.closeTo(1)]);
  await page.getByLabel('Speed').selectOption('0.5');
  await button('Resume').click();
  await page.evaluate(() => scheduler.tick(29 / 30));
  await soon(() => texts('.percent')).toEqual(['50%']);
  await page.evaluate(() => (scheduler.speed = 0.3));
  await soon(() => page.getByLabel('Speed').inputValue()).toBe('0.3');
});

it('pauses, cancels and skips one task', async () => {
  await start_walk();
  await button('Pause walk').click();
  await page.evaluate(() => scheduler.tick(0.5));
  await button('Resume walk').click();
  await button('Cancel walk').click();
  expect(await page.evaluate(() => [scheduler.size, hero.x])).toEqual([0, 0]);
  await start_walk();
  await button('Skip walk').click();
  expect(await page.evaluate(() => [scheduler.size, hero.x])).toEqual([0, 60]);
});

it('keeps focus and clicks while tasks come and go', async () => {
  await page.evaluate(() => {
    scheduler.start(lib.wait(1), { name: 'above' });
    scheduler.start(
      lib.loop(() => lib.wait(0.1)),
      { name: 'busy' },
    );
    window.keys = 0;
    addEventListener('keydown', () => window.keys++);
  });
  await button('Pause busy').hover();
  await page.mouse.down();
  await page.evaluate(() => scheduler.tick(2));
  await some_refreshes();
  await page.mouse.up();
  await button('Resume busy').waitFor();
  await page.keyboard.press('Space');
  await page.evaluate(() => scheduler.tick(2));
  await some_refreshes();
  expect(await texts('button:focus')).toEqual(['Pause']);
  expect(await page.evaluate(() => window.keys)).toBe(0);
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  expect(await texts('.tasks:focus')).toEqual(['Nothing is running.']);
});

const start_idlers = (...names) =>
  page.evaluate((names) => names.forEach((name) => scheduler.start(lib.wait(100), { name })), names);

it('ends one task on a double click, and drops its row once the pointer has left', async () => {
  await start_idlers('first', 'second');
  await button('Cancel first').dblclick();
  // A slow second click is a click in its own right.
  await page.mouse.down();
  await page.mouse.up();
  expect(await page.evaluate(() => scheduler.size)).toBe(1);
  expect(await texts('.ended .title')).toEqual(['firstcancelled']);
  await page.mouse.move(300, 600);
  await soon(() => texts('.title b')).toEqual(['second']);
});

it('holds the row under the pointer still while those above it grow, shrink and end', async () => {
  await page.evaluate(() => {
    const { all, fork, wait } = lib;
    scheduler.start(wait(2), { name: 'brief' });
    scheduler.start(function* parent() {
      yield* fork(function* elder() {
        yield* wait(1);
        yield* all([wait(1), wait(1), wait(1)]);
      });
      yield* fork(function* younger() {
        yield* wait(100);
      });
      yield* wait(100);
    });
  });
  const cancel = button('Cancel fork younger');
  await cancel.hover();
  const place = await cancel.boundingBox();
  for (const [seconds, selector, count] of [
    [1.5, '.branch', 3],
    [1, '.ended', 2],
  ]) {
    await page.evaluate((seconds) => scheduler.tick(seconds), seconds);
    await soon(() => page.locator(selector).count()).toBe(count);
    expect(await cancel.boundingBox()).toEqual(place);
  }
});

it('says why a skip has left a task running', async () => {
  await page.evaluate(() => {
    const { loop, sequence, skippable, unskippable, wait, wait_for } = lib;
    const answer = () => wait_for(() => {});
    scheduler.start(sequence([skippable(answer), unskippable(answer)]), { name: 'choice' });
    scheduler.start(answer, { name: 'load' });
    scheduler.start(
      loop(() => wait(60)),
      { name: 'idle' },
    );
  });
  const skip = async (name) => {
    await button(`Skip ${name}`).press('Enter');
    return texts('.remark:not(:empty)');
  };
  expect(await skip('choice')).toEqual([]);
  expect(await skip('choice')).toEqual(['This part cannot be skipped.']);
  expect(await skip('load')).toEqual(['The skip has to wait for this, and will then go on.']);
  expect(await skip('idle')).toEqual(['Skipped 3600 s, and it has not ended.']);
});

it('keeps the keys that it uses from the game, and no others', async () => {
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ['keydown', 'keypress', 'keyup'])
      addEventListener(type, ({ key }) => heard.push(`${type} ${key}`));
  });
  for (const key of ['2', 'End', 'Home']) await page.getByLabel('Speed').press(key);
  await button('Step').press('w');
  expect(await page.evaluate(() => heard)).toEqual(['keydown w', 'keypress w', 'keyup w']);
});

it('pauses once for a held Enter, but steps for as long as it is held', async () => {
  const hold_enter = async (name) => {
    await button(name).focus();
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
  };
  await hold_enter('Pause');
  expect(await page.evaluate(() => scheduler.paused)).toBe(true);
  await hold_enter('Step');
  expect(await page.evaluate(() => scheduler.time)).toBeCloseTo(4 / 60, 6);
});

it('shows names as text, and fits a phone', async () => {
  const name = `<img src="data:," onerror="throw 1">${'w'.repeat(20)}`;
  await page.evaluate((name) => {
    // In a script, the tween that is taken over keeps its row.
    function* walk(to) {
      yield* lib.tween(Object.assign(hero, { name }), 'x', to, 1);
    }
    for (const to of [1, 2]) scheduler.start(walk(to), { name, owner: hero });
  }, name);
  await soon(() => texts('.title b')).toEqual([name, name]);
  expect(await page.locator('img').count()).toBe(0);
  const overflow = (elements) => elements.filter((each) => each.scrollWidth > each.clientWidth).length;
  expect(await page.locator('html, .panel, .tasks, .reports ul').evaluateAll(overflow)).toBe(0);
});

it('reports takeovers and releases', async () => {
  await start_walk();
  await page.evaluate(() => {
    scheduler.start(lib.spring(hero, 'x', 9), { name: 'knock' });
    scheduler.start(new lib.Timeline().add(hero, 'x', 1, 1).play(), { name: 'scene' });
    scheduler.release(hero);
  });
  await soon(() => texts('.takeover')).toEqual([
    "timeline hero in 'scene' lost x to a release",
    "spring hero.x in 'knock' lost x to timeline hero in 'scene'",
    "tween hero.x in 'walk' lost x to spring hero.x in 'knock'",
  ]);
  await button('Clear').click();
  expect(await texts('.takeover')).toEqual([]);
});

it('counts a report that repeats, and keeps the twenty newest', async () => {
  for (let again = 0; again < 4; again++) await start_walk();
  await soon(() => texts('.takeover')).toEqual([expect.stringMatching(/ \(3 times\)$/)]);
  await page.evaluate(() => {
    for (let index = 1; index <= 30; index++) scheduler.start(lib.tween(hero, 'x', 1, 1), { name: `move ${index}` });
  });
  const winners = async () => (await texts('.takeover')).map((text) => Number(/(\d+)'$/.exec(text)?.[1]));
  await soon(winners).toEqual(Array.from({ length: 20 }, (_, index) => 30 - index));
  await button('Clear').click();
  expect(await page.locator('.reports').isVisible()).toBe(false);
});

it('withdraws the report of a coroutine that another task starts after all', async () => {
  await page.evaluate(() => {
    scheduler.start(function* prepare() {
      window.later = lib.tween(hero, 'x', 1, 1);
      yield* lib.wait(1);
    });
    scheduler.tick(1);
  });
  await soon(() => texts('.forgotten')).toHaveLength(1);
  await page.evaluate(() => void scheduler.start(later));
  await soon(() => texts('.forgotten')).toEqual([]);
});

it('reports a forgotten yield* when the task ends', async () => {
  await page.evaluate(() => {
    scheduler.start(function* intro() {
      lib.tween(hero, 'x', 1, 1);
      lib.all([lib.tween(hero, 'y', 1, 1), lib.wait(1)]);
      yield* lib.wait(1);
    });
    scheduler.tick(1);
  });
  await soon(() => texts('.forgotten')).toEqual([
    "all was made in 'intro' but never started. Is a yield* missing?",
    "tween hero.x was made in 'intro' but never started. Is a yield* missing?",
  ]);
});

it('reports one in an endless task, once nothing refers to it', async () => {
  await page.evaluate(() => {
    const flash = () => void lib.tween(hero, 'x', 1, 1);
    scheduler.start(function* idle() {
      flash();
      yield* lib.wait(Infinity);
    });
  });
  await soon(() => page.evaluate(() => window.gc()).then(() => texts('.forgotten'))).toHaveLength(1);
});

it('raises no false alarm', async () => {
  await page.evaluate(() => {
    const { race, sequence, stagger, tween, until, wait } = lib;
    const moves = () => [0, 1, 2].map(() => tween({ x: 0 }, 'x', 1, 1));
    scheduler.start(function* () {
      const later = tween(hero, 'y', 1, 1);
      const steps = moves();
      yield* sequence(moves());
      yield* stagger(1, moves());
      yield* race([until(() => true), ...moves()]);
      yield* race([wait(0.5), sequence(steps), stagger(1, moves())]);
      yield* later;
    });
    scheduler
      .start(function* () {
        const later = tween(hero, 'x', 1, 1);
        yield* wait(1);
        yield* later;
      })
      .cancel();
  });
  await soon(() => texts('.task > .note')).toEqual([expect.stringMatching(/^Not started yet: /)]);
  for (let second = 0; second < 8; second += 2) {
    await page.evaluate(() => (scheduler.tick(2), window.gc()));
    await some_refreshes();
    expect(await texts('.forgotten')).toEqual([]);
  }
  expect(await page.evaluate(() => [scheduler.size, hero.y])).toEqual([0, 1]);
});

it('shows a hundred rows of 100,000 tasks', async () => {
  await page.evaluate(() => {
    for (let index = 0; index < 100_000; index++) scheduler.start(lib.tween({ x: 0 }, 'x', 1, 1));
  });
  await soon(() => texts('.tasks > .rest')).toEqual(['… 99,900 more']);
  expect(await page.locator('li').count()).toBe(100);
});

it('shows twenty branches of a wide task, so that the next task is seen too', async () => {
  await page.evaluate(
    () => void scheduler.start(lib.all(Array.from({ length: 500 }, () => lib.wait(1))), { name: 'wide' }),
  );
  await start_walk();
  await soon(() => texts('.task > .head b')).toEqual(['wide', 'walk']);
  expect(await page.locator('.branch').count()).toBe(20);
  expect(await texts('.children > .rest')).toEqual(['… 480 more']);
});

it('lists the next task when one of the first hundred ends', async () => {
  await start_idlers(...Array.from({ length: 101 }, (_, index) => `idler ${index}`));
  await soon(() => texts('.tasks > .rest')).toEqual(['… 1 more']);
  await button('Cancel idler 0').press('Enter');
  expect(await texts('.title b')).toEqual(Array.from({ length: 100 }, (_, index) => `idler ${index + 1}`));
  expect(await page.locator('.tasks > .rest').isVisible()).toBe(false);
});

it('unmounts, and leaves another panel working', async () => {
  await page.evaluate(() => {
    lib.mount_inspector(scheduler, document.body);
    unmount();
    unmount();
  });
  expect(await page.locator('aside *').count()).toBe(0);
  await start_walk();
  await start_walk();
  await soon(() => texts('.takeover')).toHaveLength(1);
});

/** Records a scene, and plays it to 4 s: a mark at 1 s, an answer at 2 s, and then 10 units a second. */
const play_scene = () =>
  page.evaluate(() => {
    let answer;
    function* toll() {
      yield* lib.wait(1);
      yield* lib.mark('<b>gate</b>');
      hero.y = yield* lib.ask('toll', () => lib.wait_for((resolve) => void (answer = resolve)));
      yield* lib.tween(hero, 'x', 100, 10);
    }
    window.scene = lib.record(scheduler.child(), toll, { setup: () => Object.assign(hero, { x: 0, y: 0 }) });
    scheduler.tick(2);
    answer(5);
    scheduler.tick(2);
  });
const moment = () => page.evaluate(() => [scene.time, hero.x, hero.y]);

it('scrubs a recorded scene, goes to its marks and answers, and goes back', async () => {
  await play_scene();
  await soon(() => texts('.moments button')).toEqual(['<b>gate</b>', 'toll: 5']);
  await page.getByRole('slider', { name: 'Time in toll' }).fill('3');
  expect(await moment()).toEqual([3, 10, 5]);
  expect(await texts('.scene .tags')).toEqual(['recorded · 3.00 of 4.00 s']);
  await button('<b>gate</b>').click();
  expect(await moment()).toEqual([1, 0, 0]);
  expect(await texts('.moments .ahead')).toEqual(['toll: 5']);
  await button('toll: 5').click();
  expect(await moment()).toEqual([2, 0, 5]);
  await button('Back in toll').click();
  expect(await moment()).toEqual([1, 0, 0]);
  expect(await texts('.moments button:not(.ahead)')).toEqual(['<b>gate</b>']);
  expect(await texts('.moments .ahead')).toEqual(['toll: 5']);
  expect(await texts('.wait')).toContain("ask 'toll'");
});

it('holds a scene still while its scrub bar is held', async () => {
  await play_scene();
  await page.getByRole('slider').hover();
  await page.mouse.down();
  await page.evaluate(() => scheduler.tick(1));
  expect(await moment()).toEqual([2, 0, 5]);
  await page.mouse.up();
  await page.evaluate(() => scheduler.tick(1));
  expect(await moment()).toEqual([3, 10, 5]);
});

it('holds a scene still while a key holds its bar, and winds it back a second a tap', async () => {
  await play_scene();
  await page.getByRole('slider').focus();
  await page.keyboard.down('ArrowLeft');
  await page.evaluate(() => scheduler.tick(1));
  expect(await moment()).toEqual([3, 10, 5]);
  await page.keyboard.up('ArrowLeft');
  await page.evaluate(() => scheduler.tick(0.25));
  await page.keyboard.press('ArrowLeft');
  expect(await moment()).toEqual([2.25, expect.closeTo(2.5), 5]);
});

it("leaves the game's pause as it was, even after a drag to the end", async () => {
  await play_scene();
  await page.evaluate(() => scene.task.pause());
  await page.getByRole('slider').press('ArrowLeft');
  expect(await page.evaluate(() => scene.task.state)).toBe('paused');

  await page.evaluate(() => (scene.task.resume(), scheduler.tick(20)));
  await page.getByRole('slider').hover();
  await page.mouse.down();
  await page.mouse.move(339, (await page.getByRole('slider').boundingBox()).y + 10);
  await page.mouse.up();
  expect(await page.evaluate(() => scene.task.state)).toBe('done');
  await button('toll: 5').click();
  expect(await page.evaluate(() => scene.task.state)).toBe('running');
});

it('undoes Back with Forward, with the bar, or with an answer', async () => {
  await play_scene();
  const forward = button('Forward in toll');
  expect(await forward.isDisabled()).toBe(true);
  for (const [undo, reached] of [
    [() => forward.click(), [4, 20, 5]],
    [() => page.getByRole('slider').press('End'), [4, 20, 5]],
    [() => button('toll: 5').click(), [2, 0, 5]],
  ]) {
    await button('Back in toll').click();
    expect(await texts('.scene .tags')).toEqual(['recorded · 1.00 of 4.00 s']);
    await undo();
    expect([await moment(), await forward.isDisabled()]).toEqual([reached, true]);
  }
});

it('keeps a scene that has finished, and drops one that is cancelled', async () => {
  await play_scene();
  await page.evaluate(() => scheduler.tick(20));
  await soon(() => texts('.scene .tags')).toEqual(['recorded · 12.00 of 12.00 s']);
  await page.getByRole('slider').press('ArrowLeft');
  expect(await moment()).toEqual([11, expect.closeTo(90), 5]);
  await page.getByRole('slider').press('End');
  await page.getByRole('slider').press('Shift+ArrowLeft');
  expect(await moment()).toEqual([11.95, expect.closeTo(99.5), 5]);
  await button('Cancel toll').click();
  expect(await page.locator('.scene').count()).toBe(0);
});
