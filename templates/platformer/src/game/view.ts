import { colours } from 'oraksil';
import { combineViews, defineView } from 'oraksil/browser';
import { art } from './art.ts';
import { botFor } from './bot.ts';
import { draw, drawHero } from './draw.ts';
import { effects } from './effects.ts';
import { nameOf } from './levels.ts';
import { TUNES } from './music.ts';
import { game, modes } from './rules.ts';
import { sounds } from './sounds.ts';
import { text } from './text.ts';

const views = modes.map((mode) =>
  defineView(mode, {
    art,
    colour: colours.orange,
    emblem: 'emblem',
    text,
    sounds,
    effects,
    bot: botFor(mode),
    music: ({ level }) => TUNES[nameOf(level)],
    draw,
    drawGhost(screen, ghost, { level }) {
      if (ghost.level.index === level.index) for (const hero of ghost.heroes) drawHero(screen, hero);
    },
  }),
);

export const view = combineViews(game, views);
