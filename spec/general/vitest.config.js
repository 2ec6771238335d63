/** Runs the behaviour tests, and those of the latest engines, on the general build. */
import { defineConfig } from 'vitest/config';
import hosts, { culori } from '../hosts/vitest.config.js';
import main, { alias_to } from '../vitest.config.js';
import { make_general_build } from './build.js';

make_general_build();

const alias = alias_to('dist_general');
const SWITCHES = 'spec/general/switches.spec.js';

const LEFT_OUT = [
  // It measures the memory of the build that ships.
  'spec/scale/heap.spec.js',
  // It plays both builds already.
  'spec/properties/general.spec.js',
];

export default defineConfig({
  test: {
    projects: [
      {
        resolve: { alias },
        test: {
          ...main.test,
          name: 'general',
          exclude: [...main.test.exclude.filter((pattern) => pattern !== 'spec/general/**'), ...LEFT_OUT],
        },
      },
      {
        resolve: { alias: { ...alias, 'culori/fn': culori } },
        test: {
          name: 'general hosts',
          include: ['spec/hosts/*.spec.js', SWITCHES],
          testTimeout: hosts.test.testTimeout,
        },
      },
    ],
  },
});
