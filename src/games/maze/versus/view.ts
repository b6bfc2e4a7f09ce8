import { centreOf, colours } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { hasWall } from 'oraksil/parts';
import { wallRects } from '../arcade/walls.ts';
import { PIXEL } from '../art/index.ts';
import { cameraFor, PORTRAIT } from '../draw/camera.ts';
import { drawScenery, type Stalls } from '../draw/scenery.ts';
import { layers } from '../draw/screen.ts';
import { middleOf } from '../grid.ts';
import { marketDance } from '../music.ts';
import { text } from '../text.ts';
import { art } from './art.ts';
import { bot } from './bot.ts';
import { drawCats } from './draw/cats.ts';
import { drawFood } from './draw/food.ts';
import { drawHud } from './draw/hud.ts';
import { drawNotices } from './draw/notices.ts';
import { effects } from './effects.ts';
import { game } from './rules.ts';
import { sounds } from './sounds.ts';

/** The first three players have the library's keys: WASD, the arrows and IJKL. */
const KEYPAD = { left: ['Numpad4'], right: ['Numpad6'], up: ['Numpad8'], down: ['Numpad5', 'Numpad2'] };

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  colour: colours.amber,
  emblem: 'emblem',
  portrait: PORTRAIT,
  text,
  controls: { keys: [{}, {}, {}, KEYPAD], touch: { steer: 'swipe' } },
  sounds,
  effects,
  bot,
  music: ({ phase }) => (phase === 'playing' ? marketDance : undefined),
  workshop: {
    hitboxes: ({ maze, cats, snacks }, { touchReach }) => [
      ...cats,
      ...cats.filter(({ chilliTicks }) => chilliTicks > 0).map((cat) => ({ ...centreOf(cat), radius: touchReach })),
      ...[...maze.walls.keys()].flatMap((cell) => wallRects(maze, cell)),
      ...snacks.map(({ cell }) => ({ ...middleOf(cell), radius: 2 })),
    ],
  },
  draw(screen, state) {
    const stalls: Stalls = {
      hasWall: (cell, side) => hasWall(state.maze, cell, side),
      market: state.street,
      height: 1,
    };
    screen.camera(cameraFor(screen));
    drawScenery(screen, state.street, () => stalls);
    screen.layer('play');
    drawFood(screen, state);
    drawCats(screen, state);
    drawNotices(screen, state);
    drawHud(screen, state);
  },
});
