import { colours } from 'oraksil';
import { LANE_WIDTH } from '../road.ts';
import type { Row } from './rows.ts';
import type { RacerScreen } from './screen.ts';
import { SIGNS } from './signs.ts';

export function drawLanes(screen: RacerScreen, row: Row, left: number, lanes: number): void {
  const { index, y, district, drift, tint } = row;
  screen.layer('ground');
  for (let lane = 0; lane < lanes; lane++) {
    const x = left + lane * LANE_WIDTH;
    screen.sprite('asphalt', { x, y }, { frame: index + lane, drift, tint });
    if (lane > 0) screen.sprite('laneLine', { x: x - 2, y }, { drift, tint, alpha: 0.8 });
    const paint = { drift, tint, alpha: 0.4 };
    if (district === 'downtown' && index % 9 === 0) screen.sprite('crossing', { x, y: y + 130 }, paint);
    else if (district === 'bridge' && index % 3 === 0) screen.sprite('joint', { x, y }, { drift, tint });
    else if (index % 14 === 5) screen.sprite('arrow', { x: x + 22, y: y + 100 }, paint);
  }
  for (const x of [left + 4, left + lanes * LANE_WIDTH - 8])
    screen.sprite('solidLine', { x, y }, { drift, tint: colours.amber, alpha: 0.7 });
  if (index % 14 === 12) {
    for (const [place, syllable] of [...SIGNS.roadPaint].entries()) {
      const at = { x: left + (lanes / 2 + place - 1) * LANE_WIDTH, y: y + 80 };
      screen.text(syllable, at, { scale: 4, align: 'centre', outline: null, alpha: 0.25, drift });
    }
  }
}
