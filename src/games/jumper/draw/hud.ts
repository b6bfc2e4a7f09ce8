import { colours, fadeAt, rect, roundTo } from 'oraksil';
import { drawBar } from 'oraksil/browser';
import { PIXEL } from '../art/index.ts';
import { FIRST_VIEW } from '../camera.ts';
import { GIFT_KINDS } from '../pickups.ts';
import { SCREEN, type State } from '../state.ts';
import { moonProgress } from './journey.ts';
import type { JumperScreen } from './screen.ts';

const PIXELS_TO_A_METRE = 10;
/** Ticks for which the landing on the Moon is cheered. */
const WELCOME_TICKS = 200;

function drawHeader(screen: JumperScreen): void {
  screen.rect(rect(0, 0, SCREEN.width, 40), colours.ink, { layer: 'header', alpha: 0.62 });
  screen.rect(rect(0, 40, SCREEN.width, 2), colours.amber, { layer: 'header', alpha: 0.55 });
}

/** The way to the Moon, along the foot of the header. */
function drawJourney(screen: JumperScreen, state: State): void {
  const x = roundTo(moonProgress(screen, state) * SCREEN.width, PIXEL);
  screen.rect(rect(0, 40, x, 4), colours.yellow);
  if (x < SCREEN.width) screen.sprite('sparkle', { x, y: 42 }, { anchor: 'centre' });
}

function drawBanner(screen: JumperScreen, lines: readonly string[], alpha: number): void {
  screen.rect(rect(0, 110, SCREEN.width, 20 + lines.length * 32), colours.ink, { alpha: 0.6 * alpha });
  for (const [line, words] of lines.entries()) {
    const colour = line === 0 ? colours.yellow : colours.white;
    screen.text(words, { x: SCREEN.width / 2, y: 122 + line * 32 }, { align: 'centre', colour, alpha });
  }
}

function drawQuest(screen: JumperScreen, state: State): void {
  const { moonCakes, slowTicks } = screen.tuning;
  const hasEnough = state.cakes >= moonCakes;
  screen.sprite('cake', { x: 112, y: 6 });
  const count = state.moon === 'reached' ? `${state.cakes}` : `${state.cakes}/${moonCakes}`;
  screen.text(count, { x: 148, y: 6 }, { colour: hasEnough ? colours.lime : colours.white });
  drawJourney(screen, state);

  if (state.slow > 0) {
    screen.sprite('gift', { x: 6, y: 50 }, { frame: GIFT_KINDS.indexOf('hourglass') });
    drawBar(screen, rect(48, 64, 64, 10), state.slow / slowTicks, colours.cyan, { border: 2 });
  }
  const alpha = state.moon === 'reached' ? fadeAt(state.clock - state.moonAt, WELCOME_TICKS) : 0;
  if (alpha > 0) drawBanner(screen, [screen.words.moonReached, screen.words.onwards], alpha);
}

export function drawHud(screen: JumperScreen, state: State): void {
  screen.layer('hud');
  drawHeader(screen);
  const { hearts } = screen.tuning;
  for (let heart = 0; heart < hearts; heart++) {
    screen.sprite(
      'heart',
      { x: 10 + heart * Math.min(28, 84 / hearts), y: 10 },
      { frame: heart < state.hearts ? 0 : 1 },
    );
  }
  if (screen.conditions.mode === 'arcade') drawQuest(screen, state);
  const metres = `${Math.floor(state.height / PIXELS_TO_A_METRE)}m`;
  screen.text(metres, { x: 340, y: 6 }, { align: 'right', colour: colours.steel });
  const isRecord = screen.record !== undefined && state.score > screen.record;
  screen.text(
    `${state.score}`,
    { x: SCREEN.width - 10, y: 6 },
    { align: 'right', colour: isRecord ? colours.lime : colours.yellow },
  );
  // The score to beat shows only until the climb is under way, as it would cover what comes from above.
  if (screen.record !== undefined && state.camera.y === FIRST_VIEW) {
    const best = `${screen.words.best} ${screen.record}`;
    screen.text(best, { x: SCREEN.width - 10, y: 48 }, { align: 'right', colour: colours.silver });
  }
}
