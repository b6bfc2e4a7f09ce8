import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';

/** Why something could not be saved. `olderTab` is a tab of an older version, which has not let go of the database. */
export type StorageProblem = 'blocked' | 'full' | 'newer' | 'olderTab';

/** A tab that waits behind another tab's upgrade is told nothing, so after this long it looks for itself. */
const PATIENCE_MS = 2000;

export interface Write<Store extends string = string> {
  readonly store: Store;
  readonly key: IDBValidKey;
  /** `undefined` deletes. */
  readonly value: unknown;
}

export type Contents<Store extends string> = Record<Store, Map<IDBValidKey, unknown>>;

function problemOf(error: unknown): StorageProblem {
  const { name } = (error ?? {}) as Partial<Error>;
  if (name === 'VersionError') return 'newer';
  if (error === 'olderTab') return error;
  return name === 'QuotaExceededError' ? 'full' : 'blocked';
}

export interface DatabaseOptions<Store extends string> {
  readonly name: string;
  /** The stores that each version added, from version 1. */
  readonly versions: readonly (readonly Store[])[];
  onProblem(problem: StorageProblem): void;
  /** The older tab has let go, so whatever failed can be tried again. */
  onLateOpen(): void;
}

type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

async function readStore(transaction: Transaction, name: string): Promise<[string, Map<IDBValidKey, unknown>]> {
  const store = transaction.objectStore(name);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return [name, new Map(keys.map((key, index) => [key, values[index]]))];
}

/** Commits what `prepare` gives, all or nothing. Writes that are given at once are committed at once. */
async function commit(
  transaction: Transaction,
  prepare: () => readonly Write[] | Promise<readonly Write[]>,
): Promise<true> {
  const failure = transaction.done.catch((error: unknown) => transaction.error ?? error);
  try {
    const prepared = prepare();
    for (const { store, key, value } of prepared instanceof Promise ? await prepared : prepared) {
      const target = transaction.objectStore(store);
      // A request that fails also fails the transaction, which is where it is reported.
      (value === undefined ? target.delete(key) : target.put(value, key)).catch(() => undefined);
    }
    transaction.commit();
  } catch (error) {
    if (!transaction.error) transaction.abort();
    throw error;
  }
  const error = await failure;
  if (error) throw error;
  return true;
}

/**
 * Key-value stores in IndexedDB that never throw: a failure is reported, and the caller goes on from memory.
 * A browser may close the connection at any time, so a failed transaction is tried once more, on a new one.
 */
export class Database<Store extends string> {
  private readonly options: DatabaseOptions<Store>;
  private connection: IDBPDatabase | undefined;
  private opening: Promise<IDBPDatabase> | undefined;

  constructor(options: DatabaseOptions<Store>) {
    this.options = options;
  }

  /**
   * Writes all or nothing, and returns whether it wrote. It reads nothing and commits at once, which is the only kind
   * of write that survives when a page is closing. `writes` is asked again for a second try.
   */
  async write(writes: () => readonly Write<Store>[]): Promise<boolean> {
    const isWritten = await this.use((connection) => {
      const list = writes();
      const stores: string[] = list.map(({ store }) => store);
      return list.length === 0 || commit(connection.transaction(stores, 'readwrite'), () => list);
    });
    return isWritten ?? false;
  }

  /** Reads all of some stores, and writes what `revise` makes of them, with no other tab's write in between. */
  async revise<Read extends Store>(
    stores: readonly Read[],
    revise: (contents: Contents<Read>) => readonly Write<Read>[],
  ): Promise<boolean> {
    const isWritten = await this.use((connection) => {
      const transaction = connection.transaction<string[], 'readwrite'>([...stores], 'readwrite');
      return commit(transaction, async () => {
        const entries = await Promise.all(stores.map((name) => readStore(transaction, name)));
        return revise(Object.fromEntries(entries) as Contents<Read>);
      });
    });
    return isWritten ?? false;
  }

  /** Gives what `work` returns, or `undefined` once a failure has been reported. `work` may be called twice. */
  async use<Result>(
    work: (connection: IDBPDatabase) => Result | Promise<Result>,
    isLastTry = false,
  ): Promise<Result | undefined> {
    let connection = this.connection;
    try {
      connection ??= await this.connect();
      return await work(connection);
    } catch (error) {
      const problem = problemOf(error);
      if (problem === 'blocked') this.disconnect(connection);
      if (problem === 'blocked' && !isLastTry) return this.use(work, true);
      this.options.onProblem(problem);
      return undefined;
    }
  }

  /** While an older tab holds up the upgrade, this fails at once, and the request goes on waiting. */
  private connect(): Promise<IDBPDatabase> {
    const { name, versions, onLateOpen } = this.options;
    this.opening ??= new Promise((resolve, reject) => {
      let isLate = false;
      const stopWaiting = (): void => {
        isLate = true;
        reject('olderTab');
      };
      const timer = setTimeout(async () => {
        const known = await indexedDB.databases().catch(() => []);
        if (known.some((other) => other.name === name && Number(other.version) < versions.length)) stopWaiting();
      }, PATIENCE_MS);
      this.open(stopWaiting)
        .finally(() => {
          clearTimeout(timer);
          this.opening = undefined;
          if (isLate) onLateOpen();
        })
        .then(resolve, reject);
    });
    return this.opening;
  }

  private async open(onBlocked: () => void): Promise<IDBPDatabase> {
    const { name, versions, onProblem } = this.options;
    this.connection = await openDB(name, versions.length, {
      upgrade(database, oldVersion): void {
        for (const store of versions.slice(oldVersion).flat()) database.createObjectStore(store);
      },
      blocked: onBlocked,
      blocking: (_, wanted): void => {
        this.disconnect(this.connection);
        if (wanted !== null) onProblem('newer');
      },
    });
    return this.connection;
  }

  private disconnect(connection: IDBPDatabase | undefined): void {
    connection?.close();
    if (this.connection === connection) this.connection = undefined;
  }
}
