import type { Bot } from 'oraksil';
import { bot as shooterBot } from './shooter/bot.ts';

export { shooter } from './shooter/rules.ts';

export const bots: Record<string, Bot> = { shooter: shooterBot };
