// Reading boards. Each read follows an index of the listed runs, so it takes no longer as more runs are stored.
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Database, RunRow, Tables } from './schema.ts';

export interface Entry {
  readonly id: string;
  readonly name: string;
  readonly score: number;
}

/** A board for all time, or narrowed to one course. */
export interface BoardKey {
  readonly board: string;
  readonly seed?: number | undefined;
}

/** The 1s are written out, since a database uses a partial index only for a condition that it can see. */
function listed(db: Database, { board, seed }: BoardKey): SelectQueryBuilder<Tables, 'runs', object> {
  const runs = db.selectFrom('runs').where('board', '=', board);
  return seed === undefined
    ? runs.where('is_best', '=', sql.lit(1))
    : runs.where('seed', '=', seed).where('is_best_of_seed', '=', sql.lit(1));
}

/** Best first, and one for each player. */
export function topOf(db: Database, key: BoardKey, count: number): Promise<Entry[]> {
  return listed(db, key).select(['id', 'name', 'score']).orderBy('cost').orderBy('sent_at').limit(count).execute();
}

/** The place that a run has, or would have if it were its player's best. No more than `most` runs ahead of it are counted. */
export async function rankOf(
  db: Database,
  key: BoardKey,
  run: Pick<RunRow, 'cost' | 'sent_at' | 'is_best'>,
  most: number = Number.MAX_SAFE_INTEGER,
): Promise<number> {
  const ahead = listed(db, key)
    .select('cost')
    .where(sql<boolean>`(cost, sent_at) < (${run.cost}, ${run.sent_at})`)
    .limit(most);
  const { count } = await db
    .selectFrom(ahead.as('ahead'))
    .select(({ fn }) => fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  // The player's own best is ahead of any other run of theirs, and takes no place from it.
  return Number(count) + run.is_best;
}

export function bestOf(db: Database, player: string, { board, seed }: BoardKey): Promise<RunRow | undefined> {
  const runs = db.selectFrom('runs').selectAll().where('player', '=', player).where('board', '=', board);
  return (seed === undefined ? runs : runs.where('seed', '=', seed))
    .orderBy('cost')
    .orderBy('sent_at')
    .limit(1)
    .executeTakeFirst();
}

/** Counting takes longer the lower a place is, so one below `lowestRank` is given as null. */
export async function ownEntryOf(
  db: Database,
  player: string,
  key: BoardKey,
  lowestRank: number,
): Promise<(Entry & { rank: number | null }) | undefined> {
  const run = await bestOf(db, player, key);
  if (!run) return undefined;
  const rank = await rankOf(db, key, { ...run, is_best: 1 }, lowestRank);
  return { id: run.id, name: run.name, score: run.score, rank: rank <= lowestRank ? rank : null };
}
