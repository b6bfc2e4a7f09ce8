import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { inSlices } from '../../browser/slices.ts';
import { type Shell, useShell } from '../shell.ts';
import { type Backup, backupTooLarge, LARGEST_BACKUP, readBackup, writeBackupFiles } from '../storage/backup.ts';
import { dateOf } from '../storage/daily.ts';
import { Documents } from '../storage/documents.ts';
import { additionsOf } from '../storage/merge.ts';
import { Button } from '../widgets/buttons.tsx';
import { download } from '../widgets/download.ts';
import { FileButton } from '../widgets/fields.tsx';
import { BACKUP_WORDS } from '../words/backup.ts';
import { messageOf } from '../words/phrases.ts';

/** Verifies the runs that a backup brought, and says how that went. */
async function checkImported(shell: Shell, { runs, saves, documents }: Backup): Promise<string> {
  for (const { id } of shell.games.filter((game) => runs.some(({ claim }) => claim.game === game.id))) {
    // If a game cannot be fetched now, its runs are checked when it next opens.
    const view = await shell.view(id).catch(() => undefined);
    if (view) await shell.checker.check(view.game);
  }
  const imported = new Set(runs.map(({ replay }) => replay));
  const count = (verdict: false | undefined): number =>
    shell.saves.runs.filter(({ replay, verified }) => verified === verdict && imported.has(replay)).length;
  const [failed, unplayable] = [count(false), count(undefined)];
  // The backup may have brought another language with it.
  const words = BACKUP_WORDS[shell.language];
  const sentences = [
    saves.length > 0 && words.importedSaves(saves.length),
    documents.length > 0 && words.importedDocuments(documents.length),
    failed > 0 && words.importedFailed(failed),
    unplayable > 0 && words.importedUnplayable(unplayable),
  ];
  return [words.imported(runs.length), ...sentences.filter(Boolean)].join(' ');
}

export function BackupSettings(): VNode {
  const shell = useShell();
  const { saves, checker } = shell;
  const words = { ...shell.words, ...BACKUP_WORDS[shell.language] };
  const [message, setMessage] = useState('');

  const exportAll = async (): Promise<void> => {
    await saves.refresh();
    const { settings, progress, runs, gameSaves, database } = saves;
    const documents = await new Documents(database).list((entry) => entry);
    const files = writeBackupFiles({ settings, progress, runs, saves: gameSaves, documents });
    for (const [index, text] of files.entries()) {
      download(`oraksil-backup-${dateOf()}${files.length > 1 ? `-${index + 1}-of-${files.length}` : ''}.json`, text);
    }
    setMessage(documents ? (files.length > 1 ? words.exportedInParts(files.length) : '') : words.exportedFromMemory);
  };
  const importAll = async (file: File): Promise<void> => {
    setMessage(words.loading);
    try {
      if (file.size > LARGEST_BACKUP) throw backupTooLarge();
      const backup = await inSlices(readBackup(await file.text()));
      setMessage((await saves.merge(backup, additionsOf)) ? await checkImported(shell, backup) : words.notImported);
    } catch (error) {
      setMessage(messageOf(error, words));
    }
  };

  const answer = saves.isPersistent ? 'granted' : 'refused';
  const progress = shell.games.map(({ id }) => checker.progressOf(id)).find((done) => done !== undefined);
  return (
    <>
      <div class="row">
        <Button onPress={exportAll}>{words.exportBackup}</Button>
        <FileButton onFile={importAll}>{words.importBackup}</FileButton>
      </div>
      <p role="status">{progress === undefined ? message : words.checkingRuns}</p>
      {progress !== undefined && <progress value={progress} aria-label={words.checkingRuns} />}
      <p class="note">{words.persistence[saves.isPersistent === undefined ? 'unasked' : answer]}</p>
      <p class="note">{words.warnings.safari}</p>
    </>
  );
}
