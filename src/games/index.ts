import type { Bot } from 'oraksil';
import { bot as jumperBot } from './jumper/bot.ts';
import { bot as runnerBot } from './runner/bot.ts';
import { bot as shooterBot } from './shooter/bot.ts';

export { jumper } from './jumper/rules.ts';
export { runner } from './runner/rules.ts';
export { shooter } from './shooter/rules.ts';

export const bots: Record<string, Bot> = { jumper: jumperBot, runner: runnerBot, shooter: shooterBot };
