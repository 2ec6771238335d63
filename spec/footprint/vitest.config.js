import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['spec/footprint/*.spec.js'], testTimeout: 300_000 },
});
