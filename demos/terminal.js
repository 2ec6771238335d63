// Runs terminal/cli.ts, which is TypeScript like the other demos, by compiling it in memory first.
import { build } from 'esbuild';
import { fileURLToPath } from 'node:url';

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('terminal/cli.ts', import.meta.url))],
  bundle: true,
  write: false,
  format: 'esm',
  platform: 'node',
});

await import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`);
