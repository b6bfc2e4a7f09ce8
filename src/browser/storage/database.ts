import { type IDBPDatabase, openDB } from 'idb';

/** Why something could not be saved. */
export type StorageProblem = 'blocked' | 'full' | 'newer';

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
  return name === 'QuotaExceededError' ? 'full' : 'blocked';
}

export interface DatabaseOptions<Store extends string> {
  readonly name: string;
  readonly version: number;
  readonly stores: readonly Store[];
  onProblem(problem: StorageProblem): void;
}

type Prepare<Store extends string> = (
  read: () => Promise<Contents<Store>>,
) => readonly Write<Store>[] | Promise<readonly Write<Store>[]>;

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
  write(writes: () => readonly Write<Store>[]): Promise<boolean> {
    return this.attempt(writes);
  }

  /** Reads everything, and writes what `revise` makes of it, with no other tab's write in between. */
  revise(revise: (contents: Contents<Store>) => readonly Write<Store>[]): Promise<boolean> {
    return this.attempt(async (read) => revise(await read()));
  }

  private async attempt(prepare: Prepare<Store>, isLastTry = false): Promise<boolean> {
    let connection = this.connection;
    try {
      connection ??= await this.connect();
      await this.transact(connection, prepare);
      return true;
    } catch (error) {
      const problem = problemOf(error);
      if (problem === 'blocked') this.disconnect(connection);
      if (problem === 'blocked' && !isLastTry) return this.attempt(prepare, true);
      this.options.onProblem(problem);
      return false;
    }
  }

  private async connect(): Promise<IDBPDatabase> {
    const { name, version, stores, onProblem } = this.options;
    this.opening ??= openDB(name, version, {
      upgrade(database): void {
        for (const store of stores) if (!database.objectStoreNames.contains(store)) database.createObjectStore(store);
      },
      blocking: (_, wanted): void => {
        this.disconnect(this.connection);
        if (wanted !== null) onProblem('newer');
      },
    }).finally(() => {
      this.opening = undefined;
    });
    this.connection = await this.opening;
    return this.connection;
  }

  private disconnect(connection: IDBPDatabase | undefined): void {
    connection?.close();
    if (this.connection === connection) this.connection = undefined;
  }

  private async transact(connection: IDBPDatabase, prepare: Prepare<Store>): Promise<void> {
    const { stores } = this.options;
    const transaction = connection.transaction(stores, 'readwrite');
    const failure = transaction.done.catch((error: unknown) => transaction.error ?? error);
    const readStore = async (name: Store): Promise<[Store, Map<IDBValidKey, unknown>]> => {
      const store = transaction.objectStore(name);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return [name, new Map(keys.map((key, index) => [key, values[index]]))];
    };
    try {
      const prepared = prepare(
        async () => Object.fromEntries(await Promise.all(stores.map(readStore))) as Contents<Store>,
      );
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
  }
}
