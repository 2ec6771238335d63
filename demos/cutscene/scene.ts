import { Container, Sprite, Texture } from 'pixi.js';
import * as art from './art.js';

/** Texture pixels to a world unit: enough for the closest shot. */
const DETAIL = 2;

function sprite({ bounds: [left, top, width, height], paint }: art.Picture, x = 0, y = 0): Sprite {
  const canvas = Object.assign(document.createElement('canvas'), { width: width * DETAIL, height: height * DETAIL });
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  pen.scale(DETAIL, DETAIL);
  pen.translate(-left, -top);
  paint(pen);
  const texture = Texture.from({ resource: canvas, resolution: DETAIL });
  return new Sprite({ texture, x, y, anchor: { x: -left / width, y: -top / height } });
}

export const camera = { label: 'camera', x: 0, y: 0, zoom: 1 };
export const world = new Container();

export const keeper = sprite(art.keeper);
export const lantern = sprite(art.lantern);
export const star = sprite(art.star);
export const beam = sprite(art.beam, 230, 160);
export const eye = sprite(art.eye, -38, -188);
export const serpent = new Container({ children: [sprite(art.serpent), eye] });
export const waves = [
  sprite(art.waves('#2a2c6b', 60), 0, 428),
  sprite(art.waves('#21235a', 64), 0, 466),
  sprite(art.waves('#181a46', 300), 0, 510),
];

/** Places that the script sends things to. */
export const LAMP = { x: 230, y: 160 };
export const SNOUT = { x: 574, y: 212 };
export const CHIN = { x: 572, y: 266 };

const [far, middle, near] = waves;
world.addChild(sprite(art.sky), beam, serpent, far, sprite(art.headland), middle, near, keeper, lantern, star);

// The inspector calls things by their labels.
for (const [label, thing] of Object.entries({ world, keeper, lantern, star, beam, eye, serpent })) thing.label = label;
for (const [depth, band] of Object.entries({ far, middle, near })) band.label = `${depth}_waves`;

/** Whether the lantern goes where the keeper goes. */
export const props = { is_lantern_held: true };

export const hold_lantern = () => lantern.position.set(keeper.x + 22, keeper.y - 38);

/** Puts all that the story moves on its opening mark. */
export function reset_scene(): void {
  Object.assign(camera, { x: 270, y: 250, zoom: 1.5 });
  keeper.position.set(292, 348);
  keeper.rotation = 0;
  serpent.position.set(650, 720);
  star.position.set(SNOUT.x, 440);
  star.alpha = beam.alpha = 0;
  props.is_lantern_held = true;
}

/** The same, for what moves without being told. That is not part of the story, so a seek leaves it alone. */
export function reset_scenery(): void {
  [far.x, middle.x, near.x] = [0, 30, -20];
  eye.scale.y = 1;
}

/** Points the camera for a view of this size. A tall view sees more sky and sea. */
export function frame_scene(width: number, height: number): void {
  if (props.is_lantern_held) hold_lantern();
  world.scale.set(Math.min(height / 560, width / 640) * camera.zoom);
  world.pivot.set(camera.x, camera.y);
  world.position.set(width / 2, height / 2);
}
