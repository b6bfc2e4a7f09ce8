import type { Database } from '../../browser/storage/database.ts';
import type { Store } from './schema.ts';

/** Something that a person wrote, such as a playground project. Its other fields are any JSON, and are not looked at. */
export interface StoredDocument {
  readonly id: string;
  /** When it was last changed, in milliseconds since 1970. */
  readonly at: number;
  /** Different after every change. */
  readonly revision: string;
  /** Set by an import: the id that it had in the backup, which a different document has here. */
  readonly copyOf?: string;
}

/** After a `conflict`, `stored` is what another tab left, or `undefined` if it deleted the document. */
export type PutResult<Entry> =
  { readonly outcome: 'saved' | 'failed' } | { readonly outcome: 'conflict'; readonly stored: Entry | undefined };

/**
 * The `documents` store. A document may be 20 MB, so none is kept in memory. Nothing here throws when storage fails:
 * the arcade shows its warning, and the result says so. A backup may bring any fields, so check those that you read.
 */
export class Documents<Entry extends StoredDocument = StoredDocument> {
  private readonly database: Database<Store>;

  /** Pass `shell.saves.database`. */
  constructor(database: Database<Store>) {
    this.database = database;
  }

  /** `undefined` if there is none, or if storage failed. */
  get(id: string): Promise<Entry | undefined> {
    return this.database.use((connection) => connection.get('documents', id));
  }

  /**
   * What `summarise` makes of each document whose id starts with `prefix`, newest first. They are read one at a time.
   * `undefined` if storage failed.
   */
  list<Summary>(summarise: (entry: Entry) => Summary, prefix = ''): Promise<Summary[] | undefined> {
    return this.database.use(async (connection) => {
      const ids = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const found: { at: number; summary: Summary }[] = [];
      for await (const { value } of connection.transaction('documents').store.iterate(ids)) {
        found.push({ at: value.at, summary: summarise(value) });
      }
      return found.sort((a, b) => b.at - a.at).map(({ summary }) => summary);
    });
  }

  /** Stores a document only if the stored one has the `expected` revision. For a new document, expect `undefined`. */
  async put(entry: Entry, expected: string | undefined): Promise<PutResult<Entry>> {
    const result = await this.database.use(async (connection): Promise<PutResult<Entry>> => {
      const transaction = connection.transaction('documents', 'readwrite');
      const putIfExpected = async (): Promise<PutResult<Entry>> => {
        const stored: Entry | undefined = await transaction.store.get(entry.id);
        if (stored?.revision !== expected) return { outcome: 'conflict', stored };
        await transaction.store.put(entry, entry.id);
        return { outcome: 'saved' };
      };
      return (await Promise.all([putIfExpected(), transaction.done]))[0];
    });
    return result ?? { outcome: 'failed' };
  }

  /** Says whether the document is gone. */
  delete(id: string): Promise<boolean> {
    return this.database.write(() => [{ store: 'documents', key: id, value: undefined }]);
  }
}
