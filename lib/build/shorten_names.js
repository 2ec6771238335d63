// Renames the internal members in dist/, which a game's minifier cannot do. It runs after `tsc`.
import { build } from 'esbuild';
import { readdirSync } from 'node:fs';
import { KEPT, SHORTENED } from './names.js';

const options = {
  entryPoints: readdirSync('dist', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.js'))
    .sort()
    .map((path) => `dist/${path}`),
  outdir: 'dist',
  allowOverwrite: true,
  mangleProps: SHORTENED,
  reserveProps: KEPT,
  // The tsconfig is for lib/, and these files are already compiled.
  tsconfigRaw: {},
};

// The shortest names go to the members that every game bundles.
const stdin = { contents: "export { tween, Scheduler } from './dist/index.js'", resolveDir: '.' };
const core = await build({
  ...options,
  entryPoints: [],
  stdin,
  bundle: true,
  minify: true,
  write: false,
  mangleCache: {},
});
const { mangleCache } = await build({ ...options, write: false, mangleCache: core.mangleCache });
// The prefix keeps a short name, such as `x`, from meeting a member of a game's own object or subclass.
const names = Object.entries(mangleCache).map(([name, short]) => [name, `$${short}`]);
await build({ ...options, sourcemap: true, mangleCache: Object.fromEntries(names) });
