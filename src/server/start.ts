import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { createApi } from './api.ts';
import { loadGames } from './find-game.ts';
import { LIMITS, type Limits } from './limits.ts';
import { openRooms, type RoomsOptions } from './rooms.ts';
import { createSite } from './site.ts';
import { openDatabase } from './storage/database.ts';
import { expireRuns } from './storage/expiry.ts';
import { Verifier } from './verifying/verifier.ts';

const EXPIRE_EVERY_MS = 60 * 60 * 1000;
/** For a request to arrive whole, and for those under way to finish when the server is closed. */
const REQUEST_MS = 30_000;

export interface ServerOptions {
  /** The path of a SQLite file, or a `postgres://` address. Without one, only the site is served. */
  readonly database?: string | undefined;
  /** A built site's folder. Without one, only the routes under `/api` are served. */
  readonly site?: string | undefined;
  /** The paths of modules that export the games' rules. Default: the five games. */
  readonly games?: readonly string[] | undefined;
  /** Default: any that is free. */
  readonly port?: number | undefined;
  /** Default: `127.0.0.1`. */
  readonly host?: string | undefined;
  /** The origins of other sites whose arcades may use this server. */
  readonly allowOrigins?: readonly string[] | undefined;
  /** Whether a proxy gives each caller's address, in `X-Forwarded-For`. */
  readonly trustProxy?: boolean | undefined;
  readonly limits?: Partial<Limits> | undefined;
  /** Is given a line for each request, and for each failure. Default: nothing is logged. */
  log?(line: string): void;
  /** @internal Milliseconds since 1970. */
  now?(): number;
}

export interface Server {
  /** Such as `http://127.0.0.1:5080/`. */
  readonly address: string;
  /** Stops taking requests, answers those under way, and closes the database. */
  close(): Promise<void>;
}

interface Boards {
  readonly api: ReturnType<typeof createApi>;
  close(): Promise<void>;
}

async function openBoards(database: string, options: ServerOptions, shared: RoomsOptions): Promise<Boards> {
  const { games: gamePaths = [], now = Date.now } = options;
  const { limits, log } = shared;
  const games = await loadGames(gamePaths);
  const connection = await openDatabase(database);
  const verifier = new Verifier({ gamePaths, limits });
  const closing = new AbortController();
  let expiring = Promise.resolve();
  const expire = (): void => {
    expiring = expiring
      .then(() => expireRuns(connection, limits, now(), closing.signal))
      .then(
        (count) => void (count > 0 && log(`Removed ${count} expired runs.`)),
        (error: unknown) => log(`Runs could not be expired: ${error}`),
      );
  };
  const timer = setInterval(expire, EXPIRE_EVERY_MS);
  expire();
  return {
    api: createApi({ ...shared, connection, verifier, games, now }),
    async close(): Promise<void> {
      clearInterval(timer);
      closing.abort();
      await Promise.all([expiring, verifier.close()]);
      await connection.close();
    },
  };
}

/** Serves a site, and keeps its shared boards, short links and rooms. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { database, site, port = 0, host = '127.0.0.1', allowOrigins = [], trustProxy = false } = options;
  const log = (line: string): void => options.log?.(`${new Date().toISOString()} ${line.replace(/\p{Cc}/gu, ' ')}`);
  const shared = {
    limits: { ...LIMITS, ...options.limits },
    allowedOrigins: allowOrigins,
    trustsProxy: trustProxy,
    log,
  };
  const boards = database === undefined ? undefined : await openBoards(database, options, shared);
  const rooms = boards && openRooms(shared);
  const app = new Hono();
  if (boards) app.route('/api', boards.api);
  if (site !== undefined) app.route('/', createSite(site, boards !== undefined));
  const answer = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const answering = new Set<Promise<void>>();
  let isClosing = false;

  const server = createServer({ requestTimeout: REQUEST_MS, headersTimeout: REQUEST_MS }, (request, response) => {
    const began = performance.now();
    const answered = answer(request, response).finally(() => answering.delete(answered));
    answering.add(answered);
    response.on('close', () => {
      // The query, the headers and the body are left out, so no secret or name gets into a log.
      const path = request.url?.replace(/\?.*/s, '').slice(0, 200);
      log(
        `${request.method} ${path} ${response.writableEnded ? response.statusCode : 'cut'} ${Math.round(performance.now() - began)} ms`,
      );
      if (isClosing) server.closeIdleConnections();
    });
  });
  if (rooms) server.on('upgrade', rooms.upgrade);
  await once(server.listen(port, host), 'listening').catch(async (error: unknown) => {
    rooms?.close();
    await boards?.close();
    throw error;
  });
  return {
    address: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`,
    async close(): Promise<void> {
      isClosing = true;
      server.close();
      rooms?.close();
      // A run is still stored if its sender has hung up. A connection that has asked for nothing is not waited for.
      const deadline = new Promise((done) => setTimeout(done, REQUEST_MS).unref());
      await Promise.race([Promise.allSettled(answering), deadline]);
      server.closeAllConnections();
      await boards?.close();
    },
  };
}
