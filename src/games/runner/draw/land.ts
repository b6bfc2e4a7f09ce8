import { colours, frameAt, sin, type Vector } from 'oraksil';
import { STONE_TILES } from '../art/ground.ts';
import { art, PIXEL } from '../art/index.ts';
import { BRANCH_FOOT } from '../art/trees.ts';
import { columnAt, isFirm, SPIKE, TILE } from '../columns.ts';
import { hasFallenAway } from '../ledges.ts';
import { SEASONS } from '../obstacles.ts';
import { type Column, SCREEN, type State } from '../state.ts';
import type { RunnerScreen } from './screen.ts';

const SHAPE_FRAMES = { roundLeft: 0, flat: 1, roundRight: 2 };

const seasonOf = (column: Column): number => column.season % SEASONS.length;

function drawCliff(screen: RunnerScreen, column: Column, land: readonly Column[]): void {
  const { x } = column;
  const index = x / TILE;
  const sheet = SEASONS[seasonOf(column)] === 'winter' ? STONE_TILES * STONE_TILES : 0;
  const sides = [columnAt(land, x - TILE), columnAt(land, x + TILE)];
  for (let y = column.y + TILE; y < SCREEN.height + TILE; y += TILE) {
    screen.sprite(
      'stone',
      { x, y },
      { frame: sheet + ((y / TILE) % STONE_TILES) * STONE_TILES + (index % STONE_TILES) },
    );
    for (const [frame, side] of sides.entries()) {
      if (side && (!isFirm(side) || side.y > y))
        screen.sprite('cliffEdge', { x: x + frame * (TILE - 3 * PIXEL), y }, { frame });
    }
  }
  const shape = SHAPE_FRAMES[column.shape];
  screen.sprite('turf', column, { frame: seasonOf(column) * 6 + shape * 2 + (index % 2) });
  if (column.surface === 'ice') screen.sprite('ice', column, { frame: shape });
}

function drawLedge(screen: RunnerScreen, column: Column, now: number): void {
  const since = column.troddenAt > 0 ? now - column.troddenAt : 0;
  const fallen = hasFallenAway(column, now, screen.tuning) ? since - screen.tuning.crumbleTicks : 0;
  const tremor = since > 0 && !screen.reducedMotion ? PIXEL * Math.round(sin(since * 80 + column.x * 3)) : 0;
  const offset = { x: 0, y: tremor + fallen * fallen * (0.4 + ((column.x / TILE) % 3) * 0.08) };
  screen.sprite('ledge', column, { offset, tint: since > 0 ? 0xffc0a8 : colours.white });
}

function drawFeature(screen: RunnerScreen, column: Column): void {
  const { feature, x, y } = column;
  const index = x / TILE;
  const frame = seasonOf(column) * 2 + (index % 5 < 2 ? 1 : 0);
  if (feature === 'spike') {
    const at = { x: x + SPIKE.first - PIXEL, y: y - SPIKE.height - PIXEL };
    // It is small and comes fast, so a red glow picks it out from grass and snow.
    const glow = { x: at.x + 15, y: y - 20 };
    screen.sprite('sun', glow, { anchor: 'centre', scale: 0.42, tint: colours.neon, alpha: 0.3, blend: 'add' });
    screen.sprite('spike', at);
  } else if (feature === 'branch') {
    screen.sprite(
      'lowBranch',
      { x: x - BRANCH_FOOT.x * PIXEL, y: y - BRANCH_FOOT.y * PIXEL },
      { frame: seasonOf(column) },
    );
  } else if (feature === 'rock' && index % 7 === 0 && column.shape === 'flat') {
    screen.sprite('guardian', { x: x + 24, y: y + PIXEL }, { anchor: 'bottom', tint: 0xb8b0c0 });
  } else if (feature !== 'none') {
    screen.sprite(feature, { x: x + 20 + (index % 3) * 4, y: y + PIXEL }, { anchor: 'bottom', frame });
  }
}

export function drawLand(screen: RunnerScreen, state: State, camera: Vector): void {
  const shown = state.land.filter(({ x }) => x > camera.x - 4 * TILE && x < camera.x + screen.width + TILE);
  for (const column of shown) {
    if (column.feature !== 'spike') drawFeature(screen, column);
    if (isFirm(column)) drawCliff(screen, column, state.land);
    else if (column.surface === 'ledge') drawLedge(screen, column, state.clock);
  }
  for (const column of shown) {
    if (column.feature === 'spike') drawFeature(screen, column);
    if (column.surface === 'spring' && columnAt(state.land, column.x + TILE)?.surface === 'spring') {
      screen.sprite('drum', column, { offset: { x: 0, y: -PIXEL } });
    }
  }
  if (state.flag !== null) {
    const at = { x: state.flag, y: (columnAt(state.land, state.flag)?.y ?? 0) + PIXEL };
    screen.sprite('flag', at, { anchor: { x: 0, y: 1 }, frame: frameAt(screen.tick, 4, 8) });
  }
}

/** The foot of the cliffs, and whoever falls there, sink into the dark. */
export function drawDepths(screen: RunnerScreen): void {
  screen.sprite(
    'haze',
    { x: 0, y: SCREEN.height + 10 - art.haze.height * PIXEL },
    { repeat: 'x', tint: colours.ink, alpha: 0.75 },
  );
}
