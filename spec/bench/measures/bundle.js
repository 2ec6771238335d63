import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { examples_of, root } from '../../docs/pages.js';

/** The minified and gzipped bytes of a page's first example, or else of the least that a game imports to play a tween. */
export async function measure(load, engine) {
  const stdin = load.page
    ? { contents: examples_of(load.page)[0].code, loader: 'ts', resolveDir: root }
    : { contents: engine.SMALLEST_IMPORT, resolveDir: `${root}/spec/bench/drivers` };
  // The project's own tsconfig.json would point 'cotween' at the source, where a game gets the built package.
  const options = { bundle: true, minify: true, format: 'esm', write: false, tsconfigRaw: {} };
  const { outputFiles } = await build({ stdin, ...options });
  return gzipSync(outputFiles[0].contents, { level: 9 }).length;
}
