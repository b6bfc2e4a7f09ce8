import type { Bot } from 'oraksil';
import { bot as jumperBot } from './jumper/bot.ts';
import { bot as mazeBot } from './maze/bot.ts';
import { bot as racerBot } from './racer/bot.ts';
import { bot as runnerBot } from './runner/bot.ts';
import { bot as shooterBot } from './shooter/bot.ts';

export { jumper } from './jumper/rules.ts';
export { maze } from './maze/rules.ts';
export { racer } from './racer/rules.ts';
export { runner } from './runner/rules.ts';
export { shooter } from './shooter/rules.ts';

/** Each game's bot, by the game's id. */
export const bots: Readonly<Record<'racer' | 'jumper' | 'maze' | 'runner' | 'shooter', Bot>> = {
  racer: racerBot,
  jumper: jumperBot,
  maze: mazeBot,
  runner: runnerBot,
  shooter: shooterBot,
};
