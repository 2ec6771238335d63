import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { alias } from '../vitest.config.js';

// An app and its dependencies share one copy of culori, so the specs and the library must too.
const culori = fileURLToPath(new URL('node_modules/culori/src/index-fn.js', import.meta.url));

export default defineConfig({
  resolve: { alias: { ...alias, 'culori/fn': culori } },
  test: { include: ['spec/hosts/*.spec.js'], testTimeout: 60_000 },
});
