import type { GameTypes } from 'oraksil';
import type { MountedGame } from './mounted-game.ts';

/**
 * Keeps a mounted game's save in `localStorage`, under `key`. Call it straight after `mountGame`: if there is a save, it
 * restarts the game from it, and returns true. `onProblem` is told when a save does not fit or cannot be stored, and
 * the game plays on. A save that this page did not go on from is moved to `<key>:previous` before it is replaced.
 */
export function keepSave<T extends GameTypes>(
  game: MountedGame<T>,
  key: string,
  onProblem: (error: unknown) => void = console.warn,
): boolean {
  /** What this page last started from or stored. */
  let own: string | null = null;
  game.on('restart', ({ conditions }) => {
    own = conditions.save ? JSON.stringify(conditions.save) : null;
  });
  game.on('save', (save) => {
    try {
      const stored = localStorage.getItem(key);
      if (stored !== null && stored !== own) localStorage.setItem(`${key}:previous`, stored);
      const text = save ? JSON.stringify(save) : null;
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      own = text;
    } catch (error) {
      onProblem(error);
    }
  });
  try {
    const { isPaused } = game;
    const stored = localStorage.getItem(key);
    if (stored === null) return false;
    game.restart({ save: JSON.parse(stored) });
    if (isPaused) game.pause();
    return true;
  } catch (error) {
    onProblem(error);
    return false;
  }
}
