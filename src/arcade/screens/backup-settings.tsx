import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { inSlices } from '../../browser/slices.ts';
import { backupTooLarge, LARGEST_BACKUP, readBackup, writeBackup } from '../keeping/backup.ts';
import { useShell } from '../shell.ts';
import { Button } from '../widgets/buttons.tsx';
import { download } from '../widgets/download.ts';
import { FileButton } from '../widgets/fields.tsx';
import { messageOf } from '../words/phrases.ts';

export function BackupSettings(): VNode {
  const shell = useShell();
  const { words, vault } = shell;
  const [message, setMessage] = useState('');

  const exportAll = async (): Promise<void> => {
    await vault.refresh();
    download(`oraksil-backup-${new Date().toISOString().slice(0, 10)}.json`, writeBackup(vault));
  };
  const importAll = async (file: File): Promise<void> => {
    setMessage(words.loading);
    try {
      if (file.size > LARGEST_BACKUP) throw backupTooLarge();
      const backup = await inSlices(readBackup(await file.text()));
      const isMerged = await vault.merge(backup);
      // The backup may have brought another language with it.
      setMessage(isMerged ? shell.words.imported(backup.runs.length) : words.notImported);
    } catch (error) {
      setMessage(messageOf(error, words));
    }
  };

  const answer = vault.isPersistent ? 'granted' : 'refused';
  return (
    <>
      <div class="row">
        <Button onPress={exportAll}>{words.exportBackup}</Button>
        <FileButton onFile={importAll}>{words.importBackup}</FileButton>
      </div>
      <p class="note">{words.persistence[vault.isPersistent === undefined ? 'unasked' : answer]}</p>
      <p role="status">{message}</p>
    </>
  );
}
