import { readFile, stat, writeFile } from 'node:fs/promises';
import { GameError } from 'oraksil';

const MEGABYTE = 1024 * 1024;
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder. Check the path',
  ENOTDIR: 'there is no such file or folder. Check the path',
  ENAMETOOLONG: 'the name is too long for a file. Check the path',
  EISDIR: 'it is a folder. Name a file',
  EACCES: 'permission was denied. Check who may use it',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text. If it is text, save it as UTF-8',
};

function explain(verb: string, path: string, error: unknown): GameError {
  if (error instanceof GameError) return error;
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new GameError(`Cannot ${verb} ${path}: ${CAUSES[code] ?? message}.`);
}

export async function readBytes(path: string, mostBytes: number): Promise<Uint8Array> {
  try {
    const info = await stat(path);
    if (!info.isFile() && !info.isDirectory())
      throw new GameError(`${path} is not an ordinary file. Save it as one first.`);
    if (info.size > mostBytes) throw new GameError(`${path} is too large: the limit is ${mostBytes / MEGABYTE} MB.`);
    return await readFile(path);
  } catch (error) {
    throw explain('read', path, error);
  }
}

export async function readText(path: string, mostBytes: number): Promise<string> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await readBytes(path, mostBytes));
  } catch (error) {
    throw explain('read', path, error);
  }
}

export async function writeOut(path: string, content: string | Uint8Array): Promise<void> {
  await writeFile(path, content).catch((error: unknown) => {
    throw explain('write', path, error);
  });
}

/** An argument that is either a link or the path of a file. */
export async function readLinkOrFile(argument: string, mostBytes: number): Promise<string> {
  return /#\/replay\/|^\s*(?:https?:\/\/|oraksil\d+-\d+-[^.]*\.?$)/.test(argument)
    ? argument
    : readText(argument, mostBytes);
}
