import type { Bot } from 'oraksil';

export const bots: Record<string, Bot> = {};
