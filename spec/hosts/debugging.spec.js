import './support/navigator.js';
import { tween } from 'cotween';
import { Container } from 'pixi.js';
import { Container as Container7 } from 'pixi.js-7.4';
import { Mesh } from 'three';
import { expect, it } from 'vitest';

it.each([
  ['PixiJS 8', new Container({ label: 'hero' }), "Container 'hero'"],
  ['PixiJS 7', Object.assign(new Container7(), { name: 'hero' }), `${Container7.name} 'hero'`],
  ['three.js', Object.assign(new Mesh(), { name: 'hero' }), "Mesh 'hero'"],
])('a wrong property name shows an object of %s by its class and its name', (_, obj, shown) => {
  expect(() => tween(obj, 'alhpa', 0, 1)).toThrow(`${shown} has no property 'alhpa'`);
});
