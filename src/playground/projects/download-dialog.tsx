import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useShell } from '../../arcade/shell.ts';
import { download } from '../../arcade/widgets/download.ts';
import { messageOf } from '../../arcade/words/phrases.ts';
import { slugOf } from '../../core/slug.ts';
import { fetchBuilt, linker, loadGame } from '../built.ts';
import { usePlaygroundWords } from '../words/index.ts';
import { Dialog } from '../workbench/dialog.tsx';
import { WithCode } from '../workbench/problem-list.tsx';
import type { Bench } from '../workbench/use-bench.ts';
import { PROJECT_PREFIX, storeOf } from './project-store.ts';

const KINDS = ['site', 'project'] as const;

async function bytesOf(blob: Promise<Blob>): Promise<Uint8Array> {
  return new Uint8Array(await (await blob).arrayBuffer());
}

export function DownloadDialog({ bench: { draft, runner }, onClose }: { bench: Bench; onClose(): void }): VNode {
  const shell = useShell();
  const words = usePlaygroundWords();
  const [status, setStatus] = useState('');
  const save = async (kind: (typeof KINDS)[number]): Promise<void> => {
    const { project, id } = draft;
    setStatus(shell.words.loading);
    const { projectZip, siteZip } = await import('./download.ts');
    const reading = Object.entries(project.assets).map(async ([path, asset]) => [
      path,
      await bytesOf(storeOf(shell).blobOf(asset)),
    ]);
    const parts = {
      project,
      key: slugOf(id.slice(PROJECT_PREFIX.length)),
      assets: Object.fromEntries(await Promise.all(reading)),
      linker,
      loadGame,
    };
    const zip =
      kind === 'site'
        ? siteZip(parts, await bytesOf(fetchBuilt('web.zip')))
        : projectZip(parts, await bytesOf(fetchBuilt('project.zip')));
    download(
      `${project.name.trim() || 'game'}${kind === 'site' ? '' : '-project'}.zip`,
      (await zip) as Uint8Array<ArrayBuffer>,
    );
    setStatus('');
  };
  return (
    <Dialog title={words.download} onClose={onClose}>
      {KINDS.map((kind) => {
        const isRefused = kind === 'site' && runner.problem !== undefined;
        return (
          <div key={kind}>
            <button
              type="button"
              class="button small"
              disabled={isRefused}
              onClick={() => save(kind).catch((error: unknown) => setStatus(messageOf(error, shell.words)))}
            >
              {words.downloads[kind].label}
            </button>
            <p class={isRefused ? 'warning' : 'note'}>
              <WithCode text={isRefused ? words.mendBeforeDownload : words.downloads[kind].note} />
            </p>
          </div>
        );
      })}
      <p role="status">{status}</p>
    </Dialog>
  );
}
