// The routes under /api. docs/server.md lists them.
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import type { Game } from 'oraksil';
import { quote } from '../core/errors.ts';
import { boardIn } from './board-query.ts';
import { addressOf, findPlayer, perMinute, type Request, requirePlayer } from './callers.ts';
import type { Limits } from './limits.ts';
import { Refusal } from './refusal.ts';
import { readBody } from './request-body.ts';
import { ownEntryOf, topOf } from './storage/boards.ts';
import type { Connection } from './storage/database.ts';
import { addRun, findRun, RUN_ID, removeRuns, replayText } from './storage/runs.ts';
import type { Verifier } from './verifying/verifier.ts';

const LISTED_ENTRIES = 100;

export interface ApiOptions {
  readonly connection: Connection;
  readonly verifier: Verifier;
  readonly games: readonly Game[];
  readonly limits: Limits;
  readonly allowedOrigins: readonly string[];
  readonly trustsProxy: boolean;
  now(): number;
  log(line: string): void;
}

function noSuchRun(): Refusal {
  return new Refusal(404, 'There is no such run. It may have been removed, or have expired.');
}

function runIdIn(request: Request): string {
  const id = request.req.param('id') ?? '';
  if (!RUN_ID.test(id)) throw noSuchRun();
  return id;
}

export function createApi({
  connection,
  verifier,
  games,
  limits,
  allowedOrigins,
  trustsProxy,
  now,
  log,
}: ApiOptions): Hono<{ Bindings: HttpBindings }> {
  const { db } = connection;
  const api = new Hono<{ Bindings: HttpBindings }>();
  const countRead = perMinute(limits.readsPerAddress);
  const countWrite = perMinute(limits.writesPerAddress);
  const countPlayersWrite = perMinute(limits.writesPerPlayer);

  if (allowedOrigins.length > 0)
    api.use(cors({ origin: [...allowedOrigins], allowMethods: ['GET', 'POST', 'DELETE'], maxAge: 7200 }));
  api.use(async (request, next) => {
    const address = addressOf(request.env.incoming, trustsProxy);
    request.header('Cache-Control', 'no-store');
    request.header('X-Content-Type-Options', 'nosniff');
    if (request.req.method !== 'POST' && request.req.method !== 'DELETE') await countRead(address);
    else {
      // A player who is over their own limit must not use up their classmates' too.
      const player = findPlayer(request);
      if (player) await countPlayersWrite(player);
      await countWrite(address);
      requirePlayer(request);
    }
    await next();
  });

  api.get('/health', async (request) => {
    await db.selectFrom('schema_version').select('version').execute();
    return request.json({ games: games.map(({ id }) => id) });
  });

  api.post('/runs', async (request) => {
    const text = await readBody(request.env.incoming, limits.largestRun);
    if (text === undefined)
      throw new Refusal(413, `This run is larger than the server takes, which is ${limits.largestRun} bytes.`);
    const verified = await verifier.verify(text);
    const run = request.req.query('board') === 'no' ? { ...verified, board: null } : verified;
    const { isNew, ...receipt } = await addRun(connection, requirePlayer(request), run, now());
    return request.json(receipt, isNew ? 201 : 200);
  });

  api.get('/runs/:id', async (request) => {
    const text = await replayText(db, runIdIn(request));
    if (text === undefined) throw noSuchRun();
    return request.text(text);
  });

  api.delete('/runs/:id', async (request) => {
    const run = await findRun(db, runIdIn(request));
    if (!run) throw noSuchRun();
    if (run.player !== requirePlayer(request)) throw new Refusal(403, 'Only the player who sent a run can remove it.');
    await removeRuns(connection, run.player, [run.id]);
    return request.body(null, 204);
  });

  api.delete('/runs', async (request) =>
    request.json({ removed: await removeRuns(connection, requirePlayer(request)) }),
  );

  api.get('/boards/:game', async (request) => {
    const id = request.req.param('game');
    const game = games.find((other) => other.id === id);
    if (!game) throw new Refusal(404, `This server has no game called ${quote(id)}.`);
    const { board, seed } = boardIn(game, new URL(request.req.url).searchParams);
    if (board === undefined) return request.json({ entries: [] });
    const player = findPlayer(request);
    const entries = await topOf(db, { board, seed }, LISTED_ENTRIES);
    return request.json({ entries, own: player && (await ownEntryOf(db, player, { board, seed }, limits.keptPlaces)) });
  });

  api.all('*', () => {
    throw new Refusal(404, 'There is no such route.');
  });

  api.onError(async (error, request) => {
    // Input has been checked by now, so what is left is the database or a thread, and the sender should try again.
    const refusal =
      error instanceof Refusal ? error : new Refusal(503, 'The server cannot do this just now. Try again soon.', 5);
    if (refusal !== error) log(`${error.name}: ${error.message || (error as NodeJS.ErrnoException).code}`);
    const { incoming } = request.env;
    if (!incoming.readableEnded && refusal.status !== 413) await readBody(incoming, 0);
    if (refusal.retryAfter) request.header('Retry-After', String(refusal.retryAfter));
    return request.json({ error: refusal.message }, refusal.status);
  });
  return api;
}
