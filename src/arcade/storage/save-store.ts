import type { Game } from 'oraksil';
import * as v from 'valibot';
import type { Contents, Database, StorageProblem, Write } from '../../browser/storage/database.ts';
import { DataError } from '../../core/errors.ts';
import { readClaim } from '../../core/replay/format.ts';
import type { Backup } from './backup.ts';
import { runsToPrune } from './boards.ts';
import { type GameSave, gameSaveSchema } from './game-saves.ts';
import type { FindAdditions } from './merge.ts';
import { type BackupRun, newRunId, orderOf, progressSchema, type SavedRun, storedRunSchema } from './saved-run.ts';
import { type Store as AnyStore, arcadeDatabase } from './schema.ts';
import { type Settings, settingsSchema } from './settings.ts';

/** The stores that are kept in memory. Documents are too large for that. */
const STORES = ['runs', 'settings', 'progress', 'damaged', 'saves'] as const;
type Store = (typeof STORES)[number];

export type StorageWarning = StorageProblem | 'damaged' | 'newerRuns' | 'safari';

function entryWrite<Name extends AnyStore>(store: Name, value: { readonly id: string }): Write<Name> {
  return { store, key: value.id, value };
}

function runWrite({ claim: _claim, ...value }: SavedRun): Write<Store> {
  return entryWrite('runs', value);
}

function runRemoval(id: string): Write<Store> {
  return { store: 'runs', key: id, value: undefined };
}

/** Safari, and every browser on iOS, deletes a site's data after seven days of use without a visit to it. */
function mayBeClearedBySafari(): boolean {
  return navigator.vendor.startsWith('Apple') && !matchMedia('(display-mode: standalone)').matches;
}

/**
 * What the arcade saves, in memory and in IndexedDB. Every run, setting and unlock is an entry of its own, so tabs
 * never write over one another. When storage fails, the memory goes on working, and is saved once storage works again.
 */
export class SaveStore {
  settings: Settings = {};
  progress: Record<string, number> = {};
  gameSaves: readonly GameSave[] = [];
  readonly database: Database<AnyStore>;
  readonly warnings = new Set<StorageWarning>();
  /** Whether the browser has promised not to evict the data. Unknown until there is an answer. */
  isPersistent: boolean | undefined;

  private byId = new Map<string, SavedRun>();
  /** By store and key, what storage does not hold yet. Reading storage again must not undo it. */
  private readonly unsaved = new Map<string, Write<Store>>();
  private readonly onChange: () => void;

  constructor(appName: string, onChange: () => void) {
    this.onChange = onChange;
    this.database = arcadeDatabase(
      appName,
      (warning) => this.report(warning),
      () => this.afterLateOpen(),
    );
  }

  get runs(): SavedRun[] {
    return [...this.byId.values()];
  }

  async open(): Promise<void> {
    await this.refresh();
    const isGranted = await navigator.storage?.persisted?.().catch(() => false);
    this.isPersistent = isGranted || (this.byId.size > 0 ? false : undefined);
  }

  /**
   * Reads storage again, to learn what other tabs have done. Given a game, it also drops that game's runs that need not
   * be kept.
   */
  async refresh(game?: Game): Promise<void> {
    await this.database.revise(STORES, (contents) => {
      const repairs = this.load(contents);
      const pruned = game ? runsToPrune(game, this.runs) : [];
      for (const { id } of pruned) {
        this.byId.delete(id);
        this.unsaved.delete(`runs ${id}`);
      }
      return [...repairs, ...progressWrites(contents, this.progress), ...pruned.map(({ id }) => runRemoval(id))];
    });
    await this.save();
    this.onChange();
  }

  /** Writes whatever is not saved yet, and says whether all is saved. */
  async save(): Promise<boolean> {
    if (this.unsaved.size === 0) return true;
    let written: [string, Write<Store>][] = [];
    const isSaved = await this.database.write(() => {
      written = [...this.unsaved];
      return written.map(([, write]) => write);
    });
    if (!isSaved) return false;
    for (const [name, write] of written) if (this.unsaved.get(name) === write) this.unsaved.delete(name);
    if (['blocked', 'full'].filter((warning) => this.warnings.delete(warning as StorageWarning)).length > 0)
      this.onChange();
    return true;
  }

  /** Saves a run that is being played here, or saves it again. `replaced` is the entry that it was resumed from. */
  saveRun(played: BackupRun & Pick<SavedRun, 'unsent'>, replaced?: string): void {
    const newest = this.runs.reduce((order, run) => Math.max(order, orderOf(run)), 0);
    const order = played.at > newest ? {} : { order: newest + 1 };
    const run = { ...played, ...order, verified: true, claim: readClaim(played.replay) };
    if (replaced !== undefined) this.byId.delete(replaced);
    this.byId.set(run.id, run);
    this.write([runWrite(run), ...(replaced === undefined ? [] : [runRemoval(replaced)])]);
  }

  /** A run that is given up still counts, and is pruned like a finished one. */
  giveUp({ id, at, replay, unsent }: SavedRun): void {
    // It becomes the most recent, so that it can still be found and resumed after a press by mistake.
    if (this.byId.get(id)?.replay === replay) this.saveRun({ id, at, open: false, replay, ...(unsent && { unsent }) });
    this.onChange();
  }

  /** Stores changed copies of runs, but none whose replay has been replaced or removed meanwhile. */
  amend(runs: readonly SavedRun[]): void {
    const current = runs.filter(({ id, replay }) => this.byId.get(id)?.replay === replay);
    for (const run of current) this.byId.set(run.id, run);
    this.write(current.map(runWrite));
    this.onChange();
  }

  remove(runs: readonly SavedRun[]): void {
    for (const { id } of runs) this.byId.delete(id);
    this.write(runs.map(({ id }) => runRemoval(id)));
    this.onChange();
  }

  /**
   * Stores a game's save in place of the one that it went on from, and returns its id. Either may be missing. No entry
   * is ever written twice, so a tab can remove only the very save that it went on from, and never another tab's later one.
   */
  replaceGameSave(replaced: string | undefined, next: Omit<GameSave, 'id' | 'at'> | undefined): string | undefined {
    // It is the newest, whatever the clock says.
    const at = this.gameSaves.reduce((latest, other) => Math.max(latest, other.at + 1), Date.now());
    const added = next ? [{ ...next, id: newRunId(), at }] : [];
    this.gameSaves = [...this.gameSaves.filter(({ id }) => id !== replaced), ...added];
    this.write([
      ...added.map((entry) => entryWrite('saves', entry)),
      ...(replaced === undefined ? [] : [{ store: 'saves', key: replaced, value: undefined } as const]),
    ]);
    this.onChange();
    return added[0]?.id;
  }

  set<Name extends keyof Settings>(name: Name, value: NonNullable<Settings[Name]>): void {
    this.settings = { ...this.settings, [name]: value };
    this.write([{ store: 'settings', key: name, value }]);
    this.onChange();
  }

  /** Raises unlocks, given by `game/option`. They never fall. */
  advance(progress: Readonly<Record<string, number>>): void {
    if (Object.entries(progress).some(([key, value]) => value > (this.progress[key] ?? 0))) {
      void this.database.revise(['progress'], (contents) => progressWrites(contents, progress));
      this.progress = highestOf(this.progress, progress);
    }
  }

  /**
   * Adds a backup to what is here, all or nothing, and returns whether it did. Its runs are not ranked until they are
   * verified. `additionsOf` is passed in so that only the settings page fetches it.
   */
  async merge(backup: Backup, additionsOf: FindAdditions): Promise<boolean> {
    const stores: readonly AnyStore[] = backup.documents.length > 0 ? [...STORES, 'documents'] : STORES;
    const isMerged = await this.database.revise(stores, (contents) => {
      const repairs = this.load(contents);
      const own = { settings: this.settings, runs: this.runs, saves: this.gameSaves, documents: contents.documents };
      const { settings, runs, saves, documents } = additionsOf(own, backup);
      return [
        ...repairs,
        ...progressWrites(contents, backup.progress),
        ...Object.entries(settings).map(([key, value]): Write<Store> => ({ store: 'settings', key, value })),
        ...runs.map(runWrite),
        ...saves.map((value) => entryWrite('saves', value)),
        ...documents.map((value) => entryWrite('documents', value)),
      ];
    });
    await this.database.revise(STORES, (contents) => this.load(contents, backup.runs));
    this.onChange();
    return isMerged;
  }

  async askToPersist(): Promise<void> {
    if (this.isPersistent) return;
    this.isPersistent = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
    if (!this.isPersistent && mayBeClearedBySafari()) this.warnings.add('safari');
    this.onChange();
  }

  private write(writes: readonly Write<Store>[]): void {
    for (const write of writes) this.unsaved.set(`${write.store} ${write.key}`, write);
    void this.save();
  }

  private afterLateOpen(): void {
    this.warnings.delete('olderTab');
    void this.refresh();
  }

  private report(warning: StorageWarning): void {
    this.warnings.add(warning);
    this.onChange();
  }

  /** Loads what can be read, and returns the writes that move the rest aside. No replay's header is read twice. */
  private load(contents: Contents<Store>, alreadyRead: readonly SavedRun[] = []): Write<Store>[] {
    const repairs: Write<Store>[] = [];
    const setAside = (store: Store, key: IDBValidKey, value: unknown): void => {
      repairs.push(
        { store, key, value: undefined },
        { store: 'damaged', key: newRunId(), value: { store, key, value } },
      );
      this.warnings.add('damaged');
    };
    for (const { store, key, value } of this.unsaved.values()) {
      if (value === undefined) contents[store].delete(key);
      else contents[store].set(key, value);
    }
    const claims = new Map([...this.runs, ...alreadyRead].map(({ replay, claim }) => [replay, claim]));
    this.byId = new Map();
    for (const [key, value] of contents.runs) {
      try {
        const run = v.parse(storedRunSchema, value);
        this.byId.set(run.id, { ...run, claim: claims.get(run.replay) ?? readClaim(run.replay) });
      } catch (error) {
        if (error instanceof DataError && error.reason === 'newerFormat') this.warnings.add('newerRuns');
        else setAside('runs', key, value);
      }
    }
    for (const [key, value] of contents.settings) {
      const setting = v.safeParse(settingsSchema, { [String(key)]: value });
      if (setting.success) this.settings = { ...this.settings, ...setting.output };
      else setAside('settings', key, value);
    }
    for (const [key, value] of contents.progress) {
      if (v.is(progressSchema, value)) this.progress = highestOf(this.progress, { [String(key)]: value });
      else setAside('progress', key, value);
    }
    const saves: GameSave[] = [];
    for (const [key, value] of contents.saves) {
      if (v.is(gameSaveSchema, value)) saves.push(value);
      else setAside('saves', key, value);
    }
    this.gameSaves = saves;
    return repairs;
  }
}

function highestOf(
  own: Readonly<Record<string, number>>,
  other: Readonly<Record<string, number>>,
): Record<string, number> {
  return { ...own, ...Object.fromEntries(Object.entries(other).filter(([key, value]) => value > (own[key] ?? 0))) };
}

function progressWrites(
  contents: Contents<'progress'>,
  progress: Readonly<Record<string, number>>,
): Write<'progress'>[] {
  return Object.entries(progress)
    .filter(([key, value]) => !(Number(contents.progress.get(key)) >= value))
    .map(([key, value]) => ({ store: 'progress', key, value }));
}
