import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { alias } from '../vitest.config.js';

// An app and its dependencies share one copy of culori, so the specs and the library must too.
export const culori = fileURLToPath(new URL('node_modules/culori/src/index-fn.js', import.meta.url));

const support = (file) => fileURLToPath(new URL(`support/${file}`, import.meta.url));

/** Runs an engine's specs again, with an older release in place of the package that they import. */
const older = (name, specs, packages) => ({
  extends: true,
  resolve: { alias: packages },
  test: { name, include: [`spec/hosts/${specs}.spec.js`] },
});

export default defineConfig({
  resolve: { alias: { ...alias, 'culori/fn': culori } },
  test: {
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'latest', include: ['spec/hosts/*.spec.js'] } },
      // docs/engines.md names the oldest of each.
      older('pixi.js 8.2', 'pixi{,_classes}', { 'pixi.js': 'pixi.js-8.2' }),
      older('pixi.js 7.4', 'pixi{,_classes}', { 'pixi.js/events': 'pixi.js-7.4', 'pixi.js': 'pixi.js-7.4' }),
      older('phaser 3.90', 'phaser{,_rows}', { phaser: 'phaser-3.90/dist/phaser.esm.js' }),
      older('phaser 3.70', 'phaser{,_rows}', { phaser: 'phaser-3.70/dist/phaser.esm.js' }),
      older('three 0.160', 'three', { three: support('three_0.160.js') }),
      older('babylon 7.0', 'babylon', { '@babylonjs/core': 'babylon-7.0' }),
      older('excalibur 0.31', 'excalibur', { excalibur: 'excalibur-0.31' }),
    ],
  },
});
