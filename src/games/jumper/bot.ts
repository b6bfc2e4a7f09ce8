import { combineBots } from 'oraksil';
import { bot as arcade } from './arcade/bot.ts';
import { bot as classic } from './classic/bot.ts';
import { jumper } from './rules.ts';

export const bot = combineBots(jumper, [arcade, classic]);
