import { defineConfig } from 'vitest/config';
import { alias } from '../vitest.config.js';

export default defineConfig({
  resolve: { alias },
  test: { include: ['spec/docs/*.spec.js'], testTimeout: 120_000 },
});
