import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { type MapProject, readMap } from 'oraksil/parts';
import { LARGEST_MAP } from '../../parts/maps/source.ts';
import { fromRgba } from '../../parts/sheets/packed.ts';
import { readText } from '../files.ts';
import { readPng } from '../png.ts';

/** What the editors call their files. Those that are not maps are here so that the reader can say what they are. */
const EXTENSION = /\.(?:tmx|tmj|tsj|tx|tj|ldtk|ldtkl)$/i;
const MAP_XML = /^\s*(?:<[?!][^<>]*>\s*)*<(?:map|tileset|template)[\s>]/;
const MAP_JSON = /"(?:tilewidth|jsonVersion|layerInstances)"\s*:/;

/** Whether a file comes from a map editor, whatever its name. Whoever reads the file next says why it cannot be opened. */
export async function isMap(path: string): Promise<boolean> {
  if (EXTENSION.test(path)) return true;
  // A map that is over its limit is still a map, and should be told the limit for maps.
  const text = await readText(path, 2 * LARGEST_MAP).catch(() => '');
  return MAP_XML.test(text.slice(0, 4096)) || (MAP_JSON.test(text) && !/"frames"\s*:\s*[[{]/.test(text));
}

/** The nearest Tiled project, in this folder or above it, but not above the game's own folder. */
function findTiledProject(folder: string): string | undefined {
  try {
    const [name] = readdirSync(folder)
      .filter((other) => other.endsWith('.tiled-project'))
      .sort();
    if (name) return join(folder, name);
  } catch {
    return undefined;
  }
  const isTop = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return isTop ? undefined : findTiledProject(dirname(folder));
}

/**
 * Reads a map from disk, and lists the files that it is made from. The reader is given paths from the map's folder, so
 * that an imported module is the same on every computer.
 */
export async function openMap(path: string): Promise<MapProject & { readonly files: readonly string[] }> {
  const folder = dirname(path);
  const files = new Set<string>();
  const locate = (name: string): string => {
    const file = isAbsolute(name) ? name : join(folder, name);
    files.add(file);
    return file;
  };
  const tiledProject = findTiledProject(resolve(folder));
  const project = await readMap(basename(path), {
    text: (name) => readText(locate(name), LARGEST_MAP),
    async picture(name) {
      const { width, height, data } = await readPng(locate(name));
      return fromRgba(width, height, data);
    },
    tiledProject: tiledProject && relative(folder, tiledProject),
  });
  return { ...project, files: [...files] };
}
