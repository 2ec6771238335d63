// Babel's loose mode assumes that code is simple: that it spreads only arrays, and reads no getter through `super`.

import { transformSync } from '@babel/core';
import { buildSync } from 'esbuild';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { expect, it } from 'vitest';
import { near } from '../support/assertions.js';
import { alias } from '../vitest.config.js';

/** The share of its way that a critically damped spring of 10 radians a second has gone in a quarter of a second. */
const SWUNG = 1 - 3.5 * Math.exp(-2.5);

it.each(['ie 11', 'chrome 60'])('the built package runs once Babel has compiled it loosely for %s', (targets) => {
  const entryPoints = [join(import.meta.dirname, 'loose_game.js')];
  const [{ text }] = buildSync({ entryPoints, alias, bundle: true, format: 'cjs', write: false }).outputFiles;
  const presets = [['@babel/preset-env', { loose: true, targets, modules: false }]];
  const { code } = transformSync(text, { presets, cwd: import.meta.dirname, configFile: false, compact: true });
  expect(code.includes('_inheritsLoose')).toBe(targets === 'ie 11');

  const module = {};
  compileFunction(code, ['module'])(module);
  expect(module.exports.play()).toEqual(
    near({
      tween: { x: 2 },
      props: { pos: { x: 4 }, tint: 0x102030 },
      chase: { x: 2 },
      value: { x: 4 },
      chain: { x: 5 },
      springs: { x: SWUNG, y: 2 * SWUNG },
      stagger: [4, 2],
      timeline: { x: 8, y: 2 },
      sought: { x: 8, y: 1 },
      crowd: Array(12).fill(2),
      scene: { played: 30, progress: 0.5, rewound: 5, loaded: 30 },
    }),
  );
});
