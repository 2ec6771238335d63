import { defineConfig } from 'vitest/config';
import { alias } from '../vitest.config.js';

export default defineConfig({
  resolve: { alias },
  test: { include: ['spec/hosts/*.spec.js'], testTimeout: 60_000 },
});
