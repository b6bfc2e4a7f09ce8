import { resolve } from 'node:path';
import { GameError } from 'oraksil';
import type { MapLayer, MapObject, TileMap } from 'oraksil/parts';
import { PNG } from 'pngjs';
import { lookUp } from '../../core/errors.ts';
import { TILE_ID } from '../../parts/tiles/grid.ts';
import { writeOut } from '../files.ts';
import { openMap } from '../maps/open.ts';
import { drawLevel } from '../maps/picture.ts';
import type { Report } from '../report.ts';

export interface MapFlags {
  readonly picture?: string;
  readonly level?: string;
}

function describeLayer(name: string, layer: MapLayer): Report {
  const common = { name, kind: layer.kind, ...(!layer.visible && { visible: false }) };
  if (layer.kind === 'image') return { ...common, image: layer.image?.path ?? 'none' };
  if (layer.kind === 'objects') return { ...common, objects: layer.objects.length };
  const { columns, rows, tileWidth, tileHeight, tiles, shapes } = layer;
  let filled = 0;
  let withShapes = 0;
  for (let index = 0; index < tiles.length; index++) {
    const id = (tiles[index] as number) & TILE_ID;
    if (id !== 0) filled++;
    if (shapes[id]?.length) withShapes++;
  }
  return {
    ...common,
    ...(layer.isIntGrid && { kind: 'IntGrid' }),
    columns,
    rows,
    tileWidth,
    tileHeight,
    filled,
    withShapes,
  };
}

function countTypes(objects: readonly MapObject[]): Report[] {
  const counts = new Map<string, number>();
  for (const { type } of objects) counts.set(type, (counts.get(type) ?? 0) + 1);
  return [...counts].map(([type, count]) => ({ type, count }));
}

function describeLevel({ name, x, y, width, height, layers, layerOrder, objects, properties }: TileMap): Report {
  const described = layerOrder.map((key) => describeLayer(key, layers[key] as MapLayer));
  return { level: name, box: { x, y, width, height }, layers: described, objects: countTypes(objects), properties };
}

/** Describes a file, and the level that is named or else its first, which is also the one that is drawn. */
export async function inspectMap(path: string, flags: MapFlags): Promise<Report> {
  const { editor, levels, notes, files } = await openMap(path);
  const byName = Object.fromEntries(levels.map((level) => [level.name, level]));
  const level = flags.level === undefined ? (levels[0] as TileMap) : lookUp(byName, flags.level, 'level');
  const { picture } = flags;
  if (picture !== undefined) {
    if (files.some((file) => resolve(file) === resolve(picture))) {
      throw new GameError(
        `${picture} is one of the map's own files, and was left as it is. Name another with --picture.`,
      );
    }
    await writeOut(picture, PNG.sync.write(drawLevel(editor, level)));
  }
  return {
    kind: editor === 'Tiled' ? 'Tiled map' : 'LDtk project',
    ...(editor === 'LDtk' && {
      levels: levels.map(({ name, x, y, width, height }) => ({ name, x, y, width, height })),
    }),
    ...describeLevel(level),
    tileSets: level.tileSets
      .filter(({ image, tiles }) => image || Object.keys(tiles).length > 0)
      .map(({ name, firstId, image }) => ({
        name,
        firstId,
        ...(image && { image: image.path }),
      })),
    ...(picture !== undefined && { picture }),
    ...(notes.length > 0 && { notes }),
  };
}
