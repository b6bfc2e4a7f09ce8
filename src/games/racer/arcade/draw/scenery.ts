import { colours, rect } from 'oraksil';
import { drawLanes, ROW_HEIGHT, type Row, rowsOnScreen } from '../../draw/street.ts';
import { type District, SCREEN } from '../../sizes.ts';
import { besideRoad, districtOf, LANES, ROAD, stageAt } from '../road.ts';
import type { State } from '../state.ts';
import { drawGulls, drawRiver } from './river.ts';
import { drawRoadside } from './roadside.ts';
import type { ArcadeScreen } from './screen.ts';

/** The two sides of the road, which are dimmed so that the eye stays on it. */
const VERGES = [
  rect(0, 0, ROAD.x, SCREEN.height),
  rect(besideRoad(1, 0), 0, SCREEN.width - besideRoad(1, 0), SCREEN.height),
];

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
  for (const verge of VERGES) screen.rect(verge, colours.ink, { layer: 'lamplight', alpha: 0.3 });
  if (isByTheRiver(districtOf(state.stage))) drawGulls(screen);
}
