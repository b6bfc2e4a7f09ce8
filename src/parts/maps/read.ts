import { GameError } from 'oraksil';
import { readLdtk } from './ldtk/project.ts';
import { type MapFiles, type MapProject, MapSource, withLocation } from './source.ts';
import { parseDocument } from './tiled/document.ts';
import { readTiled } from './tiled/map.ts';

/** What else the editors save, by a field that only that kind of file has. */
const OTHER_FILES = [
  ['layerInstances', 'one level of an LDtk project. Name the .ldtk file'],
  ['tilewidth', 'a tile set. Name a map that uses it'],
  ['object', 'an object template. Name a map that uses it'],
] as const;

/** Reads a Tiled map, as XML or JSON, or an LDtk project, with every file that it names. */
export async function readMap(path: string, files: MapFiles): Promise<MapProject> {
  const source = new MapSource(files);
  const text = await source.text(path);
  if (text.trim() === '') throw new GameError(`${path} is empty. Save it again in the editor.`);
  const document = withLocation(path, () => parseDocument(text));
  const has = (field: string): boolean => Reflect.get(Object(document), field) !== undefined;
  if (has('defs')) return readLdtk(source, path, document);
  if (has('orientation') || has('layers')) return readTiled(source, path, document, files.tiledProject);
  const [, kind = 'not a Tiled map or an LDtk project'] = OTHER_FILES.find(([field]) => has(field)) ?? [];
  throw new GameError(`${path} is ${kind}.`);
}
