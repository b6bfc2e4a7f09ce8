import { PROJECT_ADDRESS } from './problem.ts';

/** Text files, by their paths. */
export type Files = Readonly<Record<string, string>>;

/** A project's code. Its paths are those under `src/game/` in a project from `oraksil new`. */
export interface Sources {
  readonly files: Files;
  /** The file that exports `view`. */
  readonly entry: string;
  /** One of the five games. Its files stand behind the project's own, and are used where those have no such path. */
  readonly base?: string | undefined;
}

/** The package's entries that a program can import, besides the games' art and sounds. */
export const LIBRARIES = ['oraksil', 'oraksil/parts', 'oraksil/browser'] as const;

/** The game and the file behind an import such as `oraksil/games/racer/art`, as in the package's `exports`. */
export function gameFileOf(specifier: string): { readonly game: string; readonly path: string } | undefined {
  const [, game, part] = /^oraksil\/games\/([a-z]+)\/(art|sounds|music)$/.exec(specifier) ?? [];
  return game ? { game, path: part === 'art' ? 'art/index.ts' : `${part}.ts` } : undefined;
}

/** Where a file that is not the project's own comes from: a game that is imported by name, or else the project's base. */
export function placeInGame(
  path: string,
  base: string | undefined,
): { readonly game: string | undefined; readonly inside: string } {
  const [, game = base, inside = path] = /^oraksil\/games\/([a-z]+)\/(.+)$/.exec(path) ?? [];
  return { game, inside };
}

/** The path that a relative address in a file points to. */
export function pathFrom(file: string, relative: string): string {
  const { pathname } = new URL(encodeURI(relative), PROJECT_ADDRESS + encodeURI(file));
  return decodeURI(pathname.slice(1)).normalize();
}

export function isCode(path: string): boolean {
  return path.endsWith('.ts');
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
