import { GameError } from 'oraksil';
import { readMap } from 'oraksil/parts';
import { fromArgb } from '../../src/core/art/pixels.ts';

/** Four tiles of 8 pixels in a row. The blue of each is its number, from 1. */
export const TILES = fromArgb(32, 8, (x) => 0xff000001 + Math.floor(x / 8));

/** Reads the first of these files. An object is JSON, unless it is a picture. */
export function readFiles(given, more = {}) {
  const all = { ...given, 'tiles.png': given['tiles.png'] ?? TILES };
  const file = (path) => {
    if (!Object.hasOwn(all, path)) throw new GameError('It is not there.');
    return all[path];
  };
  const text = (path) => (typeof file(path) === 'string' ? file(path) : JSON.stringify(file(path)));
  return readMap(Object.keys(given)[0], { text, picture: file, ...more });
}

export const tileSetXml = (tiles = '', attributes = 'firstgid="1"') =>
  `<tileset ${attributes} name="set" tilewidth="8" tileheight="8"><image source="tiles.png"/>${tiles}</tileset>`;

export const layerXml = (csv = '1,2,3,4', attributes = 'name="ground"', inside = '') =>
  `<layer ${attributes} width="2" height="2">${inside}<data encoding="csv">\n${csv}\n</data></layer>`;

export const tmx = (inside, attributes = '') =>
  `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8" ${attributes}>\n${inside}\n</map>\n`;

/** One small level, in both of Tiled's formats. */
export const TMX = tmx(`${tileSetXml('<tile id="1" type="lava"/><tile id="2" type="oneWay"/>')}
${layerXml('0,2,\n1,3', 'name="ground"', '<properties><property name="solid" type="bool" value="true"/></properties>')}
<objectgroup name="things">
 <object id="1" type="start" x="4" y="2"><point/></object>
 <object id="2" type="coin" x="8" y="8" gid="4" width="8" height="8">
  <properties><property name="worth" type="int" value="5"/></properties>
 </object>
</objectgroup>`);

export const TMJ = {
  orientation: 'orthogonal',
  ...{ width: 2, height: 2, tilewidth: 8, tileheight: 8 },
  tilesets: [
    {
      firstgid: 1,
      name: 'set',
      tilewidth: 8,
      tileheight: 8,
      image: 'tiles.png',
      tiles: [
        { id: 1, type: 'lava' },
        { id: 2, class: 'oneWay' },
      ],
    },
  ],
  layers: [
    {
      type: 'tilelayer',
      name: 'ground',
      width: 2,
      height: 2,
      data: [0, 2, 1, 3],
      properties: [{ name: 'solid', type: 'bool', value: true }],
    },
    {
      type: 'objectgroup',
      name: 'things',
      objects: [
        { id: 1, type: 'start', x: 4, y: 2, point: true },
        {
          id: 2,
          type: 'coin',
          x: 8,
          y: 8,
          gid: 4,
          width: 8,
          height: 8,
          properties: [{ name: 'worth', type: 'int', value: 5 }],
        },
      ],
    },
  ],
};

export const field = (name, type, value) => ({ __identifier: name, __type: type, __value: value });
const layer = (name, type, layerDefUid, more) => ({
  __identifier: name,
  __type: type,
  __cWid: 2,
  __cHei: 2,
  __gridSize: 8,
  layerDefUid,
  ...more,
});
const tile = (x, y, index, more) => ({ px: [x, y], src: [8 * index, 0], f: 0, ...more });

export function ldtkLevel(identifier, more = {}, fieldInstances = [field('needs', 'LocalEnum.Key', 'Red')]) {
  const door = {
    __identifier: 'Door',
    __pivot: [0.5, 1],
    iid: `${identifier}-door`,
    px: [4, 8],
    width: 8,
    height: 8,
    fieldInstances,
  };
  const layerInstances = [
    layer('Things', 'Entities', 1, { entityInstances: [door] }),
    layer('Plants', 'Tiles', 2, { __tilesetDefUid: 9, gridTiles: [tile(8, 0, 1), tile(8, 0, 3, { f: 1, a: 0.5 })] }),
    layer('Walls', 'IntGrid', 3, { __tilesetDefUid: 9, intGridCsv: [0, 0, 1, 2], autoLayerTiles: [tile(0, 8, 0)] }),
  ];
  return { identifier, worldX: 0, worldY: 0, pxWid: 16, pxHei: 16, __bgColor: '#102030', layerInstances, ...more };
}

export const LDTK = {
  jsonVersion: '1.5.3',
  worldLayout: 'Free',
  defs: {
    layers: [
      { uid: 1 },
      { uid: 2, parallaxFactorX: 0.25 },
      {
        uid: 3,
        intGridValues: [
          { value: 1, identifier: 'One_way' },
          { value: 2, identifier: 'water' },
        ],
      },
    ],
    entities: [
      { identifier: 'Door', fieldDefs: [{ identifier: 'needs', __type: 'LocalEnum.Key', canBeNull: false }] },
      { identifier: 'Ghost', fieldDefs: [{ identifier: 'route', __type: 'Array<Point>', canBeNull: false }] },
    ],
    enums: [{ identifier: 'Key', values: [{ id: 'Red' }, { id: 'Blue' }] }],
    tilesets: [
      { uid: 8, identifier: 'Unused', relPath: 'gone.png', pxWid: 8, pxHei: 8, tileGridSize: 8 },
      {
        uid: 9,
        identifier: 'Set',
        relPath: 'tiles.png',
        pxWid: 32,
        pxHei: 8,
        tileGridSize: 8,
        enumTags: [{ enumValueId: 'Ladder', tileIds: [3] }],
      },
    ],
  },
  levels: [ldtkLevel('Hall'), ldtkLevel('Cellar', { worldX: 16, worldY: -32, worldDepth: -1 })],
};
