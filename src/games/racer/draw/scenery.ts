import { DISTRICT_LENGTH, type District, districtOf, LANES, ROAD, SCREEN } from '../road.ts';
import type { State } from '../state.ts';
import { daylightAt } from './daylight.ts';
import { drawLanes } from './lanes.ts';
import { drawGulls, drawRiver } from './river.ts';
import { drawRoadside, drawStreetLamp } from './roadside.ts';
import { rowsOnScreen } from './rows.ts';
import type { RacerScreen } from './screen.ts';

const isByTheRiver = (district: District): boolean => district === 'riverside' || district === 'bridge';

function drawCity(screen: RacerScreen, state: State): void {
  const rows = rowsOnScreen(state);
  if (rows.some(({ district }) => isByTheRiver(district))) drawRiver(screen, state);
  for (const row of rows) {
    drawLanes(screen, row, ROAD.x, LANES);
    drawRoadside(screen, row);
  }
  if (isByTheRiver(districtOf(state.stage))) drawGulls(screen);
}

/** Classic's road fills the screen, so its trees and lamps lean in from beyond the edges. */
function drawBoulevard(screen: RacerScreen, state: State): void {
  for (const row of rowsOnScreen(state)) {
    const { index, y, drift, tint, random } = row;
    drawLanes(screen, { ...row, district: 'downtown', tint: daylightAt(DISTRICT_LENGTH) }, -13, 9);
    for (const side of [-1, 1]) {
      const edge = side < 0 ? 0 : SCREEN.width;
      for (let tree = 0; tree < 4; tree++) {
        const at = { x: edge + side * random.int(0, 12), y: y + 40 + tree * 58 };
        screen.sprite('trees', at, {
          layer: 'overhead',
          anchor: 'centre',
          frame: Math.floor(index / 5) + Number(random.chance(0.2)),
          drift,
          tint,
        });
      }
      if ((index % 2 === 0) === side < 0) drawStreetLamp(screen, row, side, edge - side * 16);
    }
  }
}

export function drawScenery(screen: RacerScreen, state: State): void {
  if (screen.conditions.mode === 'classic') drawBoulevard(screen, state);
  else drawCity(screen, state);
}
