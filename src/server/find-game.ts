import { existsSync, statSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { type Bot, type Game, GameError } from 'oraksil';
import { lookUp } from '../core/errors.ts';

export interface Found {
  readonly game: Game;
  readonly bot: Bot | undefined;
  /** The module of a maker's game. */
  readonly path?: string;
}

async function exportsOf(path: string): Promise<object[]> {
  const { createJiti } = await import('jiti');
  // The maker's game must share this copy of the library, whether or not it has installed its own.
  const virtualModules = { oraksil: await import('oraksil'), 'oraksil/parts': await import('oraksil/parts') };
  const jiti = createJiti(import.meta.url, { virtualModules, fsCache: false, interopDefault: false });
  const loaded = await jiti.import<object>(path).catch((error: Error) => {
    throw new GameError(`Cannot load ${path}: ${error.message.split('\n')[0]}`);
  });
  return Object.values(loaded).filter((value) => typeof value === 'object' && value !== null);
}

export function requireModule(path: string): void {
  if (!existsSync(path) || !statSync(path).isFile())
    throw new GameError(`There is no file ${path}. Give the path of the module that exports your game.`);
}

async function fromModule(path: string): Promise<Found> {
  requireModule(path);
  const botPath = join(dirname(path), `bot${extname(path)}`);
  const exported = [...(await exportsOf(path)), ...(existsSync(botPath) ? await exportsOf(botPath) : [])];
  const game = exported.find((value): value is Game => 'defaultMode' in value);
  if (!game) throw new GameError(`${path} exports no game. Export the result of defineGame from it.`);
  const bots = exported.filter((value): value is Bot => 'goals' in value && 'game' in value);
  return { game, bot: bots.find((bot) => bot.game.id === game.id), path };
}

/** One of the five built-in games by its id. */
export async function builtIn(id: string): Promise<Found> {
  const bot = lookUp<Bot>((await import('oraksil/games')).bots, id, 'game');
  return { game: bot.game, bot };
}

/**
 * One of the five built-in games by its id, or a maker's by the path of its rules. A bot is looked for there and in
 * `bot.ts` beside it.
 */
export async function findGame(name: string): Promise<Found> {
  return /[./\\]/.test(name) ? fromModule(resolve(name)) : builtIn(name);
}

export function botOf({ game, bot }: Found, otherwise = ''): Bot {
  if (bot) return bot;
  throw new GameError(
    `${game.id} has no bot. Export one, made with defineBot, from bot.ts beside its rules${otherwise}.`,
  );
}

/** The games that a server keeps boards for: those that are named, or else the five. */
export async function loadGames(names: readonly string[]): Promise<Game[]> {
  if (names.length === 0) return Object.values((await import('oraksil/games')).bots).map(({ game }) => game);
  const games: Game[] = [];
  for (const name of names) {
    const { game } = await findGame(name);
    if (games.some(({ id }) => id === game.id))
      throw new GameError(`Two of the games have the id "${game.id}". Name each once.`);
    games.push(game);
  }
  return games;
}
