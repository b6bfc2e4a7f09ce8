import { combineBots } from 'oraksil';
import { bot as arcadeBot } from './arcade/bot.ts';
import { bot as classicBot } from './classic/bot.ts';
import { bot as duoBot } from './duo/bot.ts';
import { shooter } from './rules.ts';

export const bot = combineBots(shooter, [arcadeBot, classicBot, duoBot]);
