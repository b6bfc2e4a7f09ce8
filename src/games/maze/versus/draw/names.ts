import { measureText } from 'oraksil/browser';
import type { MazeScreen } from '../../draw/screen.ts';

/** Puts a number or a name in place of a phrase's `#`. */
export function fillIn(phrase: string, value: string | number): string {
  // A function, since in a string `$&` and the like would be read as patterns.
  return phrase.replace('#', () => String(value));
}

/** A player's name on one line, cut short if it is wider than `width` pixels at this scale. */
export function nameOf(screen: MazeScreen, player: number, width: number, scale: number): string {
  const name = screen.seats[player]?.name.replace(/\s+/g, ' ').trim() || fillIn(screen.words.seat, player + 1);
  const fits = (text: string): boolean => measureText(text, { scale }).width <= width;
  if (fits(name)) return name;
  const characters = [...name];
  while (characters.length > 0 && !fits(`${characters.join('')}…`)) characters.pop();
  return `${characters.join('')}…`;
}

/** Whether a cat is to be pointed out: it is played at this screen, and some others are not. */
export function isOwn({ seats }: MazeScreen, player: number): boolean {
  return seats[player]?.isLocal === true && seats.some(({ isLocal }) => !isLocal);
}
