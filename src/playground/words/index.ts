import type { Language } from 'oraksil/browser';
import { useShell } from '../../arcade/shell.ts';
import { en, type PlaygroundWords } from './en.ts';
import { ko } from './ko.ts';

export const PLAYGROUND_WORDS: Readonly<Record<Language, PlaygroundWords>> = { en, ko };

export function usePlaygroundWords(): PlaygroundWords {
  return PLAYGROUND_WORDS[useShell().language];
}
