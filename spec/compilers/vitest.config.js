import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['spec/compilers/*.spec.js'], testTimeout: 180_000, hookTimeout: 60_000 },
});
