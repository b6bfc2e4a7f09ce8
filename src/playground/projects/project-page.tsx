import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useWhile } from '../../arcade/hooks.ts';
import { Button } from '../../arcade/widgets/buttons.tsx';
import { Link } from '../../arcade/widgets/link.tsx';
import type { Demo } from '../lessons/lesson.ts';
import { usePlaygroundWords } from '../words/index.ts';
import { CodePane } from '../workbench/code-pane.tsx';
import { GamePane } from '../workbench/game-pane.tsx';
import { Header, Notices, SaveStatus } from '../workbench/header.tsx';
import { useBench } from '../workbench/use-bench.ts';
import { DownloadDialog } from './download-dialog.tsx';
import type { Draft } from './draft.ts';
import { FileTools } from './file-tools.tsx';
import { LONGEST_PROJECT_NAME } from './project.ts';
import { hashOfProject, PROJECT_LIST } from './project-list.tsx';
import { ShareDialog } from './share-dialog.tsx';

/** Until the game is clicked on, it plays for a minute with nothing pressed. */
const DEMO: Demo = [[3600, {}]];

/** A project's code beside its game. `isShared` is for a link that has not been changed, and so is not stored. */
export function ProjectPage({ draft, isShared }: { draft: Draft; isShared: boolean }): VNode {
  const words = usePlaygroundWords();
  const { files, entry } = draft.project.sources;
  const firstFile = Object.keys(files).find((path) => path.endsWith('rules.ts')) ?? entry;
  const bench = useBench(draft, { demo: DEMO, target: { file: firstFile } });
  const [dialog, setDialog] = useState<'share' | 'download'>();
  const close = (): void => setDialog(undefined);
  const isStored = draft.saveState !== 'new';
  draft.nameCopy = words.copyName;
  useWhile(() => void (isStored && history.replaceState(null, '', hashOfProject(draft.id))), [isStored, draft.id]);
  useWhile(() => void (isShared && bench.tell({ text: words.sharedWithYou })), []);

  return (
    <main class="playground workbench" onKeyDown={(event) => bench.onKeyDown(event, () => bench.runner.play())}>
      <Header>
        <Link class="button small" to={PROJECT_LIST}>
          {words.projectsAndGallery}
        </Link>
        <h1>
          <input
            type="text"
            aria-label={words.projectName}
            placeholder={words.unnamed}
            maxLength={LONGEST_PROJECT_NAME}
            value={draft.project.name}
            onInput={(event) => draft.change({ ...draft.project, name: event.currentTarget.value })}
          />
        </h1>
        <SaveStatus draft={draft} />
        <Button onPress={() => setDialog('share')}>{words.share}</Button>
        <Button onPress={() => setDialog('download')}>{words.download}</Button>
      </Header>
      <Notices bench={bench} />
      <div class="panes">
        <CodePane bench={bench}>
          <FileTools bench={bench} />
        </CodePane>
        <GamePane bench={bench} />
      </div>
      {dialog === 'share' && <ShareDialog project={draft.project} onClose={close} />}
      {dialog === 'download' && <DownloadDialog bench={bench} onClose={close} />}
    </main>
  );
}
