import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import open from 'open';
import { GameError } from 'oraksil';
import { renderANSI } from 'uqr';
import { quote } from '../../core/errors.ts';
import { loadGames } from '../../server/find-game.ts';
import { type Server, startServer } from '../../server/start.ts';
import { describeDatabase, openDatabase } from '../../server/storage/database.ts';
import { DEFAULT_DATABASE } from '../default-database.ts';
import { PACKAGE_ROOT } from '../package.ts';

interface ServeFlags {
  readonly port: number;
  readonly host: string;
  readonly open: boolean;
  readonly database?: string;
  readonly site?: string;
  readonly game?: readonly string[];
  readonly allowOrigin?: readonly string[];
  readonly trustProxy?: boolean;
}

const ARCADE = join(PACKAGE_ROOT, 'dist/site');

function explain(error: NodeJS.ErrnoException, { port, host }: ServeFlags): GameError {
  const { code, message } = error;
  if (error instanceof GameError) return error;
  if (code === 'EADDRINUSE')
    return new GameError(`Port ${port} is in use. Stop what is using it, or choose another with --port.`);
  if (code === 'EACCES') return new GameError(`You may not use port ${port}. Choose one above 1023 with --port.`);
  return new GameError(
    `Cannot serve on ${quote(host)} (${message}). Give --host an address of this computer, such as 127.0.0.1.`,
  );
}

function originOf(address: string): string {
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new GameError(
    `--allow-origin takes the address of a site, such as https://example.org, not ${quote(address)}.`,
  );
}

/** The arcade needs no database, so one that nobody asked for must not keep it from opening. */
async function defaultDatabase(): Promise<string | undefined> {
  try {
    await (await openDatabase(DEFAULT_DATABASE)).close();
    return DEFAULT_DATABASE;
  } catch (error) {
    console.error(`${(error as Error).message} There will be no shared boards. Name another with --database.`);
    return undefined;
  }
}

/** The addresses at which other computers find a server. */
export function addressesForOthers(
  address: string,
  interfaces: ReturnType<typeof networkInterfaces> = networkInterfaces(),
): string[] {
  const { hostname, port } = new URL(address);
  if (/^(localhost|127\..*|\[::1\])$/.test(hostname)) return [];
  if (hostname !== '0.0.0.0' && hostname !== '[::]') return [address];
  // A home or school network's address goes first, before those of VPNs and containers.
  const own = Object.values(interfaces).flatMap((list = []) =>
    list.filter(({ family, internal }) => family === 'IPv4' && !internal),
  );
  const ordered = ['192.168.', '10.', ''].flatMap((prefix) => own.filter((other) => other.address.startsWith(prefix)));
  return [...new Set(ordered.map((other) => `http://${other.address}:${port || 80}/`))];
}

function stopOnSignal(server: Server): void {
  let isStopping = false;
  const stop = (): void => {
    // npm passes Ctrl+C on, so it comes twice.
    if (isStopping) return;
    isStopping = true;
    void server.close().finally(() => process.exit());
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
}

export async function serveCommand(flags: ServeFlags): Promise<void> {
  const { port, host, site = ARCADE, game: games = [], trustProxy } = flags;
  if (flags.site === undefined && !existsSync(ARCADE))
    throw new GameError('The arcade has not been built. Run npm run build first.');
  if (!existsSync(join(site, 'index.html')))
    throw new GameError(
      `There is no index.html in ${site}. Give --site the dist folder that your project's build writes.`,
    );
  const allowOrigins = flags.allowOrigin?.map(originOf);
  const ids = (await loadGames(games)).map(({ id }) => id);
  const database = flags.database ?? (await defaultDatabase());
  // Whoever was reading the log may have gone, which is no reason to stop serving.
  process.stdout.on('error', () => undefined);
  const server = await startServer({
    port,
    host,
    site,
    games,
    database,
    allowOrigins,
    trustProxy,
    log: console.log,
  }).catch((error: Error) => {
    throw explain(error, flags);
  });
  stopOnSignal(server);

  const address = server.address.replace(/\/\/(0\.0\.0\.0|\[::\])/, '//127.0.0.1');
  const others = addressesForOthers(server.address);
  const lines = [
    `The arcade is open at ${address}`,
    ...others.map((other) => `Others on your network can use ${other}`),
    others[0] && renderANSI(others[0], { border: 2 }),
    database && `The boards of ${ids.join(', ')} are in ${describeDatabase(database)}`,
    flags.site !== undefined && games.length === 0 && 'For boards of your own game, add --game src/game/rules.ts',
    'Press Ctrl+C to close it.',
  ];
  console.log(lines.filter(Boolean).join('\n'));
  // The address is printed, so a computer with no browser to open needs no further message.
  if (flags.open) (await open(address).catch(() => undefined))?.on('error', () => undefined);
}
