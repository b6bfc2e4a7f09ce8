import { centreOf, GameError, intersection, type Rect, rect } from 'oraksil';
import { quote } from '../../../core/errors.ts';
import { layerFields, plainLayer, uniqueNames } from '../layer-list.ts';
import { shapesAndIds } from '../layer-shapes.ts';
import type { ImageLayer, TileMap } from '../map.ts';
import { checked, type MapProject, type MapSource, parseJson, pathFrom, readColour, withLocation } from '../source.ts';
import { declareFields, readFields, tileSetsInFields } from './fields.ts';
import { type LdtkReading, readLayer } from './layers.ts';
import { type LdtkLevel, LEVEL, PROJECT } from './schema.ts';
import { LdtkTileSets } from './tile-sets.ts';

interface PlacedLevel {
  readonly level: LdtkLevel;
  readonly world: string;
  readonly box: Rect;
}

/** Gives a level with its layers, which may be in a file of their own, and counts its tiles. */
async function loadLevel(source: MapSource, project: string, listed: LdtkLevel): Promise<LdtkLevel> {
  let level = listed;
  if (!listed.layerInstances && listed.externalRelPath) {
    const path = pathFrom(project, listed.externalRelPath);
    const text = await source.text(path, 'level', project);
    level = withLocation(path, () => checked(LEVEL, parseJson(text)));
  }
  if (!level.layerInstances) {
    throw new GameError(`${project}: The level ${quote(level.identifier)} has no layers. Save it again in LDtk.`);
  }
  for (const { __type, __cWid, __cHei, gridTiles, autoLayerTiles } of level.layerInstances) {
    const count = __type === 'Entities' ? 0 : Math.max(__cWid * __cHei, gridTiles.length + autoLayerTiles.length);
    withLocation(project, () => source.countTiles(count));
  }
  return level;
}

/** LDtk saves no positions in its two linear layouts, so those levels are put end to end. */
function boxOf({ worldX, worldY, pxWid, pxHei }: LdtkLevel, layout: string, before = rect(0, 0, 0, 0)): Rect {
  if (layout === 'LinearHorizontal') return rect(before.x + before.width, 0, pxWid, pxHei);
  if (layout === 'LinearVertical') return rect(0, before.y + before.height, pxWid, pxHei);
  return rect(worldX, worldY, pxWid, pxHei);
}

function tileSetsUsed({ layerInstances, fieldInstances }: LdtkLevel): unknown[] {
  const entities = layerInstances?.flatMap(({ entityInstances }) => entityInstances) ?? [];
  return [
    ...(layerInstances?.map(({ __tilesetDefUid }) => __tilesetDefUid) ?? []),
    ...entities.map(({ __tile }) => __tile?.tilesetUid),
    ...tileSetsInFields([...fieldInstances, ...entities.flatMap((entity) => entity.fieldInstances)]),
  ];
}

async function readBackground({ source, path }: LdtkReading, { level, box }: PlacedLevel): Promise<ImageLayer[]> {
  if (!level.bgRelPath || !level.__bgPos) return [];
  const image = await source.image(pathFrom(path, level.bgRelPath), path);
  const { topLeftPx, scale, cropRect } = level.__bgPos;
  const [x = 0, y = 0, width = 0, height = 0] = cropRect.map(Math.round);
  const area = intersection(rect(x, y, width, height), rect(0, 0, image.width, image.height));
  if (!area) return [];
  const drawn = rect(box.x + topLeftPx[0], box.y + topLeftPx[1], cropRect[2] * scale[0], cropRect[3] * scale[1]);
  const repeats = level.bgPos === 'Repeat';
  return [
    {
      ...plainLayer('background image', centreOf(box)),
      kind: 'image',
      ...drawn,
      image,
      area,
      repeatX: repeats,
      repeatY: repeats,
    },
  ];
}

async function readLevel(reading: LdtkReading, placed: PlacedLevel, name: string, size: number): Promise<TileMap> {
  const { level, world, box } = placed;
  const location = `${reading.path}, level ${quote(name)}`;
  const background = await readBackground(reading, placed);
  // LDtk lists the layer in front first.
  const layers = (level.layerInstances ?? [])
    .map((layer) =>
      withLocation(`${location}, layer ${quote(layer.__identifier)}`, () => readLayer(reading, layer, box)),
    )
    .reverse();
  return withLocation(location, () => ({
    name,
    world,
    depth: level.worldDepth,
    ...box,
    background: level.__bgColor ? readColour(level.__bgColor).rgb : undefined,
    ...layerFields([...background, ...layers]),
    tileSets: reading.tileSets.list,
    properties: readFields(level.fieldInstances, { ...box, size }, reading.tileSets),
  }));
}

export async function readLdtk(source: MapSource, path: string, document: unknown): Promise<MapProject> {
  const project = withLocation(path, () => checked(PROJECT, document));
  const { defs: definitions, worlds, defaultGridSize } = project;
  const placed: PlacedLevel[] = [];
  for (const { identifier, worldLayout, levels } of worlds.length > 0 ? worlds : [project]) {
    let box: Rect | undefined;
    for (const listed of levels) {
      box = boxOf(listed, worldLayout, box);
      placed.push({ level: await loadLevel(source, path, listed), world: worlds.length > 1 ? identifier : '', box });
    }
  }
  if (placed.length === 0) throw new GameError(`${path} has no levels. Add one in LDtk.`);
  const used = new Set(placed.flatMap(({ level }) => tileSetsUsed(level)));
  const tileSets = await LdtkTileSets.load(source, path, definitions.tilesets, used);
  const reading = { source, path, definitions, tileSets, legend: shapesAndIds(tileSets.list) };
  const names = uniqueNames(placed.map(({ world, level }) => (world ? `${world}/` : '') + level.identifier));
  const levels: TileMap[] = [];
  for (const [index, level] of placed.entries()) {
    levels.push(await readLevel(reading, level, names[index] as string, defaultGridSize));
  }
  const entities = definitions.entities.map(({ identifier, fieldDefs }) => [
    identifier,
    declareFields(fieldDefs, definitions),
  ]);
  const declared = {
    level: declareFields(definitions.levelFields, definitions),
    entities: Object.fromEntries(entities),
  };
  return { editor: 'LDtk', levels, declared, notes: [...source.notes] };
}
