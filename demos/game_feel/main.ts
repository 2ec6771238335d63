import { loop, wait, type Coroutine } from 'cotween';
import { Surface } from '../shell/canvas.js';
import { button } from '../shell/controls.js';
import { h, set_text } from '../shell/dom.js';
import { demo_page, note } from '../shell/page.js';
import { HEIGHT, WIDTH, draw_game } from './draw.js';
import { close_bag, hit, hover, loot, open_bag, scheduler, zoom } from './script.js';
import source from 'source:./script.js';
import { camera, nodes, panel, slime } from './world.js';

const { stage, controls, column, listing, player } = demo_page('game_feel', source);
const surface = new Surface('A hovering knight fights a crowned slime');

let is_bag_open = false;
const roll = (least: number) => least + Math.floor(Math.random() * 12);

const MOVES = {
  Hit() {
    scheduler.start(hit(roll(9)));
    listing.mark('function* hit');
  },
  Critical() {
    scheduler.start(hit(roll(48)));
    scheduler.start(zoom);
    listing.mark('function* hit');
  },
  Loot() {
    scheduler.start(loot);
    listing.mark('function* loot');
  },
  Zoom() {
    scheduler.start(zoom);
    listing.mark('function* zoom');
  },
  Bag() {
    is_bag_open = !is_bag_open;
    scheduler.start(is_bag_open ? open_bag : close_bag, { owner: panel, key: 'slide' });
    listing.mark(is_bag_open ? 'function* open_bag' : 'function* close_bag');
  },
};

function* show_off(): Coroutine {
  for (const move of ['Hit', 'Hit', 'Critical', 'Loot', 'Loot', 'Bag', 'Hit', 'Loot', 'Bag'] as const) {
    yield* wait(0.4);
    MOVES[move]();
    yield* wait(move === 'Hit' || move === 'Loot' ? 0.3 : 1);
  }
}

scheduler.start(hover);
const autoplay = scheduler.start(loop(show_off));

for (const [name, move] of Object.entries(MOVES)) {
  const press = () => {
    autoplay.cancel();
    player.playing = true;
    move();
  };
  controls.append(button(name, press, name[0]));
}

const state = h('code', { class: 'state' });
stage.append(surface.canvas);
controls.append(player.button);
column.append(note('It plays by itself until you press a button.'), note(state));

player.run({
  still: 1.4,
  tick: (dt) => scheduler.tick(dt),
  draw() {
    const margin = surface.width > surface.height * 1.2 ? 0 : 100;
    draw_game(surface.begin(WIDTH - margin * 2, HEIGHT), margin);
    const parts = [`tasks ${scheduler.size}`, `nodes ${nodes.size}`, `slime.x ${slime.x.toFixed(1)}`];
    set_text(
      state,
      [...parts, `camera.x ${camera.x.toFixed(1)}`, `zoom ${camera.zoom.toFixed(2)}`, slime.colour].join(' · '),
    );
  },
});
