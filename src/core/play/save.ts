import { describeError, GameError } from '../errors.ts';
import type { SaveCell, SetupInternals } from '../internal/fields.ts';
import type { Setup, Tick } from './game.ts';
import { saveText } from './save-text.ts';

type AnySetup = Pick<Setup, 'random'>;
type AnyTick = Pick<Tick, 'random' | 'now'>;

/** How the rules reach their save, from `defineSave`. It holds nothing itself: the save belongs to the run. */
export interface SaveAccess<Save extends object> {
  /** A copy of the save that was last written, or else of the one that the run started from. Give it `setup` or `tick`. */
  read(setup: AnySetup): Save | undefined;
  /** Replaces the save with a copy of this. It throws for more than 64 kB, and for what is not plain JSON. */
  write(tick: AnyTick, save: Save): void;
  erase(tick: AnyTick): void;
}

function cellOf(setup: AnySetup): SaveCell {
  const cell = (setup as Partial<SetupInternals>).saveCell;
  if (!cell)
    throw new GameError('To reach the save, pass the setup that start is given, or the tick that step is given.');
  return cell;
}

function cellInStep(tick: AnyTick): SaveCell {
  if (tick.now === 0) throw new GameError('A save can be read in start, but written or erased only in step.');
  return cellOf(tick);
}

/**
 * Gives a game a save: JSON that outlives the run. A player may bring one from an older build, so `check` is given each
 * save that is read. It returns that save, brought up to date if need be, and throws or returns `undefined` if it does not fit.
 */
export function defineSave<Save extends object>(
  check: (stored: Save) => Save | undefined = (stored) => stored,
): SaveAccess<Save> {
  return {
    read(setup): Save | undefined {
      const { text } = cellOf(setup);
      if (text === undefined) return undefined;
      let cause = '';
      try {
        const save = check(JSON.parse(text));
        if (save) return save;
      } catch (error) {
        cause = ` ${describeError(error)}`;
      }
      throw new GameError(`This save does not fit this version of the game.${cause}`);
    },
    write(tick, save): void {
      cellInStep(tick).text = saveText(save);
    },
    erase(tick): void {
      cellInStep(tick).text = undefined;
    },
  };
}
