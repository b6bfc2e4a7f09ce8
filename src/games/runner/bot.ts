import { combineBots } from 'oraksil';
import { bot as arcade } from './arcade/bot.ts';
import { bot as classic } from './classic/bot.ts';
import { classicWithCakes } from './retired/classic-cakes.ts';
import { runner } from './rules.ts';

export const bot = combineBots(runner, [arcade, { ...classic, game: classicWithCakes }]);
