import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../arcade/widgets/buttons.tsx';
import { fileName, isCode } from '../program/sources.ts';
import { usePlaygroundWords } from '../words/index.ts';
import { Dialog } from '../workbench/dialog.tsx';
import type { Bench } from '../workbench/use-bench.ts';
import { isPath, type Project, withFile } from './project.ts';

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

/** Makes, renames and deletes a project's files. */
export function FileTools({ bench }: { bench: Bench }): VNode {
  const words = usePlaygroundWords();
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
  return (
    <>
      <Button onPress={() => setNaming({ from: undefined })}>{words.newFile}</Button>
      {isOwn && <Button onPress={() => setNaming({ from: file })}>{words.renameFile}</Button>}
      {isOwn && file !== sources.entry && <Button onPress={remove}>{words.deleteFile}</Button>}
      {naming && <NameDialog bench={bench} from={naming.from} onClose={() => setNaming(undefined)} />}
    </>
  );
}
