import { colours, type Rect, type Vector } from 'oraksil';
import { STONE_TILES } from '../art/ground.ts';
import { art, PIXEL } from '../art/index.ts';
import { SEASONS } from '../seasons.ts';
import { SCREEN, TILE } from '../sizes.ts';
import type { RunnerScreen } from './screen.ts';

export const SHAPE_FRAMES = { roundLeft: 0, flat: 1, roundRight: 2 };

/** Multiplies the colours of what stands on the path and does no harm. */
const DECORATION_SHADE = 0x9890a8;

/** What is drawn of a column. x and y are its top left. */
interface Column extends Vector {
  readonly shape: keyof typeof SHAPE_FRAMES;
  readonly feature: string;
}

/** It includes a few columns left of the screen, whose trees and rocks may reach into it. */
export function visibleColumns<T extends Vector>(screen: RunnerScreen, land: readonly T[], camera: Vector): T[] {
  return land.filter(({ x }) => x > camera.x - 4 * TILE && x < camera.x + screen.width + TILE);
}

/** Turf, and stone below it. `sides` has the y of the ground to the left and right: stone above that gets an edge. */
export function drawCliff(screen: RunnerScreen, column: Column, sides: readonly [number, number], season = 0): void {
  const { x } = column;
  const index = x / TILE;
  const firstFrame = SEASONS[season] === 'winter' ? STONE_TILES * STONE_TILES : 0;
  for (let y = column.y + TILE; y < SCREEN.height + TILE; y += TILE) {
    const frame = firstFrame + ((y / TILE) % STONE_TILES) * STONE_TILES + (index % STONE_TILES);
    screen.sprite('stone', { x, y }, { frame });
    for (const [side, groundY] of sides.entries()) {
      if (groundY > y) screen.sprite('cliffEdge', { x: x + side * (TILE - 3 * PIXEL), y }, { frame: side });
    }
  }
  screen.sprite('turf', column, { frame: season * 6 + SHAPE_FRAMES[column.shape] * 2 + (index % 2) });
}

/** The column's rock or grass, if it has one. Now and then a rock is drawn as a guardian post. */
export function drawDecoration(screen: RunnerScreen, { feature, shape, x, y }: Column, season = 0): void {
  const index = x / TILE;
  if (feature === 'rock' && index % 7 === 0 && shape === 'flat') {
    screen.sprite('guardian', { x: x + 24, y: y + PIXEL }, { anchor: 'bottom', tint: DECORATION_SHADE });
  } else if (feature === 'rock' || feature === 'grass') {
    const frame = season * 2 + (index % 5 < 2 ? 1 : 0);
    screen.sprite(
      feature,
      { x: x + 20 + (index % 3) * 4, y: y + PIXEL },
      { anchor: 'bottom', frame, tint: DECORATION_SHADE },
    );
  }
}

/** `box` is where the spike hurts. */
export function drawSpike(screen: RunnerScreen, box: Rect): void {
  const foot = { x: box.x + Math.floor(box.width / 2), y: box.y + box.height + 2 * PIXEL };
  screen.sprite('spike', foot, { anchor: 'bottom' });
}

/** Darkens the bottom of the cliffs, and whoever falls there. */
export function drawBottomFade(screen: RunnerScreen): void {
  const y = SCREEN.height + 10 - art.haze.height * PIXEL;
  screen.sprite('haze', { x: 0, y }, { repeat: 'x', tint: colours.ink, alpha: 0.75 });
}
