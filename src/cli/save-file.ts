import { GameError } from 'oraksil';
import { describeError } from '../core/errors.ts';
import { saveText } from '../core/play/save-text.ts';
import { readText } from './files.ts';

/** A save is 64 kB at most, but its file may be spaced out. */
const LARGEST_FILE = 1024 * 1024;

/** The save in a JSON file. With no path, or a file that holds `null`, there is none. */
export async function readSaveFile(path: string | undefined): Promise<object | undefined> {
  if (path === undefined) return undefined;
  const text = await readText(path, LARGEST_FILE);
  try {
    const save: unknown = JSON.parse(text);
    return save === null ? undefined : JSON.parse(saveText(save));
  } catch (error) {
    throw new GameError(`${path} is not a save, which is JSON as --write-save writes it. ${describeError(error)}`);
  }
}
