import type { Shell } from '../shell.ts';
import { TOGETHER_WORDS } from './words.ts';

/** What a seat is called: its player's own name, or else its number. `seat` counts from 0. */
export function seatName(shell: Shell, { name, isBot }: { name: string; isBot?: boolean }, seat: number): string {
  if (isBot) return TOGETHER_WORDS[shell.language].bot(seat + 1);
  return name.trim() || shell.words.player(seat + 1);
}

/** Keeps a name that is written from right to left from reordering the sentence around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
