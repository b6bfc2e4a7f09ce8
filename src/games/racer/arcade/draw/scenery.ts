import { drawLanes, ROW_HEIGHT, type Row, rowsOnScreen } from '../../draw/street.ts';
import type { District } from '../../sizes.ts';
import { districtOf, LANES, ROAD, stageAt } from '../road.ts';
import type { State } from '../state.ts';
import { drawGulls, drawRiver } from './river.ts';
import { drawRoadside } from './roadside.ts';
import type { ArcadeScreen } from './screen.ts';

const isByTheRiver = (district: District): boolean => district === 'riverside' || district === 'bridge';
const districtOfRow = ({ index }: Row): District => districtOf(stageAt(index * ROW_HEIGHT));

export function drawScenery(screen: ArcadeScreen, state: State): void {
  const rows = rowsOnScreen(state.odometer, state.taxi.speed);
  if (rows.map(districtOfRow).some(isByTheRiver)) drawRiver(screen, state);
  for (const row of rows) {
    const district = districtOfRow(row);
    drawLanes(screen, row, { left: ROAD.x, lanes: LANES, district });
    drawRoadside(screen, row, district);
  }
  if (isByTheRiver(districtOf(state.stage))) drawGulls(screen);
}
