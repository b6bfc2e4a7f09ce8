import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useLatest, useWhile } from '../../arcade/hooks.ts';
import { useShell } from '../../arcade/shell.ts';
import { Button } from '../../arcade/widgets/buttons.tsx';
import { messageOf } from '../../arcade/words/phrases.ts';
import { fileName, isCode } from '../program/sources.ts';
import { usePlaygroundWords } from '../words/index.ts';
import { Dialog } from '../workbench/dialog.tsx';
import type { Bench } from '../workbench/use-bench.ts';
import { isPath, type Project, withFile } from './project.ts';
import { storeOf } from './project-store.ts';

/** Moves an entry to another key, or with no `to` drops it. The order stays. */
function moved<T>(table: Readonly<Record<string, T>>, from: string, to?: string): Record<string, T> {
  return Object.fromEntries(
    Object.entries(table).flatMap(([path, value]) => (path !== from ? [[path, value]] : to ? [[to, value]] : [])),
  );
}

function withFileMoved(project: Project, from: string, to?: string): Project {
  const { files, entry } = project.sources;
  const sources = { ...project.sources, files: moved(files, from, to), entry: entry === from && to ? to : entry };
  return { ...project, sources, assets: moved(project.assets, from, to) };
}

/** Names a new file, or renames the file at `from`. */
function NameDialog({ bench, from, onClose }: { bench: Bench; from: string | undefined; onClose(): void }): VNode {
  const words = usePlaygroundWords();
  const { draft } = bench;
  const { sources, assets } = draft.project;
  const folder = (from ?? sources.entry).replace(/[^/]*$/, '');
  const [name, setName] = useState(from ? fileName(from) : '');
  const [refusal, setRefusal] = useState('');
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const typed = folder + name.trim().normalize();
    const path = (from && !isCode(from)) || isCode(typed) ? typed : `${typed}.ts`;
    const others = [...Object.keys(bench.files), ...Object.keys(assets)].filter((other) => other !== from);
    if (!isPath(path) || (from && isCode(from) !== isCode(path))) setRefusal(words.badFileName);
    else if (others.some((other) => other.toLowerCase() === path.toLowerCase())) setRefusal(words.fileExists(path));
    else {
      draft.change(from ? withFileMoved(draft.project, from, path) : withFile(draft.project, path, ''));
      onClose();
      bench.goTo({ file: path, takesFocus: true });
    }
  };
  return (
    <Dialog title={from ? words.renameFile : words.newFile} onClose={onClose}>
      <form onSubmit={onSubmit}>
        <label class="field">
          {words.fileName}
          <input
            type="text"
            autofocus
            spellcheck={false}
            value={name}
            placeholder="enemy.ts"
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        {from && <p class="note">{words.renameNote}</p>}
        {refusal && (
          <p class="warning" role="alert">
            {refusal}
          </p>
        )}
        <button type="submit" class="button small lit">
          {words.ok}
        </button>
      </form>
    </Dialog>
  );
}

/** Makes, adds, renames and deletes a project's files. */
export function FileTools({ bench }: { bench: Bench }): VNode {
  const words = usePlaygroundWords();
  const shell = useShell();
  const chooser = useRef<HTMLInputElement>(null);
  const [naming, setNaming] = useState<{ from: string | undefined }>();
  const { draft, target } = bench;
  const { file } = target;
  const { sources, assets } = draft.project;
  const isOwn = file in sources.files || file in assets;
  const remove = (): void => {
    const [text, asset] = [sources.files[file], assets[file]];
    const undo = (): void => {
      const { project } = draft;
      // A file may have been made with the same name meanwhile.
      const path = file in project.sources.files || file in project.assets ? file.replace(/(\.\w+)?$/, ' (2)$1') : file;
      draft.change(
        asset ? { ...project, assets: { ...project.assets, [path]: asset } } : withFile(project, path, text ?? ''),
      );
      bench.goTo({ file: path });
    };
    draft.change(withFileMoved(draft.project, file));
    bench.goTo({ file: sources.entry });
    bench.tell({ text: words.fileDeleted(fileName(file)), action: { label: words.undoDelete, run: undo } });
  };
  const add = useLatest(async (files: readonly File[]): Promise<void> => {
    try {
      await (await import('./add-files.ts')).addFiles(files, bench, storeOf(shell), words);
    } catch (error) {
      bench.tell({ text: messageOf(error, shell.words) });
    }
  });
  useWhile((signal) => {
    // It comes before the editor, which would paste a dropped file's text.
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.stopPropagation();
      // The game's frame would take the drop, and the browser would open the file in place of this page.
      bench.runner.element.inert = event.type === 'dragover';
      if (event.type === 'drop') void add.current([...event.dataTransfer.files]);
    };
    for (const type of ['dragover', 'drop'] as const) window.addEventListener(type, onDrag, { signal, capture: true });
    window.addEventListener('pointermove', () => Object.assign(bench.runner.element, { inert: false }), { signal });
  }, []);
  const onChosen = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    void add.current([...(currentTarget.files ?? [])]);
    currentTarget.value = '';
  };
  return (
    <>
      <Button onPress={() => setNaming({ from: undefined })}>{words.newFile}</Button>
      <Button onPress={() => chooser.current?.click()}>{words.addFiles}</Button>
      <input ref={chooser} type="file" multiple hidden onChange={onChosen} />
      {isOwn && <Button onPress={() => setNaming({ from: file })}>{words.renameFile}</Button>}
      {isOwn && file !== sources.entry && <Button onPress={remove}>{words.deleteFile}</Button>}
      {naming && <NameDialog bench={bench} from={naming.from} onClose={() => setNaming(undefined)} />}
    </>
  );
}
