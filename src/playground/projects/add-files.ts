import { GameError } from 'oraksil';
import { describeError } from '../../core/errors.ts';
import { BANNER_START } from '../../parts/banner.ts';
import { fileName, isCode } from '../program/sources.ts';
import type { PlaygroundWords } from '../words/en.ts';
import type { Bench } from '../workbench/use-bench.ts';
import { kindOf, modulePathOf } from './file-kinds.ts';
import { importFile, textOf } from './import-files.ts';
import { type Asset, isPath, LARGEST_PROJECT, type Project, projectSize } from './project.ts';
import type { ProjectStore } from './project-store.ts';

interface Additions {
  readonly files: Record<string, string>;
  readonly assets: Record<string, Asset>;
}

function withAdditions(project: Project, { files, assets }: Additions): Project {
  return {
    ...project,
    sources: { ...project.sources, files: { ...project.sources.files, ...files } },
    assets: { ...project.assets, ...assets },
  };
}

/** A project in which some paths hold again what they held before. */
function withPathsOf(before: Project, paths: readonly string[], project: Project): Project {
  const restored = <T>(table: Readonly<Record<string, T>>, old: Readonly<Record<string, T>>): Record<string, T> =>
    Object.fromEntries(
      Object.entries(table).flatMap(([path, value]) =>
        !paths.includes(path) ? [[path, value]] : path in old ? [[path, old[path] as T]] : [],
      ),
    );
  const files = restored(project.sources.files, before.sources.files);
  return { ...project, sources: { ...project.sources, files }, assets: restored(project.assets, before.assets) };
}

/** Imports every map and sheet again, since any of them may name a file that has just come. Gives what there is to say. */
async function importAll(
  blobs: ReadonlyMap<string, Blob>,
  bench: Bench,
  additions: Additions,
  words: PlaygroundWords,
): Promise<string[]> {
  const byName = new Map([...blobs].map(([path, blob]) => [fileName(path), blob]));
  const remarks: string[] = [];
  for (const path of blobs.keys()) {
    const module = modulePathOf(path);
    const old = additions.files[module] ?? bench.files[module];
    try {
      const imported = await importFile(fileName(path), byName, words);
      if (!imported || imported.code === old) continue;
      const isReplaceable =
        old === undefined || (old.startsWith(BANNER_START) && old.split('\n', 1)[0]?.includes(`"${fileName(path)}"`));
      if (!isReplaceable) throw new GameError(words.ownModule(fileName(module)));
      additions.files[module] = imported.code;
      remarks.push(...imported.notes);
    } catch (error) {
      remarks.push(words.notImported(fileName(path), describeError(error)));
    }
  }
  return remarks;
}

/** Adds files to a project, all or none, beside its entry. What they replace can be brought back with Undo. */
export async function addFiles(
  dropped: readonly File[],
  bench: Bench,
  store: ProjectStore,
  words: PlaygroundWords,
): Promise<void> {
  const { draft } = bench;
  const folder = draft.project.sources.entry.replace(/[^/]*$/, '');
  const known = [...Object.keys(bench.files), ...Object.keys(draft.project.assets)];
  // Windows and macOS would take two names that differ only in case for one file.
  const pathOf = (name: string): string => known.find((path) => path.toLowerCase() === name.toLowerCase()) ?? name;
  const incoming = new Map(dropped.map((file) => [pathOf(folder + file.name.normalize()), file]));
  if (incoming.size === 0) return;
  if (![...incoming.keys()].every(isPath)) throw new GameError(words.nothingAdded.badName);

  const additions: Additions = { files: {}, assets: {} };
  const refuseIfTooLarge = (): void => {
    if (projectSize(withAdditions(draft.project, additions)) > LARGEST_PROJECT)
      throw new GameError(words.nothingAdded.tooLarge);
  };
  const blobs = new Map<string, Blob>();
  for (const [path, asset] of Object.entries(draft.project.assets)) blobs.set(path, await store.blobOf(asset));
  for (const [path, file] of incoming) {
    if (file.size > LARGEST_PROJECT) throw new GameError(words.nothingAdded.tooLarge);
    if (isCode(path)) additions.files[path] = await textOf(file, file.name, words);
    else additions.assets[path] = { id: '', size: file.size };
    if (!isCode(path)) blobs.set(path, file);
  }
  refuseIfTooLarge();
  const remarks = await importAll(blobs, bench, additions, words);
  refuseIfTooLarge();
  for (const path of Object.keys(additions.assets)) {
    const asset = await store.addAsset(blobs.get(path) as Blob).catch(() => undefined);
    if (!asset) throw new GameError(words.nothingAdded.notStored);
    additions.assets[path] = asset;
  }

  const before = draft.project;
  const paths = [...Object.keys(additions.assets), ...Object.keys(additions.files)];
  const names = (isOld: boolean): string =>
    paths
      .filter((path) => known.includes(path) === isOld)
      .map(fileName)
      .join(', ');
  const text = [
    names(false) && words.filesAdded(names(false)),
    names(true) && words.filesReplaced(names(true)),
    ...remarks,
  ].join(' ');
  const undo = (): void => draft.change(withPathsOf(before, paths, draft.project));
  draft.change(withAdditions(before, additions));
  bench.tell(names(true) ? { text, action: { label: words.undoDelete, run: undo } } : { text });
  const isImported = (path: string): boolean =>
    /map|data/.test(kindOf(path) ?? '') && modulePathOf(path) in additions.files;
  bench.goTo({ file: Object.keys(additions.assets).find(isImported) ?? (paths[0] as string) });
}
