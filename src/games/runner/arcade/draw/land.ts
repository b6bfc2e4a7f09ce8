import { clamp, colours, type Rect, sin, type Vector } from 'oraksil';
import { art, PIXEL } from '../../art/index.ts';
import { drawCliff, drawDecoration, drawSpike, SHAPE_FRAMES, visibleColumns } from '../../draw/ground.ts';
import { drawScenery } from '../../draw/scenery.ts';
import { SEASONS } from '../../seasons.ts';
import { TILE } from '../../sizes.ts';
import { columnAt, hazardOf, isSolidGround } from '../columns.ts';
import { hasFallenAway } from '../ledges.ts';
import type { Column, State } from '../state.ts';
import type { ArcadeScreen } from './screen.ts';

/** Ticks over which one season's scenery fades into the next. */
const FADE_TICKS = 100;

export function drawSeasons(screen: ArcadeScreen, { season, seasonStartTick, now }: State, camera: Vector): void {
  const fade = season === 0 ? 1 : clamp((now - seasonStartTick) / FADE_TICKS, 0, 1);
  drawScenery(screen, camera, season % SEASONS.length, fade);
}

/** The y from which a column hides the side of its neighbour. A pit or a ledge hides nothing. */
function solidTop(column: Column | undefined): number {
  if (!column) return 0;
  return isSolidGround(column) ? column.y : Number.POSITIVE_INFINITY;
}

function drawLedge(screen: ArcadeScreen, column: Column, now: number): void {
  const since = column.crackedTick > 0 ? now - column.crackedTick : 0;
  const fallen = hasFallenAway(column, now, screen.tuning) ? since - screen.tuning.crumbleTicks : 0;
  const shake = since > 0 && !screen.reducedMotion ? PIXEL * Math.round(sin(since * 80 + column.x * 3)) : 0;
  const offset = { x: 0, y: shake + fallen * fallen * (0.4 + ((column.x / TILE) % 3) * 0.08) };
  screen.sprite('ledge', column, { offset, tint: since > 0 ? 0xffc0a8 : colours.white });
}

/** It hangs from above the screen, so that nothing stands in the gap under it and no jump looks high enough. */
function drawBranch(screen: ArcadeScreen, hazard: Rect, camera: Vector): void {
  const style = { anchor: 'bottom', frame: hazard.x / TILE } as const;
  const x = hazard.x + hazard.width / 2;
  const end = hazard.y + hazard.height;
  const length = (art.branchStem[0]?.height ?? 1) * PIXEL;
  for (let y = end; y > camera.y; y -= length) screen.sprite(y === end ? 'lowBranch' : 'branchStem', { x, y }, style);
}

function drawColumn(screen: ArcadeScreen, column: Column, { land, now }: State): void {
  const { x, surface } = column;
  const season = column.season % SEASONS.length;
  drawDecoration(screen, column, season);
  if (isSolidGround(column)) {
    drawCliff(screen, column, [solidTop(columnAt(land, x - TILE)), solidTop(columnAt(land, x + TILE))], season);
    if (surface === 'ice') screen.sprite('ice', column, { frame: SHAPE_FRAMES[column.shape] });
  } else if (surface === 'ledge') {
    drawLedge(screen, column, now);
  }
}

export function drawLand(screen: ArcadeScreen, state: State, camera: Vector): void {
  const columns = visibleColumns(screen, state.land, camera);
  for (const column of columns) drawColumn(screen, column, state);
  for (const column of columns) {
    const hazard = hazardOf(column);
    if (hazard && column.feature === 'spike') drawSpike(screen, hazard);
    else if (hazard) drawBranch(screen, hazard, camera);
    if (column.surface === 'spring' && columnAt(state.land, column.x + TILE)?.surface === 'spring') {
      screen.sprite('drum', column, { offset: { x: 0, y: -PIXEL } });
    }
  }
}
