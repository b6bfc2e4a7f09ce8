import { clamp } from 'oraksil';
import { dimScenery, drawScenery } from '../../draw/scenery.ts';
import type { ShooterScreen } from '../../draw/screen.ts';
import { drawBullets } from '../../draw/sprites.ts';
import { sectionOf } from '../sections.ts';
import type { ArcadeTuning, State } from '../state.ts';
import { drawBanners } from './banners.ts';
import { drawBoss } from './boss.ts';
import { drawLasers } from './lasers.ts';
import { drawCranes, drawEnemies, drawPickups } from './sprites.ts';

const CROSSFADE_TICKS = 100;

function drawStage(screen: ShooterScreen, state: State): void {
  const { boss, sectionTicks } = state;
  const { stage, start } = sectionOf(state);
  const isNewSea = stage > 0 && start?.startsWith('stage') && screen.tick > sectionTicks;
  drawScenery(screen, stage, isNewSea ? clamp(sectionTicks / CROSSFADE_TICKS, 0, 1) : 1);
  if (boss?.activity === 'arriving') dimScenery(screen, stage, boss.ticks / 90);
  else if (boss?.activity === 'sinking') dimScenery(screen, stage, 1 - boss.ticks / 120);
  else if (boss) dimScenery(screen, stage, 1);
}

/** Everything but the header, for any number of cranes. */
export function drawCampaign(screen: ShooterScreen<keyof ArcadeTuning>, state: State): void {
  drawStage(screen, state);
  screen.layer('banner');
  drawBanners(screen, state);
  screen.layer('boss');
  drawBoss(screen, state);
  screen.layer('play');
  drawEnemies(screen, state);
  drawPickups(screen, state);
  drawCranes(screen, state);
  screen.layer('bullets');
  drawLasers(screen, state);
  drawBullets(screen, state.bullets);
}
