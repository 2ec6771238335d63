// Renames the internal members in dist/, which a game's minifier cannot do. It runs after `tsc`.
import { build } from 'esbuild';
import { readdirSync } from 'node:fs';
import { KEPT, SHORTENED } from './names.js';

/** The letters that are commonest in code come first, since they compress best. */
const ALPHABET = 'etisnroahlcufpdgmbvwykx0123456789';
const BASE = ALPHABET.length;

const short_name = (index) => (index < BASE ? '' : short_name(Math.floor(index / BASE) - 1)) + ALPHABET[index % BASE];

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

const { mangleCache } = await build({ ...options, write: false, mangleCache: {} });
const members = new Set(Object.keys(mangleCache));

// How often each member is named in the code that every game bundles, in the order first met.
const stdin = { contents: "export { tween, Scheduler } from './dist/index.js'", resolveDir: '.' };
const core = await build({ stdin, bundle: true, minify: true, write: false, tsconfigRaw: {} });
const uses = new Map();
for (const word of core.outputFiles[0].text.match(/\w+/g))
  if (members.has(word)) uses.set(word, (uses.get(word) ?? 0) + 1);

// The commonest get the shortest names. The rest are numbered in order, since neighbours with like names compress better.
const commonest = [...uses.keys()].sort((one, other) => uses.get(other) - uses.get(one)).slice(0, BASE);
const ordered = [...new Set([...commonest, ...uses.keys(), ...members])];
// The prefix keeps a short name, such as `x`, from meeting a member of a game's own object or subclass.
const names = ordered.map((name, index) => [name, `$${short_name(index)}`]);
await build({ ...options, sourcemap: true, mangleCache: Object.fromEntries(names) });
