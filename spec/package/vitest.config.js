import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['spec/package/*.spec.js'], testTimeout: 60_000, hookTimeout: 300_000 },
});
