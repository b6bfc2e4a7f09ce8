import { clamp, colours, fadeAt, rect, roundTo } from 'oraksil';
import { drawBar } from 'oraksil/browser';
import { PIXEL } from '../../art/index.ts';
import { drawMiddlePanel, drawPanel, drawRightPanel, drawScorePanel } from '../../draw/panels.ts';
import { SEASONS } from '../../seasons.ts';
import { multiplierOf } from '../pickups.ts';
import type { State } from '../state.ts';
import { DANGER_LEAD, gapOf } from '../tiger.ts';
import type { ArcadeScreen } from './screen.ts';

const BAR = { track: colours.dusk };
/** Ticks for which a new season is announced. */
const BANNER_TICKS = 190;
const PIXELS_TO_A_METRE = 50;

function drawScore(screen: ArcadeScreen, state: State): void {
  const { tuning } = screen;
  const box = drawScorePanel(screen, state.score, 6);
  const multiplier = multiplierOf(state.streak, tuning);
  const share = multiplier === tuning.topMultiplier ? 1 : (state.streak % tuning.streakStep) / tuning.streakStep;
  const colour = multiplier > 1 ? colours.amber : colours.steel;
  screen.text(`×${multiplier}`, { x: box.x + box.width - 14, y: box.y + 6 }, { scale: 3, align: 'right', colour });
  screen.sprite('persimmon', { x: box.x + 14, y: box.y + 46 });
  drawBar(screen, rect(box.x + 48, box.y + 54, box.width - 64, 8), share, colours.orange, BAR);
}

/** The tiger's face moves towards the child's as it gains. */
function drawChase(screen: ArcadeScreen, state: State): void {
  const box = drawMiddlePanel(screen);
  const gap = gapOf(state);
  const track = rect(box.x + 40, box.y + 32, box.width - 110, 8);
  const nearness = clamp(1 - gap / (screen.tuning.restingLead * 1.25), 0, 1);
  drawBar(screen, track, nearness, gap <= DANGER_LEAD ? colours.red : colours.amber, BAR);
  screen.rect(rect(track.x + track.width - 2, track.y - 6, 4, 20), colours.red);
  screen.sprite('childFace', { x: box.x + box.width - 30, y: track.y + 4 }, { anchor: 'centre' });
  screen.sprite(
    'tigerFace',
    { x: track.x + roundTo(nearness * track.width, PIXEL), y: track.y + 4 },
    { anchor: 'centre' },
  );
}

function drawCakesAndDistance(screen: ArcadeScreen, state: State): void {
  const box = drawRightPanel(screen);
  const { mostCakes } = screen.tuning;
  const metres = Math.floor(state.child.x / PIXELS_TO_A_METRE);
  screen.text(
    `${metres}m`,
    { x: box.x + box.width - 14, y: box.y + 22 },
    { align: 'right', scale: 2, colour: colours.cream },
  );
  for (let cake = 0; cake < mostCakes; cake++) {
    const at = { x: box.x + 14 + (cake * 114) / mostCakes, y: box.y + 22 };
    screen.sprite('cake', at, cake < state.cakes ? {} : { silhouette: colours.dusk });
  }
}

function drawBanner(screen: ArcadeScreen, state: State): void {
  const alpha = fadeAt(state.now - state.seasonStartTick, BANNER_TICKS);
  const season = SEASONS[state.season % SEASONS.length];
  if (alpha === 0 || !season) return;
  const x = screen.width / 2;
  const isNew = state.season < SEASONS.length;
  drawPanel(screen, rect(x - 230, 130, 460, isNew ? 104 : 72), alpha);
  screen.text(screen.words[season], { x, y: 138 }, { align: 'centre', scale: 4, colour: colours.yellow, alpha });
  if (isNew) screen.text(screen.words[`${season}Advice`], { x, y: 196 }, { align: 'centre', alpha });
}

export function drawHud(screen: ArcadeScreen, state: State): void {
  screen.layer('hud');
  drawScore(screen, state);
  drawCakesAndDistance(screen, state);
  drawChase(screen, state);
  drawBanner(screen, state);
}
