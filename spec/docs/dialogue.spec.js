/** Plays the recipes of docs/dialogue.md as they are printed, and measures how many lines a save holds. */
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unskippable, wait_for } from 'cotween';
import { ask, record } from 'cotween/replay';
import { describe, expect, it, onTestFinished } from 'vitest';
import { strict_scheduler, tick_times } from '../support/schedulers.js';
import { read } from './pages.js';
import { example_with, make_sandbox } from './sandbox.js';

const PAGE = read('docs/dialogue.md');
const module_named = (name) => new RegExp(`^\`${name}\`[^]*?^\`\`\`\\w+\\n([^]*?)^\`\`\`$`, 'm').exec(PAGE)[1];

const UI = `
import { lerp_round, tween_value, wait_for } from 'cotween';
export const screen = { textContent: '', click: undefined };
export const next_click = () => wait_for((resolve) => ((screen.click = resolve), () => (screen.click = undefined)));
export const type_out = (line) =>
  tween_value(0, line.length, { speed: 30 }, (count) => (screen.textContent = line.slice(0, count)), { lerp: lerp_round });`;

/** The `say` of docs/replay.md, with no browser. */
function plain_say() {
  const { code } = example_with('docs/replay.md', 'function* say');
  return `${code.match(/^import .*$/gm).join('\n')}
    import { next_click, screen } from './ui';
    const [element, speechSynthesis, SpeechSynthesisUtterance] = [() => screen, { speak() {} }, Object];
    export ${/^function\* say[^]*?^}$/m.exec(code)[0]}`;
}

const LINES = { a: 'A bridge.', b: 'Halt!', c: 'Five gold.', d: 'Safe travels.', e: 'An inn.' };

/** A fresh copy of the page's modules, and a game to play with them. */
async function open_game(rate = 60) {
  const folder = make_sandbox();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = {
    ...Object.fromEntries(['read', 'auto', 'backlog', 'say'].map((name) => [name, module_named(`${name}.ts`)])),
    ui: UI,
    plain: plain_say().replace('function* say', 'function* plain_say'),
  };
  for (const [name, code] of Object.entries(files)) writeFileSync(join(folder, `${name}.ts`), code);
  const game = { scheduler: strict_scheduler() };
  for (const name of Object.keys(files)) Object.assign(game, await import(join(folder, `${name}.ts`)));
  const { scheduler, screen } = game;
  return Object.assign(game, {
    /** Starts or loads a story, in which a line of `null` is a choice. */
    start({ lines = LINES, from, say = game.say } = {}) {
      function* story() {
        for (const [id, line] of Object.entries(lines)) {
          if (line !== null) yield* say(id, line);
          else {
            const menu = () => wait_for((resolve) => void (game.pick = resolve));
            game.picked = yield* unskippable(ask(id, menu, { accepts: (key) => key === 'pay' }));
          }
        }
      }
      function setup() {
        game.clear_backlog();
        [screen.textContent, game.picked] = ['', undefined];
      }
      game.scene?.task.cancel();
      game.scene = record(scheduler, story, { setup, from });
      return game.scene.fit;
    },
    load: (options) => game.start({ ...options, from: JSON.stringify(game.scene.save()) }),
    play: (seconds) => tick_times(scheduler, Math.round(seconds * rate), 1 / rate),
    /** Reads some lines, and lets the next be typed out. */
    read_on(count) {
      game.play(1);
      for (; count > 0; count--) {
        screen.click();
        game.play(1);
      }
    },
    skip() {
      game.scene.task.skip();
      game.play(1);
    },
    shown: () => (game.scene.task.state === 'done' ? 'the end' : screen.textContent),
  });
}

describe.each([10, 60, 144])('at %i Hz', (rate) => {
  describe('a skip of what has been read', () => {
    /** A second game, which has been skipped as far as the first got. */
    async function skipped_to_d() {
      const game = await open_game(rate);
      game.start();
      game.read_on(2);
      game.start();
      game.skip();
      return game;
    }

    it('stops at each unread line', async () => {
      const game = await skipped_to_d();
      expect(game.shown()).toBe(LINES.d);
      game.skip();
      expect(game.shown()).toBe(LINES.e);
      game.start();
      game.skip();
      expect(game.shown()).toBe('the end');
    });

    it('can pass every line, and those stay unread', async () => {
      const game = await open_game(rate);
      game.start();
      game.play(1);
      game.reading.skips_unread = true;
      game.skip();
      expect([game.shown(), [...game.reading.seen]]).toEqual(['the end', ['a']]);
      game.reading.skips_unread = false;
      expect([game.load(), game.shown()]).toEqual(['exact', 'the end']);
    });

    it.each([[[]], [Object.keys(LINES)]])('loads where it stopped, when %j have been read', async (seen) => {
      const game = await skipped_to_d();
      game.reading.seen = new Set(seen);
      expect([game.load(), game.shown(), [...game.reading.seen]]).toEqual(['exact', LINES.d, seen]);
    });

    it('can be saved at the instant that it stops', async () => {
      const game = await open_game(rate);
      game.start();
      game.play(1);
      game.scene.task.skip();
      expect(game.load()).toBe('exact');
      game.play(1);
      expect([game.shown(), [...game.reading.seen]]).toEqual([LINES.b, ['a', 'b']]);
    });

    it('goes back a line at a time, and skips those lines again', async () => {
      const game = await skipped_to_d();
      for (const id of ['c', 'b']) expect([game.scene.back(), game.shown()]).toEqual([true, LINES[id]]);
      game.skip();
      expect(game.shown()).toBe(LINES.e);
    });

    it('loads past a new line, which is still unread', async () => {
      const game = await skipped_to_d();
      const lines = { a: LINES.a, added: 'A troll.', ...LINES };
      expect([game.load({ lines }), game.shown()]).toEqual(['near', LINES.d]);
      game.start({ lines });
      game.skip();
      expect(game.shown()).toBe('A troll.');
    });

    it('loads past a line that has been removed', async () => {
      const game = await skipped_to_d();
      const { b: _, ...lines } = LINES;
      expect([game.load({ lines }), game.shown()]).toEqual(['near', LINES.d]);
    });
  });

  describe('automatic advance', () => {
    /** The first line is typed in 0.3 s, and read in 1.45 s. */
    async function advanced_to_b() {
      const game = await open_game(rate);
      game.auto.is_on = true;
      game.start();
      game.play(1.5);
      expect(game.shown()).toBe(LINES.a);
      game.play(1);
      expect(game.shown()).toBe(LINES.b);
      return game;
    }

    it('stops when it is switched off, starts again, and still takes a click', async () => {
      const game = await advanced_to_b();
      game.auto.is_on = false;
      game.play(10);
      expect(game.shown()).toBe(LINES.b);
      game.auto.is_on = true;
      game.play(2);
      expect(game.shown()).toBe(LINES.c);
      game.screen.click();
      game.play(1);
      expect(game.shown()).toBe(LINES.d);
    });

    it('stops at a choice', async () => {
      const game = await open_game(rate);
      game.auto.is_on = true;
      game.start({ lines: { ...LINES, c: null } });
      game.play(30);
      expect(game.shown()).toBe(LINES.b);
      game.pick('pay');
      game.play(30);
      expect([game.shown(), game.picked]).toEqual(['the end', 'pay']);
    });

    it.each([true, false])('loads the same with a setting of %s', async (is_on) => {
      const game = await advanced_to_b();
      game.auto.is_on = is_on;
      expect(game.load()).toBe('exact');
      game.play(1);
      expect(game.shown()).toBe(LINES.b);
      game.play(1);
      expect(game.shown()).toBe(is_on ? LINES.c : LINES.b);
    });

    it('gives a line its full time again after back', async () => {
      const game = await advanced_to_b();
      game.scene.back();
      game.play(1.25);
      expect(game.shown()).toBe(LINES.a);
      game.play(1);
      expect(game.shown()).toBe(LINES.b);
    });

    it('keeps its place after a patch', async () => {
      const game = await advanced_to_b();
      const lines = { added: 'A troll.', ...LINES, a: 'A very long and narrow bridge.' };
      expect([game.load({ lines }), game.shown()]).toEqual(['near', LINES.b]);
    });
  });

  it('the backlog follows skips, loads, back, forward and patches', async () => {
    const game = await open_game(rate);
    const { a, b, c } = LINES;
    game.start();
    game.read_on(1);
    game.start();
    game.skip();
    expect(game.backlog).toEqual([a, b, c]);
    expect([game.load(), game.backlog]).toEqual(['exact', [a, b, c]]);
    expect([game.scene.back(), game.backlog]).toEqual([true, [a, b]]);
    expect([game.scene.forward(), game.backlog]).toEqual([true, [a, b, c]]);
    game.load({ lines: { added: 'A troll.', ...LINES, b: 'Stop there!' } });
    expect(game.backlog).toEqual(['A troll.', a, 'Stop there!', c]);
  });

  it('a save of the plain `say` keeps its place when the recipes are added', async () => {
    const game = await open_game(rate);
    const lines = { ...LINES, c: null };
    game.start({ lines, say: game.plain_say });
    game.skip();
    game.pick('pay');
    game.read_on(1);
    expect([game.load({ lines }), game.shown(), game.picked]).toEqual(['near', LINES.e, 'pay']);
    expect(game.backlog).toEqual([LINES.a, LINES.b, LINES.d, LINES.e]);
  });
});

const numbered = (count, id_length) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`line ${n}`.padEnd(id_length), `${n}`.padEnd(80, '.')]));

it('the backlog keeps the last 200 lines', async () => {
  const game = await open_game();
  const lines = numbered(250, 12);
  game.reading.skips_unread = true;
  game.start({ lines });
  game.skip();
  expect(game.backlog).toEqual(Object.values(lines).slice(50));
});

it.each([
  ['docs/save-format.md', /save holds about ([\d,]+) lines/, 'plain_say', 12],
  ['docs/save-format.md', /as its id, it holds about ([\d,]+\d)/, 'plain_say', 80],
  ['docs/dialogue.md', /save holds about ([\d,]+) lines/, 'say', 12],
])('%s is right that %s', async (page, claim, say, id_length) => {
  const stated = Number(claim.exec(read(page).replaceAll('\n', ' '))[1].replaceAll(',', ''));
  const game = await open_game();
  game.start({ lines: numbered(stated * 2, id_length), say: game[say] });
  // A player who clicks twice a line writes the most. Real frames give times with all their digits.
  function click_through(count) {
    for (let click = 0; click < count * 2; click++) {
      game.scheduler.tick(Math.SQRT1_2);
      game.screen.click();
    }
  }
  click_through(stated);
  expect(game.load({ lines: numbered(stated * 2, id_length), say: game[say] })).toBe('exact');
  click_through(stated * 0.15);
  expect(() => game.scene.save()).toThrow('5,000,000');
});

it('the pages agree on how many lines a save holds', () => {
  const [, stated] = /save holds about ([\d,]+) lines/.exec(read('docs/save-format.md'));
  expect(read('docs/replay.md')).toContain(`[about ${stated} lines]`);
  expect(PAGE).toContain(`[not ${stated}]`);
});
