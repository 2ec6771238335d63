import { join } from 'node:path';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { root } from '../docs/pages.js';

/** The source files that leave any code in a bundle of these exports. */
async function files_in(names) {
  const { metafile } = await build({
    absWorkingDir: join(root, 'lib'),
    stdin: { contents: `export { ${names.join(', ')} } from './index.ts';`, resolveDir: join(root, 'lib') },
    bundle: true,
    format: 'esm',
    metafile: true,
    write: false,
  });
  const { inputs } = Object.values(metafile.outputs)[0];
  return Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
}

const FILES = {
  keyframes: ['tween/keyframes.ts', 'tween/keyed.ts'],
  curve: ['easing/monotone.ts'],
  stagger: ['flow/stagger.ts'],
  lerp_string: ['property/string.ts'],
  lerp_round: ['property/round.ts'],
  follow: ['motion/follow.ts'],
  shake: ['motion/shake.ts', 'motion/offsets.ts'],
};

it.each(Object.entries(FILES))('bundles %s only for those who import it', async (name, files) => {
  const others = ['tween', 'Scheduler', 'all', 'spring', ...Object.keys(FILES).filter((each) => each !== name)];
  expect((await files_in(others)).filter((file) => files.includes(file))).toEqual([]);
  expect(await files_in([name])).toEqual(expect.arrayContaining(files));
});

it('a game with only timelines and tweens bundles no spring, path, shake, chain or group', async () => {
  const files = await files_in(['Timeline', 'tween']);
  expect(files).toContain('timeline/layout.ts');
  expect(files.filter((file) => /^(motion|flow)\/|chain/.test(file))).toEqual([]);
});
