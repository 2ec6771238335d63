/** Every typewriter of the manual and the gallery shows whole letters. */
import { tween } from 'cotween';
import { describe, expect, it } from 'vitest';
import { read } from './pages.js';
import { example_with, import_code, import_recipe } from './sandbox.js';
import { strict_scheduler } from '../support/schedulers.js';

// A surrogate pair, a joined family, a flag, a skin tone and a combining accent.
const LETTERS = ['H', 'i', '😀', '👨‍👩‍👧', '🇯🇵', '👍🏽', 'e\u0301', '!'];
const LINE = LETTERS.join('');
const BEGINNINGS = Array.from({ length: LETTERS.length + 1 }, (_, count) => LETTERS.slice(0, count).join(''));

/** Plays half a second, by which time a typewriter that counts letters has ended. */
function expect_whole_letters(typing, shown, rate) {
  const scheduler = strict_scheduler();
  scheduler.start(typing);
  const texts = new Set([shown()]);
  for (let frame = 0; frame < rate / 2; frame++) {
    scheduler.tick(1 / rate);
    texts.add(shown());
  }
  expect([...texts]).toEqual(BEGINNINGS);
}

/** The `say` of a file, with that file's imports, and `context` in place of the rest of it. */
function import_say(code, context) {
  const imports = code.match(/^import .* from 'cotween.*$/gm).join('\n');
  const [say] = code.match(/^(export )?function\* say[^]*?^}$/m);
  const make = `export function make({ ${Object.keys(context).join(', ')} }) { return ${say.replace('export ', '')}; }`;
  return import_code({ file: 'say.ts', code: `${imports}\n${make}` }).then((module) => module.make(context));
}

describe.each([60, 144])('at %i Hz', (rate) => {
  it.each([
    ['docs/cutscenes.md', [LINE]],
    ['docs/replay.md', ['greeting', LINE]],
  ])('%s', async (page, words) => {
    const line = { textContent: '' };
    const say = await import_say(example_with(page, 'function* say').code, {
      element: () => line,
      *next_click() {
        for (;;) yield;
      },
      speechSynthesis: { speak() {} },
      SpeechSynthesisUtterance: Object,
    });
    expect_whole_letters(say(...words), () => line.textContent, rate);
  });

  it('docs/values.md', async () => {
    const { type_out } = await import_recipe('docs/values.md', 'type_out', ['type_out']);
    const sign = { text: '' };
    expect_whole_letters(tween(sign, 'text', LINE, 0.4, { lerp: type_out }), () => sign.text, rate);
  });

  it('the terminal demo', async () => {
    const { letters_of } = await import('../../demos/shell/letters.ts');
    const { caption, render } = await import('../../demos/terminal/scene.ts');
    const say = await import_say(read('demos/terminal/script.ts'), { caption, letters_of });
    const last_row = () =>
      render()
        .at(-1)
        .map(({ text }) => text)
        .join('');
    expect_whole_letters(
      say(LINE),
      () =>
        last_row()
          .slice('> '.length + 1)
          .trimEnd(),
      rate,
    );
  });

  it('the cutscene demo', async () => {
    const { letters_of } = await import('../../demos/shell/letters.ts');
    const [typed, untyped] = [{}, {}];
    const say = await import_say(read('demos/cutscene/dialogue.ts'), {
      letters_of,
      typed,
      untyped,
      LETTERS_A_SECOND: 34,
      speaker: {},
      speech: { dataset: {} },
      announcer: {},
      next: {},
      dialogue: { on_line() {} },
      pass_focus() {},
      *play_sound() {},
      *clicked() {
        for (;;) yield;
      },
    });
    function shown() {
      expect(typed.textContent + untyped.textContent).toBe(LINE);
      return typed.textContent;
    }
    expect_whole_letters(say('Moth', LINE), shown, rate);
  });
});
