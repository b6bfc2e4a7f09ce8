import { type IDBPDatabase, openDB } from 'idb';

/** Why something could not be kept. */
export type StorageTrouble = 'blocked' | 'full' | 'newer';

export interface Write<Store extends string = string> {
  readonly store: Store;
  readonly key: IDBValidKey;
  /** `undefined` deletes. */
  readonly value: unknown;
}

export type Contents<Store extends string> = Record<Store, Map<IDBValidKey, unknown>>;

function troubleOf(error: unknown): StorageTrouble {
  const { name } = (error ?? {}) as Partial<Error>;
  if (name === 'VersionError') return 'newer';
  return name === 'QuotaExceededError' ? 'full' : 'blocked';
}

export interface DatabasePlan<Store extends string> {
  readonly name: string;
  readonly version: number;
  readonly stores: readonly Store[];
  onTrouble(trouble: StorageTrouble): void;
}

/** Key-value stores in IndexedDB that never throw: a failure is reported, and the caller goes on from memory. */
export class Database<Store extends string> {
  private readonly plan: DatabasePlan<Store>;
  private connection: IDBPDatabase | undefined;

  constructor(plan: DatabasePlan<Store>) {
    this.plan = plan;
  }

  async open(): Promise<void> {
    const { name, version, stores, onTrouble } = this.plan;
    try {
      this.connection = await openDB(name, version, {
        upgrade(database): void {
          for (const store of stores) database.createObjectStore(store);
        },
        blocking: (_, wanted): void => {
          this.connection?.close();
          this.connection = undefined;
          onTrouble(wanted === null ? 'blocked' : 'newer');
        },
      });
    } catch (error) {
      onTrouble(troubleOf(error));
    }
  }

  /**
   * Writes all or nothing, and says which. It reads nothing and commits at once, which is the only kind of write that
   * survives when a page is closing.
   */
  write(writes: readonly Write<Store>[]): Promise<boolean> {
    return this.transact(() => writes);
  }

  /** Reads everything, and writes what `revise` makes of it, with no other tab's write in between. */
  revise(revise: (contents: Contents<Store>) => readonly Write<Store>[]): Promise<boolean> {
    return this.transact(async (read) => revise(await read()));
  }

  private async transact(
    prepare: (read: () => Promise<Contents<Store>>) => readonly Write<Store>[] | Promise<readonly Write<Store>[]>,
  ): Promise<boolean> {
    const { stores, onTrouble } = this.plan;
    if (!this.connection) return false;
    let abandon = (): void => undefined;
    try {
      const transaction = this.connection.transaction(stores, 'readwrite');
      const failure = transaction.done.catch((error: unknown) => transaction.error ?? error);
      abandon = (): void => {
        if (!transaction.error) transaction.abort();
      };
      const readStore = async (name: Store): Promise<[Store, Map<IDBValidKey, unknown>]> => {
        const store = transaction.objectStore(name);
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
        return [name, new Map(keys.map((key, index) => [key, values[index]]))];
      };
      const prepared = prepare(
        async () => Object.fromEntries(await Promise.all(stores.map(readStore))) as Contents<Store>,
      );
      for (const { store, key, value } of prepared instanceof Promise ? await prepared : prepared) {
        const target = transaction.objectStore(store);
        // A request that fails also fails the transaction, which is where it is reported.
        (value === undefined ? target.delete(key) : target.put(value, key)).catch(() => undefined);
      }
      transaction.commit();
      const error = await failure;
      if (error) onTrouble(troubleOf(error));
      return !error;
    } catch (error) {
      onTrouble(troubleOf(error));
      abandon();
      return false;
    }
  }
}
