import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/**
 * Bundles a module's source, whose imports start from the `directory` URL. Returns the text of each file by its name,
 * with the module itself as main.js. `options` go to esbuild.
 */
export async function bundle(contents, directory, options) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: fileURLToPath(directory) },
    entryNames: 'main',
    outdir: 'out',
    bundle: true,
    // Keeps dynamic imports dynamic: anime.js has to load after its driver has replaced the clock.
    splitting: true,
    format: 'esm',
    write: false,
    logLevel: 'silent',
    ...options,
  });
  return new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
}
