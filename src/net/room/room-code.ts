/** No vowels, so that a code spells no word, and no two characters that look alike. */
const CODE_LETTERS = 'BCDFGHJKMNPQRTVWXZ234679';
const CODE_LENGTH = 6;
export const ROOM_CODE: RegExp = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

/** A code for a new room. `random` gives numbers from 0 up to 1. The player makes it, so that a proxy can route by it. */
export function newRoomCode(random: () => number): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[Math.floor(random() * CODE_LETTERS.length)]).join('');
}

/** The code in what someone typed or pasted, in any case and spacing, or in a whole link. */
export function readRoomCode(typed: string): string | undefined {
  const code = typed
    .normalize('NFKC')
    .replace(/^.*\/room\/|[?].*$|[\s/-]/gs, '')
    .toUpperCase();
  return ROOM_CODE.test(code) ? code : undefined;
}
