import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path) => fileURLToPath(new URL(`../lib/${path}`, import.meta.url));

/** Specs import the package by name and get its source. */
export const alias = {
  'cotween/ecs': source('ecs/index.ts'),
  'cotween/inspector': source('inspector/index.ts'),
  'cotween/replay': source('replay/index.ts'),
  cotween: source('index.ts'),
};

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['spec/**/*.spec.js'],
    exclude: [
      '**/node_modules/**',
      'spec/hosts/**',
      'spec/browser/**',
      'spec/docs/**',
      'spec/package/**',
      'spec/runtimes/**',
      'spec/footprint/**',
    ],
    testTimeout: 120_000,
  },
});
