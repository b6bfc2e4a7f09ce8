// Backup format 1: one JSON object. Fields that a reader does not know are ignored.
import * as v from 'valibot';
import { DataError, quote } from '../../core/errors.ts';
import { readReplay } from '../../core/replay/format.ts';
import { type BackupRun, backupRunSchema, progressSchema, type SavedRun } from './saved-run.ts';
import { type Settings, settingsSchema } from './settings.ts';

const FORMAT = 'oraksil-backup';
export const BACKUP_VERSION = 1;
export const LARGEST_BACKUP: number = 100 * 1024 * 1024;

/** Everything that an arcade saves. */
export interface Backup<Run extends BackupRun = SavedRun> {
  readonly settings: Settings;
  /** By `game/option`. */
  readonly progress: Readonly<Record<string, number>>;
  readonly runs: readonly Run[];
}

export function writeBackup({ settings, progress, runs }: Backup<BackupRun>): string {
  const written = runs.map((run) => v.parse(backupRunSchema, run));
  return `${JSON.stringify({ format: FORMAT, version: BACKUP_VERSION, settings, progress, runs: written }, null, 2)}\n`;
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

function parse(text: string): Backup<BackupRun> {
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
  if (typeof head.output.version === 'number' && head.output.version > BACKUP_VERSION) {
    throw new DataError(
      'newerFormat',
      `This backup is in format ${head.output.version}, from a newer version. Update to open it.`,
    );
  }
  const schema = v.object({
    version: v.literal(BACKUP_VERSION),
    settings: settingsSchema,
    progress: v.record(v.string(), progressSchema),
    runs: v.array(backupRunSchema),
  });
  const body = v.safeParse(schema, json.output, { abortEarly: true });
  if (body.success) return body.output;
  throw new DataError(
    'malformed',
    `This backup is damaged at ${quote(v.getDotPath(body.issues[0]) ?? '')}. Export it again.`,
  );
}

/** Reads a backup and every replay in it, yielding after each. One bad part refuses the whole. */
export function* readBackup(text: string): Generator<void, Backup> {
  const { settings, progress, runs: stored } = parse(text);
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
  return { settings, progress, runs };
}
