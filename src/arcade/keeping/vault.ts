import type { Game } from 'oraksil';
import * as v from 'valibot';
import { type Contents, Database, type StorageTrouble, type Write } from '../../browser/storage/database.ts';
import { Refusal } from '../../core/mistake.ts';
import { readClaim } from '../../core/replay/format.ts';
import type { Backup } from './backup.ts';
import { surplusOf } from './boards.ts';
import { type KeptRun, newRunId, progressSchema, type StoredRun, storedPartOf, storedRunSchema } from './kept-run.ts';
import { type Settings, settingsSchema } from './settings.ts';

const STORES = ['runs', 'settings', 'progress', 'damaged'] as const;
type Store = (typeof STORES)[number];

export type Trouble = StorageTrouble | 'damaged' | 'newerRuns';

/**
 * What the arcade keeps, in memory and in IndexedDB. Every run, setting and unlock is an entry of its own, so tabs never
 * write over one another. When storage fails, the memory goes on working until the page closes.
 */
export class Vault {
  settings: Settings = {};
  progress: Record<string, number> = {};
  readonly troubles = new Set<Trouble>();
  /** Whether the browser has promised not to evict the data. Unknown until there is an answer. */
  isPersistent: boolean | undefined;

  private byId = new Map<string, KeptRun>();
  /** What storage does not hold yet, or could not take. Reading storage again must not undo it. */
  private readonly unsaved = new Map<string, KeptRun>();
  private readonly unsavedSettings = new Map<string, unknown>();
  private readonly database: Database<Store>;
  private readonly onChange: () => void;

  constructor(appName: string, onChange: () => void) {
    this.onChange = onChange;
    this.database = new Database({
      name: `oraksil:${appName}`,
      version: 1,
      stores: STORES,
      onTrouble: (trouble) => this.report(trouble),
    });
  }

  get runs(): KeptRun[] {
    return [...this.byId.values()];
  }

  async open(): Promise<void> {
    await this.database.open();
    await this.refresh();
    const isGranted = await navigator.storage?.persisted?.().catch(() => false);
    this.isPersistent = isGranted || (this.byId.size > 0 ? false : undefined);
  }

  /** Reads storage again, to learn what other tabs have done. Given a game, it also drops that game's surplus runs. */
  async refresh(game?: Game): Promise<void> {
    await this.database.revise((contents) => {
      const repairs = this.takeIn(contents);
      const surplus = game ? surplusOf(game, this.runs) : [];
      for (const { id } of surplus) this.byId.delete(id);
      return [...repairs, ...surplus.map(({ id }): Write<Store> => ({ store: 'runs', key: id, value: undefined }))];
    });
    this.onChange();
  }

  /** Saves a run, or saves it again. `replaced` is the entry that it was resumed from. */
  async keep(stored: StoredRun, replaced?: string): Promise<void> {
    const run = { ...stored, claim: readClaim(stored.replay) };
    const writes: Write<Store>[] = [{ store: 'runs', key: run.id, value: stored }];
    if (replaced !== undefined) {
      for (const runs of [this.byId, this.unsaved]) runs.delete(replaced);
      writes.push({ store: 'runs', key: replaced, value: undefined });
    }
    for (const runs of [this.byId, this.unsaved]) runs.set(run.id, run);
    if ((await this.database.write(writes)) && this.unsaved.get(run.id) === run) this.unsaved.delete(run.id);
  }

  set<Name extends keyof Settings>(name: Name, value: NonNullable<Settings[Name]>): void {
    this.settings = { ...this.settings, [name]: value };
    this.unsavedSettings.set(name, value);
    void this.database.write([{ store: 'settings', key: name, value }]).then((isSaved) => {
      if (isSaved && this.unsavedSettings.get(name) === value) this.unsavedSettings.delete(name);
    });
    this.onChange();
  }

  /** Raises unlocks, given by `game/option`. They never fall. */
  advance(progress: Readonly<Record<string, number>>): void {
    if (Object.entries(progress).some(([key, value]) => value > (this.progress[key] ?? 0))) {
      void this.database.revise((contents) => raises(contents, progress));
      this.progress = highestOf(this.progress, progress);
    }
  }

  /** Adds a backup to what is here, all or nothing, and says which. Settings that were changed here stay. */
  async merge(backup: Backup): Promise<boolean> {
    const isMerged = await this.database.revise((contents) => {
      const repairs = this.takeIn(contents);
      const settings = {
        ...backup.settings,
        ...this.settings,
        keys: { ...backup.settings.keys, ...this.settings.keys },
      };
      const runs = backup.runs.filter((run) => run.at > (this.byId.get(run.id)?.at ?? -1));
      return [
        ...repairs,
        ...raises(contents, backup.progress),
        ...Object.entries(settings).map(([key, value]): Write<Store> => ({ store: 'settings', key, value })),
        ...runs.map((run): Write<Store> => ({ store: 'runs', key: run.id, value: storedPartOf(run) })),
      ];
    });
    await this.refresh();
    return isMerged;
  }

  async askToPersist(): Promise<void> {
    if (this.isPersistent) return;
    this.isPersistent = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
    this.onChange();
  }

  private report(trouble: Trouble): void {
    this.troubles.add(trouble);
    this.onChange();
  }

  /** Loads what is sound, and returns the writes that move the rest aside. */
  private takeIn(contents: Contents<Store>): Write<Store>[] {
    const repairs: Write<Store>[] = [];
    const setAside = (store: Store, key: IDBValidKey, value: unknown): void => {
      repairs.push(
        { store, key, value: undefined },
        { store: 'damaged', key: newRunId(), value: { store, key, value } },
      );
      this.troubles.add('damaged');
    };
    const known = this.byId;
    this.byId = new Map();
    for (const [key, value] of contents.runs) {
      try {
        const run = v.parse(storedRunSchema, value);
        const same = known.get(run.id);
        this.byId.set(run.id, { ...run, claim: same?.replay === run.replay ? same.claim : readClaim(run.replay) });
      } catch (error) {
        if (error instanceof Refusal && error.reason === 'newerFormat') this.troubles.add('newerRuns');
        else setAside('runs', key, value);
      }
    }
    for (const [id, run] of this.unsaved) this.byId.set(id, run);
    for (const [key, value] of new Map([...contents.settings, ...this.unsavedSettings])) {
      const setting = v.safeParse(settingsSchema, { [String(key)]: value });
      if (setting.success) this.settings = { ...this.settings, ...setting.output };
      else setAside('settings', key, value);
    }
    for (const [key, value] of contents.progress) {
      if (v.is(progressSchema, value)) this.progress = highestOf(this.progress, { [String(key)]: value });
      else setAside('progress', key, value);
    }
    return repairs;
  }
}

function highestOf(
  own: Readonly<Record<string, number>>,
  other: Readonly<Record<string, number>>,
): Record<string, number> {
  return { ...own, ...Object.fromEntries(Object.entries(other).filter(([key, value]) => value > (own[key] ?? 0))) };
}

function raises(contents: Contents<Store>, progress: Readonly<Record<string, number>>): Write<Store>[] {
  return Object.entries(progress)
    .filter(([key, value]) => !(Number(contents.progress.get(key)) >= value))
    .map(([key, value]) => ({ store: 'progress', key, value }));
}
