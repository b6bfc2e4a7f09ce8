import { GameError, TICKS_PER_SECOND } from 'oraksil';
import type { Language, Text } from 'oraksil/browser';
import { DataError } from '../../core/errors.ts';
import { en, type Words } from './en.ts';
import { ko } from './ko.ts';

export const WORDS: Readonly<Record<Language, Words>> = { en, ko };

/** An error that the arcade has already put into the player's language. */
export class TranslatedError extends GameError {}

/** The game's word for one of its own names, or else the arcade's, or else the name itself. */
export function labelOf(text: Text | undefined, language: Language, name: string): string {
  const tables: readonly Readonly<Record<string, string>>[] = [text?.[language] ?? {}, WORDS[language].names];
  return tables.find((table) => Object.hasOwn(table, name))?.[name] ?? name;
}

export function titleOf(id: string, text: Text | undefined, language: Language): string {
  return text?.[language].title ?? id;
}

export function messageOf(error: unknown, words: Words): string {
  if (error instanceof DataError) return words.dataErrors[error.reason];
  if (!(error instanceof GameError) && /fetch|import|preload/i.test(String(error))) return words.notLoaded;
  return error instanceof Error ? error.message : String(error);
}

export function scoreText(score: number): string {
  return score.toLocaleString('en', { maximumFractionDigits: 2 });
}

/** Minutes and seconds. */
export function timeText(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
