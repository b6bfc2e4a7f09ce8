// How Classic looks and sounds. The view reads the state and never changes it.

import { centredAt, colours } from 'oraksil';
import { defineView, type Hitbox } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { controls } from '../controls.ts';
import { drawBullet, drawMeteor, drawRabbit } from '../draw/actors.ts';
import { drawHud } from '../draw/hud.ts';
import { drawGround, drawSolidPlatform } from '../draw/platforms.ts';
import { drawScenery, SPACE_COLOUR } from '../draw/scenery.ts';
import { layers } from '../draw/screen.ts';
import { sharedEffects } from '../effects.ts';
import { METEOR_MASK, RABBIT_MASKS } from '../masks.ts';
import { music } from '../music.ts';
import { SCREEN, SECTION_HEIGHT } from '../sizes.ts';
import { sharedSounds } from '../sounds.ts';
import { text } from '../text.ts';
import { bot } from './bot.ts';
import { GROUND, game, rabbitCorner, type State } from './rules.ts';

/** The Moon in the background grows until this section, but the rabbit never reaches it. */
const MOON_SECTION = 22;
const LARGEST_MOON = 13 / 16;

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  background: SPACE_COLOUR,
  colour: colours.magenta,
  emblem: 'emblem',
  text,
  controls,
  music,
  // Each sound and effect starts when the rules emit the event of that name.
  sounds: sharedSounds,
  effects: sharedEffects,
  bot,
  workshop: { hitboxes },
  draw(screen, state) {
    // Scrolling: everything keeps its position in the world, and only the camera moves.
    screen.camera(state.camera);
    const size = LARGEST_MOON * Math.min(1, state.height / (MOON_SECTION * SECTION_HEIGHT));
    drawScenery(screen, state.camera.y, { section: MOON_SECTION, size, alpha: 1 });

    screen.layer('play');
    drawGround(screen);
    for (const platform of state.platforms) {
      if (platform.y > state.camera.y - 60) drawSolidPlatform(screen, platform);
    }

    screen.layer('actors');
    for (const bullet of state.bullets) drawBullet(screen, bullet);
    drawRabbit(screen, state);
    for (const meteor of state.meteors) drawMeteor(screen, meteor);

    drawHud(screen, state);
  },
  // A ghost is another player's rabbit, from a replay of the same course.
  drawGhost(screen, ghost, state) {
    if (Math.abs(ghost.rabbit.y - state.rabbit.y) < SCREEN.height) drawRabbit(screen, ghost);
  },
});

/** The shapes that the rules test, for the workshop to draw. */
function hitboxes({ rabbit, platforms, meteors }: State): Hitbox[] {
  return [
    GROUND,
    ...platforms,
    ...meteors.map((meteor) => ({ ...centredAt(meteor, METEOR_MASK), mask: METEOR_MASK })),
    { ...rabbitCorner(rabbit), mask: RABBIT_MASKS[rabbit.pose] },
  ];
}
