import type { Vector } from 'oraksil';
import { boxAround } from '../../../core/maths/rect.ts';
import { TILE_ID } from '../../tiles/grid.ts';
import type { MapObject } from '../map.ts';
import { checked, pathFrom, withLocation } from '../source.ts';
import { parseDocument } from './document.ts';
import { cornersOf, shapeOf } from './outline.ts';
import { readProperties } from './properties.ts';
import { TEMPLATE, type TiledObject } from './schema.ts';
import { loadTileSet, type TiledReading } from './tile-sets.ts';

/** The object of each template, by the path that the map gives for it. */
export type Templates = ReadonlyMap<string, TiledObject>;

/** A template counts its tile in its own way, and its tile set may be one that the map lacks. */
async function loadTemplate(reading: TiledReading, path: string): Promise<TiledObject> {
  const text = await reading.source.text(path, 'template', reading.path);
  const { object, tileset } = withLocation(path, () => checked(TEMPLATE, parseDocument(text)));
  if (!object.gid || !tileset) return object;
  const { set } =
    reading.tileSets.find((loaded) => loaded.path === pathFrom(path, tileset.source)) ??
    (await loadTileSet(reading, path, { ...tileset, firstgid: reading.tileSets.at(-1)?.endId ?? 1 }));
  return { ...object, gid: object.gid - tileset.firstgid + set.firstId };
}

export async function loadTemplates(reading: TiledReading, objects: readonly TiledObject[]): Promise<Templates> {
  const templates = new Map<string, TiledObject>();
  for (const { template } of objects) {
    if (template && !templates.has(template)) {
      templates.set(template, await loadTemplate(reading, pathFrom(reading.path, template)));
    }
  }
  return templates;
}

function withTemplate(own: TiledObject, template: TiledObject | undefined): TiledObject {
  if (!template) return own;
  const given = Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined));
  const type = own.type || own.class || template.type || template.class;
  return { ...template, ...given, type, properties: [...(template.properties ?? []), ...(own.properties ?? [])] };
}

/** As in Tiled, a tile object has its tile's class and properties, unless it has its own. */
export function readObject(reading: TiledReading, templates: Templates, own: TiledObject, offset: Vector): MapObject {
  const object = withTemplate(own, templates.get(own.template ?? ''));
  const tile = object.gid ? object.gid >>> 0 : undefined;
  const loaded =
    tile === undefined ? undefined : reading.tileSets.findLast(({ set }) => set.firstId <= (tile & TILE_ID));
  const details = loaded?.set.tiles[((tile ?? 0) & TILE_ID) - loaded.set.firstId];
  const type = object.type || object.class || details?.type || '';
  const x = (object.x ?? 0) + offset.x;
  const y = (object.y ?? 0) + offset.y;
  const line = object.polygon ?? object.polyline;
  const around = line && boxAround(line);
  const width = around?.width ?? (object.width || details?.area?.width || loaded?.set.tileWidth || 0);
  const height = around?.height ?? (object.height || details?.area?.height || loaded?.set.tileHeight || 0);
  const pivot = around ? { x: -around.x / width, y: -around.y / height } : (loaded?.pivot ?? { x: 0, y: 0 });
  const listed = object.properties ?? [];
  const ownProperties = readProperties(reading.classes, type, listed);
  return {
    id: String(own.id ?? 0),
    name: object.name ?? '',
    type,
    shape: shapeOf(object),
    x: x + (around?.x ?? -pivot.x * width),
    y: y + (around?.y ?? -pivot.y * height),
    width,
    height,
    // A line that is level or upright has no size to take a share of.
    pivot: { x: (width && pivot.x) || 0, y: (height && pivot.y) || 0 },
    rotation: object.rotation ?? 0,
    visible: object.visible ?? true,
    tile,
    points: line && cornersOf({ ...object, x, y }),
    text: object.text?.text,
    properties: {
      ...readProperties(reading.classes, type, []),
      ...details?.properties,
      ...Object.fromEntries(listed.map(({ name }) => [name, ownProperties[name]])),
    },
  };
}
