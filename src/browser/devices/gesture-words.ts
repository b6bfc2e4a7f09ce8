import type { Text } from '../view/text.ts';

/** Shown in place of a pad, in a game that is steered that way. */
export const GESTURE_WORDS: Text<'swipe' | 'drag'> = {
  en: { swipe: 'Swipe', drag: 'Drag' },
  ko: { swipe: '밀기', drag: '끌기' },
};
