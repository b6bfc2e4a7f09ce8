import type { RacerScreen } from '../draw/screen.ts';
import { drawLanes, drawStreetLamp, type Row, rowsOnScreen } from '../draw/street.ts';

const ROAD_TINT = 0xb8c0f4;

/** The road fills the screen, so its trees and lamps lean in from beyond the edges. */
function drawRow(screen: RacerScreen, row: Row): void {
  const { index, y, drift, tint, random } = row;
  drawLanes(screen, { ...row, tint: ROAD_TINT }, { left: -13, lanes: 9, district: 'downtown' });
  for (const side of [-1, 1]) {
    const edge = side < 0 ? 0 : screen.width;
    for (let tree = 0; tree < 4; tree++) {
      const position = { x: edge + side * random.int(0, 12), y: y + 40 + tree * 58 };
      const frame = Math.floor(index / 5) + (random.chance(0.2) ? 1 : 0);
      screen.sprite('trees', position, { layer: 'overhead', anchor: 'centre', frame, drift, tint });
    }
    if (side === row.lampSide) drawStreetLamp(screen, row, edge - side * 16);
  }
}

/** Draws the road, scrolled by `distance` pixels. What is drawn next goes on the `play` layer. */
export function drawRoad(screen: RacerScreen, { distance, speed }: { distance: number; speed: number }): void {
  for (const row of rowsOnScreen(distance, speed)) drawRow(screen, row);
  screen.layer('play');
}
