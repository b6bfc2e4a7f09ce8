import { combineViews } from 'oraksil/browser';
import { view as arcade } from './arcade/view.ts';
import { bot } from './classic/bot.ts';
import { view as classic } from './classic/view.ts';
import { classicWithCakes as game } from './retired/classic-cakes.ts';
import { runner } from './rules.ts';

export const view = combineViews(runner, [arcade, { ...classic, game, bot: { ...bot, game } }]);
