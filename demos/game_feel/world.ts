/** The game's state: plain objects, which the script moves and draw.ts draws. */

export const SLIME_X = 410;
export const GROUND = 300;
export const PANEL_HIDDEN = -420;

export const camera = { x: 0, focus: 210, zoom: 1 };
export const hero = { x: 210, y: GROUND - 46, hover: 0, swing: 0, scale: 1, coins: 0 };
export const slime = { x: SLIME_X, squash: 0, colour: '#5fe0c8', health: 1 };
export const bar = { fill: 1, trail: 1 };
export const panel = { x: PANEL_HIDDEN };
export const rows = ['Sword', 'Potion', 'Map', 'Old key'].map((name) => ({ name, x: 0, alpha: 1 }));

/** The floor's tiles, row by row from the back, and the index of the one under the slime. */
export const FLOOR = { grid: [16, 3], from: 9 } as const;
export const tiles = Array.from({ length: FLOOR.grid[0] * FLOOR.grid[1] }, () => ({ glow: 0 }));

/** Something short-lived. The scheduler sees `destroyed`, and cancels the tasks that it owns. */
export class Node {
  scale = 1;
  destroyed = false;

  constructor(
    public x: number,
    public y: number,
    /** A damage number. A node without one is a coin. */
    readonly damage?: number,
  ) {
    nodes.add(this);
  }

  destroy(): void {
    this.destroyed = true;
    nodes.delete(this);
  }
}

export const nodes = new Set<Node>();

/** Takes health from the slime. A beaten one gets up again. */
export function wound(damage: number): void {
  slime.health = slime.health > 0 ? Math.max(0, slime.health - damage / 200) : 1;
}

let spawned = 0;

/** Somewhere above the slime, and not where the last few were. */
export const spawn_number = (damage: number) => new Node(slime.x + ((spawned++ * 37) % 90) - 45, GROUND - 90, damage);

export const spawn_coin = () => new Node(slime.x, GROUND - 50);
