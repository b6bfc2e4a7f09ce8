import { type Kysely, sql, type Transaction } from 'kysely';

export interface RunRow {
  id: string;
  /** The hash of the player's secret. */
  player: string;
  name: string;
  game: string;
  /** As `boardOf` names it, or null for a run that is kept only for its link. */
  board: string | null;
  seed: number;
  score: number;
  /** Sorts a board, lowest first: the score where low is best, and otherwise its negative. */
  cost: number;
  /** Milliseconds since 1970. Of equal scores the earlier is higher. */
  sent_at: number;
  /** Bytes of its replay. */
  size: number;
  /** See `verifying/fingerprints.ts`. */
  inputs_hash: string;
  play_hash: string;
  /** 1 for the player's best run on its board, and for their best on its board and seed. Only those are listed. */
  is_best: number;
  is_best_of_seed: number;
}

export interface Tables {
  schema_version: { version: number };
  runs: RunRow;
  /** A table of its own, so that reading a board never has to read past replays. */
  replays: { id: string; text: string };
}

export type Database = Kysely<Tables>;

/** The statements that lead to each version, from version 1, in SQL that both databases take. Never change a released one. */
const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `create table runs (
      id text primary key, player text not null, name text not null, game text not null, board text,
      seed double precision not null, score double precision not null, cost double precision not null,
      sent_at double precision not null, size integer not null, inputs_hash text not null unique, play_hash text not null,
      is_best integer not null, is_best_of_seed integer not null)`,
    'create table replays (id text primary key, text text not null)',
    'create index runs_by_place on runs (board, cost, sent_at) where is_best = 1',
    'create index runs_by_place_on_seed on runs (board, seed, cost, sent_at) where is_best_of_seed = 1',
    'create index runs_by_player on runs (player, board, cost, sent_at)',
    'create index runs_by_player_and_seed on runs (player, board, seed, cost, sent_at)',
    'create index runs_by_play on runs (play_hash)',
    'create index runs_by_age on runs (sent_at)',
  ],
];

export const SCHEMA_VERSION: number = MIGRATIONS.length;

/** Brings a database up to date. The caller holds a lock, so that two servers that start together take turns. */
export async function migrate(transaction: Transaction<Tables>, from: number): Promise<void> {
  if (from === 0) await sql`create table schema_version (version integer not null)`.execute(transaction);
  for (const statement of MIGRATIONS.slice(from).flat()) await sql.raw(statement).execute(transaction);
  await transaction.deleteFrom('schema_version').execute();
  await transaction.insertInto('schema_version').values({ version: SCHEMA_VERSION }).execute();
}
