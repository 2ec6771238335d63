// Serves the gallery. It is rebuilt on each page load, so an edit to a demo or to lib/ needs only a refresh.
import { context } from 'esbuild';
import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = dirname(fileURLToPath(import.meta.url));
const host = '127.0.0.1';

/** `import text from 'source:./script.js'` gives the text of script.ts, so a page shows the code that it runs. */
const source_text = {
  name: 'source_text',
  setup(build) {
    build.onResolve({ filter: /^source:/ }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.replace(/^source:(.*)\.js$/, '$1.ts')),
      namespace: 'source',
    }));
    build.onLoad({ filter: /./, namespace: 'source' }, async ({ path }) => ({
      contents: await readFile(path),
      loader: 'text',
    }));
  },
};

/** Every folder with a main.ts is a page. */
const entry_points = readdirSync(root)
  .filter((name) => existsSync(join(root, name, 'main.ts')))
  .flatMap((name) => {
    const folder = name === 'home' ? '' : `${name}/`;
    return [
      { in: `${name}/main.ts`, out: `${folder}main` },
      // The query keeps esbuild from merging the copies into one.
      { in: `./shell/page.html?${name}`, out: `${folder}index` },
    ];
  });

const docs = readdirSync(join(root, '../docs'), { recursive: true, encoding: 'utf8' });

/** The manual's page fetches these files as they are. */
const manual = ['README.md', ...docs.map((name) => `docs/${name}`)]
  .filter((path) => /\.(md|png|svg)$/.test(path))
  .map((path) => ({ in: `../${path}`, out: `manual/${path.replace(/\.\w+$/, '')}` }));

const gallery = await context({
  absWorkingDir: root,
  entryPoints: [...entry_points, ...manual],
  outdir: 'dist',
  write: false,
  bundle: true,
  format: 'esm',
  target: 'es2022',
  loader: { '.html': 'copy', '.md': 'copy', '.png': 'copy', '.svg': 'copy', '.woff2': 'file' },
  plugins: [source_text],
  logLevel: 'warning',
});

const { port } = await gallery.serve({ host, port: process.env.PORT ? Number(process.env.PORT) : undefined });
console.log(`The cotween gallery is at http://${host}:${port}/`);
