import { combineBots } from 'oraksil';
import { bot as arcade } from './arcade/bot.ts';
import { bot as classic } from './classic/bot.ts';
import { maze } from './rules.ts';
import { bot as versus } from './versus/bot.ts';

export const bot = combineBots(maze, [arcade, classic, versus]);
