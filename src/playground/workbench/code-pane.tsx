import type { ComponentChildren, ComponentType, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useWhile } from '../../arcade/hooks.ts';
import { useShell } from '../../arcade/shell.ts';
import { Button } from '../../arcade/widgets/buttons.tsx';
import { nextTask } from '../../browser/slices.ts';
import type { EditorProps } from '../editor/editor.tsx';
import { keepForOffline } from '../offline.ts';
import type { Problem } from '../program/problem.ts';
import { fileName } from '../program/sources.ts';
import { LARGEST_PROJECT, projectSize, withFile } from '../projects/project.ts';
import { usePlaygroundWords } from '../words/index.ts';
import { AssetPreview } from './asset-preview.tsx';
import { ProblemList } from './problem-list.tsx';
import type { Bench } from './use-bench.ts';

/** The editor is fetched once the game is running, so that on a slow network the game does not wait for it. */
function useEditor(isWanted: boolean): { Editor?: ComponentType<EditorProps>; retry?(): void } {
  const [loaded, setLoaded] = useState<ReturnType<typeof useEditor>>({});
  useWhile(() => {
    if (!isWanted) return;
    // The first edit will need it.
    import('../program/compile.ts').catch(() => undefined);
    // A browser remembers that a module failed, until the page is loaded again.
    import('../editor/editor.tsx')
      .finally(nextTask)
      .then(setLoaded, () => setLoaded({ retry: () => location.reload() }))
      .then(keepForOffline);
  }, [isWanted]);
  return loaded;
}

function FileTabs({ bench }: { bench: Bench }): VNode {
  const words = usePlaygroundWords();
  const { sources, assets } = bench.draft.project;
  const { file } = bench.target;
  const own = [...Object.keys(sources.files), ...Object.keys(assets)];
  const others = Object.keys(bench.files).filter((path) => !own.includes(path));
  const labelOf = (path: string): string =>
    own.filter((other) => fileName(other) === fileName(path)).length > 1 ? path : fileName(path);
  return (
    <nav class="file-tabs" aria-label={words.files}>
      {own.map((path) => (
        <button key={path} type="button" aria-pressed={path === file} onClick={() => bench.goTo({ file: path })}>
          {labelOf(path)}
        </button>
      ))}
      {others.length > 0 && (
        <select
          aria-label={words.gameFiles}
          value={others.includes(file) ? file : ''}
          data-open={others.includes(file) || undefined}
          onChange={(event) => bench.goTo({ file: event.currentTarget.value || sources.entry })}
        >
          <option value="">{words.gameFiles}</option>
          {others.map((path) => (
            <option key={path}>{path}</option>
          ))}
        </select>
      )}
    </nav>
  );
}

interface CodePaneProps {
  readonly bench: Bench;
  /** In a lesson the game's other files can only be read. In a project, changing one makes it the project's own. */
  readonly areGameFilesFixed?: boolean;
  /** Buttons beside the tabs. */
  readonly children?: ComponentChildren;
}

export function CodePane({ bench, areGameFilesFixed = false, children }: CodePaneProps): VNode {
  const shell = useShell();
  const words = usePlaygroundWords();
  const { draft, runner, files, target } = bench;
  const { sources } = draft.project;
  const [typeProblems, setTypeProblems] = useState<readonly Problem[]>([]);
  const { Editor, retry } = useEditor(runner.hasFinishedOnce);
  const asset = draft.project.assets[target.file];
  const path = target.file in files ? target.file : sources.entry;
  const file = { path, text: files[path] ?? '', isReadOnly: areGameFilesFixed && !(path in sources.files) };
  const hasRoomFor = (characters: number): boolean => {
    const hasRoom = projectSize(draft.project) + characters <= LARGEST_PROJECT;
    if (!hasRoom) bench.tell({ text: words.nothingAdded.tooLarge });
    return hasRoom;
  };
  return (
    <section class="code-pane" aria-label={words.code} data-asset={asset && ''}>
      <div class="file-bar">
        <FileTabs bench={bench} />
        {children}
      </div>
      {file.isReadOnly && <p class="note read-only">{words.readOnly}</p>}
      {retry && (
        <p class="warning" role="alert">
          {shell.words.notLoaded} <Button onPress={retry}>{words.tryAgain}</Button>
        </p>
      )}
      {asset && <AssetPreview key={asset.id} path={target.file} asset={asset} files={files} />}
      {Editor ? (
        <Editor
          file={file}
          files={files}
          ownPaths={Object.keys(sources.files)}
          target={target}
          problemLine={runner.problem?.file === path ? runner.problem.line : undefined}
          onEdit={(edited, text) => draft.change(withFile(draft.project, edited, text))}
          hasRoomFor={hasRoomFor}
          onTypeProblems={setTypeProblems}
        />
      ) : (
        <pre class="editor">{file.text}</pre>
      )}
      <ProblemList bench={bench} typeProblems={typeProblems} />
    </section>
  );
}
