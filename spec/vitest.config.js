import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/** Lets specs import the package by name from a folder that holds a build. */
export function alias_to(folder) {
  const built = (path) => fileURLToPath(new URL(`../${folder}/${path}`, import.meta.url));
  return {
    'cotween/ecs': built('ecs/index.js'),
    'cotween/inspector': built('inspector/index.js'),
    'cotween/replay': built('replay/index.js'),
    cotween: built('index.js'),
  };
}

/** Specs get the package as it ships. Each test command builds it first. */
export const alias = alias_to('dist');

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['spec/**/*.spec.js'],
    exclude: [
      '**/node_modules/**',
      'spec/hosts/**',
      'spec/general/**',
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
