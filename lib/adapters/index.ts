import type { BuiltIn } from '../property/rules.js';
import { BABYLON } from './babylon.js';
import { EXCALIBUR } from './excalibur.js';
import { P5 } from './p5.js';
import { PHASER } from './phaser.js';
import { PIXI } from './pixi.js';
import { PLAYCANVAS } from './playcanvas.js';
import { THREE } from './three.js';

/** The rules of the engines that need no set-up. Within an engine, a subclass comes after its base. */
export const BUILT_IN: readonly BuiltIn[] = /* @__PURE__ */ ([] as BuiltIn[]).concat(
  PIXI,
  THREE,
  BABYLON,
  PHASER,
  EXCALIBUR,
  PLAYCANVAS,
  P5,
);
