import { clamp, colours, type Random, seededRandom, type Vector } from 'oraksil';
import { PIXEL } from '../art/index.ts';
import { VERGE } from '../art/verges.ts';
import { type District, LANE_WIDTH, SCREEN, START_LINE_Y } from '../sizes.ts';
import { daylightAt } from './daylight.ts';
import type { RacerScreen } from './screen.ts';

/** Pixels. */
export const ROW_HEIGHT = VERGE.height * PIXEL;
/** "Slow", as it is painted on Korean roads. */
const ROAD_PAINT = '천천히';

/** The road is drawn in rows of tiles, which are numbered from the start line. */
export interface Row {
  readonly index: number;
  readonly y: number;
  /** How far it moved in this tick. */
  readonly drift: Vector;
  readonly tint: number;
  /** Street lamps take turns: -1 is on the left, and 1 on the right. */
  readonly lampSide: number;
  /** Gives the same numbers each time that this row is drawn. */
  readonly random: Random;
}

/** The rows that can be seen once the road has scrolled by `distance` pixels. */
export function rowsOnScreen(distance: number, speed: number): Row[] {
  const first = Math.floor((distance + START_LINE_Y - SCREEN.height) / ROW_HEIGHT) - 1;
  return Array.from({ length: 6 }, (_, count) => {
    const index = first + count;
    return {
      index,
      y: START_LINE_Y + distance - (index + 1) * ROW_HEIGHT,
      drift: { x: 0, y: speed },
      tint: daylightAt(index * ROW_HEIGHT),
      lampSide: index % 2 === 0 ? -1 : 1,
      random: seededRandom(0, 'roadside', index),
    };
  });
}

/** From 1 to 0. Words and arrows on the road fade as their lower edge nears the taxi, to leave it a clear zone. */
export function paintStrength(lowerEdge: number): number {
  return clamp((START_LINE_Y - 40 - lowerEdge) / 200, 0, 1);
}

/** One row of asphalt, with the markings of a district. */
export function drawLanes(
  screen: RacerScreen,
  { index, y, drift, tint }: Row,
  { left, lanes, district }: { left: number; lanes: number; district: District },
): void {
  screen.layer('ground');
  for (let lane = 0; lane < lanes; lane++) {
    const x = left + lane * LANE_WIDTH;
    screen.sprite('asphalt', { x, y }, { frame: index + lane, drift, tint });
    if (lane > 0) screen.sprite('laneLine', { x: x - 2, y }, { drift, tint, alpha: 0.55 });
    const paint = { drift, tint, alpha: 0.3 * paintStrength(y + 180) };
    if (district === 'downtown' && index % 9 === 0) screen.sprite('crossing', { x, y: y + 130 }, paint);
    else if (district === 'bridge' && index % 3 === 0) screen.sprite('joint', { x, y }, { drift, tint });
    else if (index % 14 === 5) screen.sprite('arrow', { x: x + 22, y: y + 100 }, paint);
  }
  for (const x of [left + 4, left + lanes * LANE_WIDTH - 8])
    screen.sprite('solidLine', { x, y }, { drift, tint: colours.amber, alpha: 0.7 });
  if (index % 14 === 12) {
    for (const [column, syllable] of [...ROAD_PAINT].entries()) {
      const at = { x: left + (lanes / 2 + column - 1) * LANE_WIDTH, y: y + 80 };
      screen.text(syllable, at, {
        scale: 4,
        align: 'centre',
        outline: null,
        alpha: 0.2 * paintStrength(y + 136),
        drift,
      });
    }
  }
}

export function drawStreetLamp(screen: RacerScreen, { y, drift, lampSide }: Row, x: number): void {
  const light = { anchor: 'centre', drift, blend: 'add', tint: colours.amber } as const;
  screen.sprite('pool', { x: x - lampSide * 24, y: y + 20 }, { ...light, layer: 'lamplight', alpha: 0.3, scale: 1.5 });
  screen.layer('overhead');
  screen.sprite('lamp', { x, y }, { anchor: 'centre', flipX: lampSide > 0, drift });
  screen.sprite('glow', { x: x - lampSide * 12, y }, { ...light, alpha: 0.9 });
}
