import type { MapLayer, MapProperties, MapValue, TileMap } from './map.ts';
import { type ChooseFiles, packMap } from './pack.ts';
import type { DeclaredField, DeclaredFields, MapProject } from './source.ts';

const POINT = '{ readonly column: number; readonly row: number; readonly x: number; readonly y: number }';

function literal(text: string): string {
  return JSON.stringify(text);
}

function either(types: readonly string[]): string {
  return [...new Set(types)].join(' | ') || 'never';
}

function isTable(value: MapValue | undefined): value is MapProperties {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The type that fits all of these values. */
function valueType(values: readonly MapValue[]): string {
  const lists = values.filter((value) => Array.isArray(value));
  const tables = values.filter(isTable);
  return either([
    ...values.filter((value) => typeof value !== 'object').map((value) => typeof value),
    ...(lists.length > 0 ? [`readonly (${valueType(lists.flat())})[]`] : []),
    ...(tables.length > 0 ? [tableType(tables)] : []),
    ...(values.includes(null) ? ['null'] : []),
  ]);
}

/** LDtk saves null in a field that must be filled in but was not. */
function declaredType({ holds, isList, canBeNull }: DeclaredField, values: readonly MapValue[]): string {
  const types = typeof holds === 'string' ? [holds === 'point' ? POINT : holds] : holds.map(literal);
  const item = either([
    ...types,
    ...(canBeNull || values.some((value) => [value].flat().includes(null)) ? ['null'] : []),
  ]);
  return isList ? `readonly (${item})[]` : item;
}

/** A property that some of the tables lack is optional. */
function tableType(tables: readonly MapProperties[], declared: DeclaredFields = {}): string {
  const found = new Map<string, MapValue[]>(Object.keys(declared).map((name) => [name, []]));
  for (const [name, value = null] of tables.flatMap((table) => Object.entries(table))) {
    if (!found.get(name)?.push(value)) found.set(name, [value]);
  }
  const fields = [...found].map(([name, values]) => {
    const field = Object.hasOwn(declared, name) ? declared[name] : undefined;
    const type = field ? declaredType(field, values) : valueType(values);
    return `readonly ${literal(name)}${values.length < tables.length ? '?' : ''}: ${type}`;
  });
  return fields.length > 0 ? `{ ${fields.join('; ')} }` : 'Record<never, never>';
}

function entityType({ levels, declared }: MapProject): string {
  const definitions = new Map(Object.entries(declared?.entities ?? {}));
  const tables = new Map<string, MapProperties[]>([...definitions.keys()].map((type) => [type, []]));
  for (const { type, properties } of levels.flatMap(({ objects }) => objects)) {
    if (!tables.get(type)?.push(properties)) tables.set(type, [properties]);
  }
  const kinds = [...tables].map(
    ([type, own]) => `\n  | MapObject<${literal(type)}, ${tableType(own, definitions.get(type))}>`,
  );
  return kinds.join('') || ' MapObject<never>';
}

function layerType(layer: MapLayer): string {
  const properties = tableType([layer.properties]);
  if (layer.kind === 'image') return `ImageLayer<${properties}>`;
  if (layer.kind === 'objects') return `ObjectLayer<Entity, ${properties}>`;
  return `TileLayer<${either(Object.keys(layer.ids).map(literal))}, ${properties}>`;
}

/** All levels have one type, so a layer that some of them lack is optional. */
function layersType(levels: readonly TileMap[]): string {
  const keys = new Set(levels.flatMap(({ layerOrder }) => layerOrder));
  const fields = [...keys].map((key) => {
    const layers = levels.flatMap(({ layers }) => (Object.hasOwn(layers, key) ? (layers[key] ?? []) : []));
    return `  readonly ${literal(key)}${layers.length < levels.length ? '?' : ''}: ${either(layers.map(layerType))};\n`;
  });
  return `{\n${fields.join('')}}`;
}

/** Bundlers know this form, and copy the file that it names into the build. */
function withUrls(json: string): string {
  return json.replace(/\{\s*"address": (".*")\s*\}/g, '{ address: new URL($1, import.meta.url).href }');
}

/** The parts of a module that exports a map with its types, and a list of what it exports. */
export function mapModule(project: MapProject, chooseFiles?: ChooseFiles): { lines: string[]; exported: string } {
  const { editor, levels, declared } = project;
  const properties = tableType(
    levels.map((level) => level.properties),
    declared?.level,
  );
  const kinds = new Set(levels.flatMap(({ layers }) => Object.values(layers).map(({ kind }) => kind)));
  const imported = [
    ...(kinds.has('image') ? ['type ImageLayer'] : []),
    'type MapObject',
    ...(kinds.has('objects') ? ['type ObjectLayer'] : []),
    ...(kinds.has('tiles') ? ['type TileLayer'] : []),
    'type TileMap',
    'unpackMap',
  ];
  const packed = packMap(levels, chooseFiles);
  const lines = [
    `import { ${imported.join(', ')} } from 'oraksil/parts';`,
    `export type Entity =${entityType(project)};`,
    `type Layers = ${layersType(levels)};`,
    `export type Level = TileMap<Layers, Entity, ${properties}>;`,
    `const unpacked = unpackMap(${withUrls(JSON.stringify(packed, undefined, 2))});`,
  ];
  if (editor === 'Tiled') return { lines: [...lines, 'export const map = unpacked[0] as Level;'], exported: 'map' };
  const table = levels.map(({ name }, index) => `  [${literal(name)}]: unpacked[${index}] as Level,\n`).join('');
  lines.push(`export const levels = {\n${table}};`, 'export type LevelName = keyof typeof levels;');
  return { lines, exported: 'levels' };
}
