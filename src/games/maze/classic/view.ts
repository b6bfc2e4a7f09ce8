// How Classic looks and sounds. The view reads the state and never changes it.

import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { cameraFor, MARKET, PORTRAIT } from '../draw/camera.ts';
import { drawCat, drawGlowAndShadow } from '../draw/cat.ts';
import { boardsOf, drawGauge, drawGaugeBar, drawNotice, drawPanel } from '../draw/panel.ts';
import { drawScenery, type Stalls } from '../draw/scenery.ts';
import { layers, type MazeScreen } from '../draw/screen.ts';
import { drawSnack } from '../draw/snack.ts';
import { sharedEffects } from '../effects.ts';
import { cellAt } from '../grid.ts';
import { music } from '../music.ts';
import { sharedSounds } from '../sounds.ts';
import { text } from '../text.ts';
import { bot } from './bot.ts';
import { game, type State, wallRects } from './rules.ts';

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  colour: colours.amber,
  emblem: 'emblem',
  portrait: PORTRAIT,
  text,
  controls: { touch: { steer: 'swipe' } },
  music,
  // Each sound and effect starts when the rules emit the event of that name.
  sounds: sharedSounds,
  effects: sharedEffects,
  bot,
  workshop: {
    hitboxes: ({ cat, cells, snacks }) => [
      cat,
      ...cells.flatMap(wallRects),
      ...snacks.map(({ x, y }) => ({ x, y, radius: 2 })),
    ],
  },
  draw(screen, state) {
    screen.camera(cameraFor(screen));
    drawMaze(screen, state);
    screen.layer('play');
    for (const snack of state.snacks) drawSnack(screen, cellAt(snack), snack);
    drawGlowAndShadow(screen, state.cat.centre, colours.silver);
    drawCat(screen, state.cat, state.lastEatTick);
    screen.layer('hud');
    drawHud(screen, state);
  },
  // A ghost is another player's cat, from a replay of the same maze.
  drawGhost: (screen, ghost) => drawCat(screen, ghost.cat, ghost.lastEatTick),
});

/** Each wall is drawn as a market stall. Classic has only the first market, and its stalls never fold away. */
function drawMaze(screen: MazeScreen, { cells }: State): void {
  const stalls: Stalls = { hasWall: (cell, side) => cells[cell]?.walls[side] === true, market: 0, height: 1 };
  drawScenery(screen, 0, () => stalls);
}

/** The timer, the score, the record, and how many times faster the cat has become. */
function drawHud(screen: MazeScreen<'pace'>, { ticksLeft, score, cat }: State): void {
  drawPanel(screen, ticksLeft, score);

  const speedUp = cat.pace / screen.tuning.pace;
  const { firstGauge } = boardsOf(screen);
  const board = screen.portrait ? { ...firstGauge, width: MARKET.width - 48 } : firstGauge;
  const bar = drawGauge(screen, board, screen.words.speed, `×${speedUp.toFixed(1)}`, colours.yellow);
  drawGaugeBar(screen, bar, speedUp / 4);

  if (ticksLeft === 0) drawNotice(screen, screen.words.closed, cat.y);
}
