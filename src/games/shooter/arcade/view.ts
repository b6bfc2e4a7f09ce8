import { clamp, colours } from 'oraksil';
import { defineView, type Tune } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { dimScenery, drawScenery } from '../draw/scenery.ts';
import { layers, type ShooterScreen } from '../draw/screen.ts';
import { drawBullets } from '../draw/sprites.ts';
import { effects } from '../effects.ts';
import { battle, bay, islands, strait } from '../music.ts';
import { sounds } from '../sounds.ts';
import { text } from '../text.ts';
import { bot } from './bot.ts';
import { drawBoss } from './draw/boss.ts';
import { drawHud } from './draw/hud.ts';
import { drawLasers } from './draw/lasers.ts';
import { drawCrane, drawEnemies, drawGhost, drawPickups } from './draw/sprites.ts';
import { hitboxes } from './hitboxes.ts';
import { game } from './rules.ts';
import { sectionOf } from './sections.ts';
import type { State } from './state.ts';
import { tuning } from './tuning.ts';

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

function music(state: State): Tune | undefined {
  const { boss, ending } = state;
  if (ending) return undefined;
  // A mid-boss, which has no turrets, comes and goes within the stage's own tune.
  if (boss && boss.turrets.length > 0) return boss.activity === 'sinking' ? undefined : battle;
  return [islands, strait, bay][sectionOf(state).stage];
}

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  colour: colours.blue,
  emblem: 'emblem',
  text,
  controls: {
    keys: { focus: ['ShiftLeft', 'ShiftRight', 'KeyC'] },
    touch: { steer: { drag: tuning.speed.value }, automatic: ['fire'] },
  },
  sounds,
  effects,
  bot,
  music,
  workshop: { hitboxes },
  draw(screen, state) {
    drawStage(screen, state);
    screen.layer('boss');
    drawBoss(screen, state);
    screen.layer('play');
    drawEnemies(screen, state);
    drawPickups(screen, state);
    drawCrane(screen, state);
    screen.layer('hud');
    drawHud(screen, state);
    screen.layer('bullets');
    drawLasers(screen, state);
    drawBullets(screen, state.bullets);
  },
  drawGhost,
});
