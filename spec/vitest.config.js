import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const built = (path) => fileURLToPath(new URL(`../dist/${path}`, import.meta.url));

/** Specs import the package by name and get it as it ships. Each test command builds it first. */
export const alias = {
  'cotween/ecs': built('ecs/index.js'),
  'cotween/inspector': built('inspector/index.js'),
  'cotween/replay': built('replay/index.js'),
  cotween: built('index.js'),
};

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['spec/**/*.spec.js'],
    exclude: [
      '**/node_modules/**',
      'spec/hosts/**',
      'spec/compilers/**',
      'spec/browser/**',
      'spec/docs/**',
      'spec/package/**',
      'spec/toolchains/**',
      'spec/runtimes/**',
      'spec/footprint/**',
    ],
    testTimeout: 120_000,
  },
});
