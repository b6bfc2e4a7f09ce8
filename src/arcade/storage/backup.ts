// A backup is one JSON object. Fields that a reader does not know are ignored, so a reader of format 1 would drop saves
// and documents without a word. A backup that holds either is format 2, which that reader refuses; any other is format 1.
import * as v from 'valibot';
import { DataError, quote } from '../../core/errors.ts';
import { readReplay } from '../../core/replay/format.ts';
import type { StoredDocument } from './documents.ts';
import { type GameSave, gameSaveSchema } from './game-saves.ts';
import { type BackupRun, backupRunSchema, progressSchema, type SavedRun } from './saved-run.ts';
import { type Settings, settingsSchema } from './settings.ts';

const FORMAT = 'oraksil-backup';
const NEWEST_VERSION = 2;
/** JSON may nest deeper than a JavaScript engine can write it out again. */
const DEEPEST_DOCUMENT = 256;
export const LARGEST_BACKUP: number = 100 * 1024 * 1024;

/** Everything that an arcade saves. */
export interface Backup<Run extends BackupRun = SavedRun> {
  readonly settings: Settings;
  /** By `game/option`, or `game/mission/id`. */
  readonly progress: Readonly<Record<string, number>>;
  readonly runs: readonly Run[];
  readonly saves: readonly GameSave[];
  readonly documents: readonly StoredDocument[];
}

function isShallow(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || !value) return true;
  return levels > 0 && Object.values(value).every((field) => isShallow(field, levels - 1));
}

function isDocument(value: unknown): value is StoredDocument {
  const schema = v.object({ id: v.string(), at: v.pipe(v.number(), v.finite()), revision: v.string() });
  return v.is(schema, value) && isShallow(value, DEEPEST_DOCUMENT);
}

type Written = Omit<Backup<BackupRun>, 'saves' | 'documents'> & Partial<Backup<BackupRun>>;

export function writeBackup({ settings, progress, runs, saves = [], documents = [] }: Written): string {
  const first = { format: FORMAT, version: 1, settings, progress };
  const second = saves.length + documents.length > 0 && { version: NEWEST_VERSION, saves, documents };
  // The runs come last, which is how a reader tells a cut-off file from a damaged one.
  return `${JSON.stringify({ ...first, ...second, runs: runs.map((run) => v.parse(backupRunSchema, run)) }, null, 2)}\n`;
}

/** One file, unless documents make that too large to import. Each file is then a backup of its own, with some of them. */
export function writeBackupFiles(backup: Written, mostBytes: number = LARGEST_BACKUP): string[] {
  const bytesOf = (part: Written): number => new TextEncoder().encode(writeBackup(part)).length;
  const empty = { settings: {}, progress: {}, runs: [] };
  let part = { ...backup, documents: [] as StoredDocument[] };
  let bytes = bytesOf(part);
  const parts = [part];
  for (const entry of (backup.documents ?? []).filter(isDocument)) {
    const more = bytesOf({ ...empty, documents: [entry] });
    if (bytes + more > mostBytes) {
      part = { ...empty, documents: [] };
      parts.push(part);
      bytes = 0;
    }
    part.documents.push(entry);
    bytes += more;
  }
  return parts.map(writeBackup);
}

export function looksLikeBackup(text: string): boolean {
  return text.includes(`"${FORMAT}"`);
}

export function backupTooLarge(): DataError {
  return new DataError('tooLarge', 'This is too large to be a backup, which is 100 MB at most.');
}

/** Whether the list of runs is closed, and the whole after it. A regular expression would be slow on long, bad text. */
function reachesItsEnd(text: string): boolean {
  const [runs, lastList] = [text.indexOf('"runs"'), text.lastIndexOf(']')];
  return runs >= 0 && lastList > runs && text.lastIndexOf('}') > lastList;
}

function parse(text: string): Backup<BackupRun> & { version: number } {
  if (text.length > LARGEST_BACKUP) throw backupTooLarge();
  const notBackup = new DataError(
    'notBackup',
    'This is not a backup. Choose a file that was saved with Export in the settings.',
  );
  if (!looksLikeBackup(text)) throw notBackup;
  const json = v.safeParse(v.pipe(v.string(), v.trim(), v.parseJson()), text);
  if (!json.success) {
    throw reachesItsEnd(text)
      ? new DataError('malformed', 'This backup is damaged: it is no longer valid JSON. Export it again.')
      : new DataError('cutOff', 'This backup is cut off before its end. Copy or export it again.');
  }
  const head = v.safeParse(v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) }), json.output);
  if (!head.success) throw notBackup;
  if (typeof head.output.version === 'number' && head.output.version > NEWEST_VERSION) {
    throw new DataError(
      'newerFormat',
      `This backup is in format ${head.output.version}, from a newer version. Update to open it.`,
    );
  }
  const schema = v.object({
    version: v.picklist([1, NEWEST_VERSION]),
    settings: settingsSchema,
    progress: v.record(v.string(), progressSchema),
    runs: v.array(backupRunSchema),
    saves: v.optional(v.array(gameSaveSchema), []),
    documents: v.optional(v.array(v.custom<StoredDocument>(isDocument)), []),
  });
  const body = v.safeParse(schema, json.output, { abortEarly: true });
  if (body.success) return body.output;
  throw new DataError(
    'malformed',
    `This backup is damaged at ${quote(v.getDotPath(body.issues[0]) ?? '')}. Export it again.`,
  );
}

/** Reads a backup and every replay in it, yielding after each. One bad part refuses the whole. */
export function* readBackup(text: string): Generator<void, Backup & { readonly version: number }> {
  const { runs: stored, ...rest } = parse(text);
  const runs: SavedRun[] = [];
  for (const run of stored) {
    try {
      const { tape: _tape, checks: _checks, ...claim } = readReplay(run.replay);
      runs.push({ ...run, claim });
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      const reason = error.reason === 'newerFormat' ? error.reason : 'malformed';
      throw new DataError(reason, `Run ${runs.length + 1} of this backup cannot be read. ${error.message}`);
    }
    yield;
  }
  return { ...rest, runs };
}
