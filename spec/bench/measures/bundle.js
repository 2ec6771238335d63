import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

/** The minified and gzipped bytes of the least that a game imports to play a tween. */
export async function measure(_load, engine) {
  const { outputFiles } = await build({
    stdin: { contents: engine.SMALLEST_IMPORT, resolveDir: fileURLToPath(new URL('../drivers', import.meta.url)) },
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  });
  return gzipSync(outputFiles[0].contents, { level: 9 }).length;
}
