// Bundles dist/ and its dependencies into browser/, for pages with no bundler. It is the last step of the build.
import { build } from 'esbuild';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';

const { exports, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** `cotween` becomes cotween.js, and `cotween/ecs` becomes ecs.js. */
const entryPoints = Object.entries(exports).map(([entry, paths]) => ({
  in: paths.default,
  out: entry.slice('./'.length) || 'cotween',
}));

const notices = Object.keys(dependencies).map(
  (name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8').trim()}\n`,
);

// Shared files are named after their contents, so those of an earlier build would stay.
rmSync('browser', { recursive: true, force: true });
await build({
  entryPoints,
  outdir: 'browser',
  bundle: true,
  format: 'esm',
  // What several entries need goes in shared files, so that a page has one copy of it.
  splitting: true,
  chunkNames: 'shared-[hash]',
  target: 'es2022',
  minify: true,
  sourcemap: true,
  banner: { js: '/*! cotween. For the licences of the code that it includes, see NOTICES.txt. */' },
  // The tsconfig is for lib/, and these files are already compiled.
  tsconfigRaw: {},
});
writeFileSync(
  'browser/NOTICES.txt',
  ['These files include code from the packages below.\n', ...notices].join('\n---\n\n'),
);
