import { colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { art } from './art/index.ts';
import { PIXEL } from './art/stalls.ts';
import { bot } from './bot.ts';
import { drawCat, drawCatFigure, drawDog } from './draw/animals.ts';
import { drawHud } from './draw/hud.ts';
import { drawMarket } from './draw/market.ts';
import { layers, MARKET, PORTRAIT_PANEL } from './draw/screen.ts';
import { drawGolden, drawSnack } from './draw/snacks.ts';
import { effects } from './effects.ts';
import { middleOf, wallBoxes } from './grid.ts';
import { marketDance } from './music.ts';
import { maze } from './rules.ts';
import { sounds } from './sounds.ts';
import { text } from './text.ts';

export const view = defineView(maze, {
  art,
  pixelSize: PIXEL,
  layers,
  colour: colours.amber,
  emblem: 'emblem',
  portrait: { width: MARKET.width, height: MARKET.height + PORTRAIT_PANEL },
  text,
  controls: { touch: { steer: 'swipe' } },
  sounds,
  effects,
  bot,
  music: ({ clock }) => (clock > 0 ? marketDance : undefined),
  draw(screen, state) {
    screen.camera({ x: 0, y: screen.portrait ? -PORTRAIT_PANEL : 0 });
    drawMarket(screen, state);
    screen.layer('play');
    for (const snack of state.snacks) drawSnack(screen, snack);
    if (state.golden) drawGolden(screen, state.golden);
    for (const dog of state.dogs) drawDog(screen, dog);
    drawCat(screen, state);
    drawHud(screen, state);
  },
  drawGhost(screen, ghost, state) {
    if (ghost.market === state.market) drawCatFigure(screen, ghost);
  },
  workshop: {
    hitboxes: ({ alleys, cat, snacks, golden, dogs }, { dogReach }) => [
      cat,
      ...[...alleys.walls.keys()].flatMap((cell) => wallBoxes(alleys, cell)),
      ...[...snacks, ...(golden ? [golden] : [])].map(({ cell }) => ({ ...middleOf(cell), radius: 2 })),
      ...dogs.map(({ x, y }) => ({ x, y, radius: dogReach })),
    ],
  },
});
