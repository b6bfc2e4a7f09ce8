export const LANGUAGES = ['en', 'ko'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each word in each language. */
export type Text<Word extends string = string> = Readonly<Record<Language, Readonly<Record<Word, string>>>>;

/**
 * A game's words in English and Korean. A word that Korean lacks fails to compile.
 *
 * The arcade reads `title`, `tagline`, and any word that has the name of a channel, mode, option or choice. A word
 * such as `classicHint` describes that mode in a line.
 */
export function defineText<Word extends string>(text: {
  en: Record<Word, string>;
  ko: Record<NoInfer<Word>, string>;
}): Text<Word> {
  return text;
}
