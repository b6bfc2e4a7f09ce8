import type { DeclaredField, DeclaredFields, MapProject, MapSource } from '../source.ts';
import { checked, parseJson, withLocation } from '../source.ts';
import type { Classes } from './properties.ts';
import { PROJECT, type Property } from './schema.ts';

const HOLDS = new Map<string, DeclaredField['holds']>([
  ['int', 'number'],
  ['float', 'number'],
  ['color', 'number'],
  ['bool', 'boolean'],
  ['string', 'string'],
  ['file', 'string'],
  ['object', 'string'],
]);

/** A member that is itself a class or a list is left out, and gets its type from the objects that are placed. */
function fieldsOf(members: readonly Property[]): DeclaredFields {
  return Object.fromEntries(
    members.flatMap(({ name, type }) => {
      const holds = HOLDS.get(type);
      return holds ? [[name, { holds, isList: false, canBeNull: type === 'color' || type === 'object' }]] : [];
    }),
  );
}

/** The classes of a `.tiled-project` file, and the fields of those that objects may have. */
export async function readProject(
  source: MapSource,
  owner: string,
  path: string | undefined,
): Promise<{ classes: Classes } & Pick<MapProject, 'declared'>> {
  if (path === undefined) return { classes: new Map() };
  const text = await source.text(path, 'Tiled project', owner);
  const { propertyTypes } = withLocation(path, () => checked(PROJECT, parseJson(text)));
  const forObjects = propertyTypes.filter(({ useAs }) => useAs.includes('object'));
  return {
    classes: new Map(propertyTypes.map(({ name, members }) => [name, members])),
    declared: {
      level: {},
      entities: Object.fromEntries(forObjects.map(({ name, members }) => [name, fieldsOf(members)])),
    },
  };
}
