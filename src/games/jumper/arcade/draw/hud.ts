import { colours, fadeAt, rect, roundTo } from 'oraksil';
import { drawBar } from 'oraksil/browser';
import { PIXEL } from '../../art/index.ts';
import { SCREEN } from '../../sizes.ts';
import { POWER_UP_KINDS } from '../pickups.ts';
import type { State } from '../state.ts';
import { moonProgress } from './scenery.ts';
import type { ArcadeScreen } from './screen.ts';

/** Ticks for which the banner shows after the landing on the Moon. */
const WELCOME_TICKS = 200;

/** Progress to the Moon, along the bottom of the header. */
function drawProgressBar(screen: ArcadeScreen, state: State): void {
  const x = roundTo(moonProgress(screen, state) * SCREEN.width, PIXEL);
  screen.rect(rect(0, 40, x, 4), colours.yellow);
  if (x < SCREEN.width) screen.sprite('sparkle', { x, y: 42 }, { anchor: 'centre' });
}

function drawBanner(screen: ArcadeScreen, lines: readonly string[], alpha: number): void {
  screen.layer('banner');
  screen.rect(rect(0, 110, SCREEN.width, 20 + lines.length * 32), colours.ink, { alpha: 0.6 * alpha });
  for (const [line, words] of lines.entries()) {
    const colour = line === 0 ? colours.yellow : colours.white;
    screen.text(words, { x: SCREEN.width / 2, y: 122 + line * 32 }, { align: 'centre', colour, alpha });
  }
}

/** What Arcade adds to the HUD: rice cakes, progress to the Moon, and the hourglass. */
export function drawArcadeHud(screen: ArcadeScreen, state: State): void {
  const { moonCakes, slowTicks } = screen.tuning;
  const hasEnough = state.cakes >= moonCakes;
  screen.sprite('cake', { x: 112, y: 6 });
  const count = state.moon === 'reached' ? `${state.cakes}` : `${state.cakes}/${moonCakes}`;
  screen.text(count, { x: 148, y: 6 }, { colour: hasEnough ? colours.lime : colours.white });
  drawProgressBar(screen, state);

  if (state.slowTicksLeft > 0) {
    screen.sprite('powerUp', { x: 6, y: 50 }, { frame: POWER_UP_KINDS.indexOf('hourglass') });
    drawBar(screen, rect(48, 64, 64, 10), state.slowTicksLeft / slowTicks, colours.cyan, { border: 2 });
  }
  const alpha = state.moon === 'reached' ? fadeAt(state.clock - state.moonAt, WELCOME_TICKS) : 0;
  if (alpha > 0) drawBanner(screen, [screen.words.moonReached, screen.words.onwards], alpha);
}
