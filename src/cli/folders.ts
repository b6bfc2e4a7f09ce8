// Node's own cpSync and rmSync crash, or quietly do nothing, on Windows when a path is not ASCII. The calls here are safe.
import { copyFileSync, lstatSync, mkdirSync, readdirSync, rmdirSync, statSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The files in a folder and all below it, as paths from that folder with "/" between their parts. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder).flatMap((name) => {
    const info = statSync(join(folder, name));
    if (info.isDirectory()) return filesIn(join(folder, name)).map((path) => `${name}/${path}`);
    return info.isFile() ? [name] : [];
  });
}

/** Copies a file, and makes the folders that the copy needs. */
export function copyFile(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  copyFileSync(from, to);
}

export function copyFolder(from: string, to: string): void {
  for (const path of filesIn(from)) copyFile(join(from, path), join(to, path));
}

/** Removes a file, or a folder with all that is in it, if it is there. A link is removed, and never what it leads to. */
export function remove(path: string): void {
  const info = lstatSync(path, { throwIfNoEntry: false });
  if (info?.isDirectory()) {
    for (const name of readdirSync(path)) remove(join(path, name));
    rmdirSync(path);
  } else if (info) unlinkSync(path);
}
