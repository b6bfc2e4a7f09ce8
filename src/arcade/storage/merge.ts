// What importing a backup adds. It never replaces anything.
import { hashText } from '../../core/hash.ts';
import type { Backup } from './backup.ts';
import type { StoredDocument } from './documents.ts';
import { contentOfSave, type GameSave } from './game-saves.ts';
import { newRunId, type SavedRun } from './saved-run.ts';
import type { Settings } from './settings.ts';

/** Settings that were changed here stay. Keys, gamepad buttons and looks are merged game by game. The player takes the backup's identity, and can still remove what they sent with their own. */
function mergedSettings(own: Settings, imported: Settings): Settings {
  const buttons = (imported.buttons || own.buttons) && { buttons: { ...imported.buttons, ...own.buttons } };
  const looks = (imported.looks || own.looks) && { looks: { ...imported.looks, ...own.looks } };
  const secrets = imported.secrets && { secrets: [...new Set([...imported.secrets, ...(own.secrets ?? [])])] };
  return { ...imported, ...own, keys: { ...imported.keys, ...own.keys }, ...buttons, ...looks, ...secrets };
}

/** The imported runs that are not here yet. One that is dated after `now` counts as the oldest, not as the newest. */
export function runsToAdd(own: readonly SavedRun[], imported: readonly SavedRun[], now: number): SavedRun[] {
  const ids = new Set(own.map(({ id }) => id));
  const replays = new Set(own.map(({ replay }) => replay));
  return imported.flatMap((run) => {
    if (replays.has(run.replay)) return [];
    const id = ids.has(run.id) ? newRunId(run.id) : run.id;
    ids.add(id);
    replays.add(run.replay);
    return [{ ...run, id, ...(run.at > now && { order: 0 }) }];
  });
}

/** The imported saves that are not here yet. One that is dated after `now` is given that date. */
export function savesToAdd(own: readonly GameSave[], imported: readonly GameSave[], now: number): GameSave[] {
  const ids = new Set(own.map(({ id }) => id));
  const contents = new Set(own.map(contentOfSave));
  return imported.flatMap((entry) => {
    if (contents.has(contentOfSave(entry))) return [];
    const id = ids.has(entry.id) ? newRunId() : entry.id;
    ids.add(id);
    contents.add(contentOfSave(entry));
    return [{ ...entry, id, at: Math.min(entry.at, now) }];
  });
}

function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || !value || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** What was written in a document, as text that is the same whenever it was saved and however its keys are ordered. */
function contentOf(entry: unknown): string {
  const { id: _id, at: _at, revision: _revision, copyOf: _copyOf, ...content } = Object(entry);
  return JSON.stringify(content, withSortedKeys);
}

/** The imported documents that are not here yet. If a different one has its id, it is added beside that, as a copy. */
export function documentsToAdd(
  own: ReadonlyMap<unknown, unknown>,
  imported: readonly StoredDocument[],
): StoredDocument[] {
  const byId = new Map(own);
  return imported.flatMap((entry) => {
    const content = contentOf(entry);
    let { id } = entry;
    // A copy from an earlier import may have been edited since, and then it is in the way too.
    for (; byId.has(id); id += `~${hashText(0, content).toString(36)}`) {
      if (contentOf(byId.get(id)) === content) return [];
    }
    byId.set(id, entry);
    return [id === entry.id ? entry : { ...entry, id, copyOf: entry.id }];
  });
}

/** What this browser holds. Its documents, by id, are read only if the backup has some. */
interface Own extends Pick<Backup, 'settings' | 'runs' | 'saves'> {
  readonly documents: ReadonlyMap<unknown, unknown> | undefined;
}

export type FindAdditions = typeof additionsOf;

export function additionsOf(own: Own, imported: Backup): Omit<Backup, 'progress'> {
  return {
    settings: mergedSettings(own.settings, imported.settings),
    runs: runsToAdd(own.runs, imported.runs, Date.now()),
    saves: savesToAdd(own.saves, imported.saves, Date.now()),
    documents: documentsToAdd(own.documents ?? new Map(), imported.documents),
  };
}
