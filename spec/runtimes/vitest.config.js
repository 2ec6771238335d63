import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['spec/runtimes/*.spec.js'], testTimeout: 400_000, hookTimeout: 60_000 },
});
