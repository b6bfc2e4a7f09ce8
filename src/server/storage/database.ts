// All that differs between SQLite and PostgreSQL. Each one's package is loaded only when it is used.
import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Kysely, PostgresDialect, type SqliteDatabase, SqliteDialect, sql, type Transaction } from 'kysely';
import { GameError } from 'oraksil';
import { type Database, migrate, SCHEMA_VERSION, type Tables } from './schema.ts';

const WAIT_MS = 5000;
/** SQLite's own waiting holds up the whole thread, so it is kept short, and the rest is done between tries. */
const BLOCKING_MS = 50;
const POSTGRES = /^postgres(ql)?:\/\//i;

export interface Connection {
  readonly db: Database;
  /** A transaction that runs alone among those with any of the same keys, in this server and in all others. */
  locked<T>(keys: readonly string[], work: (transaction: Transaction<Tables>) => Promise<T>): Promise<T>;
  /** Called once the database is known to be ours to change. */
  prepare?(): Promise<void>;
  close(): Promise<void>;
}

async function whenUnlocked(work: () => unknown): Promise<void> {
  for (let triesLeft = WAIT_MS / BLOCKING_MS; ; triesLeft--) {
    try {
      work();
      return;
    } catch (error) {
      if (triesLeft === 0 || !String((error as NodeJS.ErrnoException).code).startsWith('SQLITE_BUSY')) throw error;
      await setTimeout(BLOCKING_MS * Math.random());
    }
  }
}

async function connectToSqlite(path: string): Promise<Connection> {
  const { default: Sqlite } = await import('libsql');
  mkdirSync(dirname(resolve(path)), { recursive: true });
  const database = new Sqlite(resolve(path));
  // With `full`, a commit returns only once it is on the disk.
  database.exec(`pragma busy_timeout = ${BLOCKING_MS}; pragma synchronous = full`);
  const dialect = new SqliteDialect({ database: database as unknown as SqliteDatabase });
  const driver = dialect.createDriver();
  // SQLite has one lock for the whole file. Taking it at the start makes another process wait, where it would later fail.
  // It is not a prepared statement, since libsql leaves one that has failed open.
  driver.beginTransaction = (): Promise<void> => whenUnlocked(() => database.exec('begin immediate'));
  const db = new Kysely<Tables>({ dialect: Object.assign(dialect, { createDriver: () => driver }) });
  return {
    db,
    locked: (_, work) => db.transaction().execute(work),
    prepare: () => whenUnlocked(() => database.exec('pragma journal_mode = wal')),
    async close(): Promise<void> {
      // This moves all that has been written into the one file, so that a copy of it is a whole backup.
      await whenUnlocked(() => database.exec('pragma wal_checkpoint(truncate)')).finally(() => db.destroy());
    },
  };
}

async function connectToPostgres(connectionString: string): Promise<Connection> {
  const { default: pg } = await import('pg').catch((cause: unknown) => {
    throw new Error('PostgreSQL needs the pg package: run `npm install pg`, or `npm run setup` in a clone', { cause });
  });
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: WAIT_MS,
    query_timeout: 4 * WAIT_MS,
    // A server that was cut off in a transaction must not hold its locks for ever.
    idle_in_transaction_session_timeout: 4 * WAIT_MS,
    keepAlive: true,
  });
  // A lost connection fails the query that needs it, and the pool then makes another. With no listener, Node would exit.
  pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  return {
    db,
    close: () => db.destroy(),
    locked: (keys, work) =>
      db.transaction().execute(async (transaction) => {
        await sql`set local synchronous_commit = on`.execute(transaction);
        // Always in one order, so that two transactions never wait for each other.
        for (const key of keys.toSorted())
          await sql`select pg_advisory_xact_lock(hashtextextended(${key}, 0))`.execute(transaction);
        return work(transaction);
      }),
  };
}

/** A database's path or address, without its password. */
export function describeDatabase(location: string): string {
  return POSTGRES.test(location) ? location.replace(/\/\/.*@/, '//').replace(/\?.*/, '') : resolve(location);
}

async function versionOf(db: Database, isPostgres: boolean): Promise<number> {
  const query = isPostgres
    ? sql`select 1 from information_schema.tables where table_schema = current_schema() and table_name = 'schema_version'`
    : sql`select 1 from sqlite_master where name = 'schema_version'`;
  if ((await query.execute(db)).rows.length === 0) return 0;
  return (await db.selectFrom('schema_version').select('version').executeTakeFirstOrThrow()).version;
}

/** Opens a SQLite file or a PostgreSQL database, and brings it up to date. One from a newer version is left untouched. */
export async function openDatabase(location: string): Promise<Connection> {
  const isPostgres = POSTGRES.test(location);
  if (!isPostgres && (location === '' || /^[a-z]\w+:\/\//i.test(location)))
    throw new GameError('A database is the path of a SQLite file, or an address that starts with postgres://.');
  let connection: Connection | undefined;
  try {
    connection = await (isPostgres ? connectToPostgres(location) : connectToSqlite(location));
    await connection.locked(['schema'], async (transaction) => {
      const version = await versionOf(transaction, isPostgres);
      if (version > SCHEMA_VERSION)
        throw new Error(
          `it is from a newer Oraksil, with version ${version} of the tables, and was left as it is. Update Oraksil`,
        );
      if (version < SCHEMA_VERSION) await migrate(transaction, version);
    });
    await connection.prepare?.();
    return connection;
  } catch (error) {
    await connection?.db.destroy();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new GameError(`Cannot open the database ${describeDatabase(location)}: ${message || code}.`);
  }
}
