import { CODE_LENGTH, CODE_LETTERS, ROOM_CODE } from '../protocol.ts';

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
