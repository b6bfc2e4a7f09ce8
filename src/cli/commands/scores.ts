// For whoever runs the server. These work while it is running.
import { existsSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import { GameError } from 'oraksil';
import { quote } from '../../core/errors.ts';
import { type Connection, openDatabase } from '../../server/storage/database.ts';
import { findRun, removeRuns } from '../../server/storage/runs.ts';
import type { Database } from '../../server/storage/schema.ts';
import { DEFAULT_DATABASE } from '../default-database.ts';
import { printable } from '../report.ts';

interface ScoresFlags {
  readonly database?: string;
  /** Every run, and not only each player's best. */
  readonly all?: boolean;
  readonly json?: boolean;
  readonly player?: boolean;
}

const COLUMNS = ['board', 'rank', 'score', 'name', 'id', 'player', 'seed', 'sent'] as const;
const BATCH = 5000;

type Listed = Readonly<Record<(typeof COLUMNS)[number], string | number | null>>;

async function withDatabase(location: string, work: (connection: Connection) => Promise<void>): Promise<void> {
  if (!location.includes('://') && !existsSync(location))
    throw new GameError(`There is no database at ${location}. Name the server's with --database.`);
  const connection = await openDatabase(location);
  await work(connection).finally(() => connection.close());
}

/** Board by board, best first. A run that is not its player's best has no rank. */
async function* listRuns(db: Database, all = false): AsyncGenerator<Listed> {
  const runs = all ? db.selectFrom('runs') : db.selectFrom('runs').where('is_best', '=', 1);
  const boards = await runs.select('board').distinct().orderBy('board').execute();
  for (const { board } of boards) {
    const onBoard = runs
      .selectAll()
      .where('board', board === null ? 'is' : '=', board)
      .orderBy('cost')
      .orderBy('sent_at');
    let rank = 0;
    for (let offset = 0, count = BATCH; count === BATCH; offset += BATCH) {
      const batch = await onBoard.limit(BATCH).offset(offset).execute();
      count = batch.length;
      for (const { id, name, score, seed, player, game, sent_at, is_best } of batch) {
        const sent = new Date(sent_at).toISOString();
        yield {
          board: board ?? `${game} (link only)`,
          rank: is_best ? ++rank : null,
          score,
          name,
          id,
          player: player.slice(0, 8),
          seed,
          sent,
        };
      }
    }
  }
}

export function listScores({ database = DEFAULT_DATABASE, all, json }: ScoresFlags): Promise<void> {
  return withDatabase(database, async ({ db }) => {
    let lastBoard: Listed['board'] | undefined;
    for await (const run of listRuns(db, all)) {
      const { board, rank, score, id, name } = run;
      if (!json && board !== lastBoard) console.log(printable(`${lastBoard ? '\n' : ''}${board}`));
      lastBoard = board;
      console.log(
        json
          ? JSON.stringify(run)
          : printable(`${String(rank ?? '').padStart(5)}  ${String(score).padStart(10)}  ${id}  ${name}`),
      );
    }
    if (!json && lastBoard === undefined) console.log('There are no scores yet.');
  });
}

export function exportScores({ database = DEFAULT_DATABASE, all }: ScoresFlags): Promise<void> {
  // The byte-order mark lets Excel read Korean. A name such as =1+1 gets a quote before it, so that it stays text.
  const csv = stringify({
    header: true,
    columns: [...COLUMNS],
    bom: true,
    cast: { string: (text) => text.replace(/^[=+\-@＝＋－＠]/, "'$&") },
  });
  return withDatabase(database, ({ db }) => pipeline(listRuns(db, all), csv, process.stdout, { end: false }));
}

export function removeScore(id: string, { database = DEFAULT_DATABASE, player }: ScoresFlags): Promise<void> {
  return withDatabase(database, async (connection) => {
    const run = await findRun(connection.db, id.replace(/.*#\/s\//, ''));
    if (!run) throw new GameError(`There is no run with the id ${quote(id)}. "oraksil scores list" shows the ids.`);
    const removed = await removeRuns(connection, run.player, player ? undefined : [run.id]);
    const others = await connection.db
      .selectFrom('runs')
      .select('id')
      .where('player', '=', run.player)
      .limit(1)
      .execute();
    console.log(printable(`Removed ${removed} ${removed === 1 ? 'run' : 'runs'} of ${JSON.stringify(run.name)}.`));
    if (others[0])
      console.log(`That player has other runs. To remove them all: oraksil scores remove ${others[0].id} --player`);
  });
}
