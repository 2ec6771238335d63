import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['spec/toolchains/*.spec.js'], testTimeout: 120_000, hookTimeout: 300_000 },
});
