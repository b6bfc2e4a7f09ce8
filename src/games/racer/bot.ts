import { combineBots } from 'oraksil';
import { bot as arcade } from './arcade/bot.ts';
import { bot as classic } from './classic/bot.ts';
import { racer } from './rules.ts';

export const bot = combineBots(racer, [arcade, classic]);
