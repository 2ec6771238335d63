// What a run was measured on.

import { readFileSync } from 'node:fs';
import { arch, cpus, totalmem, type } from 'node:os';

const PACKAGE_DIRECTORIES = {
  cotween: '../../..',
  GSAP: '../node_modules/gsap',
  'anime.js': '../node_modules/animejs',
  'tween.js': '../node_modules/@tweenjs/tween.js',
  PixiJS: '../node_modules/pixi.js',
  'three.js': '../node_modules/three',
};

export function versions() {
  return Object.entries(PACKAGE_DIRECTORIES).map(([title, directory]) => {
    const { version } = JSON.parse(readFileSync(new URL(`${directory}/package.json`, import.meta.url), 'utf8'));
    return `${title} ${version}`;
  });
}

export const machine = () =>
  `${cpus()[0].model}, ${cpus().length} cores, ${Math.round(totalmem() / 2 ** 30)} GB, ${type()} ${arch()}`;
